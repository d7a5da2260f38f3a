// How the C API looks from JavaScript: the names of things, and what each function takes and returns.
import { camelCase, named, ownerOf, snakeCase, unprefixed } from "./api.js";

/** @typedef {import("./api.js").Api} Api @typedef {import("./api.js").Slot} Slot */
/** @typedef {import("./api.js").Func} Func @typedef {import("./api.js").Struct} Struct */

/** Those that use the disk, that only spell a constant, or that the binding calls for itself. */
const leftOut = new RegExp(`^veld_(${["read_file", "write_file", "bytes_.*", ".*_defaults", ".*_destroy", "event_kind_name", "clip_name",
  "map_load", "map_load_with", "map_parse", "map_parse_with", "model_load", "situation_targets", "simd_targets"].join("|")})$`);

/** @type {Record<string, string>} */
const renamed = { veld_save_game: "World.save" };

/** What needs an adapter, what is for tools, and what few games on the web use. A page fetches less without them. */
const notInCore = new RegExp(`^veld_(${[
  "map_(set|use)_navmesh", "navmesh_.*", "model_(bake|load_from)", "map_rig_model",
  "json_file_.*", ".*_to_json", "settings_tables_.*", "population_key", "schema", "reference_page", "is_species_file", "describe_objections",
  "map_(place_wildlife|write_.*|score_sites|survey_placement|parse_with_overrides|(set_)?species_setting)", ".*_reload_species",
  "census_.*", "world_(draw|debug_.*|st.*_recording)", "replay",
  "snapshot_.*", "(world|ambience)_(take_snapshot|snapshot|restore)", "world_(unload|load|abandon)_region", "world_pack_cues", "cue_p.*", "crowd_update_from_playback",
  "biota_.*", "archetypes", "voxels_.*", "map_set_voxels", "model_(from_.*|set_clip)", "animat(or|ion|ions)_.*",
].join("|")})$`);

/** @param {string} name A C function. */
export const isInCore = (name) => !notInCore.test(name) || name.endsWith("_defaults");

/** Results that can also be seen where they lie, through a second method. */
const viewed = new Set(["veld_world_animals", "veld_world_cues", "veld_ambience_creatures", "veld_crowd_instances", "veld_crowd_joints",
  "veld_model_vertices", "veld_model_triangles", "veld_biota_cells", "veld_world_debug_lines"]);

/** Bytes that are a file's text. */
const textual = new Set(["veld_map_rig_model", "veld_map_write_species"]);

/** A result is null when this field of it has this value. @type {Record<string, [string, unknown]>} */
const misses = {
  veld_world_animal: ["handle", null], veld_world_cast_ray: ["zone", "unknown"], veld_world_pick: ["zone", "unknown"],
  veld_crowd_cast_ray: ["id", 0], veld_crowd_seat: ["halfWidth", 0],
};

/** Hooks for threads and memory, which WebAssembly looks after. */
export const unusedHooks = new Set(["VeldAllocateHook", "VeldReleaseHook", "VeldTask", "VeldTasksHook"]);

/** Structs that a game never sees. */
export const hiddenStructs = new Set(["VeldError", "VeldText", "VeldFileContents"]);

/** Each of their fields must be given, and any others are passed over, so that another library's vector will do. */
export const vectors = new Set(["VeldVec2", "VeldVec3", "VeldFloat3", "VeldRotation", "VeldBlockIndex"]);

/** @type {Record<string, string>} */
const plainTypes = { char: "String", double: "F64", float: "F32", int32_t: "I32", size_t: "U32", uint8_t: "U8", uint32_t: "U32", void: "Void" };

/** The name of a slot's codec. Counts of 64 bits are plain numbers. @param {Slot} slot */
export function typeOf({ type, name }) {
  if (type !== "uint64_t") return plainTypes[type] ?? unprefixed(type);
  return name.endsWith("hash") ? "Hash" : /^(id|user|mother|carcass|seed|number)$/.test(name) ? "Id" : "Count";
}

/** The fields that a game sees. One with a `has_` flag takes that in, and may be null. @param {Struct} struct */
export const fieldsOf = ({ fields }) => fields
  .filter(({ name, role, type }) => !/^(size|length|opaque|out)$/.test(role) && !unusedHooks.has(type) && name !== "finished" &&
    !(name.startsWith("has_") && named(fields, name.slice(4))) && name !== "simd")
  .map((field) => ({ ...field, flag: named(fields, `has_${field.name}`) }));

/** `createWorld`, `parseBrain`, `modelFromJoints`. @param {string | undefined} owner @param {string} verb */
function libraryName(owner, verb) {
  if (!owner) return camelCase(verb);
  const [, action, rest] = /^(create|parse|load)(.*)/.exec(verb) ?? [];
  const noun = snakeCase(unprefixed(owner));
  return camelCase(action ? `${action}_${noun}${rest}` : `${noun}_${verb}`);
}

/** @param {Api} api @param {Func} func */
function planOf(api, func) {
  const { owner, verb } = ownerOf(api, func);
  const isMember = owner !== undefined && func.params[0].type === owner && func.params[0].role === "object";
  const [holder, name] = renamed[func.name]?.split(".") ?? (isMember ? [unprefixed(owner), camelCase(verb)] : ["", libraryName(owner, verb)]);
  const measured = func.params.filter(({ role }) => /^(bytes|array|inout_array)$/.test(role)).map(({ length }) => length);
  const inputs = func.params.slice(holder ? 1 : 0).filter((param) =>
    /^(value|text|bytes|object|in|inout|array|inout_array|hook)$/.test(param.role) || (param.role === "length" && !measured.includes(param.name)));
  const outputs = func.params.filter(({ role }) => /^(out|inout|made|out_array|inout_array|results)$/.test(role))
    .map((param) => (textual.has(func.name) ? { ...param, content: /** @type {const} */ ("text") } : param));
  const view = viewed.has(func.name) ? camelCase(`view_${verb}`) : undefined;
  const getter = inputs.length === 1 && named(api.structs, inputs[0].type) && verb.startsWith("set_") && named(api.functions, func.name.replace("_set_", "_"))?.params[1].role === "out"
    ? camelCase(verb.slice(4)) : undefined;
  return { func, holder, name, inputs, outputs, view, getter, miss: misses[func.name] };
}

/** @param {Api} api */
export const plansOf = (api) => api.functions.filter(({ name }) => !leftOut.test(name)).map((func) => planOf(api, func));

/** @param {Api} api */
export const objectsOf = (api) => api.objects.filter(({ name }) => name !== "VeldBytes");
