// Reading signs, and finding out which lures are worth playing.
#include "studio/logic/tracking.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <ranges>

#include <fmt/format.h>

#include "scenario/geometry.h"

namespace veld::studio {
namespace {

/// North is -z.
const char* compass_point(float yaw) {
    constexpr std::array points{"south", "south-east", "east", "north-east",
                                "north", "north-west", "west", "south-west"};
    const auto eighths = static_cast<std::size_t>(std::lround(yaw / (std::numbers::pi / 4)));
    return points[eighths % points.size()];
}

std::string age_words(float seconds) {
    constexpr float minute = 60;
    return seconds < 2 * minute ? fmt::format("{:.0f} s", seconds)
                                : fmt::format("{:.0f} min", seconds / minute);
}

bool answers_call_of(const Species& listener, const Species& caller) {
    const auto names_caller = [&](const std::string& tag) {
        return tag == caller.id || (tag == "kin" && listener.id == caller.id) ||
               std::ranges::count(caller.tags, tag) > 0;
    };
    return std::ranges::any_of(listener.brain, [&](const BrainRow& row) {
        return row.behaviour == "answer" && std::ranges::any_of(row.targets, names_caller);
    });
}

}  // namespace

bool keeps_signs(const World& world) {
    return static_cast<bool>(world.find_signs({}, 0));
}

Status switch_signs(Timeline& timeline) {
    SignSettings settings = timeline.stage().map().signs.value_or(SignSettings());
    if (settings.most == 0) settings.most = SignSettings().most;
    if (keeps_signs(timeline.stage().world())) settings.most = 0;
    return timeline.act(settings);
}

std::optional<Sign> sign_at(const World& world, Vec2 at, double reach) {
    const Result<std::vector<Sign>> signs = world.find_signs(at, reach);
    if (!signs || signs->empty()) return std::nullopt;
    return std::ranges::min(*signs, {}, [&](const Sign& sign) {
        return std::pair(sign.kind == SignKind::print, scenario::distance(scenario::flat(sign.position), at));
    });
}

std::string reading_of(const Sign& sign, const Map& map) {
    // By `SignGait`.
    constexpr std::array gaits{"standing", "walking", "trotting", "running", "limping"};
    const bool moved =
        sign.gait != SignGait::stand && (sign.kind == SignKind::print || sign.kind == SignKind::blood);
    return fmt::format(
        "{} of {} {}{}, {} old", spoken(name_of(sign.kind), true), spoken(map.species[sign.species].id),
        sign.id,
        moved ? fmt::format(", {} {}", gaits[static_cast<std::size_t>(sign.gait)], compass_point(sign.yaw))
              : "",
        age_words(sign.age));
}

std::vector<Vec2> trail_from(const World& world, const Sign& sign, double reach) {
    /// Metres between two prints beyond which the trail is lost.
    constexpr double widest_gap = 8;
    std::vector<Vec2> trail{scenario::flat(sign.position)};
    const Result<std::vector<Sign>> signs = world.find_signs(trail.front(), reach);
    if (!signs) return trail;
    for (const Sign& next : std::views::reverse(*signs)) {
        if (next.id != sign.id || next.kind != SignKind::print || next.time <= sign.time) continue;
        if (scenario::distance(trail.back(), scenario::flat(next.position)) > widest_gap) break;
        trail.push_back(scenario::flat(next.position));
    }
    return trail;
}

std::vector<std::string> lures_for(const scenario::Stage& stage, Vec2 at) {
    const std::vector<Species>& all = stage.map().species;
    std::vector<double> nearest(all.size(), HUGE_VAL);
    for (const Animal& animal : stage.world().animals()) {
        nearest[animal.species] =
            std::min(nearest[animal.species], scenario::distance(scenario::flat(animal.position), at));
    }
    std::vector<std::size_t> present;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (std::isfinite(nearest[index])) present.push_back(index);
    }
    std::ranges::stable_sort(present, {}, [&](std::size_t index) { return nearest[index]; });
    std::vector<std::string> lures;
    const auto consider = [&](const Species& listener, const Species& caller) {
        if (!caller.ambient() && answers_call_of(listener, caller) &&
            std::ranges::count(lures, caller.id) == 0)
            lures.push_back(caller.id);
    };
    for (const std::size_t listener : present) consider(all[listener], all[listener]);
    for (const std::size_t listener : present) {
        for (const Species& caller : all) consider(all[listener], caller);
    }
    return lures;
}

Status play_lure(Timeline& timeline, std::string species) {
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    const std::vector<std::string> lures = lures_for(timeline.stage(), scenario::flat(player->position));
    if (lures.empty())
        return Error{ErrorCode::bad_input, "No animal on this map answers a lure. It takes an `answer` row."};
    if (std::ranges::count(lures, species) == 0) species = lures.front();
    return timeline.act(Lure{player->position, std::move(species)});
}

}  // namespace veld::studio
