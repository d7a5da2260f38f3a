// The time of day and the weather: the map's, until the host sets its own.
#pragma once

#include "map/daylight.h"
#include "map/reflection.h"

namespace veld {

struct Skies {
    Clock clock;  ///< With the hour at time 0.
    Weather weather;
    float host_light = -1;  ///< Negative while the clock gives the light.
    bool clock_set = false;
    bool weather_set = false;

    /// Seconds. A day counts as this long while the clock is held still.
    static constexpr float usual_day = 1200;

    [[nodiscard]] float day_seconds() const { return clock.day_seconds > 0 ? clock.day_seconds : usual_day; }

    /// 0 to 24.
    [[nodiscard]] double hour(double seconds) const {
        const double days = clock.hour / 24.0 + (clock.day_seconds > 0 ? seconds / clock.day_seconds : 0);
        return 24 * (days - std::floor(days));
    }

    [[nodiscard]] float light(double seconds) const {
        return host_light >= 0 ? host_light : daylight(hour(seconds));
    }

    static void list(auto& self, auto& visit) {
        visit("clock", self.clock);
        visit("weather", self.weather);
        visit("host_light", self.host_light);
        visit("clock_set", self.clock_set);
        visit("weather_set", self.weather_set);
    }
};

}  // namespace veld
