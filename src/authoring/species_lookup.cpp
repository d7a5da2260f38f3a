// One species apart from a map: reading its file, and looking it up.
#include <algorithm>

#include "authoring/object_schema.h"
#include "base/float_mode.h"
#include "document/files.h"
#include "map/advice.h"
#include "map/model_shapes.h"
#include "map/sections.h"
#include "species/species_file.h"
#include "veld/authoring.h"

namespace veld {

bool is_species_file(std::string_view bytes) {
    const Result<Document> document = Document::parse(bytes, {});
    if (!document || document->root().kind() != ValueKind::object || document->root().member("grid"))
        return false;
    const auto keys_known_to = [&](ObjectSchema root) {
        return std::ranges::count_if(document->root().children(),
                                     [&](Value member) { return root.find(member.key()) != nullptr; });
    };
    return !document->root().member("size") &&
           keys_known_to(species_schemas().front()) > keys_known_to(map_schemas().front());
}

Result<Species> parse_species(std::string_view bytes, const std::string& path, const Map& among,
                              std::vector<Warning>* warnings) {
    const StandardFloats floats;
    const Result<Document> document = Document::parse(bytes, path);
    if (!document) return document.error();
    Memory memory;
    BehaviourRegistry registry(memory);
    if (const Status loaded = registry.load(among.behaviours); !loaded) return loaded.error();

    Map map;
    map.species = among.species;
    map.behaviours = among.behaviours;
    // Only this file is advised on.
    for (Species& other : map.species) {
        for (BrainRow& row : other.brain) row.place = {};
    }
    Reader reader(map.warnings);
    if (document->root().kind() != ValueKind::object)
        reader.expected(document->root(), "a species: an object in { }");
    Species species = add_species(reader, bare_name(path), {path, 1}, document->root(), registry, map);
    if (!reader.status()) return reader.status().error();
    if (const Status valid = check_species(species, registry); !valid)
        return Error{valid.error().code, valid.error().message, {path, 1, valid.error().place.key}};

    TagUses uses;
    uses.note_species(document->root());
    advise(uses, map);
    if (among.hit_shape != nullptr) fit_to_models(species, among, map.warnings);
    std::ranges::stable_sort(map.warnings, {}, [](const Warning& warning) { return warning.place.line; });
    if (warnings != nullptr) warnings->insert(warnings->end(), map.warnings.begin(), map.warnings.end());
    return species;
}

Result<Species> look_up_species(const Map& map, std::string_view id) {
    std::vector<std::string_view> ids;
    for (const Species& species : map.species) {
        if (same_word(species.id, id) || same_word(wildlife_key(species.id), id)) return species;
        ids.emplace_back(species.id);
    }
    return Error{ErrorCode::bad_input, "there is no species " + in_quotes(id) + suggestion(id, ids)};
}

std::string where_it_lives(const Species& species) {
    if (species.ambient()) return "ambience";
    constexpr std::array habitats{"land", "water", "air"};
    return habitats[static_cast<std::size_t>(species.habitat())] +
           std::string(species.critter ? ", ambience" : "");
}

}  // namespace veld
