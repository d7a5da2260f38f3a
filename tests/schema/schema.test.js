// The committed JSON Schemas, in a real validator.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import Ajv from "ajv";

const veld = path.resolve(process.env.VELD ?? "build/bin/veld");
const read = (file) => readFileSync(file, "utf8");
const filesIn = (folder, ending) => readdirSync(folder).filter((name) => name.endsWith(ending)).map((name) => path.join(folder, name));

/** JSON with comments and trailing commas. */
function parse(text) {
  const outsideStrings = (source, pattern) =>
    source.replace(new RegExp(String.raw`("(?:[^"\\]|\\.)*")|${pattern.source}`, "g"), (_, string) => string ?? "");
  return JSON.parse(outsideStrings(outsideStrings(text, /\/\/.*|\/\*[^]*?\*\//), /,(?=\s*[\]}])/));
}

/** Returns a function that gives a document's faults, one to a line. */
function validator(name) {
  const ajv = new Ajv({ allErrors: true, strictTypes: true, strictTuples: true });
  const validate = ajv.compile(JSON.parse(read(`data/schema/${name}.schema.json`)));
  const line = (error) => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`;
  return (document) => (validate(document) ? "" : validate.errors.map(line).join("\n"));
}

const faultsOfMap = validator("map");
const faultsOfSpecies = validator("species");

test("every built-in map and scenario is valid", () => {
  const files = [...filesIn("data/maps", ".json"), ...filesIn("data/scenarios", ".json")];
  assert.ok(files.length > 20);
  for (const file of files) assert.equal(faultsOfMap(parse(read(file))), "", file);
});

test("every built-in species is valid, as written and as printed", () => {
  const files = filesIn("data/species", ".json");
  assert.ok(files.length > 20);
  for (const file of files) {
    assert.equal(faultsOfSpecies(parse(read(file))), "", file);
    const printed = execFileSync(veld, ["species", path.basename(file, ".json")], { encoding: "utf8" });
    assert.equal(faultsOfSpecies(JSON.parse(printed)), "", file);
  }
});

test("the maps and species in the docs are valid", () => {
  let seen = 0;
  for (const file of ["README.md", ...["start", "guides", "reference"].flatMap((group) => filesIn(`docs/${group}`, ".md"))]) {
    for (const [, text] of read(file).matchAll(/^```jsonc?\n(\{[^]*?)^```/gm)) {
      const example = parse(text);
      const isMap = "size" in example || "navmesh" in example;
      if (!isMap && !("extends" in example || "brain" in example)) continue;
      assert.equal((isMap ? faultsOfMap : faultsOfSpecies)(example), "", file);
      seen += 1;
    }
  }
  assert.ok(seen >= 4);
});

test("a map's own species is a key of wildlife, and may be a file", () => {
  assert.equal(faultsOfMap({ size: [9, 9], species: { boar: "boar.json" }, wildlife: { boar: { groups: 2 } } }), "");
});

test("a mistake in a species is found where it is", () => {
  for (const [species, fault] of [
    [{ move_sped: 1 }, /additional.*move_sped/],
    [{ move_speed: 99 }, /^\/move_speed must be <= 24/],
    [{ groups: 1.5 }, /^\/groups must be integer/],
    [{ colour: "red" }, /^\/colour must match/],
    [{ body: { flies: "yes" } }, /^\/body\/flies must be boolean/],
    [{ census: { diet: "vegan" } }, /^\/census\/diet must be equal to one/],
    [{ brain: [{ do: "persue" }] }, /^\/brain\/0\/do must match/m],
    [{ brain: [{ target: "wolf" }] }, /required property 'do'/],
    [{ brain: [{ do: "flee" }] }, /required property 'target'/],
    [{ brain: [{ do: "follow_path" }] }, /required property 'points'/],
    [{ brain: [{ do: "graze", jitter: 5 }] }, /^\/brain\/0 .*additional.*jitter/],
    [{ brain: [{ do: "graze", chance: 2 }] }, /^\/brain\/0\/chance must be <= 1/],
    [{ brain: [{ do: "sleep", light: [0, 2] }] }, /^\/brain\/0\/light\/1 must be <= 1/],
  ]) {
    assert.match(faultsOfSpecies(species), fault);
    assert.notEqual(faultsOfMap({ size: [9, 9], species: { boar: species } }), "");
  }
});

test("a mistake in a map is found where it is", () => {
  assert.match(faultsOfMap({}), /required property 'size'/);
  for (const [more, fault] of [
    [{ size: [9] }, /^\/size must NOT have fewer/],
    [{ navmesh: { file: "a.obj" } }, /^\/size boolean schema is false/],
    [{ clock: { hour: 25 } }, /^\/clock\/hour must be <= 24/],
    [{ features: [{ kind: "forest" }] }, /exactly one schema/],
    [{ features: [{ kind: "forest", circle: [1, 1, 1], rect: [0, 0, 1, 1] }] }, /exactly one schema/],
    [{ features: [{ kind: "road", line: [[0, 0], [1, 1]] }] }, /must have property width/],
    [{ features: [{ kind: "raise", circle: [1, 1, 1] }] }, /required property 'height'/],
    [{ features: [{ kind: "wall", circle: [1, 1, 1], height: -1 }] }, /height must be >= 0/],
    [{ wildlife: { boar: { group: 2 } } }, /^\/wildlife\/boar .*additional.*group/],
    [{ animals: [{ species: "sheep", x: 1, y: 1 }] }, /required property 'z'/],
    [{ actors: [{ kind: "knight", x: 1, z: 1 }] }, /^\/actors\/0\/kind/],
    [{ script: [{ at: 3 }] }, /^\/script\/0 must NOT have fewer/],
    [{ expect: [{ kind: "event_observed" }] }, /required property 'event'/],
  ]) {
    assert.match(faultsOfMap({ size: [9, 9], ...more }), fault);
  }
});
