// One object for a three.js scene, which runs a map's animals and draws them.
import * as THREE from "three";

import { Body } from "./body.js";
import { setGround } from "./ground.js";

/** @import { Ambience, CrowdHit, CrowdSettings, Given, MapSource, Veld, VeldMap, World } from "../index.js" */
/**
 * @typedef {object} WildlifeOptions
 * @property {THREE.Object3D | import("./ground.js").Heights} [ground] In place of the map's own.
 * @property {World} [world] One that the game advances and disposes of itself.
 * @property {Ambience} [ambience] Its birds and critters, from a saved game.
 * @property {number} [range] Metres at which animals have faded out.
 * @property {Given<CrowdSettings>} [detail] When each level of detail is used.
 * @property {() => THREE.Material} [material] Makes the material of each model.
 * @typedef {THREE.Intersection & {animal: CrowdHit}} AnimalIntersection
 */

export { setGround };

const toLocal = new THREE.Matrix4();
const eye = new THREE.Matrix4();
const ray = new THREE.Ray();
const [position, right, up, back] = Array.from({ length: 4 }, () => new THREE.Vector3());

export class Wildlife extends THREE.Group {
  /** By each model's revision. @type {Map<number, Body>} */
  #bodies = new Map();
  /** @type {{dispose(): void}[]} */
  #owned = [];
  #pixels = new THREE.Vector2(1920, 1080);
  #veld;
  #material;
  #advances;

  /** Where birds and critters are kept about. With none, that is the camera. @type {THREE.Vector3 | null} */
  focus = null;

  /** @param {Veld} veld @param {MapSource} map @param {WildlifeOptions} [options] */
  constructor(veld, map, { ground, world, ambience, range = 400, detail, material } = {}) {
    super();
    this.name = "Wildlife";
    this.castShadow = this.receiveShadow = true;
    this.range = range;
    this.#veld = veld;
    this.#material = material ?? (() => new THREE.MeshStandardMaterial({ roughness: 0.9 }));
    this.#advances = !world;
    try {
      this.map = this.#mapOf(map);
      if (ground) setGround(veld, this.map, ground);
      this.world = world ?? this.#own(veld.createWorld(this.map));
      this.ambience = ambience ?? this.#own(veld.createAmbience(this.map, this.world));
      this.crowd = this.#own(veld.createCrowd(this.map));
      if (detail) this.crowd.setSettings(detail);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** @template {{dispose(): void}} T @param {T} object */
  #own(object) {
    this.#owned.push(object);
    return object;
  }

  /** @param {MapSource} source */
  #mapOf(source) {
    return typeof source === "object" && source !== null && "contentHash" in source ? /** @type {VeldMap} */ (source) : this.#own(this.#veld.parseMap(source));
  }

  /** Call it once a frame, before rendering. @param {number} seconds @param {THREE.PerspectiveCamera | THREE.OrthographicCamera} camera */
  update(seconds, camera) {
    const view = this.#viewOf(camera);
    if (this.#advances) this.world.advance(seconds);
    this.ambience.advance(this.world, seconds, this.focus ?? view.position);
    try {
      this.crowd.update(this.world, this.ambience, view, seconds);
    } finally {
      // A model that cannot be read is an error, but the others are still there.
      this.#show(view.origin);
    }
  }

  /** @param {THREE.PerspectiveCamera | THREE.OrthographicCamera} camera */
  #viewOf(camera) {
    camera.updateWorldMatrix(true, false);
    this.updateWorldMatrix(true, false);
    eye.multiplyMatrices(toLocal.copy(this.matrixWorld).invert(), camera.matrixWorld).extractBasis(right, up, back);
    position.setFromMatrixPosition(eye);
    const lens = "fov" in camera ? { fieldOfView: THREE.MathUtils.degToRad(camera.getEffectiveFOV()) }
      : { orthographicHeight: (Math.abs(camera.top - camera.bottom) * up.length()) / camera.zoom };
    const aspect = Math.abs(camera.projectionMatrix.elements[5] / camera.projectionMatrix.elements[0]);
    const height = Math.max(this.#pixels.y, 1);
    return { position, origin: position, forward: back.negate(), up, ...lens, width: Math.max(height * aspect, 1), height, range: this.range };
  }

  /** @param {THREE.Vector3} origin */
  #show(origin) {
    for (const body of this.#bodies.values()) body.hide();
    this.crowd.batches().forEach((batch, index) => {
      const mesh = (this.#bodies.get(batch.revision) ?? this.#addBody(index, batch)).show(this.crowd, index, batch);
      mesh.position.copy(origin);
      mesh.castShadow = this.castShadow;
      mesh.receiveShadow = this.receiveShadow;
      mesh.layers.mask = this.layers.mask;
    });
  }

  /** @param {number} index @param {import("../index.js").CrowdBatch} batch */
  #addBody(index, batch) {
    const body = new Body(this.crowd, index, batch, this.#material());
    body.hide();
    for (const mesh of Object.values(body.meshes)) {
      mesh.onBeforeRender = (renderer) => void renderer.getDrawingBufferSize(this.#pixels);
      this.add(mesh);
    }
    this.#bodies.set(batch.revision, body);
    return body;
  }

  /** Gives the living animals the species of a map that has been read again. @param {MapSource} source */
  reloadSpecies(source) {
    const map = this.#mapOf(source);
    try {
      this.world.reloadSpecies(map);
      this.crowd.reloadSpecies(map);
      this.map = map;
      this.ambience = this.#own(this.#veld.createAmbience(map, this.world));
      this.#dropBodies();
    } finally {
      /** @type {unknown[]} */
      const inUse = [this.map, this.world, this.ambience, this.crowd];
      for (const old of this.#owned.filter((each) => !inUse.includes(each))) old.dispose();
      this.#owned = this.#owned.filter((each) => inUse.includes(each));
    }
  }

  /** Adds the nearest animal that a ray meets, as it is drawn. @param {THREE.Raycaster} raycaster @param {THREE.Intersection[]} intersections */
  raycast(raycaster, intersections) {
    ray.copy(raycaster.ray).applyMatrix4(toLocal.copy(this.matrixWorld).invert());
    const animal = this.crowd.castRay(ray.origin, ray.direction, this.range);
    if (!animal) return;
    const point = this.localToWorld(new THREE.Vector3().copy(animal.position));
    const distance = point.distanceTo(raycaster.ray.origin);
    if (distance >= raycaster.near && distance <= raycaster.far) intersections.push(/** @type {AnimalIntersection} */ ({ distance, point, object: this, animal }));
  }

  #dropBodies() {
    for (const body of this.#bodies.values()) body.dispose();
    this.#bodies.clear();
  }

  /** Frees all that it made, and leaves the scene. */
  dispose() {
    this.#dropBodies();
    for (const object of this.#owned.splice(0)) object.dispose();
    this.removeFromParent();
  }

  [Symbol.dispose]() {
    this.dispose();
  }
}
