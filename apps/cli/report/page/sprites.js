// How animals, birds, critters, actors and the dead look. Each is drawn about the pen's origin, in pixels.
import { paintBuild } from "veld/builds";
import { cssColour, isDark } from "veld/run";

/**
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {import("veld/run").Species} Species
 * @typedef {"grazing" | "fleeing" | "hunting" | "biting" | "feeding" | "sleeping" | "dormant" | ""} Cue
 */

const ink = "#1b2422";
const blood = "#6b1016";
const bone = "#f6f2e0";

/** @type {Record<string, {colour: string, corners: number}>} */
export const actorLooks = {
  soldier: { colour: "#d6453d", corners: 4 },
  player: { colour: "#4a7cf0", corners: 5 },
  civilian: { colour: "#f0c05a", corners: 20 },
  campfire: { colour: "#ff8a2b", corners: 3 },
  marker: { colour: "#ffffff55", corners: 6 },
};

/** @param {import("veld/bodies").Pose} pose @returns {Cue} */
export function cueOf({ behaviour, action, activity }) {
  if (behaviour === "dormant") return "dormant";
  if (action === "bite") return "biting";
  if (activity === "sleep" || activity === "rest" || activity === "hidden") return "sleeping";
  if (action === "feed" || activity === "drink") return "feeding";
  if (activity === "flee") return "fleeing";
  if (activity === "hunt" || activity === "fight") return "hunting";
  return activity === "feed" ? "grazing" : "";
}

