// An animal that a test moves by hand, and measures on its posed skeleton.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "anatomy/geometry.h"
#include "scenario/animated_scene.h"

namespace veld::test {

const Species& species_named(const std::string& id);
/// Of a built-in species, or of `soldier`. Each is made once.
const scenario::AnimatedModel& costume_named(const std::string& id,
                                             scenario::Meshes meshes = scenario::Meshes::unwanted);

/// The toe of a leg in a pose that is in model space.
Float3 toe_in(const Rig& rig, std::span<const Transform> pose, std::size_t leg);
/// Every vertex of a mesh in such a pose.
std::vector<Float3> skinned(const Rig& rig, const Mesh& mesh, std::span<const Transform> pose);
/// A clip at a phase, in model space.
std::vector<Transform> sampled(const Animator& animator, Clip clip, float phase);
/// Metres by which the joint that moves most has moved.
float farthest_move(std::span<const Transform> from, std::span<const Transform> to);

class Puppet {
public:
    /// The ground rises by `rise` for each metre along x.
    explicit Puppet(const Animator& animator, double rise = 0) : animator_(&animator), rise_(rise) {}

    /// Goes on for a frame.
    void frame(float speed, float turning = 0);
    /// Goes on for a time, and calls `each` after every frame.
    void go(float time, float speed, float turning = 0, const std::function<void()>& each = {});

    [[nodiscard]] float weight(Clip clip) const { return animation.weights[static_cast<std::size_t>(clip)]; }
    [[nodiscard]] float phase(Clip clip) const { return animation.phases[static_cast<std::size_t>(clip)]; }
    [[nodiscard]] Vec3 in_world(Float3 point) const;
    [[nodiscard]] double above_ground(Float3 point) const;
    [[nodiscard]] Floor floor() const;

    Cue cue{.id = 7};
    Animation animation;
    float frame_seconds = 1.0F / 60;
    /// Takes the place of `Animator::pose`, as a host's own clips would.
    std::function<void(Puppet&, std::span<Transform>)> poser;

    std::vector<Transform> pose;  ///< In model space.
    double slip = 0;              ///< The farthest that a toe has gone in one stance.
    double hover = 0;             ///< The farthest that a planted toe has been from the ground.
    double stretch = 0;           ///< The most that a bone's length has changed, as a share of it.
    double planted = 0;           ///< Seconds that feet have been down, in all.
    double seconds = 0;
    std::vector<std::size_t> footfalls;  ///< The leg of each.

private:
    void measure();

    const Animator* animator_;
    double rise_;
    std::array<std::optional<Vec3>, most_legs> landings_{};
};

}  // namespace veld::test
