// The outline of each body plan from above. Lengths are in halves of the body's, and it faces down the y axis.
import { cssColour, isDark } from "veld/run";

/**
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {Pick<import("veld/run").Species, "colour" | "body" | "hunts" | "radius">} Build
 * @typedef {{lowered?: boolean, span?: number}} Posture `span` is of the wings, from 0 (folded) to 1.
 * @typedef {(pen: Pen, build: Build, posture: Posture) => void} Painter
 */

/** Metres of radius above which a quadruped is barrel-bodied. */
const bulkyRadius = 1;

/** @param {Pen} pen @param {number} x @param {number} y @param {number} across @param {number} along */
function oval(pen, x, y, across, along) {
  pen.beginPath();
  pen.ellipse(x, y, across, along, 0, 0, 2 * Math.PI);
  pen.stroke();
  pen.fill();
}

/** @param {Pen} pen @param {number[][]} half The right side's points, from front to back. */
function mirrored(pen, half) {
  pen.beginPath();
  for (const [x, y] of half) pen.lineTo(x, y);
  for (const [x, y] of [...half].reverse()) pen.lineTo(-x, y);
  pen.closePath();
  pen.stroke();
  pen.fill();
}

/** @param {Pen} pen @param {Build} build */
function shade(pen, { colour }) {
  if (!isDark(colour)) pen.fillStyle = cssColour((colour >> 1) & 0x7f7f7f);
}

/** @type {Painter} */
function quadruped(pen, build, { lowered }) {
  const bulky = build.radius >= bulkyRadius;
  if (build.hunts) oval(pen, 0, -1.15, 0.12, 0.42);
  oval(pen, 0, -0.1, bulky ? 0.7 : build.hunts ? 0.42 : 0.6, 0.9);
  shade(pen, build);
  oval(pen, 0, lowered ? 1.05 : 0.9, bulky ? 0.44 : 0.3, build.hunts ? 0.48 : 0.38);
}

/** @type {Painter} */
function hopper(pen, build, { lowered }) {
  oval(pen, 0, -0.95, 0.22, 0.22);
  oval(pen, 0, -0.2, 0.62, 0.72);
  oval(pen, 0, lowered ? 0.8 : 0.65, 0.36, 0.42);
  shade(pen, build);
  for (const side of [-1, 1]) oval(pen, 0.24 * side, 0.1, 0.11, 0.45);
}

/** A hunter has pointed fins and a wide tail. @type {Painter} */
function fish(pen, { hunts }) {
  const hunter = [[0, 1.3], [0.22, 0.95], [0.3, 0.5], [0.95, -0.1], [0.3, 0.1], [0.2, -0.5], [0.07, -1], [0.45, -1.55], [0, -1.3]];
  mirrored(pen, hunts ? hunter : [[0, 1], [0.28, 0.7], [0.38, 0.2], [0.26, -0.3], [0.07, -0.7], [0.45, -1.25], [0, -1.05]]);
}

/** A hunter has long, broad wings. @type {Painter} */
function bird(pen, build, { lowered, span = 0 }) {
  if (span === 0) {
    mirrored(pen, [[0, 0.6], [0.42, 0.35], [0.52, -0.1], [0.2, -0.7], [0.32, -1.15], [0, -1.05]]);
  } else {
    const tip = (build.hunts ? 2 : 1.5) * span;
    const wing = build.hunts ? [[0.55 * tip, 0.65], [tip, 0.35], [0.95 * tip, -0.1], [0.5 * tip, -0.25]] : [[0.45 * tip, 0.55], [tip, -0.35]];
    mirrored(pen, [[0, 0.7], [0.2, 0.45], ...wing, [0.18, -0.2], [0.15, -0.55], [0.4, -1.1], [0, -1.2]]);
  }
  const head = lowered ? 0.9 : 0.7;
  const coat = pen.fillStyle;
  pen.fillStyle = "#f0b030";
  mirrored(pen, [[0, head + 0.48], [0.11, head + 0.1]]);
  pen.fillStyle = coat;
  oval(pen, 0, head, 0.22, 0.25);
}

/** @type {Painter} */
function bat(pen, _, { span = 0 }) {
  const tip = 0.5 + 1.2 * span;
  mirrored(pen, [[0, 0.6], [0.2, 0.85], [0.25, 0.35], [0.6 * tip, 0.7], [tip, -0.2], [0.6 * tip, 0], [0.45 * tip, -0.5], [0.2, -0.3], [0, -0.8]]);
}

/** @type {Painter} */
function insect(pen, build, { span = 0 }) {
  for (const [y, across] of [[-0.35, 0.7], [0.25, 1]]) oval(pen, 0, y, 0.3 + across * span, 0.38);
  shade(pen, build);
  oval(pen, 0, 0, 0.2, 0.9);
}

/** @type {Painter} */
function crawler(pen) {
  for (const y of [-0.4, 0.45]) oval(pen, 0, y, 0.75, 0.12);
  mirrored(pen, [[0, 1.3], [0.25, 0.9], [0.4, 0], [0.2, -0.7], [0, -1.7]]);
}

/** @type {Painter} */
function serpent(pen) {
  const along = Array.from({ length: 16 }, (_, i) => 1.2 - i / 5);
  pen.beginPath();
  for (const y of along) pen.lineTo(0.3 * Math.sin(4 * (y - 1.2)) + 0.05 * (y + 2), y);
  for (const y of along.reverse()) pen.lineTo(0.3 * Math.sin(4 * (y - 1.2)) - 0.05 * (y + 2), y);
  pen.stroke();
  pen.fill();
  oval(pen, 0, 1.25, 0.22, 0.3);
}

/** @type {Record<string, Painter>} */
const painters = { hopper, fish, bird, bat, insect, crawler, serpent };

/** With the pen's own colours. @type {Painter} */
export const paintBuild = (pen, build, posture) => (painters[build.body] ?? quadruped)(pen, build, posture);
