// The parts of the page that never change: figures, counters, warnings, the legend and what was left out.
import { bodies } from "veld/bodies";
import { label, make, part, penFor } from "veld/dom";
import { clockText, grouped } from "veld/numbers";
import { endTime, frameSeconds, run, startTime } from "veld/run";
import { actorLooks, drawActor, drawAnimal, drawAmbient, drawCue, drawPool, drawRemains } from "veld/sprites";

/** @param {string} id @param {string[][]} pairs */
function listPairs(id, pairs) {
  part(id).append(...pairs.map(([name, value]) => make("div", make("dt", name), make("dd", value))));
}

/** Of the events of a kind in this run, which are the rows of events.csv. @param {string} kind */
const logOf = (kind) => run.logs.find((log) => log.kind === kind) ?? { total: 0, ofPeople: 0 };

function showFigures() {
  const alive = (/** @type {boolean} */ ambient) =>
    run.species.reduce((sum, species) => sum + (species.ambient === ambient ? (species.alive.at(-1) ?? 0) : 0), 0);
  const { total: deaths, ofPeople } = logOf("death");
  const tick = run.tickMedian < 1000 ? `${run.tickMedian.toFixed(1)} µs` : `${(run.tickMedian / 1000).toFixed(1)} ms`;
  listPairs("figures", [
    ["animals at the end", grouped(alive(false))],
    ...(run.countedAtEnd > 0 ? [["as counts", grouped(Math.round(run.countedAtEnd))]] : []),
    ...(run.species.some(({ ambient }) => ambient) ? [["birds, critters", grouped(alive(true))]] : []),
    ["flights", grouped(logOf("flee").total)],
    ["hunts", grouped(logOf("hunt").total)],
    ["bites", grouped(logOf("bite").total)],
    [ofPeople > 0 ? `deaths, ${grouped(ofPeople)} of people` : "deaths", grouped(deaths)],
    ["median tick", tick],
  ]);
}

function showCounters() {
  const figure = (/** @type {number} */ count, /** @type {number} */ before) =>
    before > 0 ? `${grouped(count - before)} (${grouped(count)})` : grouped(count);
  const nameOf = (/** @type {string} */ key) => (key === "deaths" || key === "kills" ? `${key} of animals` : key.replaceAll("_", " "));
  listPairs("counters", [
    ["hash", run.hash],
    ["ticks", figure(run.lastTick, run.firstTick)],
    ["tick p99", `${run.tickP99.toFixed(1)} µs`],
    ...run.counters.map(({ name, count, before }) => [nameOf(name), figure(count, before)]),
  ]);
  part("counters-note").hidden = run.firstTick === 0;
}

function showWarnings() {
  if (run.warningCount === 0) return;
  const more = run.warningCount - run.warnings.length;
  const lines = more > 0 ? [...run.warnings, `…and ${grouped(more)} more.`] : run.warnings;
  part("warning-list").append(...lines.map((line) => make("li", line)));
  part("warning-link").textContent = `${grouped(run.warningCount)} warning${run.warningCount === 1 ? "" : "s"}`;
  part("warnings").hidden = part("warning-link").hidden = false;
}

function showThinning() {
  const sampled = run.logs.filter(({ kept, total }) => kept.length < total);
  const notes = [
    run.framesThinned && `the replay has a frame every ${Number(frameSeconds.toFixed(2))} s`,
    run.bodiesThinned && `only ${grouped(bodies.filter((body) => !body.glimpsed).length)} of the bodies are replayed, though the chart counts all`,
    run.censusSeconds > 1 && `the chart has a count every ${run.censusSeconds} s`,
    run.sceneryThinned && "some scenery is left out",
    sampled.length > 0 && `only some events are listed (${sampled.map((log) => log.kind.replace("_", " ")).join(", ")})`,
  ].filter(Boolean);
  part("thinning").hidden = notes.length === 0;
  part("thinning").textContent = `To keep this page small, ${notes.join("; ")}.`;
}

function showLegend() {
  const entry = (/** @type {string} */ name, /** @type {(pen: CanvasRenderingContext2D) => void} */ draw) => {
    const canvas = make("canvas");
    const pen = penFor(canvas, 26, 22);
    pen.translate(13, 11);
    draw(pen);
    part("legend").append(make("li", canvas, label(name)));
  };
  const flies = (/** @type {import("veld/run").Species} */ species) =>
    bodies.some((body) => body.species === species && body.poses.some((pose) => pose.height > 0));
  const east = Math.PI / 2;
  for (const [species, kind] of new Map(bodies.map((body) => [body.species, body.kind]))) {
    if (!species) continue;
    entry(species.id, (pen) => (kind === "animal" ? drawAnimal(pen, species, 6, east, "", flies(species) ? 0.85 : 0) : drawAmbient(pen, species, 5, east, 1)));
  }
  for (const kind of Object.keys(actorLooks)) {
    if (bodies.some((body) => body.kind === kind)) entry(kind, (pen) => drawActor(pen, kind, 5.5));
  }
  if (!bodies.some((body) => body.kind === "animal")) return;
  const plain = { colour: 0xdddddd, body: "quadruped", hunts: false, radius: 0.4 };
  for (const cue of /** @type {const} */ (["grazing", "fleeing", "hunting", "biting", "feeding", "sleeping", "dormant"])) {
    entry(cue, (pen) => {
      drawCue(pen, 5.1, east, cue);
      drawAnimal(pen, plain, 5.1, east, cue);
    });
  }
  if (bodies.every((body) => body.diedAt === Infinity)) return;
  entry("dead", (pen) => {
    drawPool(pen, 5.1, east);
    drawRemains(pen, plain, 5.1, { yaw: east, eaten: 0 });
  });
}

export function showFacts() {
  document.title = `${run.name} · Veld`;
  part("name").textContent = part("name").title = run.name;
  const size = run.size.map((metres) => grouped(Math.round(metres))).join(" × ");
  const span = clockText(endTime - startTime) + (startTime > 0 ? `, from a save at ${clockText(startTime)},` : "");
  part("facts").textContent = `${size} m · ${span} at ${run.tickRate} Hz · seed ${run.seed}`;
  showFigures();
  showCounters();
  showWarnings();
  showThinning();
  showLegend();
}
