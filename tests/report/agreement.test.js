// What the report shows is what the run's tables say: its deaths, its figures, its groups and its cards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkDeaths, checkEventsHaveSubjects, checkFigures } from "./agreement.js";
import { drawn, inspect, probe, scratchFile, scrubTo, simulate, table } from "./harness.js";

const savanna = simulate("savanna", "--seconds", "60", "--trace", "30");

/** Returns the number of deaths. */
async function checkAll(page, folder) {
  await checkFigures(page, folder);
  await checkEventsHaveSubjects(page);
  return checkDeaths(page, folder);
}

const archer = { name: "archer", kind: "player", x: 5, z: 5 };
const shot = (at, species) => ({ at, hurt: { species, amount: 1000, by: archer.name } });
const cardLines = (page) => page.locator("#card > *").allTextContents();
const viewOf = async (page) => (await page.getAttribute("#map", "data-view")).split(",").map(Number);

for (const map of ["valley", ...(process.env.VELD_REPORT_MAPS?.split(" ") ?? [])]) {
  test(`${map}: every death can be seen, and every figure agrees, after a save too`, async () => {
    const save = scratchFile("map.veld");
    for (const folder of [simulate(map, "--save", save), simulate(map, "--load", save, "--seconds", "60")]) {
      await inspect(folder, (page) => checkAll(page, folder));
    }
  });
}

test("kills in the air and in the sea can be seen", () =>
  inspect(savanna, async (page) => assert.ok((await checkAll(page, savanna)) > 0)));

test("a loaded save counts only what happened since, and draws the carcass that it came with", () => {
  const script = [shot(1, "sheep"), shot(4, "sheep")];
  const map = { size: [60, 60], animals: [{ species: "sheep", x: 30, z: 30, count: 4 }], actors: [archer], script };
  const save = scratchFile("pen.veld");
  const earlier = table(simulate(map, "--seconds", "2.5", "--save", save), "events.csv").find((row) => row.kind === "death");
  const folder = simulate(map, "--load", save, "--seconds", "3");
  return inspect(folder, async (page) => {
    await page.hover("#map", { position: (await probe(page, earlier.x, earlier.z)).position });
    await drawn(page);
    assert.deepEqual((await cardLines(page)).slice(0, 3), [`sheep ${earlier.subject}`, "died before the save", "carcass"]);
    assert.equal(await checkAll(page, folder), 1);
  });
});

test("people, the starved and those who leave no carcass can be seen dead, in the map's very corner too", () => {
  const folder = simulate(
    {
      size: [400, 400],
      origin: [-900, 50],
      species: { ghost: { extends: "sheep", carcass: { seconds: 0 } }, waif: { extends: "sheep", brain: [], needs: { starve: 5 } } },
      animals: [
        { species: "ghost", x: -899, z: 51, count: 1, radius: 0 },
        { species: "waif", x: -820, z: 80, count: 1 },
        { species: "wolf", x: -600, z: 400, count: 5, aggression: 1 },
      ],
      actors: [{ name: "shepherd", kind: "civilian", x: -596, z: 400, health: 5 }, { ...archer, x: -860, z: 90 }],
      script: [shot(0.1, "ghost")],
    },
    "--seconds",
    "40",
  );
  const deaths = table(folder, "events.csv").filter((row) => row.kind === "death");
  assert.deepEqual(deaths.map((row) => row.detail).sort(), ["bite", "host", "hunger"]);
  return inspect(folder, (page) => checkAll(page, folder));
});

test("the card of a hawk that eats says so, and names its row apart", () => {
  const species = { rabbit: { brain: [{ do: "graze" }] } };
  const animals = [{ species: "hawk", x: 50, z: 50, count: 3 }, { species: "rabbit", x: 60, z: 60, count: 8 }];
  const folder = simulate({ size: [120, 120], species, animals }, "--seconds", "200", "--trace", "30");
  const hawk = table(folder, "trace.csv").find((row) => row.species === "hawk" && row.activity === "feed");
  return inspect(folder, async (page) => {
    await page.click(`#events button:has-text("hawk ${hawk.id} bites rabbit")`);
    await scrubTo(page, hawk.time);
    assert.deepEqual((await cardLines(page)).slice(0, 3), [`hawk ${hawk.id}`, `feeding · group ${hawk.group}`, `brain row: ${hawk.behaviour}`]);
  });
});

