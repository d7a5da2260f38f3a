// A rig in its plan's own units, with the measures that a skin is modelled round.
#pragma once

#include <span>

#include "anatomy/geometry.h"
#include "anatomy/motion_style.h"
#include "anatomy/shape.h"

namespace veld {

inline constexpr Float3 leftward{1, 0, 0};
inline constexpr Float3 upward{0, 1, 0};
inline constexpr Float3 forward{0, 0, 1};

/// The unit vector that points ahead, lifted by `radians`.
inline Float3 lifted(double radians) {
    return {0, static_cast<float>(sine(radians)), static_cast<float>(cosine(radians))};
}

/// A place or a way on the left, or with a `sign` of -1 its mirror on the right.
inline Float3 on_side(Float3 left, float sign) {
    return {left.x * sign, left.y, left.z};
}

/// Axes that are pitched and scaled, such as a head's.
struct Basis {
    Float3 origin{};
    float unit = 1;
    Float3 ahead{0, 0, 1};

    [[nodiscard]] Float3 way(Float3 local) const {
        return {local.x, local.y * ahead.z + local.z * ahead.y, local.z * ahead.z - local.y * ahead.y};
    }
    Float3 operator()(float x, float y, float z) const { return origin + way({x, y, z}) * unit; }
    [[nodiscard]] Float3 local(Float3 point) const {
        return Basis{{}, 1, {0, -ahead.y, ahead.z}}.way(point - origin) * (1 / unit);
    }
};

/// A beast's, in units of its skull's radius.
struct Muzzle {
    static constexpr float lips = -0.5F;  ///< The height of the line between them.

    float tip;     ///< How far ahead it ends.
    float radius;  ///< Of its end.
    float width;
    float jaw;  ///< Its length, against the usual. That behind a trunk is short.

    explicit Muzzle(const BodyShape& shape)
        : tip(0.9F + 1.35F * shape.muzzle),
          radius(0.36F * shape.muzzle_girth),
          width(shape.muzzle_width),
          jaw(shape.parts.trunk > 0 ? 0.55F : 1) {}

    /// The middle of its end.
    [[nodiscard]] Float3 end(const Basis& skull) const {
        return skull(0, lips + 0.55F * radius, tip - radius);
    }
    /// From the jaw's hinge.
    [[nodiscard]] float chin() const { return jaw * (tip - 0.22F); }
};

/// The way that the left ear points, when it leans out by `lean` radians more than its shape says.
[[nodiscard]] Float3 ear_direction(const Basis& skull, const BodyShape& shape, float lean);

struct Ball {
    Float3 middle{};
    float radius = 0;
};

struct Armature {
    Rig rig{};                     ///< Its toes are in the plan's units, and its joints are not yet placed.
    std::vector<Float3> places{};  ///< Of each joint.
    std::vector<JointIndex> across{};  ///< Each joint's twin on the other side, or itself.
    float height = 1;                  ///< What `body.height` measures.
    float depth = 0;                   ///< Half the trunk's.
    float width = 0;                   ///< Half the trunk's.
    float reach = 0;                   ///< From the middle of the trunk to either end of its axis.
    float fall = 0;                    ///< How much lower the back is over the hips.
    Basis skull{};                     ///< At its middle, with its radius as the unit.
    Float3 tail_end{};
    Float3 trunk_end{};              ///< Of an elephant's.
    std::vector<JointIndex> paws{};  ///< One for each leg, if it walks on its toes.

    // What a ray can hit, besides the skull.
    std::array<Ball, 3> trunk{};  ///< Its chest, its waist and its rump.
    Ball muzzle{};                ///< Its end.
    float neck_radius = 0;        ///< At its root.
    float shank_radius = 0;

    Float3 operator[](JointIndex joint) const { return places[static_cast<std::size_t>(joint)]; }

    /// Adds `root` and `body`.
    void begin(Float3 middle);
    JointIndex add(std::string name, JointIndex parent, Float3 place);
    /// Adds `loins`. The legs and the tail that are added after it hang from it.
    void add_loins(Float3 place);
    /// Adds a leg on the left and its twin. `name` has a `?` where the side's letter goes.
    void add_legs(std::string_view name, Float3 upper, Float3 lower, Float3 foot, Float3 toe);
    /// Adds a limb of one or two joints on the left, and its twin.
    void add_limbs(std::vector<RigLimb>& limbs, std::string_view name, Float3 root,
                   std::optional<Float3> tip = {});
    /// Adds a joint to each foot, at `offset` from its toe.
    void add_paws(Float3 offset);
    void add_ears(Float3 place);
    /// Adds a chain that hangs from the body, or from the loins.
    void add_tail(std::initializer_list<Float3> chain, Float3 end);

private:
    [[nodiscard]] JointIndex hindmost() const { return rig.loins == no_joint ? rig.body : rig.loins; }
    /// Makes twins of the last `count` joints and the `count` before them.
    void pair_last(std::size_t count);
};

/// Where a knee lies, `share` of the way from `upper` to `foot` and out toward `way`, so that the straight
/// line is `extension` of the two bones' length.
[[nodiscard]] Float3 knee_between(Float3 upper, Float3 foot, float share, Float3 way, float extension);

/// Share of its two bones' length at which a leg stands.
inline constexpr float standing_extension = 0.915F;

/// Adds the neck, the head and the jaw. The skull lies just ahead of the head's joint.
void add_neck_and_head(Armature& frame, Float3 base, Float3 to_head, float radius, double pitch);
/// Adds `eyelids`, in the middle of the skull.
void add_eyelids(Armature& frame);
/// `dock` is where the tail leaves the rump, `tail` its usual length, and `droop` radians below the level.
void add_ears_and_tail(Armature& frame, const BodyShape& shape, Float3 dock, float tail, double droop);

[[nodiscard]] Armature armature_of(const BodyShape& shape);

/// In metres.
[[nodiscard]] Rig rig_of(const Armature& armature, const BodyShape& shape);

}  // namespace veld
