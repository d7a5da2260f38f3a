// A map holds only what differs from the species that it inherits.
#include "editing/species_edits.h"

#include <algorithm>

#include <fmt/format.h>

#include "editing/paths.h"
#include "editing/ranges.h"
#include "editing/shaping.h"
#include "editing/tables.h"
#include "veld/authoring.h"

namespace veld::editing {
namespace {

/// Colours that tell ranges apart on grass.
std::uint32_t unused_colour(const Map& map) {
    const auto colours = {0xE4572EU, 0xB565D8U, 0x29B6C9U, 0xF2C230U, 0xF06BA8U, 0x4D79FFU};
    return std::ranges::min(colours, {}, [&](std::uint32_t colour) {
        return std::ranges::count(map.species, colour, &Species::colour);
    });
}

void supply_needs(Draft& draft, const JsonPath& row, const SettingsTable& behaviour) {
    const Terrain& land = draft.map().terrain;
    const auto across = [&](double share) {
        return written_point({land.origin.x + land.size.x * share, land.origin.z + land.size.z / 2}, 1);
    };
    for (const SettingInfo& setting : behaviour.settings) {
        if (!setting.needed || draft.at(row / setting.key)) continue;
        draft.set(row / setting.key, setting.kind == SettingKind::tags
                                         ? R"("actor")"
                                         : "[" + across(0.3) + ", " + across(0.7) + "]");
    }
}

}  // namespace

JsonPath species_path(const std::string& id) {
    return JsonPath("species") / id;
}

std::string why_not_edit_species(const Texts& texts) {
    if (!texts.iron()) return {};
    return "A Standard of Iron map has no species of its own. Select a range to change its population's "
           "speeds, sizes and aggression.";
}

const Species* editable_species(Draft& draft, const std::string& id) {
    const Species* species = draft.map().find_species(id);
    const std::string refusal = why_not_edit_species(draft.texts());
    if (species == nullptr) draft.fail("There is no species " + to_json(id) + ".");
    if (!refusal.empty()) draft.fail(refusal);
    return draft.status() ? species : nullptr;
}

std::string written_colour(std::uint32_t colour) {
    return fmt::format("\"#{:06x}\"", colour);
}

JsonValue values_of(const Species& species) {
    const Result<std::string> text = write_species(species);
    if (!text) return {};
    const Result<JsonFile> file = JsonFile::parse(*text);
    return file ? file->root() : JsonValue();
}

std::string species_id_from(std::string_view typed) {
    std::string id;
    for (const char letter : typed) {
        const bool kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                          static_cast<unsigned char>(letter) > 0x7F;
        if (letter >= 'A' && letter <= 'Z') {
            id += static_cast<char>(letter - 'A' + 'a');
        } else if (kept || (!id.empty() && !id.ends_with('_'))) {
            id += kept ? letter : '_';
        }
    }
    if (id.ends_with('_')) id.pop_back();
    return id;
}

std::string why_not_species_id(const Map& map, const std::string& id) {
    if (id.empty()) return "Give it a name.";
    if (look_up_species(map, id)) return "There is a species of that name already.";
    return table_named("wildlife").find(id) != nullptr ? "A map has another use for that word." : "";
}

std::string unused_species_id(const Map& map, const std::string& stem) {
    std::string id = stem;
    for (int number = 2; !why_not_species_id(map, id).empty(); ++number)
        id = stem + "_" + std::to_string(number);
    return id;
}

void copy_species(Draft& draft, const std::string& original, const std::string& id) {
    if (editable_species(draft, original) == nullptr) return;
    if (const std::string refusal = why_not_species_id(draft.map(), id); !refusal.empty())
        return draft.fail(refusal);
    draft.set(species_path(id), fmt::format("{{\n\"extends\": {}, \"colour\": {}}}", to_json(original),
                                            written_colour(unused_colour(draft.map()))));
}

std::string add_species_file(Draft& draft, const std::string& path) {
    std::string id = utf8_path(native_path(path).stem());
    if (const std::string refusal = why_not_edit_species(draft.texts()); !refusal.empty())
        draft.fail(refusal);
    if (draft.at(species_path(id)))
        draft.fail("This map has a species " + to_json(id) + " of its own already.");
    draft.set(species_path(id), to_json(path_from(draft.texts().home, full_path(path))));
    return id;
}

void remove_species(Draft& draft, const std::string& id) {
    if (editable_species(draft, id) == nullptr) return;
    if (Map().find_species(id) == nullptr) {
        const std::vector<Element> elements = elements_of(draft.texts(), draft.map());
        if (const auto used = std::ranges::find(elements, id, &Element::species); used != elements.end())
            return draft.fail("It is still on the map. Erase its " + used->label + " first.");
        draft.remove(population_path(draft.at("wildlife"), id));
    }
    draft.remove(species_path(id));
}

JsonPath own_brain(Draft& draft, const std::string& id) {
    JsonPath path = species_path(id) / "brain";
    const Species* species = editable_species(draft, id);
    if (species == nullptr || draft.at(path)) return path;
    // With a brain and no parent, it would start from nothing.
    if (species->replaceable) draft.set(species_path(id) / "extends", to_json(id));
    draft.set(path, values_of(*species)["brain"].json());
    return path;
}

void add_row(Draft& draft, const std::string& id, std::size_t index, const std::string& behaviour) {
    const JsonPath brain = own_brain(draft, id);
    index = std::min(index, draft.at(brain).children().size());
    draft.insert(brain, index, "{\"do\": " + to_json(behaviour) + "}");
    supply_needs(draft, brain / index, table_named("do_" + behaviour));
}

void change_behaviour(Draft& draft, const std::string& id, std::size_t index, const std::string& behaviour) {
    const JsonPath row = own_brain(draft, id) / index;
    const std::string old = draft.at(row / "do").text();
    if (old == behaviour) return;
    for (const SettingInfo& setting : table_named("do_" + old).settings) {
        if (table_named("row").find(setting.key) == nullptr) draft.remove(row / setting.key);
    }
    draft.set(row / "do", to_json(behaviour));
    supply_needs(draft, row, table_named("do_" + behaviour));
}

}  // namespace veld::editing
