// One map at play: its land, its animals, and the one that is being watched.
import * as THREE from "three";
import { Wildlife } from "veld/three";

import { Land } from "./land.js";
import { tell, titled } from "./page.js";
import { explain, showWhy, whyPanel } from "./why.js";

/** @import { AnimalHandle, VeldMap } from "veld" */

const dryMaps = new Set(["waterhole", "savanna"]);
/** Radians from a tap within which an animal is taken to be meant, since a finger is wider than a rabbit. */
const tapSlack = 0.035;

export class Outing {
  /** @type {AnimalHandle | null} */
  #watched = null;
  #sinceExplained = 0;
  #ring = new THREE.Mesh(new THREE.RingGeometry(0.92, 1, 40).rotateX(-Math.PI / 2), new THREE.MeshBasicMaterial({ color: "#ffe066", depthWrite: false }));
  #visitor;

  /** @param {import("./project.js").Project} project @param {THREE.Scene} scene @param {import("./visitor.js").Visitor} visitor */
  constructor(project, scene, visitor) {
    this.project = project;
    this.wildlife = new Wildlife(project.veld, project.readMap());
    this.world = this.wildlife.world;
    this.names = this.#speciesIds();
    this.land = new Land(this.wildlife.map, this.world, dryMaps.has(project.name));
    this.wildlife.focus = visitor.focus;
    this.#visitor = visitor;
    scene.add(this.land, this.wildlife, this.#ring);
  }

  #speciesIds() {
    return this.wildlife.map.species().map(({ id }) => id);
  }

  /** The ids of the species that have animals here, the most numerous first. */
  present() {
    return this.names.map((id, index) => ({ id, count: this.world.alive(index) })).filter(({ count }) => count > 0).sort((a, b) => b.count - a.count).map(({ id }) => id);
  }

  /** An animal to begin by looking at: one of the largest group of large beasts in the open. */
  showpiece() {
    const animals = this.world.animals();
    /** @param {import("veld").Animal} animal */
    const appeal = ({ group, mass, position }) => {
      const { forest, waterDepth } = this.land.surfaceAt(position);
      return forest || waterDepth > 0 ? 0 : Math.min(mass, 200) * animals.filter((other) => other.group === group).length;
    };
    return animals.reduce((best, animal) => (appeal(animal) > appeal(best) ? animal : best));
  }

  /** Takes a map from `Project.change`. @param {VeldMap} map */
  reload(map) {
    const before = this.wildlife.map;
    try {
      this.wildlife.reloadSpecies(map);
    } finally {
      (this.wildlife.map === map ? before : map).dispose();
    }
    this.names = this.#speciesIds();
  }

  /** Takes the camera to the nearest of a species. @param {string} id */
  find(id) {
    const species = this.names.indexOf(id);
    /** @param {import("veld").Animal} animal */
    const away = ({ position, activity }) => this.#visitor.focus.distanceTo(position) + (activity === "hidden" ? 1e4 : 0);
    const [animal] = this.world.animals().filter((each) => each.species === species).sort((a, b) => away(a) - away(b));
    if (!animal) return tell(`No ${titled(id).toLowerCase()} is left here.`);
    const { height } = this.wildlife.map.passability(species);
    this.#visitor.lookAt({ ...animal.position, y: animal.position.y + height / 2 }, 4 + 5 * height);
    this.watch(animal.handle);
  }

  /** @param {AnimalHandle | null} handle */
  watch(handle) {
    this.#watched = handle;
    this.#sinceExplained = Infinity;
    whyPanel.hidden = true;
  }

  watchedSpecies() {
    const animal = this.#watched && this.world.animal(this.#watched);
    return animal && this.names[animal.species];
  }

  /** @param {THREE.Raycaster} raycaster */
  tap(raycaster) {
    const hit = /** @type {import("veld/three").AnimalIntersection | undefined} */ (raycaster.intersectObject(this.wildlife)[0])?.animal;
    const { origin, direction } = raycaster.ray;
    /** @param {import("veld").Animal} animal */
    const aside = ({ position }) => direction.angleTo(new THREE.Vector3().copy(position).sub(origin));
    const [near] = this.world.animals().filter((each) => each.activity !== "hidden" && aside(each) < tapSlack).sort((a, b) => aside(a) - aside(b));
    this.watch(hit ? this.world.findAnimal(hit.id) : near?.handle ?? null);
    if (this.#watched) return;
    if (hit) showWhy(titled(this.names[hit.species]), hit.dead ? "This one is dead." : "Birds and small creatures like this one are scenery, and have no brain to ask.");
    else if (this.#visitor.walking) this.#visitor.goal = raycaster.intersectObject(this.land.ground)[0]?.point ?? null;
  }

  /** @param {number} seconds @param {THREE.PerspectiveCamera} camera */
  update(seconds, camera) {
    const animal = this.#watched && this.world.animal(this.#watched);
    const body = animal && this.wildlife.map.passability(animal.species);
    this.#ring.visible = animal !== null;
    if (animal && body) {
      this.#ring.position.copy(animal.smoothPosition).y += 0.06;
      this.#ring.scale.setScalar(1.6 * body.radius * animal.scale);
      if ((this.#sinceExplained += seconds) > 0.3) {
        this.#sinceExplained = 0;
        explain(this.world, animal, this.names);
      }
    } else if (this.#watched) {
      this.#watched = null;
      showWhy("Gone", "That animal has died, or left the map.");
    }
    this.#visitor.update(seconds, animal && body ? { ...animal.smoothPosition, y: animal.smoothPosition.y + body.height / 2 } : undefined);
    this.wildlife.update(seconds, camera);
  }

  dispose() {
    whyPanel.hidden = true;
    this.land.dispose();
    this.wildlife.dispose();
    this.wildlife.map.dispose();
    this.#ring.removeFromParent().geometry.dispose();
    this.#ring.material.dispose();
  }
}
