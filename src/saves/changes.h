// The warnings of a load: one for each thing in the map that has changed since the save.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/text.h"
#include "veld/result.h"

namespace veld {

class Changes {
public:
    /// A message that has been noted already for the same place is dropped.
    void note(std::string message, const Place& place = {}) {
        if (noted_.insert(place.key + '\n' + message).second)
            warnings_.push_back({std::move(message), place});
    }

    [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }

private:
    std::set<std::string> noted_;
    std::vector<Warning> warnings_;
};

[[nodiscard]] inline std::string population_named(std::string_view species) {
    return "the population of " + in_quotes(species);
}

[[nodiscard]] inline std::string setting_changed(const std::string& name) {
    return "the map has changed " + name;
}

inline constexpr const char* species_changed = " has changed, and its animals have its new values";
inline constexpr const char* clock_setting = "the clock";
inline constexpr const char* weather_setting = "the weather";

inline constexpr const char* unrecorded_changes =
    "this save is from an earlier simulation version; the terrain, the species and the map's other settings "
    "apply as they are now, but any changes to them cannot be told apart";

inline constexpr const char* bounds_changed =
    "the map has a new size or origin; animals and counts have kept their places, and any new land is "
    "stocked";

/// Said of a population, whether its herds, its waves or its counts show the change.
inline constexpr const char* new_traits = " has new traits, which its groups have taken";
inline constexpr const char* new_sizes = " has new group sizes, which its groups grow or shrink to";
inline constexpr const char* new_respawning = " has new settings for respawning, which its groups have taken";

}  // namespace veld
