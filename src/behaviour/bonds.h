// A young one keeps by its mother, and she keeps to its pace, whatever their rows are.
#pragma once

#include "behaviour/behaviour.h"

namespace veld {

/// Amends what its rows have decided. `follow` is the species' `breeding.follow`.
void keep_bond(const Self& self, const Bond& bond, float follow, const Senses& senses, Intent& intent);

}  // namespace veld
