// Reading and writing numbers, flags, constants and text.
import { expected } from "./errors.js";
import { enums } from "./generated/description.js";
import { bytesOf } from "./heap.js";

/** @import { Codec, EnumEntry } from "./entries.js" */
/** @import { Heap } from "./heap.js" */

/** @param {unknown} value */
function anyNumber(value) {
  if (typeof value !== "number") throw expected("a number", value);
  return value;
}

/** @param {number} low @param {number} high */
const wholeNumber = (low, high) => (/** @type {any} */ value) => {
  if (!Number.isInteger(value) || value < low || value > high) throw expected(`a whole number from ${low} to ${high}`, value);
  return value;
};

/** @param {any} value */
function anyId(value) {
  const id = Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof id !== "bigint" || id !== BigInt.asUintN(64, id)) throw expected("a whole number from 0, or a bigint of up to 64 bits", value);
  return id;
}

/** @param {unknown} text */
function anyHash(text) {
  if (typeof text !== "string" || !/^[\da-f]{1,16}$/i.test(text)) throw expected("up to 16 hexadecimal digits, as text", text);
  return BigInt(`0x${text}`);
}

/** @param {unknown} value */
function anyFlag(value) {
  if (typeof value !== "boolean") throw expected("true or false", value);
  return Number(value);
}

/** A type that is kept as another. @param {Codec} base @param {(value: any) => number | bigint} pass @param {(raw: any) => unknown} take @returns {Codec} */
const keptAs = (base, pass, take) => ({ ...base, pass, take, read: (at) => take(base.read(at)), write: (at, value) => base.write(at, pass(value)) });

/** @param {Codec} base @param {EnumEntry} list */
function constants(base, { flags, names }) {
  /** @param {any} name */
  const indexOf = (name) => {
    if (!names.includes(name)) throw expected(`one of ${names.join(", ")}`, name);
    return names.indexOf(name);
  };
  if (!flags) return keptAs(base, indexOf, (value) => names[value]);
  /** @param {unknown} list */
  const bitsOf = (list) => {
    if (!Array.isArray(list)) throw expected("an array of names", list);
    return list.reduce((bits, name) => bits | (1 << indexOf(name)) >> 1, 0);
  };
  return keptAs(base, bitsOf, (bits) => names.filter((_, index) => bits & (1 << index) >> 1));
}

/** @param {Heap} heap @returns {Record<string, Codec>} */
export function scalarCodecs(heap) {
  /** @param {import("./entries.js").NumberArrayType} Numbers @param {string} kind As DataView names it. @param {(value: any) => number | bigint} pass @returns {Codec} */
  const plain = (Numbers, kind, pass) => {
    const { [`get${kind}`]: get, [`set${kind}`]: set } = /** @type {any} */ (DataView.prototype);
    return {
      size: Numbers.BYTES_PER_ELEMENT, Numbers, pass, take: (raw) => raw,
      read: (at) => get.call(heap.data, at, true), write: (at, value) => set.call(heap.data, at, pass(value), true),
    };
  };
  const wide = plain(BigUint64Array, "BigUint64", anyId);
  /** @type {Record<string, Codec>} */
  const codecs = {
    F32: plain(Float32Array, "Float32", anyNumber),
    F64: plain(Float64Array, "Float64", anyNumber),
    I32: plain(Int32Array, "Int32", wholeNumber(-(2 ** 31), 2 ** 31 - 1)),
    U8: plain(Uint8Array, "Uint8", wholeNumber(0, 255)),
    U32: plain(Uint32Array, "Uint32", wholeNumber(0, 2 ** 32 - 1)),
    Id: keptAs(wide, anyId, (id) => (id <= Number.MAX_SAFE_INTEGER ? Number(id) : id)),
    Count: keptAs(wide, anyId, Number),
    Hash: keptAs(wide, anyHash, (hash) => hash.toString(16).padStart(16, "0")),
    Text: {
      size: 8,
      read: (at) => heap.text(heap.pointer(at), heap.pointer(at + 4)),
      write(at, text) {
        heap.setPointer(at, heap.lendText(text));
        heap.setPointer(at + 4, bytesOf(text).length);
      },
    },
  };
  codecs.Bool = keptAs(codecs.I32, anyFlag, Boolean);
  codecs.String = { ...keptAs(codecs.U32, (text) => heap.lendText(text), (at) => (at === 0 ? null : heap.text(at))), Numbers: undefined };
  for (const [name, list] of Object.entries(enums)) codecs[name] = constants(codecs[list.type], list);
  return codecs;
}
