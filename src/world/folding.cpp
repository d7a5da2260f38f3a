// Counts become groups where an anchor comes near, and groups become counts again when it has gone.
#include <algorithm>

#include "world/phases.h"

namespace veld {
namespace {

/// Metres beyond the far radius at which a region comes to life, so that its groups are there before they
/// wake.
constexpr float forewarning = 32;
/// Seconds for which a region stays live after the last anchor has gone.
constexpr float afterglow = 5;
constexpr float groups_a_second = 30;
constexpr std::uint32_t regions_a_turn = 16;
constexpr int sites_tried = 3;
constexpr float site_retry = 3;  ///< Seconds.
/// Metres. A group that cannot get this far is in a pen.
constexpr float pen_range = 100;
/// Seconds asleep after which a wounded animal is taken to have got over it, and folds with the rest.
constexpr float convalescence = 600;
/// How many regions away the members of a scarce species' group may come from.
constexpr std::int32_t gathering_reach = 3;

/// Calls `visit(region)` for those up to `reach` metres from a spot along each axis.
template <class Visit>
void each_region_near(const Country& country, Spot centre, float reach, const Visit& visit) {
    const auto span = [&](std::int32_t units, std::uint32_t count) {
        const auto index = [&](float offset) {
            return floor_of((to_metres(units) + double{offset}) / country.side);
        };
        return std::pair(std::max(index(-reach), 0),
                         std::min(index(reach), static_cast<std::int32_t>(count) - 1));
    };
    const auto [west, east] = span(centre.x, country.columns);
    const auto [north, south] = span(centre.z, country.rows());
    for (std::int32_t row = north; row <= south; ++row) {
        for (std::int32_t column = west; column <= east; ++column)
            visit(static_cast<std::uint32_t>(row) * country.columns + static_cast<std::uint32_t>(column));
    }
}

/// A region with less than a group of a species has a whole one now and then, drawn from the land around it.
void gather_scarce(WorldState& state, std::uint32_t region, Random& random) {
    Country& country = state.country;
    const Bounds box = bounds_of_region(state, region);
    for (std::uint32_t kind = 0; kind < country.counted.size(); ++kind) {
        Stock& stock = country.stocks_of(region)[kind];
        const double group = country.counted[kind].stocking.group_size_min;
        if (stock.count >= group || !random.chance(static_cast<float>(stock.count / group))) continue;
        for (std::int32_t ring = 1; ring <= gathering_reach && stock.count < group; ++ring) {
            each_region_near(country, state.frame().spot((box.low + box.high) * 0.5),
                             static_cast<float>(ring) * country.side, [&](std::uint32_t other) {
                                 Stock& giver = country.stocks_of(other)[kind];
                                 if (country.tracts[other].live || stock.count >= group) return;
                                 const double given = std::min(giver.count, group - stock.count);
                                 stock.count = given < giver.count ? group : stock.count + given;
                                 giver.count -= given;
                             });
        }
    }
}

void light_up(WorldState& state, Spot anchor) {
    Country& country = state.country;
    const auto reach = static_cast<float>(std::min<double>(state.far_radius + forewarning, 2 * max_extent));
    const Vec2 at = state.frame().metres(anchor);
    each_region_near(country, anchor, reach, [&](std::uint32_t region) {
        const Bounds box = bounds_of_region(state, region);
        if (length(at - Vec2{std::clamp(at.x, box.low.x, box.high.x),
                             std::clamp(at.z, box.low.z, box.high.z)}) > reach)
            return;
        Tract& tract = country.tracts[region];
        tract.seen_at = state.now;
        if (tract.live || !country.live.append(region)) return;
        tract.live = true;
        Random random(state.seed, state.stream_now(region), Purpose::region);
        gather_scarce(state, region, random);
    });
}

/// Returns whether it did any work.
bool unfold(WorldState& state, std::uint32_t region) {
    Country& country = state.country;
    const std::span<Stock> stocks = country.stocks_of(region);
    if (state.now < country.tracts[region].retry_at ||
        std::ranges::none_of(stocks, [](const Stock& stock) { return stock.count >= 1; }))
        return false;
    Random random(state.seed, state.stream_now(region), Purpose::region, 1U << 16U);
    // It starts anywhere in the list, so that a species with no place here holds up no other.
    std::uint32_t kind = random.whole(0, country.counted.size() - 1);
    while (stocks[kind].count < 1) kind = (kind + 1) % country.counted.size();
    const auto& [species, traits, stocking] = country.counted[kind];
    const auto size = std::min(
        {random.whole(stocking.group_size_min, stocking.group_size_max), room_under_caps(state, species),
         static_cast<std::uint32_t>(std::min<double>(stocks[kind].count, max_animals))});
    const float radius = starting_radius(state, species, size);
    const Bounds box = bounds_of_region(state, region);
    for (int attempt = 0; attempt < sites_tried && size > 0; ++attempt) {
        const auto x = mix<double>(box.low.x, box.high.x, random.unit());
        const std::optional<Vec3> site = ground_at(
            state, {x, state.ground->default_level(), mix<double>(box.low.z, box.high.z, random.unit())});
        if (!site) continue;
        const Vec3 at = *site;
        const float pen = state.breeds[species].swims() ? 2 * radius : pen_range;
        if (!is_vacant(state, species, at, radius + 1) || is_enclosed(state, species, at, pen) ||
            !make_room_for(state, species, size, 1))
            continue;
        const std::uint32_t group = found_group(state,
                                                {.species = species,
                                                 .traits = traits,
                                                 .size = size,
                                                 .home = at,
                                                 .radius = radius,
                                                 .tenure = Tenure::counted},
                                                "region", random);
        stocks[kind].count -= size;
        each_member(state.animals, state.groups[group], [&](std::uint32_t row) {
            if (state.breed(row).needs.starve <= 0) return;
            state.vitals[state.animals.mind[row].slot].hunger =
                std::min(stocks[kind].hunger * random.between(0.7F, 1.3F), starved - 1);
            take_stock(state, row);
        });
        return true;
    }
    country.tracts[region].retry_at = state.after(site_retry * random.unit());
    return true;
}

void fold(WorldState& state, std::uint32_t index) {
    Country& country = state.country;
    Group& group = state.groups[index];
    std::uint32_t region = none;
    each_region_near(country, group.centre, 0, [&](std::uint32_t found) { region = found; });
    const Counted* counted = std::ranges::find(country.counted, group.species, &Counted::species);
    if (region == none || country.tracts[region].live || counted == country.counted.end() || group.size == 0)
        return;
    const Breed& breed = state.breeds[group.species];
    const bool recovered =
        group.tier == Tier::dormant && state.now - group.slept_at >= state.ticks(convalescence);
    const auto is_untouched = [&](std::uint32_t row) {
        const Charge* charge = state.charge(row);
        return !is_kept(state, row) &&
               (recovered || state.animals.mind[row].health >= breed.physique.health) &&
               (charge == nullptr || charge->user == 0);
    };
    bool any = false;
    each_member(state.animals, group, [&](std::uint32_t row) { any = any || is_untouched(row); });
    if (!any || in_view(state, group.centre, group.spread + breed.passability.radius)) return;
    const Vec3 first = state.position(state.animals.slots().row(group.first_member));
    // Ground that is not loaded would look like a pen.
    group.penned = !breed.swims() && state.ground->surface(first).loaded &&
                   is_enclosed(state, group.species, first, pen_range);
    if (group.penned) return;
    Stock& stock = country.stocks_of(region)[counted - country.counted.begin()];
    rouse(state, index, 0);
    each_member(state.animals, group, [&](std::uint32_t row) {
        if (!is_untouched(row)) return;
        stock.count += 1;
        stock.hunger += (state.vitals_of(row).hunger - stock.hunger) / static_cast<float>(stock.count);
        despawn(state, row, "region");
    });
}

}  // namespace

void fold_and_unfold(WorldState& state) {
    Country& country = state.country;
    // Each anchor, region and group is seen to once a second, and everything in the first tick.
    const std::uint32_t stride = state.age() == 1 ? 1 : state.tick_rate;
    const auto first = static_cast<std::uint32_t>(state.age() % stride);
    for (std::uint32_t row = first; row < state.actors.size(); row += stride) {
        if (state.actors.anchors[row] != 0) light_up(state, state.actors.spot(row));
    }
    for (std::uint32_t at = first; at < state.landmarks.x.size(); at += stride)
        light_up(state, {state.landmarks.x[at], state.landmarks.z[at]});
    for (std::uint32_t at = first; at < country.live.size(); at += stride) {
        Tract& tract = country.tracts[country.live[at]];
        tract.live = state.now - tract.seen_at <= state.ticks(afterglow);
        if (!tract.live) country.live.remove_unordered(at);
    }
    for (std::uint32_t index = first; index < state.groups.size(); index += stride) {
        // With no anchor at all, nothing is ever dormant.
        const Group& group = state.groups[index];
        if (group.tenure == Tenure::counted && !group.penned &&
            (group.tier == Tier::dormant || state.anchors.size() == 0))
            fold(state, index);
    }
    std::uint32_t budget = std::max(1, nearest(groups_a_second * state.tick_seconds()));
    for (std::uint32_t left = std::min(regions_a_turn * budget, country.live.size()); left > 0 && budget > 0;
         --left) {
        country.turn = (country.turn + 1) % country.live.size();
        budget -= unfold(state, country.live[country.turn]) ? 1 : 0;
    }
}

}  // namespace veld
