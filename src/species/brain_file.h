// Reading brains, and checking ones that a program made.
#pragma once

#include "behaviour/registry.h"
#include "document/reader.h"

namespace veld {

inline constexpr std::array<std::string_view, 4> priority_names{"survival", "interest", "routine", "ambient"};

[[nodiscard]] std::vector<BrainRow> read_brain(Reader& reader, Value list, const BehaviourRegistry& registry);
/// `[low, high]`, or all of `range` if it is absent.
[[nodiscard]] Interval read_interval(Reader& reader, Value value, Range range, bool wraps = false);

/// `name` leads the key in the error.
[[nodiscard]] Status check_brain(std::span<const BrainRow> rows, const BehaviourRegistry& registry,
                                 const std::string& name);

/// Whether a file may give the parameter as true or false: a switch, or one of the game's, which has no
/// meaning.
constexpr bool takes_flag(const Setting& param) {
    return param.meaning.starts_with("Whether") || param.meaning.empty();
}

/// What a map settles for an animal, beyond its species.
struct BrainContext {
    float aggression = 0;
    std::optional<float> still_light;  ///< Nothing if the light changes, or is not known.
};

/// Empty if it can. `row` is one of the species' own.
[[nodiscard]] std::string why_never_fires(const Species& species, const BrainRow& row,
                                          const BehaviourRegistry& registry,
                                          const BrainContext& circumstances);
/// Empty if the light is in the band.
[[nodiscard]] std::string why_never_lit(Interval band, float still_light);

}  // namespace veld
