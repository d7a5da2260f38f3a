// The rows of the manual's tables, from the benchmarks' counters. The page has the headings, and the first cell of each names its table.

/** @typedef {(name: string) => Record<string, number>} Find Gives the counters of the benchmark whose name starts so. */

/** @param {({name: string} & Record<string, any>)[]} results @returns {Find} */
export const finderIn = (results) => (name) => {
  const found = results.find((result) => `${result.name}/`.startsWith(`${name}/`));
  if (!found) throw new Error(`expected a whole run of the benchmarks, but it has no ${name}`);
  return found;
};

/** @param {number} value */
function fixed(value, digits = 0) {
  if (!Number.isFinite(value)) throw new Error("a benchmark lacks a counter that the manual shows");
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
/** @param {number} share */
const percent = (share) => `${fixed(100 * share)}%`;
/** @param {Record<string, number>} run */
const effort = (run) => (run.moving === undefined ? ["", "", ""] : [percent(run.moving), fixed(run.thinks_per_s, 2), fixed(run.neighbours)]);

export const races = [
  { label: "`savanna`", name: "shipped_beside_detour/savanna", target: 10 },
  { label: "`continent`", name: "shipped_beside_detour/continent", target: 10 },
  { label: "Cycles", name: "shipped_beside_detour/cycles", target: 15 },
  { label: "Wooded hills", name: "beside_detour/hills", target: 15, spread: "steadiness/hills" },
  { label: "Pond", name: "beside_detour/pond", target: 5, spread: "steadiness/pond" },
  { label: "Pasture", name: "beside_detour/pasture", target: 25, spread: "steadiness/pasture/10000" },
  { label: "Stampede", name: "beside_detour/stampede", target: 20, spread: "steadiness/stampede" },
  { label: "Rocks", name: "beside_detour/rocks", target: 15, spread: "steadiness/rocks" },
  { label: "Starlings", name: "starlings_beside_detour", target: 15, spread: "starlings_steadiness", animals: 10000 },
];

/** @param {Find} find @returns {Record<string, string[][]>} */
function tablesOf(find) {
  /** @param {string | undefined} name */
  const spread = (name) => (name ? fixed(find(name).p99_in_medians, 2) : "");
  /** @param {string} label @param {string} name @param {(run: Record<string, number>) => string} result @param {string} [steadiness] */
  const comparison = (label, name, result, steadiness) => [label, result(find(name)), ...effort(find(name)), spread(steadiness)];
  /** @param {string} label @param {string} scene @param {number} from @param {number} to */
  const memory = (label, scene, from, to) => [label, fixed(from), fixed(to), fixed(find(`memory_per_animal/${scene}/${from}/${to}`).bytes_per_animal)];
  /** @param {string} label @param {Record<string, number>} run */
  const frame = (label, run) => [label, fixed(run.drawn), fixed(run.near), `${fixed(run.mean_us / 1000, 2)} ms`, fixed(run.steps)];
  /** @param {string} label @param {string} name */
  const crowd = (label, name) => [label, `${fixed(find(`crowding/${name}`).times_the_cost, 2)} times`];
  /** @param {string} label @param {Record<string, number>} run */
  const calls = (label, run) => [
    label, ...["find_in_radius", "cast_ray", "find_animal", "make_noise", "set_gate", "add_feature", "unload_region"].map((call) => fixed(run[call], 1)),
  ];
  const [copies, roaming, counts, biota] = ["copies_in_ticks", "roam_for_hours", "cross_a_million", "biota_generation"].map(find);
  return {
    Run: races.map(({ label, name, target, spread: steadiness, animals }) => {
      const run = find(name);
      return [label, fixed(animals ?? run.awake), fixed(run.veld_ns), fixed(run.detour_ns), `**${fixed(run.times_faster, 1)}**`, fixed(target), ...effort(run), spread(steadiness)];
    }),
    Comparison: [
      comparison("An animal among 100,000, to one among 1,000", "growth", (run) => `${fixed(run.times_the_cost, 2)} times the cost`, "steadiness/pasture/100000"),
      comparison("100,000 animals on two threads, by the clock", "two_threads", (run) => `${fixed(run.times_faster, 2)} times as fast as on one`),
      comparison("Sleepers, to their near animals alone", "sleepers", (run) => `${fixed(run.times_the_cost, 2)} times the cost`, "steadiness/sleepers"),
      comparison("A tick of the battlefield", "beside_detour/battlefield", (run) => `${fixed(run.tick_in_agent_steps)} of DetourCrowd's steps of one agent`, "steadiness/battlefield"),
    ],
    "As it grows": [
      memory("Pasture", "pasture", 1000, 10000),
      memory("Pasture", "pasture", 10000, 20000),
      memory("Sleepers", "sleepers", 100000, 1000000),
      memory("Rocks, on a square of 700 m", "rocks_on_the_same_ground", 1000, 10000),
      memory("Rocks, with the 100 m² of ground that each has", "rocks", 1000, 10000),
    ],
    Snapshot: [[fixed(copies.snapshot, 2), fixed(copies.restore, 2), fixed(copies.hash, 1), fixed(copies.save, 1)]],
    "Motion only": [[...[0, 1].map((joints) => `${fixed(find(`full_pose/joints:${joints}`).cpu_time / 1000, 1)} µs`), percent(find("full_pose").moving)]],
    View: [frame("Walking and turning at eye level, seeing 300 m", find("crowd_frame/from_above:0")), frame("Above them all", find("crowd_frame/from_above:1"))],
    "Timed from the start for": [10, 30, 120].map((seconds) => {
      const name = `want_a_sealed_spot/${seconds}`;
      return [`${seconds} s`, `${fixed(find(name).median_us)} µs`, spread(name)];
    }),
    "Memory in the second hour": [[
      ...[roaming.second_hour_mb, roaming.last_hour_mb, roaming.most_mb].map((size) => `${fixed(size, 1)} MB`), `${fixed(roaming.median_us)} µs`,
      `${fixed(roaming.worst_tick_us / 1000, 1)} ms: ${fixed(roaming.worst_in_agent_steps)} of DetourCrowd's steps`, fixed(roaming.arrived), fixed(roaming.unreachable),
    ]],
    "Each of": [crowd("1,000 fish in the pond", "pond/100/1000"), crowd("4,000 fish in the pond", "pond/100/4000"), crowd("1,000 sheep in a fold 34 m square", "fold/100/1000")],
    "The rest are": [calls("Awake", find("calls_among_many/awake")), calls("Asleep", find("calls_among_many/asleep"))],
    "Fewest near the actor": [[fixed(counts.fewest_awake), `${fixed(counts.megabytes, 1)} MB`, `${fixed(counts.median_us)} µs`, spread("cross_a_million")]],
    "A million cells": [[`${fixed(biota.real_time / 1000, 1)} s`, fixed(biota.growth, 1)]],
  };
}

/** The page, with new rows under each heading that names a table. @param {string} page @param {Find} find */
export function withTables(page, find) {
  for (const [name, rows] of Object.entries(tablesOf(find))) {
    const table = new RegExp(`^(\\| ${name} \\|.*\\n)(\\|.*\\n)+`, "m");
    const heading = table.exec(page)?.[1];
    const columns = rows[0].length;
    if (heading?.split("|").length !== columns + 2) throw new Error(`expected a table of ${columns} columns that starts with "${name}"`);
    const lines = rows.map((row) => `| ${row.join(" | ")} |\n`.replace(/ {2}/g, " "));
    page = page.replace(table, () => `${heading}|${"---|".repeat(columns)}\n${lines.join("")}`);
  }
  return page;
}
