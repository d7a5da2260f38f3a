// Writes the converters between the C structs and their C++ twins, field by field.
import { banner, enumerator, indented, named } from "./api.js";
import { members, twinOf } from "./cpp_names.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Slot} Slot */
/** @typedef {import("./api.js").Struct} Struct */

/** The C++ type in which a slot's value, or each of its elements, is passed. @param {Api} api @param {Slot} slot */
export function cppType(api, { type }) {
  if (type === "char") return "std::string";
  if (type === "VeldBool") return "bool";
  return named(api.structs, type) || named(api.enums, type) ? twinOf(type) : type;
}

/** A test that a constant is one of its enum's, or nothing for other types. @param {Api} api @param {Slot} slot @param {string} value @param {string} key */
export function choiceCheck(api, { type }, value, key) {
  const values = named(api.enums, type)?.values;
  return values?.every((each, index) => each.value === index) ? `checks.choice(${key}, ${value}, ${values.at(-1)?.name})` : "";
}

/** @param {Struct} struct @param {Slot} field @param {string} twin */
function memberOf(struct, field, twin) {
  const member = members[struct.name]?.[field.name] ?? field.name;
  return member.includes("$") ? member.replaceAll("$", twin) : `${twin}.${member}`;
}

/** `has_x` and `x` together are one optional in C++. @param {Struct} struct @param {Slot} field */
function flagOf(struct, field) {
  const flag = `has_${field.name}`;
  return named(struct.fields, flag) && !members[struct.name]?.[flag] ? flag : "";
}

/** @param {Struct} struct */
const convertedFields = (struct) => struct.fields.filter((field) =>
  field.role !== "size" && field.role !== "length" && members[struct.name]?.[field.name] !== null &&
  !struct.fields.some((other) => flagOf(struct, other) === field.name));

/** Pointers are left alone: what they point at must outlive the call, so it is lent by hand. @param {Struct} struct */
function toC(struct) {
  const lines = convertedFields(struct).filter(({ role }) => role === "value").flatMap((field) => {
    const [member, flag] = [memberOf(struct, field, "from"), flagOf(struct, field)];
    return flag ? [`to_c(to.${flag}, ${member}.has_value());`, `if (${member}) to_c(to.${field.name}, *${member});`]
      : [`to_c(to.${field.name}, ${member});`];
  });
  return [`inline void to_c([[maybe_unused]] ${struct.name}& to, [[maybe_unused]] const ${twinOf(struct.name)}& from) {`, ...indented(lines), "}", ""];
}

/** A struct with no twin is copied, and gets the same checks. @param {Api} api @param {Struct} struct */
function fromC(api, struct) {
  const copied = twinOf(struct.name) === struct.name;
  const lines = convertedFields(struct).flatMap((field) => {
    const [key, value, flag] = [`{"${field.name}", &key}`, `from.${field.name}`, flagOf(struct, field)];
    const member = memberOf(struct, field, "to");
    const check = choiceCheck(api, field, value, key);
    const required = field.role !== "value" && field.role !== "opaque" && !field.nullable;
    if (field.role === "array") {
      const elements = `read_array<${cppType(api, field)}>(checks, ${key}, ${value}, sizeof *${value}, from.${field.length});`;
      return [copied ? elements : `if (from.${field.length} > 0) ${member} = ${elements}`];
    }
    if (copied) return check ? [`${check};`] : required ? [`checks.require(${key}, ${value} != nullptr);`] : [];
    if (field.role === "text") return [`if (${required ? `checks.require(${key}, ${value} != nullptr)` : `${value} != nullptr`}) ${member} = ${value};`];
    if (field.role !== "value") return [`${member} = ${value};`];
    const conditions = [flag && `from.${flag} != 0`, check].filter(Boolean).join(" && ");
    return [`${conditions && `if (${conditions}) `}from_c(checks, ${key}, ${member}${flag && ".emplace()"}, ${value});`];
  });
  const head = `inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, ${twinOf(struct.name)}& to, const ${struct.name}& from) {`;
  return [head, ...indented(copied ? ["to = from;", ...lines] : lines), "}", ""];
}

/** The switch fails to compile when C++ has an enumerator that C lacks. @param {import("./api.js").Enum} list */
function enumChecks(list) {
  const twin = twinOf(list.name);
  const pairs = list.values.map(({ name }) => [`${twin}::${enumerator(list, name)}`, name]);
  return [
    ...pairs.map(([cpp, c]) => `static_assert(static_cast<int>(${cpp}) == ${c});`),
    `constexpr bool is_in_c(${twin} value) {`,
    ...indented(["switch (value) {", ...indented([...pairs.map(([cpp]) => `case ${cpp}:`), "    return true;"]), "}", "return false;"]),
    "}",
    "",
  ];
}

/** The structs in these slots, and all that lie in them. @param {Api} api @param {Slot[]} slots @returns {string[]} */
const structsIn = (api, slots) => slots.flatMap(({ type }) => {
  const struct = named(api.structs, type);
  return struct ? [type, ...structsIn(api, struct.fields)] : [];
});

/** @param {Api} api */
export function cppConverters(api) {
  const params = api.functions.filter(({ name }) => !name.endsWith("_defaults")).flatMap((func) => func.params);
  const given = params.filter(({ role, lent }) => /^(value|in|array|inout)/.test(role) && !lent);
  const answered = api.hooks.flatMap((hook) => hook.params).filter(({ role }) => role.startsWith("out"));
  const read = new Set(structsIn(api, [...given, ...answered]));
  return [
    `// ${banner}`,
    "#pragma once",
    "",
    '#include "c_api/values.h"',
    "",
    "namespace veld::inline converting {",
    "",
    ...api.enums.filter(({ name }) => twinOf(name) !== name).flatMap(enumChecks),
    ...api.structs.flatMap((struct) => [
      ...(twinOf(struct.name) === struct.name ? [] : toC(struct)),
      ...(read.has(struct.name) ? fromC(api, struct) : []),
    ]),
    "}  // namespace veld::inline converting",
    "",
  ].join("\n");
}
