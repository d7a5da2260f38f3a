// What the visitor has made: a map, with species of their own and the models that those wear.
import savanna from "../../../data/maps/savanna.json?raw";
import valley from "../../../data/maps/valley.json?raw";
import farm from "./maps/farm.json?raw";
import waterhole from "./maps/waterhole.json?raw";
import woods from "./maps/woods.json?raw";

/** @type {Map<string, string>} */
export const maps = new Map(Object.entries({ waterhole, farm, woods, valley, savanna }));

/** Metres. These maps are small enough for every animal to stay awake. */
const everywhere = "2000";

export class Project {
  /** The text of each species that has been changed or added, by its id. @type {Map<string, string>} */
  species = new Map();
  /** @type {Map<string, Uint8Array>} */
  models = new Map();

  /** @param {import("veld").Veld} veld @param {string} name One of `maps`. */
  constructor(veld, name) {
    this.veld = veld;
    this.name = name;
  }

  /** @param {Map<string, string>} [species] */
  readMap(species = this.species) {
    const file = this.veld.parseJsonFile(maps.get(this.name) ?? "");
    try {
      for (const tier of ["near", "far"]) file.set(`wildlife.${tier}_simulation_radius`, everywhere);
      for (const id of species.keys()) file.set(`species.${id}`, JSON.stringify(`${id}.json`));
      return this.veld.parseMap(file.bytes(), { files: (path) => this.models.get(path) ?? (path.endsWith(".json") ? species.get(path.slice(0, -5)) : null) });
    } finally {
      file.dispose();
    }
  }

  /** Returns the map with that text for a species, or with its own again. If that throws, nothing has changed. @param {string} id @param {string | null} text */
  change(id, text) {
    const species = new Map(this.species);
    if (text === null) species.delete(id);
    else species.set(id, text);
    const map = this.readMap(species);
    this.species = species;
    return map;
  }

  /** Returns the id and the text of a new species that wears it. @param {import("veld").VeldMap} map @param {string} name @param {Uint8Array} bytes */
  rig(map, name, bytes) {
    const stem = `my_${name.replace(/\.glb$/i, "").toLowerCase().replace(/[^a-z0-9]+/g, "_").slice(0, 20)}`;
    let id = stem;
    for (let count = 2; this.species.has(id); ++count) id = `${stem}_${count}`;
    this.models.set(`${id}.glb`, bytes);
    try {
      return { id, text: map.rigModel(`${id}.glb`) };
    } catch (error) {
      this.models.delete(`${id}.glb`);
      throw error;
    }
  }
}
