// Carrying the regions' counts over to a map whose land, region size or counted populations have changed.
// Counts keep their places in the world, and land that is new starts as it would in a new game.
#include <algorithm>

#include "saves/reconciling.h"
#include "world/life/vitals.h"
#include "world/ops/traits.h"
#include "world/population/regions.h"
#include "world/population/source_plans.h"
#include "world/store/state.h"

namespace veld {
namespace {

/// Metres within which two edges are the same, and the share within which two capacities are.
constexpr double same_edge = 0.01;
constexpr double same_capacity = 1e-4;

double area_of(const Bounds& box) {
    return std::max(0.0, box.high.x - box.low.x) * std::max(0.0, box.high.z - box.low.z);
}

Bounds overlap_of(const Bounds& a, const Bounds& b) {
    return {{std::max(a.low.x, b.low.x), std::max(a.low.z, b.low.z)},
            {std::min(a.high.x, b.high.x), std::min(a.high.z, b.high.z)}};
}

bool capacities_differ(double a, double b) {
    return std::abs(a - b) > same_capacity * std::max(a, b);
}

/// A copy of the regions as they were saved.
struct SavedRegions {
    explicit SavedRegions(const RegionGrid& regions)
        : side(regions.side),
          columns(regions.columns),
          rows(regions.areas.empty() ? 0 : regions.rows()),
          turn(regions.turn),
          counted(regions.counted.begin(), regions.counted.end()),
          areas(regions.areas.begin(), regions.areas.end()),
          stocks(regions.stocks.begin(), regions.stocks.end()),
          live(regions.live.begin(), regions.live.end()) {}

    [[nodiscard]] const Stock& stock(std::uint32_t region, std::size_t kind) const {
        return stocks[region * counted.size() + kind];
    }

    /// Calls `visit(region, share of that region, square metres)` for each region that a box overlaps.
    template <class Visit>
    void each_under(const Bounds& box, const Visit& visit) const {
        const auto index = [&](double metres, std::uint32_t count) {
            return static_cast<std::uint32_t>(std::clamp(std::floor(metres / side), 0.0, count - 1.0));
        };
        const Vec2 low = box.low - land.low;
        const Vec2 high = box.high - land.low;
        for (std::uint32_t row = index(low.z, rows); row <= index(high.z, rows); ++row) {
            for (std::uint32_t column = index(low.x, columns); column <= index(high.x, columns); ++column) {
                const Vec2 corner =
                    land.low + Vec2{static_cast<double>(column), static_cast<double>(row)} * side;
                const Bounds region = overlap_of({corner, corner + Vec2{side, side}}, land);
                const double shared = area_of(overlap_of(region, box));
                if (shared > 0) visit(row * columns + column, shared / area_of(region), shared);
            }
        }
    }

    Bounds land;
    double side;
    std::uint32_t columns;
    std::uint32_t rows;
    std::uint32_t turn;
    std::vector<Counted> counted;
    std::vector<Region> areas;
    std::vector<Stock> stocks;
    std::vector<std::uint32_t> live;
};

/// A save from simulation version 1 lacks the map's size. Where counts were spread evenly, the last region's
/// capacity tells how wide it was. `stride` steps to the next region along the axis.
double guess_extent(const SavedRegions& saved, std::uint32_t count, std::uint32_t stride, double now,
                    bool even) {
    const double whole = (count - 1) * saved.side;
    const double first = saved.stock(0, 0).capacity;
    if (!even || count == 1 || first <= 0)
        return now > whole && now <= whole + saved.side ? now : whole + saved.side;
    const double guess =
        whole + saved.side * std::min(1.0, saved.stock((count - 1) * stride, 0).capacity / first);
    return std::abs(guess - now) < 0.5 ? now : guess;
}

class Regridder {
public:
    Regridder(WorldState& state, const Map& map, Changes& changes)
        : state_(state), country_(state.regions), map_(map), changes_(changes), saved_(state.regions) {}

