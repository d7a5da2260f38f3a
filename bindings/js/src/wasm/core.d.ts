// Emscripten writes the module of this name as the package is built.
declare const factory: import("../entries.js").WasmFactory;
export default factory;
