// Forage regrows only when it is asked about.
#include "world/store/forage.h"

#include <bit>

namespace veld {
namespace {

/// Of a cell's capacity: one that lacks less is forgotten when the table is next rebuilt.
constexpr float all_but_full = 0.01F;
constexpr std::uint32_t smallest_table = 256;
/// Cells that are reserved at once for a small map.
constexpr double most_reserved = 4096;
constexpr std::uint32_t largest_reserve = std::bit_ceil(static_cast<std::uint32_t>(3 * most_reserved));

}  // namespace

bool ForageGrid::reserve_for(const Bounds& map) {
    const double cells = (map.high.x - map.low.x + forage_.cell) * (map.high.z - map.low.z + forage_.cell) /
                         square(forage_.cell);
    const std::uint32_t room = std::max(
        smallest_table, std::bit_ceil(static_cast<std::uint32_t>(3 * std::min(cells + 1, most_reserved))));
    return cells_.reserve(room) && spare_.reserve(room);
}

std::uint32_t ForageGrid::key_of(Fixed2 at) const {
    const auto index = [&](std::int32_t units) {
        return static_cast<std::uint32_t>(std::max(units, 0) / to_units(forage_.cell));
    };
    return 1 + (index(at.z) << 16U | index(at.x));
}

Fixed2 ForageGrid::centre_of(Fixed2 at) const {
    const std::int32_t side = to_units(forage_.cell);
    return {std::max(at.x, 0) / side * side + side / 2, std::max(at.z, 0) / side * side + side / 2};
}

std::uint32_t ForageGrid::place_of(std::uint32_t key) const {
    const std::uint32_t last = cells_.size() - 1;
    auto place = static_cast<std::uint32_t>((key * 0x9E3779B97F4A7C15) >> 32U) & last;
    while (cells_[place].key != 0 && cells_[place].key != key) place = (place + 1) & last;
    return place;
}

float ForageGrid::deficit_of(const Grazed& cell, std::uint32_t now) const {
    if (cell.key == 0) return 0;
    return std::min(forage_.capacity,
                    static_cast<float>(cell.deficit * exponential(-regrowth_ * (now - cell.at))));
}

float ForageGrid::amount(Fixed2 at, std::uint32_t now) const {
    return forage_.capacity - (cells_.empty() ? 0 : deficit_of(cells_[place_of(key_of(at))], now));
}

bool ForageGrid::matters(const Grazed& cell, std::uint32_t now) const {
    return deficit_of(cell, now) > all_but_full * forage_.capacity;
}

std::uint32_t ForageGrid::count_that_matter(std::uint32_t now) const {
    return static_cast<std::uint32_t>(
        std::ranges::count_if(cells_, [&](const Grazed& cell) { return matters(cell, now); }));
}

bool ForageGrid::rebuild(std::uint32_t now) {
    const std::uint32_t kept = count_that_matter(now);
    spare_.clear();
    if (!spare_.resize(std::max(smallest_table, std::bit_ceil(3 * (kept + 1))))) return false;
    cells_.swap(spare_);
    for (const Grazed& cell : spare_) {
        if (matters(cell, now)) cells_[place_of(cell.key)] = cell;
    }
    used_ = kept;
    return true;
}

float ForageGrid::take(Fixed2 at, std::uint32_t now, float wanted) {
    if (2 * (used_ + 1) > cells_.size() && !rebuild(now)) return 0;
    const std::uint32_t key = key_of(at);
    Grazed& cell = cells_[place_of(key)];
    const float deficit = deficit_of(cell, now);
    const float taken = std::min(wanted, forage_.capacity - deficit);
    used_ += cell.key == 0 ? 1 : 0;
    cell = {key, now, deficit + taken};
    return taken;
}

void ForageGrid::forget_regrown(std::uint32_t now, std::uint32_t animals) {
    constexpr std::uint32_t cells_to_an_animal = 8;
    if (used_ / cells_to_an_animal < animals || cells_.empty()) return;
    const std::uint32_t kept = count_that_matter(now);
    if (kept == 0) {
        clear();
    } else if (kept <= used_ / 4) {
        static_cast<void>(rebuild(now));  // If it cannot, the table stays as it is.
    }
}

void ForageGrid::shrink(bool still_grazed) {
    const std::size_t room = std::max<std::size_t>(cells_.size(), still_grazed ? largest_reserve : 0);
    if (!is_oversized(std::max(cells_.capacity(), spare_.capacity()), room)) return;
    cells_.shrink_to(room);
    spare_.cut_to(room);
}

void ForageGrid::rebase(std::uint32_t now, std::uint32_t new_now) {
    for (Grazed& cell : cells_) {
        if (cell.key != 0) cell = {cell.key, new_now, deficit_of(cell, now)};
    }
}

bool ForageGrid::is_sound() const {
    const auto filled = static_cast<std::uint32_t>(
        std::ranges::count_if(cells_, [](const Grazed& cell) { return cell.key != 0; }));
    return filled == used_ && 2 * used_ <= cells_.size() &&
           (cells_.empty() || std::has_single_bit(cells_.size()));
}

}  // namespace veld
