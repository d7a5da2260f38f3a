// Finding how far a body goes down in a clip: a muzzle just reaches the grass, and a sleeper lies on its
// belly with its chin on the ground. Skins and hit shapes are fitted alike.
#pragma once

#include "anatomy/postures.h"

namespace veld::motions {

enum class BodyPart : std::uint8_t { trunk, head, tail, thighs, shanks };

/// The greatest `depth`, 0 to 1, at which `is_clear()`.
void deepen(float& depth, const auto& is_clear) {
    depth = 1;
    if (is_clear()) return;
    float low = 0;
    float high = 1;
    for (int round = 0; round < 8; ++round) {
        depth = (low + high) / 2;
        (is_clear() ? low : high) = depth;
    }
    depth = low;
}

/// For a body on the ground. `clears(part, least)` says whether a part stays that high.
void fit_lying(const Carriage& build, Clip clip, Depths& depths, const auto& clears) {
    const bool sits = clip == Clip::sit;
    // Flesh gives a little under its weight.
    const auto is_clear = [&] {
        return clears(BodyPart::trunk, -0.008F) && clears(BodyPart::thighs, sits ? -0.01F : -0.03F) &&
               (!sits || clears(BodyPart::tail, 0));
    };
    // One that sits leaves room for its tail to lie level.
    if (sits) depths.tail = 0.15F;
    // A sleeper's chest goes down with its neck, so the two are fitted in turn, from a neck half down.
    if (clip == Clip::sleep) depths.head = 0.5F;
    deepen(depths.body, is_clear);
    if (is_lying(clip) && build.leg_count == 4 && !build.style.hops) deepen(depths.rump, is_clear);
    deepen(depths.head, [&] { return clears(BodyPart::head, 0); });
    if (is_lying(clip)) {
        deepen(depths.body, is_clear);
        deepen(depths.head, [&] { return clears(BodyPart::head, 0); });
    }
    deepen(depths.tail, [&] { return clears(BodyPart::tail, 0); });
}

/// `lowest(phase, part)` gives the least height of a part, in the build's size, with `depths` as they then
/// are.
void fit_depths(const Carriage& build, Clip clip, Depths& depths, const auto& lowest) {
    const auto clears = [&](BodyPart part, float least) {
        if (is_death(clip)) return lowest(1.0F, part) >= least;
        // A peck is deepest in its jabs.
        return std::ranges::all_of(std::array{0.0F, 0.28F, 0.58F, 0.75F},
                                   [&](float phase) { return lowest(phase, part) >= least; });
    };
    const Clip like = facts_of(clip).stand_in;
    if (is_lying(clip) || is_death(clip) || clip == Clip::sit) {
        fit_lying(build, clip, depths, clears);
    } else if (like == Clip::graze || like == Clip::peck || like == Clip::crouch || clip == Clip::groom) {
        deepen(depths.head,
               [&] { return clears(BodyPart::head, 0.005F) && clears(BodyPart::trunk, 0.005F); });
    }
}

}  // namespace veld::motions
