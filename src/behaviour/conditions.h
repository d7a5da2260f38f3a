// The conditions on a row of a brain. The reader, the checks, the schema, the writer and the studio come from
// this table.
#pragma once

#include <array>

#include "behaviour/senses.h"
#include "document/reader.h"

namespace veld {

inline constexpr Range share_range{0, 1};
inline constexpr Range hunger_range{0, 10};

/// A row fires only while some value of the animal lies in an interval.
struct RowCondition {
    std::string_view key;
    Interval BrainRow::* member;
    Range range;  ///< Of the value, which is also the default interval.
    std::string_view meaning;
    float (*value)(const Self& self);
    RowOutcome outcome = RowOutcome::wrong_state;  ///< When it does not hold.
};

/// Saves hold rewired brains in this order, so a new one goes at the end.
inline constexpr auto row_conditions = std::to_array<RowCondition>({
    {"light", &BrainRow::light, share_range, "Light in which it fires; 0 is night and 1 is noon",
     [](const Self& self) { return self.light; }, RowOutcome::wrong_light},
    {"health", &BrainRow::health, share_range, "Share of full health at which it fires",
     [](const Self& self) { return self.health; }},
    {"aggression", &BrainRow::aggression, share_range, "Aggression at which it fires",
     [](const Self& self) { return self.traits->aggression; }},
    {"hunger", &BrainRow::hunger, hunger_range, "Hunger at which it fires",
     [](const Self& self) { return self.hunger; }},
});

}  // namespace veld
