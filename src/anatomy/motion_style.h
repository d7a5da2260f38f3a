// How a body plan moves. With nothing set it moves as a quadruped does.
#pragma once

#include "veld/look.h"

namespace veld {

struct MotionStyle {
    bool hops = false;     ///< It hops in place of walking.
    bool swims = false;    ///< It has no ground under it, and its wings are fins.
    bool upright = false;  ///< It stands like a person, and strikes with its arm.
    bool perches = false;  ///< It stands with its breast up, moves its head in jerks, and pecks.
    bool glides = false;   ///< Its wings beat at their true rate, can hold still, and fold against its sides.
    bool paired_wings = false;  ///< It has a hind pair of wings, which beat in their own time.
    bool stiff = false;         ///< It never leans, crouches or lies down, and it dies on its back.
    bool slithers = false;      ///< It has no legs, and a wave along its spine drives it.
};

[[nodiscard]] const MotionStyle& motion_style_of(Anatomy plan);

}  // namespace veld
