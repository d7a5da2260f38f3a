// The least that a game in JavaScript does: a player walks at a herd, which runs.
import { loadVeld } from "veld";

const veld = await loadVeld();
const world = veld.createWorld({ size: [100, 100], animals: [{ species: "sheep", x: 50, z: 50, count: 6 }] });
const position = { x: 25, y: 0, z: 50 };
const player = world.addActor({ position, tags: ["player"] });

for (let frame = 0; frame < 600; ++frame) {
  position.x += 3 / 60;
  world.moveActor(player, position);
  world.advance(1 / 60);
  for (const { time, kind, subject } of world.events()) console.log(`${time.toFixed(2)} s: ${kind}, animal ${subject.id}`);
}

for (const { id, position: { x, z }, activity } of world.animals()) console.log(`animal ${id} at ${x.toFixed(1)}, ${z.toFixed(1)}: ${activity}`);
world.dispose();
