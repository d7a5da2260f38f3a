// The census's heat maps, laid over the ground, with the menu that picks one and its key.
import { find, make, part, penFor } from "veld/dom";
import { clamp, grouped } from "veld/numbers";
import { run } from "veld/run";

const { cell, columns, rows, heat } = run.census;
/** Red, green, blue and opacity, evenly spaced from the least to the most. */
const ramp = [[255, 240, 140, 110], [250, 160, 50, 200], [215, 50, 50, 230], [100, 15, 90, 245]];

/** @param {number} share From 0 to 1. */
function colourAt(share) {
  const along = share * (ramp.length - 1);
  const stop = Math.min(Math.floor(along), ramp.length - 2);
  return ramp[stop].map((from, i) => from + (ramp[stop + 1][i] - from) * (along - stop));
}

/** A pixel for each cell. @param {string} levels */
function pictureOf(levels) {
  const bytes = atob(levels);
  const image = new ImageData(columns, rows);
  for (let i = 0; i < bytes.length; i++) {
    if (bytes.charCodeAt(i) > 0) image.data.set(colourAt(bytes.charCodeAt(i) / 255), 4 * i);
  }
  const canvas = Object.assign(make("canvas"), { width: columns, height: rows });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** Pixels. */
const spotRadius = 11;

/** Counted cells as discs on the screen. Those that would overlap become one, so that every count can be read.
 * @param {[cell: number, count: number][]} spots @param {import("veld/camera").Camera} camera */
function discsOf(spots, camera) {
  /** @type {{left: number, top: number, count: number}[]} */
  const discs = [];
  for (const [index, count] of [...spots].sort((a, b) => b[1] - a[1])) {
    const [left, top] = camera.toScreen({ x: ((index % columns) + 0.5) * cell, z: (Math.floor(index / columns) + 0.5) * cell });
    if (Math.min(left, top, camera.width - left, camera.height - top) < -spotRadius) continue;
    const inside = (/** @type {number} */ at, /** @type {number} */ side) => clamp(at, spotRadius, side - spotRadius);
    const near = discs.find((disc) => Math.hypot(disc.left - left, disc.top - top) < 2 * spotRadius);
    if (near) near.count += count;
    else discs.push({ left: inside(left, camera.width), top: inside(top, camera.height), count });
  }
  return discs;
}

/** @param {number} value */
const brief = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {(typeof heat)[number]} layer */
function keyOf({ unit, most, spots }) {
  if (most === 0) return [make("p", "none in this run")];
  if (spots) return [make("p", `${unit} of animals: ${grouped(spots.reduce((sum, [, count]) => sum + count, 0))}. A disc counts those near it.`)];
  const [width, height] = [180, 10];
  const bar = make("canvas");
  const pen = penFor(bar, width, height);
  for (let x = 0; x < width; x++) {
    pen.fillStyle = `rgb(${colourAt(x / width).slice(0, 3).join()})`;
    pen.fillRect(x, 0, 1.5, height);
  }
  const scale = make("div", ...[0, most / 4, most].map((value) => make("span", brief(value))));
  return [make("p", `${unit} in a cell of ${brief(cell)} m`), bar, scale];
}

export class Heat {
  /** @type {HTMLCanvasElement | null} */ #picture = null;
  /** @type {[cell: number, count: number][]} */ #spots = [];

  /** @param {(shown: boolean) => void} changed */
  constructor(changed) {
    const menu = find("heat", HTMLSelectElement);
    menu.append(...heat.map(({ kind }) => new Option(`Heat map: ${kind}`, kind)));
    menu.addEventListener("change", () => {
      const layer = heat.find(({ kind }) => kind === menu.value);
      this.#picture = layer?.levels ? pictureOf(layer.levels) : null;
      this.#spots = layer?.spots ?? [];
      part("heat-key").hidden = !layer;
      if (layer) part("heat-key").replaceChildren(...keyOf(layer), make("p", run.census.filter));
      changed(layer !== undefined);
    });
  }

  /** @param {CanvasRenderingContext2D} pen @param {import("veld/camera").Camera} camera */
  drawField(pen, camera) {
    if (!this.#picture) return;
    const side = cell * camera.scale;
    pen.save();
    pen.imageSmoothingEnabled = side < 1;
    pen.drawImage(this.#picture, ...camera.toScreen({ x: 0, z: 0 }), columns * side, rows * side);
    pen.restore();
  }

  /** Returns whether there were any. @param {CanvasRenderingContext2D} pen @param {import("veld/camera").Camera} camera */
  drawSpots(pen, camera) {
    const discs = discsOf(this.#spots, camera);
    const most = Math.max(...discs.map(({ count }) => count));
    pen.save();
    Object.assign(pen, { font: "bold 12px system-ui, sans-serif", textAlign: "center", textBaseline: "middle", strokeStyle: "#fff", lineWidth: 1.5 });
    for (const { left, top, count } of discs) {
      pen.beginPath();
      pen.arc(left, top, spotRadius, 0, 2 * Math.PI);
      // Only the ramp's dark end, on which white figures can be read.
      pen.fillStyle = `rgb(${colourAt(0.6 + (0.4 * (count - 1)) / most).slice(0, 3).join()})`;
      pen.fill();
      pen.stroke();
      pen.fillStyle = "#fff";
      pen.fillText(String(count), left, top + 1, 2 * spotRadius - 4);
    }
    pen.restore();
    return discs.length > 0;
  }
}
