// The types that the generated ones are built on.
import type { LandPatch, Neighbour, PathKind, PathRequest, Situation, Vec3, VeldMap, Wish } from "./generated/api.js";

/** 64 bits: a number where that is exact, and else a bigint. Equal ids are always `===`. */
export type Id = number | bigint;

/** A string stands for its UTF-8. */
export type Bytes = string | ArrayBuffer | ArrayBufferView;

/** Points as one run of numbers. */
export type Numbers = Float32Array | Float64Array;

/** A map, or its JSON as text, as bytes or as an object. */
export type MapSource = VeldMap | Bytes | { [key: string]: unknown };

/** Settings in which anything may be left to its default. */
export type Given<T> = T extends Owner | { x: number; z: number } | { of: string } | ((...args: never[]) => unknown) ? T
  : T extends readonly (infer Item)[] ? readonly Given<Item>[]
  : T extends object ? { [Key in keyof T]?: Given<T[Key]> } : T;

/** Something in WebAssembly's memory. If it is not disposed of, the garbage collector frees it in its own time. */
export interface Owner {
  readonly disposed: boolean;
  dispose(): void;
  [Symbol.dispose](): void;
}

/** One field of every item. Item `i` has it from `values[i * stride]` on. */
export interface Column {
  values: Float32Array | Float64Array | Int32Array | Uint8Array | Uint32Array | BigUint64Array;
  stride: number;
}

/** Results where they lie in WebAssembly's memory. They last until the same method of the same object is next called. */
export interface View<T> extends Iterable<T> {
  readonly length: number;
  /** A copy of one item. */
  at(index: number): T | undefined;
  /** Its array empties when the memory grows, so use it before the next call to Veld. */
  column(field: keyof T & string): Column;
}

/** Returns what the animal wishes if the row fires. `state` is the animal's own, and is saved. It must not call the world. */
export type ThinkHook = (situation: Situation & { targets: Neighbour[] }, state: DataView) => Given<Wish> | false | null | undefined;

/** Returns nothing if there is no such file. */
export type ReadFileHook = (path: string) => Bytes | null | undefined;

/** Fills in the patch, row by row, and returns false if any of it is not loaded. `cover` has 1 for forest, 2 for road and 4 for blocked. */
export type LandHook = (patch: LandPatch & { heights: Float32Array; waterDepths: Float32Array; obstacles: Float32Array; cover: Uint8Array }) => boolean | void;

export type FindPathHook = (request: PathRequest, mostCorners: number) => { kind: PathKind; corners?: readonly Vec3[]; work?: number } | null;
