// The census's heat maps, laid over the ground, with the menu that picks one and its key.
import { find, make, part, penFor } from "veld/dom";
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

/** @param {number} value */
const brief = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {(typeof heat)[number]} layer */
function showKey({ unit, most }) {
  const [width, height] = [180, 10];
  const bar = make("canvas");
  const pen = penFor(bar, width, height);
  for (let x = 0; x < width; x++) {
    pen.fillStyle = `rgb(${colourAt(x / width).slice(0, 3).join()})`;
    pen.fillRect(x, 0, 1.5, height);
  }
  const scale = make("div", ...[0, most / 4, most].map((value) => make("span", brief(value))));
  const title = make("p", most > 0 ? `${unit} in a cell of ${brief(cell)} m` : "none in this run");
  part("heat-key").replaceChildren(title, ...(most > 0 ? [bar, scale] : []), make("p", run.census.filter));
}

export class Heat {
  /** @type {HTMLCanvasElement | null} */ #picture = null;

  /** @param {() => void} changed */
  constructor(changed) {
    const menu = find("heat", HTMLSelectElement);
    menu.append(...heat.map(({ kind }) => new Option(`Heat map: ${kind}`, kind)));
    menu.addEventListener("change", () => {
      const layer = heat.find(({ kind }) => kind === menu.value);
      this.#picture = layer ? pictureOf(layer.levels) : null;
      part("heat-key").hidden = !layer;
      if (layer) showKey(layer);
      changed();
    });
  }

  /** @param {CanvasRenderingContext2D} pen @param {import("veld/camera").Camera} camera */
  draw(pen, camera) {
    if (!this.#picture) return;
    const side = cell * camera.scale;
    pen.save();
    pen.imageSmoothingEnabled = side < 1;
    pen.drawImage(this.#picture, ...camera.toScreen({ x: 0, z: 0 }), columns * side, rows * side);
    pen.restore();
  }
}
