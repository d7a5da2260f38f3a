// Writes the tables from which the JavaScript binding makes its classes, and the list of what WebAssembly exports.
import { banner, camelCase, defaultsOf, enumerator, named, snakeCase, unprefixed } from "./api.js";
import { fieldsOf, hiddenStructs, isInCore, objectsOf, plansOf, typeOf, unusedHooks, vectors } from "./js_plan.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Slot} Slot */

/** As JavaScript, on one line. A length that must be worked out is a function of the other parameters. @param {unknown} value */
const literal = (value) => JSON.stringify(value).replace(/"(\w+)":/g, "$1: ").replace(/,(?=\S)/g, ", ").replace(/"(\(given\) => [^"]*)"/g, "$1");

/** @param {string} name @param {string} type @param {[string, unknown][]} entries */
const table = (name, type, entries) => [
  "", `/** @type {Record<string, ${type}>} */`, `export const ${name} = {`,
  ...entries.map(([key, value]) => `  ${key}: ${literal(value)},`), "};",
];

/** @param {Api} api @param {import("./api.js").Struct} struct */
function structEntry(api, struct) {
  /** @param {(field: Slot) => boolean} isIt */
  const offsetOf = (isIt) => struct.fields.find(isIt)?.offset?.wasm32;
  const fields = fieldsOf(struct).map((field) => ({
    name: camelCase(field.name), type: typeOf(field), role: field.role, at: field.offset?.wasm32, nullable: field.nullable,
    flagAt: field.flag?.offset?.wasm32, lengthAt: offsetOf(({ name }) => name === field.length),
  }));
  return {
    size: struct.size.wasm32, defaults: defaultsOf(api, struct.name)?.name, vector: vectors.has(struct.name) || undefined,
    userAt: offsetOf(({ name, role }) => role === "opaque" && /^(log_)?user$/.test(name)),
    finishedAt: offsetOf(({ name }) => name === "finished"), fields,
  };
}

/** @param {Api} api @param {Slot[]} params @param {Slot} param */
function paramEntry(api, params, param) {
  const list = named(api.enums, param.type);
  const index = params.findIndex(({ name }) => name === param.length);
  return {
    name: camelCase(param.name), type: typeOf(param), role: param.role, nullable: param.nullable, content: param.content,
    changed: (param.role === "object" || param.role === "array") && !param.c.startsWith("const") || undefined,
    fallback: param.default && (list ? enumerator(list, param.default) : Number(param.default)),
    lengthParam: index < 0 ? undefined : index,
    length: param.length && index < 0 ? `(given) => ${param.length.replace(/[a-z_]+/g, (word) => `given.${camelCase(word)}`)}` : undefined,
  };
}

/** As Emscripten spells the signature of a function. @param {import("./api.js").Func} hook */
const signature = ({ returns, params }) =>
  [returns, ...params].map(({ c }) => ({ void: "v", double: "d" })[c] ?? "i").join("");

/** @param {Api} api */
export function jsDescription(api) {
  const calls = plansOf(api).map(({ func, holder, name, inputs, outputs, view, getter, miss }) => {
    const params = func.params.map((param) => paramEntry(api, func.params, named(outputs, param.name) ?? param));
    const returns = func.returns.type === "VeldStatus" ? undefined : paramEntry(api, [], func.returns);
    return [func.name, { holder, name, view, getter, miss, returns, inputs: inputs.map((input) => func.params.indexOf(input)), params }];
  });
  const patch = named(api.structs, "VeldLandPatch")?.fields.filter(({ role }) => role === "out") ?? [];
  return [
    `// ${banner}`,
    "/** @import { CallEntry, EnumEntry, HookEntry, StructEntry } from \"../entries.js\" */",
    ...table("enums", "EnumEntry", api.enums.map((list) => [unprefixed(list.name), {
      type: list.type === "uint8_t" ? "U8" : "I32",
      flags: list.values.some(({ value }, index) => value !== index) || undefined,
      names: list.values.map(({ name }) => enumerator(list, name)),
    }])),
    ...table("structs", "StructEntry", api.structs.filter(({ name }) => !hiddenStructs.has(name)).map((struct) => [unprefixed(struct.name), structEntry(api, struct)])),
    ...table("objects", "string", objectsOf(api).map(({ name }) => [unprefixed(name), `${snakeCase(name)}_destroy`])),
    ...table("hooks", "HookEntry", api.hooks.filter(({ name }) => !unusedHooks.has(name)).map((hook) => [unprefixed(hook.name), {
      signature: signature(hook), returns: typeOf(hook.returns), params: hook.params.map((param) => paramEntry(api, hook.params, param)),
    }])),
    ...table("patchArrays", "{at: number, type: string}", patch.map((field) => [camelCase(field.name), { at: field.offset?.wasm32, type: field.type === "float" ? "F32" : "U8" }])),
    ...table("calls", "CallEntry", /** @type {[string, unknown][]} */ (calls)),
    "",
  ].join("\n");
}

/** @param {Api} api @param {"core" | "full"} module */
export function jsExports(api, module) {
  const used = new Set([...plansOf(api).map(({ func }) => func.name), "veld_situation_targets"]);
  const names = api.functions.map(({ name }) => name).filter((name) => used.has(name) || /^veld_(bytes_.*|.*_defaults|.*_destroy)$/.test(name));
  return [...names.filter((name) => module === "full" || isInCore(name)), "malloc", "free"].map((name) => `_${name}\n`).join("");
}
