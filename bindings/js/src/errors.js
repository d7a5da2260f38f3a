// What the binding throws.

/** A call that Veld refused. The message names the cause, and the file, the line and the key where there are any. */
export class VeldError extends Error {
  /** @param {import("./generated/api.js").Status} status @param {string} message @param {ErrorOptions} [options] */
  constructor(status, message, options) {
    super(message, options);
    this.name = "VeldError";
    this.status = status;
  }
}

/** A value that cannot cross to C. It gathers the keys that lead to it on its way out. */
export class BadValue extends Error {
  key = "";
}

/** Whether it is a literal's object, and not an instance of a class. @param {object} value */
export const isPlain = (value) => Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;

/** @param {unknown} value */
function shown(value) {
  if (value instanceof Promise) return "a promise";
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? (Array.isArray(value) ? "an array" : "an object") : String(value);
}

/** @param {string} what @param {unknown} found */
export const expected = (what, found) => new BadValue(`expected ${what}, but found ${shown(found)}`);

/** @param {unknown} error @param {string} step `.name` or `[3]`. */
export function within(error, step) {
  if (error instanceof BadValue) error.key = step + error.key;
  return error;
}

/** @param {unknown} error */
export const forTheCaller = (error) => (error instanceof BadValue ? new VeldError("bad_input", `${error.key}: ${error.message}`) : error);
