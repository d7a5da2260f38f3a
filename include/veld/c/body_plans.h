// The body plans, from which a rig and a skin are made.
#pragma once

// The one list of them, for C and for C++. Each has its joints in src/anatomy/plans.cpp, and its skin in
// the file of its name in src/meshgen/plans/.
#define VELD_BODY_PLANS(PLAN)  \
    PLAN(quadruped, QUADRUPED) \
    PLAN(hopper, HOPPER)       \
    PLAN(bird, BIRD)           \
    PLAN(fish, FISH)           \
    PLAN(insect, INSECT)       \
    PLAN(figure, FIGURE)       \
    PLAN(serpent, SERPENT)
