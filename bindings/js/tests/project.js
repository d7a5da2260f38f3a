// An empty project outside the checkout, with the package installed from its file.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

export const folder = mkdtempSync(path.join(tmpdir(), "veld-npm-"));
after(() => rmSync(folder, { recursive: true }));

export const inProject = (name) => path.join(folder, name);
export const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });

export function write(name, contents) {
  writeFileSync(inProject(name), contents);
  return inProject(name);
}

write("package.json", '{"type": "module", "private": true}');
run("npm", "install", "--offline", "--no-audit", "--no-fund", path.resolve("dist/veld-npm.tgz"));
for (const name of ["three", "@types"]) symlinkSync(path.resolve("node_modules", name), inProject(`node_modules/${name}`));

/** What the project gets for an import. */
export const imported = (name) => import(pathToFileURL(write(`${name.replace("/", "-")}.js`, `export * from "${name}";`)).href);

export const commandLine = path.resolve(process.env.VELD ?? "build/bin/veld");

/** The hash in the command line's summary. */
export function nativeHash(map, ...flags) {
  run(commandLine, "run", map, "--no-report", "--out", "out", ...flags);
  return JSON.parse(readFileSync(inProject("out/summary.json"), "utf8")).hash;
}
