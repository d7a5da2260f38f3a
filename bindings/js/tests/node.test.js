// The package under Node: its results, its values and its errors.
import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { commandLine, imported, inProject, nativeHash, run, write } from "./project.js";

const { loadVeld, VeldError } = await imported("veld");
const veld = await loadVeld();
const full = await (await imported("veld/full")).loadVeld();
const savanna = inProject("node_modules/veld/maps/savanna.json");
const meadow = { size: [100, 100], animals: [{ species: "sheep", x: 50, z: 50, count: 6 }] };

function stepped(world, ticks) {
  for (let tick = 0; tick < ticks; ++tick) world.step();
  return world;
}

const refuses = (call, message, status = "bad_input") =>
  assert.throws(call, (error) => (assert.ok(error instanceof VeldError, error), assert.match(error.message, message), assert.equal(error.status, status), true));

test("a map runs to the command line's hash", () => {
  const hash = nativeHash(savanna, "--seconds", "60");
  for (const library of [veld, full]) assert.equal(stepped(library.createWorld(readFileSync(savanna, "utf8")), 1800).hash(), hash);
});

test("saves move both ways", async () => {
  const map = await veld.loadMap(savanna);
  const whole = nativeHash(savanna, "--seconds", "20");
  nativeHash(savanna, "--seconds", "10", "--save", "native.save");
  assert.equal(stepped(veld.loadGame(map, readFileSync(inProject("native.save"))).world, 300).hash(), whole);
  write("web.save", stepped(veld.createWorld(map), 300).save());
  assert.equal(nativeHash(savanna, "--seconds", "10", "--load", "web.save"), whole);
});

test("in the core, a horse is tamed, ridden and tracked, and a dog pens sheep", () => {
  const world = veld.createWorld({ ...meadow, signs: {} });
  const rider = world.addActor({ position: { x: 10, y: 0, z: 10 } });
  const [horse, dog] = ["horse", "dog"].map((species) => world.adopt(species, { position: { x: 12, y: 0, z: 10 } }));
  world.feed(horse, rider, 8);
  assert.equal(world.animal(horse).tameness, "owned");
  world.mount(horse, rider);
  world.ride(horse, { direction: { x: 1, z: 0 }, speed: 4 });
  world.giveOrder(dog, { kind: "herd", animal: world.findAnimal(1), position: { x: 50, y: 0, z: 85 } });
  stepped(world, 1800);
  assert.ok(world.actorPosition(rider).x > 95);
  assert.equal(world.findSigns({ x: 70, z: 10 }, 4)[0].gait, "trot");
  assert.ok(Math.abs(world.animal(world.findAnimal(1)).position.z - 85) < 4);
  refuses(() => world.playLure({ species: "unicorn" }), /species/);
});

test("a Standard of Iron map needs the full build", () => {
  const text = JSON.stringify({ grid: { width: 40, height: 40 } });
  refuses(() => veld.parseMap(text), /veld\/full/);
  assert.ok(full.parseMap(text));
});

test("the core is under 700 KB gzipped, with all of its JavaScript", () => {
  const source = inProject("node_modules/veld/src");
  const scripts = [...readdirSync(source).filter((name) => name.endsWith(".js")), "generated/description.js", "wasm/core.js"];
  const size = (names) => gzipSync(Buffer.concat(names.map((name) => readFileSync(path.join(source, name))))).length;
  const bytes = size(scripts) + size(["wasm/core.wasm"]);
  assert.ok(bytes < 700000, `${bytes} bytes`);
});

test("the manual's example runs, and its types and the three.js example's check", () => {
  for (const name of ["minimal", "scene"]) copyFileSync(`examples/js/${name}.js`, inProject(`${name}.ts`));
  copyFileSync("examples/js/minimal.js", inProject("minimal.js"));
  assert.match(run("node", "minimal.js"), /flee, animal [^]*animal 6 at /);
  write("using.ts", `import { loadVeld } from "veld";
    const veld = await loadVeld();
    const kept = (() => { using world = veld.createWorld({ size: [9, 9] }); return world; })();
    // @ts-expect-error
    export const wrong = () => kept.addActor({ stealth: "high" });
    console.log(kept.disposed);`);
  run("node", path.resolve("node_modules/typescript/bin/tsc"), "--strict", "--target", "es2022", "--module", "nodenext", "--types", "three", "--outDir", "out", "minimal.ts", "scene.ts", "using.ts");
  assert.equal(run("node", "out/using.js").trim(), "true");
});

