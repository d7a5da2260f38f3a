// Writes the C# classes, with a method for each C function that the handwritten C# does not call.
import { camelCase, enumerator, indented, named, pascalCase } from "./api.js";
import { copiedResults, filledResults, firstCapacity, leftOut, methodName, summary, typeName } from "./csharp_names.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Slot} Slot */
/** @typedef {import("./api.js").Func} Func */

/**
 * @typedef {object} Method One that is being written.
 * @property {{type: string, name: string, fallback?: string}[]} params
 * @property {string[]} before Statements ahead of the call.
 * @property {Map<string, string>} args What is passed for each C parameter.
 * @property {{type: string, name: string, value: string}[]} results The first is returned, and the rest are `out`.
 * @property {boolean} spans Whether it is the overload that takes spans in place of arrays.
 * @property {string} [buffer] The Results that the call is repeated into until they fit.
 */

/** @param {Api} api @param {Slot} param */
function fallbackOf(api, param) {
  const list = named(api.enums, param.type);
  return list && param.default ? `${typeName(list.name)}.${pascalCase(enumerator(list, param.default))}` : param.default;
}

const hasSpans = "#if NETSTANDARD2_1_OR_GREATER || NETCOREAPP || UNITY_2021_2_OR_NEWER";

/** Declares a span, and returns its argument. @param {Method} method @param {string} type @param {string} id @param {boolean} [isWritten] */
function addSpan(method, type, id, isWritten) {
  method.params.push({ type: `${isWritten ? "" : "ReadOnly"}Span<${type}>`, name: id });
  return `ref MemoryMarshal.GetReference(${id})`;
}

/** What a struct points at becomes further parameters. @param {Method} method @param {string} local @param {Slot} field */
function addPointedAt(method, local, { name, role, type, length, nullable }) {
  if (role !== "array" && role !== "text" && role !== "object") return;
  const id = camelCase(name);
  method.params.push({ type: typeName(type) + (length ? "[]" : ""), name: id, fallback: nullable ? "null" : undefined });
  const hold = length && type === "char" ? "pins.HoldWords" : "pins.Hold";
  method.before.push(`${local}.${pascalCase(name)} = ${hold}(${id});`);
  if (length) method.before.push(`${local}.${pascalCase(length)} = (uint)Call.Length(${id});`);
}

/** @param {Api} api @param {Func} func @param {Method} method @param {Slot} param @returns {string | undefined} Its argument. */
function addInput(api, func, method, param) {
  const [id, type, fallback] = [camelCase(param.name), typeName(param.type), param.nullable ? "null" : fallbackOf(api, param)];
  /** @param {string} declared */
  const declare = (declared) => method.params.push({ type: declared, name: id, fallback });
  switch (param.role) {
    case "value":
      declare(type === "Flag" ? "bool" : type);
      return id;
    case "object":
      declare(type);
      return `Call.HandleOf(${id})`;
    case "text":
      declare(type);
      return `Utf8.Encode(${id})`;
    case "bytes":
      method.args.set(param.length ?? "", method.spans ? `(UIntPtr)${id}.Length` : `Call.Length(${id})`);
      if (method.spans) return addSpan(method, "byte", id);
      declare("byte[]");
      return `ref Call.Some(${id})[0]`;
    case "in":
    case "inout": {
      declare(param.nullable ? `${type}?` : type);
      const local = param.nullable ? `${id}OrDefaults` : id;
      if (param.nullable) method.before.push(`${type} ${local} = ${id} ?? Veld.${type}.Defaults();`);
      for (const field of named(api.structs, param.type)?.fields ?? []) addPointedAt(method, local, field);
      if (param.role === "inout") method.results.push({ type, name: id, value: id });
      return `ref ${local}`;
    }
    case "array":
    case "inout_array": {
      // An array that a game fills every frame comes with the number of elements that are in use.
      const counted = type !== "string" && (/^Veld(World|Crowd)$/.test(func.params[0].type) || param.role === "inout_array");
      const length = named(func.params, param.length ?? "");
      if (!length) throw new Error(`${func.name} needs a method by hand, to check the length of ${param.name}`);
      if (method.spans && type !== "string") {
        method.args.set(length.name, `(${typeName(length.type)})${id}.Length`);
        return addSpan(method, type, id, param.role === "inout_array");
      }
      declare(type === "string" ? "params string[]" : `${type}[]`);
      if (counted) method.params.push({ type: "int", name: "count" });
      method.args.set(length.name, counted ? `Call.Count(${id}, count)` : `(${typeName(length.type)})Call.Length(${id})`);
      return `ref Call.Some(${type === "string" ? `pins.HoldEach(${id})` : id})[0]`;
    }
    default:
      return undefined;
  }
}

