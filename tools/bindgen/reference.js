// Writes the API reference.
import { banner, declaration } from "./api.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Slot} Slot */

/** @param {string[]} heads @param {(string | undefined)[][]} rows */
const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows].map((row) => `| ${row.map((cell) => cell ?? "").join(" | ")} |`).join("\n");

/** @param {Slot} slot */
const notesOn = ({ name, role, length, nullable }) => [
  length && role !== "bytes" ? `\`${name}\` has \`${length}\` elements.` : "",
  nullable ? `\`${name}\` may be null.` : "",
  role === "made" ? `Destroy \`${name}\` afterwards.` : "",
];

/** @param {(string | undefined)[]} parts */
const sentences = (parts) => parts.filter(Boolean).join(" ");

/** @param {Api} api @param {string} topic */
function entries(api, topic) {
  /** @template {{topic: string}} T @param {T[]} list */
  const here = (list) => list.filter((each) => each.topic === topic);
  return [
    ...here(api.objects).map(({ name, comment }) => [name, comment ?? "An object that Veld makes."]),
    ...here(api.enums).map(({ name, comment, values }) =>
      [name, comment, table(["Constant", "Value", "Meaning"], values.map((each) => [`\`${each.name}\``, `${each.value}`, each.comment]))]),
    ...here(api.structs).map(({ name, comment, grows, fields }) => [
      name,
      sentences([comment, grows ? "Later versions may add fields." : ""]),
      table(["Field", "Type", "Meaning"], fields.map((field) => [`\`${field.name}\``, `\`${field.c}\``, sentences([field.comment, ...notesOn(field)])])),
    ]),
    ...[...here(api.hooks), ...here(api.functions)].map((func) =>
      [func.name, `\`\`\`c\n${declaration(func)};\n\`\`\``, sentences([func.comment, ...func.params.flatMap(notesOn)])]),
  ].flatMap(([name, ...parts]) => [`### ${name}`, ...parts.filter(Boolean)]);
}

/** @param {Api} api */
export function referencePage(api) {
  const topics = [...api.topics].sort((a, b) => a.name.localeCompare(b.name, "en"));
  return `${[
    `<!-- ${banner} -->`,
    "# API reference",
    "Every type and function of the C API. [C and C#](../guides/c-and-csharp.md) gives the rules that all of them follow. " +
    "In C#, `veld_world_add_actor` is `World.AddActor`, and in C++ it is `World::add_actor`.",
    topics.map(({ name }) => `[${name}](#${name})`).join(" · "),
    ...topics.flatMap(({ name, comment }) => [`## ${name}`, comment, ...entries(api, name)]),
  ].join("\n\n")}\n`;
}
