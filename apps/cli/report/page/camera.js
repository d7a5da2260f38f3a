// Which part of the map is in view, and moving it with a mouse or fingers.
import { clamp } from "veld/numbers";
import { run } from "veld/run";

/** @typedef {import("veld/run").Point} Point */

/** Pixels to the metre. */
const closest = 60;

export class Camera {
  x = run.size[0] / 2;
  z = run.size[1] / 2;
  /** Pixels to the metre. */
  scale = 1;
  /** If true, a close view may reach past the map's edge, so that a body there can be in its middle. */
  passesEdges = false;

  /** @param {number} width @param {number} height Both in CSS pixels. */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.scale = this.wholeScale;
  }

  get wholeScale() {
    return Math.max(1e-6, Math.min(this.width / run.size[0], this.height / run.size[1]));
  }

  /** @param {Point} at @returns {[number, number]} */
  toScreen(at) {
    return [(at.x - this.x) * this.scale + this.width / 2, (at.z - this.z) * this.scale + this.height / 2];
  }

  /** Stops where the map's edge meets the view's. @param {Point} at */
  lookAt(at, scale = this.scale) {
    this.scale = clamp(scale, this.wholeScale, Math.max(closest, this.wholeScale));
    const held = (/** @type {number} */ value, /** @type {number} */ pixels, /** @type {number} */ side) => {
      const margin = (Math.min(pixels / this.scale, side) / 2) * (this.passesEdges ? (this.wholeScale / this.scale) ** 2 : 1);
      return clamp(value, margin, side - margin);
    };
    [this.x, this.z] = [held(at.x, this.width, run.size[0]), held(at.z, this.height, run.size[1])];
  }

  /** @param {Point} at @param {number} radius Metres around it that must show. */
  frame(at, radius) {
    this.lookAt(at, Math.min(this.width, this.height) / (2 * radius));
  }

  /** @param {number} right @param {number} down Both in pixels. */
  pan(right, down) {
    this.lookAt({ x: this.x + right / this.scale, z: this.z + down / this.scale });
  }

  /** Keeps the ground under one pixel still. @param {number} factor */
  zoom(factor, left = this.width / 2, top = this.height / 2) {
    const { x, z, scale } = this;
    this.lookAt(this, scale * factor);
    const shift = 1 / scale - 1 / this.scale;
    this.lookAt({ x: x + (left - this.width / 2) * shift, z: z + (top - this.height / 2) * shift });
  }
}

/**
 * @typedef {object} Gestures
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, left: number, top: number) => void} zoom
 * @property {(pixel: [number, number] | null) => void} hover
 * @property {(pixel: [number, number]) => void} tap
 */

/** @param {HTMLElement} surface @param {Gestures} on */
export function watchGestures(surface, on) {
  // Pixels that a press may wander and still be a tap.
  const tapSlack = 5;
  /** @type {Map<number, [number, number]>} */
  const presses = new Map();
  let travelled = 0;
  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    travelled = presses.size === 0 ? 0 : Infinity;
    presses.set(event.pointerId, [event.offsetX, event.offsetY]);
  });
  surface.addEventListener("pointermove", ({ pointerId, offsetX: left, offsetY: top }) => {
    const last = presses.get(pointerId);
    if (!last) return on.hover([left, top]);
    presses.set(pointerId, [left, top]);
    travelled += Math.hypot(left - last[0], top - last[1]);
    const other = [...presses].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const gap = (/** @type {number[]} */ [x, y]) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
      on.zoom(gap([left, top]) / gap(last), ...other);
    } else if (travelled > tapSlack) {
      on.pan(last[0] - left, last[1] - top);
    }
  });
  surface.addEventListener("pointerup", (event) => {
    if (presses.delete(event.pointerId) && travelled <= tapSlack) on.tap([event.offsetX, event.offsetY]);
  });
  surface.addEventListener("pointercancel", (event) => presses.delete(event.pointerId));
  surface.addEventListener("pointerleave", () => on.hover(null));
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      on.zoom(Math.exp(-pixels / 400), event.offsetX, event.offsetY);
    },
    { passive: false },
  );
}