test("values are plain objects, names and nulls", () => {
  const world = veld.createWorld(meadow);
  const [sheep] = world.animals();
  assert.deepEqual(JSON.parse(JSON.stringify(sheep)), sheep);
  assert.deepEqual([sheep.target.animal, sheep.attention, sheep.airborne, sheep.tier], [null, null, false, "near_anchor"]);
  world.setClock({ daySeconds: 600 });
  world.setClock({ hour: 5 });
  assert.deepEqual(world.clock(), { hour: 5, daySeconds: 600 });
  world.setUserValue(sheep.handle, 2n ** 63n + 5n);
  assert.equal(world.animal(sheep.handle).user, 2n ** 63n + 5n);
  world.setTags(sheep.handle, ["żubr"]);
  assert.ok(world.tags(sheep.handle).includes("żubr"));
  assert.deepEqual(world.castRay({ ...sheep.position, y: 5 }, { x: 0, y: -1, z: 0 }, 10).animal, sheep.handle);
  assert.equal(world.castRay({ x: 1, y: 5, z: 1 }, { x: 0, y: -1, z: 0 }, 10), null);

  const wall = { kind: "wall", shape: "line", points: [{ x: 10, z: 5 }, { x: 10, z: 20 }], width: 1, height: 3, name: "fence" };
  const handle = world.createFeature(wall);
  assert.deepEqual(world.feature(handle), { ...world.feature(handle), ...wall });
  const { corners, path: { points } } = world.findPath({ body: { radius: 0.4, height: 1, slope: 1 }, budget: 9999, from: { x: 5, y: 0, z: 12 }, to: { x: 15, y: 0, z: 12 } }, 16);
  assert.ok(points > 1 && corners.length === points && corners.some(({ z }) => z < 5 || z > 20));
  world.removeFeature(handle);
  world.removeAnimal(sheep.handle);
  assert.equal(world.animal(sheep.handle), null);
});

test("a view shows the animals where they lie, through a growth of the memory", () => {
  const world = veld.createWorld({ ...meadow, animals: [{ species: "sheep", x: 50, z: 50, count: 500, radius: 40 }] });
  const view = world.viewAnimals();
  const before = view.column("position").values;
  assert.equal(before.buffer, view.column("yaw").values.buffer);
  veld.createWorld({ size: [4000, 4000], animals: [{ species: "sheep", x: 2000, z: 2000, count: 1 }] });
  refuses(() => veld.loadGame(meadow, new Uint8Array(2 * before.buffer.byteLength)), /save/, "damaged");
  assert.equal(before.length, 0);
  const { values, stride } = view.column("position");
  assert.deepEqual(Array.from(view, (_, index) => values[index * stride + 2]), world.animals().map(({ position }) => position.z));
  refuses(() => view.column("behaviour"), /expected one of handle, id/);
  const next = world.viewAnimals();
  refuses(() => view.at(0), /out of date/, "stale_handle");
  world.dispose();
  refuses(() => next.at(0), /out of date/, "stale_handle");
});

test("errors name their cause", async () => {
  const world = veld.createWorld(meadow);
  refuses(() => veld.createWorld('{"size": [9, 9],\n"animals": [{"species": "shep", "x": 1, "z": 1}]}'), /^map.json:2: .*shep/);
  assert.match(veld.parseMap({ ...meadow, animls: [] }).check()[0], /animls/);
  refuses(() => veld.createWorld(), /^map: expected its JSON/);
  refuses(() => world.addActor({ postion: {} }), /^actor.postion: unknown key; expected one of tags, position/);
  refuses(() => world.addActor({ position: { x: 1, z: 1 } }), /^actor.position.y: expected a number, but found undefined/);
  refuses(() => world.addActor({ tags: ["a", 3] }), /^actor.tags\[1\]: expected text/);
  refuses(() => world.giveOrder(world.animals()[0].handle, { kind: "dance" }), /^order.kind: expected one of .*but found "dance"/);
  refuses(() => world.removeAnimal(world.addActor({})), /^animal: expected a handle whose `of` is "animal", but found "actor"/);
  refuses(() => veld.createWorld(veld.loadMap(savanna)), /^map: .*but found a promise/);
  refuses(() => veld.parseMap(meadow, { behaviors: null }), /^options.behaviors: unknown key/);
  refuses(() => world.advance(NaN), /seconds/);
  refuses(() => world.alive(-1), /^species: expected a whole number from 0/);
  refuses(() => world.removeActor({ of: "actor", index: 7, generation: 7 }), /actor/, "stale_handle");
  refuses(() => veld.parseMap(meadow).setHeights([1, 2, 3], 2, 2), /^heights: expected 4 items, but found 3/);
  refuses(() => veld.createCrowd(world), /^map: expected a Map/);
  refuses(() => full.createCrowd(veld.parseMap(meadow)), /another call of loadVeld/);
  refuses(() => veld.referencePage(), /veld\/full/);
  await assert.rejects(veld.loadMap("nowhere.json"), /nowhere.json: cannot read it/);
  world.dispose();
  world.dispose();
  refuses(() => world.step(), /has been disposed of/);
});

