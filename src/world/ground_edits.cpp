// The record of edits, as packed bytes.
#include "world/ground_edits.h"

#include "base/hasher.h"
#include "map/listings.h"

namespace veld {
namespace {

/// Begins each entry. The bytes are in saves, so a feature with more fields needs a new number.
enum class Edit : std::uint8_t { feature, gate };

template <class... Values>
std::size_t packed_size(const Values&... values) {
    std::size_t size = 0;
    Packer([&](std::string_view bytes) { size += bytes.size(); }).pack(values...);
    return size;
}

template <class... Values>
void pack_into(Buffer<char>& buffer, const Values&... values) {
    Packer([&](std::string_view bytes) {
        for (const char byte : bytes) buffer.push(byte);
    }).pack(values...);
}

}  // namespace

bool GroundEdits::make_room(const Feature& feature) {
    return bytes_.reserve_more(packed_size(Edit::feature, feature));
}

bool GroundEdits::make_room(std::string_view gate) {
    return bytes_.reserve_more(packed_size(Edit::gate, gate, true));
}

void GroundEdits::note(const Feature& feature) {
    pack_into(bytes_, Edit::feature, feature);
    gates_from_ = bytes_.size();
}

void GroundEdits::note(std::string_view gate, bool open) {
    for (Unpacker entries(all().substr(std::min(gates_from_, bytes_.size()))); entries.left() > 0;) {
        entries.next<Edit>();
        const bool same = entries.next<std::string_view>() == gate;
        entries.next<bool>();
        if (!same || !entries.sound()) continue;
        bytes_[bytes_.size() - entries.left() - 1] = open ? 1 : 0;
        return;
    }
    pack_into(bytes_, Edit::gate, gate, open);
}

bool GroundEdits::replay(const std::function<bool(const Feature&)>& add,
                         const std::function<bool(std::string_view, bool)>& set_gate) const {
    for (Unpacker entries(all()); entries.left() > 0;) {
        if (entries.next<Edit>() == Edit::feature) {
            const auto feature = entries.next<Feature>();
            if (!entries.sound() || !add(feature)) return false;
        } else {
            const auto name = entries.next<std::string_view>();
            const bool open = entries.next<bool>();
            if (!entries.sound() || !set_gate(name, open)) return false;
        }
    }
    return true;
}

std::uint64_t GroundEdits::hash() const {
    return hash_of(*this);
}

}  // namespace veld
