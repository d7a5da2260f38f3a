// The census panel: each species' groups at the end.
import { dot, label, make, part } from "veld/dom";
import { grouped } from "veld/numbers";
import { inkOf, run } from "veld/run";

const { filter, tallies } = run.census;
const mostBars = 16;

/** A bar for each size of group, or for each run of sizes. @param {(typeof tallies)[number]["sizes"]} sizes @param {string} colour */
function histogram(sizes, colour) {
  const bars = Object.assign(make("div"), { className: "bars" });
  if (sizes.length === 0) return bars;
  const [least, most] = [sizes[0].size, sizes[sizes.length - 1].size];
  const width = Math.ceil((most - least + 1) / mostBars);
  const counts = Array.from({ length: Math.floor((most - least) / width) + 1 }, () => 0);
  for (const { size, groups } of sizes) counts[Math.floor((size - least) / width)] += groups;
  const columns = counts.map((count, i) => {
    const bar = make("i");
    const from = least + i * width;
    bar.title = `${grouped(count)} of ${width > 1 ? `${from} to ${from + width - 1}` : from}`;
    Object.assign(bar.style, { height: `${1 + (21 * count) / Math.max(...counts)}px`, background: colour });
    return bar;
  });
  bars.append(make("span", grouped(least)), ...columns, make("span", most > least ? grouped(most) : ""));
  return bars;
}

/** The figures of some species, summed. @param {typeof tallies} some */
function cellsOf(some) {
  const columns = /** @type {const} */ (["alive", "counted", "mass", "groups"]);
  return columns.map((column) => make("td", grouped(Math.round(some.reduce((sum, tally) => sum + tally[column], 0)))));
}

export function showCensus() {
  part("census-filter").textContent = filter || (run.species.some(({ ambient }) => ambient) ? "without birds and critters" : "");
  for (const tally of tallies) {
    const species = run.species.find(({ index }) => index === tally.species);
    if (!species) continue;
    const colour = inkOf(species);
    part("tallies").append(make("tr", make("td", make("div", dot(colour), label(species.id))), ...cellsOf([tally]), make("td", histogram(tally.sizes, colour))));
  }
  part("census-total").append(make("td", "All"), ...cellsOf(tallies), make("td"));
}
