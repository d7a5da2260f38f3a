// Each edit leaves a wave that the map's reader accepts.
#include "editing/waves.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "editing/shaping.h"
#include "scenario/geometry.h"

namespace veld::editing {
namespace {

Vec2 likely_raid_target(const Draft& draft, const Element& wave) {
    constexpr double least_march = 15;  // Metres beyond its den.
    const Map& map = draft.map();
    const Vec2 den = wave.points.front();
    const double least = wave.radii.x + least_march;
    std::optional<Vec2> nearest;
    for (const Element& home : elements_of(draft.texts(), map)) {
        if (home.kind != ElementKind::range && home.kind != ElementKind::group) continue;
        const double metres = scenario::distance(den, home.centre());
        if (std::ranges::count(map.find_species(home.species)->tags, "livestock") > 0 &&
            metres > wave.radii.x && (!nearest || metres < scenario::distance(den, *nearest)))
            nearest = home.centre();
    }
    if (nearest) return *nearest;
    const Vec2 middle = scenario::along(map.terrain.origin, map.terrain.size, 0.5);
    if (scenario::distance(den, middle) >= least) return middle;
    return {std::min(den.x + least, map.terrain.origin.x + 0.95 * map.terrain.size.x), den.z};
}

}  // namespace

std::string wave_words(const JsonValue& wave) {
    constexpr long minutes_an_hour = 60;
    const long minutes = std::lround(wave["hour"].number() * minutes_an_hour);
    const std::string when =
        wave["hour"] ? fmt::format("{:02}:{:02}", minutes / minutes_an_hour, minutes % minutes_an_hour)
                     : to_json(wave["timing"].number()) + " s";
    return fmt::format("{} at {}{}", wave["toward"] ? "raid" : "wave", when,
                       wave["repeat"].flag() ? ", daily" : "");
}

void time_wave(Draft& draft, const Element& wave, bool by_hour) {
    constexpr double nightfall = 21;
    const JsonPath wanted = wave.path / (by_hour ? "hour" : "timing");
    if (!draft.at(wanted)) draft.set(wanted, to_json(by_hour ? nightfall : wave_delay));
    draft.remove(wave.path / (by_hour ? "timing" : "hour"));
}

void start_raiding(Draft& draft, const Element& wave) {
    draft.set(wave.path / "toward", written_point(likely_raid_target(draft, wave), draft.map().unit, false));
}

void stop_raiding(Draft& draft, const Element& wave) {
    draft.remove(wave.path / "toward");
    draft.remove(wave.path / "stay");
}

}  // namespace veld::editing
