// How the C# binding names things, and where it differs from the rules in csharp_methods.js.
import { named, ownerOf, pascalCase, unprefixed } from "./api.js";

/** @typedef {import("./api.js").Api} Api */

/** @type {Record<string, string>} */
const types = {
  char: "string", double: "double", float: "float", int32_t: "int", size_t: "UIntPtr", uint8_t: "byte",
  uint32_t: "uint", uint64_t: "ulong", void: "void", VeldBool: "Flag",
  VeldPath: "PathResult", // `Path` would clash with System.IO.
};

/** Structs that only the binding itself handles. */
export const internalStructs = new Set(`
  VeldError VeldBrainRow VeldParameter VeldCustomBehaviour VeldFloorSource VeldHostGround VeldLandPatch VeldLandSource
  VeldFileSource VeldFileContents VeldNumberOverride VeldJsonSetting`.split(/\s+/));

/** Objects whose results are read every frame, into memory that is used again, with its first capacity. */
export const firstCapacity = new Map([
  ["World", 64], ["Ambience", 64], ["Animation", 24], ["Biota", 64], ["Census", 64], ["Crowd", 64], ["CuePlayback", 64],
]);

/** Of those objects' results, the ones that come as a new array instead. */
export const copiedResults = new Set(["veld_world_features_in", "veld_world_find_features", "veld_world_unloaded_regions"]);

/** Results that are written into the caller's own array. */
export const filledResults = new Set(["veld_world_explain", "veld_world_find_in_radius"]);

/** @type {Record<string, string>} */
const methods = {
  veld_ambience_snapshot: "Ambience.TakeSnapshot",
  veld_animation_copy: "Animation.CopyFrom",
  veld_archetypes: "Biota.Archetypes",
  veld_biota_create_from_csv: "Biota.FromCsv",
  veld_describe_objections: "Library.Describe",
  veld_map_create: "Map.Create",
  veld_map_load_with: "Map.Load",
  veld_number_to_json: "JsonFile.ToJson",
  veld_population_key: "SettingsTables.PopulationKey",
  veld_reference_page: "SettingsTables.ReferencePage",
  veld_save_game: "World.Save",
  veld_schema: "SettingsTables.Schema",
  veld_text_to_json: "JsonFile.ToJson",
  veld_voxels_block: "Voxels.BlockAt",
};

/** Functions whose work another method does. */
export const leftOut = new Set(["veld_map_load", "veld_map_parse"]);

/** @param {string} name A C type. */
export const typeName = (name) => types[name] ?? unprefixed(name);

/** The class and the name of a function's method. A constructor has its class's name. @param {Api} api @param {import("./api.js").Func} func */
export function methodName(api, func) {
  const { owner, verb } = ownerOf(api, func);
  const type = owner ? typeName(owner) : "Library";
  return (methods[func.name] ?? `${type}.${verb === "create" ? type : pascalCase(verb)}`).split(".");
}

/** A C comment as XML, with the C# names of the functions that it mentions. @param {Api} api @param {string} [comment] */
export function summary(api, comment) {
  if (!comment) return [];
  const escaped = comment.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const text = escaped.replace(/`([^`]*)`/g, (_, code) => {
    const func = named(api.functions, code);
    return `<c>${func ? methodName(api, func).join(".") : code}</c>`;
  });
  return [`/// <summary>${text}</summary>`];
}
