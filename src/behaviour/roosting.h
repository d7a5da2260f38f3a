// What a flier does in place of its rows when its group is about to fall dormant.
#pragma once

#include "base/random.h"
#include "behaviour/intent.h"

namespace veld {

/// Comes down where it is, or on open ground nearby, or else at home.
void roost(const Self& self, const Senses& senses, Random& random, Intent& intent);

}  // namespace veld
