// The game's own functions, as C calls them.
import { expected, within } from "./errors.js";
import { hooks, patchArrays } from "./generated/description.js";
import { bytesOf } from "./heap.js";
import { readArray } from "./structs.js";

/** @import { HookEntry, StructEntry } from "./entries.js" */
/** @import { Runtime } from "./runtime.js" */
/** @typedef {{functions: Record<string, any>, file?: number}} Loan `file` is the last that a file source gave. */
/** @typedef {(runtime: Runtime, hook: Function, raw: number[], loan: Loan) => number | void} Adapter `raw` is what follows `user`. */

const stateBytes = 32;
const mostTargets = 8;

/** @param {string} type */
const arrayFor = (type) => /** @type {Float32ArrayConstructor} */ (type === "U8" ? Uint8Array : Float32Array);

/** Veld cannot wait, and a promise would pass for yes. @param {Function} hook @param {unknown} self */
const atOnce = (hook, self) => (/** @type {unknown[]} */ ...given) => {
  const answer = hook.apply(self, given);
  if (answer instanceof Promise) throw expected("an answer at once", answer);
  return answer;
};

/** It is given what C passes in, and returns what C would have it write. @param {HookEntry} entry @returns {Adapter} */
const plainAdapter = ({ returns, params: [, ...params] }) => (runtime, hook, raw) => {
  const given = params.flatMap(({ type, role }, index) =>
    (role === "out" ? [] : [role === "in" ? runtime.codec(type).read(raw[index]) : runtime.codec(type).take?.(raw[index])]));
  const answer = hook(...given);
  const written = params.findIndex(({ role }) => role === "out");
  if (written >= 0) runtime.codec(params[written].type).write(raw[written], { loaded: true, ...answer });
  return returns === "Void" ? undefined : Number(returns === "Bool" ? Boolean(answer) : runtime.codec(returns).pass?.(answer));
};

/** Those whose C form is not JavaScript's way. They work on copies, which outlast a growth of the memory. @type {Record<string, Adapter>} */
const adapters = {
  ThinkHook(runtime, think, [situation, state, wish]) {
    const { heap } = runtime;
    const neighbour = runtime.codec("Neighbour");
    const [targets, count] = [heap.borrow(mostTargets * neighbour.size), heap.borrow(4)];
    runtime.wasm._veld_situation_targets(situation, targets, neighbour.size, mostTargets, count, 0);
    const memory = heap.bytes.slice(state, state + stateBytes);
    const given = { ...runtime.codec("Situation").read(situation), targets: readArray(neighbour, targets, heap.pointer(count)) };
    const answer = think(given, new DataView(memory.buffer));
    heap.bytes.set(memory, state);
    if (answer) runtime.codec("Wish").write(wish, answer);
    return Number(Boolean(answer));
  },

  ReadFileHook({ heap, wasm }, read, [path, contents], loan) {
    const file = read(heap.text(path));
    if (file === null || file === undefined) return 0;
    const bytes = bytesOf(file);
    const at = heap.allocate(bytes.length);
    wasm._free(loan.file ?? 0);
    loan.file = at;
    heap.bytes.set(bytes, at);
    heap.setPointer(contents, at);
    heap.setPointer(contents + 4, bytes.length);
    return 1;
  },

  LandHook(runtime, fill, [at]) {
    const patch = runtime.codec("LandPatch").read(at);
    for (const [name, { type }] of Object.entries(patchArrays)) patch[name] = new (arrayFor(type))(patch.columns * patch.rows);
    const cells = patch.columns * patch.rows;
    const loaded = fill(patch) !== false;
    for (const [name, field] of Object.entries(patchArrays)) {
      if (patch[name]?.length !== cells) throw within(expected(`${cells} numbers`, patch[name]?.length), `.${name}`);
      runtime.heap.bytes.set(bytesOf(arrayFor(field.type).from(patch[name])), runtime.heap.pointer(at + field.at));
    }
    return Number(loaded);
  },

  FindPathHook(runtime, findPath, [request, corners, capacity, path]) {
    const { corners: all = [], kind, work } = findPath(runtime.codec("PathRequest").read(request), capacity) ?? { kind: "unreachable" };
    const point = runtime.codec("Vec3");
    const points = Math.min(all.length, capacity);
    for (let index = 0; index < points; ++index) point.write(corners + index * point.size, all[index]);
    runtime.codec("Path").write(path, { kind: kind === "whole" && points < all.length ? "partial" : kind, work, points });
  },
};

export class Hooks {
  #runtime;
  /** By the number that C has as `user`. @type {Map<number, Loan>} */
  #loans = new Map();
  #lastKey = 0;
  /** @type {Map<string, number>} */
  #entries = new Map();
  #finished;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    this.#finished = runtime.wasm.addFunction((key) => this.end([key]), hooks.FinishedHook.signature);
  }

  /** The C function that calls the one of this name in a loan. @param {string} type @param {string} name @param {unknown} hook */
  entryFor(type, name, hook) {
    if (typeof hook !== "function") throw expected("a function", hook);
    const runtime = this.#runtime;
    const adapter = adapters[type] ?? plainAdapter(hooks[type]);
    // Nothing may be thrown through C. Veld goes on as if the answer were no, and the call that is under way throws it.
    const entry = this.#entries.get(`${type} ${name}`) ?? runtime.wasm.addFunction((key, ...raw) => {
      const loan = this.#loans.get(key);
      try {
        return loan ? runtime.heap.within(() => adapter(runtime, loan.functions[name], raw, loan)) : 0;
      } catch (error) {
        runtime.call.failures.push(within(error, name));
        return 0;
      }
    }, hooks[type].signature);
    this.#entries.set(`${type} ${name}`, entry);
    return entry;
  }

  /** @param {Record<string, Function>} functions @param {boolean} [finishes] Whether C says when it has done with them. @param {unknown} [self] */
  lend(functions, finishes, self) {
    this.#loans.set(++this.#lastKey, { functions: Object.fromEntries(Object.entries(functions).map(([name, hook]) => [name, atOnce(hook, self)])) });
    this.#runtime.call[finishes ? "givenAway" : "lent"].push(this.#lastKey);
    return this.#lastKey;
  }

  /** Lends the hooks of a struct that has been written. @param {number} at @param {StructEntry} struct @param {Record<string, any>} value */
  lendWith(at, { fields, userAt = 0, finishedAt }, value) {
    const given = fields.filter(({ name, role }) => role === "hook" && value[name]);
    if (given.length === 0) return;
    const { heap } = this.#runtime;
    heap.setPointer(at + userAt, this.lend(Object.fromEntries(given.map(({ name }) => [name, value[name]])), finishedAt !== undefined, value));
    if (finishedAt !== undefined) heap.setPointer(at + finishedAt, this.#finished);
  }

  /** @param {number[]} keys */
  end(keys) {
    for (const key of keys) {
      this.#runtime.wasm._free(this.#loans.get(key)?.file ?? 0);
      this.#loans.delete(key);
    }
  }
}
