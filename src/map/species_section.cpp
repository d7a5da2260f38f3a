// A map's own species, written in place or in files beside it, each extending another.
#include <algorithm>
#include <deque>
#include <utility>

#include "base/float_mode.h"
#include "base/text.h"
#include "document/files.h"
#include "map/advice.h"
#include "map/limits.h"
#include "map/sections.h"
#include "species/species_file.h"

namespace veld {
namespace {

std::vector<std::string_view> ids_of(const Map& map) {
    std::vector<std::string_view> ids;
    ids.reserve(map.species.size());
    for (const Species& species : map.species) ids.emplace_back(species.id);
    return ids;
}

/// Reads each species after the one that it extends, whatever their order in the file.
class Lineage {
public:
    Lineage(Reader& reader, Value block, const BehaviourRegistry& registry, TagUses& uses, Map& map)
        : reader_(&reader), registry_(&registry), uses_(&uses), map_(&map) {
        for (const Value entry : block.children()) {
            if (entry) entries_.push_back({entry});
        }
    }

    void read_all() {
        for (Entry& entry : entries_) read(entry, 0);
    }

private:
    enum class Stage : std::uint8_t { unread, reading, read };

    struct Entry {
        Value value;
        Stage stage = Stage::unread;
        std::size_t generation = 1;
        std::size_t bytes = 0;  ///< Of its text and its ancestors'.
    };

    /// The object itself, or the root of the file that it names.
    Value body_of(Entry& entry) {
        const Value value = entry.value;
        entry.bytes = value.end() - value.begin();
        if (value.kind() != ValueKind::text) return value;
        const std::string path = path_beside(value.place().file, std::string(value.text()));
        const Result<std::string> bytes = read_file(map_->files, path, max_species_bytes);
        if (!bytes) {
            reader_->fail({ErrorCode::file, "expected a species or its file: " + describe(bytes.error()),
                           value.place()});
            return {};
        }
        entry.bytes = bytes->size();
        Result<Document> document = Document::parse(*bytes, path);
        if (document) return files_.emplace_back(*std::move(document)).root();
        reader_->fail(document.error());
        return {};
    }

    // NOLINTNEXTLINE(misc-no-recursion): bounded by max_ancestry
    void read(Entry& entry, std::size_t depth) {
        if (entry.stage != Stage::unread || !reader_->status()) return;
        entry.stage = Stage::reading;
        const Value body = body_of(entry);
        const Value extends = body.member("extends");
        const auto parent = std::ranges::find_if(entries_, [&](const Entry& other) {
            return extends && &other != &entry && same_word(other.value.key(), extends.text());
        });
        if (parent != entries_.end()) {
            if (parent->stage == Stage::reading)
                return reader_->expected(extends, "a species that does not extend this one");
            if (depth < max_ancestry) read(*parent, depth + 1);
            entry.generation += parent->generation;
            entry.bytes += parent->bytes;
            if (depth == max_ancestry || entry.generation > max_ancestry)
                return reader_->expected(extends,
                                         "a chain of at most " + std::to_string(max_ancestry) + " species");
        }
        bytes_ += entry.bytes;
        if (bytes_ > max_species_bytes) {
            return reader_->fail(entry.value.place(),
                                 "expected at most " + std::to_string(max_species_bytes >> 20U) +
                                     " MiB of species, where what each inherits counts again");
        }

        add_species(*reader_, entry.value.key(), entry.value.place(), body, *registry_, *map_);
        uses_->note_species(body);
        entry.stage = Stage::read;
    }

    Reader* reader_;
    const BehaviourRegistry* registry_;
    TagUses* uses_;
    Map* map_;
    std::vector<Entry> entries_;
    std::deque<Document> files_;
    std::size_t bytes_ = 0;
};

}  // namespace

const Species* read_species_id(Reader& reader, Value value, const Map& map) {
    if (!value) return nullptr;
    const std::size_t index = reader.choice(value, ids_of(map), map.species.size());
    return index < map.species.size() ? &map.species[index] : nullptr;
}

const Species& add_species(Reader& reader, std::string_view id, const Place& place, Value body,
                           const BehaviourRegistry& registry, Map& map) {
    const Species* base = read_species_id(reader, body.member("extends"), map);
    const auto same =
        std::ranges::find_if(map.species, [&](const Species& known) { return same_word(known.id, id); });
    const bool known = same != map.species.end();
    Species species;
    const bool is_whole = body.member("brain") || body.member("flight") || body.member("critter");
    if (base == nullptr && known && !(same->replaceable && is_whole)) base = &*same;
    if (base != nullptr) species = *base;
    species.replaceable = species.replaceable && known && base == &*same;
    // A kind of wolf is still a wolf to whatever looks for one.
    const std::string ancestor = std::exchange(species.id, known ? same->id : std::string(id));
    if (!ancestor.empty() && ancestor != species.id) species.tags.push_back(ancestor);
    read_species(reader, body, registry, species);
    if (species.id.empty()) reader.fail(place, "expected a species' id, but the key is empty");
    if (is_reserved_in_wildlife(id))
        reader.fail(place, "expected a species' id, but `wildlife` has its own use for " + in_quotes(id));
    return (known ? *same : map.species.emplace_back()) = std::move(species);
}

void read_species_block(Reader& reader, Value block, TagUses& uses, Map& map) {
    if (!block) return;
    if (block.kind() != ValueKind::object) return reader.expected(block, "an object of species by their ids");
    if (block.children().size() > max_own_species) {
        return reader.fail(block.place(), "expected at most " + std::to_string(max_own_species) + " species");
    }
    Memory memory;
    BehaviourRegistry registry(memory);
    if (const Status loaded = registry.load(map.behaviours); !loaded) return reader.fail(loaded.error());
    Lineage(reader, block, registry, uses, map).read_all();
}

Result<std::vector<BrainRow>> parse_brain(std::string_view json, std::span<const CustomBehaviour> behaviours,
                                          std::vector<Warning>* warnings) {
    const StandardFloats floats;
    Memory memory;
    BehaviourRegistry registry(memory);
    if (const Status loaded = registry.load(behaviours); !loaded) return loaded.error();
    const Result<Document> document = Document::parse(json, "brain");
    if (!document) return document.error();
    std::vector<Warning> unheard;
    Reader reader(warnings != nullptr ? *warnings : unheard);
    std::vector<BrainRow> rows = read_brain(reader, document->root(), registry);
    if (!reader.status()) return reader.status().error();
    return rows;
}

}  // namespace veld
