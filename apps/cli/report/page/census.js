// The census panel: predators for each prey over time, and each species' groups at the end.
import { dot, find, label, make, part, penFor, setText } from "veld/dom";
import { clockText, grouped, indexAt, roundUp } from "veld/numbers";
import { endTime, panelColour, run, startTime } from "veld/run";

const { filter, ratios, tallies } = run.census;
const times = ratios.map(([time]) => time);
const values = ratios.map(([, predators, prey]) => (prey > 0 ? predators / prey : NaN));
const step = roundUp((Math.max(0, ...values.filter(Number.isFinite)) || 1) / 4);
const steps = Math.max(1, Math.ceil(Math.max(0, ...values.filter(Number.isFinite)) / step));
/** Pixels around the plot, for its labels. */
const margin = { left: 46, right: 24, top: 8, bottom: 17 };
const mostBars = 16;

/** A bar for each size of group, or for each run of sizes. @param {(typeof tallies)[number]["sizes"]} sizes @param {string} colour */
function histogram(sizes, colour) {
  const bars = Object.assign(make("div"), { className: "bars" });
  if (sizes.length === 0) return bars;
  const [least, most] = [sizes[0].size, sizes[sizes.length - 1].size];
  const width = Math.ceil((most - least + 1) / mostBars);
  const counts = Array.from({ length: Math.floor((most - least) / width) + 1 }, () => 0);
  for (const { size, groups } of sizes) counts[Math.floor((size - least) / width)] += groups;
  const columns = counts.map((count, i) => {
    const bar = make("i");
    const from = least + i * width;
    bar.title = `${grouped(count)} of ${width > 1 ? `${from} to ${from + width - 1}` : from}`;
    Object.assign(bar.style, { height: `${1 + (21 * count) / Math.max(...counts)}px`, background: colour });
    return bar;
  });
  bars.append(make("span", grouped(least)), ...columns, make("span", most > least ? grouped(most) : ""));
  return bars;
}

export function showCensus() {
  part("census-filter").textContent = filter;
  for (const tally of tallies) {
    const species = run.species.find(({ index }) => index === tally.species);
    if (!species) continue;
    const colour = panelColour(species);
    const figures = [tally.alive, tally.counted, tally.mass, tally.groups].map((value) => make("td", grouped(Math.round(value))));
    part("tallies").append(make("tr", make("td", make("div", dot(colour), label(species.id))), ...figures, make("td", histogram(tally.sizes, colour))));
  }
}

/** @param {number} time */
export function drawRatio(time) {
  const canvas = find("ratio", HTMLCanvasElement);
  const pen = penFor(canvas, canvas.clientWidth, canvas.clientHeight);
  const [width, height] = [canvas.clientWidth - margin.left - margin.right, canvas.clientHeight - margin.top - margin.bottom];
  const left = (/** @type {number} */ at) => margin.left + (width * (at - startTime)) / Math.max(endTime - startTime, 1e-3);
  const top = (/** @type {number} */ ratio) => margin.top + height * (1 - ratio / (steps * step));
  pen.textAlign = "right";
  for (let i = 0; i <= steps; i++) {
    pen.fillStyle = "#2e3d38";
    pen.fillRect(margin.left, Math.round(top(i * step)), width, 1);
    pen.fillStyle = "#9cada3";
    pen.fillText(String(Number((i * step).toPrecision(3))), margin.left - 6, top(i * step) + 4);
  }
  pen.textAlign = "center";
  for (const at of [startTime, (startTime + endTime) / 2, endTime]) pen.fillText(clockText(at), left(at), top(0) + 14);
  pen.fillStyle = "#f0c05a";
  pen.fillRect(left(time) - 0.75, margin.top, 1.5, height);
  pen.strokeStyle = "#f28a4b";
  pen.lineWidth = 1.75;
  pen.beginPath();
  values.forEach((ratio, i) => {
    if (Number.isNaN(values[i - 1])) pen.moveTo(left(times[i]), top(ratio));
    pen.lineTo(left(times[i]), top(ratio));
  });
  pen.stroke();

  const [, predators, prey] = ratios[Math.max(0, indexAt(times, time))];
  const counts = `${grouped(Math.round(predators))} to ${grouped(Math.round(prey))}`;
  setText(part("ratio-now"), prey > 0 ? `${counts} · ${Number((predators / prey).toPrecision(3))}` : "no prey");
}