test("a carcass is eaten away, and is drawn until it is gone", () => {
  const species = { wolf: { needs: { starve: 100, intake: 0.5 }, brain: [{ do: "feed", target: "sheep", peckish: 0 }] } };
  const animals = [{ species: "wolf", x: 25, z: 25, count: 4 }, { species: "sheep", x: 30, z: 30, count: 1 }];
  const folder = simulate({ size: [60, 60], species, animals, actors: [archer], script: [shot(0.1, "sheep")] }, "--seconds", "40");
  const gone = table(folder, "events.csv").find((row) => row.kind === "carcass_gone");
  return inspect(folder, async (page) => {
    await page.click('#events [data-kind="death"]');
    await scrubTo(page, gone.time - 0.5);
    assert.match((await cardLines(page))[2], /^carcass, \d+% eaten$/);
    await scrubTo(page, Number(gone.time) + 0.5);
    assert.equal((await cardLines(page))[2], "its carcass is gone");
  });
});

test("an animal is followed into another group", () => {
  const species = { sheep: { breeding: { policy: "free" } } };
  const animals = [{ species: "sheep", x: 30, z: 30, count: 6 }, { species: "sheep", x: 60, z: 50, count: 1 }];
  const folder = simulate({ size: [200, 200], species, animals }, "--seconds", "120", "--trace", "30");
  const trace = table(folder, "trace.csv");
  const pathOf = ({ id }) => trace.filter((row) => row.id === id);
  const path = trace.filter((row) => row.time === "0").map(pathOf).find((rows) => rows[0].group !== rows.at(-1).group);
  const [first, last] = [path[0], path.at(-1)];
  return inspect(folder, async (page) => {
    await page.selectOption("#group", { index: Number(first.group) });
    await drawn(page);
    await page.click("#map", { position: (await probe(page, first.x, first.z)).position });
    for (const row of [first, last]) {
      await scrubTo(page, row.time);
      const [name, doing] = await cardLines(page);
      const [x, z] = await viewOf(page);
      assert.deepEqual([name, doing.split(" · ")[1]], [`sheep ${row.id}`, `group ${row.group}`]);
      assert.ok(Math.hypot(x - row.x, z - row.z) < 0.15);
    }
  });
});

test("every herd is a few clicks away, with no chip out of sight", () =>
  inspect(savanna, async (page) => {
    assert.ok(await page.$eval("#groups", (chips) => chips.scrollHeight <= chips.clientHeight));
    const zebras = table(savanna, "trace.csv").filter((row) => row.time === "0" && row.species === "zebra");
    for (const group of new Set(zebras.map((row) => row.group))) {
      await page.click('#groups button:has-text("zebra")');
      await drawn(page);
      const herd = zebras.filter((row) => row.group === group);
      const middle = (axis) => herd.reduce((sum, row) => sum + Number(row[axis]), 0) / herd.length;
      const [x, z] = await viewOf(page);
      assert.ok(Math.hypot(x - middle("x"), z - middle("z")) < 1);
      assert.equal(await page.textContent("#group option:checked"), `zebra group ${group}`);
    }
  }));

test("the populations are far apart in colour and in height, and one can be singled out", () =>
  inspect(savanna, async (page) => {
    const lines = () =>
      page.$$eval("#chart path", (paths) =>
        paths.map((path) => ({ colour: getComputedStyle(path).stroke, top: Math.round(path.getBoundingClientRect().top + scrollY) })),
      );
    const all = await lines();
    const channels = all.map(({ colour }) => colour.match(/\d+/g));
    const gaps = channels.flatMap((one, i) => channels.slice(0, i).map((other) => Math.hypot(...one.map((value, c) => value - other[c]))));
    assert.ok(Math.min(...gaps) > 80);
    const ids = await page.locator("#counts .label").allTextContents();
    const topOf = (id) => all[ids.indexOf(id)].top;
    assert.ok(topOf("hawk") - topOf("hippo") > 10 && topOf("hippo") - topOf("lion") > 10);

    await page.click('#counts button:has-text("hawk")');
    const [hawks, ...others] = await lines();
    assert.deepEqual([hawks.colour, others], [all[ids.indexOf("hawk")].colour, []]);
    assert.ok(hawks.top < topOf("hawk") - 50);
    await page.click('#counts button:has-text("hawk")');
    assert.deepEqual(await lines(), all);
  }));
