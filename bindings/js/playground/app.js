// Ties the page's controls to the map at play.
import * as THREE from "three";
import { loadVeld } from "veld/full";

import { SpeciesEditor } from "./editor.js";
import { linkTo, sharedIn } from "./links.js";
import { Outing } from "./outing.js";
import { element, fillOptions, reasonOf, tell, titled } from "./page.js";
import { maps, Project } from "./project.js";
import { Stage } from "./stage.js";
import { Visitor } from "./visitor.js";

const [mapList, findList, speciesList] = ["#map", "#find", "#species"].map((id) => element(id, HTMLSelectElement));
const [hourSlider, fileInput] = ["#hour", "#file"].map((id) => element(id, HTMLInputElement));
const [walkButton, editorPanel] = ["#walk", "#editor"].map((id) => element(id, HTMLElement));
const touch = matchMedia("(pointer: coarse)").matches;
const hints = {
  orbit: touch ? "Drag to look round, and pinch to zoom. Tap an animal to ask it why." : "Drag to look round, scroll to zoom, and right-drag to move. Click an animal to ask it why.",
  walk: `${touch ? "Tap the ground to walk there" : "Walk with W, A, S and D or a click on the ground, run with Shift"}, and drag to look. The animals can see you now.`,
};
const mostModelBytes = 64 << 20;

