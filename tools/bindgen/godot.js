// Writes the tables from which the Godot extension makes a class for each object and struct, and a method for each function.
import { banner, defaultsOf, indented, named, ownerOf, snakeCase, unprefixed } from "./api.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Slot} Slot */
/** @typedef {import("./api.js").Func} Func */

/** Types that are one of Godot's own, by their `Kind` in description.h. @type {Record<string, string>} */
const kinds = {
  VeldBool: "flag", uint8_t: "u8", int32_t: "i32", uint32_t: "u32", uint64_t: "u64", size_t: "size", float: "f32", double: "f64",
  char: "text", VeldText: "view", VeldVec2: "vec2", VeldVec3: "vec3", VeldFloat3: "float3", VeldRotation: "rotation",
  VeldBounds: "bounds", VeldAnimalHandle: "u64", VeldActorHandle: "u64", VeldFeatureHandle: "u64", VeldBytes: "bytes",
  VeldFileSource: "files",
};

/** Scripts cannot make these, or have no use for them without the calls that take arrays of their own. */
const absent = new Set(["VeldBehaviours", "VeldAnimator", "VeldAnimation", "VeldError"]);

/** The add-on has its own `VeldSpecies`, and Godot its own `set`. @type {Record<string, string>} */
const names = { VeldSpecies: "VeldSpeciesInfo", veld_json_file_set: "set_value", veld_map_load_from: "load", veld_model_load_from: "load" };

/** They would read from the disk, and not through Godot. */
const leftOut = /^veld_(map_(load|load_with|parse.*|set_files)|model_load|read_file|bytes_.*|.*_(defaults|destroy))$/;

/** @param {string} name */
const className = (name) => names[name] ?? name;

/** @param {Api} api @param {Slot} slot */
function kindOf(api, { type }) {
  const list = named(api.enums, type);
  if (kinds[type] || list) return kinds[list?.type ?? type];
  return absent.has(type) ? "hidden" : named(api.structs, type) ? "record" : named(api.objects, type) ? "object" : "hidden";
}

/** @param {Api} api @param {Slot} slot @returns {boolean} */
function canCross(api, slot) {
  if (slot.role === "error" || slot.role === "bytes" || slot.type === "VeldFileSource") return true;
  if (slot.lent || slot.role === "hook" || slot.role.endsWith("_array")) return false;
  if (absent.has(slot.type)) return Boolean(slot.nullable);
  const fields = named(api.structs, slot.type)?.fields ?? [];
  return fields.every(({ role, nullable }) => role !== "hook" || nullable);
}

/** The names of the structs that these slots lead to. @param {Api} api @param {Slot[]} slots @returns {string[]} */
const recordsIn = (api, slots) => slots.filter((slot) => kindOf(api, slot) === "record")
  .flatMap(({ type }) => [type, ...recordsIn(api, named(api.structs, type)?.fields ?? [])]);

/** A comment as a string of BBCode in XML. @param {Api} api @param {string} [comment] */
function help(api, comment = "") {
  const escaped = comment.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return JSON.stringify(escaped.replace(/`([^`]*)`/g, (_, code) => {
    const func = named(api.functions, code);
    const { owner = "Veld", verb = "" } = func ? ownerOf(api, func) : {};
    return `[code]${func ? `${owner}.${names[code] ?? verb}` : code.replace(/^VELD_/, "Veld.")}[/code]`;
  }));
}

/** @param {Api} api @param {string[]} classes @param {Slot[]} slots @param {string} [struct] */
function slotLines(api, classes, slots, struct) {
  return slots.map((slot) => {
    const kind = slot.role === "bytes" || slot.role === "made" || slot.type !== "VeldBytes" ? kindOf(api, slot) : "hidden";
    const lengths = (slot.length ?? "").split(" * ").map((length) => slots.findIndex(({ name }) => name === length));
    const fields = [
      `.name = "${slot.name}"`, `.role = Role::${slot.role}`,
      `.kind = Kind::${slot.role === "bytes" ? "bytes" : slot.content ? `bytes_${slot.content}` : kind}`,
      classes.includes(slot.type) && `.type = ${classes.indexOf(slot.type)}`,
      struct && `.offset = offsetof(${struct}, ${slot.name})`,
      lengths[0] >= 0 && `.length = ${lengths[0]}`, lengths[1] >= 0 && `.rows = ${lengths[1]}`,
      slot.nullable && ".nullable = true", slot.default && `.fallback = ${slot.default}`,
      slot.comment && `.help = ${help(api, slot.comment)}`,
    ];
    return `Slot{${fields.filter(Boolean).join(", ")}},`;
  });
}

/** @param {string} type @param {string} name @param {string[]} lines */
const table = (type, name, lines) => [`inline constexpr std::array<${type}, ${lines.length}> ${name}{`, ...indented(lines), "};", ""];

/** @param {Api} api @param {string[]} classes @param {Func} func */
function functionLine(api, classes, func) {
  const { owner, verb } = ownerOf(api, func);
  const { type, content } = func.returns;
  const returns = type === "VeldStatus" ? "hidden" : content ? "bytes_lines" : kindOf(api, func.returns);
  return `Function{"${names[func.name] ?? verb}", ${classes.indexOf(owner ?? "")}, ${unprefixed(func.name)}_params, ` +
    `Kind::${returns}, invoke<${func.name}>, ${help(api, func.comment)}},`;
}

/** @param {Api} api @param {string} name */
function classLine(api, name) {
  const [struct, defaults] = [named(api.structs, name), defaultsOf(api, name)];
  const parts = struct ? [`.fields = ${snakeCase(unprefixed(name))}_fields`, `.size = sizeof(${name})`, defaults && `.defaults = invoke<${defaults.name}>`]
    : [`.destroy = invoke<${snakeCase(name)}_destroy>`];
  return `Class{.name = "${className(name)}", .help = ${help(api, (struct ?? named(api.objects, name))?.comment)}, ${parts.filter(Boolean).join(", ")}},`;
}

/** @param {Api} api */
export function godotTables(api) {
  const functions = api.functions.filter(({ name, params }) => !leftOut.test(name) && params.every((slot) => canCross(api, slot)));
  const records = [...new Set(recordsIn(api, functions.flatMap(({ params }) => params)))].sort();
  const classes = [...api.objects.map(({ name }) => name).filter((name) => !absent.has(name) && !kinds[name]), ...records];
  const constants = api.enums.flatMap((list) => list.values.map(({ name, comment }) =>
    `Constant{"${unprefixed(list.name)}", "${unprefixed(name)}", ${name}, ${help(api, comment)}},`));
  return [
    `// ${banner}`, "#pragma once", "", '#include "description.h"', "", "namespace veld::godot::api {", "",
    ...records.flatMap((name) =>
      table("Slot", `${snakeCase(unprefixed(name))}_fields`, slotLines(api, classes, named(api.structs, name)?.fields ?? [], name))),
    ...functions.flatMap(({ name, params }) => table("Slot", `${unprefixed(name)}_params`, slotLines(api, classes, params))),
    ...table("Class", "classes", classes.map((name) => classLine(api, name))),
    ...table("Function", "functions", functions.map((func) => functionLine(api, classes, func))),
    ...table("Constant", "constants", constants),
    "}  // namespace veld::godot::api", "",
  ].join("\n");
}