/** @param {Func} func @param {string} owner @param {Method} method @param {Slot} param */
function addResults(func, owner, method, param) {
  const [id, type] = [camelCase(param.name), typeName(param.type)];
  method.before.push("uint count;");
  method.args.set("count", "out count");
  const kept = func.params[0].role === "object" && type !== "Text" && !copiedResults.has(func.name) && firstCapacity.get(owner);
  if (method.spans && kept) {
    method.args.set("capacity", `(uint)${id}.Length`);
    method.results.push({ type: "int", name: id, value: "(int)count" });
    return addSpan(method, type, id, true);
  }
  if (filledResults.has(func.name)) {
    method.params.push({ type: `${type}[]`, name: id });
    method.args.set("capacity", `(uint)Call.Length(${id})`);
    method.results.push({ type: "int", name: id, value: "(int)count" });
    return `ref Call.Some(${id})[0]`;
  }
  const fresh = `new Results<${type}>(${kept ? `${kept}, this` : ""})`;
  method.buffer = kept ? camelCase(func.name) : "";
  method.before.push(`var results = ${kept ? `${method.buffer} ?? (${method.buffer} = ${fresh})` : fresh};`);
  method.args.set("capacity", "(uint)results.Items.Length");
  const [returned, value] = kept ? [`Results<${type}>`, "results"] : type === "Text" ? ["string[]", "Utf8.Words(results)"] : [`${type}[]`, "results.ToArray()"];
  method.results.push({ type: returned, name: id, value });
  return "ref results.Items[0]";
}

/** @param {Method} method @param {Slot} param */
function addOutput(method, { name, role, type, content, length }) {
  const [id, managed] = [camelCase(name), typeName(type)];
  if (role === "out_array") {
    const given = method.args.get(length ?? "");
    if (!given && method.spans) {
      method.args.set(length ?? "", `(uint)${id}.Length`);
      return addSpan(method, managed, id, true);
    }
    if (given) method.before.push(`var ${id} = new ${managed}[${given}];`);
    else method.args.set(length ?? "", `(uint)Call.Length(${id})`);
    (given ? method.results : method.params).push({ type: `${managed}[]`, name: id, value: id });
    return `ref Call.Some(${id})[0]`;
  }
  const local = `${id}Out`;
  const [bytes, take] = { text: ["string", "TakeText"], lines: ["string[]", "TakeLines"], raw: ["byte[]", "Take"] }[content ?? "raw"];
  method.before.push(`${role === "made" ? "IntPtr" : managed} ${local};`);
  method.results.push(type === "VeldBytes" ? { type: bytes, name: id, value: `Call.${take}(${local})` }
    : { type: managed === "Flag" ? "bool" : managed, name: id, value: role === "made" ? `new ${managed}(${local})` : local });
  return `out ${local}`;
}

