// Starts the system's Chromium.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

export function launchChromium(...args) {
  const executablePath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium")).find(existsSync);
  assert.ok(executablePath, "expected chromium on PATH");
  return chromium.launch({ executablePath, args: [...args, "--disable-quic"] });
}
