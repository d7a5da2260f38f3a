// From any model file to a rig map and a species, with nothing written by hand. Link `veld::gltf` for it.
// docs/guides/gltf.md is the manual.
#pragma once

#include <string>
#include <vector>

#include "veld/map.h"
#include "veld/rig_map.h"

namespace veld {

enum class Certainty : std::uint8_t { guessed, likely, sure };

[[nodiscard]] constexpr const char* name_of(Certainty certainty) {
    if (certainty == Certainty::sure) return "sure";
    return certainty == Certainty::likely ? "likely" : "a guess";
}

/// One thing that was worked out.
struct RigFinding {
    std::string topic{};    ///< Such as `facing` or `legs`.
    std::string verdict{};  ///< Such as `+z` or `4 legs`.
    Certainty certainty = Certainty::sure;
    std::string reason{};
};

struct RigSettings {
    /// The id of the species to extend. If empty, it follows from the name and the shape.
    std::string like{};
    float height = 0;  ///< Metres. With 0 it is worked out.
    /// The path of a rig map to keep, in place of working one out. If empty, `NAME.rig.json` beside the
    /// model.
    std::string rig_map{};
};

struct Rigging {
    RigMap map{};
    std::string like{};  ///< The id of the species that it extends.
    Species species{};   ///< It wears the model, and has its hit shape. Its id is the file's name.
    Model model{};
    std::vector<RigFinding> findings{};
    std::vector<std::string> unused_animations{};
    std::vector<Warning> warnings{};
};

/// Works out a model's roles, scale, facing and clips from its skeleton's shape and names. It extends one of
/// the species of `among`, and is read through that map's `files`. The error says why a model cannot be
/// rigged.
[[nodiscard]] Result<Rigging> rig_model(const std::string& path, const RigSettings& settings = {},
                                        const Map& among = {});

/// A short species file, which names the model and the rig map as they are given here. With no rig map's path
/// the rig is found again whenever the model is loaded.
[[nodiscard]] Result<std::string> write_rigged_species(const Rigging& rigging, const std::string& model,
                                                       const std::string& rig_map = {});

/// The species file of a model as it stands: with `NAME.rig.json` beside it, or else a rig that is worked
/// out. It names the model as `named`.
[[nodiscard]] Result<std::string> species_file_for(const std::string& path, const std::string& named,
                                                   const Map& among = {},
                                                   std::vector<Warning>* warnings = nullptr);

/// Capsules for `Look::hit_shape`, fitted to the skin as each clip poses it. The same model gives the same
/// numbers on every machine.
[[nodiscard]] Result<std::vector<HitPose>> fit_hit_shape(const Species& species, const Model& model);

/// The same for the model that the species names. It suits `Loaders::hit_shape`.
[[nodiscard]] Result<std::vector<HitPose>> load_hit_shape(const Species& species, const FileSource& files);

}  // namespace veld
