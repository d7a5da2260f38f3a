// The objects that own something in WebAssembly's memory.
import { BadValue, expected, VeldError } from "./errors.js";

/** @import { Codec } from "./entries.js" */
/** @import { Runtime } from "./runtime.js" */

/** All that must be freed with an owner. It holds no reference to it, so that the garbage collector can. */
export class Holding {
  /** Calls under way that read it; or -1 for one that changes it. */
  uses = 0;
  /** The memory of each method's view. @type {Map<string, {at: number, capacity: number, fills: number}>} */
  buffers = new Map();
  /** The hooks that each method last lent to it. @type {Map<string, number[]>} */
  loans = new Map();

  /** @param {Runtime} runtime @param {string} type @param {number} address @param {string} destroy */
  constructor(runtime, type, address, destroy) {
    this.runtime = runtime;
    this.type = type;
    this.address = address;
    this.destroy = destroy;
  }

  free() {
    const { wasm, hooks } = this.runtime;
    wasm[`_${this.destroy}`](this.address);
    this.address = 0;
    for (const { at } of this.buffers.values()) wasm._free(at);
    for (const keys of this.loans.values()) hooks.end(keys);
  }
}

/** @type {FinalizationRegistry<Holding>} */
const forgotten = new FinalizationRegistry((holding) => holding.free());

export class Owner {
  #holding;

  /** @param {Holding} holding */
  constructor(holding) {
    this.#holding = holding;
    forgotten.register(this, holding, this);
  }

  /** @param {unknown} value */
  static holdingOf(value) {
    return value instanceof Owner ? value.#holding : undefined;
  }

  get disposed() {
    return this.#holding.address === 0;
  }

  dispose() {
    if (this.disposed) return;
    if (this.#holding.uses !== 0) throw new VeldError("bad_input", `a hook cannot dispose of the ${this.#holding.type} that it was called for`);
    forgotten.unregister(this);
    this.#holding.free();
  }

  [Symbol.dispose ?? Symbol.for("Symbol.dispose")]() {
    this.dispose();
  }
}

/** Takes an object into the call that is under way, and returns its address. @param {Runtime} runtime @param {string} type @param {unknown} value @param {boolean} [changed] */
export function useOwner(runtime, type, value, changed) {
  const holding = Owner.holdingOf(value);
  if (holding?.type !== type) throw expected(`a ${type}`, value);
  if (holding.runtime !== runtime) throw new BadValue(`this ${type} is from another call of loadVeld`);
  if (holding.address === 0) throw new BadValue(`this ${type} has been disposed of`);
  const { used } = runtime.call;
  if (used.includes(holding)) return holding.address;
  if (holding.uses < 0 || (changed && holding.uses > 0)) throw new BadValue(`a hook cannot use the ${type} that it was called for`);
  holding.uses += changed ? -1 : 1;
  used.push(holding);
  return holding.address;
}

/** @param {Runtime} runtime @param {string} type @returns {Codec} */
export const ownerCodec = (runtime, type) => ({
  size: 4,
  read: () => null,
  write: (at, value) => runtime.heap.setPointer(at, useOwner(runtime, type, value)),
});
