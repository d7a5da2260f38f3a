// The sky and the light of an hour and its weather.
#pragma once

#include "render/gl/view.h"
#include "veld/map.h"

namespace veld::render {

/// Sets every light, the sky's colours, the sun, the moon and the weather. The sun rises at six, in +x.
void set_daylight(Uniforms& uniforms, double hour, const Weather& weather);

}  // namespace veld::render
