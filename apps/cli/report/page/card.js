// The card that tells of one body: what it is doing, or how it died.
import { make, part } from "veld/dom";
import { deathOf } from "veld/events";
import { companyOf } from "veld/groups";
import { clockText } from "veld/numbers";
import { placeText, startTime } from "veld/run";

/** @typedef {import("veld/bodies").Body} Body */

/** For the activities of trace.csv. @type {Record<string, string>} */
const activityWords = {
  feed: "feeding",
  drink: "drinking",
  rest: "resting",
  sleep: "sleeping",
  watch: "watching",
  travel: "travelling",
  flee: "fleeing",
  hunt: "hunting",
  fight: "fighting",
};

/** For the behaviours that are no row of a brain. @type {Record<string, string>} */
const beyondBrain = { order: "under orders", ridden: "ridden", raid: "on the march of a raid" };

/** @param {Body} body @param {import("veld/bodies").Pose} pose */
function linesOfLiving(body, pose) {
  const { species, kind } = body;
  if (!species) return [kind, `health ${pose.health}`];
  const company = companyOf(body, pose.group);
  const height = pose.height > 0 ? `${pose.height.toFixed(1)} m up` : "";
  if (kind !== "animal") return [`${pose.behaviour} · ${company}`, height];
  const dormant = pose.behaviour === "dormant";
  return [
    `${dormant ? "dormant" : (activityWords[pose.activity] ?? pose.activity)} · ${company}`,
    !dormant && pose.behaviour ? (beyondBrain[pose.behaviour] ?? `brain row: ${pose.behaviour}`) : "",
    `health ${pose.health} of ${Number(species.health.toFixed(1))}`,
    height,
  ];
}

/** @param {Body} body @param {import("veld/bodies").Remains | null} remains */
function linesOfDead(body, remains) {
  const cause = deathOf(body)?.cause;
  const death = cause || body.diedAt > startTime ? `${cause ?? "died"} at ${clockText(body.diedAt, true)}` : "died before the save";
  if (!body.leavesCarcass) return [death];
  if (!remains) return [death, "its carcass is gone"];
  return [death, remains.eaten > 0 ? `carcass, ${Math.round(100 * remains.eaten)}% eaten` : "carcass"];
}

/** @param {Body} body @param {number} time */
function linesOf(body, time) {
  const [pose, remains] = [body.at(time), body.remainsAt(time)];
  if (pose) return [...linesOfLiving(body, pose), placeText(pose)];
  if (remains || time > body.diedAt) return [...linesOfDead(body, remains), remains ? placeText(remains) : ""];
  if (body.glimpsed) return ["the replay has it only at a death"];
  return [time < body.times[0] ? `appears at ${clockText(body.times[0], true)}` : "has left the world"];
}

/** @param {Body | null} body @param {number} time */
export function showCard(body, time) {
  part("card").hidden = !body;
  if (body) part("card").replaceChildren(make("strong", body.name), ...linesOf(body, time).filter(Boolean).map((line) => make("span", line)));
}
