/// <reference lib="esnext.disposable" />
import type { Bytes, ReadFileHook } from "./basics.js";
import type { Behaviours, Calls, Status, VeldMap } from "./generated/api.js";

export type * from "./basics.js";
export type * from "./generated/api.js";

export interface LoadOptions {
  /** The address or the bytes of the WebAssembly, if it is not beside the module. */
  wasm?: string | URL | ArrayBuffer | Uint8Array;
}

export interface MapOptions {
  /** Names the map in messages, and the files that it refers to lie beside it. */
  name?: string;
  /** Those files, by their paths. */
  files?: Record<string, Bytes> | ReadFileHook;
  /** The game's own, for its brains to name. */
  behaviours?: Behaviours;
}

/** One instance of the library, with memory of its own. */
export interface Veld extends Calls {
  /** Reads a map's JSON, as text, as bytes or as an object. */
  parseMap(json: Bytes | object, options?: MapOptions): VeldMap;
  /** Fetches a map and the files that it refers to. In Node the address may be a path. */
  loadMap(address: string | URL, options?: Pick<MapOptions, "behaviours">): Promise<VeldMap>;
}

/** A call that Veld refused. The message names the cause, and the file, the line and the key where there are any. */
export class VeldError extends Error {
  constructor(status: Status, message: string, options?: ErrorOptions);
  readonly status: Status;
}

export function loadVeld(options?: LoadOptions): Promise<Veld>;
