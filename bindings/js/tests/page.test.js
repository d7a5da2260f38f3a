// The package in pages that Vite has bundled.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "vite";

import { serve, shareOf, visit } from "./browser.js";
import { folder, inProject, nativeHash, write } from "./project.js";

const pages = ["hash", "scene", "herd"];
copyFileSync("examples/js/scene.js", inProject("scene.js"));
write("run.js", `import { loadVeld } from "veld";
  import savanna from "veld/maps/savanna.json?url&no-inline";
  const veld = await loadVeld();
  const world = veld.createWorld(await veld.loadMap(savanna));
  for (let tick = 0; tick < 600; ++tick) world.step();
  export const hash = world.hash();`);
write("worker.js", 'import { hash } from "./run.js"; postMessage(hash);');
write("hash.js", `import { hash } from "./run.js";
  new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => (window.hashes = [hash, data]);`);
write("herd.js", `import * as THREE from "three";
  import { loadVeld } from "veld";
  import { Wildlife } from "veld/three";
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(800, 600);
  const animals = Array.from({ length: 100 }, (_, i) => ({ species: "zebra", x: 20 + 16 * (i % 10), z: 20 + 16 * Math.floor(i / 10), count: 10 }));
  const wildlife = new Wildlife(await loadVeld(), { size: [200, 200], animals }, { ground: { heights: [0, 20, 0, 20], columns: 2 } });
  wildlife.position.set(1000, 0, 0);
  wildlife.rotation.y = 1;
  const scene = new THREE.Scene().add(wildlife, new THREE.AmbientLight());
  const [first] = wildlife.world.animals();
  const camera = new THREE.PerspectiveCamera(50, 4 / 3);
  wildlife.updateMatrixWorld();
  const middle = wildlife.localToWorld(new THREE.Vector3().copy(first.position).setY(first.position.y + 1));
  camera.position.copy(wildlife.localToWorld(new THREE.Vector3().copy(first.position).add({ x: -6, y: 3, z: -6 })));
  camera.lookAt(middle);
  for (let frame = 0; frame < 2; ++frame) (wildlife.update(0, camera), renderer.render(scene, camera));
  const raycaster = new THREE.Raycaster(middle.clone().setY(50), new THREE.Vector3(0, -1, 0));
  const found = { first, calls: renderer.info.render.calls, batches: wildlife.crowd.batches(), hit: raycaster.intersectObject(scene)[0]?.animal.id };
  wildlife.dispose();
  window.found = { ...found, left: renderer.info.memory.geometries };`);
for (const name of pages) write(`${name}.html`, `<link rel="icon" href="data:,"><body style="margin: 0"><script type="module" src="${name}.js"></script>`);
await build({
  root: folder, base: "./", logLevel: "error", worker: { format: "es" },
  build: { target: "es2022", rollupOptions: { input: pages.map((name) => inProject(`${name}.html`)) } },
});
const site = await serve(inProject("dist"));
const valueOf = async (page, name) => (await page.waitForFunction((key) => window[key], name)).jsonValue();

test("a page and its worker run a map to the command line's hash", () => visit(`${site}hash.html`, async (page) => {
  assert.deepEqual(await valueOf(page, "hashes"), Array(2).fill(nativeHash("savanna", "--seconds", "20")));
}));

test("the manual's three.js example shows deer and their shadows on its ground", () => visit(`${site}scene.html`, async (page) => {
  await page.waitForSelector("canvas");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  assert.ok(await shareOf(page, (red, green, blue) => red > green + 15 && green > blue) > 0.002, "brown coats");
  assert.ok(await shareOf(page, (red, green) => green > red + 10 && green < 100) > 0.0005, "shaded grass");
}));

test("a herd is a few draw calls, in two levels of detail, wherever its object is put", () => visit(`${site}herd.html`, async (page) => {
  const { first, calls, batches, hit, left } = await valueOf(page, "found");
  assert.ok(Math.abs(first.position.y - first.position.x / 10) < 0.1, "it stands on the heights");
  assert.ok(batches.reduce((sum, { instanceCount }) => sum + instanceCount, 0) > 500);
  assert.deepEqual(new Set(batches.map(({ detail }) => detail)), new Set(["full", "minimal"]));
  assert.ok(calls === batches.length && calls <= 8, `${calls} calls`);
  assert.deepEqual([hit, left], [first.id, 0]);
}));
