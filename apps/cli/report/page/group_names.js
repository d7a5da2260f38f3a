// Names the groups on a map that is seen from too far to make them out.
import { companyOf, spreadOf } from "veld/groups";
import { clamp } from "veld/numbers";
import { caption } from "veld/sprites";

/** @typedef {import("veld/scene").Sighting} Sighting */

/** Pixels to the metre. From closer, the bodies speak for themselves. */
const closestScale = 5;
const lineHeight = 13;
const mostNames = 40;

/** The largest go first, and a name that would cover another is left out.
 * @param {CanvasRenderingContext2D} pen @param {import("veld/camera").Camera} camera @param {Sighting[]} sightings */
export function drawGroupNames(pen, camera, sightings) {
  if (camera.scale > closestScale) return;
  /** @type {Map<string, Sighting[]>} */
  const herds = new Map();
  for (const seen of sightings) {
    if (seen.body.kind !== "animal") continue;
    const name = `${seen.body.species?.id} ${companyOf(seen.body, seen.pose.group)}`;
    if (!herds.get(name)?.push(seen)) herds.set(name, [seen]);
  }
  /** @type {{left: number, top: number, width: number}[]} */
  const written = [];
  pen.save();
  pen.textAlign = "center";
  for (const [name, members] of [...herds].sort((a, b) => b[1].length - a[1].length).slice(0, mostNames)) {
    const { width } = pen.measureText(name);
    const [middle] = camera.toScreen(spreadOf(members.map(({ pose }) => pose)) ?? camera);
    const top = Math.max(lineHeight, Math.min(...members.map((seen) => seen.top - seen.size)) - 5);
    const left = clamp(middle, width / 2, camera.width - width / 2);
    if (written.some((other) => Math.abs(other.top - top) < lineHeight && Math.abs(other.left - left) < (other.width + width) / 2)) continue;
    written.push({ left, top, width });
    caption(pen, name, left, top);
  }
  pen.restore();
}
