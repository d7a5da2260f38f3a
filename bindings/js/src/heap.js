// WebAssembly's memory: text and bytes in it, and room for the length of a call.
import { expected, VeldError } from "./errors.js";

const scratchBytes = 1 << 17;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {unknown} value @returns {Uint8Array} */
export function bytesOf(value) {
  if (typeof value === "string") return encoder.encode(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw expected("text or bytes", value);
}

export class Heap {
  /** @type {Uint8Array} */
  #bytes = new Uint8Array();
  /** @type {DataView} */
  #data = new DataView(new ArrayBuffer(0));
  #next;
  #end;
  /** Blocks that were too large for the scratch. @type {number[]} */
  #spilled = [];

  /** @param {import("./entries.js").WasmModule} wasm */
  constructor(wasm) {
    this.wasm = wasm;
    this.#next = this.allocate(scratchBytes);
    this.#end = this.#next + scratchBytes;
  }

  /** Growth empties every array over the memory, so these two are asked for at each use. */
  get bytes() {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.wasm.wasmMemory.buffer);
      this.#data = new DataView(this.#bytes.buffer);
    }
    return this.#bytes;
  }

  get data() {
    return this.bytes && this.#data;
  }

  /** @param {number} size @returns {number} */
  allocate(size) {
    const at = size < 2 ** 31 ? this.wasm._malloc(size || 1) : 0;
    if (at === 0) throw new VeldError("out_of_memory", `there is no room for ${size} bytes in WebAssembly's memory`);
    return at;
  }

  /** Zeros that last until the `within` around them ends. @param {number} size */
  borrow(size) {
    const fits = this.#next + size <= this.#end;
    const at = fits ? this.#next : this.allocate(size);
    if (fits) this.#next += (size + 7) & ~7;
    else this.#spilled.push(at);
    this.bytes.fill(0, at, at + size);
    return at;
  }

  /** @template T @param {() => T} work */
  within(work) {
    const [next, spilled] = [this.#next, this.#spilled.length];
    try {
      return work();
    } finally {
      this.#next = next;
      while (this.#spilled.length > spilled) this.wasm._free(this.#spilled.pop());
    }
  }

  /** A borrowed copy, with a zero after it. @param {Uint8Array} bytes */
  lend(bytes) {
    const at = this.borrow(bytes.length + 1);
    this.bytes.set(bytes, at);
    return at;
  }

  /** @param {unknown} text */
  lendText(text) {
    if (typeof text !== "string" || text.includes("\0")) throw expected("text with no zero character", text);
    return this.lend(encoder.encode(text));
  }

  /** @param {number} at @param {number} [length] Or up to a zero. */
  text(at, length = this.bytes.indexOf(0, at) - at) {
    return length === 0 ? "" : decoder.decode(this.bytes.subarray(at, at + length));
  }

  /** @param {number} at */
  pointer(at) {
    return this.data.getUint32(at, true);
  }

  /** @param {number} at @param {number} value */
  setPointer(at, value) {
    this.data.setUint32(at, value, true);
  }
}
