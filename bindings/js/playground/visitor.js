// The camera: it orbits unseen, or walks among the animals as a person whom they notice.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

/** @import { ActorHandle, Vec3 } from "veld" */
/** @import { Land } from "./land.js" */

const eyeHeight = 1.7;
const [walkingSpeed, runningSpeed] = [2.2, 6];
const body = { radius: 0.3, height: 1.8, stepUp: 0.6, drop: 2, slope: 0.9, wadingDepth: 1.2, forest: true };
/** Sideways and ahead. @type {Record<string, [number, number]>} */
const keyWays = { KeyW: [0, 1], ArrowUp: [0, 1], KeyS: [0, -1], ArrowDown: [0, -1], KeyA: [-1, 0], ArrowLeft: [-1, 0], KeyD: [1, 0], ArrowRight: [1, 0] };

export class Visitor {
  /** @type {Set<string>} */
  #keys = new Set();
  /** While walking. @type {ActorHandle | null} */
  #actor = null;
  /** @type {Land | null} */
  #land = null;
  #orbit;
  #camera;
  /** Where a tap has sent the walker. @type {THREE.Vector3 | null} */
  goal = null;

  /** @param {THREE.PerspectiveCamera} camera @param {HTMLCanvasElement} canvas */
  constructor(camera, canvas) {
    this.#camera = camera;
    this.#orbit = Object.assign(new OrbitControls(camera, canvas), { screenSpacePanning: false, maxDistance: 400 });
    canvas.addEventListener("keydown", ({ code }) => this.#keys.add(code));
    window.addEventListener("keyup", ({ code }) => this.#keys.delete(code));
    canvas.addEventListener("blur", () => this.#keys.clear());
  }

  get focus() {
    return this.#orbit.target;
  }

  get walking() {
    return this.#actor !== null;
  }

  /** The camera's place and its focus, as an orbit. */
  get view() {
    const eye = this.walking ? this.focus.clone().addScaledVector(this.#ahead(), -12).setY(this.focus.y + 4) : this.#camera.position;
    return [...eye.toArray(), ...this.focus.toArray()].map((metres) => Math.round(10 * metres) / 10);
  }

  set view(numbers) {
    this.#camera.position.fromArray(numbers);
    this.focus.fromArray(numbers, 3);
  }

  /** @param {Land} land */
  enter(land) {
    this.#land = land;
    this.#actor = this.goal = null;
    this.#setLens();
  }

  /** @param {Vec3} at @param {number} distance */
  lookAt({ x, y, z }, distance) {
    this.walk(false);
    this.view = [x + 0.5 * distance, y + 0.28 * distance, z + 0.8 * distance, x, y, z];
  }

  /** @param {boolean} walking */
  walk(walking) {
    if (!this.#land || walking === this.walking) return;
    const { world, bounds: { low, high } } = this.#land;
    if (this.#actor) {
      world.removeActor(this.#actor);
      const orbit = this.view;
      this.#actor = null;
      this.view = orbit;
    } else {
      const ahead = this.#ahead();
      const feet = this.#camera.position.clone().clamp(new THREE.Vector3(low.x + 1, -Infinity, low.z + 1), new THREE.Vector3(high.x - 1, Infinity, high.z - 1));
      // It steps toward what it was looking at until there is room to stand.
      for (let tries = 0; tries < 200 && !world.isOpen(body, feet.setY(this.#land.surfaceAt(feet).height)); ++tries) feet.add(ahead);
      this.#actor = world.addActor({ position: { x: feet.x, y: feet.y, z: feet.z }, tags: ["player"] });
      this.#camera.position.copy(feet).y += eyeHeight;
      this.focus.copy(this.#camera.position).addScaledVector(ahead, 0.01);
    }
    this.goal = null;
    this.#setLens();
  }

  /** Looking round is an orbit of a centimetre. */
  #setLens() {
    const { walking } = this;
    Object.assign(this.#orbit, {
      enableZoom: !walking, enablePan: !walking, rotateSpeed: walking ? -0.25 : 0.6, minDistance: walking ? 0 : 1.5, maxPolarAngle: walking ? 2.6 : 1.54,
    });
  }

  #ahead() {
    return this.focus.clone().sub(this.#camera.position).setY(0).normalize();
  }

  /** @param {THREE.Vector3} step */
  #shift(step) {
    this.#camera.position.add(step);
    this.focus.add(step);
  }

  /** @param {number} seconds @param {Vec3} [followed] */
  update(seconds, followed) {
    const land = this.#land;
    if (!land) return;
    const ahead = this.#ahead();
    const way = new THREE.Vector3();
    for (const [aside, forward] of [...this.#keys].flatMap((code) => (keyWays[code] ? [keyWays[code]] : []))) {
      way.addScaledVector(ahead, forward).addScaledVector(new THREE.Vector3(-ahead.z, 0, ahead.x), aside);
      this.goal = null;
    }
    const eye = this.#camera.position;
    if (this.#actor) {
      if (this.goal && way.subVectors(this.goal, eye).setY(0).length() < 0.3) this.goal = null;
      way.setLength(seconds * (this.#keys.has("ShiftLeft") || this.#keys.has("ShiftRight") ? runningSpeed : walkingSpeed));
      const { position } = land.world.sweep({ body, from: { x: eye.x, y: land.surfaceAt(eye).height, z: eye.z }, step: { x: way.x, z: way.z } });
      land.world.moveActor(this.#actor, position);
      this.#shift(way.set(position.x, position.y + eyeHeight, position.z).sub(eye));
    } else if (followed) {
      this.#shift(way.copy(followed).sub(this.focus).multiplyScalar(1 - Math.exp(-3 * seconds)));
    } else {
      this.#shift(way.setLength(seconds * eye.distanceTo(this.focus)));
    }
    this.#orbit.update();
    if (!this.#actor) eye.y = Math.max(eye.y, land.surfaceAt(eye).height + 0.5);
  }
}
