// Models made of boxes, with skeletons as other people's tools make them, and baked ones in disguise.
#pragma once

#include <string>
#include <vector>

#include "veld/model.h"

namespace veld::test {

struct Limb {
    std::string name;
    std::string parent;
    Float3 from;
    Float3 to;
    float radius = 0;  ///< With 0 it carries no skin.
};

/// A .gltf file's text. A limb with `?` in its name is on the left, and has a twin on the right.
struct Mannequin {
    std::vector<Limb> limbs{};
    std::array<std::string, 2> sides{"L", "R"};
    bool rigid = false;  ///< Whether each box is a mesh on its own node, with no skin.
    /// Each nods the last limb.
    std::vector<std::string> animations{};

    [[nodiscard]] std::string text() const;
};

struct Disguise {
    bool nameless = true;
    Quaternion turn{};
    float scale = 1;
};

/// A .glb or a .gltf file under a new root, with its nodes named `n0`, `n1` and so on.
[[nodiscard]] std::string disguised(const std::string& file, const Disguise& disguise);

}  // namespace veld::test
