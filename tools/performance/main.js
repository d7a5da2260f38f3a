// Writes the figures of one run of the benchmarks into the manual.
//
//   node tools/performance/main.js RESULTS.json
import { readFileSync, writeFileSync } from "node:fs";

import { chartOf } from "./chart.js";
import { finderIn, withTables } from "./tables.js";

const docs = new URL("../../docs/", import.meta.url);
const page = new URL("internals/performance.md", docs);
const find = finderIn(JSON.parse(readFileSync(process.argv[2], "utf8")).benchmarks);
const [text, chart] = [withTables(readFileSync(page, "utf8"), find), chartOf(find)];
writeFileSync(page, text);
writeFileSync(new URL("images/speed.svg", docs), chart);
