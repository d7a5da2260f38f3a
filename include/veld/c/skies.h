// A running world's light, clock and weather.
#pragma once

#include "veld/c/basics.h"

typedef struct VeldClock {
    float hour;         ///< 0 to 24, at this moment.
    float day_seconds;  ///< Length of a whole day; 0 holds the hour still.
} VeldClock;

typedef struct VeldWeather {
    float rain;     ///< 0 to 1.
    VeldVec2 wind;  ///< Metres a second.
} VeldWeather;

/// Sets the light, from 0 for night to 1 for noon, in place of the clock's.
VELD_API VeldStatus veld_world_set_light(VeldWorld* world, float light, VeldError* error);
/// Makes the light follow the clock again.
VELD_API VeldStatus veld_world_reset_light(VeldWorld* world, VeldError* error);
VELD_API VeldStatus veld_world_set_clock(VeldWorld* world, VeldClock clock, VeldError* error);
VELD_API VeldStatus veld_world_set_weather(VeldWorld* world, VeldWeather weather, VeldError* error);

VELD_API VeldStatus veld_world_light(const VeldWorld* world, float* light, VeldError* error);
VELD_API VeldStatus veld_world_clock(const VeldWorld* world, VeldClock* clock, VeldError* error);
VELD_API VeldStatus veld_world_weather(const VeldWorld* world, VeldWeather* weather, VeldError* error);
