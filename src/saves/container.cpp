// All numbers are little-endian: mark, version (4 bytes), total size (8), sections, and an XXH3 of all that
// (8).
#include "saves/container.h"

#include <algorithm>

#include "base/hasher.h"
#include "saves/field_writer.h"

namespace veld {
namespace {

constexpr std::uint32_t newest_version = 1;
constexpr std::size_t head_size = 20;
constexpr std::size_t checksum_size = 8;

Error too_new(const Format& format, std::uint32_t version) {
    return {ErrorCode::too_new,
            "this " + std::string(format.name) + " has format version " + std::to_string(version) +
                ", and needs a newer Veld; this one reads up to " + std::to_string(newest_version)};
}

std::size_t size_of(const Section& section) {
    return section.bytes.size() + (section.fields != nullptr ? section.fields->size() : 0);
}

}  // namespace

Error damaged(const Format& format, const std::string& how) {
    return {ErrorCode::damaged, "this " + std::string(format.name) + " is damaged: " + how};
}

std::string seal(const Format& format, std::span<const Section> sections) {
    std::string bytes(format.mark);
    Packer packer([&](std::string_view more) { bytes += more; });
    std::uint64_t size = head_size + checksum_size;
    for (const Section& section : sections) size += 12 + section.tag.size() + size_of(section);
    bytes.reserve(size);
    packer.pack(newest_version, size);
    for (const Section& section : sections) {
        packer.pack(section.tag, section.version, static_cast<std::uint32_t>(size_of(section)));
        bytes += section.bytes;
        if (section.fields != nullptr) section.fields->append_to(bytes);
    }
    packer.pack(hash_bytes(bytes.data(), bytes.size()));
    return bytes;
}

Result<Container> Container::open(const Format& format, std::string_view bytes) {
    if (!format.mark.starts_with(bytes.substr(0, format.mark.size()))) {
        return Error{ErrorCode::damaged,
                     "this is not a Veld " + std::string(format.name) + ", or its start is damaged"};
    }
    if (bytes.size() < head_size + checksum_size)
        return damaged(format, "it is cut short, at " + std::to_string(bytes.size()) + " bytes");
    Unpacker body(bytes.substr(format.mark.size(), bytes.size() - format.mark.size() - checksum_size));
    // Before the checksum, which a later version may work out in another way.
    if (const auto version = body.next<std::uint32_t>(); version > newest_version)
        return too_new(format, version);
    if (const auto size = body.next<std::uint64_t>(); size != bytes.size()) {
        return damaged(format, "it has " + std::to_string(bytes.size()) + " bytes, and should have " +
                                   std::to_string(size));
    }
    const std::size_t summed = bytes.size() - checksum_size;
    if (Unpacker(bytes.substr(summed)).next<std::uint64_t>() != hash_bytes(bytes.data(), summed)) {
        return damaged(format, "its checksum does not match");
    }

    Container container;
    while (body.left() > 0) {
        const Section& section = container.sections_.emplace_back(Section{
            body.next<std::string_view>(), body.next<std::uint32_t>(), body.next<std::string_view>()});
        if (!body.sound()) return damaged(format, "a section runs past its end");
        if (section.version > newest_version) return too_new(format, section.version);
    }
    return container;
}

std::string_view Container::operator[](std::string_view tag) const {
    const auto found = std::ranges::find(sections_, tag, &Section::tag);
    return found == sections_.end() ? std::string_view() : found->bytes;
}

}  // namespace veld
