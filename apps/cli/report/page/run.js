// The run's data as run_json.cpp writes it. Positions are from the map's origin, and times are in seconds.
import { part } from "veld/dom";

/**
 * @typedef {{x: number, z: number}} Point Metres.
 * @typedef {{index: number, id: string, colour: number, ink: number, radius: number, health: number, body: string,
 *   ambient: boolean, hunts: boolean, crawls: boolean, wheels: boolean, alive: number[], counted: number[]}} Species
 *   `colour` is its coat's, and `ink` is for charts and panels. `ambient` is for birds and critters.
 *   `alive` has a count for each census. So has `counted`, if any of the species ever lived as counts.
 * @typedef {{tick: number, x: number, z: number, yaw: number, carcass: boolean, gone?: number,
 *   meals: [tick: number, tenthsEaten: number][]}} PackedRemains Centimetres, and ticks from the run's start.
 * @typedef {{kind: string, id: string, species?: number, glimpsed?: boolean, keys: string,
 *   remains?: PackedRemains}} PackedBody
 *   `kind` is animal, critter, bird or an actor's kind.
 * @typedef {[time: number, xCentimetres: number, zCentimetres: number, subject: number,
 *   target: number | string, detail: string]} PackedEvent A party is an index into `bodies`, or else its name.
 *
 * @typedef {object} Census
 * @property {string} filter
 * @property {number} cell Metres.
 * @property {number} columns
 * @property {number} rows
 * @property {{kind: string, unit: string, most: number, levels?: string, spots?: [cell: number, count: number][]}[]} heat
 *   `levels` is a byte for each cell, in base 64: 255 times the square root of its share of `most`.
 * @property {[time: number, predators: number, prey: number][]} ratios
 * @property {{species: number, alive: number, counted: number, groups: number, mass: number,
 *   sizes: {size: number, groups: number}[]}[]} tallies At the end.
 *
 * @typedef {object} Run
 * @property {string} name
 * @property {string} seed
 * @property {string} hash
 * @property {number} tickRate
 * @property {number} firstTick
 * @property {number} lastTick
 * @property {number} tickMedian Microseconds.
 * @property {number} tickP99
 * @property {{name: string, count: number, before: number}[]} counters `before` is the part that a save came with.
 * @property {number} warningCount
 * @property {string[]} warnings The first of them.
 * @property {[number, number]} origin Metres.
 * @property {[number, number]} size
 * @property {number} unit Metres in one unit of the map's file.
 * @property {string} relief A PNG in base 64.
 * @property {boolean} sceneryThinned
 * @property {number[][]} marks 0xRRGGBBAA, first tick, the tick that removes it (or -1), width (0 fills), then x
 *   and z of each point; centimetres.
 * @property {number} censusSeconds
 * @property {number[]} censusTimes
 * @property {number} countedAtEnd
 * @property {Species[]} species
 * @property {Census} census
 * @property {number} frameTicks
 * @property {boolean} framesThinned
 * @property {boolean} bodiesThinned
 * @property {string[]} behaviours
 * @property {string[]} activities
 * @property {PackedBody[]} bodies
 * @property {{kind: string, total: number, ofPeople: number, kept: PackedEvent[]}[]} logs
 */

/** @type {Run} */
export const run = JSON.parse(part("run").textContent ?? "");
export const startTime = run.firstTick / run.tickRate;
export const endTime = run.lastTick / run.tickRate;
export const frameSeconds = run.frameTicks / run.tickRate;

/** @param {number} ticks From the run's start. */
export const timeOf = (ticks) => (run.firstTick + ticks) / run.tickRate;

/** In the coordinates that the map is written in. @param {Point} at */
export function placeText(at) {
  const [x, z] = [at.x, at.z].map((metres, axis) => ((metres + run.origin[axis]) / run.unit).toFixed(1));
  return `x ${x}, z ${z}`;
}

/** @param {number} rgb */
export const cssColour = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;

/** @param {number} rgb */
export const isDark = (rgb) => 0.3 * (rgb >> 16) + 0.6 * ((rgb >> 8) & 255) + 0.1 * (rgb & 255) < 110;

/** @param {Species} species */
export const inkOf = ({ ink }) => cssColour(ink);
