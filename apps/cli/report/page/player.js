// The replay's state: the playhead, what the camera follows and what is singled out. It redraws on change.
import { bodiesById, groups, spreadOf } from "veld/bodies";
import { Camera } from "veld/camera";
import { Charts } from "veld/chart";
import { dot, find, label, make, part, setText } from "veld/dom";
import { EventList, eventsBetween } from "veld/events";
import { Heat } from "veld/heat";
import { clamp, clockText } from "veld/numbers";
import { endTime, panelColour, placeText, startTime } from "veld/run";
import { Scene } from "veld/scene";
import { actorLooks } from "veld/sprites";

/** @typedef {import("veld/bodies").Body} Body @typedef {import("veld/bodies").Group} Group */

/** Metres that show around an event or a small group. */
const closeUp = 18;
/** Seconds of watching for which a wave's label stays up. */
const announcementSeconds = 4;

export class Player {
  time = startTime;
  playing = false;
  speed = 1;
  canvas = find("map", HTMLCanvasElement);
  camera = new Camera(this.canvas.clientWidth, this.canvas.clientHeight);
  scene = new Scene(this.canvas, this.camera, new Heat(() => this.redraw()));
  /** @type {Group | null} */ followed = null;
  /** @type {Body | null} */ selected = null;
  /** @type {[number, number] | null} */ pointer = null;

  #charts = new Charts((time) => this.seek(time));
  #events = new EventList((event) => this.#visit(event), () => this.redraw());
  #chips = groups.map((group) => {
    const [{ species, kind }] = group.members;
    const chip = make("button", dot(species ? panelColour(species) : actorLooks[kind].colour), label(group.name));
    chip.addEventListener("click", () => this.follow(group === this.followed ? null : group));
    part("groups").append(chip);
    return chip;
  });
  /** @type {Group | null | undefined} */ #pressed;
  #requested = false;
  /** Milliseconds on the page's clock. */
  #lastFrame = 0;

  /** @param {number} time */
  seek(time) {
    this.time = clamp(time, startTime, endTime);
    this.redraw();
  }

  togglePlay() {
    this.playing = !this.playing;
    this.#lastFrame = performance.now();
    this.seek(this.playing && this.time >= endTime ? startTime : this.time);
  }

  /** Goes to a time when the group is there, if it is not there now. @param {Group | null} group */
  follow(group) {
    this.followed = group;
    this.selected = null;
    if (group) {
      if (!spreadOf(group.members, this.time)) this.seek(Math.min(...group.members.map((body) => body.times[0])));
      const spread = spreadOf(group.members, this.time);
      if (spread) this.camera.frame(spread, Math.max(closeUp, 1.3 * spread.radius));
    }
    this.redraw();
  }

  /** @param {Body | null} body */
  select(body) {
    this.selected = body;
    this.followed = body && { name: body.name, members: [body] };
    this.redraw();
  }

  /** Moves the camera by hand, which ends following. @param {(camera: Camera) => void} move */
  steer(move) {
    this.followed = null;
    move(this.camera);
    this.redraw();
  }

  redraw() {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      if (this.playing) this.#advance();
      this.#draw();
    });
  }

  /** @param {import("veld/events").Happening} event */
  #visit(event) {
    this.select(bodiesById.get(event.subject) ?? null);
    this.camera.frame(event, closeUp);
    this.seek(event.time);
    this.canvas.scrollIntoView({ block: "nearest" });
  }

  #advance() {
    // Seconds. A tab that was hidden goes on from where it was.
    const longestStep = 0.25;
    const now = performance.now();
    this.seek(this.time + Math.min((now - this.#lastFrame) / 1000, longestStep) * this.speed);
    this.#lastFrame = now;
    this.playing = this.time < endTime;
  }

  #draw() {
    const { time, camera, canvas } = this;
    const whole = camera.scale <= camera.wholeScale;
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    camera.lookAt((this.followed && spreadOf(this.followed.members, time)) ?? camera, whole ? 0 : camera.scale);
    const hovered = this.pointer && this.scene.bodyAt(this.pointer);
    this.scene.draw(time, hovered ?? this.selected);
    canvas.style.cursor = hovered ? "pointer" : "";
    canvas.dataset.view = [camera.x, camera.z, camera.scale].join();
    this.#showCard(hovered ?? this.selected);
    this.#charts.show(time);
    this.#events.show(time);

    const waves = eventsBetween(time - announcementSeconds * this.speed, time).filter(({ kind }) => kind === "wave");
    setText(part("announcement"), waves.at(-1)?.text ?? "");
    setText(part("play"), this.playing ? "Pause" : "Play");
    setText(part("clock"), `${clockText(time, true)} / ${clockText(endTime)}`);
    find("scrub", HTMLInputElement).valueAsNumber = time;
    if (this.#pressed === this.followed) return;
    this.#pressed = this.followed;
    this.#chips.forEach((chip, i) => chip.setAttribute("aria-pressed", String(groups[i] === this.followed)));
  }

  /** @param {Body | null} body */
  #showCard(body) {
    const pose = body?.at(this.time);
    part("card").hidden = !pose;
    if (!body || !pose) return;
    const { species, kind } = body;
    const lines = [
      species ? `${pose.behaviour} · ${body.company}` : kind,
      kind === "bird" || kind === "critter" ? "" : `health ${pose.health}${species ? ` of ${Number(species.health.toFixed(1))}` : ""}`,
      pose.height > 0 ? `${pose.height.toFixed(1)} m up` : "",
      placeText(pose),
    ];
    part("card").replaceChildren(make("strong", body.name), ...lines.map((line) => make("span", line)));
  }
}
