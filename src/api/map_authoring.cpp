// For editors: finding mistakes in a map, and writing placement and species to files.
#include "convert.h"
#include "veld/authoring.h"

using namespace veld;
using namespace veld::api;

VeldStatus veld_map_check(const VeldMap* map, VeldBytes** warnings, VeldError* error) {
    return give_bytes(warnings, "warnings", error, [&] { return lines_of(must(check_map(map_of(map)))); });
}

VeldStatus veld_map_place_wildlife(const VeldMap* map, VeldMap** placed, VeldBytes** warnings,
                                   VeldError* error) {
    if (warnings != nullptr) *warnings = nullptr;
    return guard(error, [&] {
        VeldMap*& result = output(placed, "placed");
        std::vector<Warning> heard;
        Map made = must(place_wildlife(map_of(map), &heard));
        auto lines = std::make_unique<VeldBytes>(VeldBytes{lines_of(heard)});
        result = new VeldMap{std::move(made), map->land, map->thinkers};
        if (warnings != nullptr) *warnings = lines.release();
    });
}

VeldStatus veld_map_write_spawn_areas(const VeldMap* placed, const void* data, size_t length,
                                      VeldBytes** written, VeldError* error) {
    return give_bytes(written, "written", error, [&] {
        return must(write_spawn_areas(bytes_at(data, length, "data"), need(placed, "placed").map));
    });
}

VeldStatus veld_map_write_species(const VeldMap* map, const char* species, VeldBytes** written,
                                  VeldError* error) {
    return give_bytes(written, "written", error, [&] {
        const Map& own = map_of(map);
        return must(
            write_species(must(look_up_species(own, required_text(species, "species"))), own.behaviours));
    });
}