    Status run(const SaveHeader& header) {
        country_.counted.clear();
        country_.areas.clear();
        country_.stocks.clear();
        country_.live.clear();
        country_.turn = 0;
        if (Status stocked = stock_regions(state_, map_); !stocked) return stocked;
        if (!saved_.areas.empty() && !country_.areas.empty()) carry_tracts(header);
        for (std::uint32_t kind = 0; kind < country_.counted.size(); ++kind) carry_species(kind);
        for (const Counted& was : saved_.counted) {
            if (!is_counted(was.species))
                note(was.species, " no longer lives as counts, and those that did are dropped");
        }
        for (Group& group : state_.groups) {
            if (group.lifetime != GroupLifetime::counted) continue;
            const Counted* kind = std::ranges::find(country_.counted, group.species, &Counted::species);
            if (kind == country_.counted.end() || hash_of(group.traits) == hash_of(kind->traits)) continue;
            group.traits = kind->traits;
            each_member(state_.animals, group, [&](std::uint32_t row) { update_traits(state_, row); });
        }
        study_livelihoods(state_);
        return {};
    }

private:
    [[nodiscard]] bool is_counted(std::uint16_t species) const {
        return std::ranges::count(country_.counted, species, &Counted::species) > 0;
    }

    void note(std::uint16_t species, const std::string& what) {
        const std::string_view id = state_.species_table.id(species);
        const auto own = std::ranges::find(map_.wildlife.populations, id, &Population::species);
        changes_.note(population_named(id) + what,
                      own != map_.wildlife.populations.end() ? own->place : Place());
    }

    void carry_tracts(const SaveHeader& header) {
        const Bounds land = state_.ground->bounds();
        Vec2 size = header.size;
        if (size.x <= 0 || size.z <= 0) {
            const bool even = !map_.regions.climate;
            size = {guess_extent(saved_, saved_.columns, 1, land.high.x - header.origin.x, even),
                    guess_extent(saved_, saved_.rows, saved_.columns, land.high.z - header.origin.z, even)};
        }
        saved_.land = {header.origin, header.origin + size};
        same_land_ = length(saved_.land.low - land.low) < same_edge &&
                     length(saved_.land.high - land.high) < same_edge;
        same_grid_ = same_land_ && saved_.side == country_.side && saved_.columns == country_.columns &&
                     saved_.areas.size() == country_.areas.size();
        if (!same_land_) changes_.note(bounds_changed);
        if (saved_.side != country_.side)
            changes_.note("the regions have a new size, and their counts have kept their places");
        if (same_grid_) {
            country_.turn = saved_.turn;
            for (const std::uint32_t region : saved_.live) static_cast<void>(country_.live.append(region));
        }
        for (std::uint32_t region = 0; region < country_.areas.size(); ++region) {
            Region& area = country_.areas[region];
            if (same_grid_) {
                const float swing = std::exchange(area, saved_.areas[region]).swing;
                area.swing = swing;
                continue;
            }
            const Bounds box = bounds_of_region(state_, region);
            double grazed = 0;
            saved_.each_under(box, [&](std::uint32_t old, double /*share*/, double overlap) {
                grazed += (1 - saved_.areas[old].standing) * overlap / area_of(box);
            });
            area.standing = std::clamp(static_cast<float>(1 - grazed), 0.0F, 1.0F);
        }
    }

    /// What the saved regions held of the land of a new one, and a fresh stock for the rest of it.
    [[nodiscard]] Stock carried(std::uint32_t region, std::size_t old_kind, const Stock& fresh) const {
        if (same_grid_) return saved_.stock(region, old_kind);
        const Bounds box = bounds_of_region(state_, region);
        double new_land = same_land_ ? 0 : 1;
        double count = 0;
        double hunger = 0;
        double capacity = 0;
        const auto take = [&](const Stock& stock, double share) {
            count += stock.count * share;
            hunger += stock.hunger * stock.count * share;
            capacity += stock.capacity * share;
        };
        saved_.each_under(box, [&](std::uint32_t old, double share, double area) {
            take(saved_.stock(old, old_kind), share);
            new_land -= area / area_of(box);
        });
        if (new_land > same_capacity) take(fresh, new_land);
        return {count, count > 0 ? static_cast<float>(hunger / count) : fresh.hunger,
                static_cast<float>(capacity)};
    }

