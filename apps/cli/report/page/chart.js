// Population over time, with the playhead on it.
import { dot, find, label, make, part, penFor, setText } from "veld/dom";
import { colourOfKind, events } from "veld/events";
import { clockText, grouped, indexAt, roundUp } from "veld/numbers";
import { endTime, panelColour, run, startTime } from "veld/run";

/** Pixels around the plot, for its labels. */
const margin = { left: 46, right: 16, top: 8, bottom: 17 };
const duration = Math.max(endTime - startTime, 1e-3);
/** Those alive, and those that live as counts. */
const totals = run.species.map(({ alive, counted }) => alive.map((count, i) => count + (counted[i] ?? 0)));
const peak = totals.reduce((most, counts) => Math.max(most, ...counts), 1);
const countStep = Math.max(1, roundUp(peak / 4));
const ceiling = Math.ceil(peak / countStep) * countStep;
const waves = events.filter((event) => event.kind === "wave");

export class Chart {
  #canvas = find("chart", HTMLCanvasElement);
  #counts = run.species.map((species) => {
    const count = make("strong");
    part("counts").append(make("li", dot(panelColour(species)), label(species.id), count));
    return count;
  });

  /** @param {(time: number) => void} seek */
  constructor(seek) {
    const canvas = this.#canvas;
    const point = (/** @type {PointerEvent} */ { offsetX }) =>
      seek(startTime + (duration * (offsetX - margin.left)) / (canvas.clientWidth - margin.left - margin.right));
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      point(event);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) point(event);
    });
  }

  /** @param {number} time */
  #left(time) {
    return margin.left + ((time - startTime) / duration) * (this.#canvas.clientWidth - margin.left - margin.right);
  }

  /** @param {number} count */
  #top(count) {
    return margin.top + (1 - count / ceiling) * (this.#canvas.clientHeight - margin.top - margin.bottom);
  }

  /** @param {CanvasRenderingContext2D} pen */
  #drawAxes(pen) {
    const width = this.#canvas.clientWidth - margin.left - margin.right;
    pen.textAlign = "right";
    for (let count = 0; count <= ceiling; count += countStep) {
      pen.fillStyle = "#2e3d38";
      pen.fillRect(margin.left, Math.round(this.#top(count)), width, 1);
      pen.fillStyle = "#9cada3";
      pen.fillText(grouped(count), margin.left - 6, this.#top(count) + 4, margin.left - 6);
    }
    const least = (70 * duration) / Math.max(width, 70);
    const step = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800].find((each) => each >= least) ?? 3600 * Math.ceil(least / 3600);
    pen.textAlign = "center";
    for (let time = Math.ceil(startTime / step) * step; time <= endTime; time += step) {
      pen.fillText(clockText(time), this.#left(time), this.#top(0) + 14);
    }
    pen.fillStyle = colourOfKind("wave");
    for (const wave of waves) pen.fillText("▾", this.#left(wave.time), margin.top);
  }

  /** @param {number} time */
  draw(time) {
    const pen = penFor(this.#canvas, this.#canvas.clientWidth, this.#canvas.clientHeight);
    this.#drawAxes(pen);
    pen.fillStyle = "#f0c05a";
    pen.fillRect(this.#left(time) - 0.75, margin.top, 1.5, this.#top(0) - margin.top);
    const census = Math.max(0, indexAt(run.censusTimes, time));
    const lefts = run.censusTimes.map((each) => this.#left(each));
    const [floor, unit] = [this.#top(0), this.#top(0) - this.#top(1)];
    run.species.forEach((species, index) => {
      const [total, counted] = [totals[index], species.counted[census]];
      pen.strokeStyle = pen.fillStyle = panelColour(species);
      pen.lineWidth = 1.75;
      pen.beginPath();
      total.forEach((count, i) => {
        pen.lineTo(lefts[i], floor - unit * count);
        pen.lineTo(lefts[i + 1] ?? lefts[i], floor - unit * count);
      });
      pen.stroke();
      pen.beginPath();
      pen.arc(this.#left(time), floor - unit * total[census], 3, 0, 2 * Math.PI);
      pen.fill();
      setText(this.#counts[index], counted === undefined ? grouped(total[census]) : `${grouped(species.alive[census])} + ${grouped(counted)} counted`);
    });
  }
}
