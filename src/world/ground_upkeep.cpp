// Keeping the rasterised ground to what is in use.
#include "world/phases.h"

namespace veld {

void tend_ground(WorldState& /*state*/) {}

}  // namespace veld
