// The report, as a reader meets it in a browser.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { checkDeaths, checkEventsHaveSubjects } from "./agreement.js";
import { drawn, inspect, playhead, probe, scrubTo, simulate, table } from "./harness.js";

const valley = simulate("valley", "--trace", "30");
const bytesOf = (folder, name) => statSync(path.join(folder, name)).size;
const mostPageBytes = 6e6;
const flock = (count, more) => ({ species: "sheep", x: 30, z: 30, count, radius: 6, ...more });

test("the map shows the river and the meadow, and its picture is small", () =>
  inspect(valley, async (page) => {
    const [river, meadow] = [await probe(page, 107, 48), await probe(page, 200, 108)];
    assert.ok(river.blue > river.green && river.blue > river.red + 40);
    assert.ok(meadow.green > meadow.blue + 40);
    assert.ok(bytesOf(valley, "map.png") < 420e3);
  }));

test("a wall is drawn until the script removes it", () => {
  const features = [{ kind: "wall", name: "dyke", line: [[10, 30], [50, 30]], width: 3 }];
  const script = [{ at: 2, remove_feature: { name: "dyke" } }];
  return inspect(simulate({ size: [60, 60], animals: [], features, script }, "--seconds", "4"), async (page) => {
    const isGrassAt = async (seconds) => {
      await scrubTo(page, seconds);
      const { green, blue } = await probe(page, 30, 30);
      return green > blue + 40;
    };
    assert.deepEqual([await isGrassAt(1), await isGrassAt(3), await isGrassAt(1.5)], [false, true, false]);
  });
});

test("a taming is told in words, and contact calls are left out of the main events", () => {
  const map = {
    size: [80, 80],
    // They call as they get up from a rest.
    species: { sheep: { day: { noon: 0.3, rest: 20 } } },
    actors: [{ kind: "civilian", name: "Ada", x: 70, z: 70 }],
    animals: [flock(16), { species: "dog", x: 72, z: 70, count: 1, owner: "Ada" }],
  };
  return inspect(simulate(map, "--seconds", "300"), async (page) => {
    assert.match(await page.textContent("#events"), /dog \d+ now belongs to Ada/);
    assert.doesNotMatch(await page.textContent("#events"), /calls out/);
    await page.click("#kinds [data-kind=contact_call]");
    assert.match(await page.textContent("#events"), /\d+ calls out/);
  });
});

test("play advances the clock, and keys pause and step", () =>
  inspect(valley, async (page) => {
    await page.click("#play");
    await page.waitForFunction(() => document.getElementById("scrub").valueAsNumber > 0.5);
    for (const key of ["Space", "Home", "Shift+ArrowRight"]) await page.keyboard.press(key);
    await drawn(page);
    assert.equal(await playhead(page), 10);
    assert.equal(await page.textContent("#play"), "Play");
  }));

test("scrubbing puts the animals where trace.csv has them", () =>
  inspect(valley, async (page) => {
    const trace = table(valley, "trace.csv");
    for (const time of ["20", "150"]) {
      await scrubTo(page, time);
      const all = trace.filter((row) => row.time === time);
      // Bodies that overlap would hide each other.
      const room = (row) => Math.min(...all.filter((other) => other !== row).map(({ x, z }) => Math.hypot(x - row.x, z - row.z)));
      const sheep = all.filter((row) => row.species === "sheep").sort((a, b) => room(b) - room(a)).slice(0, 2);
      assert.ok(sheep.length > 0);
      for (const row of sheep) {
        const { position, blue } = await probe(page, row.x, row.z);
        assert.ok(blue > 130, `expected a white fleece at ${row.x}, ${row.z}`);
        await page.hover("#map", { position });
        await drawn(page);
        assert.equal(await page.textContent("#card strong"), `sheep ${row.id}`);
        const [, x, z] = (await page.textContent("#card")).match(/x ([\d.]+), z ([\d.]+)/);
        assert.ok(Math.hypot(x - row.x, z - row.z) < 0.15);
      }
    }
  }));

