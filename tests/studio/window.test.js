// Clicks every tab, menu item and tool of the studio, and checks that each does its job. VELD is the program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { StudioWindow } from "../support/studio-window.js";

const veld = process.env.VELD ?? "";
const [width, depth] = [120, 90];
const pen = [
  { kind: "wall", line: [[60, 20], [100, 20], [100, 60], [60, 60], [60, 20]], width: 0.4, height: 2.5 },
  { kind: "gate", name: "west", line: [[60, 38], [60, 42]], width: 0.4, height: 2.5 },
];
const farm = {
  features: [...pen, { kind: "structure", rect: [10, 10, 22, 16] }],
  animals: [{ species: "sheep", x: 80, z: 40, count: 4, radius: 3 }],
};

/** Opens a map, paused and seen from above, and gives the test the window and ways to read the map back. */
function inWindow(name, map, mode, run) {
  test(name, async () => {
    const folder = mkdtempSync(join(tmpdir(), "veld-"));
    const file = join(folder, "field.json");
    writeFileSync(file, JSON.stringify({ size: [width, depth], wildlife: {}, ...map }));
    const studio = await StudioWindow.open(veld, folder, ["field.json", "--mode", mode, "--camera", "top", "--paused"]);
    const saved = async () => {
      await studio.menu("File", "Save");
      await studio.until("it to be saved", () => studio.frame.title === "field.json");
      return JSON.parse(readFileSync(file, "utf8"));
    };
    try {
      await run({ studio, folder, saved, at: (x, z) => studio.onMap(x / width, z / depth) });
    } finally {
      studio.close();
      rmSync(folder, { recursive: true });
    }
  });
}

const outlines = (studio, count) => studio.has("section", `Outliner (${count})`);

function assertNear(actual, expected, slack = 0.6) {
  assert.ok(expected.every((value, index) => Math.abs(actual[index] - value) <= slack), `${actual} is not ${expected}`);
}

/** It fails for a control that has no check, so that a new one cannot go unclicked. */
async function clickEach(studio, kind, checks) {
  assert.deepEqual(studio.labels(kind).sort(), Object.keys(checks).sort());
  for (const [label, check] of Object.entries(checks)) {
    await studio.click(kind, label);
    await studio.has(kind, label, { on: true });
    await check();
  }
}

inWindow("every mode, tab and page answers a click", farm, "watch", async ({ studio }) => {
  const tabs = {
    Stats: () => studio.sees("Near thinks"),
    Overlays: () => studio.has("box", "Senses"),
    Biota: () => studio.has("button", "Generate biota"),
    World: () => studio.has("field", "Hour"),
  };
  await clickEach(studio, "mode", {
    Edit: async () => {
      await clickEach(studio, "tab", { ...tabs, Tools: () => studio.has("button", "Pasture") });
      await clickEach(studio, "page", {
        Species: () => studio.has("picture", "Turntable"),
        Map: () => studio.has("choice", "Scenery"),
        Warnings: () => studio.sees("Nothing looks wrong with this map."),
        Item: () => studio.sees("Nothing is selected"),
      });
    },
    Play: () => clickEach(studio, "tab", { ...tabs, Play: () => studio.has("button", "Strike") }),
    Watch: () => clickEach(studio, "tab", tabs),
  });
});

