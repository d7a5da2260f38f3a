// The role of each parameter and field, from its type, its marks and its neighbours. veld.h states the rules.
import { named } from "./api.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Slot} Slot */

/** @param {string} text One declaration, such as `VELD_NULLABLE const char* name`. @returns {Slot} */
export function parseSlot(text) {
  /** @type {Map<string, string>} */
  const marks = new Map();
  const plain = text.replace(/\bVELD_([A-Z]+)(?:\(([^)]*)\))?/g, (_, mark, argument = "") => {
    marks.set(mark, argument.replace(/\s*\*\s*/, " * "));
    return "";
  });
  const parts = /^((?:const )?(\w+)(?:\*| const)*) (\w+)(\[\d+\])?$/.exec(plain.trim().replace(/\s+/g, " "));
  if (!parts) throw new Error(`expected a type and a name, but found "${text.trim()}"`);
  const content = marks.has("LINES") ? "lines" : marks.has("TEXT") ? "text" : undefined;
  return {
    name: parts[3],
    c: parts[1] + (parts[4] ?? ""),
    type: parts[2],
    role: marks.has("INOUT") ? "inout" : "value",
    length: marks.get("ARRAY"),
    nullable: marks.has("NULLABLE") || undefined,
    lent: marks.has("LENT") || undefined,
    content,
    default: marks.get("DEFAULT"),
  };
}

/** @param {Api} api @param {Slot} slot @param {Slot[]} after The slots that follow it. @returns {Slot["role"]} */
function roleOf(api, slot, after) {
  const readOnly = slot.c.includes("const");
  if (!slot.c.includes("*")) return named(api.hooks, slot.type) ? "hook" : "value";
  if (slot.type === "VeldError") return "error";
  if (slot.type === "void") return readOnly && after[0]?.type === "size_t" ? "bytes" : "opaque";
  if (slot.length) return readOnly ? "array" : slot.role === "inout" ? "inout_array" : "out_array";
  if (slot.type === "char") return "text";
  if (named(api.objects, slot.type)) return slot.c.endsWith("**") ? "made" : "object";
  if (readOnly) return "in";
  if (slot.role === "inout") return "inout";
  return after.slice(0, 2).some(({ name }) => name === "capacity") ? "results" : "out";
}

/** Gives each of a function's parameters, or of a struct's fields, its role. @param {Api} api @param {Slot[]} slots */
export function assignRoles(api, slots) {
  slots.forEach((slot, index) => (slot.role = roleOf(api, slot, slots.slice(index + 1))));
  slots.forEach((slot, index) => {
    const next = slots[index + 1];
    if (slot.role === "bytes") slot.length = next.name;
    const length = named(slots, slot.length ?? "");
    if (length) length.role = "length";
    if (slot.c.includes("*") && next?.type === "uint32_t" && (next.name === "stride" || next.name === "size")) {
      next.role = next.name;
      slot.strided = true;
    }
    if (slot.role !== "results") return;
    const [capacity, count] = slots.slice(index + (slot.strided ? 2 : 1));
    if (count?.name !== "count") throw new Error(`expected "count" after the capacity of "${slot.name}"`);
    capacity.role = "capacity";
    count.role = "count";
  });
}