test("the chart follows the playhead and moves it", () =>
  inspect(valley, async (page) => {
    const plot = await page.$eval("#chart .rule", (rule) => rule.getBoundingClientRect().toJSON());
    await scrubTo(page, 120);
    const end = Number(await page.getAttribute("#scrub", "max"));
    const line = await page.locator("#chart .playhead").boundingBox();
    assert.ok(Math.abs(line.x + line.width / 2 - plot.x - (plot.width * 120) / end) < 1);
    assert.equal(await page.locator("#chart path").count(), await page.locator("#counts li").count());
    const counts = table(valley, "population.csv").filter((row) => row.time === "120");
    assert.deepEqual(await page.locator("#counts li").allTextContents(), counts.map((row) => row.species + row.alive));
    await page.click("#chart", { position: { x: 60, y: 30 } });
    await drawn(page);
    assert.ok((await playhead(page)) < 10);
  }));

test("a kind's chip lists only that kind, Shift adds another, and a second click goes back", () =>
  inspect(valley, async (page) => {
    const kinds = () => page.$$eval("#events button", (rows) => [...new Set(rows.map((row) => row.dataset.kind))].sort());
    const atFirst = await kinds();
    assert.ok(atFirst.includes("flee") && !atFirst.includes("spawn"));
    await page.click('#kinds [data-kind="flee"]');
    assert.deepEqual(await kinds(), ["flee"]);
    await page.click('#kinds [data-kind="spawn"]', { modifiers: ["Shift"] });
    assert.deepEqual(await kinds(), ["flee", "spawn"]);
    await page.click('#kinds [data-kind="wave"]');
    assert.deepEqual(await kinds(), ["wave"]);
    await page.click('#kinds [data-kind="wave"]');
    assert.deepEqual(await kinds(), atFirst);
  }));

test("Space plays after a click, and presses a button that was reached with Tab", () =>
  inspect(valley, async (page) => {
    await page.click('#events [data-kind="wave"]');
    await drawn(page);
    const wave = await playhead(page);
    await page.keyboard.press("Space");
    await page.waitForFunction((time) => document.getElementById("scrub").valueAsNumber > time + 0.2, wave);
    await page.click('#kinds [data-kind="flee"]');
    await page.keyboard.press("Space");
    await drawn(page);
    assert.equal(await page.textContent("#play"), "Play");
    assert.equal(await page.getAttribute('#kinds [data-kind="flee"]', "aria-pressed"), "true");

    await page.focus("#kinds button");
    for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
    await drawn(page);
    assert.equal(await page.getAttribute("#kinds button:nth-child(2)", "aria-pressed"), "true");
    assert.equal(await page.textContent("#play"), "Play");
  }));

test("clicking an event goes to its time and place", () =>
  inspect(valley, async (page) => {
    const events = table(valley, "events.csv");
    const wave = events.find((row) => row.kind === "wave");
    await page.click('#events [data-kind="wave"]');
    await drawn(page);
    assert.ok(Math.abs((await playhead(page)) - wave.time) < 1e-3);
    const [x, z] = (await page.getAttribute("#map", "data-view")).split(",");
    assert.ok(Math.hypot(x - wave.x, z - wave.z) < 10);
    assert.equal(await page.textContent("#announcement"), wave.detail);
  }));

test("hostile text stays text, and fits a phone", () => {
  const text = `</script><img src=x onerror=alert(1)><!--<script>\u2028"'\\ /*modules*/ {} \${1} &amp;`;
  const folder = simulate(
    {
      name: text,
      size: [60, 60],
      [text]: 1,
      species: { [text]: { extends: "sheep" } },
      animals: [flock(3, { species: text })],
      actors: [{ name: text, kind: "player", x: 5, z: 5, path: [[9, 9]] }],
      wildlife: { wolves: { groups: 1, waves: [{ timing: 1, x: 50, z: 50, label: text }] } },
    },
    "--seconds",
    "3",
  );
  const check = async (page) => {
    await scrubTo(page, 2);
    for (const selector of ["h1", "#announcement", '#events [data-kind="wave"] span:last-child', "#groups button:last-child"]) {
      assert.equal(await page.textContent(selector), text);
    }
    assert.ok((await page.textContent("#counts")).includes(text));
    assert.ok((await page.textContent("#warning-list")).includes("</script><img"));
    assert.equal(await page.locator("img").count(), 0);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  };
  return inspect(folder, check, { width: 375, height: 700 });
});

