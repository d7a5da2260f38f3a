// Reading a map file: its top level, and which format it is in.
#include "veld/map.h"

#include <algorithm>

#include "base/float_mode.h"
#include "document/files.h"
#include "map/advice.h"
#include "map/critter_section.h"
#include "map/map_check.h"
#include "map/model_shapes.h"
#include "map/sections.h"
#include "map/tables.h"

namespace veld {
namespace {

void read_sky(Members& root, Map& map) {
    Reader& reader = root.reader();
    Members clock(reader, root["clock"]);
    read_fields(clock, clock_fields, map.clock);
    clock.warn_of_unread();

    Members weather(reader, root["weather"]);
    map.weather.rain = static_cast<float>(reader.number(weather["rain"], {0, 1}));
    if (const Value wind = weather["wind"]) map.weather.wind = reader.point(wind);
    weather.warn_of_unread();
}

void read_native(Members& root, Value object, const Loaders& loaders, Map& map) {
    Reader& reader = root.reader();
    if (const Value version = root["veld"];
        reader.whole(version, {1, 1e9}, format_version) > format_version) {
        return reader.expected(version, "format version " + std::to_string(format_version) +
                                            " (a later one needs a newer Veld)");
    }
    root["description"];
    root["$schema"];
    if (root["navmesh"]) {
        read_navmesh(root, loaders, map);
    } else {
        read_terrain(root, loaders, map.terrain);
    }
    read_sky(root, map);
    TagUses tags;
    read_species_block(reader, root["species"], tags, map);
    read_land(root, map);
    const Value wildlife = root["wildlife"];
    const Value animals = root["animals"];
    if (wildlife || animals || map.regions.climate) {
        read_wildlife(reader, wildlife, MapFormat::native, default_seed, map);
        read_animals(reader, animals, map);
    } else {
        add_default_wildlife(default_seed, root.place(), map);
    }
    read_critters(root, map);
    read_staging(root, map);
    tags.declared = reader.words(root["tags"]);
    tags.note_map(object);
    if (reader.status()) advise(tags, map);
    root.warn_of_unread();
}

}  // namespace

const Species* Map::find_species(std::string_view species_id) const {
    const auto found = std::ranges::find(species, species_id, &Species::id);
    return found == species.end() ? nullptr : &*found;
}

Population Population::of(const Species& species) {
    return {.species = species.id, .traits = species.traits, .stocking = species.stocking};
}

PlacedGroup PlacedGroup::of(const Species& species, Vec2 home, std::uint32_t count) {
    return {.species = species.id,
            .home = home,
            .count = count,
            .traits = species.traits,
            .respawn_delay = species.stocking.respawn_delay};
}

Result<Map> parse_map(std::string_view bytes, const std::string& path, const Loaders& loaders) {
    const StandardFloats floats;
    const Result<Document> document = Document::parse(bytes, path);
    if (!document) return document.error();

    Map map;
    map.files = loaders.files;
    map.hit_shape = loaders.hit_shape;
    Reader reader(map.warnings);
    map.behaviours.assign(loaders.behaviours.begin(), loaders.behaviours.end());
    if (document->root().kind() != ValueKind::object)
        reader.expected(document->root(), "a map: an object in { }");
    Members root(reader, document->root());
    map.name = reader.text(root["name"]);
    if (map.name.empty()) map.name = bare_name(path);
    map.id = root["id"] ? reader.text(root["id"]) : map.name;
    if (document->root().member("grid")) {
        import_standard_of_iron(root, document->root(), map);
    } else {
        read_native(root, document->root(), loaders, map);
    }
    if (!reader.status()) return reader.status().error();
    if (const Status valid = check_values(map); !valid) {
        Error error = valid.error();
        if (error.place.file.empty()) error.place = {path, 1, error.place.key};
        return error;
    }
    for (Species& species : map.species) fit_to_models(species, map, map.warnings);
    std::ranges::stable_sort(map.warnings, {}, [](const Warning& warning) { return warning.place.line; });
    return map;
}

Result<Map> load_map(const std::string& path, const Loaders& loaders) {
    const Result<std::string> bytes = read_file(loaders.files, path);
    if (!bytes) return bytes.error();
    return parse_map(*bytes, path, loaders);
}

}  // namespace veld