/** @param {Pen} pen @param {string} colour @param {number} width @param {number[][]} lines */
function strokes(pen, colour, width, lines) {
  pen.beginPath();
  for (const [x0, y0, x1, y1] of lines) {
    pen.moveTo(x0, y0);
    pen.lineTo(x1, y1);
  }
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** @param {Pen} pen @param {string} colour @param {number} y @param {number} across @param {number} along */
function oval(pen, colour, y, across, along) {
  pen.beginPath();
  pen.ellipse(0, y, across, along, 0, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.stroke();
  pen.fill();
}

/** Cues go under every body, so that none hides a neighbour.
 * @param {Pen} pen @param {number} size Half the body's length. @param {number} yaw @param {Cue} cue */
export function drawCue(pen, size, yaw, cue) {
  pen.save();
  pen.rotate(-yaw);
  pen.scale(size, size);
  strokeCue(pen, cue);
  pen.restore();
}

/** In half-lengths of the body, which faces down the y axis. @param {Pen} pen @param {Cue} cue */
function strokeCue(pen, cue) {
  if (cue === "grazing") {
    strokes(pen, "#2d6a1f", 0.2, [[0, 1.5, 0, 2.05], [-0.2, 1.5, -0.5, 1.9], [0.2, 1.5, 0.5, 1.9]]);
  } else if (cue === "fleeing") {
    strokes(pen, "#ffe14d", 0.24, [[0, -1.4, 0, -2.4], [-0.5, -1.2, -0.65, -1.9], [0.5, -1.2, 0.65, -1.9]]);
  } else if (cue === "hunting") {
    strokes(pen, "#e2531f", 0.26, [[-0.5, 1.6, 0, 2.1], [0.5, 1.6, 0, 2.1]]);
  } else if (cue === "feeding") {
    strokes(pen, "#8c1c1c", 0.55, [[-0.45, 1.7, 0.45, 1.7]]);
    strokes(pen, "#f6f2e0", 0.16, [[-0.75, 1.7, 0.75, 1.7]]);
  } else if (cue === "biting") {
    pen.beginPath();
    for (let i = 0; i < 14; i++) {
      const [reach, angle] = [i % 2 === 0 ? 1 : 0.5, (i * Math.PI) / 7];
      pen.lineTo(reach * Math.sin(angle), 1.4 + reach * Math.cos(angle));
    }
    pen.fillStyle = "#ee2f2f";
    pen.fill();
  }
}

/** @param {Pen} pen @param {import("veld/builds").Build} build @param {number} size Half its length.
 * @param {number} yaw @param {Cue} cue @param {number} span Of the wings, from 0 (folded) to 1. */
export function drawAnimal(pen, build, size, yaw, cue, span = 0) {
  if (cue === "dormant" || cue === "sleeping") {
    pen.fillStyle = cue === "dormant" ? ink : "#fff";
    if (size > 5) pen.fillText(cue === "dormant" ? "z" : "zz", size * 0.4, -size * 0.5);
    if (cue === "dormant") pen.globalAlpha *= 0.6;
  }
  pen.rotate(-yaw);
  pen.scale(size, size);
  pen.fillStyle = cssColour(build.colour);
  pen.strokeStyle = isDark(build.colour) ? "#f6f2e0" : ink;
  pen.lineWidth = 1.6 / size;
  paintBuild(pen, build, { lowered: cue === "grazing" || cue === "feeding", span });
}

/** It marks the dead, and goes under every body. @param {Pen} pen @param {number} size Half the body's length. @param {number} yaw */
export function drawPool(pen, size, yaw) {
  pen.beginPath();
  pen.ellipse(0, 0, 1.5 * size, 1.8 * size, -yaw, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: blood, strokeStyle: "#f0564e", lineWidth: 2 });
  pen.stroke();
  pen.fill();
}

/** A crossed body, which fades to its bones as it is eaten. A person is only the cross.
 * @param {Pen} pen @param {import("veld/builds").Build | undefined} build @param {number} size Half its length.
 * @param {{yaw: number, eaten: number}} remains */
export function drawRemains(pen, build, size, { yaw, eaten }) {
  pen.rotate(-yaw);
  pen.scale(size, size);
  if (!build) return strokes(pen, bone, 0.3, [[-0.7, -0.7, 0.7, 0.7], [-0.7, 0.7, 0.7, -0.7]]);
  strokes(pen, bone, 0.14, [[0, -0.9, 0, 0.9], ...[-0.45, 0, 0.45].map((y) => [-0.42, y, 0.42, y])]);
  pen.globalAlpha *= 1 - eaten;
  pen.fillStyle = cssColour(build.colour);
  pen.strokeStyle = isDark(build.colour) ? bone : ink;
  pen.lineWidth = 1.2 / size;
  paintBuild(pen, build, {});
  strokes(pen, isDark(build.colour) ? bone : blood, 0.18, [[-0.35, -0.45, 0.35, 0.25], [-0.35, 0.25, 0.35, -0.45]]);
}

/** White text that can be read on any ground. @param {Pen} pen @param {string} text @param {number} left @param {number} top */
export function caption(pen, text, left, top) {
  pen.lineWidth = 3;
  pen.strokeStyle = "#1b2422bb";
  pen.fillStyle = "#fff";
  pen.strokeText(text, left, top, 160);
  pen.fillText(text, left, top, 160);
}

/** A flier's shadow falls to the south-east, farther and fainter the higher it is.
 * @param {Pen} pen @param {number} size @param {import("veld/bodies").Pose} pose @param {number} scale Pixels to the metre. */
export function drawShadow(pen, size, { height, yaw }, scale) {
  const away = Math.min(0.35 * height * Math.max(scale, 1.5), 90);
  pen.save();
  pen.translate(away, away);
  pen.fillStyle = `rgb(10 20 18 / ${0.18 + 0.22 / (1 + height / 15)})`;
  pen.beginPath();
  pen.ellipse(0, 0, 1.3 * size, 0.4 * size, -yaw, 0, 2 * Math.PI);
  pen.ellipse(0, 0, 0.35 * size, size, -yaw, 0, 2 * Math.PI);
  pen.fill();
  pen.restore();
}

/** @param {Pen} pen @param {Pick<Species, "colour">} species @param {number} size
 * @param {number} yaw @param {number} span Of the wings, from 0 (folded) to 1. */
function drawBird(pen, { colour }, size, yaw, span) {
  pen.rotate(-yaw);
  pen.scale(size, size);
  const tip = 0.4 + span;
  pen.beginPath();
  for (const [x, y] of [[0, 0.8], [tip, -0.5], [0.2, -0.2], [0, -0.9], [-0.2, -0.2], [-tip, -0.5]]) pen.lineTo(x, y);
  pen.closePath();
  pen.strokeStyle = ink;
  pen.lineWidth = 1.3 / size;
  pen.fillStyle = cssColour(colour);
  if (!isDark(colour)) pen.stroke();
  pen.fill();
}

/** Metres of body radius under which a flier has an insect's wings. */
const insectRadius = 0.08;

/** A bird or a critter, by its build. @param {Pen} pen @param {Species} species @param {number} size
 * @param {number} yaw @param {number} span Of the wings, from 0 (folded) to 1. */
export function drawAmbient(pen, species, size, yaw, span) {
  if (species.crawls) return drawAnimal(pen, { ...species, hunts: false }, size, yaw, "");
  if (species.radius >= insectRadius) return drawBird(pen, species, species.wheels ? 0.75 * size : size, yaw, span);
  pen.rotate(-yaw);
  pen.scale(size, size);
  pen.strokeStyle = ink;
  pen.lineWidth = 1.3 / size;
  oval(pen, cssColour(species.colour), -0.35, 0.2 + 0.7 * span, 0.35);
  oval(pen, cssColour(species.colour), 0.25, 0.2 + span, 0.42);
  strokes(pen, ink, 0.22, [[0, -0.8, 0, 0.8]]);
}

/** @param {Pen} pen @param {string} kind @param {number} size */
export function drawActor(pen, kind, size) {
  const { colour, corners } = actorLooks[kind];
  pen.beginPath();
  for (let i = 0; i < corners; i++) {
    const angle = (2 * Math.PI * i) / corners;
    pen.lineTo(size * Math.sin(angle), -size * Math.cos(angle));
  }
  pen.closePath();
  pen.strokeStyle = "#fff";
  pen.lineWidth = 2.5;
  pen.fillStyle = colour;
  pen.stroke();
  pen.fill();
}
