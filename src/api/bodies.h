// What the calls on models and on animation share.
#pragma once

#include <bit>

#include "convert.h"
#include "veld/animator.h"

struct VeldModel {
    veld::Model model;
    std::string warnings{};
};

namespace veld::api {

inline Float3 from_c(VeldFloat3 v) {
    return {v.x, v.y, v.z};
}
inline VeldFloat3 to_c(Float3 v) {
    return {v.x, v.y, v.z};
}
inline Quaternion from_c(VeldRotation turn) {
    return std::bit_cast<Quaternion>(turn);
}
inline VeldRotation to_c(Quaternion turn) {
    return std::bit_cast<VeldRotation>(turn);
}
inline Transform from_c(const VeldJointPose& transform) {
    return std::bit_cast<Transform>(transform);
}
inline VeldJointPose to_c(const Transform& transform) {
    return std::bit_cast<VeldJointPose>(transform);
}

inline const Model& model_of(const VeldModel* model) {
    return need(model, "model").model;
}

inline const Species& species_at(const VeldMap* map, std::uint32_t species) {
    check_index(species, map_of(map).species.size(), "species");
    return map->map.species[species];
}

/// Fields that the caller's older struct lacks keep their defaults. Nothing, if a constant is unknown.
std::optional<Cue> read_cue(const VeldCue* cues, std::uint32_t stride, std::size_t index);

}  // namespace veld::api
