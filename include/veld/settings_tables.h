// For editors: every key of a map or a species as data, from which to make widgets and tooltips.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "veld/brains.h"
#include "veld/result.h"

namespace veld {

enum class SettingKind : std::uint8_t {
    number,
    whole,
    flag,
    text,
    word,     ///< One of `choices`.
    species,  ///< A species' id.
    colour,   ///< `#rrggbb`.
    tags,     ///< A text, or a list of them.
    numbers,  ///< A list of `count` numbers.
    object,   ///< With the keys of `table`.
    other,    ///< What `takes` describes.
};

struct SettingChoice {
    std::string word{};
    std::string meaning{};  ///< May be empty.
};

/// One key. Where a file may give it in several ways, this is the first.
struct SettingInfo {
    std::string key{};
    SettingKind kind = SettingKind::other;
    bool list = false;  ///< Whether it is a list of values of that kind.
    std::string meaning{};
    std::string takes{};     ///< Its values in words, such as `0 to 120 m`.
    std::string unit{};      ///< As files have it, so angles are in degrees. Empty for a plain number.
    std::string fallback{};  ///< Its default as JSON. Empty if that follows from something else.
    double low = 0;          ///< The least that a number may be, or any of the numbers in a list.
    double high = 0;
    std::uint32_t count = 0;
    std::vector<SettingChoice> choices{};
    std::string table{};
    bool needed = false;
};

/// The keys of one sort of object.
struct SettingsTable {
    std::string name{};
    std::string about{};
    std::vector<SettingInfo> settings{};

    /// Null if it has no such key.
    [[nodiscard]] const SettingInfo* find(std::string_view key) const;
};

/// Made from the tables that files are read by. They are named as in docs/reference/files.md: `map`,
/// `species`, `population`, `feature` and so on. `row` has the keys of every brain row. `do_NAME` has a
/// behaviour's own, and those of `row` that it needs.
[[nodiscard]] Result<std::vector<SettingsTable>> settings_tables(
    std::span<const CustomBehaviour> behaviours = {});

/// One of a species' settings, by its path and in its unit in a species file, such as `body.mass` or
/// `flee_speed`. A flag is 0 or 1, and a word is its index among the setting's choices.
[[nodiscard]] Result<double> species_setting(const Species& species, std::string_view key);
/// Refuses a value that is out of range.
Status set_species_setting(Species& species, std::string_view key, double value);

/// The key for a species in `wildlife`: its id, but for the two that Standard of Iron has in the plural.
[[nodiscard]] std::string population_key(std::string_view species);

}  // namespace veld
