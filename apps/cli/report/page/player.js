// The replay's state: the playhead, what the camera follows and what is singled out. It redraws on change.
import { Camera } from "veld/camera";
import { showCard } from "veld/card";
import { Charts } from "veld/chart";
import { find, part, setText } from "veld/dom";
import { EventList } from "veld/event_list";
import { eventsBetween } from "veld/events";
import { FollowPanel } from "veld/follow";
import { Heat } from "veld/heat";
import { clamp, clockText } from "veld/numbers";
import { endTime, startTime } from "veld/run";
import { Scene } from "veld/scene";

/** @typedef {import("veld/bodies").Body} Body @typedef {import("veld/groups").Group} Group */

/** Metres that show around a small group. */
const closeUp = 18;
/** What shows around the subject of an event: so many of its radii, within these metres. */
const eventView = { radii: 20, least: 4, most: 60 };
/** Seconds of watching for which a wave's label stays up. */
const announcementSeconds = 4;

export class Player {
  time = startTime;
  playing = false;
  speed = 1;
  canvas = find("map", HTMLCanvasElement);
  camera = new Camera(this.canvas.clientWidth, this.canvas.clientHeight);
  scene = new Scene(this.canvas, this.camera, new Heat((shown) => (shown ? this.showWhole() : this.redraw())));
  /** @type {Group | null} */ followed = null;
  /** @type {Body | null} */ selected = null;
  /** @type {[number, number] | null} */ pointer = null;

  #charts = new Charts((time) => this.seek(time), () => this.redraw());
  #events = new EventList((event) => this.#visit(event), () => this.redraw());
  #followPanel = new FollowPanel(this);
  #keepsToSelected = false;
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
      if (group.posesAt(this.time).length === 0) this.seek(group.since);
      const spread = group.spreadAt(this.time);
      this.camera.passesEdges = false;
      if (spread) this.camera.frame(spread, Math.max(closeUp, 1.3 * spread.radius));
    }
    this.redraw();
  }

  /** Follows one body, through any change of group and after its death. @param {Body | null} body */
  select(body) {
    this.selected = body;
    this.followed = null;
    this.#keepsToSelected = body !== null;
    if (body) this.camera.passesEdges = true;
    this.redraw();
  }

  showWhole() {
    this.steer((camera) => camera.zoom(0));
    this.camera.passesEdges = false;
  }

  /** Moves the camera by hand, which ends following. @param {(camera: Camera) => void} move */
  steer(move) {
    this.followed = null;
    this.#keepsToSelected = false;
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
    const { subject, target, time } = event;
    const other = target?.placeAt(time);
    const own = eventView.radii * (subject.species?.radius ?? 0.5);
    const both = other ? 1.2 * Math.hypot(other.x - event.x, other.z - event.z) : 0;
    this.playing = false;
    this.select(subject);
    this.camera.frame(event, clamp(Math.max(own, both), eventView.least, eventView.most));
    this.seek(time);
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
    const focus = this.followed?.spreadAt(time) ?? (this.#keepsToSelected ? this.selected?.placeAt(time) : null);
    camera.lookAt(focus ?? camera, whole ? 0 : camera.scale);
    const hovered = this.pointer && this.scene.bodyAt(this.pointer);
    this.scene.draw(time, hovered ?? this.selected, this.#charts.singledOut);
    canvas.style.cursor = hovered ? "pointer" : "";
    canvas.dataset.view = [camera.x, camera.z, camera.scale].join();
    showCard(hovered ?? this.selected, time);
    this.#charts.show(time);
    this.#events.show(time);

    const waves = eventsBetween(time - announcementSeconds * this.speed, time).filter(({ kind }) => kind === "wave");
    setText(part("announcement"), waves.at(-1)?.text ?? "");
    setText(part("play"), this.playing ? "Pause" : "Play");
    setText(part("clock"), `${clockText(time, true)} / ${clockText(endTime)}`);
    find("scrub", HTMLInputElement).valueAsNumber = time;
    this.#followPanel.show(this.followed);
  }
}
