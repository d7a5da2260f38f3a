// The same as index.js, with the readers of glTF, PNG and OBJ, and navmeshes.
import { start } from "./loading.js";
import factory from "./wasm/full.js";

export { VeldError } from "./errors.js";

/** @param {import("./index.js").LoadOptions} [options] */
export const loadVeld = (options) => start(factory, new URL("./wasm/full.wasm", import.meta.url), options);
