// The run's events in words, and the list that shows them.
import { bodiesById } from "veld/bodies";
import { dot, make, part } from "veld/dom";
import { clockText, grouped, indexAt } from "veld/numbers";
import { placeText, run } from "veld/run";

/** @typedef {import("veld/run").Point & {time: number, kind: string, subject: string, text: string}} Happening */

/** @type {Record<string, {colour: string, verb: string, link?: string, quiet?: boolean}>} `link` precedes a target. */
const kinds = {
  spawn: { colour: "#8fd08a", verb: "appears", quiet: true },
  flee: { colour: "#ffe14d", verb: "flees", link: "from" },
  hunt: { colour: "#f28a4b", verb: "hunts" },
  give_up: { colour: "#9cada3", verb: "gives up", link: "on" },
  alarm: { colour: "#fff2b0", verb: "raises the alarm", link: "at" },
  call: { colour: "#d99cf0", verb: "calls the pack", link: "against" },
  bite_start: { colour: "#c98f8f", verb: "lunges", link: "at", quiet: true },
  bite: { colour: "#f0564e", verb: "bites" },
  hurt: { colour: "#f09cb4", verb: "is hurt", link: "by", quiet: true },
  death: { colour: "#ffffff", verb: "is killed", link: "by" },
  birth: { colour: "#b8f0c8", verb: "is born", link: "beside" },
  despawn: { colour: "#7f9488", verb: "leaves the world", quiet: true },
  blood: { colour: "#a82a2a", verb: "bleeds", quiet: true },
  carcass_gone: { colour: "#b89a78", verb: "is gone", quiet: true },
  trapped: { colour: "#e0a070", verb: "is trapped" },
  wave: { colour: "#f0c05a", verb: "leads a wave" },
  scatter: { colour: "#7fc4f0", verb: "scatters", link: "from" },
  flyover: { colour: "#6f9bd8", verb: "flies over" },
};

/** @param {string} kind */
const lookOf = (kind) => kinds[kind] ?? { colour: "#9cada3", verb: kind };

/** @param {string} kind */
export const colourOfKind = (kind) => lookOf(kind).colour;

/** @param {string} id */
function nameOf(id) {
  const body = bodiesById.get(id);
  if (body?.kind === "bird") return `${body.species?.id} flock ${body.group}`;
  return body?.name ?? (/^\d+$/.test(id) ? `animal ${id}` : id);
}

/** @param {string} kind @param {string} subject @param {string} target @param {string} detail */
function sentence(kind, subject, target, detail) {
  if (kind === "wave" && detail) return detail;
  if (kind === "carcass_gone") return `the remains of ${nameOf(subject)} ${detail === "eaten" ? "are eaten" : "rot away"}`;
  if (kind === "death" && detail === "hunger") return `${nameOf(subject)} starves`;
  if (kind === "death" && detail === "bleeding") return `${nameOf(subject)} bleeds to death`;
  const { verb, link } = lookOf(kind);
  const words = [nameOf(subject) || "a flock", verb, target && link, nameOf(target), detail && `(${detail})`];
  return words.filter(Boolean).join(" ");
}

/** @type {Happening[]} In order of time. */
export const events = run.logs
  .flatMap(({ kind, kept }) =>
    kept.map(([time, x, z, subject, target, detail]) => {
      return { time, kind, subject, x: x / 100, z: z / 100, text: sentence(kind, subject, target, detail) };
    }),
  )
  .sort((a, b) => a.time - b.time);
const times = events.map((event) => event.time);

/** Those after `from`, up to and at `to`. @param {number} from @param {number} to */
export const eventsBetween = (from, to) => events.slice(indexAt(times, from) + 1, indexAt(times, to) + 1);

export class EventList {
  #list = part("events");
  #rows;
  /** @type {Set<string>} */ #shown;
  /** @type {number[]} */ #shownTimes = [];
  /** @type {Element | undefined} */ #latest;

  /** @param {(event: Happening) => void} choose @param {() => void} filtered */
  constructor(choose, filtered) {
    const all = run.logs.map((log) => log.kind);
    const loud = all.filter((kind) => !lookOf(kind).quiet);
    this.#shown = new Set(loud.length > 0 ? loud : all);
    this.#rows = events.map((event) => {
      const when = make("time", clockText(event.time, true));
      const button = make("button", when, dot(colourOfKind(event.kind)), make("span", event.text));
      button.dataset.kind = event.kind;
      button.title = placeText(event);
      button.addEventListener("click", () => choose(event));
      return { event, row: make("li", button) };
    });
    for (const { kind, total } of run.logs) {
      const chip = make("button", dot(colourOfKind(kind)), `${kind.replace("_", " ")} ${grouped(total)}`);
      chip.dataset.kind = kind;
      chip.setAttribute("aria-pressed", String(this.#shown.has(kind)));
      chip.addEventListener("click", () => {
        if (!this.#shown.delete(kind)) this.#shown.add(kind);
        chip.setAttribute("aria-pressed", String(this.#shown.has(kind)));
        this.#fill();
        filtered();
      });
      part("kinds").append(chip);
    }
    this.#fill();
  }

  #fill() {
    const rows = this.#rows.filter(({ event }) => this.#shown.has(event.kind));
    this.#shownTimes = rows.map(({ event }) => event.time);
    this.#list.replaceChildren(...rows.map(({ row }) => row));
  }

  /** Marks the latest event, and scrolls to it unless the reader is pointing at the list. @param {number} time */
  show(time) {
    const latest = this.#list.children[indexAt(this.#shownTimes, time)];
    if (latest === this.#latest) return;
    this.#latest?.classList.remove("latest");
    this.#latest = latest;
    if (!(latest instanceof HTMLElement)) return;
    latest.classList.add("latest");
    if (!this.#list.matches(":hover")) this.#list.scrollTop = latest.offsetTop - this.#list.clientHeight / 2;
  }
}