class App {
  /** @type {Outing} */
  #outing;
  #editor = new SpeciesEditor((id, text) => {
    this.#outing.reload(this.#outing.project.change(id, text));
    return this.#outing.wildlife.map.check();
  });
  #veld;
  #stage;
  #visitor;
  #lastTrouble = "";

  /** @param {import("veld").Veld} veld @param {HTMLCanvasElement} canvas @param {WebGL2RenderingContext} context */
  constructor(veld, canvas, context) {
    this.#veld = veld;
    this.#stage = new Stage(canvas, context);
    this.#visitor = new Visitor(this.#stage.camera, canvas);
    fillOptions(mapList, [...maps.keys()].map((name) => [name, titled(name)]));
    this.#outing = this.#begin(new Project(veld, mapList.value));
  }

  /** @param {Project} project */
  #begin(project) {
    const outing = new Outing(project, this.#stage.scene, this.#visitor);
    this.#outing?.dispose();
    this.#outing = outing;
    this.#visitor.enter(outing.land);
    const first = outing.showpiece();
    this.#visitor.lookAt(first.position, 22);
    mapList.value = project.name;
    this.#editor.dropDrafts();
    this.#listSpecies(outing.names[first.species]);
    tell(hints.orbit);
    return outing;
  }

  /** @param {string} edited */
  #listSpecies(edited) {
    /** @type {[string, string][]} */
    const options = this.#outing.present().map((id) => [id, titled(id)]);
    fillOptions(findList, [["", "Find…"], ...options]);
    fillOptions(speciesList, options);
    this.edit(edited);
  }

  /** @param {string} name */
  pickMap(name) {
    this.#begin(new Project(this.#veld, name));
  }

  /** @param {string} id */
  find(id) {
    this.#outing.find(id);
    findList.value = "";
    this.edit(id);
  }

  /** @param {string} id */
  edit(id) {
    speciesList.value = id;
    const { project, wildlife } = this.#outing;
    element("#undo", HTMLElement).hidden = project.models.has(`${id}.glb`);
    this.#editor.open(id, project.species.get(id) ?? wildlife.map.writeSpecies(id));
  }

  toggleEditor() {
    editorPanel.hidden = !editorPanel.hidden;
    element("#edit", HTMLElement).ariaPressed = String(!editorPanel.hidden);
    if (editorPanel.hidden) return;
    this.edit(this.#outing.watchedSpecies() ?? speciesList.value);
    this.#outing.watch(null);
    tell("");
  }

  startOver() {
    this.#editor.dropDrafts(speciesList.value);
    this.#outing.reload(this.#outing.project.change(speciesList.value, null));
    this.edit(speciesList.value);
  }

  toggleWalking() {
    this.#visitor.walk(!this.#visitor.walking);
    this.#stage.renderer.domElement.focus();
    tell(this.#visitor.walking ? hints.walk : hints.orbit);
  }

  /** @param {number} hour */
  setHour(hour) {
    const { world } = this.#outing;
    world.setClock({ ...world.clock(), hour });
  }

  /** @param {PointerEvent} event */
  tap({ offsetX, offsetY }) {
    const { camera, renderer: { domElement: { clientWidth, clientHeight } } } = this.#stage;
    const raycaster = new THREE.Raycaster();
    raycaster.setFromCamera(new THREE.Vector2((2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight), camera);
    this.#outing.tap(raycaster);
  }

  stopWatching() {
    this.#outing.watch(null);
  }

  /** @param {File} file */
  async addModel(file) {
    if (!/\.glb$/i.test(file.name)) return tell(`${file.name} is not a .glb file. Most 3D programs can export one, as "glTF binary".`);
    if (file.size > mostModelBytes) return tell(`${file.name} is over ${mostModelBytes >> 20} MB.`);
    tell(`Rigging ${file.name}…`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { project, wildlife, world, land } = this.#outing;
    try {
      const { id, text } = project.rig(wildlife.map, file.name, bytes);
      this.#outing.reload(project.change(id, text));
      const { low, high } = land.bounds;
      const { x, z } = this.#visitor.focus;
      world.spawnGroup(id, { count: 4, radius: 4, home: { x: THREE.MathUtils.clamp(x, low.x + 5, high.x - 5), z: THREE.MathUtils.clamp(z, low.z + 5, high.z - 5) } });
      this.#listSpecies(id);
      this.#outing.find(id);
      tell(`${file.name} is rigged, and lives here now as "${titled(id)}".`);
    } catch (error) {
      tell(`${file.name} could not be brought to life: ${reasonOf(error)}`);
    }
  }

  async share() {
    const { project, world } = this.#outing;
    const species = [...project.species].filter(([id]) => !project.models.has(`${id}.glb`));
    const link = await linkTo({ map: project.name, hour: world.clock().hour, species, view: this.#visitor.view });
    history.replaceState(null, "", link);
    const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    tell(`${copied ? "The link is copied." : "Copy this link."} It has the map, the hour, the view and your changes${project.models.size > 0 ? ", but not your models" : ""}.`, link);
  }

  async followLink() {
    if (location.hash.length < 2) return;
    const shared = await sharedIn(location.hash.slice(1)).catch(() => null);
    if (!shared || !maps.has(shared.map)) return tell("That link is damaged or cut short, so this is not what was shared.");
    try {
      this.#begin(Object.assign(new Project(this.#veld, shared.map), { species: new Map(shared.species) }));
      this.setHour(shared.hour);
      this.#visitor.view = shared.view.map((metres) => THREE.MathUtils.clamp(metres, -3000, 3000));
    } catch (error) {
      tell(`That link has a mistake in it: ${reasonOf(error)}`);
    }
  }

  /** @param {number} seconds */
  frame(seconds) {
    try {
      this.#outing.update(seconds, this.#stage.camera);
    } catch (error) {
      if (this.#lastTrouble !== reasonOf(error)) tell((this.#lastTrouble = reasonOf(error)));
    }
    const { hour } = this.#outing.world.clock();
    if (!hourSlider.matches(":active")) hourSlider.valueAsNumber = hour;
    element("#clock", HTMLElement).textContent = [hour, 60 * (hour % 1)].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
    walkButton.ariaPressed = String(this.#visitor.walking);
    this.#stage.draw(hour, this.#visitor.focus);
  }
}

/** @param {App} app @param {HTMLCanvasElement} canvas */
function listen(app, canvas) {
  const buttons = {
    "#walk": () => app.toggleWalking(), "#edit": () => app.toggleEditor(), "#undo": () => app.startOver(), "#add": () => fileInput.click(),
    "#share": () => app.share(), "#why .close": () => app.stopWatching(), "#link": () => element("#link", HTMLInputElement).select(),
  };
  for (const [selector, action] of Object.entries(buttons)) element(selector, HTMLElement).onclick = action;
  mapList.onchange = () => app.pickMap(mapList.value);
  findList.onchange = () => app.find(findList.value);
  speciesList.onchange = () => (app.find(speciesList.value), app.stopWatching());
  hourSlider.oninput = () => app.setHour(hourSlider.valueAsNumber);
  fileInput.onchange = async () => {
    for (const file of fileInput.files ?? []) await app.addModel(file);
    fileInput.value = "";
  };
  window.ondragover = (event) => event.preventDefault();
  window.ondrop = async (event) => {
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])]) await app.addModel(file);
  };
  window.onhashchange = () => app.followLink();
  // A press that moves is a drag.
  const pressed = new THREE.Vector2();
  canvas.addEventListener("pointerdown", ({ x, y, isPrimary }) => pressed.set(isPrimary ? x : NaN, y));
  canvas.addEventListener("pointerup", (event) => event.button === 0 && pressed.distanceTo(event) < 8 && app.tap(event));
}

/** @param {HTMLCanvasElement} canvas @param {WebGL2RenderingContext} context */
export async function start(canvas, context) {
  const app = new App(await loadVeld(), canvas, context);
  listen(app, canvas);
  await app.followLink();
  element("#bar", HTMLElement).hidden = false;
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    app.frame(THREE.MathUtils.clamp((now - last) / 1000, 0, 0.25));
    last = now;
    requestAnimationFrame(frame);
  });
}
