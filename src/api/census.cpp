// Head counts, the ratio of predators to prey, and heat maps.
#include "veld/census.h"

#include <functional>

#include "convert.h"

struct VeldCensus {
    veld::Census census;
    veld::Headcount heads{};  ///< From the last count.
};

using namespace veld;
using namespace veld::api;

namespace {

static_assert(constant(HeatKind::mass) == VELD_HEAT_KIND_MASS);

CensusSettings census_settings_of(const VeldCensusSettings* given) {
    if (given == nullptr) return {};
    const VeldCensusSettings read = read_settings(given, veld_census_settings_defaults, "settings");
    const Bounds area = from_c(read.area);
    const bool whole = area.low.x == 0 && area.low.z == 0 && area.high.x == 0 && area.high.z == 0;
    return {.area = whole ? std::nullopt : std::optional(area),
            .cells = read.cells,
            .interval = read.interval,
            .budget = read.budget,
            .most_samples = read.most_samples};
}

VeldCensusTally census_tally_of(const CensusTally& tally) {
    return {tally.alive, tally.groups, tally.mass, tally.counted, tally.counted_mass};
}

}  // namespace

void veld_census_settings_defaults(VeldCensusSettings* settings, uint32_t size) {
    const CensusSettings usual;
    write_defaults(settings, size, {0, usual.cells, {}, usual.interval, usual.budget, usual.most_samples});
}

VeldStatus veld_census_create(const VeldMap* map, const VeldWorld* world, const char* filter,
                              const VeldCensusSettings* settings, VeldCensus** census, VeldError* error) {
    return guard(error, [&] {
        VeldCensus*& result = output(census, "census");
        CensusSettings whole = census_settings_of(settings);
        whole.filter = must(parse_census_filter(optional_text(filter), map_of(map).species));
        result = new VeldCensus{must(Census::create(map_of(map), world_of(world), whole))};
    });
}

void veld_census_destroy(VeldCensus* census) {
    delete census;
}

VeldStatus veld_census_count(VeldCensus* census, const VeldWorld* world, VeldCensusTally* total,
                             uint32_t size, VeldError* error) {
    return guard(error, [&] {
        VeldCensus& owner = need(census, "census");
        Headcount heads = owner.census.count(world_of(world));
        write_struct(total, size, census_tally_of(heads.total), "total");
        owner.heads = std::move(heads);
    });
}

VeldStatus veld_census_members(const VeldCensus* census, VeldCensusMember* members, uint32_t stride,
                               uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const auto convert = [](const CensusMember& member) {
            return VeldCensusMember{to_c(member.handle),
                                    member.id,
                                    member.group,
                                    member.species,
                                    to_c(member.position),
                                    member.mass,
                                    text_of(name_of(member.sex))};
        };
        results(members, stride, capacity, count)
            .fill(need(census, "census").heads.members, convert, "members");
    });
}

VeldStatus veld_census_groups(const VeldCensus* census, VeldCensusGroup* groups, uint32_t stride,
                              uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const auto convert = [](const CensusGroup& group) {
            return VeldCensusGroup{group.group, group.species, group.size, group.mass, to_c(group.centre)};
        };
        results(groups, stride, capacity, count).fill(need(census, "census").heads.groups, convert, "groups");
    });
}

VeldStatus veld_census_species(const VeldCensus* census, VeldCensusTally* tallies, uint32_t stride,
                               uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(tallies, stride, capacity, count)
            .fill(need(census, "census").heads.species, census_tally_of, "tallies");
    });
}

VeldStatus veld_census_observe(VeldCensus* census, const VeldWorld* world, VeldError* error) {
    return guard(error, [&] { need(census, "census").census.observe(world_of(world)); });
}

VeldStatus veld_census_ratios(const VeldCensus* census, VeldRatioSample* samples, uint32_t stride,
                              uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const auto convert = [](const RatioSample& sample) {
            return VeldRatioSample{sample.time, sample.predators, sample.prey};
        };
        results(samples, stride, capacity, count)
            .fill(need(census, "census").census.ratios(), convert, "samples");
    });
}

VeldStatus veld_census_grid(const VeldCensus* census, VeldHeatGrid* grid, uint32_t size, VeldError* error) {
    return guard(error, [&] {
        const HeatGrid& cells = need(census, "census").census.grid();
        write_struct(grid, size, VeldHeatGrid{to_c(cells.origin), cells.cell, cells.columns, cells.rows},
                     "grid");
    });
}

VeldStatus veld_census_heat(const VeldCensus* census, VeldHeatKind kind, double* values, uint32_t stride,
                            uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const std::vector<double> heat =
            need(census, "census").census.heat(choice(kind, HeatKind::mass, "kind"));
        results(values, stride, capacity, count).fill(heat, std::identity(), "values");
    });
}
