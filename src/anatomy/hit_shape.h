// A species' solid shape: a few capsules, posed as its clips pose the body. It gives the same bits
// everywhere.
#pragma once

#include <optional>

#include "anatomy/depths.h"
#include "anatomy/fitted_shape.h"
#include "anatomy/postures.h"
#include "anatomy/shape.h"

namespace veld {

struct Armature;
struct Ball;

/// What an animal is doing, as far as that shows in its shape.
struct Stance {
    std::uint64_t id = 0;
    BodyForm form = BodyForm::common;
    Action action = Action::idle;
    Mood mood = Mood::calm;
    float speed = 0;  ///< Metres a second, at its species' size.
    bool airborne = false;
    bool swimming = false;
    bool jumping = false;
    bool dead = false;
    std::optional<Float3> attention{};  ///< In model space.
};

class HitShape {
public:
    /// Capsules that were fitted to a model take the place of the generated body's. They must outlive it.
    explicit HitShape(const BodyShape& shape, FittedShape fitted = {});

    using Hit = ShapeHit;
    /// For a ray in model space, with a direction of length 1. One that starts inside hits at 0.
    [[nodiscard]] std::optional<Hit> cast_ray(const Stance& stance, Float3 from, Float3 way) const;

    /// Metres from its origin within which it lies, in any stance.
    [[nodiscard]] float reach() const { return fitted_.empty() ? reach_ : fitted_.reach(); }

private:
    /// What an end of a capsule goes with.
    enum class Bone : std::uint8_t { trunk, loins, neck, head, tail, ground };

    struct End {
        Bone bone = Bone::trunk;
        Float3 middle{};
        float radius = 0;
    };
    struct Capsule {
        End from{};
        End to{};
        float width = 1;  ///< Times its radius, from side to side.
        Zone zone = Zone::unknown;
        float firmness =
            1;  ///< The share of its radius that rests on the ground. A head's is generous to a shot.
    };
    /// From the rest pose to a stance, for each `Bone`.
    using Bones = std::array<Transform, 6>;

    /// From the armature's units.
    [[nodiscard]] End end(Bone bone, const Ball& ball) const;
    void add(const Capsule& capsule);
    void add_head(const Armature& frame, const BodyShape& shape);
    void add_legs(const Armature& frame);
    [[nodiscard]] std::span<const Capsule> capsules() const { return std::span(capsules_).first(count_); }
    [[nodiscard]] Clip clip_of(const Stance& stance) const;
    [[nodiscard]] motions::Posture mean_posture(Clip clip) const;
    [[nodiscard]] Bones bones_in(const motions::Posture& posture) const;
    [[nodiscard]] float lowest(const Bones& bones, motions::BodyPart part) const;
    /// The middles of a leg's four balls, from its hip down.
    [[nodiscard]] std::array<Float3, 4> posed_leg(std::size_t leg, const Bones& bones,
                                                  const motions::Posture& p) const;

    FittedShape fitted_;
    float scale_ = 1;  ///< Metres in one of the armature's units.
    motions::Carriage carriage_;
    std::optional<Float3> neck_;
    Float3 dock_{};
    std::array<Capsule, 7 + 3 * most_legs> capsules_{};
    std::size_t count_ = 0;
    std::size_t first_leg_ = 0;  ///< The legs' capsules come last, three for each.
    std::array<motions::Depths, clip_count> depths_{};
    float reach_ = 0;
};

}  // namespace veld
