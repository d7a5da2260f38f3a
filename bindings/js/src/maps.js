// Maps from JSON, with the files that they refer to.
import { download, urlOf } from "./downloads.js";
import { expected, forTheCaller, isPlain, VeldError, within } from "./errors.js";

/** @import { Bytes, ReadFileHook } from "./basics.js" */
/** @import { Calls } from "./generated/api.js" */
/** @import { MapOptions } from "./index.js" */

/** @param {Calls} veld @param {Bytes | object} json @param {MapOptions} [options] */
export function parseMap(veld, json, { name = "map.json", files = {}, behaviours, ...others } = {}) {
  for (const key of Object.keys(others)) throw new VeldError("bad_input", `options.${key}: unknown key; expected name, files or behaviours`);
  const isFile = typeof json === "string" || ArrayBuffer.isView(json) || json instanceof ArrayBuffer;
  if (!isFile && !isPlain(Object(json ?? 0))) throw forTheCaller(within(expected("its JSON, as text or as a plain object", json), "map"));
  const own = isFile ? json : JSON.stringify(json);
  /** @type {ReadFileHook} */
  const other = typeof files === "function" ? files : (path) => (Object.hasOwn(files, path) ? files[path] : null);
  return veld.loadMapFrom(name, { read: (path) => (path === name ? own : other(path)) }, behaviours);
}

/** Models are read when an animal first comes into view, which is too late to wait. @param {Calls} veld @param {import("./generated/api.js").VeldMap} map */
function askForModels(veld, map) {
  map.species().forEach(({ id }, index) => {
    if (!/"model":\s*"[^"]/.test(map.writeSpecies(id))) return;
    for (const form of /** @type {const} */ (["common", "female", "male", "young"])) {
      try {
        veld.createModelInForm(map, index, form).dispose();
      } catch (error) {
        // A server needs none, and whatever draws the species gives the reason.
        if (!(error instanceof VeldError)) throw error;
      }
    }
  });
}

/**
 * Veld cannot wait for a file, so the map is read again until it asks for none that is new.
 * @param {Calls} veld @param {boolean} readsModels @param {string | URL} address @param {Pick<MapOptions, "behaviours">} [options]
 */
export async function loadMap(veld, readsModels, address, options) {
  const url = await urlOf(address);
  const name = decodeURIComponent(url.pathname);
  const json = await download(url);
  /** Null for one that could not be had. @type {Map<string, Uint8Array | null>} */
  const files = new Map();
  for (;;) {
    /** @type {Set<string>} */
    const wanted = new Set();
    /** @type {ReadFileHook} */
    const read = (path) => (files.has(path) ? files.get(path) : void wanted.add(path));
    try {
      const map = parseMap(veld, json, { ...options, name, files: read });
      if (readsModels) askForModels(veld, map);
      if (wanted.size === 0) return map;
      map.dispose();
    } catch (error) {
      if (wanted.size === 0) throw error;
    }
    for (const path of wanted) {
      // Only the path is changed, so that a map cannot lead to another host.
      const beside = Object.assign(new URL(url), { pathname: path.split("/").map(encodeURIComponent).join("/") });
      files.set(path, await download(beside).catch(() => null));
    }
  }
}
