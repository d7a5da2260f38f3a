// The survey by which a group finds its water and its cover.
#pragma once

#include "behaviour/behaviour.h"

namespace veld {

/// Looks at a few more points around its group's home, nearest first, unless it has looked at them all.
void survey(const Thought& thought);

}  // namespace veld
