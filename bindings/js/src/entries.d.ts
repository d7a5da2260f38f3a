// The shape of generated/description.js, and of what the binding makes from it.

export interface EnumEntry {
  type: string;
  /** Then the first name is for none, and each other has the next bit. */
  flags?: boolean;
  names: string[];
}

export interface FieldEntry {
  name: string;
  type: string;
  role: string;
  at: number;
  nullable?: boolean;
  /** The flag that says whether it has a value. */
  flagAt?: number;
  lengthAt?: number;
}

export interface StructEntry {
  size: number;
  /** The function that fills it. */
  defaults?: string;
  vector?: boolean;
  userAt?: number;
  finishedAt?: number;
  fields: FieldEntry[];
}

export interface ParamEntry {
  name: string;
  type: string;
  role: string;
  nullable?: boolean;
  content?: string;
  /** Whether the call may change this object. */
  changed?: boolean;
  fallback?: string | number;
  /** The index of the parameter that gives its length, or else how that is worked out. */
  lengthParam?: number;
  length?: (given: Record<string, any>) => number;
}

export interface HookEntry {
  signature: string;
  returns: string;
  params: ParamEntry[];
}

export interface CallEntry {
  /** The class whose method it is, or nothing. */
  holder: string;
  name: string;
  view?: string;
  /** For a setter, the method that gives what it is not told. */
  getter?: string;
  miss?: [string, unknown];
  /** Where it returns no status. */
  returns?: ParamEntry;
  /** The parameters that a game gives, as indices. */
  inputs: number[];
  params: ParamEntry[];
}

export type NumberArrayType =
  | Float32ArrayConstructor | Float64ArrayConstructor | Int32ArrayConstructor | Uint8ArrayConstructor | Uint32ArrayConstructor
  | BigUint64ArrayConstructor;

/** How one C type is read and written. */
export interface Codec {
  size: number;
  read(at: number): any;
  write(at: number, value: any): void;
  /** As a function's argument, and as its result, for a type that is one number. */
  pass?(value: any): number | bigint;
  take?(raw: any): any;
  /** What shows it in place, for a type that is made of one kind of number. */
  Numbers?: NumberArrayType;
}

/** What Emscripten makes. It has each C function too, after an underscore. */
export interface WasmModule {
  wasmMemory: WebAssembly.Memory;
  addFunction(callback: (...raw: any[]) => unknown, signature: string): number;
  [name: `_${string}`]: (...raw: any[]) => any;
}

export type WasmFactory = (options: { wasmBinary: Uint8Array; locateFile: (name: string) => string }) => Promise<WasmModule>;