inWindow("every menu item does its job", farm, "edit", async ({ studio, folder, saved, at }) => {
  const opens = (dialog, button = "Cancel") => async () => {
    await studio.has("dialog", dialog);
    await studio.click("button", button);
    await studio.until("the dialog to close", () => !studio.find("dialog", dialog));
  };
  const building = async () => (await saved()).features[2];
  const keyHeight = () => studio.find("button", "Whole map").box[3];
  const usualHeight = keyHeight();
  const quality = (name) => async () => {
    await studio.click("tab", "Stats");
    await studio.sees(name);
  };
  const menus = {
    Edit: {
      Copy: () => studio.sees("Copied Building."),
      "Rotate right": async () => assert.equal((await building()).polygon.length, 4),
      "Rotate left": async () => assertNear((await building()).polygon[0], [10, 10], 0.2),
      Duplicate: () => outlines(studio, 5),
      Cut: () => outlines(studio, 4),
      Paste: () => outlines(studio, 5),
      "Select all": () => studio.sees("5 things"),
      Erase: () => studio.until("an empty map", () => !studio.find("section", /Outliner/)),
      Undo: () => outlines(studio, 5),
      Redo: async () => {
        await studio.sees("Redone: Erase 5 things");
        await studio.menu("Edit", /^Undo/);
      },
      "New species...": opens("New species"),
    },
    View: {
      "Next group of animals": () => studio.has("button", "Follow", { on: true }),
      "Whole map": () => studio.has("button", "Top", { on: true }),
      "Medium quality": quality("Medium"),
      "High quality": quality("High"),
      "Low quality": quality("Low"),
      "Automatic quality": quality("Low, for software"),
      "Small text": () => studio.until("smaller text", () => keyHeight() < usualHeight),
      "Large text": () => studio.until("larger text", () => keyHeight() > usualHeight),
      "Normal text": () => studio.until("the usual text", () => keyHeight() === usualHeight),
    },
    File: {
      "New map...": opens("New map"),
      "New from a heightmap...": opens("Choose the land"),
      "New from a mesh...": opens("Choose the land"),
      "Open...": opens("Open a map"),
      "Add a model...": opens("Choose a model"),
      Save: () => assert.equal(JSON.parse(readFileSync(join(folder, "field.json"), "utf8")).features.length, 4),
      "Save as...": async () => {
        await studio.type("##name", "copy");
        await studio.click("button", "Save");
        await studio.until("the copy", () => studio.frame.title === "copy.json");
        await studio.menu("File", "Open recent", "field.json");
        await studio.until("the first map", () => studio.frame.title === "field.json");
      },
      Quit: () => studio.until("it to end", () => studio.ended),
    },
  };
  const inBar = { Maps: opens("Built-in maps and scenarios", "Close"), Help: opens("Keys and mouse", "Close") };
  assert.deepEqual(studio.labels("menu").sort(), Object.keys(menus).sort());
  assert.deepEqual(studio.labels("item"), Object.keys(inBar));
  for (const [item, check] of Object.entries(inBar)) {
    await studio.click("item", item);
    await check();
  }
  await studio.clickAt(at(16, 13));
  for (const [menu, items] of Object.entries(menus)) {
    for (const [item, check] of Object.entries(items)) {
      await studio.click("menu", menu);
      const listed = studio.labels("item").filter((label) => !(label in inBar));
      assert.deepEqual(listed.map((label) => label.replace(/^(Undo|Redo) .*/, "$1")).sort(), Object.keys(items).sort());
      await studio.click("item", listed.find((label) => label === item) ?? new RegExp(`^${item} `));
      await check();
    }
  }
});

