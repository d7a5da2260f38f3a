// What a sweep is, and what each of its runs comes to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "veld/overrides.h"

namespace veld::cli::sweep {

inline constexpr std::size_t most_points = 10'000;
inline constexpr std::size_t most_runs = 100'000;
/// A run's populations are kept at its start and after each of this many equal spans.
inline constexpr std::size_t spans = 100;

/// One key, and the values that it takes.
struct Axis {
    std::string key{};
    std::vector<double> values{};
};

/// From `KEY=FROM:TO:COUNT` or `KEY=A,B,C`.
[[nodiscard]] Result<Axis> parse_axis(std::string_view text);

struct Kind {
    std::string id{};
    std::uint32_t colour = 0;
};

/// One combination of the axes' values.
struct Point {
    std::uint64_t content = 0;  ///< The hash of its map.
    double seconds = 0;
};

/// All that shapes the results, and all that a merge needs to report them.
struct Sweep {
    std::string version{};
    std::string name{};  ///< The map's.
    /// Of the map's text, and of its first second: two builds that simulate differently are unlikely to
    /// agree.
    std::uint64_t probe = 0;
    std::uint64_t first_seed = 0;
    std::uint32_t seeds = 1;
    std::uint32_t tick_rate = 0;  ///< 0 for the map's.
    bool all_near = false;
    std::vector<Axis> axes{};
    std::vector<Kind> species{};
    std::vector<Point> points{};  ///< The last axis changes fastest.

    /// Run `n` is point `n / seeds` with seed `first_seed + n % seeds`.
    [[nodiscard]] std::size_t runs() const { return points.size() * seeds; }
    /// For each axis, the index of its value at a point.
    [[nodiscard]] std::vector<std::size_t> choices(std::size_t point) const;
    [[nodiscard]] std::vector<NumberOverride> overrides(std::size_t point) const;
    /// `key=value` for each axis.
    [[nodiscard]] std::string label(std::size_t point) const;
};

/// How one species fared in one run. A population is those alive and those counted, to the nearest whole.
struct SpeciesOutcome {
    std::uint16_t species = 0;
    std::uint64_t low = 0;  ///< Over every second, as are the next two.
    std::uint64_t high = 0;
    double mean = 0;
    double extinct_at = -1;  ///< Seconds; negative if it is there at the end.
    std::uint64_t births = 0;
    std::uint64_t deaths = 0;
    std::uint64_t starved = 0;
    std::uint64_t hunts = 0;
    std::uint64_t kills = 0;              ///< Made by it.
    std::vector<std::uint64_t> series{};  ///< `spans + 1` populations.

    bool operator==(const SpeciesOutcome&) const = default;
};

struct Outcome {
    std::uint64_t hash = 0;                  ///< Of the world at the end.
    std::vector<SpeciesOutcome> fortunes{};  ///< Of the species that ever had a member, by index.

    bool operator==(const Outcome&) const = default;
};

/// FNV-1a.
[[nodiscard]] std::uint64_t digest_of(std::string_view text);

}  // namespace veld::cli::sweep
