// How a species is drawn, as plain data. In a world it shapes only what rays hit. docs/guides/bodies.md is
// the manual.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "veld/c/body_plans.h"

namespace veld {

/// A number by its key.
struct Parameter {
    std::string key{};
    float value = 0;
};

#define VELD_PLAN_ENUMERATOR(name, NAME) name,
/// The body plans from which a rig and a skin are made.
enum class Anatomy : std::uint8_t { VELD_BODY_PLANS(VELD_PLAN_ENUMERATOR) };
#undef VELD_PLAN_ENUMERATOR

/// The colour of one role, such as `coat` or `belly`.
struct Tint {
    std::string role{};
    std::uint32_t colour = 0;  ///< 0xRRGGBB, in sRGB.
};

/// A breed or a pelt.
struct Coat {
    std::string name{};
    float weight = 1;  ///< How often it is picked, against the others.
    std::vector<Tint> colours{};
};

/// How a species covers ground in one gait. What is not set follows from the length of its legs.
struct Gait {
    std::optional<float> stride{};  ///< Metres that the body travels in one cycle, at the gait's usual speed.
    std::optional<float> stance{};  ///< Share of the cycle that a foot is planted.
};

struct Gaits {
    Gait walk{};
    Gait stalk{};
    Gait trot{};
    Gait run{};
};

/// What a capsule belongs to. A hit on the neck counts as one on the chest.
enum class HitPart : std::uint8_t { head, neck, chest, belly, legs };

/// All the balls between two, in metres in model space.
struct HitCapsule {
    HitPart part = HitPart::chest;
    std::array<float, 4> from{};  ///< The x, y and z of one ball, and its radius.
    std::array<float, 4> to{};
    float width = 1;  ///< Times its radius, from side to side.
};

/// The solids that rays hit while one clip plays.
struct HitPose {
    std::string clip{};
    std::array<float, 3> neck{};  ///< The joint about which the neck turns to look at something.
    std::array<float, 3> head{};  ///< The same for the head.
    std::vector<HitCapsule> capsules{};
    /// Whether it was fitted as its species was loaded. It is then no part of `content_hash`, as a model is
    /// not.
    bool fitted = false;
};

/// Which of its species' bodies an animal has. `common` is the look with nothing laid over it.
enum class BodyForm : std::uint8_t { common, female, male, young };

inline constexpr std::size_t form_count = 4;

/// What one sex, or a young animal, has in place of its species' look.
struct FormLook {
    std::vector<Parameter> proportions{};
    std::vector<Parameter> parts{};
    std::vector<Tint> colours{};
    std::vector<Coat> coats{};  ///< If it has any, they replace the look's.
    std::string model{};        ///< The path of a glTF file for this form alone.
    std::string rig_map{};
    std::vector<HitPose> hit_shape{};  ///< Fitted to that model.

    [[nodiscard]] bool empty() const {
        return proportions.empty() && parts.empty() && colours.empty() && coats.empty() && model.empty();
    }
};

/// How a species is drawn. Each list holds only what differs from the plan's defaults.
struct Look {
    std::optional<Anatomy> plan{};  ///< Its body plan. If empty, that follows from how the species lives.
    std::vector<Parameter> proportions{};
    std::vector<Parameter> parts{};  ///< The size of each, such as `antlers`; 0 leaves it off.
    std::vector<Tint> colours{};
    std::vector<Coat> coats{};  ///< Breeds or pelts, each laid over `colours`. If empty, it has one.
    Gaits gaits{};
    std::string model{};    ///< The path of a glTF file that takes the generated body's place.
    std::string rig_map{};  ///< The path of the JSON file that ties roles to that model's joints.
    /// Capsules fitted to that model, from `fit_hit_shape`. If empty, rays hit those of the generated body.
    std::vector<HitPose> hit_shape{};
    FormLook female{};
    FormLook male{};
    FormLook young{};  ///< It is laid over `female`, so that a young male has no antlers or mane.
};

}  // namespace veld
