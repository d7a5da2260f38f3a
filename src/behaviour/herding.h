// A herder at work.
#pragma once

#include "behaviour/intent.h"

namespace veld {

/// Takes a herder to its post, round the flock and not through it.
void work_flock(const DriveView& drive, const Self& self, const Senses& senses, Intent& intent);

}  // namespace veld
