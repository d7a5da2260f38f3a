// Reading and writing structs and arrays, as plain objects and arrays.
import { BadValue, expected, isPlain, within } from "./errors.js";

/** @import { Codec, FieldEntry, StructEntry } from "./entries.js" */
/** @import { Runtime } from "./runtime.js" */

/** @param {Codec} codec @param {number} at @param {number} count */
export function readArray(codec, at, count) {
  const items = new Array(count);
  for (let index = 0; index < count; ++index) items[index] = codec.read(at + index * codec.size);
  return items;
}

/** A borrowed copy. A typed array is copied whole, where the items are made of numbers. @param {Runtime} runtime @param {Codec} codec @param {any} items */
export function lendArray({ heap }, codec, items) {
  if (codec.Numbers && (items instanceof codec.Numbers || items instanceof Float32Array && codec.Numbers === Float64Array)) {
    const numbers = /** @type {Float64Array} */ (items);
    const count = (numbers.length * codec.Numbers.BYTES_PER_ELEMENT) / codec.size;
    if (!Number.isInteger(count)) throw expected(`${codec.size / codec.Numbers.BYTES_PER_ELEMENT} numbers for each point`, numbers.length);
    // It may be a column of a view, which would empty if the memory grew.
    const source = numbers.buffer === heap.bytes.buffer ? numbers.slice() : numbers;
    const at = heap.borrow(count * codec.size);
    new /** @type {Float64ArrayConstructor} */ (codec.Numbers)(heap.bytes.buffer, at, source.length).set(source);
    return { at, count };
  }
  if (typeof items !== "object" || !Number.isInteger(items?.length)) throw expected("an array", items);
  const at = heap.borrow(items.length * codec.size);
  for (let index = 0; index < items.length; ++index) {
    try {
      codec.write(at + index * codec.size, items[index]);
    } catch (error) {
      throw within(error, `[${index}]`);
    }
  }
  return { at, count: /** @type {number} */ (items.length) };
}

/** @param {Runtime} runtime @param {Codec} codec @param {unknown} value */
export function lendValue({ heap }, codec, value) {
  const at = heap.borrow(codec.size);
  codec.write(at, value);
  return at;
}

/** @param {Runtime} runtime @param {FieldEntry} field @returns {Pick<Codec, "read" | "write">} Both take the struct's address. */
function fieldCodec(runtime, { name, type, role, at, flagAt, lengthAt = 0 }) {
  const { heap } = runtime;
  if (role === "hook") {
    return {
      read: () => null,
      write: (base, hook) => heap.setPointer(base + at, runtime.hooks.entryFor(type, name, hook)),
    };
  }
  const codec = runtime.codec(type);
  if (role === "array") {
    return {
      read: (base) => readArray(codec, heap.pointer(base + at), heap.pointer(base + lengthAt)),
      write(base, items) {
        const array = lendArray(runtime, codec, items);
        heap.setPointer(base + at, array.at);
        heap.setPointer(base + lengthAt, array.count);
      },
    };
  }
  if (role === "in") return { read: () => null, write: (base, value) => heap.setPointer(base + at, lendValue(runtime, codec, value)) };
  if (flagAt === undefined) return { read: (base) => codec.read(base + at), write: (base, value) => codec.write(base + at, value) };
  return {
    read: (base) => (heap.pointer(base + flagAt) === 0 ? null : codec.read(base + at)),
    write(base, value) {
      heap.setPointer(base + flagAt, Number(value !== null));
      if (value !== null) codec.write(base + at, value);
    },
  };
}

/** What a struct leaves out keeps its default, or is 0. @param {Runtime} runtime @param {StructEntry} struct @returns {Codec} */
export function structCodec(runtime, struct) {
  const fields = struct.fields.map((field) => ({ ...field, ...fieldCodec(runtime, field) }));
  const names = fields.map(({ name }) => name);
  return {
    size: struct.size,
    Numbers: struct.vector ? runtime.codec(fields[0].type).Numbers : undefined,
    read(at) {
      /** @type {Record<string, unknown>} */
      const value = {};
      for (const field of fields) value[field.name] = field.read(at);
      return value;
    },
    write(at, value) {
      if (typeof value !== "object" || value === null || Array.isArray(value) || "then" in value) throw expected(`an object with ${names.join(", ")}`, value);
      // An instance of a class may have fields of its own, for its hooks.
      const unknown = struct.vector || !isPlain(value) ? undefined : Object.keys(value).find((key) => !names.includes(key));
      if (unknown !== undefined) throw within(new BadValue(`unknown key; expected one of ${names.join(", ")}`), `.${unknown}`);
      if (struct.defaults) runtime.wasm[`_${struct.defaults}`](at, struct.size);
      for (const field of fields) {
        const given = value[field.name];
        if (!struct.vector && (given === undefined || (given === null && field.nullable))) continue;
        try {
          field.write(at, given);
        } catch (error) {
          throw within(error, `.${field.name}`);
        }
      }
      if (struct.userAt !== undefined) runtime.hooks.lendWith(at, struct, value);
    },
  };
}

/**
 * A handle says what it is of, since an actor's has the same numbers as an animal's. One that names nothing is null.
 * @param {Runtime} runtime @param {StructEntry} struct @param {string} of @returns {Codec}
 */
export function handleCodec(runtime, struct, of) {
  const whole = structCodec(runtime, { ...struct, vector: true });
  const { name, type } = struct.fields[struct.fields.length - 1];
  /** @param {any} handle */
  const checked = (handle) => {
    if (handle?.of !== of) throw expected(`a handle whose \`of\` is "${of}"`, handle?.of ?? handle);
    return handle;
  };
  return {
    size: whole.size,
    // A struct of a single number is passed as that number.
    pass: struct.fields.length > 1 ? undefined : (handle) => runtime.codec(type).pass?.(handle === null ? 0 : checked(handle)[name]) ?? 0,
    read(at) {
      const handle = whole.read(at);
      return handle[name] === 0 ? null : Object.assign(handle, { of });
    },
    write(at, handle) {
      if (handle !== null) whole.write(at, checked(handle));
    },
  };
}