inWindow("every tool places what it names, and Erase and Select act on it", {}, "edit", async ({ studio, folder, at }) => {
  const [viewLeft] = studio.frame.view;
  const tools = studio.frame.controls
    .filter(({ kind, label, box }) => kind === "button" && box[0] < viewLeft && !/^(#|Select|Erase|New species|[−+1])/.test(label))
    .map(({ label }) => label);
  assert.ok(tools.length >= 37, String(tools));
  const titles = { Pasture: /^Sheep pasture/, Roost: /roost/, "Other range": /^Deer /, Animal: /^Deer/, Wave: /wave/, Circuit: /circuit/, Critter: /^Butterfly/ };
  for (const [index, tool] of tools.entries()) {
    const [x, z] = [8 + 15 * (index % 7), 10 + 14 * Math.floor(index / 7)];
    await studio.click("button", tool);
    await studio.has("button", tool, { on: true });
    await studio.clickAt(at(x, z));
    if (studio.find("button", "Finish")) await studio.clickAt(at(x + 12, z));
    if (studio.find("button", "Finish")) await studio.click("button", "Finish");
    await studio.has("line", titles[tool] ?? new RegExp(tool, "i"), { on: true });
    await studio.key("ctrl+s");
    execFileSync(veld, ["check", "field.json"], { cwd: folder, stdio: "ignore" });
    // The next one has a bare field, which is quicker to draw.
    if (tool !== tools.at(-1)) await studio.key("Delete");
  }
  await studio.click("button", "Tree");
  await studio.clickAt(at(100, 20));
  await outlines(studio, 2);
  await studio.key("Escape");
  await studio.click("button", "Erase");
  await studio.clickAt(at(100, 20));
  await outlines(studio, 1);
  await studio.click("button", "Select");
  await studio.drag(at(1, 1), at(119, 89));
  await studio.has("button", "Duplicate");
  await studio.click("button", "New species...");
  await studio.click("button", "Create");
  await studio.has("button", "Other range", { on: true });
});

inWindow("things are selected, moved, turned and snapped with the mouse", {
  features: [{ kind: "forest", circle: [30, 60, 15] }, { kind: "rock", circle: [34, 60, 1.4] }, { kind: "structure", rect: [10, 10, 22, 16] }],
}, "edit", async ({ studio, saved, at }) => {
  for (const label of ["Rock", "Forest", "Rock"]) {
    await studio.clickAt(at(34, 60));
    await studio.has("line", label, { on: true });
  }
  await studio.click("line", "Building", { holding: "ctrl" });
  await studio.sees("2 things");
  await studio.drag(at(14, 13), at(24, 18));
  let { features } = await saved();
  assertNear([...features[0].circle, ...features[1].circle, ...features[2].rect], [30, 60, 15, 44, 65, 1.4, 20, 15, 32, 21]);

  await studio.click("box", "To a grid");
  await studio.click("button", "Fence");
  for (const [x, z] of [[70.4, 19.6], [100.3, 20.4], [99.7, 50.4], [70.4, 19.6]]) await studio.clickAt(at(x, z));
  await studio.click("button", "Gate");
  await studio.clickAt(at(85, 20.5));
  ({ features } = await saved());
  assert.deepEqual(features[3].line, [[70, 20], [100, 20], [100, 50], [70, 20]]);
  assertNear(features[4].line.flat(), [83, 20, 87, 20]);

  // The handle that rotates lies a little beyond its end.
  const [endX, endY] = at(features[4].line[1][0], 20);
  const [middleX] = at(85, 20);
  await studio.drag([endX + 22, endY], [middleX, endY + 40]);
  assertNear((await saved()).features[4].line.flat(), [85, 18, 85, 22]);
});

inWindow("a typed value applies when the typing ends, or is refused with its cause", farm, "edit", async ({ studio, saved, at }) => {
  await studio.clickAt(at(16, 13));
  await studio.type("Height", "12,5");
  assert.equal(studio.frame.title, "field.json");
  await studio.key("Return");
  await studio.has("field", "Height", { value: "12.5 m" });
  await studio.type("Height", "3");
  await studio.key("Escape");
  await studio.type("X", "1,000");
  await studio.key("Return");
  await studio.sees(/could be two numbers/);
  await studio.type("X", "30");
  await studio.key("Tab");
  await studio.has("field", "Z", { on: true });
  await studio.type("Name", "barn");
  await studio.clickAt(at(40, 80));
  assert.deepEqual((await saved()).features[2], { kind: "structure", rect: [24, 10, 36, 16], height: 12.5, name: "barn" });

  await studio.click("page", "Species");
  await studio.type("Colour", "#c03020");
  await studio.key("Return");
  await studio.click("section", "Day");
  const foot = await studio.pixelOf("picture", "Day curve", [0.5, 0.9]);
  await studio.drag(await studio.pixelOf("picture", "Day curve"), foot);
  const { sheep } = (await saved()).species;
  assert.deepEqual([sheep.look.colours.coat, sheep.day], ["#c03020", { noon: 0 }]);
});

inWindow("a model is rigged and shown on the turntable", {}, "edit", async ({ studio, folder, saved }) => {
  execFileSync(veld, ["bake", "deer", "--out", "."], { cwd: folder, stdio: "ignore" });
  await studio.menu("File", "Add a model...");
  await studio.click("line", "deer.glb", { twice: true });
  await studio.has("section", "How it was rigged");
  await studio.choose("Clip", "Sleep");
  await studio.has("choice", "Clip", { value: "Sleep" });
  await studio.click("button", "Young");
  await studio.has("picture", "Turntable");
  assert.equal((await saved()).species.deer_2.look.model, "deer.glb");
});

inWindow("the map's player opens a gate, and with it a way", { ...farm, actors: [{ kind: "player", name: "farmer", x: 50, z: 40 }] }, "watch", async ({ studio, at }) => {
  await studio.click("tab", "Overlays");
  await studio.click("button", "Walkable ground and ways");
  await studio.cameraRests();
  await studio.clickAt(at(80, 40));
  await studio.clickAt(at(30, 40));
  await studio.sees(/^No way there/);
  for (const words of [/^The way is 50 m/, /^No way there/]) {
    await studio.clickAt(at(60, 40));
    await studio.sees(words);
  }
  await studio.click("mode", "Play");
  await studio.click("button", "Open west");
  await studio.has("button", "Shut west");
  await studio.click("tab", "Overlays");
  await studio.sees(/^The way is 50 m/);
});

inWindow("every page of Play does its job", {
  animals: [{ species: "sheep", x: 60, z: 45, count: 4, radius: 2 }, { species: "deer", x: 110, z: 80, count: 1 }],
  actors: [{ kind: "player", name: "farmer", x: 30, z: 30 }],
}, "play", async ({ studio, at }) => {
  const pages = {
    Track: async () => {
      await studio.click("button", "Keep signs");
      await studio.has("button", "Keep signs", { on: true });
      await studio.choose("Imitate", "Deer");
      await studio.click("button", "Play a lure");
      await studio.key("space");
      await studio.sees(/^1, from \d+ m/);
      await studio.key("space");
    },
    Ride: async () => {
      await studio.click("button", "Bring a horse");
      await studio.click("button", "Mount");
      await studio.key("c");
      await studio.has("button", "Canter", { on: true });
      await studio.key("r");
      await studio.has("button", "Mount");
    },
    Tame: async () => {
      await studio.key("u");
      await studio.has("button", "Go unarmed", { on: true });
      await studio.click("line", /^Horse/);
      await studio.sees("Belongs to");
      await studio.click("button", "Stay");
      await studio.sees("Not reached: it is under orders.");
      await studio.key("Escape");
    },
    Herd: async () => {
      await studio.click("button", "Herd the flock");
      await studio.sees(/^You have no dog/);
      await studio.click("button", "Bring a dog");
      await studio.click("button", "Herd the flock");
      await studio.cameraRests();
      await studio.clickAt(at(80, 45));
      await studio.key("space");
      await studio.sees("Pen");
    },
    Act: () => studio.has("button", "Strike"),
  };
  const row = studio.find("button", "Act").box[1];
  const inRow = studio.frame.controls.filter(({ kind, box }) => kind === "button" && box[1] === row);
  assert.deepEqual(inRow.map(({ label }) => label).sort(), Object.keys(pages).sort());
  for (const [page, check] of Object.entries(pages)) {
    await studio.click("button", page);
    await check();
  }
});

inWindow("a wave becomes a nightly raid, and the map keeps signs", {
  wildlife: { wolf: { groups: 0, waves: [{ timing: 30, x: 20, z: 20, radius: 5 }] } },
}, "edit", async ({ studio, saved, at }) => {
  await studio.clickAt(at(20, 20));
  await studio.choose("Comes", "At an hour");
  for (const [kind, label] of [["box", "Repeat"], ["button", "Let the hours pass"], ["box", "Raids a place"]]) await studio.click(kind, label);
  await studio.has("line", "Wolf raid at 21:00, daily");
  await studio.key("Escape");
  await studio.drag(at(60, 45), at(90, 70));
  await studio.click("page", "Map");
  await studio.click("section", "Signs");
  await studio.click("button", "Turn on");
  const { wildlife, clock, signs } = await saved();
  const { toward, ...wave } = wildlife.wolf.waves[0];
  assert.deepEqual([wave, clock, signs], [{ x: 20, z: 20, radius: 5, hour: 21, repeat: true }, { day_seconds: 1200 }, {}]);
  assertNear(toward, [90, 70]);
});

inWindow("a double-click follows an animal, and keeps its card", { animals: [{ species: "wolf", x: 30, z: 20, count: 1, radius: 0 }] }, "watch", async ({ studio, at }) => {
  await studio.clickAt(at(30, 20), { twice: true });
  await studio.has("button", "Top", { on: false });
  await studio.frames(10);
  await studio.sees("NEEDS");
});

inWindow("what is being typed is kept by a drag, a save and a request to quit", farm, "edit", async ({ studio, folder, saved, at }) => {
  const building = () => JSON.parse(readFileSync(join(folder, "field.json"), "utf8")).features[2];
  await studio.clickAt(at(14, 12));
  await studio.type("Height", "4");
  await studio.drag(at(14, 12), at(34, 22));
  assertNear((await saved()).features[2].rect, [30, 20, 42, 26]);
  await studio.key("ctrl+z");
  await saved();
  assert.deepEqual(building(), { ...farm.features[2], height: 4 });

  await studio.type("Height", "9");
  await studio.key("ctrl+s");
  await studio.until("the typed height in the file", () => building().height === 9);
  await studio.click("menu", "File");
  await studio.key("Escape");
  await studio.until("the menu to close", () => !studio.find("item", "Save"));
  await studio.type("Name", "barn");
  studio.process.kill("SIGTERM");
  await studio.click("button", "Save");
  await studio.until("it to end", () => studio.ended);
  assert.equal(building().name, "barn");
});