    void carry_species(std::uint32_t kind) {
        const Counted& now = country_.counted[kind];
        const auto was = std::ranges::find(saved_.counted, now.species, &Counted::species);
        const auto old_kind = static_cast<std::size_t>(was - saved_.counted.begin());
        const bool is_new = was == saved_.counted.end();
        std::vector<float> supported(country_.areas.size());
        double total_before = 0;
        double total_now = 0;
        bool respread = false;
        for (std::uint32_t region = 0; region < country_.areas.size(); ++region) {
            Stock& stock = country_.stocks_of(region)[kind];
            const Stock kept = is_new ? Stock{0, stock.hunger, 0} : carried(region, old_kind, stock);
            supported[region] = kept.capacity;
            total_now += stock.capacity;
            respread = respread || (same_grid_ && capacities_differ(kept.capacity, stock.capacity));
            stock = {kept.count, kept.hunger, stock.capacity};
        }
        if (is_new) {
            note(now.species, " now lives as counts, which become animals out of view");
            return restock(kind, supported);
        }
        for (std::uint32_t region = 0; region < saved_.areas.size(); ++region)
            total_before += saved_.stock(region, old_kind).capacity;
        // What a climate supports depends on the grid that samples it.
        if (respread || (!map_.regions.climate && capacities_differ(total_before, total_now))) {
            note(now.species, " has new numbers living as counts");
            if (same_land_) restock(kind, supported);
        }
        note_settings(*was, now);
    }

    void note_settings(const Counted& was, const Counted& now) {
        const Stocking& before = was.stocking;
        if (hash_of(was.traits) != hash_of(now.traits)) note(now.species, new_traits);
        if (before.group_size_min != now.stocking.group_size_min ||
            before.group_size_max != now.stocking.group_size_max)
            note(now.species, new_sizes);
        if (respawn_delay_of(before) != respawn_delay_of(now.stocking)) note(now.species, new_respawning);
    }

    /// Counts follow their capacities from `before`. They never rise beyond what the whole land supports,
    /// with those that have become animals, however often a patch takes the numbers down and up.
    void restock(std::uint32_t kind, std::span<const float> before) {
        double room = 0;
        double gains = 0;
        for (std::uint32_t region = 0; region < before.size(); ++region) {
            Stock& stock = country_.stocks_of(region)[kind];
            if (stock.capacity < before[region]) stock.count *= double{stock.capacity} / before[region];
            gains += std::max(0.0, double{stock.capacity} - before[region]);
            room += stock.capacity - stock.count;
        }
        for (const Group& group : state_.groups) {
            if (group.lifetime == GroupLifetime::counted && group.species == country_.counted[kind].species)
                room -= group.size + group.away;
        }
        const double share = gains > 0 ? std::clamp(room / gains, 0.0, 1.0) : 0;
        for (std::uint32_t region = 0; region < before.size(); ++region) {
            Stock& stock = country_.stocks_of(region)[kind];
            stock.count += share * std::max(0.0, double{stock.capacity} - before[region]);
        }
    }

    WorldState& state_;
    RegionGrid& country_;
    const Map& map_;
    Changes& changes_;
    SavedRegions saved_;
    bool same_land_ = false;
    bool same_grid_ = false;
};

}  // namespace

Status reconcile_counts(WorldState& state, const Map& map, const SaveHeader& header, Changes& changes) {
    return Regridder(state, map, changes).run(header);
}

}  // namespace veld
