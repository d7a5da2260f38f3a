// Makes any skeleton one that Veld can pose: each role below the one before, three bones to a leg, and arms
// that hang. The file's own animations look the same on it.
#pragma once

#include "flesh.h"
#include "veld/rig_map.h"

namespace veld::gltf {

class MendedSkeleton {
public:
    /// All in model space. The model's meshes are bound to the new joints. What the map gets wrong is left
    /// for `tie_rig` to refuse.
    MendedSkeleton(RigMap map, const std::vector<Joint>& joints, std::vector<Joint> markers, Model& model);

    /// With those that its legs lack. It must be at most `most_joints`.
    [[nodiscard]] static std::size_t joints_needed(const RigMap& map, const std::vector<Joint>& joints);

    [[nodiscard]] Result<Rig> tie(std::vector<Warning>* warnings) const;
    void shift(const Point& by);
    /// From a pose of the file's joints to one of these, both in model space.
    [[nodiscard]] std::vector<Transform> follow(std::span<const Transform> pose) const;

private:
    /// The file's joint that one goes with, and where it is in that joint's space.
    struct Origin {
        int joint = 0;
        Transform offset{};
    };

    [[nodiscard]] int find(const Mention& mention) const;
    [[nodiscard]] Point at(int joint) const { return point_of(rest_[joint].translation); }
    [[nodiscard]] Point sole_below(int joint) const;
    void hang(const Mention& role, const Mention& above);
    void complete(MappedLeg& leg, bool fore);
    /// Adds a joint below `parent`, which takes over the skin and the children that lie beyond it.
    int split(int parent, const std::string& name, const Point& place, const Point& end);
    void lower_arm(const MappedLimb& arm);
    void put_in_order();

    RigMap map_;
    Model* model_;
    Tree tree_;
    std::vector<std::string> names_;
    std::vector<Transform> rest_;
    std::vector<Origin> origins_;
    std::vector<Joint> markers_;
};

/// From model space to each joint's parent's, in place.
void to_parent_space(std::span<const Joint> joints, std::span<Transform> pose);

}  // namespace veld::gltf
