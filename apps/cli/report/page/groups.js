// Herds, flocks and moving actors. Animals change groups, so who is in one depends on the time.
import { bodies } from "veld/bodies";
import { indexAt } from "veld/numbers";

/** @typedef {import("veld/bodies").Body} Body @typedef {import("veld/run").Point} Point */

/** A body's herd or flock, in words. @param {Body} body @param {number} number */
export const companyOf = ({ kind }, number) => (kind === "critter" ? "critters" : `${kind === "bird" ? "flock" : "group"} ${number}`);

/** The middle of some points, and the metres to the farthest. @param {Point[]} points */
export function spreadOf(points) {
  if (points.length === 0) return null;
  const x = points.reduce((sum, point) => sum + point.x, 0) / points.length;
  const z = points.reduce((sum, point) => sum + point.z, 0) / points.length;
  return { x, z, radius: Math.max(...points.map((point) => Math.hypot(point.x - x, point.z - z))) };
}

export class Group {
  /** Everyone who was ever in it, with the last time that they were. @type {Map<Body, number>} */
  members = new Map();
  since = Infinity;
  until = -Infinity;

  /** @param {Body} first @param {number} number */
  constructor(first, number) {
    this.kind = first.kind;
    this.species = first.species;
    this.number = number;
    /** Enough to tell it from the others of its species. */
    this.shortName = first.species ? companyOf(first, number) : first.id;
    this.name = first.species ? `${first.species.id} ${this.shortName}` : first.id;
  }

  /** @param {Body} body @param {number} time */
  note(body, time) {
    this.members.set(body, time);
    [this.since, this.until] = [Math.min(this.since, time), Math.max(this.until, time)];
  }

  /** Of those who are in it then. @param {number} time */
  posesAt(time) {
    return [...this.members.keys()].flatMap((body) => body.at(time) ?? []).filter((pose) => pose.group === this.number);
  }

  /** Where to look for it. Once it is no more, that is where its last members are. @param {number} time */
  spreadAt(time) {
    const spread = spreadOf(this.posesAt(time));
    if (spread || time < this.until) return spread;
    return spreadOf([...this.members].flatMap(([body, last]) => (last === this.until && body.placeAt(time)) || []));
  }
}

/** By species and number, and then each actor that moves. */
export const groups = (() => {
  /** @type {Map<string | Body, Group>} */
  const found = new Map();
  for (const body of bodies) {
    const { species, poses, times } = body;
    if (body.glimpsed || (!species && poses.every(({ x, z }) => x === poses[0].x && z === poses[0].z))) continue;
    poses.forEach(({ group: number }, i) => {
      const beginsOrEndsAStay = poses[i - 1]?.group !== number || poses[i + 1]?.group !== number || times[i + 1] >= body.diedAt;
      if (!beginsOrEndsAStay || times[i] >= body.diedAt) return;
      const key = species ? `${body.kind} ${number} ${species.index}` : body;
      const group = found.get(key) ?? new Group(body, number);
      group.note(body, times[i]);
      found.set(key, group);
    });
  }
  const order = (/** @type {Group} */ { species }) => species?.index ?? Number.MAX_SAFE_INTEGER;
  return [...found.values()].sort((a, b) => order(a) - order(b) || a.number - b.number);
})();

/** The next of `choices` after `group` that is there at `time`; or if none is, just the next.
 * @param {Group[]} choices @param {Group | null} group @param {number} time @returns {Group | null} */
export function nextGroup(choices, group, time) {
  const start = group ? choices.indexOf(group) + 1 : 0;
  const turn = [...choices.slice(start), ...choices.slice(0, start)];
  return turn.find((each) => each.posesAt(time).length > 0) ?? turn[0] ?? null;
}

/** The group whose members cover most ground in the half minute from `time`; walkers before birds.
 * @param {number} time */
export function liveliestGroup(time) {
  let [best, most] = [/** @type {Group | null} */ (null), -1];
  for (const group of groups) {
    if (!group.species || group.posesAt(time).length === 0) continue;
    let metres = 0;
    for (const { poses, times, kind } of group.members.keys()) {
      for (let i = indexAt(times, time) + 2; kind === "animal" && i <= indexAt(times, time + 30); i++) {
        if (i > 0) metres += Math.hypot(poses[i].x - poses[i - 1].x, poses[i].z - poses[i - 1].z);
      }
    }
    if (metres > most) [best, most] = [group, metres];
  }
  return best;
}
