// The store of fittings, as packed bytes.
#include "world/fittings.h"

#include "base/packing.h"
#include "species/brain_file.h"

namespace veld {
namespace {

Result<Fittings::Compiled> compiled(const Fitting& fitting, Breeds& breeds, const Repertoire& repertoire) {
    Fittings::Compiled entry{.brain = {}, .tags = names_of(fitting.tags)};
    if (!fitting.rows) return entry;
    const Result<Brain> brain = breeds.add_brain(*fitting.rows, repertoire);
    if (!brain) return brain.error();
    entry.brain = *brain;
    return entry;
}

}  // namespace

std::string_view Fittings::bytes_of(std::uint32_t number) const {
    const std::uint32_t first = number > 1 ? (*this)[number - 1].end : 0;
    return {bytes_.data() + first, (*this)[number].end - first};
}

Fitting Fittings::read(std::uint32_t number) const {
    return number == 0 ? Fitting() : Unpacker(bytes_of(number)).next<Fitting>();
}

Result<std::uint32_t> Fittings::add(const Fitting& fitting, Breeds& breeds, const Repertoire& repertoire) {
    if (!fitting.rows && fitting.tags.empty()) return 0U;
    breeds.carry(names_of(fitting.tags));  // An animal is about to have them.
    const std::string bytes = packed(fitting);
    for (std::uint32_t number = size(); number > 0; --number) {
        if (bytes_of(number) == bytes) return number;
    }
    if (!bytes_.reserve_more(bytes.size()) || !compiled_.reserve_more(1)) return out_of_memory();
    const Result<Compiled> entry = compiled(fitting, breeds, repertoire);
    if (!entry) return entry.error();
    for (const char byte : bytes) bytes_.push(byte);
    compiled_.push(*entry).end = bytes_.size();
    return size();
}

Status Fittings::compile(Breeds& breeds, const Repertoire& repertoire) {
    breeds.forget_added_brains();
    compiled_.clear();
    for (Unpacker entries({bytes_.data(), bytes_.size()}); entries.left() > 0;) {
        const auto fitting = entries.next<Fitting>();
        if (!entries.sound() || fitting.format != Fitting().format || fitting.tags.size() > max_own_tags)
            return Error{ErrorCode::damaged, "an animal's own rows make no sense"};
        if (const Status valid = fitting.rows ? check_brain(*fitting.rows, repertoire, "brain") : Status();
            !valid)
            return Error{ErrorCode::mismatch, "in an animal's own rows, " + valid.error().message};
        Result<Compiled> entry = compiled(fitting, breeds, repertoire);
        if (!entry) return entry.error();
        entry->end = static_cast<std::uint32_t>(bytes_.size() - entries.left());
        if (!compiled_.append(*entry)) return out_of_memory();
    }
    return {};
}

Status Fittings::try_on(Breeds& breeds, const Repertoire& repertoire) const {
    for (std::uint32_t number = 1; number <= size(); ++number) {
        if (const auto entry = compiled(read(number), breeds, repertoire); !entry) return entry.error();
    }
    return {};
}

void Fittings::clear_marks() {
    for (Compiled& entry : compiled_) entry.mark = 0;
}

void Fittings::number_marked() {
    std::uint32_t kept = 0;
    for (Compiled& entry : compiled_) entry.mark = entry.mark != 0 ? ++kept : 0;
}

void Fittings::keep_marked() {
    std::size_t filled = 0;
    for (std::uint32_t number = 1; number <= size(); ++number) {
        if ((*this)[number].mark == 0) continue;
        const std::string_view bytes = bytes_of(number);
        std::memmove(bytes_.data() + filled, bytes.data(), bytes.size());
        filled += bytes.size();
    }
    bytes_.truncate(filled);
}

void Fittings::keep_only(std::span<std::uint32_t> numbers) {
    for (std::uint32_t number = 1; number <= size(); ++number) compiled_[number - 1].mark = numbers[number];
    number_marked();
    numbers[0] = 0;
    for (std::uint32_t number = 1; number <= size(); ++number) numbers[number] = (*this)[number].mark;
    keep_marked();
}

}  // namespace veld
