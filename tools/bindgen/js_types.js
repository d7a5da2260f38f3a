// Writes the TypeScript types of the JavaScript binding.
import { banner, camelCase, enumerator, named, unprefixed } from "./api.js";
import { fieldsOf, hiddenStructs, isInCore, objectsOf, plansOf, typeOf, unusedHooks, vectors } from "./js_plan.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Slot} Slot */
/** @typedef {ReturnType<typeof plansOf>[number]} Plan */

/** Those on the right would hide a type of the language or of the browser. @type {Record<string, string>} */
const spelt = {
  F64: "number", F32: "number", I32: "number", U32: "number", U8: "number", Count: "number", Hash: "string", String: "string",
  Text: "string", Bool: "boolean", Void: "void", Map: "VeldMap", Event: "VeldEvent", Animation: "VeldAnimation", View: "FieldOfView",
};
/** Hooks that differ from the rule in `hookType`. They are in ../basics.d.ts. */
const writtenHooks = new Set(["VeldThinkHook", "VeldReadFileHook", "VeldLandHook", "VeldFindPathHook", "VeldFinishedHook"]);

/** @param {string} name */
const typeName = (name) => spelt[name] ?? name;

/** @param {Api} api @param {Slot} slot */
function elementType(api, slot) {
  const type = typeName(typeOf(slot));
  const isFlags = named(api.enums, slot.type)?.values.some(({ value }, index) => value !== index);
  return isFlags ? `${type}[]` : type.endsWith("Handle") && !/^(results|made)$/.test(slot.role) && slot.offset ? `${type} | null` : type;
}

/** @param {Api} api @param {Slot} slot */
function resultType(api, slot) {
  const type = elementType(api, slot);
  if (slot.type === "VeldBytes" || slot.content) return { text: "string", lines: "string[]", raw: "Uint8Array" }[slot.content ?? "raw"];
  if (slot.name === "handle" && slot.role === "out" && slot.type === "VeldAnimalHandle") return `${type} | null`;
  return /array|results/.test(slot.role) ? `${type}[]` : type;
}

/** @param {Api} api @param {Slot} slot */
function inputType(api, slot) {
  if (slot.role === "bytes") return "Bytes";
  if (slot.type === "VeldMap" && slot.c.startsWith("const")) return "MapSource";
  const whole = !named(api.structs, slot.type) || vectors.has(slot.type) || slot.type.endsWith("Handle");
  const type = whole ? elementType(api, slot) : `Given<${elementType(api, slot)}>`;
  if (!/array/.test(slot.role)) return type;
  if (slot.type === "VeldBlock") return `readonly ${type}[] | Uint8Array`;
  return vectors.has(slot.type) ? `readonly ${type}[] | Numbers` : type === "number" ? "ArrayLike<number>" : `readonly ${type}[]`;
}

/** A C comment, with this binding's names for what it mentions. @param {Plan[]} plans @param {string | undefined} comment @param {string} [indent] */
function doc(plans, comment, indent = "  ") {
  const text = comment?.replace(/`(\w+)`/g, (_, word) => `\`${plans.find(({ func }) => func.name === word)?.name ?? (/^[a-z_]+$/.test(word) ? camelCase(word) : word)}\``);
  return text ? [`${indent}/** ${text.replace(/\s+/g, " ")} */`] : [];
}

/** @param {Api} api @param {Plan[]} plans @param {Plan} plan */
function methodLines(api, plans, { func, name, inputs, outputs, view, miss }) {
  const params = inputs.map((param, index) => {
    const optional = inputs.slice(index).every(({ nullable, default: fallback }) => nullable || fallback);
    return `${camelCase(param.name)}${optional ? "?" : ""}: ${inputType(api, param)}${param.nullable ? " | null" : ""}`;
  }).join(", ");
  const results = func.returns.type === "VeldStatus" ? outputs : [func.returns];
  const returns = results.length === 0 ? "void" : results.length === 1 ? resultType(api, results[0])
    : `{ ${results.map((each) => `${camelCase(each.name)}: ${resultType(api, each)}`).join("; ")} }`;
  return [
    ...doc(plans, [func.comment, isInCore(func.name) ? "" : "Only in `veld/full`."].join(" ").trim()), `  ${name}(${params}): ${returns}${miss ? " | null" : ""};`,
    ...(view ? [`  /** As \`${name}\`, with no copy. */`, `  ${view}(${params}): View<${elementType(api, outputs[0])}>;`] : []),
  ];
}

/** It is given what C passes in, and returns what C would have it write. @param {Api} api @param {import("./api.js").Func} hook */
function hookType(api, { returns, params }) {
  const given = params.filter(({ role }) => role !== "opaque" && role !== "out");
  const written = params.find(({ role }) => role === "out");
  return `(${given.map((param) => `${camelCase(param.name)}: ${resultType(api, param)}`).join(", ")}) => ${written ? inputType(api, written) : resultType(api, returns)}`;
}

/** @param {Api} api */
export function jsTypes(api) {
  const plans = plansOf(api);
  /** @param {string} holder */
  const methodsOf = (holder) => plans.filter((plan) => plan.holder === holder).flatMap((plan) => methodLines(api, plans, plan));
  /** @param {{name: string, comment?: string}} thing @param {(name: string) => string[]} lines */
  const declared = ({ name, comment }, lines) => ["", ...doc(plans, comment, ""), ...lines(typeName(unprefixed(name)))];
  /** @param {ReturnType<typeof fieldsOf>[number]} field */
  const fieldLines = (field) => [...doc(plans, field.comment), `  ${camelCase(field.name)}: ${resultType(api, field)}${field.flag || field.nullable ? " | null" : ""};`];
  return [
    `// ${banner}`,
    "import type { Bytes, FindPathHook, Given, Id, LandHook, MapSource, Numbers, Owner, ReadFileHook, ThinkHook, View } from \"../basics.js\";",
    ...api.enums.flatMap((list) => declared(list, (name) =>
      [`export type ${name} = ${list.values.map((value) => `"${enumerator(list, value.name)}"`).join(" | ")};`])),
    ...api.hooks.filter(({ name }) => !unusedHooks.has(name) && !writtenHooks.has(name)).flatMap((hook) =>
      declared(hook, (name) => [`export type ${name} = ${hookType(api, hook)};`])),
    ...api.structs.filter(({ name }) => !hiddenStructs.has(name)).flatMap((struct) =>
      declared(struct, (name) => [`export interface ${name} {`, ...(name.endsWith("Handle") ? [`  of: "${name.replace("Handle", "").toLowerCase()}";`] : []), ...fieldsOf(struct).flatMap(fieldLines), "}"])),
    ...objectsOf(api).flatMap((object) =>
      declared(object, (name) => [`export interface ${name} extends Owner {`, ...methodsOf(unprefixed(object.name)), "}"])),
    "", "/** The calls that belong to no object. */", "export interface Calls {", ...methodsOf(""), "}", "",
  ].join("\n");
}
