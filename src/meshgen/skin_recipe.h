// All that a body plan says about a skin: its distance field, its colours and its attachments. Only the left
// half is given.
#pragma once

#include "meshgen/attachments.h"
#include "meshgen/stages.h"

namespace veld::skin {

struct Patch {
    Hue hue;
    Region region;
};

/// Whether a trimming has a twin on the right.
enum class Count : std::uint8_t { pair, one };

class SkinRecipe {
public:
    SkinRecipe(const BodyShape& of, const Armature& on)
        : shape(of), parts(of.parts), frame(on), rig(on.rig) {}

    /// Returns it, as a region to paint.
    Solid add(const Mass& mass) { return Solid(masses.emplace_back(mass)); }
    /// Later patches lie over earlier ones.
    void paint(Hue hue, Region region) { patches.push_back({hue, std::move(region)}); }
    /// Paints where a mass comes within `margin` of the surface.
    void paint_near(Hue hue, const Solid& solid, float margin) {
        paint(hue, [=](Float3 at) { return solid(at) - margin; });
    }

    /// Adds to one of the two meshes.
    void trim(Shell& mesh, const Shell& trimming, Count count = Count::pair) const {
        mesh.append(trimming);
        if (count == Count::pair) mesh.append(mirrored(trimming, frame.across));
    }
    /// With no `minimal_sides`, the minimal mesh goes without it.
    void add(const Tube& tube, unsigned sides, unsigned minimal_sides = 0, Count count = Count::pair) {
        trim(full, shell_of(tube, sides), count);
        if (minimal_sides > 0) trim(minimal, shell_of(tube, minimal_sides), count);
    }
    /// The minimal mesh has every `step`th point of its outline, or with 0 goes without it.
    void add(const Leaf& leaf, std::size_t step, Count count = Count::pair) {
        trim(full, shell_of(leaf), count);
        if (step > 0) trim(minimal, shell_of(plainer(leaf, step)), count);
    }

    const BodyShape& shape;
    const Parts& parts;
    const Armature& frame;
    const Rig& rig;

    std::vector<Mass> masses;
    std::vector<Patch> patches;
    Shell full;     ///< Trimmings, for both sides.
    Shell minimal;  ///< Likewise.
    /// Radians that the jaw is open while it is modelled, so that the lips do not melt together.
    float gape = 0;
    float ear_turn = 0.5F;     ///< Radians outward from facing ahead.
    bool pale_muzzle = false;  ///< Whether a pale belly or stripes also mark its muzzle.
    /// The fewest triangles of skin in which it can be known.
    std::size_t least_triangles = 0;
};

/// Makes the two meshes of `model`, and returns the hues that their roles stand for.
[[nodiscard]] std::vector<Hue> finish(const SkinRecipe& recipe, Model& model);

}  // namespace veld::skin
