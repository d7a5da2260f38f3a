// Results that are left in WebAssembly's memory.
import { VeldError } from "./errors.js";
import { structs } from "./generated/description.js";

/** @import { Codec } from "./entries.js" */
/** @import { Holding } from "./owners.js" */

/** The kind of number that a type is made of, if there is only one. @param {Holding["runtime"]} runtime @param {string} type @returns {Codec["Numbers"]} */
function numbersOf(runtime, type) {
  if (!structs[type]) return runtime.codec(type).Numbers;
  const kinds = new Set(structs[type].fields.map((field) => numbersOf(runtime, field.type)));
  return kinds.size === 1 ? [...kinds][0] : undefined;
}

export class View {
  #holding;
  #buffer;
  #fill;
  #type;

  /** @param {Holding} holding @param {{at: number, fills: number}} buffer @param {string} type @param {number} length */
  constructor(holding, buffer, type, length) {
    this.#holding = holding;
    this.#buffer = buffer;
    this.#fill = buffer.fills;
    this.#type = type;
    this.length = length;
  }

  #start() {
    if (this.#holding.address === 0 || this.#buffer.fills !== this.#fill) throw new VeldError("stale_handle", "this view is out of date: its method has been called again, or its object disposed of");
    return this.#buffer.at;
  }

  /** @param {number} index */
  at(index) {
    const codec = this.#holding.runtime.codec(this.#type);
    const place = index < 0 ? index + this.length : index;
    return Number.isInteger(place) && place >= 0 && place < this.length ? codec.read(this.#start() + place * codec.size) : undefined;
  }

  *[Symbol.iterator]() {
    for (let index = 0; index < this.length; ++index) yield this.at(index);
  }

  /** @param {string} name */
  column(name) {
    const { runtime } = this.#holding;
    const { size, fields } = structs[this.#type];
    const field = fields.find((each) => each.name === name);
    const Numbers = field && numbersOf(runtime, field.type);
    if (!field || !Numbers) {
      const names = fields.filter(({ type }) => numbersOf(runtime, type)).map((each) => each.name);
      throw new VeldError("bad_input", `column: expected one of ${names.join(", ")}, but found "${name}"`);
    }
    const count = Math.max(this.length * size - field.at, 0) / Numbers.BYTES_PER_ELEMENT;
    return { values: new Numbers(/** @type {ArrayBuffer} */ (runtime.heap.bytes.buffer), this.#start() + field.at, count), stride: size / Numbers.BYTES_PER_ELEMENT };
  }
}
