// The census in the report, and the page of a sweep.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { cellsOf, drawn, inspect, perform, probe, scrubTo, simulate, table } from "./harness.js";

const pen = {
  size: [60, 60],
  animals: [
    { species: "sheep", x: 30, z: 30, count: 8 },
    { species: "wolf", x: 25, z: 25, count: 5, aggression: 1 },
  ],
};

test("the heat map marks a kill, and the ratio and the groups follow the tables", () => {
  const folder = simulate(pen, "--seconds", "60", "--heat-cells", "100");
  assert.equal(readFileSync(path.join(folder, "heat_kills.png"), "latin1").slice(1, 4), "PNG");
  return inspect(folder, async (page) => {
    const cells = table(folder, "census_heat.csv").sort((a, b) => b.kills - a.kills);
    await page.selectOption("#heat", "kills");
    await drawn(page);
    // Above the figure in the disc's middle, and outside the cell itself.
    const scale = Number((await page.getAttribute("#map", "data-view")).split(",")[2]);
    const [hot, cold] = [await probe(page, cells[0].x, cells[0].z - 8 / scale), await probe(page, 58, 2)];
    assert.ok(hot.red > hot.green + 40 && cold.green > cold.red);
    assert.match(await page.textContent("#heat-key"), new RegExp(`: ${cells.reduce((sum, { kills }) => sum + Number(kills), 0)}\\.`));
    assert.equal(await page.textContent("#ratio-now"), "5 to 8 · 0.625");
    await scrubTo(page, 60);
    assert.match(await page.textContent("#ratio-now"), new RegExp(`^5 to ${table(folder, "census_ratio.csv").at(-1).prey} `));
    assert.equal(await page.getAttribute("#tallies tr:last-child .bars i", "title"), "1 of 5");
  });
});

test("counted populations are shown", () =>
  inspect(simulate({ size: [600, 600], wildlife: { zebra: { counted: 1800 } } }, "--seconds", "0"), async (page) => {
    assert.equal(await page.textContent("#counts strong"), "0 + 1,800 counted");
    assert.match(await page.textContent("#tallies"), /zebra01,800/);
  }));

test("a sweep's page and tables keep hostile text as text", () => {
  const text = `=</title><img src=x onerror=alert(1)>"'&amp;{}`;
  const map = { ...pen, name: text, species: { [text]: { extends: "sheep" } }, animals: [{ species: text, x: 9, z: 9 }] };
  const folder = perform("balance", map, "--seconds", "2", "--seeds", "2", "--vary", "animals[0].count=1,3");
  assert.ok(readFileSync(path.join(folder, "points.csv"), "utf8").includes(`,"'=</title>`));
  const check = async (page) => {
    for (const selector of ["h1", "#overall td", "h3"]) assert.equal(await page.textContent(selector), text);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.locator(".plot").count(), 5);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  };
  return inspect(folder, check, { width: 375, height: 700 }, "balance.html");
});

test("a sweep's page says which values kept all alive, and what never appeared", () => {
  const map = { size: [60, 60], animals: [pen.animals[0]], wildlife: { wolves: { groups: 1, aggression: 0, spawn_areas: [{ x: 9, z: 9 }] } } };
  const folder = perform("balance", map, "--seconds", "2", "--seeds", "2", "--vary", "wildlife.wolves.groups=0,1");
  const check = async (page) => {
    assert.deepEqual(await cellsOf(page, "#survival tr:has(td)"), [["2", "1", "2 of 2", ""], ["1", "0", "0 of 2", "wolf never appeared in 2"]]);
    const diedOut = (await cellsOf(page, "#points tr:has(td)")).filter((row) => row[2] === "wolf").map((row) => row[3]);
    assert.deepEqual(diedOut, ["never appeared", "0 of 2"]);
  };
  return inspect(folder, check, undefined, "balance.html");
});
