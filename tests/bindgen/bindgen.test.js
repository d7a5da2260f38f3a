// What is generated from the C headers is current, and a change that would break built programs is refused.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { breaks } from "../../tools/bindgen/abi.js";
import { named } from "../../tools/bindgen/api.js";

const api = JSON.parse(readFileSync("bindings/api.json", "utf8"));

function breaksAfter(change) {
  const changed = structuredClone(api);
  change(changed);
  return breaks(api, changed).join("\n");
}

function append(changed, name, offset) {
  const struct = named(changed.structs, name);
  struct.fields.push({ name: "added", c: "float", offset: offset ?? struct.size });
}

test("the generated files are current", () => {
  const { status, stderr } = spawnSync("scripts/bindings.sh", ["--check"], { encoding: "utf8" });
  assert.equal(status, 0, stderr);
});

test("layouts are given for both sizes of pointer", () => {
  const { size, fields } = named(api.structs, "VeldText");
  assert.deepEqual([size, fields[1].offset], [{ lp64: 16, wasm32: 8 }, { lp64: 8, wasm32: 4 }]);
});

test("a struct that is passed with its size may grow at the end", () => {
  for (const name of ["VeldAnimal", "VeldSpecies", "VeldHurt", "VeldSituation", "VeldWish"]) {
    assert.equal(breaksAfter((changed) => append(changed, name)), "");
  }
});

test("a struct inside another, or with no size, may not", () => {
  for (const name of ["VeldTraits", "VeldClock", "VeldSweep"]) {
    assert.match(breaksAfter((changed) => append(changed, name)), /cannot grow/);
  }
});

test("a field may not be put in padding, moved or retyped", () => {
  const inPadding = (name) => {
    const { size } = named(api.structs, name);
    return breaksAfter((changed) => append(changed, name, { ...size, lp64: size.lp64 - 4 }));
  };
  assert.match(inPadding("VeldHurt"), /padding/);
  assert.doesNotMatch(inPadding("VeldEvent"), /padding/, "a result is only written");
  assert.match(breaksAfter((changed) => named(changed.structs, "VeldEvent").fields.reverse()), /kind has changed/);
  assert.match(breaksAfter((changed) => (named(changed.structs, "VeldClock").fields[0].c = "double")), /hour has changed/);
});

test("a constant keeps its value, and a function its signature", () => {
  assert.match(breaksAfter((changed) => named(changed.enums, "VeldZone").values[1].value++), /VELD_ZONE_HEAD/);
  assert.match(breaksAfter((changed) => named(changed.functions, "veld_world_step").params.pop()), /signature/);
  assert.match(breaksAfter((changed) => changed.functions.pop()), /gone/);
});
