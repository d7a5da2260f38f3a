// The conditions on a row of a brain. The reader, the checks, the schema, the writer and the studio come from
// this table.
#pragma once

#include <algorithm>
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
    bool wraps =
        false;  ///< Whether an interval with the greater end first runs round through the range's ends.
};

/// A new one goes at the end.
inline constexpr auto row_conditions = std::to_array<RowCondition>({
    {"light", &BrainRow::light, share_range, "Light in which it fires; 0 is night and 1 is noon",
     [](const Self& self) { return self.light; }, RowOutcome::wrong_light},
    {"health", &BrainRow::health, share_range, "Share of full health at which it fires",
     [](const Self& self) { return self.health; }},
    {"aggression", &BrainRow::aggression, share_range, "Aggression at which it fires",
     [](const Self& self) { return self.traits->aggression; }},
    {"hunger", &BrainRow::hunger, hunger_range, "Hunger at which it fires",
     [](const Self& self) { return self.hunger; }},
    {"hour",
     &BrainRow::hour,
     {0, 24},
     "Hours in which it fires; [22, 4] runs through midnight",
     [](const Self& self) { return self.hour; },
     RowOutcome::wrong_state,
     true},
});

/// Saves have a place for the first four conditions. Any later one that a row has goes with its parameters,
/// as two numbers under its key, so that adding a condition leaves every save as it was.
inline constexpr auto later_conditions = std::span(row_conditions).subspan(4);

inline std::vector<Parameter> parameters_to_save(const BrainRow& row,
                                                 std::span<const RowCondition> later = later_conditions) {
    std::vector<Parameter> saved = row.parameters;
    for (const RowCondition& condition : later) {
        const auto [low, high] = row.*condition.member;
        if (low == static_cast<float>(condition.range.low) &&
            high == static_cast<float>(condition.range.high))
            continue;
        for (const float end : {low, high}) saved.push_back({'[' + std::string(condition.key) + ']', end});
    }
    return saved;
}

inline void take_saved_parameters(BrainRow& row, std::vector<Parameter> saved,
                                  std::span<const RowCondition> later = later_conditions) {
    for (const RowCondition& condition : later) {
        const auto low = std::ranges::find(saved, '[' + std::string(condition.key) + ']', &Parameter::key);
        if (saved.end() - low < 2) continue;
        row.*condition.member = {low[0].value, low[1].value};
        saved.erase(low, low + 2);
    }
    row.parameters = std::move(saved);
}

}  // namespace veld