test("a run of no time with no animals still has a map", () =>
  inspect(simulate({ size: [60, 40], wildlife: { enabled: false } }, "--seconds", "0"), async (page) => {
    assert.ok((await probe(page, 30, 20)).green > 100);
    assert.ok(await page.isDisabled("#play"));
    assert.ok(await page.isHidden("#thinning"));
  }));

test("a vast map far from zero shows the file's coordinates", () => {
  const map = { size: [2e5, 2e5], origin: [5e5, -3e5], animals: [flock(1, { x: 6e5, z: -2e5 })] };
  const folder = simulate(map, "--seconds", "1", "--trace", "30");
  return inspect(folder, async (page) => {
    const [row] = table(folder, "trace.csv");
    await page.hover("#map", { position: (await probe(page, row.x - 5e5, Number(row.z) + 3e5)).position });
    await drawn(page);
    const [, x, z] = (await page.textContent("#card")).match(/x ([-\d.]+), z ([-\d.]+)/);
    assert.ok(Math.hypot(x - row.x, z - row.z) < 0.15);
  });
});

test("three hours lose frames but no death, and the page says so", () => {
  const folder = simulate("valley", "--seconds", "10800", "--tick-rate", "5");
  assert.ok(bytesOf(folder, "report.html") < mostPageBytes);
  return inspect(folder, async (page) => {
    assert.match(await page.textContent("#thinning"), /a frame every/);
    assert.ok((await checkDeaths(page, folder)) > 0);
  });
});

test("100,000 animals lose bodies, but not from the count, and their deaths can still be seen", () => {
  const herds = Array.from({ length: 400 }, (_, i) =>
    flock(250, { x: 50 + 100 * (i % 20), z: 50 + 100 * Math.floor(i / 20), radius: 35 }),
  );
  const actors = herds.slice(0, 6).map(({ x, z }, i) => ({ name: `hunter${i}`, kind: "player", x, z }));
  const script = actors.map(({ name }) => ({ at: 0.4, hurt: { species: "sheep", amount: 1000, by: name } }));
  const folder = simulate({ size: [2000, 2000], animals: herds, actors, script }, "--seconds", "1", "--tick-rate", "5");
  assert.ok(bytesOf(folder, "report.html") < mostPageBytes);
  return inspect(folder, async (page) => {
    assert.match(await page.textContent("#thinning"), /of the bodies are replayed/);
    assert.equal(await page.textContent("#counts strong"), "100,000");
    assert.ok(await page.$eval("#run", (run) => JSON.parse(run.textContent).bodies.some((body) => body.glimpsed)));
    assert.equal(await checkDeaths(page, folder), actors.length);
    await checkEventsHaveSubjects(page);
  });
});

test("critters and a sample of 10,000 starlings are replayed beside every sheep, on a small page", () => {
  const animals = [flock(20), { species: "starling", x: 150, z: 150, count: 10000 }];
  const critters = [{ species: "butterfly", x: 150, z: 145, speed: 2 }];
  const folder = simulate({ size: [300, 300], animals, critters }, "--seconds", "20");
  assert.ok(bytesOf(folder, "report.html") < 3e6);
  return inspect(folder, async (page) => {
    const kinds = await page.$eval("#run", (run) => JSON.parse(run.textContent).bodies.map((body) => body.kind));
    const count = (kind) => kinds.filter((each) => each === kind).length;
    assert.deepEqual([count("animal"), count("critter")], [20, 1]);
    assert.ok(count("bird") > 800 && count("bird") <= 900);
    assert.match(await page.textContent("#legend"), /butterfly.*starling/);
    assert.match(await page.textContent("#thinning"), /of the bodies are replayed/);
  });
});
