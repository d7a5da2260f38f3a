// Starting the WebAssembly.
import { download, urlOf } from "./downloads.js";
import { bytesOf } from "./heap.js";
import { loadMap, parseMap } from "./maps.js";
import { Runtime } from "./runtime.js";

/** @param {Error} error @returns {never} */
function advise(error) {
  error.message += '. Give loadVeld its address as `wasm`; or before Vite 8, set optimizeDeps: { exclude: ["veld"] }';
  throw error;
}

/**
 * @param {import("./entries.js").WasmFactory} factory @param {URL} home Where its WebAssembly is, unless the options say.
 * @param {import("./index.js").LoadOptions} [options] @returns {Promise<import("./index.js").Veld>}
 */
export async function start(factory, home, { wasm = home } = {}) {
  const wasmBinary = typeof wasm === "string" || wasm instanceof URL ? await download(await urlOf(wasm)).catch(advise) : bytesOf(wasm);
  const { library, wasm: module } = new Runtime(await factory({ wasmBinary, locateFile: (name) => name }));
  return Object.assign(library, { parseMap: parseMap.bind(null, library), loadMap: loadMap.bind(null, library, "_veld_model_load_from" in module) });
}
