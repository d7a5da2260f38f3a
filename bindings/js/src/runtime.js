// One instance of the WebAssembly, with the classes that are made for it from the description of the C API.
import { Call } from "./calls.js";
import { VeldError } from "./errors.js";
import { calls, objects, structs } from "./generated/description.js";
import { Heap } from "./heap.js";
import { Hooks } from "./hooks.js";
import { Holding, Owner, ownerCodec } from "./owners.js";
import { scalarCodecs } from "./scalars.js";
import { handleCodec, structCodec } from "./structs.js";

/** @import { CallEntry, WasmModule } from "./entries.js" */

const errorBytes = 1024;
const needsFull = 'needs more than the core; import loadVeld from "veld/full"';

export class Runtime {
  /** The call that is under way. @type {Call} */
  call = /** @type {any} */ (undefined);
  /** The room that each function's results last needed. @type {Map<string, number>} */
  capacities = new Map();
  /** The calls that belong to no object. @type {import("./generated/api.js").Calls} */
  library = /** @type {any} */ ({});
  #codecs;
  #classes = Object.fromEntries(Object.keys(objects).map((name) => [name, { [name]: class extends Owner {} }[name]]));

  /** @param {WasmModule} wasm */
  constructor(wasm) {
    this.wasm = wasm;
    this.heap = new Heap(wasm);
    this.error = this.heap.allocate(errorBytes);
    this.hooks = new Hooks(this);
    this.#codecs = scalarCodecs(this.heap);
    for (const [symbol, entry] of Object.entries(calls)) {
      const methods = { [entry.name]: this.#method(symbol, entry), ...(entry.view && { [entry.view]: this.#method(symbol, entry, true) }) };
      if (!entry.holder) Object.assign(this.library, methods);
      else for (const [name, value] of Object.entries(methods)) Object.defineProperty(this.#classes[entry.holder].prototype, name, { value });
    }
  }

  /** @param {string} symbol @param {CallEntry} entry @param {boolean} [viewed] */
  #method(symbol, entry, viewed) {
    const runtime = this;
    if (!this.wasm[`_${symbol}`]) {
      return () => {
        throw new VeldError("bad_input", `${entry.name} ${needsFull}`);
      };
    }
    /** @this {unknown} @param {unknown[]} args */
    return function (...args) {
      return runtime.heap.within(() => new Call(runtime, entry).run(symbol, this, args, viewed));
    };
  }

  /** That of the call that has just failed. @param {number} status */
  errorFor(status) {
    const message = this.heap.text(this.error + 4).replace(/ needs an? (\w+ )?loader.*/, ` ${needsFull}`);
    return new VeldError(this.codec("Status").take?.(status), message);
  }

  /** @param {string} type @returns {import("./entries.js").Codec} */
  codec(type) {
    return (this.#codecs[type] ??= objects[type] ? ownerCodec(this, type)
      : type.endsWith("Handle") ? handleCodec(this, structs[type], type.replace("Handle", "").toLowerCase()) : structCodec(this, structs[type]));
  }

  /** @param {string} type @param {number} address */
  adopt(type, address) {
    return new this.#classes[type](new Holding(this, type, address, objects[type]));
  }
}
