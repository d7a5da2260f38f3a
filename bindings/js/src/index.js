// The package's way in.
import { start } from "./loading.js";
import factory from "./wasm/core.js";

export { VeldError } from "./errors.js";

/** @param {import("./index.js").LoadOptions} [options] */
export const loadVeld = (options) => start(factory, new URL("./wasm/core.wasm", import.meta.url), options);
