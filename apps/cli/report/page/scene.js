// Draws one moment of the replay: the ground, trails, the living and the dead, recent events, a scale bar and an inset map.
import { bodies } from "veld/bodies";
import { Camera } from "veld/camera";
import { penFor } from "veld/dom";
import { colourOfKind, eventsBetween } from "veld/events";
import { Ground } from "veld/ground";
import { drawGroupNames } from "veld/group_names";
import { grouped, roundUp } from "veld/numbers";
import { cssColour, run } from "veld/run";
import { actorLooks, caption, cueOf, drawActor, drawAnimal, drawAmbient, drawCue, drawPool, drawRemains, drawShadow } from "veld/sprites";

/**
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {import("veld/bodies").Body} Body
 * @typedef {{body: Body, left: number, top: number, size: number}} Placed Pixels.
 * @typedef {Placed & {pose: import("veld/bodies").Pose}} Sighting
 */

const trailSeconds = 4;
const trailSteps = 8;
/** With more bodies than this in view, trails only hide them. */
const mostTrails = 400;
/** Pixels of half length, so that a small victim shows even when its killer is far off. */
const leastRingedDead = 9;
const faintOpacity = 0.25;
const rippleSeconds = 2;
const bloodSeconds = 60;
const ripplingKinds = new Set(["bite", "death", "birth", "wave", "alarm", "call", "scatter"]);

/** Half a body's length in pixels: true to scale, but never too small to see. @param {Body} body @param {number} scale */
function sizeOf({ kind, species }, scale) {
  if (!species) return Math.max(4.5, 0.55 * scale);
  if (kind === "critter") return Math.max(3.4, 2.2 * species.radius * scale);
  if (kind === "bird") return Math.max(2.6, 0.3 * scale);
  // From afar, a larger animal still looks larger.
  const least = 3.2 + 2 * Math.min(species.radius, 1.5);
  // A bird's radius leaves out its tail and its wings.
  return Math.max(least, (species.body === "bird" ? 2.6 : 1.7) * species.radius * scale);
}

/** @param {Pen} pen @param {number} size Half the length of the body inside it. */
function drawRing(pen, size) {
  pen.beginPath();
  pen.arc(0, 0, 1.8 * size + 4, 0, 2 * Math.PI);
  pen.strokeStyle = "#fff";
  pen.lineWidth = 2;
  pen.stroke();
}

export class Scene {
  #canvas;
  #camera;
  #heat;
  #ground = new Ground();
  #insetGround = new Ground();
  /** @type {Placed[]} */ #placed = [];

  /** @param {HTMLCanvasElement} canvas @param {Camera} camera @param {import("veld/heat").Heat} heat */
  constructor(canvas, camera, heat) {
    this.#heat = heat;
    this.#canvas = canvas;
    this.#camera = camera;
  }

  /** The body that was last drawn nearest to a pixel, if one is within a finger's width. @param {number[]} pixel */
  bodyAt([left, top]) {
    let [found, least] = [/** @type {Body | null} */ (null), Infinity];
    for (const seen of this.#placed) {
      const gap = Math.hypot(seen.left - left, seen.top - top);
      if (gap < Math.min(least, seen.size + 10)) [found, least] = [seen.body, gap];
    }
    return found;
  }

