// Runs `veld`, and opens what it wrote in Chromium; or in Firefox, if VELD_FIREFOX is the path of one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { firefox } from "playwright-core";

import { launchChromium } from "../support/chromium.js";

const veld = path.resolve(process.env.VELD ?? "build/bin/veld");
const scratch = mkdtempSync(path.join(tmpdir(), "veld-report-"));
const firefoxPath = process.env.VELD_FIREFOX;
let browser;

before(async () => {
  // That channel drives an ordinary Firefox, over WebDriver BiDi.
  browser = await (firefoxPath ? firefox.launch({ channel: "moz-firefox", executablePath: firefoxPath }) : launchChromium("--disable-gpu"));
});

after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

/** `map` is a built-in map's name or a map as an object. Returns the folder of results. */
export const simulate = (map, ...flags) => perform("run", map, ...flags);

/** A path for a file that a run is to write. */
export const scratchFile = (name) => path.join(scratch, name);

export function perform(command, map, ...flags) {
  const folder = mkdtempSync(path.join(scratch, "run-"));
  const file = path.join(folder, "map.json");
  if (typeof map !== "string") writeFileSync(file, JSON.stringify(map));
  execFileSync(veld, [command, typeof map === "string" ? map : file, "--out", folder, ...flags], { stdio: "pipe" });
  return folder;
}

/** The rows of a CSV file. One with a comma inside a cell is right only up to that cell. */
export function table(folder, name) {
  const [header, ...rows] = readFileSync(path.join(folder, name), "utf8").trim().split("\n");
  return rows.map((row) => Object.fromEntries(row.split(",").map((cell, i) => [header.split(",")[i], cell])));
}

/** Opens the report for `check`, and fails on any console error, dialog or request beyond the file. */
export async function inspect(folder, check, viewport = { width: 1280, height: 720 }, name = "report.html") {
  const url = pathToFileURL(path.join(folder, name)).href;
  const page = await browser.newPage({ viewport, offline: true });
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url() === url || request.url().startsWith("data:") || faults.push(request.url()));
  try {
    await page.goto(url);
    if (name === "report.html") await page.waitForSelector("#map[data-view]", { timeout: 15000 });
    await check(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

export const drawn = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done())));

/** The text in each child of each element that is selected. */
export const cellsOf = (page, rows) =>
  page.$$eval(rows, (all) => all.map((row) => [...row.children].map((cell) => cell.textContent.trim())));

export const playhead = (page) => page.$eval("#scrub", (scrub) => scrub.valueAsNumber);

export async function scrubTo(page, seconds) {
  await page.locator("#scrub").fill(String(seconds));
  await drawn(page);
}

/** Where a point, in metres from the map's origin, is on the map's canvas, and the colour there. */
export function probe(page, x, z) {
  return page.$eval(
    "#map",
    (map, at) => {
      const [middleX, middleZ, scale] = map.dataset.view.split(",").map(Number);
      const position = { x: (at.x - middleX) * scale + map.clientWidth / 2, y: (at.z - middleZ) * scale + map.clientHeight / 2 };
      const [red, green, blue] = map.getContext("2d").getImageData(position.x, position.y, 1, 1).data;
      return { position, red, green, blue };
    },
    { x: Number(x), z: Number(z) },
  );
}
