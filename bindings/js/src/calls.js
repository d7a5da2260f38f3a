// One call of a C function: its arguments go in, and its results come out or its error is thrown.
import { expected, forTheCaller, isPlain, within } from "./errors.js";
import { bytesOf } from "./heap.js";
import { parseMap } from "./maps.js";
import { Owner, useOwner } from "./owners.js";
import { lendArray, lendValue, readArray } from "./structs.js";
import { View } from "./views.js";

/** @import { CallEntry, ParamEntry } from "./entries.js" */
/** @import { Holding } from "./owners.js" */
/** @import { Runtime } from "./runtime.js" */

const firstCapacity = 64;
const written = /^(out|inout|made|out_array|inout_array|results)$/;

/** @param {string} text @param {string} [content] */
const textAs = (text, content) => (content === "lines" ? text.split("\n").filter(Boolean) : text);

export class Call {
  /** @type {Holding[]} */
  used = [];
  /** Hooks that last for the call or with an object, and those that C gives back. @type {number[]} */
  lent = [];
  /** @type {number[]} */
  givenAway = [];
  /** What hooks threw. @type {unknown[]} */
  failures = [];
  /** Maps that were given as JSON. @type {{dispose(): void}[]} */
  #temporary = [];
  /** C's arguments. @type {any[]} */
  #raw = [];
  /** The number of items in each array. @type {number[]} */
  #counts = [];
  #runtime;
  #entry;

  /** @param {Runtime} runtime @param {CallEntry} entry */
  constructor(runtime, entry) {
    this.#runtime = runtime;
    this.#entry = entry;
  }

