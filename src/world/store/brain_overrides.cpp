// The store of overrides, as packed bytes.
#include "world/store/brain_overrides.h"

#include "base/packing.h"
#include "species/brain_file.h"

namespace veld {
namespace {

Result<BrainOverrides::Compiled> compiled(const BrainOverride& brain_override, SpeciesTable& species_table,
                                          const BehaviourRegistry& registry) {
    BrainOverrides::Compiled entry{.brain = {}, .tags = names_of(brain_override.tags)};
    if (!brain_override.rows) return entry;
    const Result<Brain> brain = species_table.add_brain(*brain_override.rows, registry);
    if (!brain) return brain.error();
    entry.brain = *brain;
    return entry;
}

}  // namespace

std::string_view BrainOverrides::bytes_of(std::uint32_t number) const {
    const std::uint32_t first = number > 1 ? (*this)[number - 1].end : 0;
    return {bytes_.data() + first, (*this)[number].end - first};
}

BrainOverride BrainOverrides::read(std::uint32_t number) const {
    return number == 0 ? BrainOverride() : Unpacker(bytes_of(number)).next<BrainOverride>();
}

Result<std::uint32_t> BrainOverrides::add(const BrainOverride& brain_override, SpeciesTable& species_table,
                                          const BehaviourRegistry& registry) {
    if (!brain_override.rows && brain_override.tags.empty()) return 0U;
    species_table.carry(names_of(brain_override.tags));  // An animal is about to have them.
    const std::string bytes = packed(brain_override);
    for (std::uint32_t number = size(); number > 0; --number) {
        if (bytes_of(number) == bytes) return number;
    }
    if (!bytes_.reserve_more(bytes.size()) || !compiled_.reserve_more(1)) return out_of_memory();
    const Result<Compiled> entry = compiled(brain_override, species_table, registry);
    if (!entry) return entry.error();
    for (const char byte : bytes) bytes_.push(byte);
    compiled_.push(*entry).end = bytes_.size();
    return size();
}

Status BrainOverrides::compile(SpeciesTable& species_table, const BehaviourRegistry& registry) {
    species_table.forget_added_brains();
    compiled_.clear();
    for (Unpacker entries({bytes_.data(), bytes_.size()}); entries.left() > 0;) {
        const auto brain_override = entries.next<BrainOverride>();
        if (!entries.sound() || brain_override.format != BrainOverride().format ||
            brain_override.tags.size() > max_own_tags)
            return Error{ErrorCode::damaged, "an animal's own rows make no sense"};
        if (const Status valid =
                brain_override.rows ? check_brain(*brain_override.rows, registry, "brain") : Status();
            !valid)
            return Error{ErrorCode::mismatch, "in an animal's own rows, " + valid.error().message};
        Result<Compiled> entry = compiled(brain_override, species_table, registry);
        if (!entry) return entry.error();
        entry->end = static_cast<std::uint32_t>(bytes_.size() - entries.left());
        if (!compiled_.append(*entry)) return out_of_memory();
    }
    return {};
}

Status BrainOverrides::try_on(SpeciesTable& species_table, const BehaviourRegistry& registry) const {
    for (std::uint32_t number = 1; number <= size(); ++number) {
        if (const auto entry = compiled(read(number), species_table, registry); !entry) return entry.error();
    }
    return {};
}

void BrainOverrides::clear_marks() {
    for (Compiled& entry : compiled_) entry.mark = 0;
}

void BrainOverrides::number_marked() {
    std::uint32_t kept = 0;
    for (Compiled& entry : compiled_) entry.mark = entry.mark != 0 ? ++kept : 0;
}

void BrainOverrides::keep_marked() {
    std::size_t filled = 0;
    for (std::uint32_t number = 1; number <= size(); ++number) {
        if ((*this)[number].mark == 0) continue;
        const std::string_view bytes = bytes_of(number);
        std::memmove(bytes_.data() + filled, bytes.data(), bytes.size());
        filled += bytes.size();
    }
    bytes_.truncate(filled);
}

void BrainOverrides::keep_only(std::span<std::uint32_t> numbers) {
    for (std::uint32_t number = 1; number <= size(); ++number) compiled_[number - 1].mark = numbers[number];
    number_marked();
    numbers[0] = 0;
    for (std::uint32_t number = 1; number <= size(); ++number) numbers[number] = (*this)[number].mark;
    keep_marked();
}

}  // namespace veld
