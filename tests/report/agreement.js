// Checks of an open report against the files that were written beside it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { cellsOf, table } from "./harness.js";

const poolColour = 0x6b1016;
const crossColour = 0xf6f2e0;

const numberIn = (text) => Number(text.replaceAll(",", ""));
const sum = (rows, column) => rows.reduce((total, row) => total + Number(row[column]), 0);

/** In the page. Clicks the row of each of `deaths`, and tells what a reader then sees at the place that it gives. */
async function visitDeaths({ deaths, pool, cross }) {
  const { origin, unit, species } = JSON.parse(document.getElementById("run").textContent);
  const map = document.getElementById("map");
  const sights = [];
  for (const [index, row] of [...document.querySelectorAll('#events [data-kind="death"]')].entries()) {
    row.click();
    await new Promise(requestAnimationFrame);
    const [middleX, middleZ, scale] = map.dataset.view.split(",").map(Number);
    const left = (deaths[index].x * unit - origin[0] - middleX) * scale + map.clientWidth / 2;
    const top = (deaths[index].z * unit - origin[1] - middleZ) * scale + map.clientHeight / 2;
    const pixelsOf = (colour, reach) => {
      const { data } = map.getContext("2d").getImageData(left - reach, top - reach, 2 * reach, 2 * reach);
      return data.filter((red, i) => i % 4 === 0 && ((red << 16) | (data[i + 1] << 8) | data[i + 2]) === colour).length;
    };
    const [name, ...lines] = [...document.getElementById("card").children].map((line) => line.textContent);
    const coat = species.find(({ id }) => name === `${id} ${deaths[index].subject}`)?.colour ?? cross;
    const offCentre = Math.hypot(left - map.clientWidth / 2, top - map.clientHeight / 2) / map.clientHeight;
    sights.push({ time: document.getElementById("scrub").valueAsNumber, name, lines, offCentre, body: pixelsOf(coat, 12), pool: pixelsOf(pool, 40) });
  }
  return sights;
}

/** Every death in events.csv is listed, and its row shows the victim dead at that time and place. Returns how many. */
export async function checkDeaths(page, folder) {
  const deaths = table(folder, "events.csv").filter((row) => row.kind === "death");
  if (deaths.length > 0) await page.click('#kinds [data-kind="death"]');
  assert.equal(await page.locator('#events [data-kind="death"]').count(), deaths.length);
  const sights = await page.evaluate(visitDeaths, { deaths, pool: poolColour, cross: crossColour });
  deaths.forEach((death, i) => {
    const { time, name, lines, offCentre, body, pool } = sights[i];
    const story = JSON.stringify({ death, seen: sights[i] });
    assert.ok(Math.abs(time - death.time) < 1e-3, story);
    assert.ok(name === death.subject || name.endsWith(` ${death.subject}`), story);
    assert.match(lines[0], death.detail === "bite" ? new RegExp(`^killed by .*${death.target} at `) : /^(killed|starved|bled)/, story);
    assert.ok(offCentre < 0.2 && body >= 8 && pool >= 8, story);
  });
  return deaths.length;
}

/** Every listed event, of any kind, has its subject in the replay at its time and near its place. */
export async function checkEventsHaveSubjects(page) {
  const lost = await page.evaluate(async () => {
    const { events } = await import("veld/events");
    // Metres. A bird stands for its flock, and a bite is at the victim.
    const reach = ({ subject }) => (subject.kind === "bird" ? 30 : 5);
    const gap = ({ subject, time, x, z }) => {
      const place = subject.placeAt(time);
      return place ? Math.hypot(place.x - x, place.z - z) : Infinity;
    };
    return events.filter((event) => gap(event) > reach(event)).map((event) => `${event.time}: ${event.text}, ${gap(event)} m off`);
  });
  assert.deepEqual(lost, []);
}

