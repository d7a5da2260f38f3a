// The recorded animals, critters, birds and actors: where each was at any time, alive or dead.
import { indexAt } from "veld/numbers";
import { frameSeconds, run, timeOf } from "veld/run";

/**
 * @typedef {import("veld/run").Point} Point
 * @typedef {Point & {yaw: number, health: number, height: number, group: number, behaviour: string,
 *   action: string, activity: string, afterGap: boolean}} Pose `behaviour` is its brain's row, or a bird's state.
 * @typedef {Point & {yaw: number, eaten: number}} Remains `eaten` is from 0 to 1.
 */

/** In the order of `veld::Action`. */
const actions = [
  "idle", "travel", "graze", "alert", "crouch", "bite", "flinch", "sleep", "feed", "rest", "drink", "hide", "sit", "call",
];
/** Seconds for which a death that leaves no carcass is shown. */
const fallSeconds = 20;
const speciesByIndex = new Map(run.species.map((species) => [species.index, species]));

export class Body {
  /** @type {number[]} */ times = [];
  /** @type {Pose[]} */ poses = [];
  #remains;

  /** @param {import("veld/run").PackedBody} packed */
  constructor(packed) {
    this.kind = packed.kind;
    this.id = packed.id;
    this.species = speciesByIndex.get(packed.species ?? -1);
    this.name = this.species ? `${this.species.id} ${this.id}` : this.id;
    /** True if the replay left it out, and has it only at a death. */
    this.glimpsed = packed.glimpsed ?? false;
    this.#remains = packed.remains;
    this.diedAt = packed.remains ? timeOf(packed.remains.tick) : Infinity;
    this.leavesCarcass = packed.remains?.carcass ?? false;
    this.#unpack(atob(packed.keys));
  }

  /** @param {string} bytes */
  #unpack(bytes) {
    let at = 0;
    const whole = () => {
      for (let value = 0, weight = 1; ; weight *= 128) {
        const byte = bytes.charCodeAt(at++);
        value += (byte & 127) * weight;
        if (!(byte & 128)) return value;
      }
    };
    const change = () => {
      const value = whole();
      return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
    };
    let [tick, x, z, health, height, yaw, group] = [0, 0, 0, 0, 0, 0, 0];
    while (at < bytes.length) {
      tick += whole();
      x += change();
      z += change();
      health += change();
      height += change();
      yaw += change();
      const [doing, flags] = [whole(), whole()];
      if (flags & 2) group = whole();
      this.times.push(timeOf(tick));
      this.poses.push({
        x: x / 100,
        z: z / 100,
        yaw: (yaw * Math.PI) / 128,
        health: health / 10,
        height: height / 2,
        group,
        behaviour: run.behaviours[doing >> 4],
        action: actions[doing & 15],
        activity: run.activities[flags >> 2],
        afterGap: (flags & 1) === 1,
      });
    }
  }

  /** Null before it appears, and after it has died or left. @param {number} time @returns {Pose | null} */
  at(time) {
    const index = indexAt(this.times, time);
    if (index < 0 || this.#isDeadAt(time)) return null;
    const [from, to] = [this.poses[index], this.poses[index + 1]];
    if (!to || to.afterGap) return time < this.times[index] + frameSeconds / 2 ? from : null;
    const share = (time - this.times[index]) / (this.times[index + 1] - this.times[index]);
    const turn = ((to.yaw - from.yaw + 3 * Math.PI) % (2 * Math.PI)) - Math.PI;
    const [x, z] = [from.x + (to.x - from.x) * share, from.z + (to.z - from.z) * share];
    return { ...from, x, z, yaw: from.yaw + turn * share, height: from.height + (to.height - from.height) * share };
  }

  /** From its death up to and at the tick at which nothing is left. @param {number} time @returns {Remains | null} */
  remainsAt(time) {
    if (!this.#remains || !this.#isDeadAt(time)) return null;
    const { x, z, yaw, gone, meals } = this.#remains;
    if (time > (this.leavesCarcass ? timeOf((gone ?? Infinity) + 0.5) : this.diedAt + fallSeconds)) return null;
    const meal = meals[indexAt(meals.map(([tick]) => timeOf(tick)), time)];
    return { x: x / 100, z: z / 100, yaw: (yaw * Math.PI) / 128, eaten: meal ? meal[1] / 10 : 0 };
  }

  /** Alive or dead. @param {number} time @returns {Point | null} */
  placeAt(time) {
    return this.at(time) ?? this.remainsAt(time);
  }

  /** @param {number} time */
  #isDeadAt(time) {
    return indexAt([this.diedAt], time) === 0;
  }
}

export const bodies = run.bodies.map((packed) => new Body(packed));

/** The middle of all the ground that the animals covered, and half its longer side in metres. */
export function animalsRange() {
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, z } of bodies.flatMap((body) => (body.kind === "animal" ? body.poses : []))) {
    [west, north, east, south] = [Math.min(west, x), Math.min(north, z), Math.max(east, x), Math.max(south, z)];
  }
  if (west > east) return null;
  return { x: (west + east) / 2, z: (north + south) / 2, radius: Math.max(east - west, south - north) / 2 };
}
