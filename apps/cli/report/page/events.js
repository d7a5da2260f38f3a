// The run's events, in words.
import { bodies } from "veld/bodies";
import { companyOf } from "veld/groups";
import { indexAt } from "veld/numbers";
import { run } from "veld/run";

/**
 * @typedef {import("veld/bodies").Body} Body
 * @typedef {import("veld/run").Point & {time: number, kind: string, subject: Body, target: Body | null,
 *   text: string, cause: string}} Happening `cause` is for a death, such as "killed by wolf 3".
 */

/** @type {Record<string, {colour: string, verb: string, link?: string, routine?: boolean}>} `link` precedes a target. */
const kinds = {
  spawn: { colour: "#8fd08a", verb: "appears", routine: true },
  flee: { colour: "#ffe14d", verb: "flees", link: "from" },
  hunt: { colour: "#f28a4b", verb: "hunts" },
  give_up: { colour: "#9cada3", verb: "gives up", link: "on" },
  alarm: { colour: "#fff2b0", verb: "raises the alarm", link: "at" },
  call: { colour: "#d99cf0", verb: "calls the pack", link: "against" },
  bite_start: { colour: "#c98f8f", verb: "lunges", link: "at", routine: true },
  bite: { colour: "#f0564e", verb: "bites" },
  hurt: { colour: "#f09cb4", verb: "is hurt", link: "by", routine: true },
  death: { colour: "#ffffff", verb: "is killed", link: "by" },
  birth: { colour: "#b8f0c8", verb: "is born", link: "beside" },
  despawn: { colour: "#7f9488", verb: "leaves the world", routine: true },
  blood: { colour: "#a82a2a", verb: "bleeds", routine: true },
  carcass_gone: { colour: "#b89a78", verb: "is gone", routine: true },
  removed: { colour: "#7f9488", verb: "is removed" },
  arrived: { colour: "#8fd0c0", verb: "arrives", routine: true },
  unreachable: { colour: "#e0a070", verb: "cannot get there" },
  trapped: { colour: "#e0a070", verb: "is trapped" },
  contact_call: { colour: "#a8b8e8", verb: "calls out", routine: true },
  trust: { colour: "#8ccb6e", verb: "changes its trust", link: "in" },
  shy: { colour: "#f0b070", verb: "shies", link: "under" },
  refuse: { colour: "#d0a070", verb: "refuses to go on", link: "under" },
  wave: { colour: "#f0c05a", verb: "leads a wave" },
  scatter: { colour: "#7fc4f0", verb: "scatters", link: "from" },
  flyover: { colour: "#6f9bd8", verb: "flies over" },
};

/** @type {Record<string, string>} By the detail of a `trust` event. */
const tamenessVerbs = { wary: "is wary again of", tolerant: "now tolerates", owned: "now belongs to" };

/** @param {string} kind */
const lookOf = (kind) => kinds[kind] ?? { colour: "#9cada3", verb: kind };

/** @param {string} kind */
export const colourOfKind = (kind) => lookOf(kind).colour;

/** Whether they are so many, or say so little, that the list opens without them. @param {string} kind */
export const isRoutine = (kind) => lookOf(kind).routine ?? false;

/** A bird stands for its flock. @param {Body} body */
const nameOf = (body) => (body.kind === "bird" ? `${body.species?.id} ${companyOf(body, body.poses[0].group)}` : body.name);

/** @param {string} kind @param {string} subject @param {string} target @param {string} detail */
function sentence(kind, subject, target, detail) {
  if (kind === "wave" && detail) return detail;
  if (kind === "carcass_gone") return `the remains of ${subject} ${detail === "eaten" ? "are eaten" : "rot away"}`;
  if (kind === "death" && detail === "hunger") return `${subject} starves`;
  if (kind === "death" && detail === "bleeding") return `${subject} bleeds to death`;
  if (kind === "contact_call" && detail === "answer") return `${subject} answers a lure`;
  if (kind === "shy" && detail === "threw") return `${subject} throws ${target || "its rider"}`;
  if (kind === "trust" && detail in tamenessVerbs) return `${subject} ${tamenessVerbs[detail]} ${target || "a person"}`;
  const { verb, link } = lookOf(kind);
  return [subject, verb, target && link, target, kind !== "death" && detail && `(${detail})`].filter(Boolean).join(" ");
}

/** @param {string} killer @param {string} detail */
function causeOfDeath(killer, detail) {
  if (detail === "hunger") return "starved";
  if (detail === "bleeding") return "bled to death";
  return killer ? `killed by ${killer}` : "killed";
}

/** @type {Happening[]} In order of time. */
export const events = run.logs
  .flatMap(({ kind, kept }) =>
    kept.map(([time, x, z, subject, target, detail]) => {
      const targetName = typeof target === "number" ? nameOf(bodies[target]) : target;
      return {
        // Birds keep their own clock, and the replay has them at the nearest tick.
        time: Math.max(run.firstTick, Math.round(time * run.tickRate)) / run.tickRate,
        kind,
        subject: bodies[subject],
        target: typeof target === "number" ? bodies[target] : null,
        x: x / 100,
        z: z / 100,
        text: sentence(kind, nameOf(bodies[subject]), targetName, detail),
        cause: kind === "death" ? causeOfDeath(targetName, detail) : "",
      };
    }),
  )
  .sort((a, b) => a.time - b.time);
const deaths = new Map(events.filter(({ kind }) => kind === "death").map((death) => [death.subject, death]));
const times = events.map((event) => event.time);

/** Those after `from`, up to and at `to`. @param {number} from @param {number} to */
export const eventsBetween = (from, to) => events.slice(indexAt(times, from) + 1, indexAt(times, to) + 1);

/** Nothing if its death is not listed. @param {Body} body */
export const deathOf = (body) => deaths.get(body);
