// Whether a program that was built with one description of the API works with a library that has another.
import { named } from "./api.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Struct} Struct */

/** @param {Struct} old @param {Struct} now @param {boolean} isRead Whether the library reads it. @returns {string | undefined} */
function structBreak(old, now, isRead) {
  const moved = old.fields.find(({ name, c, offset }, index) =>
    now.fields[index]?.name !== name || now.fields[index].c !== c || now.fields[index].offset?.lp64 !== offset?.lp64);
  if (moved) return `its field ${moved.name} has changed or moved`;
  const added = now.fields[old.fields.length];
  if (!added?.offset) return undefined;
  if (!old.grows) return "it cannot grow, since it is passed with no size or lies inside another struct";
  const inPadding = added.offset.lp64 < old.size.lp64 || added.offset.wasm32 < old.size.wasm32;
  return inPadding && isRead ? `${added.name} lies in what was padding, which old programs leave unset` : undefined;
}

/** @param {Api} old @param {Api} now @returns {string[]} What would break, one sentence each. */
export function breaks(old, now) {
  /**
   * @template {{name: string}} T
   * @param {(api: Api) => T[]} list @param {(before: T, after: T) => string | undefined} compare
   */
  const each = (list, compare) => list(old).flatMap((before) => {
    const after = named(list(now), before.name);
    const fault = after ? compare(before, after) : "it is gone";
    return fault ? [`${before.name}: ${fault}`] : [];
  });
  /** @param {import("./api.js").Func} func */
  const types = ({ returns, params }) => [returns, ...params].map(({ c }) => c).join();
  /** A struct that is only ever a result may grow into its padding. @param {string} name */
  const isRead = (name) => now.hooks.some(({ params }) => params.some(({ type }) => type === name)) ||
    now.functions.some(({ params }) => params.some(({ type, role }) => type === name && role !== "out" && role !== "results"));
  return [
    ...each((api) => api.enums.flatMap(({ values }) => values), (a, b) => (a.value === b.value ? undefined : "its value has changed")),
    ...each((api) => api.structs, (a, b) => structBreak(a, b, isRead(a.name))),
    ...each((api) => [...api.hooks, ...api.functions], (a, b) => (types(a) === types(b) ? undefined : "its signature has changed")),
  ];
}