  /** @param {string} symbol @param {unknown} self @param {unknown[]} args @param {boolean} [viewed] */
  run(symbol, self, args, viewed) {
    const runtime = this.#runtime;
    const outer = runtime.call;
    runtime.call = this;
    try {
      this.#passAll(self, args);
      const returned = this.#cross(symbol, viewed ? Owner.holdingOf(self) : undefined);
      const result = this.#collect(returned, symbol, viewed ? Owner.holdingOf(self) : undefined);
      this.#keepLoans(symbol, self, result);
      if (this.failures.length > 0) throw this.failures[0];
      return result;
    } catch (error) {
      throw forTheCaller(error);
    } finally {
      runtime.call = outer;
      for (const holding of this.used) holding.uses -= Math.sign(holding.uses);
      for (const map of this.#temporary) map.dispose();
      runtime.hooks.end(this.lent);
      runtime.hooks.end(this.givenAway);
    }
  }

  /** @param {unknown} self @param {unknown[]} args */
  #passAll(self, args) {
    const { holder, inputs, params, getter } = this.#entry;
    if (getter && isPlain(Object(args[0] ?? 0))) args[0] = { .../** @type {any} */ (self)[getter](), .../** @type {object} */ (args[0]) };
    if (holder) this.#pass(0, self);
    inputs.forEach((index, place) => this.#pass(index, args[place] ?? params[index].fallback ?? args[place]));
    params.forEach((param, index) => {
      if (!param.length) return;
      const given = Object.fromEntries(params.map(({ name, role }, at) => [name, role === "length" ? this.#raw[at] : args[inputs.indexOf(at)]]));
      const wanted = param.length(given);
      if (this.#counts[index] !== wanted) throw within(expected(`${wanted} items`, this.#counts[index]), param.name);
    });
  }

  /** @param {number} index @param {any} value */
  #pass(index, value) {
    const param = this.#entry.params[index];
    try {
      this.#raw[index] = param.nullable && (value === undefined || value === null) ? 0 : this.#argument(index, param, value);
    } catch (error) {
      throw within(error, param.name);
    }
  }

  /** @param {number} index @param {ParamEntry} param @param {any} value */
  #argument(index, { name, type, role, changed, lengthParam }, value) {
    const runtime = this.#runtime;
    if (role === "object") {
      const isJson = type === "Map" && !changed && !Owner.holdingOf(value);
      if (isJson) this.#temporary.push(parseMap(runtime.library, value));
      return useOwner(runtime, type, isJson ? this.#temporary.at(-1) : value, changed);
    }
    if (role === "hook") {
      const entry = runtime.hooks.entryFor(type, name, value);
      this.#raw[index + 1] = runtime.hooks.lend({ [name]: value });
      return entry;
    }
    if (role === "bytes" || role.endsWith("array")) {
      const { at, count } = role === "bytes" ? lendArray(runtime, runtime.codec("U8"), bytesOf(value)) : lendArray(runtime, runtime.codec(type), value);
      this.#counts[index] = count;
      if (lengthParam !== undefined && (this.#raw[lengthParam] ??= count) !== count) throw expected(`${this.#raw[lengthParam]} items`, count);
      return at;
    }
    const codec = runtime.codec(type);
    return codec.pass && !role.startsWith("in") ? codec.pass(value) : lendValue(runtime, codec, value);
  }

  /** Makes room for what is written, and calls it until the results fit. @param {string} symbol @param {Holding} [viewer] */
  #cross(symbol, viewer) {
    const { heap, wasm, error } = this.#runtime;
    const { params, returns } = this.#entry;
    const raw = this.#raw;
    let capacity = viewer?.buffers.get(symbol)?.capacity ?? this.#runtime.capacities.get(symbol) ?? firstCapacity;
    for (;;) {
      let count = 0;
      params.forEach(({ type, role, lengthParam = 0 }, index) => {
        const sizeOf = (/** @type {string} */ name) => this.#runtime.codec(name).size;
        if (role === "error") raw[index] = error;
        else if (role === "stride" || role === "size") raw[index] = sizeOf(params[index - 1].type);
        else if (role === "capacity") raw[index] = capacity;
        else if (role === "made") raw[index] = heap.borrow(4);
        else if (role === "count") raw[index] = count = heap.borrow(4);
        else if (role === "out") raw[index] = heap.borrow(sizeOf(type));
        else if (role === "out_array") raw[index] = heap.borrow(sizeOf(type) * (this.#counts[index] = raw[lengthParam]));
        else if (role === "results") raw[index] = viewer ? this.#viewBuffer(viewer, symbol, capacity, sizeOf(type)) : heap.borrow(sizeOf(type) * capacity);
        else raw[index] ??= 0;
      });
      const returned = wasm[`_${symbol}`](...raw);
      if (!returns && returned !== 0) throw this.failures[0] ?? this.#runtime.errorFor(returned);
      this.givenAway.length = 0;
      if (count === 0) return returned;
      const found = heap.pointer(count);
      if (!viewer) this.#runtime.capacities.set(symbol, found + firstCapacity);
      if (found <= capacity) return found;
      capacity = found + (found >> 2);
    }
  }

  /** @param {Holding} viewer @param {string} symbol @param {number} capacity @param {number} size */
  #viewBuffer({ buffers }, symbol, capacity, size) {
    const buffer = buffers.get(symbol) ?? { at: 0, capacity: 0, fills: 0 };
    ++buffer.fills;
    if (buffer.capacity < capacity) {
      const at = this.#runtime.heap.allocate(capacity * size);
      this.#runtime.wasm._free(buffer.at);
      buffers.set(symbol, Object.assign(buffer, { at, capacity }));
    }
    return buffer.at;
  }

  /** One result is returned as it is, and several by their names. @param {any} returned @param {string} symbol @param {Holding} [viewer] */
  #collect(returned, symbol, viewer) {
    const runtime = this.#runtime;
    const { params, returns, miss } = this.#entry;
    if (returns) return returns.content ? textAs(runtime.heap.text(returned), returns.content) : runtime.codec(returns.type).take?.(returned);
    /** @type {[string, any][]} */
    const results = [];
    params.forEach((param, index) => {
      const { name, type, role } = param;
      if (!written.test(role)) return;
      const at = this.#raw[index];
      if (role === "made") results.push([name, this.#made(param, runtime.heap.pointer(at))]);
      else if (viewer) results.push([name, new View(viewer, viewer.buffers.get(symbol) ?? { at, fills: 0 }, type, returned)]);
      else if (role === "out" || role === "inout") results.push([name, runtime.codec(type).read(at)]);
      else results.push([name, readArray(runtime.codec(type), at, role === "results" ? returned : this.#counts[index])]);
    });
    if (results.length <= 1) return miss && results[0][1][miss[0]] === miss[1] ? null : results[0]?.[1];
    const all = Object.fromEntries(results);
    if (all.path && all.corners) all.corners.length = Math.min(all.corners.length, all.path.points);
    return all;
  }

  /** @param {ParamEntry} param @param {number} address */
  #made({ type, content }, address) {
    const { heap, wasm } = this.#runtime;
    if (type !== "Bytes") return this.#runtime.adopt(type, address);
    const [at, length] = [wasm._veld_bytes_data(address), wasm._veld_bytes_length(address)];
    const copy = content ? textAs(heap.text(at, length), content) : heap.bytes.slice(at, at + length);
    wasm._veld_bytes_destroy(address);
    return copy;
  }

  /** A world keeps its log, and a setter's hook lasts until the next. @param {string} symbol @param {unknown} self @param {any} result */
  #keepLoans(symbol, self, result) {
    const keeper = Owner.holdingOf(result?.world ?? result) ?? (this.#entry.name.startsWith("set") ? Owner.holdingOf(self) : undefined);
    if (!keeper || (this.lent.length === 0 && !keeper.loans.has(symbol))) return;
    const before = keeper.loans.get(symbol) ?? [];
    keeper.loans.set(symbol, this.lent);
    this.lent = before;
  }
}
