// Names the functions of a module so that, in the order of their names, each follows those that it is most
// like. gzip only sees what lies close together, so this takes about 4% off the download.
//
//   node name_by_likeness.js MODULE.wasm
import { readFileSync, writeFileSync } from "node:fs";

const runLength = 6; // Bytes in a run that two functions may share.
const windowSize = 20000; // Bytes of code just before, which count as close.
const commonRun = 60; // A run that so many functions have tells nothing.
const shortIndices = 128; // The linker puts the most called first, where an index takes one byte.

class Reader {
  /** @param {Buffer} bytes @param {number} at */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  sized() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }
}

/** @param {number} value @returns {number[]} */
const encoded = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >> 7)]);
/** @param {Buffer} bytes */
const sized = (bytes) => Buffer.concat([Buffer.from(encoded(bytes.length)), bytes]);

/** @param {Buffer} module */
function bodiesOf(module) {
  const codeSection = 10;
  const sections = new Reader(module, 8);
  while (sections.number() !== codeSection) sections.sized();
  const code = new Reader(sections.sized());
  return Array.from({ length: code.number() }, () => code.sized());
}

/** Takes next the function that has the greatest share of its runs in the window. @param {Buffer[]} bodies */
function orderByLikeness(bodies) {
  /** @type {Map<number, {holders: number[], inWindow: number}>} */
  const runs = new Map();
  const runsOf = bodies.map((body, index) => {
    const keys = new Set(Array.from(body.subarray(runLength - 1), (_, at) => body.readUIntLE(at, runLength)));
    return [...keys].map((key) => {
      const run = runs.get(key) ?? { holders: [], inWindow: 0 };
      runs.set(key, run);
      run.holders.push(index);
      return run;
    });
  });
  const shared = bodies.map(() => 0);
  let held = 0;
  /** @param {number} index @param {1 | -1} change */
  const slide = (index, change) => {
    held += change * bodies[index].length;
    for (const run of runsOf[index]) {
      run.inWindow += change;
      if (run.inWindow !== Math.max(change, 0) || run.holders.length >= commonRun) continue;
      for (const holder of run.holders) shared[holder] += change;
    }
  };
  /** @param {number} index */
  const likeness = (index) => shared[index] / (runsOf[index].length + 40);
  /** @type {number[]} */
  const order = [];
  for (let left = [...bodies.keys()], oldest = 0; left.length > 0; ) {
    const next = left.reduce((best, index) => (likeness(index) > likeness(best) ? index : best));
    left = left.filter((index) => index !== next);
    order.push(next);
    slide(next, 1);
    while (held > windowSize && oldest < order.length - 1) slide(order[oldest++], -1);
  }
  return order;
}

const file = process.argv[2];
const module = readFileSync(file);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter((each) => each.kind === "function").length;
const bodies = bodiesOf(module);
const ranks = [...Array(imported + bodies.length).keys()];
orderByLikeness(bodies.slice(shortIndices - imported)).forEach((index, rank) => (ranks[shortIndices + index] = shortIndices + rank));
const names = ranks.map((rank, index) => Buffer.concat([Buffer.from(encoded(index)), sized(Buffer.from(`f${String(rank).padStart(7, "0")}`))]));
const functionNames = Buffer.concat([Buffer.from([1]), sized(Buffer.concat([Buffer.from(encoded(names.length)), ...names]))]);
writeFileSync(file, Buffer.concat([module, Buffer.from([0]), sized(Buffer.concat([sized(Buffer.from("name")), functionNames]))]));
