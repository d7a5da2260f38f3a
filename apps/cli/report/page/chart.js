// The playhead on the charts that charts.cpp draws, and the figures at it.
import { dot, label, make, part, setText } from "veld/dom";
import { grouped, indexAt } from "veld/numbers";
import { endTime, panelColour, run, startTime } from "veld/run";

const ratioTimes = run.census.ratios.map(([time]) => time);

export class Charts {
  #counts = run.species.map((species) => {
    const count = make("strong");
    part("counts").append(make("li", dot(panelColour(species)), label(species.id), count));
    return count;
  });
  /** @type {SVGRectElement[]} */
  #playheads = [];

  /** @param {(time: number) => void} seek */
  constructor(seek) {
    for (const chart of [part("chart"), part("ratio")]) {
      const plot = chart.children[0];
      const playhead = plot.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "rect"));
      for (const [name, value] of Object.entries({ class: "playhead", width: "2", height: "100%" })) playhead.setAttribute(name, value);
      this.#playheads.push(playhead);
      const point = (/** @type {PointerEvent} */ { clientX }) => {
        const { left, width } = plot.getBoundingClientRect();
        seek(startTime + ((endTime - startTime) * (clientX - left)) / width);
      };
      chart.addEventListener("pointerdown", (event) => {
        chart.setPointerCapture(event.pointerId);
        point(event);
      });
      chart.addEventListener("pointermove", (event) => {
        if (chart.hasPointerCapture(event.pointerId)) point(event);
      });
    }
  }

  /** @param {number} time */
  show(time) {
    const share = endTime > startTime ? (time - startTime) / (endTime - startTime) : 0.5;
    for (const playhead of this.#playheads) playhead.setAttribute("x", `${100 * share}%`);

    const census = Math.max(0, indexAt(run.censusTimes, time));
    run.species.forEach(({ alive, counted }, index) => {
      setText(this.#counts[index], grouped(alive[census]) + (counted.length > 0 ? ` + ${grouped(counted[census])} counted` : ""));
    });
    const [, predators, prey] = run.census.ratios[Math.max(0, indexAt(ratioTimes, time))];
    const counts = `${grouped(Math.round(predators))} to ${grouped(Math.round(prey))}`;
    setText(part("ratio-now"), prey > 0 ? `${counts} · ${Number((predators / prey).toPrecision(3))}` : "no prey");
  }
}
