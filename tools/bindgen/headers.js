// Reads the C headers with Clang.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

import { isSized, named } from "./api.js";
import { assignRoles, parseSlot } from "./slots.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Bytes} Bytes */
/**
 * @typedef {object} Node Of Clang's syntax tree.
 * @property {string} kind
 * @property {string} name
 * @property {{offset: number, includedFrom?: object}} loc
 * @property {{qualType: string}} type
 * @property {Node[]} [inner]
 * @property {string} [text]
 * @property {string} [value]
 * @property {boolean} [completeDefinition]
 */

/** @param {string} source @param {string} target @param {string} action */
const clang = (source, target, action) =>
  execFileSync(
    process.env.CLANG ?? "clang",
    ["-xc", "-std=c99", "-fsyntax-only", "-ffreestanding", "-w", "-DVELD_C_STATIC", `--target=${target}`,
      "-include", "stddef.h", "-include", "stdint.h", "-Xclang", action, "-"],
    { input: source, encoding: "utf8", maxBuffer: 1 << 28 },
  );

/** The headers that `file` includes, each after those that it needs. @param {string} file @returns {string[]} */
function includedBy(file) {
  const names = [...readFileSync(file, "utf8").matchAll(/^#include "(veld\/c\/.*)"/gm)];
  return [...new Set(names.flatMap(([, name]) => [...includedBy(`include/${name}`), `include/${name}`]))];
}

/** @param {Node} node @returns {string} */
const textIn = (node) => node.text ?? (node.inner ?? []).map(textIn).join("");

/** @param {Node} node */
function commentOn(node) {
  const comment = node.inner?.find(({ kind }) => kind === "FullComment");
  return comment && textIn(comment).trim();
}

/** @param {string} source @param {string} target @returns {Map<string, number[]>} Each struct's size and offsets. */
function layouts(source, target) {
  const dump = clang(source, target, "-fdump-record-layouts-complete");
  const records = dump.matchAll(/^ *0 \| struct (Veld\w+)\n([^]*?)\[sizeof=(\d+)/gm);
  return new Map([...records].map(([, name, fields, size]) =>
    [name, [size, ...(fields.match(/\d+(?= \| {3}\S)/g) ?? [])].map(Number)]));
}

/** @param {Node} node */
function constantsOf(node) {
  let value = -1;
  return (node.inner ?? []).filter(({ kind }) => kind === "EnumConstantDecl").map((constant) => {
    value = Number(constant.inner?.find((each) => each.value)?.value ?? value + 1);
    return { name: constant.name, value, comment: commentOn(constant) };
  });
}

/** A struct can grow unless some use of it takes its size for granted. @param {Api} api @param {string} name */
function canGrow(api, name) {
  const uses = [...api.structs.flatMap(({ fields }) => fields), ...api.functions.flatMap(({ params }) => params)];
  const sized = isSized(named(api.structs, name));
  return uses.every((use) => use.type !== name || use.strided || use.lent || (sized && use.role === "in"));
}

/** @param {string} umbrella The path of veld.h. @returns {Api} */
export function readHeaders(umbrella) {
  /** @type {Api} */
  const api = { topics: [], enums: [], structs: [], objects: [], hooks: [], functions: [] };
  // Clang gets the headers as one text, so that its offsets lead back to the marks, which it does not keep.
  let source = "";
  const ends = includedBy(umbrella).map((file) => {
    const text = readFileSync(file, "utf8");
    const comment = text.slice(0, text.indexOf("#pragma")).replace(/^\/\/ ?/gm, "").trim();
    api.topics.push({ name: basename(file, ".h"), comment });
    source += text.replace(/^#(include|pragma).*/gm, "");
    return Buffer.byteLength(source);
  });
  const code = Buffer.from(source).toString("latin1").replace(/\/\/.*|^#(.*\\\n)*.*/gm, (skipped) => " ".repeat(skipped.length));
  /** @param {Node} node */
  const written = ({ loc: { offset } }) =>
    code.slice(Math.max(code.lastIndexOf(";", offset), code.lastIndexOf("{", offset)) + 1, code.indexOf(";", offset));
  /** @param {Node} node */
  const signature = (node) => {
    const [, returns, params] = /^\s*(?:typedef)?([^]*?)(?:\(\*\w+\)|veld_\w+)\(([^]*)\)$/.exec(written(node)) ?? [];
    return { returns: parseSlot(`${returns} result`), params: params === "void" ? [] : params.split(",").map(parseSlot) };
  };

  const [lp64, wasm32] = [layouts(source, "x86_64-linux-gnu"), layouts(source, "wasm32")];
  /** @param {string} name @param {number} index @returns {Bytes} */
  const bytes = (name, index) => ({ lp64: Number(lp64.get(name)?.[index]), wasm32: Number(wasm32.get(name)?.[index]) });

  /** @type {Node[]} */
  const nodes = JSON.parse(clang(source, "x86_64-linux-gnu", "-ast-dump=json")).inner;
  nodes.forEach((node, index) => {
    if (!/^veld/i.test(node.name ?? "")) return;
    const { name } = node;
    const head = { name, topic: api.topics[ends.findIndex((end) => node.loc.offset < end)].name, comment: commentOn(node) };
    if (node.kind === "FunctionDecl") {
      api.functions.push({ ...head, ...signature(node) });
    } else if (node.completeDefinition) {
      const fields = (node.inner ?? []).filter(({ kind }) => kind === "FieldDecl").map((field, at) =>
        ({ ...parseSlot(written(field)), offset: bytes(name, at + 1), comment: commentOn(field) }));
      api.structs.push({ ...head, grows: false, size: bytes(name, 0), fields });
    } else if (node.kind === "TypedefDecl" && node.type.qualType.includes("(*)")) {
      api.hooks.push({ ...head, ...signature(node) });
    } else if (node.kind === "TypedefDecl" && nodes[index + 1]?.kind === "EnumDecl") {
      api.enums.push({ ...head, type: node.type.qualType, values: constantsOf(nodes[index + 1]) });
    } else if (node.kind === "TypedefDecl" && node.type.qualType.startsWith("struct") && !lp64.has(name)) {
      api.objects.push(head);
    }
  });

  for (const { returns, params } of [...api.hooks, ...api.functions]) {
    assignRoles(api, [returns]);
    assignRoles(api, params);
  }
  for (const { fields } of api.structs) {
    assignRoles(api, fields);
    if (fields[0].name === "size") fields[0].role = "size";
  }
  for (const struct of api.structs) struct.grows = canGrow(api, struct.name);
  return api;
}
