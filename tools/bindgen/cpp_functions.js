// Writes the functions of the C library. Each checks and converts its arguments, and calls C++.
//
// It calls the function of its own name in src/c_api/calls/, less `veld_`, if there is one, and else the method
// or function of that name in the C++ API. What that returns becomes the results. A handwritten function may
// instead take an array of results, or its capacity, as a parameter of the same name.
import { banner, declaration, indented, isSized, named, ownerOf, unprefixed } from "./api.js";
import { choiceCheck, cppType } from "./cpp_converters.js";
import { callees, twinOf } from "./cpp_names.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Slot} Slot */
/** @typedef {import("./api.js").Func} Func */

/**
 * @typedef {object} Crossing How one parameter reaches C++, or comes back.
 * @property {string[]} before Statements that check and convert it.
 * @property {string} [argument]
 * @property {(value: string) => string} [write]
 */

/** @param {Api} api @param {Func} func @param {Slot} param @param {string} byHand @returns {Crossing} */
function arrayInput(api, func, param, byHand) {
  const { name, length } = param;
  const [key, type, local] = [`{"${name}"}`, cppType(api, param), `${name}_read`];
  const array = `${key}, ${name}, ${param.strided ? "stride" : `sizeof *${name}`}, checks ? std::uint64_t{1} * ${length} : 0`;
  if (named(api.objects, type)) return { before: [`const auto ${local} = read_objects(checks, ${key}, ${name}, ${length});`], argument: local };
  if (byHand.includes("Strided<")) return { before: [`checks.array(${array});`], argument: `{${name}, stride, ${length}}` };
  const everyFrame = func.params[0].c === "VeldWorld*" && type !== "std::string";
  const check = choiceCheck(api, param, "static_cast<int>(each)", key);
  return {
    before: [
      `const auto ${local} = ${everyFrame ? `read_array_again<${type}>(world, ` : `read_array<${type}>(`}checks, ${array});`,
      ...(check ? [`for (const auto each : ${local}) ${check};`] : []),
    ],
    argument: local,
  };
}

/** @param {Api} api @param {Func} func @param {Slot} param @param {string} byHand Its handwritten signature, if any. @returns {Crossing} */
function input(api, func, param, byHand) {
  const { name, nullable } = param;
  const [key, type, local] = [`{"${name}"}`, cppType(api, param), `${name}_read`];
  const require = nullable ? [] : [`checks.require(${key}, ${name} != nullptr);`];
  /** @param {string} value @returns {Crossing} */
  const read = (value) => ({ before: [`const auto ${local} = ${value};`], argument: local });
  switch (param.role) {
    case "object":
      return { before: require, argument: nullable ? name : byHand ? `*${name}` : `${name}->cpp` };
    case "text":
      return { before: require, argument: nullable ? `or_empty(${name})` : name };
    case "bytes":
      return read(`read_bytes(checks, ${key}, ${name}, ${param.length})`);
    case "in":
    case "inout": {
      if (param.lent) return { before: require, argument: `*${name}` };
      const how = isSized(named(api.structs, param.type)) ? "read_settings" : "read_pointer";
      const value = `${how}<${type}>(checks, ${key}, ${name})`;
      return read(nullable ? `${name} == nullptr ? defaults_of<${type}>() : ${value}` : value);
    }
    case "array":
      return arrayInput(api, func, param, byHand);
    case "value": {
      const owner = func.params.find((each) => each.type === "VeldMap" || each.type === "VeldWorld");
      if (name === "species" && owner) return read(`read_species_index(checks, ${owner.name}, species)`);
      if (type === param.type && !named(api.enums, type)) return { before: [], argument: name };
      const { before, argument } = read(`read_value<${type}>(checks, ${key}, ${name})`);
      const check = choiceCheck(api, param, name, key);
      return { before: check ? [`${check};`, ...before] : before, argument };
    }
    case "hook":
    case "opaque":
      return { before: [], argument: name };
    default:
      if (!new RegExp(` ${name}[,)]`).test(byHand)) return { before: [] };
      return { before: [], argument: param.length ? `std::span(${name}, ${param.length})` : name };
  }
}

/** A result is cleared first, so that a call that fails leaves nothing to destroy. @param {Slot} param @returns {Crossing} */
function output({ name, role, nullable, strided, length }) {
  const [key, stride] = [`{"${name}"}`, strided ? "stride" : `sizeof *${name}`];
  if (role === "results") {
    return {
      before: ['clear(checks, {"count"}, count);', `checks.array(${key}, ${name}, ${stride}, capacity);`],
      write: (value) => `*count = write_array(${name}, ${stride}, capacity, ${value});`,
    };
  }
  if (role === "out_array" || role === "inout_array") {
    return { before: [`checks.array(${key}, ${name}, ${stride}, ${length});`], write: (value) => `write_array(${name}, ${stride}, ${length}, ${value});` };
  }
  if (role === "out" && strided) {
    return { before: [`checks.array(${key}, ${name}, size, 1);`], write: (value) => `write_struct(${name}, size, ${value});` };
  }
  if (role !== "out" && role !== "made" && role !== "inout") return { before: [] };
  const guard = nullable ? `if (${name} != nullptr) ` : "";
  return { before: role === "inout" ? [] : [`${guard}clear(checks, ${key}, ${name});`], write: (value) => `${guard}to_c(*${name}, ${value});` };
}

/** @param {Api} api @param {Func} func @param {string} byHand @param {string[]} args */
function call(api, func, byHand, args) {
  if (byHand) return `c_api::${unprefixed(func.name)}(${args.join(", ")})`;
  const { owner, verb } = ownerOf(api, func);
  if (verb === "create" && args.length === 0) return `${owner}()`;
  const callee = callees[func.name] ?? (owner ? `.${verb}` : verb);
  return callee.startsWith(".") ? `${args[0]}${callee}(${args.slice(1).join(", ")})` : `veld::${callee}(${args.join(", ")})`;
}

/** @param {Api} api @param {Func} func @param {string} byHand @returns {string[]} */
function body(api, func, byHand) {
  const first = func.params[0];
  if (func.name.endsWith("_defaults")) return [`write_defaults(${first.name}, size, defaults_of<${twinOf(first.type)}>());`];
  if (func.name.endsWith("_destroy")) return [`delete ${first.name};`];
  if (func.name.endsWith("_warnings")) return [`return ${first.name} == nullptr ? "" : ${first.name}->warnings.c_str();`];
  if (func.returns.type !== "VeldStatus") return [`return ${call(api, func, byHand, func.params.map(({ name }) => name))};`];

  const inputs = func.params.map((param) => input(api, func, param, byHand));
  const outputs = func.params.map(output);
  const writes = outputs.flatMap(({ write }, index) => (func.params[index].length && inputs[index].argument ? [] : write ?? [])).map((write, index, all) =>
    write(all.length === 1 ? "std::move(returned)" : `std::get<${index}>(std::move(returned))`));
  const called = call(api, func, byHand, inputs.flatMap(({ argument }) => argument ?? []));
  return [
    "Checks checks;",
    ...[...outputs, ...inputs].flatMap(({ before }) => before),
    "if (!checks) return report(checks.error(), error);",
    `const auto call = [&]() -> decltype(auto) { return ${called}; };`,
    ...(writes.length === 0 ? ["return finish(call, error);"] : ["return finish(call, error, [&](auto&& returned) {", ...indented(writes), "});"]),
  ];
}

/** @param {Api} api @param {string} handWritten The source in src/c_api/calls/. */
export function cppFunctions(api, handWritten) {
  /** @param {Func} func */
  const signatureOf = ({ name }) => new RegExp(`^\\w.*[ *&]${unprefixed(name)}\\([^)]*\\)`, "m").exec(handWritten)?.[0] ?? "";
  const functions = api.functions.flatMap((func) => [`${declaration(func)} {`, ...indented(body(api, func, signatureOf(func))), "}", ""]);
  return [`// ${banner}`, "", "using namespace veld;", "using namespace veld::c_api;", "", ...functions].join("\n");
}
