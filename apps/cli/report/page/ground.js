// Paints the relief and the scenery, and keeps the result until the view changes.
import { make, penFor } from "veld/dom";
import { indexAt } from "veld/numbers";
import { run } from "veld/run";

const relief = new Image();
relief.src = `data:image/png;base64,${run.relief}`;
await new Promise((loaded) => relief.addEventListener("load", loaded));

const marks = run.marks.map(([rgba, firstTick, endTick, ...centimetres]) => {
  const [width, ...points] = centimetres.map((value) => value / 100);
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  points.forEach((value, i) => {
    box[i % 2] = Math.min(box[i % 2], value - width / 2);
    box[2 + (i % 2)] = Math.max(box[2 + (i % 2)], value + width / 2);
  });
  const [since, until] = [firstTick / run.tickRate, endTick < 0 ? Infinity : endTick / run.tickRate];
  return { colour: `#${rgba.toString(16).padStart(8, "0")}`, since, until, width, points, box };
});
const changeTimes = [...new Set(marks.flatMap((mark) => [mark.since, mark.until]))].sort((a, b) => a - b);

/** @param {CanvasRenderingContext2D} pen @param {(typeof marks)[number]} mark */
function paintMark(pen, { colour, width, points }) {
  const disc = points.length === 2;
  pen.beginPath();
  if (disc) pen.arc(points[0], points[1], width / 2, 0, 2 * Math.PI);
  else for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
  if (disc || width === 0) {
    pen.fillStyle = colour;
    pen.fill();
  } else {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }
}

export class Ground {
  #canvas = make("canvas");
  #painted = "";

  /** @param {import("veld/camera").Camera} camera @param {number} time */
  picture(camera, time) {
    const { x, z, scale, width, height } = camera;
    const wanted = [x, z, scale, width, height, devicePixelRatio, indexAt(changeTimes, time)].join();
    if (wanted === this.#painted) return this.#canvas;
    this.#painted = wanted;

    const pen = penFor(this.#canvas, width, height);
    pen.save();
    pen.translate(...camera.toScreen({ x: 0, z: 0 }));
    pen.scale(scale, scale);
    pen.beginPath();
    pen.rect(0, 0, ...run.size);
    pen.clip();
    pen.drawImage(relief, 0, 0, ...run.size);
    const [across, down] = [width / scale / 2, height / scale / 2];
    for (const mark of marks) {
      const { box } = mark;
      const seen = box[0] < x + across && box[2] > x - across && box[1] < z + down && box[3] > z - down;
      if (seen && mark.since <= time && time < mark.until) paintMark(pen, mark);
    }
    pen.restore();
    return this.#canvas;
  }
}
