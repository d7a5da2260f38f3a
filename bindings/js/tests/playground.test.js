// The playground, used with a mouse and with a finger.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { serve, shareOf, visit } from "./browser.js";
import { commandLine, inProject, run, write } from "./project.js";

const site = await serve(path.resolve("dist/playground"));
const screens = { desktop: {}, phone: { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true } };
const isMagenta = (red, green, blue) => red > 2 * green + 20 && blue > 2 * green + 20;
const sees = (page, selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();
const started = (page) => page.locator("#cover").waitFor({ state: "hidden" });
const frames = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const linkOf = (shared) => `${site}#${deflateSync(JSON.stringify({ map: "farm", hour: 9, species: [], view: [90, 5, 95, 84, 1, 82], ...shared })).toString("base64url")}`;

async function type(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(text);
}

for (const [name, screen] of Object.entries(screens)) {
  const press = (page, selector) => (screen.hasTouch ? page.tap(selector) : page.click(selector));

  test(`on a ${name}: pick a map, ask why, edit a species, change the hour, share it and walk`, async () => {
    let link;
    await visit(site, async (page) => {
      await started(page);
      assert.ok(await page.$$eval("#bar :is(select, button, #hour)", (all) => all.every((each) => each.getBoundingClientRect().right <= innerWidth)));
      await page.selectOption("#map", "farm");
      await page.selectOption("#find", "cow");
      await sees(page, "#why h2", "Cow, ");
      await press(page, "#why .close");
      await frames(page);
      await press(page, "#canvas");
      await sees(page, "#why li.fired", ": acting");

      await press(page, "#edit");
      await type(page, '{"extends": "cow",\n"look": {"coats": [],\n"colours": {"coat": 5}}}');
      await sees(page, "#verdict.wrong", /^Line 3: look.colours.coat/);
      await page.locator(".cm-lint-marker-error").waitFor();
      await type(page, '{"extends": "cow",\n"lok": {}}');
      await sees(page, "#verdict.wrong", /^Line 2: .*lok/);
      assert.equal(await shareOf(page, isMagenta), 0);
      await type(page, '{"extends": "cow", "look": {"coats": [{"name": "odd", "colours": {"coat": "#ff00ff"}}]}}');
      await sees(page, "#verdict", "The animals have it");
      await frames(page);
      assert.ok(await shareOf(page, isMagenta) > 0.001);
      await press(page, "#edit");

      const bright = (red, green, blue) => red + green + blue > 330;
      const byDay = await shareOf(page, bright);
      await page.fill("#hour", "1");
      await sees(page, "#clock", /^01:/);
      await frames(page);
      assert.ok(await shareOf(page, bright) < byDay / 2);
      await page.fill("#hour", "13");
      await press(page, "#share");
      await page.locator("#link").waitFor();
      link = await page.inputValue("#link");

      await press(page, "#walk");
      await page.locator('#walk[aria-pressed="true"]').waitFor();
      await sees(page, "#notice", "can see you");
    }, screen);

    await visit(link, async (page) => {
      await started(page);
      await sees(page, "#clock", /^13:/);
      await page.selectOption("#find", "cow");
      await frames(page);
      assert.ok(await page.inputValue("#map") === "farm" && await shareOf(page, isMagenta) > 0.001);
    }, screen);
  });
}

test("a model comes to life, and what is none is refused in words", () => visit(linkOf({}), async (page) => {
  await started(page);
  await page.setInputFiles("#file", { name: "<img src=x onerror=alert(1)>.glb", mimeType: "model/gltf-binary", buffer: Buffer.from("not a model") });
  await sees(page, "#notice", "<img src=x onerror=alert(1)>.glb could not be brought to life");
  write("odd.json", '{"extends": "horse", "look": {"coats": [{"name": "odd", "colours": {"coat": "#ff00ff"}}]}}');
  run(commandLine, "bake", "odd.json", "--out", "baked");
  await page.setInputFiles("#file", inProject("baked/odd.glb"));
  await sees(page, "#why h2", "My odd, ");
  await frames(page);
  assert.ok(await shareOf(page, isMagenta) > 0.001);
}));

test("text from a link stays text, and a damaged link is explained", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  await visit(linkOf({ species: [["cow", JSON.stringify({ extends: markup })]] }), async (page) => {
    await sees(page, "#notice", `has a mistake in it: cow.json:1: extends:`);
    await sees(page, "#notice", markup);
    await page.goto(linkOf({}).slice(0, -9));
    await sees(page, "#notice", "damaged or cut short");
    assert.equal(await page.locator("img").count(), 0);
  }, screens.phone);
});

test("with no WebGL it says so", () => visit(site, (page) => sees(page, "#cover", "this browser does not offer it"), {
  before: () => (HTMLCanvasElement.prototype.getContext = () => null),
}));
