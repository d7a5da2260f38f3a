// Serves a built site on localhost, and opens it in Chromium.
import assert from "node:assert/strict";
import { after } from "node:test";
import { preview } from "vite";

import { launchChromium } from "../../../tests/support/chromium.js";

const browser = await launchChromium("--use-angle=swiftshader", "--enable-unsafe-swiftshader");
const servers = [];
after(() => Promise.all([browser, ...servers].map((each) => each.close())));

/** Returns its address, which is not at the root of the host. */
export async function serve(outDir) {
  const server = await preview({ configFile: false, logLevel: "error", base: "/some/where/", build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
  servers.push(server);
  return server.resolvedUrls.local[0];
}

/** Fails on any console error, dialog or request to another host. */
export async function visit(url, check, { before, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1000, height: 600 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(120000);
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || new URL(request.url()).host === new URL(url).host || faults.push(request.url()));
  try {
    if (before) await page.addInitScript(before);
    await page.goto(url);
    await check(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** The share of a screenshot's pixels for which `test(red, green, blue)` holds. */
export async function shareOf(page, test, selector = "canvas") {
  const picture = (await page.screenshot({ clip: await page.locator(selector).boundingBox(), scale: "css" })).toString("base64");
  const pixels = Buffer.from(await page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return btoa(Array.from(pen.getImageData(0, 0, image.width, image.height).data, (byte) => String.fromCharCode(byte)).join(""));
  }, picture), "base64");
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4) count += Number(test(pixels[at], pixels[at + 1], pixels[at + 2]));
  return (4 * count) / pixels.length;
}
