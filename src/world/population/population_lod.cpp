// Counts become groups where an anchor comes near, and groups become counts again when it has gone.
#include "world/population/population_lod.h"

#include <algorithm>

#include "world/move/confinement.h"
#include "world/ops/capacity.h"
#include "world/ops/membership.h"
#include "world/ops/traits.h"
#include "world/ops/waking.h"
#include "world/population/regions.h"
#include "world/population/roaming.h"
#include "world/sense/sensing.h"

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
void each_region_near(const RegionGrid& regions, Fixed2 centre, float reach, const Visit& visit) {
    const auto span = [&](std::int32_t units, std::uint32_t count) {
        const auto along = [&](float offset) {
            return floor_of((to_metres(units) + double{offset}) / regions.side);
        };
        return std::pair(std::max(along(-reach), 0),
                         std::min(along(reach), static_cast<std::int32_t>(count) - 1));
    };
    const auto [west, east] = span(centre.x, regions.columns);
    const auto [north, south] = span(centre.z, regions.rows());
    for (std::int32_t row = north; row <= south; ++row) {
        for (std::int32_t column = west; column <= east; ++column)
            visit(static_cast<std::uint32_t>(row) * regions.columns + static_cast<std::uint32_t>(column));
    }
}

/// A region with less than a group of a species has a whole one now and then, drawn from the land around it.
void gather_scarce(WorldState& state, std::uint32_t region, Random& random) {
    RegionGrid& regions = state.regions;
    const Bounds box = bounds_of_region(state, region);
    for (std::uint32_t kind = 0; kind < regions.counted.size(); ++kind) {
        Stock& stock = regions.stocks_of(region)[kind];
        const double group = regions.counted[kind].stocking.group_size_min;
        if (stock.count >= group || !random.chance(static_cast<float>(stock.count / group))) continue;
        for (std::int32_t ring = 1; ring <= gathering_reach && stock.count < group; ++ring) {
            each_region_near(regions, state.frame().spot((box.low + box.high) * 0.5),
                             static_cast<float>(ring) * regions.side, [&](std::uint32_t other) {
                                 Stock& giver = regions.stocks_of(other)[kind];
                                 if (regions.areas[other].live || stock.count >= group) return;
                                 const double given = std::min(giver.count, group - stock.count);
                                 stock.count = given < giver.count ? group : stock.count + given;
                                 giver.count -= given;
                             });
        }
    }
}

void activate_regions(WorldState& state, Fixed2 anchor) {
    RegionGrid& regions = state.regions;
    const auto reach = static_cast<float>(std::min<double>(state.far_radius + forewarning, 2 * max_extent));
    const Vec2 at = state.frame().metres(anchor);
    each_region_near(regions, anchor, reach, [&](std::uint32_t region) {
        const Bounds box = bounds_of_region(state, region);
        if (length(at - Vec2{std::clamp(at.x, box.low.x, box.high.x),
                             std::clamp(at.z, box.low.z, box.high.z)}) > reach)
            return;
        Region& area = regions.areas[region];
        area.seen_at = state.now;
        if (area.live || !regions.live.append(region)) return;
        area.live = true;
        Random random(state.seed, state.stream_now(region), Purpose::region);
        gather_scarce(state, region, random);
    });
}

/// Anywhere in a box, or for a species that needs water, near some.
std::optional<Vec3> site_in(const WorldState& state, const SpeciesRuntime& spec, const Bounds& box,
                            Random& random) {
    constexpr int water_tries = 40;
    const auto anywhere = [&] {
        const auto x = mix<double>(box.low.x, box.high.x, random.unit());
        return Vec3{x, state.ground->default_level(), mix<double>(box.low.z, box.high.z, random.unit())};
    };
    if (spec.tolerance.water <= 0) return ground_at(state, anywhere());
    for (int tried = 0; tried < water_tries; ++tried) {
        const Vec3 at = anywhere();
        const bool hopeful =
            state.own_ground ||
            state.terrain.landscape().may_have(
                FeatureKind::water, from_above(at) - state.terrain.frame().origin(), spec.tolerance.water);
        if (!hopeful || !state.ground->is_open(spec.passability, at)) continue;
        for (int probe = 0; probe < 8; ++probe) {
            const Vec2 near = from_above(at) + widened(random.within(spec.tolerance.water));
            if (state.ground->surface(at_height(near, at.y)).water_depth > 0) return ground_at(state, at);
        }
    }
    return std::nullopt;
}

