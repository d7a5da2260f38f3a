// Drives the studio's real window with the mouse and the keys, on a screen of its own. What the window shows is
// read from `--print-controls`.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** Milliseconds. It is only there to end a run that has gone wrong. */
const patience = 120_000;
/** Milliseconds after which a second click in one place is not a double-click. */
const doubleClickTime = 600;

const matches = (words, wanted) => (wanted instanceof RegExp ? wanted.test(words) : words === wanted);

export class StudioWindow {
  /** The latest frame: its title, its controls and its texts. */
  frame = null;
  ended = false;
  #frames = 0;
  #errors = "";
  #lastClick = { at: [0, 0], time: 0 };

  /** `folder` is where it runs, and where it keeps its own files. */
  static async open(veld, folder, args, size = "1100x640") {
    const studio = new StudioWindow();
    studio.screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", `${size}x24`, "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(createInterface(studio.screen.stdout), "line");
    studio.env = { ...process.env, DISPLAY: `:${display}`, HOME: folder, XDG_DATA_HOME: `${folder}/.data`, SDL_VIDEODRIVER: "x11" };
    studio.process = spawn(veld, ["studio", ...args, "--size", size, "--print-controls"], { cwd: folder, env: studio.env });
    studio.process.on("exit", () => (studio.ended = true));
    studio.process.stderr.on("data", (bytes) => (studio.#errors += bytes));
    createInterface(studio.process.stdout).on("line", (line) => {
      studio.frame = JSON.parse(line);
      studio.#frames += 1;
    });
    await studio.frames(3);
    studio.window = studio.#xdotool("search", "--name", "Veld studio$").trim();
    studio.#xdotool("windowfocus", "--sync", studio.window);
    return studio;
  }

  close() {
    this.process.kill("SIGKILL");
    this.screen.kill();
  }

  #xdotool(...args) {
    return execFileSync("xdotool", args.map(String), { env: this.env, encoding: "utf8" });
  }

  /** Returns what `found` does, once that is true. */
  async until(what, found) {
    for (const limit = Date.now() + patience; Date.now() < limit; await sleep(5)) {
      const [ended, result] = [this.ended, found()];
      if (result) return result;
      if (ended) break;
    }
    throw new Error(`Expected ${what}. The window says: ${this.frame?.texts.join(" | ")}\n${this.#errors}`);
  }

  async frames(count) {
    // Those that were drawn before now may not have been read yet.
    await sleep(2);
    const last = this.#frames + count;
    return this.until("another frame", () => this.#frames >= last || (this.ended && this.#frames > 0));
  }

  /** The last one that is drawn, which is in front of the others. */
  find(kind, label) {
    return this.frame.controls.findLast((control) => control.kind === kind && matches(control.label, label));
  }

  labels(kind) {
    return this.frame.controls.filter((control) => control.kind === kind).map((control) => control.label);
  }

  says(words) {
    return this.frame.texts.find((text) => matches(text, words));
  }

  sees(words) {
    return this.until(`the words ${words}`, () => this.says(words));
  }

  has(kind, label, wanted = {}) {
    return this.until(`a ${kind} ${label} with ${JSON.stringify(wanted)}`, () => {
      const control = this.find(kind, label);
      return control && Object.entries(wanted).every(([key, value]) => matches(control[key], value)) && control;
    });
  }

  async point([x, y]) {
    this.#xdotool("mousemove", "--window", this.window, Math.round(x), Math.round(y));
    await this.frames(1);
  }

  /** The pixel at a share of a control's width and height, once it has been scrolled to and holds still. */
  async pixelOf(kind, label, [across, down] = [0.5, 0.5]) {
    for (let turns = 0; turns < 100; ++turns) {
      const { box, pane } = await this.has(kind, label, { enabled: true });
      const pixel = [box[0] + box[2] * across, box[1] + box[3] * down];
      const past = pixel[1] < pane[1] ? -1 : pixel[1] > pane[1] + pane[3] ? 1 : 0;
      if (past !== 0) {
        await this.point([pane[0] + 4, pane[1] + pane[3] / 2]);
        this.#xdotool("click", past < 0 ? 4 : 5);
      }
      await this.frames(past === 0 ? 1 : 3);
      if (past === 0 && String(this.find(kind, label)?.box) === String(box)) return pixel;
    }
    throw new Error(`The ${kind} ${label} cannot be scrolled to.`);
  }

  /** The pixel of a place, given as shares of the map's width and depth, for the top camera. */
  onMap(across, down) {
    const [left, top, right, bottom] = this.frame.map;
    return [left + (right - left) * across, top + (bottom - top) * down];
  }

  async cameraRests() {
    for (let before = ""; before !== String(this.frame.map); await this.frames(3)) before = String(this.frame.map);
  }

  /** `then` is more for xdotool, which must follow at once. */
  async #press(pixel, ...then) {
    const { at, time } = this.#lastClick;
    if (Math.hypot(at[0] - pixel[0], at[1] - pixel[1]) < 50) await sleep(Math.max(0, time + doubleClickTime - Date.now()));
    await this.point(pixel);
    this.#xdotool("mousedown", 1, ...then);
    this.#lastClick = { at: pixel, time: Date.now() };
  }

  async clickAt(pixel, { holding, twice } = {}) {
    if (holding) this.#xdotool("keydown", holding);
    await this.#press(pixel, "mouseup", 1, ...(twice ? ["click", 1] : []), ...(holding ? ["keyup", holding] : []));
    await this.frames(twice ? 6 : 4);
  }

  async click(kind, label, how) {
    await this.clickAt(await this.pixelOf(kind, label), how);
  }

  async drag(from, to) {
    await this.#press(from);
    await this.frames(2);
    await this.point([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    await this.point(to);
    this.#xdotool("mouseup", 1);
    await this.frames(4);
  }

  async wheel(pixel, clicks) {
    await this.point(pixel);
    await this.frames(2);
    this.#xdotool("click", "--repeat", Math.abs(clicks), "--delay", 1, clicks > 0 ? 4 : 5);
    await this.frames(3);
  }

  async menu(name, ...items) {
    await this.click("menu", name);
    for (const item of items) await this.click(item === items.at(-1) ? "item" : "menu", item);
  }

  async choose(label, line) {
    await this.click("choice", label);
    await this.click("line", line);
  }

  async key(keys) {
    this.#xdotool("key", keys);
    await this.frames(4);
  }

  /** Types over what a field has, without ending the typing. One that has the keyboard is not clicked. */
  async type(label, words) {
    if (!(await this.has("field", label)).on) await this.click("field", label);
    this.#xdotool("type", "--", words);
    await this.frames(words.length + 3);
  }
}