  /** @param {number} time @param {Body | null} ringed @param {import("veld/run").Species | null} species The others are faint. */
  draw(time, ringed, species) {
    const camera = this.#camera;
    const { width, height, scale } = camera;
    const pen = penFor(this.#canvas, width, height);
    pen.drawImage(this.#ground.picture(camera, time), 0, 0, width, height);
    this.#heat.drawField(pen, camera);
    this.#drawBlood(pen, time);
    /** @template {import("veld/run").Point} Where @param {(body: Body) => Where | null} poseOf */
    const sight = (poseOf) =>
      bodies.flatMap((body) => {
        const pose = poseOf(body);
        if (!pose) return [];
        const [left, top] = camera.toScreen(pose);
        return { body, pose, left, top, size: sizeOf(body, scale) };
      });
    const inView = (/** @type {Placed} */ { left, top, size }) => Math.min(left, top, width - left, height - top) > -3 * size;
    const everyone = sight((body) => body.at(time));
    const living = everyone.filter(inView).sort((a, b) => a.pose.height - b.pose.height);
    const dead = sight((body) => body.remainsAt(time)).filter(inView);
    for (const seen of dead) if (seen.body === ringed) seen.size = Math.max(seen.size, leastRingedDead);
    this.#placed = [...dead, ...living];

    const isFaint = (/** @type {Body} */ body) => species !== null && body.species !== species && body !== ringed;
    const vivid = living.filter(({ body }) => !isFaint(body));
    /** @param {Placed} placed @param {() => void} paint */
    const paintAt = ({ body, left, top }, paint) => {
      pen.save();
      pen.translate(left, top);
      if (isFaint(body)) pen.globalAlpha = faintOpacity;
      paint();
      pen.restore();
    };
    const paintDead = (/** @type {typeof dead[number]} */ seen) => paintAt(seen, () => drawRemains(pen, seen.body.species, seen.size, seen.pose));
    if (living.length <= mostTrails) for (const seen of vivid) this.#drawTrail(pen, seen, time);
    this.#drawRipples(pen, time);
    for (const seen of dead) paintAt(seen, () => drawPool(pen, seen.size, seen.pose.yaw));
    dead.filter(({ body }) => body !== ringed).forEach(paintDead);
    for (const seen of vivid) paintAt(seen, () => this.#drawUnder(pen, seen));
    for (const seen of living) paintAt(seen, () => this.#drawBody(pen, seen, time));
    // Over its killers, who stand on it.
    dead.filter(({ body }) => body === ringed).forEach(paintDead);
    for (const seen of this.#placed) if (seen.body === ringed) paintAt(seen, () => drawRing(pen, seen.size));
    if (!this.#heat.drawSpots(pen, camera)) drawGroupNames(pen, camera, vivid);
    this.#drawScaleBar(pen);
    if (scale > 2 * camera.wholeScale) this.#drawInset(pen, everyone, time);
  }

  /** @param {Pen} pen @param {Sighting} seen */
  #drawUnder(pen, { body, pose, size }) {
    if (pose.height > 0 && !body.species?.wheels) drawShadow(pen, size, pose, this.#camera.scale);
    if (body.kind === "animal") drawCue(pen, size, pose.yaw, cueOf(pose));
  }

  /** @param {Pen} pen @param {Sighting} seen @param {number} time */
  #drawTrail(pen, { body, left, top, size }, time) {
    if (!body.species || body.species.wheels) return;
    const seconds = body.kind === "bird" ? trailSeconds / 5 : trailSeconds;
    pen.strokeStyle = cssColour(body.species.colour);
    pen.lineWidth = Math.max(1, 0.35 * size);
    pen.lineCap = "butt";
    let from = [left, top];
    for (let step = 1; step <= trailSteps; step++) {
      const pose = body.at(time - (seconds * step) / trailSteps);
      if (!pose) break;
      pen.globalAlpha = 0.55 * (1 - (step - 1) / trailSteps);
      pen.beginPath();
      pen.moveTo(from[0], from[1]);
      from = this.#camera.toScreen(pose);
      pen.lineTo(from[0], from[1]);
      pen.stroke();
    }
    pen.globalAlpha = 1;
    pen.lineCap = "round";
  }

  /** @param {Pen} pen @param {number} time */
  #drawBlood(pen, time) {
    pen.fillStyle = colourOfKind("blood");
    for (const event of eventsBetween(time - bloodSeconds, time)) {
      if (event.kind !== "blood") continue;
      pen.globalAlpha = 1 - Math.max(0, time - event.time) / bloodSeconds;
      pen.beginPath();
      pen.arc(...this.#camera.toScreen(event), Math.max(1.5, 0.15 * this.#camera.scale), 0, 2 * Math.PI);
      pen.fill();
    }
    pen.globalAlpha = 1;
  }

  /** @param {Pen} pen @param {number} time */
  #drawRipples(pen, time) {
    pen.lineWidth = 2;
    for (const event of eventsBetween(time - rippleSeconds, time)) {
      if (!ripplingKinds.has(event.kind)) continue;
      const age = Math.max(0, time - event.time) / rippleSeconds;
      pen.globalAlpha = 1 - age;
      pen.strokeStyle = colourOfKind(event.kind);
      pen.beginPath();
      pen.arc(...this.#camera.toScreen(event), 10 + 24 * age, 0, 2 * Math.PI);
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }

  /** @param {Pen} pen @param {Sighting} seen @param {number} time */
  #drawBody(pen, { body, pose, size }, time) {
    const { species } = body;
    if (!species) {
      drawActor(pen, body.kind, size);
      pen.textAlign = "center";
      if (this.#camera.scale > 6 && this.#placed.length <= mostTrails) caption(pen, body.name, 0, -size - 5);
    } else if (body.kind !== "animal") {
      const beat = pose.behaviour === "dormant" ? 0 : Math.sin(14 * time + (Number(body.id.slice(-3)) % 7));
      if (pose.behaviour === "dormant") pen.globalAlpha *= 0.6;
      drawAmbient(pen, species, size, pose.yaw, pose.behaviour === "peck" ? 0 : 0.7 + 0.3 * beat);
    } else {
      drawAnimal(pen, species, size, pose.yaw, cueOf(pose), pose.height > 0 ? 0.9 + 0.1 * Math.sin(9 * time) : 0);
    }
  }

  /** @param {Pen} pen */
  #drawScaleBar(pen) {
    const { scale, height } = this.#camera;
    const metres = roundUp(50 / scale);
    pen.fillStyle = "#1b2422bb";
    pen.fillRect(11, height - 15, metres * scale + 2, 5);
    pen.fillStyle = "#fff";
    pen.fillRect(12, height - 14, metres * scale, 3);
    caption(pen, metres >= 1000 ? `${grouped(metres / 1000)} km` : `${metres} m`, 12, height - 20);
  }

  /** @param {Pen} pen @param {Sighting[]} living @param {number} time */
  #drawInset(pen, living, time) {
    const camera = this.#camera;
    const side = Math.min(130, camera.width / 4);
    const [width, height] = run.size.map((metres) => (metres * side) / Math.max(...run.size));
    const inset = new Camera(width, height);
    pen.save();
    pen.translate(camera.width - width - 10, camera.height - height - 10);
    pen.strokeStyle = "#111816";
    pen.lineWidth = 4;
    pen.strokeRect(0, 0, width, height);
    pen.drawImage(this.#insetGround.picture(inset, time), 0, 0, width, height);
    for (const { body, pose } of living) {
      const [left, top] = inset.toScreen(pose);
      pen.fillStyle = body.species ? cssColour(body.species.colour) : actorLooks[body.kind].colour;
      pen.fillRect(left - 1, top - 1, 2, 2);
    }
    const [left, top] = inset.toScreen(camera);
    const [across, down] = [camera.width, camera.height].map((pixels) => Math.max(4, (pixels * inset.scale) / camera.scale));
    pen.lineWidth = 1.5;
    pen.strokeRect(left - across / 2, top - down / 2, across, down);
    pen.restore();
  }
}
