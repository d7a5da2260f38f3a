// A running world's light, clock and weather.
#include "convert.h"

using namespace veld;
using namespace veld::api;

VeldStatus veld_world_set_light(VeldWorld* world, float light, VeldError* error) {
    return guard(error, [&] { must(world_of(world).set_light(light)); });
}

VeldStatus veld_world_reset_light(VeldWorld* world, VeldError* error) {
    return guard(error, [&] { must(world_of(world).set_light(std::nullopt)); });
}

VeldStatus veld_world_set_clock(VeldWorld* world, VeldClock clock, VeldError* error) {
    return guard(error, [&] { must(world_of(world).set_clock({clock.hour, clock.day_seconds})); });
}

VeldStatus veld_world_set_weather(VeldWorld* world, VeldWeather weather, VeldError* error) {
    return guard(error, [&] { must(world_of(world).set_weather({weather.rain, from_c(weather.wind)})); });
}

VeldStatus veld_world_light(const VeldWorld* world, float* light, VeldError* error) {
    return guard(error, [&] { output(light, "light") = world_of(world).light(); });
}

VeldStatus veld_world_clock(const VeldWorld* world, VeldClock* clock, VeldError* error) {
    return guard(error, [&] {
        const Clock now = world_of(world).clock();
        output(clock, "clock") = {now.hour, now.day_seconds};
    });
}

VeldStatus veld_world_weather(const VeldWorld* world, VeldWeather* weather, VeldError* error) {
    return guard(error, [&] {
        const Weather now = world_of(world).weather();
        output(weather, "weather") = {now.rain, to_c(now.wind)};
    });
}
