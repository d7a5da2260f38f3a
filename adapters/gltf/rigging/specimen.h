// A skeleton and its skin, laid out to be looked at from one way up.
#pragma once

#include "flesh.h"
#include "rigging/words.h"

namespace veld::gltf {

/// The roots of two branches that mirror each other: legs, wings, ears.
struct Twins {
    int left = 0;
    int right = 0;
};

/// Its plane of symmetry is x = 0, once it has been turned the right way.
struct Specimen {
    std::vector<std::string> names{};
    std::vector<Words> words{};
    Tree tree{};  ///< With stray branches grafted on.
    int body = 0;
    Mesh skin{};
    std::vector<Point> places{};
    std::vector<Lump> own{};
    std::vector<Lump> total{};  ///< With all below it.
    Box box{};
    double size = 1;             ///< Its box's longest side.
    std::vector<Twins> twins{};  ///< From front to back.

    [[nodiscard]] static Specimen of(const std::vector<Joint>& joints, Mesh skin);
    [[nodiscard]] Specimen turned(const Turn& turn) const;

    [[nodiscard]] bool is_fleshed(int joint) const { return total[joint].share > least_flesh; }
    [[nodiscard]] std::vector<int> fleshed_children(int joint) const;
    [[nodiscard]] bool in_twin(int joint) const;
    /// Whether `joint` or any below it has one of the words in its name.
    [[nodiscard]] bool branch_says(int joint, std::string_view wanted) const;
    /// The topmost fleshed joint at or below `top` that has one of the words, and is in no twin; or -1.
    [[nodiscard]] int named(int top, std::string_view wanted) const;
    /// From a limb's root to the joint that carries the lowest of its skin.
    [[nodiscard]] std::vector<int> chain_down(int root) const;
    /// The middle of the lowest of a limb's skin.
    [[nodiscard]] Point sole_of(int root) const;
    /// The pairs that it stands on, from front to back.
    [[nodiscard]] std::vector<Twins> legs() const;
};

}  // namespace veld::gltf
