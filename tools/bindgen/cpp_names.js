// Where the C++ API differs from the C one. Anything that is not listed has the same name in both.
import { unprefixed } from "./api.js";

/** Types with no twin in C++. The functions in src/c_api/calls/ take and give them as they are. */
const cOnly = new Set(`
  Status Error Text Cover Objections JointRole Detail PoseSpace SchemaKind WorldSettings WorldInfo MapSettings MapInfo
  Group Population FloorSource Blend CustomBehaviour BiotaCell JsonValue Sweep PathRequest LandPatch LandSource
  FileSource FileContents HostGround Joint ModelInfo Influence Vertex Triangle Tint`.split(/\s+/));

/** @type {Record<string, string>} */
const types = {
  AnimalAction: "Action",
  ForageSettings: "Forage",
  JointPose: "Transform",
  Motion: "Animation",
  RegionSettings: "Regions",
  Rotation: "Quaternion",
};

/**
 * For each C field, the twin's member, an expression in the twin `$`, or null if the twin has nothing for it.
 * @type {Record<string, Record<string, string | null>>}
 */
export const members = {
  VeldArchetype: {
    kind: "kind()", size_class: "size", coldest: "tolerance.coldest", hottest: "tolerance.hottest",
    driest: "tolerance.driest", wettest: "tolerance.wettest",
  },
  VeldBlockBox: { extent: "size" },
  VeldCensusGroup: { members: "size" },
  VeldCensusMember: { sex: "name_of($.sex)" },
  VeldCrowdBatch: { instance_count: "instances.size()" },
  VeldFeature: { shape: "shape.kind", points: "shape.points", radii: "shape.radii", rotation: "shape.rotation", width: "shape.width" },
  VeldInsight: {
    group_size: "group.size", group_full_size: "group.full_size", group_resting: "group.resting", group_home: "group.home",
    group_centre: "group.centre", group_alarm: "group.alarm", group_alarmed: "group.alarm.has_value()",
    group_bout: "group.bout", group_thirst: "group.thirst", group_tiredness: "group.tiredness",
    ...Object.fromEntries(["danger", "kill", "water", "cover", "shelter"].flatMap((place) => [
      [`group_${place}`, `group.${place}`], [`has_group_${place}`, `group.${place}.has_value()`],
    ])),
  },
  VeldMotion: { phase: "$.phases[static_cast<std::size_t>($.clip)]", planted: null, landed: null },
  VeldMoveProposal: { has_goal: "has_goal" },
  VeldRegionSettings: { side: "size" },
  VeldReplay: { differs: "first_difference.has_value()" },
  VeldSiteScore: { objections: "bits_of($.objections)" },
  VeldSpecies: { ambient: "ambient()", habitat: "habitat()", plan: "look.plan", model: "look.model", rig_map: "look.rig_map" },
  VeldVoxelSettings: { extent: "size", allocate: "allocator.allocate", release: "allocator.release", allocator_user: "allocator.user" },
};

/**
 * The C++ function behind a C one. With a dot it is a method, and without one it takes the object first.
 * @type {Record<string, string>}
 */
export const callees = {
  veld_ambience_restore: "restore_ambience",
  veld_ambience_snapshot: "snapshot_ambience",
  veld_json_file_parse: "JsonFile::parse",
  veld_json_file_set_all: ".set",
  veld_map_check: "check_map",
  veld_map_content_hash: "content_hash",
  veld_model_palette_of: "palette_of",
  veld_text_to_json: "to_json",
  veld_voxels_create: "Voxels::create",
  veld_world_create_feature: ".add_feature",
  veld_world_look_into: "look_into",
};

/** The C++ type that stands for a C enum or struct. @param {string} name */
export function twinOf(name) {
  const plain = unprefixed(name);
  return cOnly.has(plain) ? name : `veld::${types[plain] ?? plain}`;
}
