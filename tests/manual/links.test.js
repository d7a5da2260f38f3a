// Every link between the pages of the manual leads to a file, and to a heading in it.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const pagesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith(".md")).map((name) => join(folder, name));
const groups = readdirSync("docs").filter((name) => !name.endsWith(".md"));
const pages = [".", "examples/fox", "docs", ...groups.map((group) => `docs/${group}`)].flatMap(pagesIn);

const anchorsOf = (page) => [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)]
  .map(([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));

test("no link is broken", () => {
  const links = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\(([^)#:\s]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) =>
      ({ page, target: path ? join(dirname(page), path) : page, anchor })));
  assert.ok(links.length > 100);
  assert.deepEqual(links.filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))), []);
});

test("an example that a page shows whole is the file that the tests run, and is under 30 lines", () => {
  const examples = pages.flatMap((page) => [...readFileSync(page, "utf8").matchAll(/^This is \[`(examples\/.*?)`\].*\n\n```\w+\n([^]*?)```/gm)]);
  assert.equal(examples.length, 3);
  for (const [, file, shown] of examples) {
    assert.equal(shown, readFileSync(file, "utf8").replace(/.*\n/, ""));
    assert.ok(shown.split("\n").length <= 30, file);
  }
});

test("the code on the page for a kind of game is from the example that the tests run", () => {
  const squeezed = (text) => text.replace(/\s+/g, " ").trim();
  for (const game of ["hunting", "farming", "strategy"]) {
    const source = squeezed(readFileSync(`examples/${game}.cpp`, "utf8"));
    const blocks = [...readFileSync(`docs/games/${game}.md`, "utf8").matchAll(/^```cpp\n([^]*?)```/gm)];
    assert.ok(blocks.length > 0, game);
    assert.deepEqual(blocks.map(([, code]) => squeezed(code)).filter((code) => !source.includes(code)), []);
  }
});

test("the README leads to every page", () => {
  const readme = readFileSync("README.md", "utf8");
  assert.deepEqual(pages.filter((page) => page.startsWith("docs") && !readme.includes(`(${page})`)), []);
});
