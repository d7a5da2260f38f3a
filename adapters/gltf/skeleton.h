// A file's nodes, and those of them that become a rig's joints.
#pragma once

#include "source.h"
#include "spaces.h"

namespace veld::gltf {

/// A node in its parent's space.
struct Placement {
    Point translation{0};
    Turn rotation{1, 0, 0, 0};
    Point scale{1};
    Matrix fixed{1};  ///< In place of the others, for a node that cannot be animated.
};

/// Whatever scale, shear or mirroring the nodes have at rest goes into the meshes, so the joints have none.
class Skeleton {
public:
    /// If `source` has failed afterwards, nothing else may be called.
    explicit Skeleton(const Source& source);

    /// The nodes of the file's scene, each after its parent.
    [[nodiscard]] const std::vector<int>& nodes() const { return order_; }
    [[nodiscard]] const std::vector<Placement>& placements() const { return placements_; }
    /// A node at rest, in the file's space.
    [[nodiscard]] const Matrix& at_rest(int node) const { return rest_[node]; }
    /// The joint that a node is, or else the nearest above it.
    [[nodiscard]] JointIndex carrier(int node) const { return carriers_[node]; }

    /// Sets the way from the file's space to the model's, which all that follows is in.
    void fit(const Matrix& to_model);
    [[nodiscard]] const std::vector<Joint>& joints() const { return joints_; }
    /// The other named nodes below them.
    [[nodiscard]] std::vector<Joint> markers() const;
    /// Every joint in model space, with the nodes placed so.
    [[nodiscard]] std::vector<Transform> pose(const std::vector<Placement>& placements) const;

private:
    void order_nodes();
    void tell_names_apart();
    [[nodiscard]] std::vector<bool> wanted_as_joints() const;
    [[nodiscard]] std::vector<Matrix> in_file_space(const std::vector<Placement>& placements) const;

    const Source* source_;
    std::vector<int> parents_;
    std::vector<int> order_;
    std::vector<Placement> placements_;
    std::vector<Matrix> rest_;
    std::vector<JointIndex> carriers_;

    std::vector<int> joint_nodes_;
    std::vector<Joint> joints_;
    std::vector<Matrix> corrections_;  ///< From each joint's space to its node's.
    Matrix to_model_{1};
};

}  // namespace veld::gltf
