// The species file.
#include "species/species_file.h"

#include <algorithm>

#include "base/float_mode.h"
#include "species/ambient.h"
#include "species/look_file.h"
#include "species/ordering.h"
#include "species/tables.h"

namespace veld {
namespace {

void read_blocks(Members& members, Species& species) {
    std::optional<Members> open;
    std::string_view open_key;
    each_settings_block(species, [&](const SettingsBlock& block, const auto& table, auto& values) {
        if (!open || open_key != block.key) {
            if (open) open->warn_of_unread();
            open_key = block.key;
            open.emplace(members.reader(), members[block.key]);
        }
        read_fields(*open, table, values);
    });
    if (open) open->warn_of_unread();
    if (species.body.flies && species.passability.least_depth > 0) {
        const Value flies = members["body"].member("flies");
        members.reader().fail(
            (flies ? flies : members["habitat"]).place(),
            "expected a flier or a swimmer, but it has both `body.flies` and `habitat.least_depth`");
    }
}

}  // namespace

std::string colour_text(std::uint32_t colour) {
    std::string text = "#";
    for (unsigned digit = 6; digit-- > 0;) text += "0123456789abcdef"[(colour >> (4 * digit)) & 15U];
    return text;
}

void read_traits(Members& members, Traits& traits) {
    read_fields(members, trait_fields, traits, Excess::clamp);
    keep_in_order(members, "move_speed", traits.move_speed, "flee_speed", traits.flee_speed);
}

void read_stocking(Members& members, Stocking& stocking) {
    read_fields(members, stocking_fields, stocking, Excess::clamp);
    keep_in_order(members, "group_size_min", stocking.group_size_min, "group_size_max",
                  stocking.group_size_max);
    if (stocking.flyover_interval_max == 0 && members["flyover_interval_max"])
        stocking.flyover_interval_min = 0;
    keep_in_order(members, "flyover_interval_min", stocking.flyover_interval_min, "flyover_interval_max",
                  stocking.flyover_interval_max);
}

void read_species(Reader& reader, Value object, const BehaviourRegistry& registry, Species& species) {
    Members members(reader, object);
    members["extends"];
    members["$schema"];
    if (const Value description = members["description"]) species.description = reader.text(description);
    if (const Value tags = members["tags"]) species.tags = reader.words(tags);
    if (const Value replaceable = members["replaceable"])
        species.replaceable = reader.flag(replaceable, false);
    species.colour = read_colour(reader, members["colour"], species.colour);
    read_traits(members, species.traits);
    read_stocking(members, species.stocking);

    read_blocks(members, species);
    read_ambient(members, species);
    read_look(reader, members["look"], species.look);
    if (const Value brain = members["brain"]) species.brain = read_brain(reader, brain, registry);
    members.warn_of_unread();
}

namespace {

std::vector<Species> read_builtin_species() {
    const StandardFloats floats;
    Memory memory;
    const BehaviourRegistry registry(memory);
    std::vector<Species> all;
    // Variants come last, once those that they extend have been read.
    for (const bool variants : {false, true}) {
        for (const EmbeddedFile& file : embedded_species()) {
            // A test reads these same files and sees that they give no error or warning.
            const Result<Document> document = Document::parse(file.text, std::string(file.name));
            const Value extends = document ? document->root().member("extends") : Value();
            if (!document || static_cast<bool>(extends) != variants) continue;
            const auto base = variants ? std::ranges::find(all, extends.text(), &Species::id) : all.end();
            Species species = base != all.end() ? *base : Species();
            if (base != all.end()) species.tags.push_back(base->id);
            species.id = file.name;
            std::vector<Warning> warnings;
            Reader reader(warnings);
            read_species(reader, document->root(), registry, species);
            for (BrainRow& row : species.brain) row.place = {};
            all.push_back(std::move(species));
        }
    }
    // Those that give way to a map's own come after all the others.
    std::ranges::stable_partition(all, [](const Species& species) { return !species.replaceable; });
    return all;
}

}  // namespace

const std::vector<Species>& shared_builtin_species() {
    // Every new `Map` asks for them, and copying is far quicker than reading.
    static const std::vector<Species> all = read_builtin_species();
    return all;
}

std::vector<Species> builtin_species() {
    return shared_builtin_species();
}

}  // namespace veld
