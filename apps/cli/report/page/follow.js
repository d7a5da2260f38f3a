// The panel that finds a group: a chip for each species, and a menu of the groups of the one that is followed.
import { dot, find, label, make, part, quiet } from "veld/dom";
import { groups, nextGroup } from "veld/groups";
import { clockText, grouped } from "veld/numbers";
import { endTime, inkOf, startTime } from "veld/run";
import { actorLooks } from "veld/sprites";

/** @typedef {import("veld/groups").Group} Group */

/** Its name, and when it is there if that is not throughout. @param {Group} group */
function menuText({ name, since, until }) {
  return since > startTime || until < endTime ? `${name} · ${clockText(since)} to ${clockText(until)}` : name;
}

export class FollowPanel {
  #menu = find("group", HTMLSelectElement);
  /** The groups of each species, and of each kind of actor. @type {{chip: HTMLElement, choices: Group[]}[]} */
  #sets = [];
  /** Those in the menu. @type {Group[]} */ #choices = [];
  /** @type {Group | null | undefined} */ #shown;

  /** @param {import("veld/player").Player} player */
  constructor(player) {
    /** @type {Map<object | string, Group[]>} */
    const sets = new Map(groups.map((group) => [group.species ?? group.kind, []]));
    for (const group of groups) sets.get(group.species ?? group.kind)?.push(group);
    for (const choices of sets.values()) {
      const [{ species, kind, name }] = choices;
      const title = species?.id ?? (choices.length > 1 ? kind : name);
      const chip = make("button", dot(species ? inkOf(species) : actorLooks[kind].colour), label(title));
      if (choices.length > 1) {
        chip.append(quiet(`×${grouped(choices.length)}`));
        chip.title = `${grouped(choices.length)} to follow. Click again for the next.`;
      }
      chip.addEventListener("click", () => player.follow(nextGroup(choices, player.followed, player.time)));
      part("groups").append(chip);
      this.#sets.push({ chip, choices });
    }
    this.#menu.addEventListener("change", () => player.follow(this.#choices[this.#menu.selectedIndex - 1] ?? null));
    part("follow").hidden = groups.length === 0;
  }

  /** @param {Group | null} followed */
  show(followed) {
    if (followed === this.#shown) return;
    this.#shown = followed;
    const pressed = this.#sets.find(({ choices }) => followed && choices.includes(followed));
    for (const set of this.#sets) set.chip.setAttribute("aria-pressed", String(set === pressed));
    const choices = pressed?.choices ?? groups;
    if (choices !== this.#choices) this.#menu.replaceChildren(new Option("No group"), ...choices.map((group) => new Option(menuText(group))));
    this.#choices = choices;
    this.#menu.selectedIndex = followed ? choices.indexOf(followed) + 1 : 0;
  }
}
