// The recorded animals, critters, birds and actors, and where each was at any time.
import { indexAt } from "veld/numbers";
import { frameSeconds, run } from "veld/run";

/**
 * @typedef {import("veld/run").Point} Point
 * @typedef {Point & {yaw: number, health: number, height: number, behaviour: string, action: string}} Pose
 * @typedef {{name: string, members: Body[]}} Group
 */

/** In the order of `veld::Action`. */
const actions = [
  "idle", "travel", "graze", "alert", "crouch", "bite", "flinch", "sleep", "feed", "rest", "drink", "hide", "sit", "call",
];
const speciesByIndex = new Map(run.species.map((species) => [species.index, species]));

export class Body {
  /** @type {number[]} */ times = [];
  /** @type {Pose[]} */ poses = [];

  /** @param {import("veld/run").PackedBody} packed */
  constructor(packed) {
    this.kind = packed.kind;
    this.id = packed.id;
    this.group = packed.group;
    this.species = speciesByIndex.get(packed.species ?? -1);
    this.name = this.species ? `${this.species.id} ${this.id}` : this.id;
    /** Its herd or flock, in words. */
    this.company = this.kind === "critter" ? "critters" : `${this.kind === "bird" ? "flock" : "group"} ${this.group}`;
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
    let [tick, x, z, health, height, yaw] = [run.firstTick, 0, 0, 0, 0, 0];
    while (at < bytes.length) {
      tick += whole();
      x += change();
      z += change();
      health += change();
      height += change();
      yaw += change();
      const doing = whole();
      this.times.push(tick / run.tickRate);
      this.poses.push({
        x: x / 100,
        z: z / 100,
        yaw: (yaw * Math.PI) / 128,
        health: health / 10,
        height: height / 2,
        behaviour: run.behaviours[doing >> 4],
        action: actions[doing & 15],
      });
    }
  }

  /** Null before it appears and after it is gone. @param {number} time @returns {Pose | null} */
  at(time) {
    const index = indexAt(this.times, time);
    if (index < 0) return null;
    const [from, to] = [this.poses[index], this.poses[index + 1]];
    if (!to) return time < this.times[index] + frameSeconds / 2 ? from : null;
    const share = (time - this.times[index]) / (this.times[index + 1] - this.times[index]);
    const turn = ((to.yaw - from.yaw + 3 * Math.PI) % (2 * Math.PI)) - Math.PI;
    const [x, z] = [from.x + (to.x - from.x) * share, from.z + (to.z - from.z) * share];
    return { ...from, x, z, yaw: from.yaw + turn * share, height: from.height + (to.height - from.height) * share };
  }
}

export const bodies = run.bodies.map((packed) => new Body(packed));

/** By the names that events give them. An animal's id wins over an actor named with the same digits. */
export const bodiesById = new Map([...bodies].reverse().map((body) => [body.id, body]));

/** Herds and packs, then the critters of each species, then flocks, then each actor that moves. */
export const groups = (() => {
  /** @type {Map<string | Body, Group>} */
  const found = new Map();
  for (const body of bodies) {
    const [first] = body.poses;
    if (!body.species && body.poses.every(({ x, z }) => x === first.x && z === first.z)) continue;
    const key = body.species ? `${body.kind} ${body.group} ${body.species.id}` : body;
    const name = body.species ? `${body.species.id} ${body.company}` : body.id;
    const group = found.get(key) ?? { name, members: [] };
    group.members.push(body);
    found.set(key, group);
  }
  return [...found.values()];
})();

/** The middle of those that are there, and the metres to the farthest. @param {Body[]} members @param {number} time */
export function spreadOf(members, time) {
  const poses = members.flatMap((body) => body.at(time) ?? []);
  if (poses.length === 0) return null;
  const x = poses.reduce((sum, pose) => sum + pose.x, 0) / poses.length;
  const z = poses.reduce((sum, pose) => sum + pose.z, 0) / poses.length;
  return { x, z, radius: Math.max(...poses.map((pose) => Math.hypot(pose.x - x, pose.z - z))) };
}

/** The middle of all the ground that the animals covered, and half its longer side in metres. */
export function animalsRange() {
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, z } of bodies.flatMap((body) => (body.kind === "animal" ? body.poses : []))) {
    [west, north, east, south] = [Math.min(west, x), Math.min(north, z), Math.max(east, x), Math.max(south, z)];
  }
  if (west > east) return null;
  return { x: (west + east) / 2, z: (north + south) / 2, radius: Math.max(east - west, south - north) / 2 };
}

/** The group whose members cover most ground in the half minute from `time`; walkers before birds.
 * @param {number} time */
export function liveliestGroup(time) {
  let [best, most] = [/** @type {Group | null} */ (null), -1];
  for (const group of groups) {
    if (!group.members[0].species || !spreadOf(group.members, time)) continue;
    let metres = 0;
    for (const { poses, times, kind } of group.members) {
      for (let i = indexAt(times, time) + 2; kind === "animal" && i <= indexAt(times, time + 30); i++) {
        if (i > 0) metres += Math.hypot(poses[i].x - poses[i - 1].x, poses[i].z - poses[i - 1].z);
      }
    }
    if (metres > most) [best, most] = [group, metres];
  }
  return best;
}