test("a map's files are fetched beside it", async () => {
  const file = path.resolve(write("foxes.json", JSON.stringify({ ...meadow, species: { sheep: "my fox.json" } })));
  write("my fox.json", '{"extends": "wolf", "look": {"model": "Fox #1.glb"}}');
  run(commandLine, "bake", "fox", "--out", "baked");
  copyFileSync(inProject("baked/fox.glb"), inProject("Fox #1.glb"));
  const map = await full.loadMap(file);
  assert.equal(stepped(full.createWorld(map), 150).hash(), nativeHash(file, "--seconds", "5"));
  const fox = full.createModel(map, map.species().findIndex(({ id }) => id === "sheep"));
  assert.equal(fox.triangles().length, veld.createModel(meadow, map.species().findIndex(({ id }) => id === "fox")).triangles().length);
  refuses(() => veld.parseMap(readFileSync(file)), /my fox.json.*cannot read it/, "file");
  refuses(() => veld.parseMap({ ...meadow, heightmap: { file: "land.png", low: 0, high: 9 } }, { files: { "land.png": "x" } }), /veld\/full/);
});

test("a behaviour in JavaScript keeps its state through a save, and what it throws comes out of the step", () => {
  const behaviours = veld.createBehaviours();
  let meddle;
  behaviours.add({
    name: "nap",
    parameters: [{ key: "thinks", value: 6 }],
    think({ parameters: [thinks] }, state) {
      meddle?.();
      state.setInt32(0, state.getInt32(0) + 1);
      return state.getInt32(0) <= thinks && { action: "sleep" };
    },
  });
  const map = veld.parseMap({ ...meadow, species: { sheep: { brain: [{ do: "nap", last: true }, { do: "wander" }] } } }, { behaviours });
  behaviours.dispose();
  const world = stepped(veld.createWorld(map), 60);
  assert.ok(world.animals().every(({ action }) => action === "sleep"));
  const { world: loaded, host } = veld.loadGame(map, world.save(null, "mine"));
  assert.equal(Buffer.from(host).toString(), "mine");
  assert.equal(stepped(loaded, 300).hash(), stepped(world, 300).hash());
  assert.ok(world.animals().every(({ action }) => action !== "sleep"));
  for (const [call, message] of [[() => world.step(), /a hook cannot use the World/], [() => world.dispose(), /a hook cannot dispose/]]) {
    meddle = call;
    refuses(() => stepped(world, 60), message);
  }
  meddle = undefined;
  stepped(world, 1).dispose();
});

test("the game can answer for the land, the ground and the fog", () => {
  const map = veld.parseMap(meadow);
  map.setLand({ fill: (patch) => void (patch.heights = patch.heights.map(() => 7)) });
  assert.deepEqual(stepped(veld.createWorld(map), 30).animals().map(({ position }) => position.y), Array(6).fill(7));
  map.setGround(new class {
    bounds = { low: { x: 0, z: 0 }, high: { x: 100, z: 100 } };
    contentHash = map.contentHash();
    level = 3;
    surface() { return { height: this.level }; }
    sweep({ from, step }) { return { clear: 1, position: { x: from.x + step.x, y: this.level, z: from.z + step.z } }; }
    findPath({ from, to }) { return to.x > 99 ? null : { kind: "whole", corners: [from, to] }; }
  }());
  const world = stepped(veld.createWorld(map), 30);
  assert.deepEqual(world.animals().map(({ position }) => position.y), Array(6).fill(3));
  const kindOf = (x, room) => world.findPath({ body: { radius: 0.4, height: 1 }, budget: 99, from: { x: 5, y: 3, z: 5 }, to: { x, y: 3, z: 5 } }, room).path.kind;
  assert.deepEqual([kindOf(50, 2), kindOf(50, 1), kindOf(99.5, 2)], ["whole", "partial", "unreachable"]);

  const crowd = veld.createCrowd(map);
  const drawn = () => (crowd.update(world, null, { position: { x: 50, y: 9, z: 20 }, forward: { x: 0, y: 0, z: 1 } }, 0), crowd.batches().reduce((sum, { instanceCount }) => sum + instanceCount, 0));
  crowd.setVisibility(({ x }) => x > 50);
  assert.equal(drawn(), world.animals().filter(({ position }) => position.x > 50).length);
  crowd.setVisibility(async () => false);
  refuses(drawn, /^isVisible: expected an answer at once/);
  crowd.setVisibility(null);
  assert.equal(drawn(), 6);
});

test("memory comes back, whether objects are disposed of or forgotten", () => {
  write("forgetful.js", `import { loadVeld } from "veld";
    const veld = await loadVeld();
    const sizes = [];
    for (let round = 0; round < 300; ++round) {
      const world = veld.createWorld({ size: [500, 500], animals: [{ species: "sheep", x: 250, z: 250, count: 300, radius: 40 }] }, { log() {} });
      sizes.push(world.viewAnimals().column("yaw").values.buffer.byteLength);
      if (round % 2) world.dispose();
      if (round % 10 === 0) await new Promise((done) => (gc(), setTimeout(done)));
    }
    console.log(sizes.at(-1) - sizes[50]);`);
  assert.equal(run("node", "--expose-gc", "forgetful.js").trim(), "0");
});
