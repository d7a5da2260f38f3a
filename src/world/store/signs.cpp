// Writing to the rings of signs, and changing their size.
#include "world/store/signs.h"

#include <algorithm>

#include "world/store/sources.h"

namespace veld {
namespace {

std::uint32_t buckets_for(std::uint32_t room) {
    return room > 0 ? room / 4 + 1 : 0;
}

std::uint32_t room_for_signs(SignKind kind, std::uint32_t most) {
    const std::uint32_t eighth = most / 8;
    return kind == SignKind::print ? most - 3 * eighth : eighth;
}

}  // namespace

bool SignRing::reserve(std::uint32_t room) {
    return records_.reserve(room) && heads_.reserve(buckets_for(room)) && links_.reserve(room);
}

void SignRing::fit(std::uint32_t room) {
    if (room != room_) {
        if (room_ > 0 && records_.size() == room_)
            std::ranges::rotate(records_, records_.begin() + written_ % room_);
        records_.remove(0, records_.size() - std::min(records_.size(), room));
        written_ = records_.size();
        room_ = room;
    }
    reindex();
    records_.shrink_to(room);
    heads_.shrink_to(heads_.size());
    links_.shrink_to(links_.size());
}

void SignRing::chain(std::uint64_t number) {
    if (heads_.empty()) return;
    const std::uint64_t at = (number - 1) % room_;
    links_[at] = std::exchange(heads_[bucket_of(cell_of(records_[at].at.spot()))], number);
}

void SignRing::add(const SignRecord& sign) {
    if (records_.size() < room_) {
        if (!records_.append(sign)) return;
    } else if (room_ > 0) {
        records_[written_ % room_] = sign;
    } else {
        return;
    }
    chain(++written_);
}

void SignRing::reindex() {
    heads_.clear();
    links_.clear();
    if (!reserve(room_)) return;
    static_cast<void>(heads_.resize(buckets_for(room_)) && links_.resize(room_));
    for (std::uint64_t number = written_ - records_.size() + 1; number <= written_; ++number) chain(number);
}

bool SignRing::is_sound() const {
    return room_ <= sign_fields[0].setting.range.high && written_ < std::uint64_t{1} << 62U &&
           records_.size() == std::min<std::uint64_t>(written_, room_);
}

float Signs::freshness(SignKind kind, const SignRecord& sign) const {
    if (sign.species == no_species) return 0;
    const std::array lasts{settings.print_seconds, settings.dropping_seconds, settings.bed_seconds,
                           settings.blood_seconds};
    return static_cast<float>(1 - (wear - sign.wear) / lasts[static_cast<std::size_t>(kind)]);
}

bool Signs::configure(const SignSettings& wanted) {
    for (const SignKind kind : sign_kinds) {
        if (!ring(kind).reserve(room_for_signs(kind, wanted.most))) return false;
    }
    for (const SignKind kind : sign_kinds) ring(kind).fit(room_for_signs(kind, wanted.most));
    settings = wanted;
    return true;
}

const char* name_of(SignKind kind) {
    constexpr std::array names{"print", "droppings", "bed", "blood"};
    return kind <= SignKind::blood ? names[static_cast<std::size_t>(kind)] : "unknown";
}

const char* name_of(SignGait gait) {
    constexpr std::array names{"stand", "walk", "trot", "run", "limp"};
    return gait <= SignGait::limp ? names[static_cast<std::size_t>(gait)] : "unknown";
}

}  // namespace veld
