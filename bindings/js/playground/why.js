// The panel that says what one animal is doing, and which rows of its brain have brought that about.
import { element, titled } from "./page.js";

/** @import { Animal, AnimalActivity, RowOutcome, World } from "veld" */

/** @type {Record<AnimalActivity, string>} */
const doings = {
  idle: "standing about", feed: "feeding", drink: "drinking", rest: "resting", sleep: "asleep", watch: "watching", travel: "on the move",
  flee: "fleeing", hunt: "hunting", fight: "fighting", hidden: "hiding",
};
/** @type {Record<RowOutcome, string>} */
const outcomes = {
  fired: "acting", declined: "nothing to do", wrong_light: "not at this hour", wrong_state: "not in this state", outranked: "outranked",
  not_reached: "not reached",
};
const bouts = { undecided: "", feed: "feed", rest: "rest", travel: "move on", drink: "drink" };

export const whyPanel = element("#why", HTMLElement);

/** @param {World} world @param {Animal} animal @param {string[]} names Of the species. */
function sentences(world, animal, names) {
  const insight = animal.handle && world.lookInto(animal.handle);
  const target = animal.target.animal && world.animal(animal.target.animal);
  return [
    `${titled([animal.growth < 1 ? "young" : "", animal.sex === "none" ? "" : animal.sex].join(" ").trim() || "adult")}, ${Math.round(animal.mass)} kg.`,
    target ? `It has its eye on ${titled(names[target.species]).toLowerCase()} no. ${target.id}.` : animal.target.actor ? "It has its eye on you." : "",
    animal.fear > 1 ? "It is frightened." : animal.fear > 0.2 ? "It is uneasy." : "It is calm.",
    animal.hunger > 5 ? "It is hungry." : "",
    insight && bouts[insight.groupBout] ? `It is time for its ${insight.groupSize > 1 ? `group of ${insight.groupSize}` : "kind"} to ${bouts[insight.groupBout]}.` : "",
  ].filter(Boolean).join(" ");
}

/** @param {string} title @param {string} text @param {HTMLElement[]} [rows] */
export function showWhy(title, text, rows = []) {
  element("#why h2", HTMLElement).textContent = title;
  element("#why p", HTMLElement).textContent = text;
  element("#why ol", HTMLElement).replaceChildren(...rows);
  whyPanel.hidden = false;
}

/** @param {World} world @param {Animal} animal @param {string[]} names Of the species. */
export function explain(world, animal, names) {
  if (!animal.handle) return;
  const brain = world.brain(animal.handle);
  const results = world.explain(animal.handle);
  const all = brain.rows();
  const acting = all.filter((_, index) => results[index] === "fired").map(({ behaviour }) => `"${behaviour}"`).join(" and ");
  const rows = all.map(({ behaviour, targets }, index) => Object.assign(document.createElement("li"), {
    className: results[index],
    textContent: `${titled(behaviour)}${targets.length > 0 ? ` (${targets.join(", ")})` : ""}: ${outcomes[results[index]]}`,
  }));
  brain.dispose();
  showWhy(`${titled(names[animal.species])}, ${doings[animal.activity]}`, `${acting && `Its brain has chosen ${acting}. `}${sentences(world, animal, names)}`, rows);
}
