// glTF 2.0: reading a studio's own models, and baking generated ones. Link `veld::gltf` for it.
// docs/guides/gltf.md is the manual.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "veld/rig_map.h"

namespace veld {

/// The model that a species' `look` names, or the generated one if it names none.
[[nodiscard]] Result<Model> load_model(const Species& species, std::vector<Warning>* warnings = nullptr,
                                       const FileSource& files = {});

/// A .glb or a .gltf file. With no rig map's path, `NAME.rig.json` beside the file is read,
/// and if there is none the rig is worked out, as by `rig_model` in veld/rigging.h.
[[nodiscard]] Result<Model> load_model(const std::string& path, const std::string& rig_map = {},
                                       std::vector<Warning>* warnings = nullptr,
                                       const FileSource& files = {});

/// From a file's bytes. `path` names it in messages, and any files that it refers to are found beside it.
[[nodiscard]] Result<Model> parse_model(std::string_view bytes, const std::string& path, const RigMap& map,
                                        std::vector<Warning>* warnings = nullptr,
                                        const FileSource& files = {});

/// Which meshes stand in a baked file's scene. The file holds both in any case.
enum class Shown : std::uint8_t { full, minimal, both };

struct BakeSettings {
    Shown shown = Shown::full;
    std::uint32_t palette = 0;  ///< The coat for an importer that knows nothing of variants.
    /// For Godot's importer: one surface, with every coat in a small texture; loops named `NAME_loop`; no
    /// nodes for the toes; and the clips' figures in the armature's `extras`.
    bool for_godot = false;
};

struct Baked {
    std::string glb{};
    std::string rig_map{};  ///< The JSON with which `load_model` reads it back.
    std::size_t clips = 0;
};

/// A model that has no texture, with every clip that its species plays. The same input always gives the same
/// bytes.
[[nodiscard]] Result<Baked> bake_model(const Species& species, const Model& model,
                                       const BakeSettings& settings = {});

}  // namespace veld