/** @param {Api} api @param {Func} func @param {string} owner @param {boolean} isMember @param {boolean} spans @returns {Method} */
function plan(api, func, owner, isMember, spans) {
  /** @type {Method} */
  const method = { params: [], before: [], args: new Map([["error", "Call.Error"]]), results: [], spans };
  func.params.forEach((param, index) => {
    if (param.strided) method.args.set(func.params[index + 1].name, `SizeOf<${typeName(param.type)}>.Bytes`);
    const argument = index === 0 && isMember ? "Handle"
      : param.role === "results" ? addResults(func, owner, method, param)
        : /^(out|made)/.test(param.role) ? addOutput(method, param) : addInput(api, func, method, param);
    if (argument) method.args.set(param.name, argument);
  });
  for (const { type, name } of method.results.slice(1)) method.params.push({ type: `out ${type}`, name });
  return method;
}

/** @param {Api} api @param {Func} func @param {boolean} spans */
function methodLines(api, func, spans) {
  const [owner, name] = methodName(api, func);
  const isMember = func.params[0].role === "object" && typeName(func.params[0].type) === owner;
  if (func.name.endsWith("_destroy")) return [`internal override void Destroy(IntPtr owned) => Native.${func.name}(owned);`];
  if (func.name.endsWith("_warnings")) return [`public string[] Warnings() => Utf8.Lines(Utf8.Decode(Native.${func.name}(Handle)));`];
  const { params, before, args, results: [result, ...others], buffer } = plan(api, func, owner, isMember, spans);

  const unplanned = func.params.find((param) => !args.has(param.name));
  if (unplanned || func.returns.type !== "VeldStatus") throw new Error(`${func.name} needs a C# method by hand`);
  const call = `Call.Check(Native.${func.name}(${func.params.map((param) => args.get(param.name)).join(", ")}));`;
  const body = [
    ...before,
    ...(buffer === undefined ? [call] : [`do ${call}`, "while (!results.Took(count));"]),
    ...others.map((other) => `${other.name} = ${other.value};`),
    ...(!result ? [] : name === owner ? [`Own(${result.name}Out);`] : [`return ${result.value};`]),
  ];
  const declared = params.map((param, index) =>
    `${param.type} ${param.name}${params.slice(index).every(({ fallback }) => fallback) ? ` = ${param.fallback}` : ""}`);
  const extension = owner === "Library" && func.params[0].role === "in" ? "this " : "";
  const head = name === owner ? owner : `${isMember ? "" : "static "}${result?.type ?? "void"} ${name}`;
  return [
    `public ${head}(${extension}${declared.join(", ")}) {`,
    ...indented(body.join().includes("pins.") ? ["using (var pins = new Pins()) {", ...indented(body), "}"] : body),
    "}",
    ...(buffer ? [`${result.type} ${buffer};`] : []),
  ];
}

/** The overload that takes spans, if it has any use for them. @param {Api} api @param {Func} func */
function spanLines(api, func) {
  const lines = methodLines(api, func, true);
  const fills = func.params.some(({ role }) => role === "results") ? "It writes as many as fit, and returns how many there are." : "";
  return lines[0].includes("Span<") ? [hasSpans, ...summary(api, [func.comment, fills].join(" ").trim()), ...lines, "#endif"] : [];
}

/** @param {Api} api @param {string} handWritten The binding's other files. @returns {string[][]} One class each. */
export function csharpClasses(api, handWritten) {
  const functions = api.functions.filter(({ name }) =>
    !handWritten.includes(`Native.${name}(`) && !name.endsWith("_defaults") && !leftOut.has(name));
  /** @param {string} owner */
  const methodsOf = (owner) => functions.filter((func) => methodName(api, func)[0] === owner)
    .flatMap((func) => ["", ...summary(api, func.comment), ...methodLines(api, func, false), ...spanLines(api, func)]);
  const classes = api.objects.filter(({ name }) => name !== "VeldBytes").map(({ name, comment }) => [
    ...summary(api, comment),
    `public sealed partial class ${typeName(name)} : NativeObject {`,
    ...indented([`internal ${typeName(name)}(IntPtr handle) { Own(handle); }`, ...methodsOf(typeName(name))]),
    "}",
  ]);
  return [...classes, ["public static partial class Library {", ...indented(methodsOf("Library").slice(1)), "}"]];
}
