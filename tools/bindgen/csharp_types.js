// Writes the C# enums and structs, and the declarations of the native functions.
import { camelCase, defaultsOf, enumerator, indented, named, pascalCase } from "./api.js";
import { internalStructs, summary, typeName } from "./csharp_names.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Slot} Slot */
/** @typedef {import("./api.js").Struct} Struct */

/** @param {Api} api @param {import("./api.js").Enum} list */
const enumType = (api, list) => [
  ...summary(api, list.comment),
  ...(list.values.every(({ value }, index) => value === index) ? [] : ["[Flags]"]),
  `public enum ${typeName(list.name)} : ${typeName(list.type)} {`,
  ...indented(list.values.flatMap(({ name, value, comment }) =>
    [...summary(api, comment), `${pascalCase(enumerator(list, name))} = ${value},`])),
  "}",
];

/** Pointers and their lengths are internal, and the methods fill them in. @param {Api} api @param {Struct} struct @param {Slot} field */
function fieldLines(api, struct, field) {
  const [name, chars] = [pascalCase(field.name), /\[(\d+)\]/.exec(field.c)];
  if (chars) return [`[MarshalAs(UnmanagedType.ByValArray, SizeConst = ${chars[1]})]`, `internal byte[] ${name};`];
  const isPointer = field.role === "hook" || field.c.includes("*");
  const access = field.role === "value" && struct.name !== "VeldText" ? "public" : "internal";
  return [...summary(api, field.comment), `${access} ${isPointer ? "IntPtr" : typeName(field.type)} ${name};`];
}

/** @param {string} type @param {string[]} fields The last is 0 in a handle that names none. */
const handleMembers = (type, fields) => [
  `public bool IsNone => ${fields.at(-1)} == 0;`,
  `public bool Equals(${type} other) => ${fields.map((field) => `${field} == other.${field}`).join(" && ")};`,
  `public override bool Equals(object other) => other is ${type} && Equals((${type})other);`,
  `public override int GetHashCode() => ${fields.map((field, index) => `${field}.GetHashCode() << ${20 * index}`).join(" ^ ")};`,
  `public static bool operator ==(${type} a, ${type} b) => a.Equals(b);`,
  `public static bool operator !=(${type} a, ${type} b) => !a.Equals(b);`,
];

/** @param {Api} api @param {Struct} struct */
function structType(api, struct) {
  const [type, defaults] = [typeName(struct.name), defaultsOf(api, struct.name)];
  const isHandle = type.endsWith("Handle");
  const members = struct.fields.flatMap((field) => fieldLines(api, struct, field));
  if (defaults) {
    members.push(`public static ${type} Defaults() {`,
      ...indented([`${type} value;`, `Native.${defaults.name}(out value, SizeOf<${type}>.Bytes);`, "return value;"]), "}");
  } else if (!struct.grows && struct.fields.every(({ role, type: each }) => role === "value" && each !== "char")) {
    members.push(`public ${type}(${struct.fields.map((field) => `${typeName(field.type)} @${camelCase(field.name)}`).join(", ")}) {`,
      ...indented(struct.fields.map(({ name }) => `${pascalCase(name)} = @${camelCase(name)};`)), "}");
  }
  if (isHandle) members.push(...handleMembers(type, struct.fields.map(({ name }) => pascalCase(name))));
  const access = internalStructs.has(struct.name) ? "internal" : "public";
  return [...summary(api, struct.comment), "[StructLayout(LayoutKind.Sequential)]",
    `${access} partial struct ${type}${isHandle ? ` : IEquatable<${type}>` : ""} {`, ...indented(members), "}"];
}

/** The handwritten class Row has the rest of VeldBrainRow, which is its optional values and its arrays. @param {Api} api */
function rowFields(api) {
  const all = named(api.structs, "VeldBrainRow")?.fields ?? [];
  const fields = all.filter(({ name, role }) => role === "value" && !named(all, `has_${name.replace(/^has_/, "")}`));
  const names = fields.map(({ name }) => pascalCase(name));
  return ["public sealed partial class Row {", ...indented([
    ...fields.flatMap((field) => [...summary(api, field.comment), `public ${typeName(field.type)} ${pascalCase(field.name)};`]),
    `void TakeValues(BrainRow row) { ${names.map((name) => `${name} = row.${name};`).join(" ")} }`,
    `BrainRow WithValues(BrainRow row) { ${names.map((name) => `row.${name} = ${name};`).join(" ")} return row; }`,
  ]), "}"];
}

/** An array crosses as a reference to its first element: that is pinned, where .NET would copy the array. @param {Api} api @param {Slot} slot */
function importedType(api, { role, type }) {
  const element = type === "char" || named(api.objects, type) ? "IntPtr" : typeName(type);
  if (role === "error") return "[Out] byte[]";
  if (role === "text") return "byte[]";
  if (role === "bytes") return "ref byte";
  if (role === "object") return type === "VeldBytes" ? "IntPtr" : "NativeHandle";
  if (role === "hook" || role === "opaque") return "IntPtr";
  if (role === "out" || role === "made" || role === "count") return `out ${element}`;
  return /^(in|results)|array$/.test(role) ? `ref ${element}` : element;
}

/** @param {Api} api @param {Slot} slot */
const hookType = (api, slot) => (slot.role === "text" || slot.length && slot.role !== "length" ? "IntPtr" : importedType(api, slot));

/** @param {Slot} returns */
const returnType = ({ c, type }) => (c.includes("*") ? "IntPtr" : type === "VeldBool" ? "int" : typeName(type));

/** @param {Api} api */
function nativeClass(api) {
  /** @param {Slot[]} params @param {typeof importedType} typeOf */
  const list = (params, typeOf) => params.map((param) => `${typeOf(api, param)} @${camelCase(param.name)}`).join(", ");
  return [
    "internal static class Native {",
    ...indented([
      "#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", 'const string File = "__Internal";',
      "#else", 'const string File = "veld";', "#endif",
      ...api.hooks.flatMap(({ name, returns, params }) => ["", "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]",
        `public delegate ${returnType(returns)} ${typeName(name)}(${list(params, hookType)});`]),
      ...api.functions.flatMap(({ name, returns, params }) => ["", "[DllImport(File, CallingConvention = CallingConvention.Cdecl)]",
        `public static extern ${returnType(returns)} ${name}(${list(params, name.endsWith("_destroy") ? () => "IntPtr" : importedType)});`]),
    ]),
    "}",
  ];
}

/** @param {Api} api @returns {string[][]} One declaration each. */
export const csharpTypes = (api) =>
  [...api.enums.map((list) => enumType(api, list)), ...api.structs.map((struct) => structType(api, struct)), rowFields(api), nativeClass(api)];
