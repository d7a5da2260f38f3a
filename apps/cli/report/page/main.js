// Starts the page, and ties its buttons, keys and gestures to the player.
import { animalsRange } from "veld/bodies";
import { watchGestures } from "veld/camera";
import { showCensus } from "veld/census";
import { find, part } from "veld/dom";
import { showFacts } from "veld/facts";
import { groups, liveliestGroup, nextGroup } from "veld/groups";
import { Player } from "veld/player";
import { endTime, run, startTime } from "veld/run";

const zoomStep = 1.6;
/** Pixels. */
const panStep = 80;
/** Metres. Animals that range more widely are specks when all are in view, so the page opens on one group. */
const widestOpening = 260;
const openingMargin = 10;

showFacts();
showCensus();
const player = new Player();

/** While following, the camera zooms about the group. @param {number} factor @param {number[]} pixel */
function zoom(factor, ...pixel) {
  player.camera.zoom(factor, ...pixel);
  player.redraw();
}
const pan = (/** @type {number} */ right, /** @type {number} */ down) => player.steer((camera) => camera.pan(right, down));
const showWhole = () => player.showWhole();

watchGestures(player.canvas, {
  pan,
  zoom,
  tap: (pixel) => player.select(player.scene.bodyAt(pixel)),
  hover(pixel) {
    player.pointer = pixel;
    player.redraw();
  },
});

const scrub = find("scrub", HTMLInputElement);
const speed = find("speed", HTMLSelectElement);
Object.assign(scrub, { min: startTime, max: endTime });
scrub.disabled = find("play", HTMLButtonElement).disabled = endTime === startTime;
scrub.addEventListener("input", () => player.seek(scrub.valueAsNumber));
player.speed = Number(speed.value);
speed.addEventListener("change", () => (player.speed = Number(speed.value)));
part("play").addEventListener("click", () => player.togglePlay());
part("zoom-in").addEventListener("click", () => zoom(zoomStep));
part("zoom-out").addEventListener("click", () => zoom(1 / zoomStep));
part("fit").addEventListener("click", showWhole);

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const keys = {
  " ": () => player.togglePlay(),
  arrowleft: ({ shiftKey }) => player.seek(player.time - (shiftKey ? 10 : 1)),
  arrowright: ({ shiftKey }) => player.seek(player.time + (shiftKey ? 10 : 1)),
  home: () => player.seek(startTime),
  end: () => player.seek(endTime),
  w: () => pan(0, -panStep),
  a: () => pan(-panStep, 0),
  s: () => pan(0, panStep),
  d: () => pan(panStep, 0),
  "+": () => zoom(zoomStep),
  "=": () => zoom(zoomStep),
  "-": () => zoom(1 / zoomStep),
  0: showWhole,
  g: () => player.follow(nextGroup(groups, player.followed, player.time)),
  escape: () => player.select(null),
};
// A control that was reached with Tab keeps its own keys. One that was only clicked gives them up to the replay.
let tabbed = false;
document.addEventListener("pointerdown", () => (tabbed = false));
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  tabbed ||= key === "Tab";
  const act = keys[key.toLowerCase()];
  const isForControl = target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && key === " ");
  if (!act || (tabbed && isForControl) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isForControl) target.blur();
  event.preventDefault();
  act(event);
});

const range = animalsRange();
if (range && 2 * range.radius <= widestOpening) {
  player.camera.frame(range, range.radius + openingMargin);
} else if (Math.max(...run.size) > widestOpening) {
  player.follow(liveliestGroup(startTime));
  zoom(1 / zoomStep);
}
new ResizeObserver(() => player.redraw()).observe(player.canvas);
