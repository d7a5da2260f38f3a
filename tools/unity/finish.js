// Gives a laid-out Unity package its version and its .meta files. Unity ignores whatever has none in a package that
// it cannot write to.
//
//   node tools/unity/finish.js FOLDER VERSION
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

/** For each folder of `Plugins`: the player's platform, the editor's system and the processor. @type {Record<string, string[]>} */
const platforms = {
  "linux-x64": ["Linux64", "Linux", "x86_64"], "win-x64": ["Win64", "Windows", "x86_64"], "osx-arm64": ["OSXUniversal", "OSX", "ARM64"],
};

/** @param {string[]} platform */
const pluginImporter = ([player, system, processor]) => `PluginImporter:
  serializedVersion: 2
  isPreloaded: 0
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: ${processor}
        DefaultValueInitialized: true
        OS: ${system}
  - first:
      Standalone: ${player}
    second:
      enabled: 1
      settings:
        CPU: ${processor}
`;

/** A file keeps its id from one release to the next. @param {string} root @param {string} folder */
function writeMetas(root, folder) {
  for (const entry of readdirSync(path.join(root, folder), { withFileTypes: true })) {
    const name = path.posix.join(folder, entry.name);
    const platform = platforms[path.basename(folder)];
    const rest = entry.isDirectory() ? "folderAsset: yes\n" : platform ? pluginImporter(platform) : "";
    writeFileSync(path.join(root, `${name}.meta`), `fileFormatVersion: 2\nguid: ${createHash("md5").update(`veld/${name}`).digest("hex")}\n${rest}`);
    if (entry.isDirectory()) writeMetas(root, name);
  }
}

const [root, version] = process.argv.slice(2);
const manifest = path.join(root, "package.json");
writeFileSync(manifest, `${JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), version }, null, 2)}\n`);
writeMetas(root, "");
