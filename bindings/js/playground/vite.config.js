// Builds the playground on the package that scripts/web.sh has laid out.
import { fileURLToPath } from "node:url";

const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export default {
  base: "./",
  resolve: {
    alias: {
      "veld/full": inCheckout("build-packages/npm/src/full.js"),
      "veld/three": inCheckout("build-packages/npm/src/three/index.js"),
    },
  },
  build: { outDir: inCheckout("dist/playground"), emptyOutDir: true, target: "es2022", chunkSizeWarningLimit: 1500 },
};
