// The steps that work out a rig map. Each fills in its part, and says how sure it is.
#pragma once

#include "parts.h"
#include "rigging/specimen.h"
#include "veld/rigging.h"

namespace veld::gltf {

/// What is known besides the file.
struct Hints {
    std::string path{};
    const Species* wearer = nullptr;   ///< It gives the height, and the plan where the shape leaves a choice.
    std::span<const Species> among{};  ///< Those that a new species may extend.
    float height = 0;
};

struct Guess {
    RigMap map{};
    const Species* like = nullptr;
    std::vector<RigFinding> findings{};
};

/// If it cannot be rigged, `source` fails.
[[nodiscard]] Guess guess_rig(Source& source, Skeleton& skeleton, const Hints& hints);

// omitting.cpp
/// Sets `omit`.
void omit_extras(const Source& source, const Skeleton& skeleton, Guess& guess);

// bearing.cpp
/// Sets `up`, `facing` and `yaw`, and returns it standing and facing +Z.
[[nodiscard]] Specimen find_bearing(const Specimen& as_filed, Guess& guess);

// legs.cpp
void find_legs(const Specimen& specimen, Guess& guess);

// roles.cpp
/// The plan, and every role but the legs. `hint` is the plan that it is expected to have.
void find_roles(const Specimen& specimen, std::optional<Anatomy> hint, Guess& guess);

// clip_matching.cpp
void match_clips(std::span<const std::string> animations, Guess& guess);

// clip_trimming.cpp
/// Cuts each clip that should hold a posture down to the stretch in which it does.
void trim_clips(Source& source, Skeleton& skeleton, RigMap& map);

// kinds.cpp
/// The plan of the animal that a file is named for, if it is named for one.
[[nodiscard]] std::optional<Anatomy> plan_by_name(const Hints& hints);
/// Whether a model could live as a species does.
[[nodiscard]] bool could_live_as(const Species& species, const RigMap& map);
/// Chooses the species to extend, and the height. `tall` is the height in the file's units.
void find_kind(const Hints& hints, double tall, Guess& guess);
/// A file's name, without its folder and its extension.
[[nodiscard]] std::string stem_of(const std::string& path);

}  // namespace veld::gltf
