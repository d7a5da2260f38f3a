// Every baked file, before programs that are not ours: Khronos's validator and Assimp.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import Ajv from "ajv";
import validator from "gltf-validator";

const veld = path.resolve(process.env.VELD ?? "build/bin/veld");
const folder = mkdtempSync(path.join(tmpdir(), "veld-baked-"));
after(() => rmSync(folder, { recursive: true }));

const bake = (out, ...options) => execFileSync(veld, ["bake", "--out", path.join(folder, out), ...options]);
bake("all", "--all");
bake("both", "wolf", "--show", "both");
bake("minimal", "sheep", "--show", "minimal");
const ids = readdirSync("data/species").map((name) => path.basename(name, ".json"));
const files = [...ids.map((id) => `all/${id}.glb`), "both/wolf.glb", "minimal/sheep.glb"].map((name) => path.join(folder, name));

function jsonOf(name) {
  const bytes = readFileSync(path.resolve(folder, name));
  return JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)).toString());
}

async function faultsOf(bytes) {
  const { issues } = await validator.validateBytes(new Uint8Array(bytes), { maxIssues: 0 });
  const warning = 1;
  return issues.messages.filter((issue) => issue.severity <= warning).map((issue) => `${issue.pointer}: ${issue.message}`);
}

test("the validator finds no error and no warning", async () => {
  for (const file of files) assert.deepEqual(await faultsOf(readFileSync(file)), [], file);
});

test("the validator does notice damage", async () => {
  assert.notDeepEqual(await faultsOf(readFileSync(files[0]).fill(0x7f, readFileSync(files[0]).length - 64)), []);
});

test("Assimp opens each, and finds its clips and bones", () => {
  for (const file of files) {
    const info = execFileSync("assimp", ["info", file, "--raw"], { encoding: "utf8" });
    assert.match(info, new RegExp(`^Animations: +${jsonOf(file).animations.length}$`, "m"), file);
    assert.match(info, /^Bones: +[1-9]/m, file);
  }
});

test("a quadruped has the names and the extras that the manual gives", () => {
  const wolf = jsonOf("all/wolf.glb");
  const joints = wolf.skins[0].joints.map((node) => wolf.nodes[node].name);
  assert.deepEqual(wolf.meshes.map((mesh) => mesh.name), ["full", "minimal"]);
  assert.equal(joints.length, 28);
  assert.ok(joints.includes("neck") && joints.includes("head"));
  for (const toe of ["toe_fl", "toe_fr", "toe_hl", "toe_hr"]) assert.ok(wolf.nodes.some((node) => node.name === toe) && !joints.includes(toe));

  const clips = Object.fromEntries(wolf.animations.map((clip) => [clip.name, clip]));
  for (const name of ["walk", "trot", "run", "stalk"]) {
    const { extras, samplers } = clips[name];
    assert.equal(extras.loop, true);
    assert.ok(Math.abs(extras.speed * wolf.accessors[samplers[0].input].max[0] - extras.stride) < 1e-4, name);
  }
  assert.deepEqual(clips.bite.extras, { contact: 0.27, loop: false });
  assert.deepEqual(clips.idle.extras, { loop: true });
});

test("only the mesh that is asked for has a node", () => {
  const shown = (name) => jsonOf(name).nodes.filter((node) => "mesh" in node).map((node) => node.name);
  assert.deepEqual(shown("all/wolf.glb"), ["full"]);
  assert.deepEqual(shown("minimal/sheep.glb"), ["minimal"]);
  assert.deepEqual(shown("both/wolf.glb"), ["full", "minimal"]);
});

test("the schema takes every rig map, and refuses a wrong one", () => {
  const read = (file) => JSON.parse(readFileSync(file, "utf8"));
  const valid = new Ajv({ strictTypes: true }).compile(read("data/schema/rig_map.schema.json"));
  for (const file of ["examples/fox/fox.rig.json", ...files.map((name) => name.replace(/glb$/, "rig.json"))]) assert.ok(valid(read(file)), file);
  for (const wrong of [{}, { body: "hips", scale: 1, height: 1 }, { body: "hips", clips: { canter: "Run" } }]) assert.ok(!valid(wrong));
});
