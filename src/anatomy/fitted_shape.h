// The solid shape of a species that wears a model file: the capsules that its look carries for each clip.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "veld/model.h"

namespace veld {

struct ShapeHit {
    float distance = 0;
    Zone zone = Zone::unknown;
};

struct FittedCapsule {
    Clip clip = Clip::idle;
    HitCapsule solid{};
    Float3 neck{};  ///< Its pose's joints.
    Float3 head{};
};

/// Those of every pose in a valid look.
[[nodiscard]] std::vector<FittedCapsule> fitted_capsules(const Look& look);

class FittedShape {
public:
    FittedShape() = default;
    explicit FittedShape(std::span<const FittedCapsule> capsules);

    [[nodiscard]] bool empty() const { return capsules_.empty(); }
    /// Metres from its origin within which it lies, in any pose.
    [[nodiscard]] float reach() const { return reach_; }
    /// In model space. `attention` is what it looks at.
    [[nodiscard]] std::optional<ShapeHit> cast_ray(Clip clip, std::optional<Float3> attention, Float3 from,
                                                   Float3 way) const;

private:
    /// The clip itself if it has a pose, or else `death` for a collapse and `walk` for a gait, or else
    /// `idle`, or else the first.
    [[nodiscard]] Clip posed_as(Clip clip) const;

    std::span<const FittedCapsule> capsules_;
    float reach_ = 0;
};

}  // namespace veld
