// Object schemas, behaviours and the built-in species as a page of Markdown.
#include <algorithm>

#include "authoring/object_schema.h"
#include "base/float_mode.h"
#include "base/sorting.h"
#include "veld/authoring.h"
#include "veld/schema.h"

namespace veld {
namespace {

constexpr std::string_view page_opening = R"(# Reference

Every key of a [species](#species-files), a [map](#maps) and a [rig map](#rig-maps), every [behaviour](#behaviours), and the [built-in species](#built-in-species). The guides are [Species](../guides/species.md), [Maps](../guides/maps.md) and [glTF](../guides/gltf.md). `veld schema reference` writes this page from the tables that the files are read by.

Files are JSON, and may have comments and trailing commas. Where a key takes tags, give one or a list; a tag's letter case matters.

For an editor to complete and check a file, save the output of `veld schema map`, `species` or `rig_map` (installed in `share/veld/schema/`), and name it in the file: `"$schema": "map.schema.json"`. A schema is stricter than Veld, which also reads keys and words in any letter case, numbers in quotes, and `null` for a key left out. Only `veld check` sees what depends on other keys or files, such as an id that no species has.
)";

constexpr std::string_view behaviours_opening = R"(
## Behaviours

| Sort | When several rows fire |
|---|---|
| goal | Only the first goal counts |
| action | Only the first action counts |
| force | All are blended, by weight |
| wander force | Blended too, but it leads only when no goal, action or force has fired |
| background | Blended too, but it leads only when nothing else has fired |

| `do` | Sort | Needs | Meaning |
|---|---|---|---|
)";

/// In the order of `Sort`, and of `Need`.
constexpr auto sort_words =
    std::to_array<std::string_view>({"goal", "action", "force", "wander force", "background"});
constexpr auto need_words = std::to_array<std::string_view>(
    {"", "`bite.damage`", "`body.flies`", "`body.flies`, `bite.damage`", "`needs.starve`", "a `rest` row"});

std::string as_code(std::string_view text) {
    return "`" + std::string(text) + "`";
}

std::string table_line(std::initializer_list<std::string_view> cells) {
    std::string line = "|";
    for (const std::string_view cell : cells) line.append(" ").append(cell).append(cell.empty() ? "|" : " |");
    return line + "\n";
}

std::string default_of(const SchemaKey& key) {
    if (key.needed) return "required";
    if (key.fallback.starts_with('"')) return as_code(key.fallback.substr(1, key.fallback.size() - 2));
    return key.fallback.starts_with('[') ? as_code(key.fallback) : key.fallback;
}

std::string section_of(const ObjectSchema& spec) {
    std::string text = "\n### " + spec.name + "\n\n" + spec.about +
                       "\n\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n";
    for (const SchemaKey& key : spec.keys) {
        if (!key.listed || key.name == "z") continue;
        text += table_line({key.name == "x" ? "`x`, `z`" : as_code(key.name), key.takes.words,
                            default_of(key), key.meaning});
    }
    return text;
}

std::string behaviours_section(const ObjectSchema& row) {
    std::vector<const Behaviour*> all(behaviours().begin(), behaviours().end());
    sort_range(all, {}, &Behaviour::name);
    std::string summary(behaviours_opening);
    std::string keys =
        "\n### Their own keys\n\n| `do` | Key | Takes | Default | Meaning |\n|---|---|---|---|---|\n";
    for (const Behaviour* behaviour : all) {
        std::string needs(need_words[static_cast<std::size_t>(behaviour->need)]);
        if (behaviour->needs_target) needs.insert(0, needs.empty() ? "`target`" : "`target`, ");
        std::string name = as_code(behaviour->name);
        summary += table_line(
            {name, sort_words[static_cast<std::size_t>(behaviour->sort)], needs, behaviour->meaning});
        for (const SchemaKey& key : behaviour_schema(*behaviour, row).keys) {
            if (key.listed)
                keys += table_line({std::exchange(name, {}), as_code(key.name), key.takes.words,
                                    default_of(key), key.meaning});
        }
    }
    return summary + keys;
}

std::string builtin_section() {
    std::vector<Species> all = builtin_species();
    sort_range(all, {}, &Species::id);
    std::string text =
        "\n## Built-in species\n\n`veld species ID` prints one whole.\n\n| Id | Lives | Tags | Description "
        "|\n|---|---|---|---|\n";
    for (const Species& species : all) {
        std::string tags;
        for (const std::string& tag : species.tags) tags += (tags.empty() ? "" : ", ") + as_code(tag);
        text += table_line({as_code(species.id), where_it_lives(species), tags, species.description});
    }
    return text;
}

}  // namespace

std::string reference_page() {
    const StandardFloats floats;
    Memory memory;
    const ObjectSchema row = row_schema(BehaviourRegistry(memory));
    std::string page = std::string(page_opening) + "\n## Species files\n";
    for (const ObjectSchema& spec : species_schemas()) page += section_of(spec);
    page += section_of(row) + behaviours_section(row) + "\n## Maps\n";
    for (const ObjectSchema& spec : map_schemas()) page += section_of(spec);
    page += "\n## Rig maps\n";
    for (const ObjectSchema& spec : rig_map_schemas()) page += section_of(spec);
    return page + builtin_section();
}

}  // namespace veld
