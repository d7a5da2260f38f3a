// The record of edits, and its features as packed bytes.
#include "world/store/ground_edits.h"

#include "base/hasher.h"
#include "ground/heightfield.h"
#include "map/map_check.h"
#include "map/reflection.h"

namespace veld {
namespace {

/// The fields of a feature that every save has. These bytes are stored, so any more go after them.
template <class Held>
struct StoredFeature {
    Held& feature;

    static void list(auto& self, auto& visit) {
        visit("kind", self.feature.kind);
        visit("shape", self.feature.shape);
        visit("height", self.feature.height);
        visit("depth", self.feature.depth);
        visit("edge", self.feature.edge);
        visit("crown", self.feature.crown);
        visit("open", self.feature.open);
        visit("name", self.feature.name);
    }
};

template <class Sink>
void pack_feature(const Feature& feature, const Sink& sink) {
    Packer(sink).pack(StoredFeature<const Feature>{feature}, feature.dig);
}

Feature unpack_feature(Unpacker& bytes) {
    Feature feature;
    StoredFeature<Feature> fields{feature};
    bytes("", fields);
    return feature;
}

bool lay(Heightfield& terrain, std::uint64_t id, const Feature& feature) {
    const std::optional<Stamp> made = terrain.stamps().make(id, feature);
    if (made) terrain.insert(*made);
    return made.has_value();
}

template <class T>
void trim(Buffer<T>& buffer) {
    const std::size_t room = next_capacity(buffer.size(), 256 / sizeof(T));
    if (buffer.capacity() > 2 * room) buffer.shrink_to(room);
}

}  // namespace

bool GroundEdits::make_room(const Feature& feature) {
    std::size_t size = 0;
    pack_feature(feature, [&](std::string_view bytes) { size += bytes.size(); });
    return make_room(1) && features_.reserve_more(size);
}

GroundEdits::Entry& GroundEdits::entry_for(std::uint64_t id) {
    const auto at = std::ranges::lower_bound(entries_, id, {}, &Entry::id) - entries_.begin();
    if (std::cmp_equal(at, entries_.size()) || entries_[at].id != id) {
        entries_.push({.id = id, .bytes = {}});
        std::rotate(entries_.begin() + at, entries_.end() - 1, entries_.end());
    }
    return entries_[at];
}

void GroundEdits::drop_bytes(Entry& entry) {
    const Run gone = std::exchange(entry.bytes, {});
    if (gone.count == 0) return;
    features_.remove(gone.first, gone.count);
    for (Entry& other : entries_) other.bytes.first -= other.bytes.first > gone.first ? gone.count : 0;
}

void GroundEdits::place(std::uint64_t id, const Feature& feature) {
    Entry& entry = entry_for(id);
    drop_bytes(entry);
    const std::uint32_t first = features_.size();
    pack_feature(feature, [&](std::string_view bytes) {
        for (const char byte : bytes) features_.push(byte);
    });
    entry = {id, {first, features_.size() - first}, Kind::placed, feature.open};
    if (id == next_id()) ++last_id_;
}

void GroundEdits::remove(std::uint64_t id) {
    Entry& entry = entry_for(id);
    drop_bytes(entry);
    entry.kind = Kind::removed;
    if ((id & map_feature_bit) == 0) entries_.remove(static_cast<std::uint32_t>(&entry - entries_.data()), 1);
    trim(entries_);
    trim(features_);
}

void GroundEdits::set_open(std::uint64_t id, bool open) {
    entry_for(id).open = open;
}

std::optional<Feature> GroundEdits::feature_of(const Entry& entry) const {
    Unpacker bytes({features_.data() + entry.bytes.first, entry.bytes.count});
    Feature feature = unpack_feature(bytes);
    feature.dig = bytes.next<bool>();
    feature.open = entry.open;
    return bytes.sound() && check_feature(feature, "") ? std::optional(std::move(feature)) : std::nullopt;
}

bool GroundEdits::apply(const Entry& entry, Heightfield& terrain) const {
    Stamp* mapped = terrain.stamps().find(entry.id);
    if (entry.kind == Kind::gate) {
        if (mapped != nullptr && mapped->kind == FeatureKind::gate) terrain.set_open(*mapped, entry.open);
        return true;
    }
    if (mapped != nullptr) terrain.remove(*mapped);
    if (entry.kind == Kind::removed) return true;
    const std::optional<Feature> feature = feature_of(entry);
    return feature && lay(terrain, entry.id, *feature);
}

bool GroundEdits::migrate_journal(Heightfield& terrain) {
    constexpr std::uint8_t added_feature = 0;
    for (Unpacker edits({journal_.data(), journal_.size()}); edits.left() > 0;) {
        if (edits.next<std::uint8_t>() == added_feature) {
            const Feature feature = unpack_feature(edits);
            if (!edits.sound() || !check_feature(feature, "") || !make_room(feature) ||
                !lay(terrain, next_id(), feature))
                return false;
            place(next_id(), feature);
            continue;
        }
        const std::span<const std::uint32_t> named = terrain.stamps().named(edits.next<std::string_view>());
        const bool open = edits.next<bool>();
        if (!edits.sound() || !make_room(named.size())) return false;
        for (const std::uint32_t number : named) {
            Stamp& gate = terrain.stamps()[number];
            if (gate.kind != FeatureKind::gate) continue;
            terrain.set_open(gate, open);
            set_open(gate.id, open);
        }
    }
    journal_.clear();
    journal_.shrink_to(1);
    return true;
}

bool GroundEdits::apply(Heightfield& terrain) {
    std::uint64_t previous = 0;
    std::uint64_t bytes = 0;
    for (const Entry& entry : entries_) {
        const bool known =
            (entry.id & map_feature_bit) != 0 || (entry.id <= last_id_ && entry.kind == Kind::placed);
        bytes += entry.bytes.count;
        if (!known || std::exchange(previous, entry.id) >= entry.id || entry.kind > Kind::gate ||
            std::uint64_t{entry.bytes.first} + entry.bytes.count > features_.size() || !apply(entry, terrain))
            return false;
    }
    return bytes == features_.size() && last_id_ < map_feature_bit / 2 &&
           (journal_.empty() || migrate_journal(terrain));
}

std::uint64_t GroundEdits::hash() const {
    return hash_of(*this);
}

}  // namespace veld