async function checkHeader(page, folder, summary) {
  const events = table(folder, "events.csv");
  const count = (kind) => events.filter((row) => row.kind === kind).length;
  const people = events.filter((row) => row.kind === "death" && !/^\d+$/.test(row.subject)).length;
  const census = table(folder, "census.csv");
  const birds = Object.values(summary.alive).reduce((a, b) => a + b, 0) - sum(census, "alive");
  const shown = Object.fromEntries((await cellsOf(page, "#figures div")).map(([name, value]) => [name, numberIn(value)]));
  delete shown["median tick"];
  assert.deepEqual({ "as counts": 0, "birds, critters": 0, ...shown }, {
    "animals at the end": table(folder, "census_animals.csv").length,
    "as counts": Math.round(sum(census, "counted")),
    "birds, critters": birds,
    flights: count("flee"),
    hunts: count("hunt"),
    bites: count("bite"),
    [people > 0 ? `deaths, ${people} of people` : "deaths"]: count("death"),
  });
  const chips = await page.$$eval("#kinds [data-kind]", (all) => all.map((chip) => [chip.dataset.kind, chip.lastChild.textContent]));
  assert.deepEqual(new Map(chips.map(([kind, total]) => [kind, numberIn(total)])), new Map(events.map(({ kind }) => [kind, count(kind)])));
  return { deathsOfAnimals: count("death") - people, bites: count("bite"), births: count("birth") };
}

/** A counter is that of this run, and then in brackets that of summary.json if the two differ. */
async function checkCounters(page, summary, inEvents) {
  const shown = new Map((await cellsOf(page, "#counters div")).map(([name, value]) => [name.replace(" of animals", "").replaceAll(" ", "_"), value]));
  const figures = (name) => shown.get(name).match(/[\d,]+/g).map(numberIn);
  assert.equal(shown.get("hash"), summary.hash);
  for (const [name, count] of Object.entries({ ticks: summary.ticks, ...summary.counters })) assert.equal(figures(name).at(-1), count, name);
  assert.deepEqual({ deathsOfAnimals: figures("deaths")[0], bites: figures("bites")[0], births: figures("births")[0] }, inEvents);
}

async function checkCensus(page, folder) {
  const census = table(folder, "census.csv");
  const row = (name, some) =>
    [name, ...[sum(some, "alive"), sum(some, "counted"), sum(some, "mass") + sum(some, "counted_mass"), sum(some, "groups")].map(Math.round)];
  const shown = (await cellsOf(page, "#tallies tr, #census-total")).map(([name, ...cells]) => [name, ...cells.slice(0, 4).map(numberIn)]);
  assert.deepEqual(shown, [...census.map((each) => row(each.species, [each])), row("All", census)]);
}

/** At some times from the first to the last. */
async function checkCharts(page, folder) {
  const [population, ratios] = [table(folder, "population.csv"), table(folder, "census_ratio.csv")];
  const seek = (time) =>
    page.$eval("#scrub", (scrub, value) => {
      Object.assign(scrub, { value }).dispatchEvent(new Event("input"));
      return new Promise(requestAnimationFrame);
    }, time);
  for (const share of [0, 0.37, 0.8, 1]) {
    const { time } = population[Math.round(share * (population.length - 1))];
    await seek(time);
    const shown = (await cellsOf(page, "#counts button")).map(([, species, count]) => [species, numberIn(count.split(" ")[0])]);
    assert.deepEqual(shown, population.filter((row) => row.time === time).map((row) => [row.species, Number(row.alive)]), `at ${time} s`);
    const { predators, prey } = ratios.findLast((row) => Number(row.time) <= Number(time));
    const ratio = (await page.textContent("#ratio-now")).replaceAll(",", "").split(" · ")[0];
    assert.equal(ratio, prey > 0 ? `${Math.round(predators)} to ${Math.round(prey)}` : "no prey", `at ${time} s`);
  }
}

/** The header, the chips, the counters, the census and the figures beside the charts. */
export async function checkFigures(page, folder) {
  const summary = JSON.parse(readFileSync(path.join(folder, "summary.json"), "utf8"));
  await checkCounters(page, summary, await checkHeader(page, folder, summary));
  await checkCensus(page, folder);
  await checkCharts(page, folder);
}
