// What is too thin for distance field: horns, hooves, eyes, ears, wings and fins. Each is set into the skin.
#pragma once

#include <functional>

#include "meshgen/shell.h"

namespace veld::skin {

struct Ring {
    Float3 at{};
    float radius = 0;     ///< 0 closes the tube to a point.
    Hue hue = Hue::coat;  ///< From here to the next ring.
    JointIndex joint = 0;
};

struct Tube {
    std::vector<Ring> rings{};
    Float3 across{1, 0, 0};  ///< Toward its first corner.
    float width = 1;         ///< Times its radius, that way.
    Float3 axis{};           ///< If given, every ring is square to it, and not to the line through them.
};

[[nodiscard]] Shell shell_of(const Tube& tube, unsigned sides);

/// A band of a leaf, out to `reach` of the way from its middle to its outline.
struct Zone {
    float reach = 1;
    Hue front = Hue::coat;
    Hue back = Hue::coat;
};

/// A plate that is filled from its middle. Its front is the side from which its outline goes anticlockwise.
struct Leaf {
    Float3 middle{};
    std::vector<Float3> outline{};
    JointIndex joint = 0;
    std::vector<Zone> zones{};
    float front = 0;  ///< How far its front stands out at the middle. Below 0 it is cupped.
    float back = 0;
};

[[nodiscard]] Shell shell_of(const Leaf& leaf);
/// With every `step`th point of its outline, and all in the colours of its largest zone.
[[nodiscard]] Leaf plainer(const Leaf& leaf, std::size_t step);

/// A line across a wing or a tail.
struct Rib {
    Float3 leading{};
    Float3 trailing{};
    JointIndex joint = 0;
    JointIndex other = no_joint;
    float thickness = 0;
};

/// Ribs, with a skin above and below. Seen from above, they go outward with the leading edge on their right.
struct Vane {
    std::vector<Rib> ribs{};
    std::vector<float> cuts{0,
                            1};  ///< Shares of the way from the leading edge, at which the colour may change.
    std::function<Hue(std::size_t rib, std::size_t cut, bool above)> hue{};
};

[[nodiscard]] Shell shell_of(const Vane& vane);

}  // namespace veld::skin
