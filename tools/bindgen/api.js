// What bindings/api.json holds, and the helpers that every emitter needs to read it.

/**
 * What a parameter or a field is for. Its type and its marks decide.
 *
 * Passed in: `value`, `text`, `bytes`, `object`, `in` (a struct, by pointer), `array`, `hook` and `opaque`.
 * Written by the call: `out`, `inout`, `made` (a new object), `out_array`, `inout_array` and `results`.
 * In the service of another: `length`, `stride`, `size`, `capacity`, `count` and `error`.
 * @typedef {"value" | "text" | "bytes" | "object" | "in" | "array" | "hook" | "opaque" | "out" | "inout" | "made" |
 *   "out_array" | "inout_array" | "results" | "length" | "stride" | "size" | "capacity" | "count" | "error"} Role
 *
 * @typedef {{lp64: number, wasm32: number}} Bytes
 *
 * @typedef {object} Slot A parameter, a field or a return value.
 * @property {string} name
 * @property {string} c Its type as C spells it.
 * @property {string} type The same without `const` and pointers.
 * @property {Role} role
 * @property {string} [length] An expression in the other slots, for an array or for bytes.
 * @property {boolean} [strided] Whether a `stride` or a `size` gives the sizeof its struct.
 * @property {boolean} [nullable]
 * @property {boolean} [lent]
 * @property {"text" | "lines"} [content]
 * @property {string} [default]
 * @property {Bytes} [offset]
 * @property {string} [comment]
 *
 * @typedef {{name: string, topic: string, comment?: string}} Named
 * @typedef {Named & {type: string, values: {name: string, value: number, comment?: string}[]}} Enum
 * @typedef {Named & {grows: boolean, size: Bytes, fields: Slot[]}} Struct
 * @typedef {Named & {returns: Slot, params: Slot[]}} Func
 *
 * @typedef {object} Api
 * @property {{name: string, comment: string}[]} topics One for each header.
 * @property {Enum[]} enums
 * @property {Struct[]} structs
 * @property {Named[]} objects
 * @property {Func[]} hooks
 * @property {Func[]} functions
 */

export const banner = "Made by scripts/bindings.sh from the C headers. Do not edit.";

/** @param {string} name `VeldAnimalHandle`, `VELD_ZONE` or `veld_world_step`. */
export const unprefixed = (name) => name.replace(/^veld_?/i, "");

/** @param {string} name */
export const snakeCase = (name) => name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();

/** @param {string} name */
export const camelCase = (name) => name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** @param {string} name */
export const pascalCase = (name) => camelCase(`_${name}`);

/** @template {{name: string}} T @param {T[]} list @param {string} name */
export const named = (list, name) => list.find((each) => each.name === name);

/** `legs`, for VELD_ZONE_LEGS. @param {Enum} list @param {string} constant */
export const enumerator = (list, constant) => constant.slice(snakeCase(list.name).length + 1).toLowerCase();

/** Whether a struct begins with its own size. @param {Struct | undefined} struct */
export const isSized = (struct) => struct?.fields[0].role === "size";

/** The function that fills a struct with its defaults. @param {Api} api @param {string} struct */
export const defaultsOf = (api, struct) => named(api.functions, `${snakeCase(struct)}_defaults`);

/** The object that a function's name begins with, and the rest of the name. @param {Api} api @param {Func} func */
export function ownerOf(api, func) {
  const owner = api.objects.find(({ name }) => func.name.startsWith(`${snakeCase(name)}_`))?.name;
  return { owner, verb: owner ? func.name.slice(snakeCase(owner).length + 1) : unprefixed(func.name) };
}

/** @param {Func} func */
export const declaration = ({ name, returns, params }) =>
  `${returns.c} ${name}(${params.map((param) => `${param.c} ${param.name}`).join(", ") || "void"})`;

/** @param {string[]} lines */
export const indented = (lines) => lines.map((line) => line && `    ${line}`);

/** JSON with each parameter, field and constant on one line, so that a diff reads well. @param {Api} api */
export const toJson = (api) =>
  `${JSON.stringify(api, null, 2)}\n`
    .replace(/\{\n\s+"lp64"[^}]*\}/g, (bytes) => bytes.replace(/\n\s*/g, " "))
    .replace(/^( {6}"returns": | {8})\{\n[^]*?\n\s+\}/gm, (slot) => slot.replace(/\n\s*/g, " "));
