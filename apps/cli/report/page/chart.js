// The playhead on the charts that charts.cpp draws, the figures at it, and singling out one species.
import { dot, label, make, part, setText } from "veld/dom";
import { grouped, indexAt } from "veld/numbers";
import { endTime, inkOf, run, startTime } from "veld/run";

/** Of the list of species beside the chart. */
const mostRows = 9;
const ratioTimes = run.census.ratios.map(([time]) => time);

/** Lets a press or a drag on a chart's box move the playhead. @param {HTMLElement} box @param {(time: number) => void} seek */
function watchDrags(box, seek) {
  const point = (/** @type {PointerEvent} */ { clientX }) => {
    // A rule spans the plot exactly. The plot's own box takes in its labels in some browsers.
    const span = box.querySelector(".rule")?.getBoundingClientRect();
    if (span) seek(startTime + ((endTime - startTime) * (clientX - span.left)) / span.width);
  };
  box.addEventListener("pointerdown", (event) => {
    box.setPointerCapture(event.pointerId);
    point(event);
  });
  box.addEventListener("pointermove", (event) => {
    if (box.hasPointerCapture(event.pointerId)) point(event);
  });
}

export class Charts {
  /** The one whose population is shown alone. @type {import("veld/run").Species | null} */
  singledOut = null;
  #allSpecies = part("chart").children[0];
  #ownPlots = [...part("species").querySelectorAll(".plot")];
  #counts = run.species.map((species) => {
    const count = make("strong");
    const button = make("button", dot(inkOf(species)), label(species.id), count);
    button.title = "Show this species alone";
    part("counts").append(make("li", button));
    return { button, count };
  });

  /** @param {(time: number) => void} seek @param {() => void} changed */
  constructor(seek, changed) {
    for (const plot of [this.#allSpecies, part("ratio").children[0], ...this.#ownPlots]) {
      const playhead = plot.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "rect"));
      for (const [name, value] of Object.entries({ class: "playhead", width: "2", height: "100%" })) playhead.setAttribute(name, value);
      if (plot.parentElement) watchDrags(plot.parentElement, seek);
    }
    this.#counts.forEach(({ button }, index) => {
      button.addEventListener("click", () => {
        this.#singleOut(this.singledOut === run.species[index] ? -1 : index);
        changed();
      });
    });
    part("counts").style.setProperty("--rows", String(Math.ceil(run.species.length / Math.ceil(run.species.length / mostRows)) || 1));
    part("each-species").hidden = run.species.length < 2;
    this.#singleOut(-1);
  }

  /** @param {number} index Into the run's species, or -1 for all of them. */
  #singleOut(index) {
    this.singledOut = run.species[index] ?? null;
    part("chart").replaceChildren(this.#ownPlots[index]?.cloneNode(true) ?? this.#allSpecies);
    const scale = this.#allSpecies.classList.contains("logarithmic") ? "log scale" : "";
    part("chart-note").textContent = this.singledOut ? "one species" : scale;
    this.#counts.forEach(({ button }, each) => button.setAttribute("aria-pressed", String(each === index)));
  }

  /** @param {number} time */
  show(time) {
    const share = endTime > startTime ? (time - startTime) / (endTime - startTime) : 0.5;
    for (const playhead of document.querySelectorAll(".playhead")) playhead.setAttribute("x", `${100 * share}%`);

    const census = Math.max(0, indexAt(run.censusTimes, time));
    run.species.forEach(({ alive, counted }, index) => {
      setText(this.#counts[index].count, grouped(alive[census]) + (counted.length > 0 ? ` + ${grouped(counted[census])} counted` : ""));
    });
    const [, predators, prey] = run.census.ratios[Math.max(0, indexAt(ratioTimes, time))];
    const counts = `${grouped(Math.round(predators))} to ${grouped(Math.round(prey))}`;
    setText(part("ratio-now"), prey > 0 ? `${counts} · ${Number((predators / prey).toPrecision(3))}` : "no prey");
  }
}
