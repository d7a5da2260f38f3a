// Animals that live as counts, and parts of a world that the host unloads.
#include "convert.h"

using namespace veld;
using namespace veld::api;

void veld_region_settings_defaults(VeldRegionSettings* settings, uint32_t size) {
    const Regions plain;
    write_defaults(
        settings, size,
        {size, plain.size, plain.migration, plain.year_seconds, plain.seasonality, plain.abundance});
}

VeldStatus veld_map_set_regions(VeldMap* map, const VeldRegionSettings* settings, VeldError* error) {
    return guard(error, [&] {
        const VeldRegionSettings given = read_settings(settings, veld_region_settings_defaults, "settings");
        Regions& regions = map_of(map).regions;
        regions.size = given.side;
        regions.migration = given.migration;
        regions.year_seconds = given.year_seconds;
        regions.seasonality = given.seasonality;
        regions.abundance = given.abundance;
    });
}

VeldStatus veld_map_set_climate(VeldMap* map, const void* data, size_t length, const char* file,
                                const VeldBiotaSettings* settings, VeldError* error) {
    return guard(error, [&] {
        Map& target = map_of(map);
        const BiotaSettings params = params_of(settings);
        ClimateGrid grid =
            must(parse_climate(bytes_at(data, length, "data"), std::string(optional_text(file))));
        target.warnings.insert(target.warnings.end(), grid.warnings.begin(), grid.warnings.end());
        target.regions.climate = std::move(grid);
        target.regions.biota = params;
    });
}

VeldStatus veld_world_counted(const VeldWorld* world, uint32_t species, double* count, VeldError* error) {
    return guard(error,
                 [&] { output(count, "count") = world_of(world).counted(species_index(world, species)); });
}

VeldStatus veld_world_region_count(const VeldWorld* world, uint32_t* count, VeldError* error) {
    return guard(error, [&] { output(count, "count") = world_of(world).region_count(); });
}

VeldStatus veld_world_region(const VeldWorld* world, uint32_t index, uint32_t species, VeldRegionInfo* region,
                             uint32_t size, VeldError* error) {
    return guard(error, [&] {
        check_index(index, world_of(world).region_count(), "index");
        const RegionInfo found =
            world->world.region(index, species_index(world, species)).value_or(RegionInfo{});
        write_struct(region, size, {to_c(found.bounds), flag(found.live), found.count}, "region");
    });
}

VeldStatus veld_world_unload_region(VeldWorld* world, VeldBounds box, VeldBytes** bytes, VeldError* error) {
    return guard(error, [&] {
        VeldBytes*& result = output(bytes, "bytes");
        // Made first, so that nothing can fail once the animals are out of the world.
        auto kept = std::make_unique<VeldBytes>();
        kept->bytes = must(world_of(world).unload_region(from_c(box)));
        result = kept.release();
    });
}

VeldStatus veld_world_load_region(VeldWorld* world, const void* data, size_t length, VeldError* error) {
    return guard(error, [&] { must(world_of(world).load_region(bytes_at(data, length, "data"))); });
}

VeldStatus veld_world_abandon_region(VeldWorld* world, VeldBounds box, VeldError* error) {
    return guard(error, [&] { must(world_of(world).abandon_region(from_c(box))); });
}

VeldStatus veld_world_unloaded_regions(const VeldWorld* world, VeldUnloadedRegion* regions, uint32_t stride,
                                       uint32_t capacity, uint32_t* count, VeldError* error) {
    const auto convert = [](const UnloadedRegion& region) {
        return VeldUnloadedRegion{to_c(region.box), region.animals, region.carcasses};
    };
    return guard(error, [&] {
        results(regions, stride, capacity, count)
            .fill(world_of(world).unloaded_regions(), convert, "regions");
    });
}
