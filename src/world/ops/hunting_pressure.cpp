// Hunts that lie close together add up, and each day halves the sum.
#include "world/ops/hunting_pressure.h"

#include <algorithm>
#include <numbers>

namespace veld {
namespace {

/// With more, the one that was hunted longest ago makes way.
constexpr std::uint32_t most_hunted_grounds = 128;

bool is_forgotten(const WorldState& state, const HuntedGround& ground) {
    constexpr float faint = 0.05F;
    float longest = 0;  // Days.
    for (std::uint32_t species = 0; ground.was_hard && species < state.species_table.size(); ++species)
        longest =
            std::max(longest, state.species_table[static_cast<std::uint16_t>(species)].fear.hunted_days);
    return state.seconds_since(ground.hard_at) >= longest * state.skies.day_seconds() &&
           pressure_on(state, ground) < faint;
}

}  // namespace

float pressure_on(const WorldState& state, const HuntedGround& ground) {
    const double days = state.seconds_since(ground.hunted_at) / state.skies.day_seconds();
    return ground.pressure * static_cast<float>(exponential(-std::numbers::ln2 * days));
}

void add_hunting_pressure(WorldState& state, Vec2 at, float weight) {
    if (weight <= 0) return;
    Buffer<HuntedGround>& grounds = state.hunted_grounds;
    const auto distance = [&](const HuntedGround& ground) { return length(ground.centre - at); };
    HuntedGround* ground = std::ranges::min_element(grounds, {}, distance);
    if (ground == grounds.end() || distance(*ground) > HuntedGround::radius) {
        if (grounds.size() < most_hunted_grounds && !grounds.append(HuntedGround())) return;
        ground = std::ranges::min_element(
            grounds, {}, [](const HuntedGround& each) { return std::pair(each.hunted_at, each.pressure); });
        *ground = {.centre = at};
    }
    ground->pressure = pressure_on(state, *ground) + weight;
    // It drifts toward the middle of the hunting.
    ground->centre = ground->centre + (at - ground->centre) * (weight / ground->pressure);
    ground->hunted_at = state.age();
    if (ground->pressure < HuntedGround::hard) return;
    ground->was_hard = true;
    ground->hard_at = state.age();
}

void forget_hunts(WorldState& state) {
    constexpr std::uint32_t seconds_between_looks = 32;
    const auto ended = std::ranges::remove_if(
        state.lures, [&](const LureRecord& lure) { return state.age() >= lure.ends_at; });
    state.lures.truncate(state.lures.size() - ended.size());
    if (state.age() / state.tick_rate % seconds_between_looks != 0) return;
    const auto forgotten = std::ranges::remove_if(
        state.hunted_grounds, [&](const HuntedGround& ground) { return is_forgotten(state, ground); });
    state.hunted_grounds.truncate(state.hunted_grounds.size() - forgotten.size());
}

}  // namespace veld
