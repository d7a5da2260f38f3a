// Making models, and reading their meshes and coats.
#pragma once

#include <ranges>

#include "c_api/objects.h"

#ifdef VELD_C_HAS_GLTF
#include "veld/gltf.h"
#include "veld/rigging.h"
#endif

namespace veld::c_api {

#ifdef VELD_C_HAS_GLTF
inline Result<VeldModel> model_load(const std::string& path, const std::string& rig_map,
                                    const FileSource& files = {}) {
    std::vector<Warning> warnings;
    return then(load_model(path, rig_map, &warnings, files),
                [&](Model model) { return VeldModel{std::move(model), lines_of(warnings)}; });
}

inline Result<std::string> model_bake(const VeldModel& model, const VeldMap& map, std::uint16_t species) {
    return then(bake_model(map.cpp.species[species], model.cpp),
                [](auto baked) { return std::move(baked.glb); });
}

inline Result<VeldModel> model_worn_by(const Species& species, const FileSource& files) {
    std::vector<Warning> warnings;
    return then(load_model(species, &warnings, files),
                [&](Model model) { return VeldModel{std::move(model), lines_of(warnings)}; });
}

inline Result<std::string> map_rig_model(const VeldMap& map, const char* path) {
    return species_file_for(path, path, map.cpp);
}
#else
inline Result<VeldModel> model_load(const std::string& path, const std::string& /*rig_map*/,
                                    const FileSource& /*files*/ = {}) {
    return Error{ErrorCode::bad_input, "this build has no glTF", {path}};
}

Result<std::string> model_bake(const auto&... /*unused*/) {
    return Error{ErrorCode::bad_input, "this build has no glTF"};
}

inline Result<VeldModel> model_worn_by(const Species& species, const FileSource& /*files*/) {
    return model_load(species.look.model, {});
}

inline Result<std::string> map_rig_model(const VeldMap& /*map*/, const char* path) {
    return Error{ErrorCode::bad_input, "this build has no glTF", {path}};
}
#endif

inline const char* clip_name(VeldClip clip) {
    return clip >= 0 && clip < VeldClip{clip_count} ? name_of(static_cast<Clip>(clip)) : "";
}

inline VeldClip clip_stand_in(VeldClip clip) {
    if (clip < 0 || clip >= VeldClip{clip_count}) return VELD_CLIP_IDLE;
    return static_cast<VeldClip>(stand_in_for(static_cast<Clip>(clip)));
}

inline Result<VeldModel> model_create_in_form(const VeldMap& map, std::uint16_t index, BodyForm form) {
    const Species species = in_form(map.cpp.species[index], form);
    if (!species.look.model.empty()) return model_worn_by(species, map.cpp.files);
    return then(build_model(species), [](Model model) { return VeldModel{std::move(model)}; });
}

inline Result<VeldModel> model_create(const VeldMap& map, std::uint16_t index) {
    return model_create_in_form(map, index, BodyForm::common);
}

inline Status model_set_clip(VeldModel& model, const KeyedClip& clip) {
    const std::size_t joints = model.cpp.rig.joints.size();
    if (clip.frames.size() < 2 * joints || clip.frames.size() % joints != 0)
        return expected({"clip.transform_count"},
                        "two or more frames of " + std::to_string(joints) + " joints");
    std::vector<KeyedClip>& clips = model.cpp.clips;
    const auto same = std::ranges::find(clips, clip.clip, &KeyedClip::clip);
    (same == clips.end() ? clips.emplace_back() : *same) = clip;
    return {};
}

inline VeldModelInfo model_info(const VeldModel& model) {
    const Rig& rig = model.cpp.rig;
    const Texture& texture = model.cpp.texture;
    const std::size_t rows = texture.columns == 0 ? 0 : texture.pixels.size() / 4 / texture.columns;
    return {as_c<VeldAnatomy>(rig.plan), static_cast<std::uint32_t>(rig.joints.size()),
            static_cast<std::uint32_t>(rig.legs.size()), texture.columns, static_cast<std::uint32_t>(rows)};
}

inline std::vector<Transform> model_bind_poses(const VeldModel& model) {
    std::vector<Transform> poses = rest_pose(model.cpp.rig);
    for (Transform& joint : poses) joint = inverse(joint);
    return poses;
}

inline const Mesh& mesh_of(const VeldModel& model, VeldDetail detail) {
    return detail == VELD_DETAIL_FULL ? model.cpp.full : model.cpp.minimal;
}

inline auto model_vertices(const VeldModel& model, VeldDetail detail) {
    return Mapped{std::span(mesh_of(model, detail).vertices), [](const Vertex& vertex) {
                      const auto influence = [&](std::size_t slot) {
                          return VeldInfluence{vertex.joints[slot], vertex.weights[slot]};
                      };
                      return VeldVertex{as_c<VeldFloat3>(vertex.position),
                                        as_c<VeldFloat3>(vertex.normal),
                                        influence(0),
                                        influence(1),
                                        influence(2),
                                        influence(3),
                                        vertex.uv[0],
                                        vertex.uv[1],
                                        vertex.shade,
                                        vertex.role};
                  }};
}

inline auto model_triangles(const VeldModel& model, VeldDetail detail) {
    const std::span indices(mesh_of(model, detail).indices);
    return Mapped{std::views::iota(0U, static_cast<unsigned>(indices.size() / 3)), [=](std::size_t at) {
                      return VeldTriangle{indices[3 * at], indices[3 * at + 1], indices[3 * at + 2]};
                  }};
}

inline const auto& model_palettes(const VeldModel& model) {
    return model.cpp.palettes;
}

inline Result<std::vector<VeldTint>> model_tints(const VeldModel& model, std::uint32_t palette) {
    if (Checks checks; !checks.index({"palette"}, palette, model.cpp.palettes.size())) return checks.error();
    std::vector<VeldTint> tints;
    tints.reserve(model.cpp.roles.size());
    for (const ColourRole& role : model.cpp.roles)
        tints.push_back({as_c<VeldText>(role.name), model.cpp.palettes[palette].colours[tints.size()],
                         as_c<VeldBool>(role.glows)});
    return tints;
}

inline std::string model_texture(const VeldModel& model) {
    return {model.cpp.texture.pixels.begin(), model.cpp.texture.pixels.end()};
}

}  // namespace veld::c_api
