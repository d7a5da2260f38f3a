// What a step of the pasture costs under Node, beside Yuka's flocking, recast-navigation's crowd and the native library.
// They take turns, so that a busy machine slows them alike. Run it from the root, after scripts/web-tests.sh.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Crowd, init } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import * as YUKA from "yuka";

import { loadVeld } from "../../../build-packages/npm/src/index.js";

const [animals, side, herd, pack, tickRate, rounds] = [10000, 1000, 8, 4, 30, 5];
let seed = 1;
const chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const home = () => ({ x: 20 + (side - 40) * chance(), z: 20 + (side - 40) * chance() });
const homes = Array.from({ length: animals / herd }, home);
const places = homes.flatMap(({ x, z }) => Array.from({ length: herd }, (_, index) => ({ x: x + 1.5 * (index % 3), y: 0, z: z + 1.5 * Math.floor(index / 3) })));

/** Returns a turn, which gives the median nanoseconds of a step for each animal. */
function timed(step, warmUp, steps, prepare = () => {}) {
  const once = () => {
    prepare();
    const start = performance.now();
    step();
    return (1e6 * (performance.now() - start)) / animals;
  };
  Array.from({ length: warmUp }, once);
  return () => median(Array.from({ length: steps }, once));
}

const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** One group in six is a pack of wolves, and all are near. */
function pasture() {
  const groups = [];
  for (let placed = 0; placed < animals; placed += groups.at(-1).count) {
    const wolves = groups.length % 6 === 5;
    groups.push({ species: wolves ? "wolf" : "sheep", ...home(), count: Math.min(wolves ? pack : herd, animals - placed), respawn: true, respawn_delay: 1 });
  }
  return { size: [side, side], animals: groups };
}

function flocking() {
  const manager = Object.assign(new YUKA.EntityManager(), { spatialIndex: new YUKA.CellSpacePartitioning(side, 10, side, 32, 1, 32) });
  for (const { x, z } of places) {
    const vehicle = Object.assign(new YUKA.Vehicle(), { maxSpeed: 0.85, updateNeighborhood: true, neighborhoodRadius: 6 });
    vehicle.position.set(x - side / 2, 0, z - side / 2);
    for (const Behavior of [YUKA.AlignmentBehavior, YUKA.CohesionBehavior, YUKA.SeparationBehavior, YUKA.WanderBehavior]) vehicle.steering.add(new Behavior());
    manager.add(vehicle);
  }
  return timed(() => manager.update(1 / tickRate), 10, 1);
}

/** On one polygon, with separation and no obstacle avoidance, which is its cheapest use. */
async function recastCrowd() {
  await init();
  const { navMesh } = generateSoloNavMesh([0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0], [0, 1, 2, 0, 2, 3], { cs: 10, ch: 1, maxEdgeLen: 0 });
  const crowd = new Crowd(navMesh, { maxAgents: animals, maxAgentRadius: 0.5 });
  const settings = { radius: 0.5, height: 1, maxAcceleration: 8, maxSpeed: 0.85, collisionQueryRange: 6, pathOptimizationRange: 15, separationWeight: 2, updateFlags: 4 };
  const agents = places.map((place) => crowd.addAgent(place, settings));
  let tick = 0;
  // As in the native yardstick, each herd gets a new goal every 10 s, outside the time that is taken.
  const giveGoals = () => {
    for (let group = tick++ % (10 * tickRate); group < homes.length; group += 10 * tickRate) {
      const goal = { x: homes[group].x + 26 * chance() - 13, y: 0, z: homes[group].z + 26 * chance() - 13 };
      for (const agent of agents.slice(group * herd, (group + 1) * herd)) agent.requestMoveTarget(goal);
    }
  };
  // Not `crowd.update`, which also copies out each agent's position.
  return timed(() => crowd.raw.update(1 / tickRate, undefined), 30 * tickRate, 3, giveGoals);
}

const folder = mkdtempSync(path.join(tmpdir(), "veld-bench-"));
const map = path.join(folder, "pasture.json");
writeFileSync(map, JSON.stringify(pasture()));
const veld = await loadVeld();
const loaded = await veld.loadMap(map);
const seconds = 30;
const warm = veld.createWorld(loaded);
for (let tick = 0; tick < seconds * tickRate; ++tick) warm.step();
const [save, saveFile] = [warm.save(), path.join(folder, "warm.save")];
writeFileSync(saveFile, save);

const peers = { Yuka: flocking(), "recast-navigation": await recastCrowd() };
const ratios = { "Veld, native": [], Yuka: [], "recast-navigation": [] };
const costs = [];
for (let round = 0; round < rounds; ++round) {
  // After the same warm-up as the crowd's, a second at a time, and the same ticks as the command line's.
  const { world } = veld.loadGame(loaded, save);
  const second = timed(() => world.step(), 0, tickRate);
  const own = Array.from({ length: seconds }, () => {
    const cost = second();
    for (const [name, turn] of Object.entries(peers)) ratios[name].push(turn() / cost);
    return cost;
  });
  const summary = execFileSync("build/bin/veld", ["run", map, "--load", saveFile, "--seconds", String(seconds), "--no-report", "--out", path.join(folder, "out")], { encoding: "utf8", stdio: "pipe" });
  if (!summary.includes(world.hash())) throw new Error(`expected the hash ${world.hash()} in:\n${summary}`);
  ratios["Veld, native"].push((1e3 * Number(/([\d.]+) us median/.exec(summary)[1])) / animals / median(own));
  costs.push(...own);
  world.dispose();
}
rmSync(folder, { recursive: true });
console.log(`Veld: ${median(costs).toFixed(0)} ns for each animal`);
for (const [name, each] of Object.entries(ratios)) console.log(`${name}: ${median(each).toFixed(2)} times that`);
