// Starts the page, and ties its buttons, keys and gestures to the player.
import { animalsRange, groups, liveliestGroup } from "veld/bodies";
import { watchGestures } from "veld/camera";
import { showCensus } from "veld/census";
import { find, part } from "veld/dom";
import { showFacts } from "veld/facts";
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
const showWhole = () => player.steer((camera) => camera.zoom(0));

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
  g: () => player.follow(groups[(groups.findIndex((group) => group === player.followed) + 1) % groups.length] ?? null),
  escape: () => player.select(null),
};
document.addEventListener("keydown", (event) => {
  const act = keys[event.key.toLowerCase()];
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!act || pressesButton || event.target instanceof HTMLSelectElement || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act(event);
});

part("groups").parentElement?.toggleAttribute("hidden", groups.length === 0);
const range = animalsRange();
if (range && 2 * range.radius <= widestOpening) {
  player.camera.frame(range, range.radius + openingMargin);
} else if (Math.max(...run.size) > widestOpening) {
  player.follow(liveliestGroup(startTime));
  zoom(1 / zoomStep);
}
new ResizeObserver(() => player.redraw()).observe(player.canvas);