/// Returns whether it did any work.
bool unfold(WorldState& state, std::uint32_t region) {
    RegionGrid& regions = state.regions;
    const std::span<Stock> stocks = regions.stocks_of(region);
    if (state.now < regions.areas[region].retry_at ||
        std::ranges::none_of(stocks, [](const Stock& stock) { return stock.count >= 1; }))
        return false;
    Random random(state.seed, state.stream_now(region), Purpose::region, 1U << 16U);
    // It starts anywhere in the list, so that a species with no place here holds up no other.
    std::uint32_t kind = random.whole(0, regions.counted.size() - 1);
    while (stocks[kind].count < 1) kind = (kind + 1) % regions.counted.size();
    const auto& [species, traits, stocking] = regions.counted[kind];
    const auto size = std::min(
        {random.whole(stocking.group_size_min, stocking.group_size_max), room_under_caps(state, species),
         static_cast<std::uint32_t>(std::min<double>(stocks[kind].count, max_animals))});
    const float radius = starting_radius(state, species, size);
    const Bounds box = bounds_of_region(state, region);
    for (int attempt = 0; attempt < sites_tried && size > 0; ++attempt) {
        const std::optional<Vec3> site = site_in(state, state.species_table[species], box, random);
        if (!site) continue;
        const Vec3 at = *site;
        const float pen = state.species_table[species].swims() ? 2 * radius : pen_range;
        if (!is_vacant(state, species, at, radius + 1) || is_enclosed(state, species, at, pen) ||
            !make_room_for(state, species, size, 1))
            continue;
        const std::uint32_t group = found_group(state,
                                                {.species = species,
                                                 .traits = traits,
                                                 .size = size,
                                                 .home = at,
                                                 .radius = radius,
                                                 .lifetime = GroupLifetime::counted},
                                                "region", random);
        stocks[kind].count -= size;
        each_member(state.animals, state.groups[group], [&](std::uint32_t index) {
            if (state.species_of(index).needs.starve <= 0) return;
            state.vitals[state.animals.records[index].slot].hunger =
                std::min(stocks[kind].hunger * random.between(0.7F, 1.3F), starved - 1);
            update_traits(state, index);
        });
        return true;
    }
    regions.areas[region].retry_at = state.after(site_retry * random.unit());
    return true;
}

void fold(WorldState& state, std::uint32_t group_index) {
    RegionGrid& regions = state.regions;
    Group& group = state.groups[group_index];
    std::uint32_t region = none;
    each_region_near(regions, group.centre, 0, [&](std::uint32_t found) { region = found; });
    const Counted* counted = std::ranges::find(regions.counted, group.species, &Counted::species);
    if (region == none || regions.areas[region].live || counted == regions.counted.end() || group.size == 0)
        return;
    const SpeciesRuntime& spec = state.species_table[group.species];
    const bool recovered =
        group.tier == Tier::dormant && state.now - group.slept_at >= state.ticks(convalescence);
    const auto is_untouched = [&](std::uint32_t index) {
        const HostData* host = state.host_data_of(index);
        return !is_kept(state, index) &&
               (recovered || state.animals.records[index].health >= spec.body.health) &&
               (host == nullptr || host->user == 0);
    };
    bool any = false;
    each_member(state.animals, group, [&](std::uint32_t index) { any = any || is_untouched(index); });
    if (!any || in_view(state, group.centre, group.spread + spec.passability.radius)) return;
    const Vec3 first = state.position(state.animals.slots().index_of(group.first_member));
    // Ground that is not loaded would look like a pen.
    group.penned = !spec.swims() && state.ground->surface(first).loaded &&
                   is_enclosed(state, group.species, first, pen_range);
    if (group.penned) return;
    Stock& stock = regions.stocks_of(region)[counted - regions.counted.begin()];
    wake_group(state, group_index, 0);
    each_member(state.animals, group, [&](std::uint32_t index) {
        if (!is_untouched(index)) return;
        stock.count += 1;
        stock.hunger += (state.vitals_of(index).hunger - stock.hunger) / static_cast<float>(stock.count);
        despawn(state, index, "region");
    });
}

}  // namespace

void update_population_lod(WorldState& state) {
    RegionGrid& regions = state.regions;
    // Each anchor, region and group is seen to once a second, and everything in the first tick.
    const std::uint32_t stride = state.age() == 1 ? 1 : state.tick_rate;
    const auto first = static_cast<std::uint32_t>(state.age() % stride);
    for (std::uint32_t index = first; index < state.actors.size(); index += stride) {
        if (state.actors.anchors[index] != 0) activate_regions(state, state.actors.spot(index));
    }
    for (std::uint32_t at = first; at < state.landmarks.x.size(); at += stride)
        activate_regions(state, {state.landmarks.x[at], state.landmarks.z[at]});
    for (std::uint32_t at = first; at < regions.live.size(); at += stride) {
        Region& area = regions.areas[regions.live[at]];
        area.live = state.now - area.seen_at <= state.ticks(afterglow);
        if (!area.live) regions.live.remove_unordered(at);
    }
    for (std::uint32_t group_index = first; group_index < state.groups.size(); group_index += stride) {
        // With no anchor at all, nothing is ever dormant.
        const Group& group = state.groups[group_index];
        if (group.lifetime == GroupLifetime::counted && !group.penned &&
            (group.tier == Tier::dormant || state.anchors.size() == 0))
            fold(state, group_index);
    }
    std::uint32_t budget = std::max(1, nearest(groups_a_second * state.tick_seconds()));
    for (std::uint32_t left = std::min(regions_a_turn * budget, regions.live.size()); left > 0 && budget > 0;
         --left) {
        regions.turn = (regions.turn + 1) % regions.live.size();
        budget -= unfold(state, regions.live[regions.turn]) ? 1 : 0;
    }
}

}  // namespace veld
