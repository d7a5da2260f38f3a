// What sets one beast's motions apart from another's of the same plan.
#pragma once

#include "anatomy/shape.h"

namespace veld::motions {

struct Manner {
    float flex = 1;    ///< Of its spine.
    float pounce = 0;  ///< Hip heights that it springs.
    float sprawl = 0;
    float tail_bend = 0;  ///< Radians by which the end of its tail hangs below its root at rest.
    bool hoofed = false;  ///< It lies with its forelegs folded under it.
    bool cloven = false;  ///< It gets up rump first.
    bool howls = false;
    bool long_necked = false;
    bool short_necked = false;
    bool crowned = false;  ///< It has antlers, horns or tusks, and fights with them.
    bool tears = false;    ///< It eats meat.
    bool has_trunk = false;
    bool maned = false;     ///< As a lion is.
    bool woolly = false;    ///< It is too thickly clad to curl up.
    bool antlered = false;  ///< What is on its head would prop it off the ground if it lay on its cheek.

    [[nodiscard]] bool gallops() const { return flex > 0 && sprawl < 0.5F; }

    Manner() = default;
    explicit Manner(const BodyShape& shape)
        : flex(shape.flex * (shape.parts.hooves > 0 ? 0.5F : 1)),
          pounce(0.4F * shape.pounce),
          sprawl(shape.sprawl),
          tail_bend(0.32F - 0.7F * std::min(shape.tail_curl, 2.0F)),
          hoofed(shape.parts.hooves > 0),
          cloven(shape.parts.cleft > 0),
          howls(shape.parts.teeth > 0 && shape.muzzle > 0.75F && shape.sprawl == 0),
          long_necked(shape.neck > 2.5F),
          short_necked(shape.neck < 1.2F),
          crowned(shape.parts.antlers + shape.parts.horns > 0 || shape.parts.tusks > 1),
          tears(shape.eats_meat),
          has_trunk(shape.parts.trunk > 0),
          maned(shape.parts.mane > 0),
          woolly(shape.parts.fleece > 0),
          antlered(shape.parts.antlers > 0 || shape.parts.horns * shape.horn_spread > 0.5F) {}
};

}  // namespace veld::motions
