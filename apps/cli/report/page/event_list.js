// The list of events, and the chips that choose which kinds it shows.
import { dot, make, part, quiet } from "veld/dom";
import { colourOfKind, events, isRoutine } from "veld/events";
import { clockText, grouped, indexAt } from "veld/numbers";
import { placeText, run } from "veld/run";

/** @typedef {import("veld/events").Happening} Happening */

const allKinds = run.logs.map((log) => log.kind);
const mainKinds = allKinds.every(isRoutine) ? allKinds : allKinds.filter((kind) => !isRoutine(kind));

export class EventList {
  #list = part("events");
  #rows;
  #mainChip = make("button", "main events");
  /** @type {Map<string, HTMLElement>} */ #chips = new Map();
  /** While it is empty, the main kinds are shown. @type {Set<string>} */ #chosen = new Set();
  /** @type {number[]} */ #shownTimes = [];
  /** @type {{event: Happening, row: HTMLElement} | undefined} */ #clicked;
  /** @type {Element | undefined} */ #latest;

  /** @param {(event: Happening) => void} visit @param {() => void} filtered */
  constructor(visit, filtered) {
    this.#rows = events.map((event) => {
      const button = make("button", make("time", clockText(event.time, true)), dot(colourOfKind(event.kind)), make("span", event.text));
      const entry = { event, row: make("li", button) };
      button.dataset.kind = event.kind;
      button.title = placeText(event);
      button.addEventListener("click", () => {
        this.#clicked = entry;
        visit(event);
      });
      return entry;
    });
    const choose = (/** @type {string[]} */ kinds) => {
      this.#chosen = new Set(kinds);
      this.#fill();
      filtered();
    };
    this.#mainChip.addEventListener("click", () => choose([]));
    for (const { kind, total } of run.logs) {
      const chip = make("button", dot(colourOfKind(kind)), `${kind.replace("_", " ")} `, quiet(grouped(total)));
      chip.dataset.kind = kind;
      chip.title = "Show only these. With Shift, add them or take them away.";
      chip.addEventListener("click", ({ shiftKey }) => {
        const others = [...this.#chosen].filter((each) => each !== kind);
        if (shiftKey) choose(this.#chosen.has(kind) ? others : [...others, kind]);
        else choose(this.#chosen.has(kind) && others.length === 0 ? [] : [kind]);
      });
      this.#chips.set(kind, chip);
    }
    if (allKinds.length > 0) part("kinds").append(this.#mainChip, ...this.#chips.values());
    this.#fill();
  }

  #fill() {
    const kinds = this.#chosen.size > 0 ? [...this.#chosen] : mainKinds;
    const rows = this.#rows.filter(({ event }) => kinds.includes(event.kind));
    const total = run.logs.reduce((sum, log) => sum + (kinds.includes(log.kind) ? log.total : 0), 0);
    this.#shownTimes = rows.map(({ event }) => event.time);
    this.#list.replaceChildren(...rows.map(({ row }) => row));
    this.#latest?.classList.remove("latest");
    this.#latest = undefined;
    part("listed").textContent = rows.length < total ? `${grouped(rows.length)} of ${grouped(total)}; events.csv has all` : grouped(total);
    this.#mainChip.setAttribute("aria-pressed", String(this.#chosen.size === 0));
    for (const [kind, chip] of this.#chips) chip.setAttribute("aria-pressed", String(this.#chosen.has(kind)));
  }

  /** Marks the latest event, and scrolls to it unless the reader is pointing at the list. @param {number} time */
  show(time) {
    const clicked = this.#clicked?.event.time === time && this.#clicked.row.isConnected ? this.#clicked.row : undefined;
    const latest = clicked ?? this.#list.children[indexAt(this.#shownTimes, time)];
    if (latest === this.#latest) return;
    this.#latest?.classList.remove("latest");
    this.#latest = latest;
    if (!(latest instanceof HTMLElement)) return;
    latest.classList.add("latest");
    if (!this.#list.matches(":hover")) this.#list.scrollTop = latest.offsetTop - this.#list.clientHeight / 2;
  }
}
