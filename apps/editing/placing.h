// Adding elements to a map, in the map's own format.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "editing/elements.h"

namespace veld::editing {

/// A feature with values that make it look right as soon as it is placed.
struct FeatureStock {
    const char* name = "";
    const char* meaning = "";
    const char* kind = "";  ///< As a native map has it.
    Figure figure = Figure::disc;
    double radius = 1;  ///< Metres. For a line, half its width.
    const char* keys = "";
    const char* iron_list = "";  ///< Where a Standard of Iron map has it. Empty if it has no such thing.
    const char* iron_keys = "";
};

[[nodiscard]] std::span<const FeatureStock> feature_stock();
/// Whether a kind of feature only tells animals of a place, and leaves the land as it is.
[[nodiscard]] bool marks_a_place(std::string_view kind);
/// Null if there is none of that name.
[[nodiscard]] const FeatureStock* find_feature(std::string_view name);

/// A new oval's z radius, as a share of its x radius.
inline constexpr double oval_share = 0.6;

struct Placing {
    ElementKind kind = ElementKind::range;
    std::string what{};  ///< A species' id, an actor's kind or a feature's name.
    /// As an element has them. An actor with several walks them in a loop.
    std::vector<Vec2> points{};
    double radius = 0;             ///< Metres. With 0 it is the usual one.
    Figure figure = Figure::disc;  ///< For a feature that covers an area, in a native map.
};

/// Whether an item of the list has that `name`.
[[nodiscard]] bool has_name(const JsonValue& list, const std::string& name);
/// The first of `stem_1`, `stem_2` and so on that no item of the list has, as JSON.
[[nodiscard]] std::string unused_name(const JsonValue& list, const std::string& stem);

/// Why the map cannot have such an element. Empty if it can.
[[nodiscard]] std::string why_not_place(const Texts& texts, const Map& map, ElementKind kind,
                                        const std::string& what);
/// Metres. 0 for an element with no radius.
[[nodiscard]] double usual_radius(ElementKind kind, const std::string& what);
/// Returns the new element's path.
JsonPath place(Draft& draft, const Placing& placing);

}  // namespace veld::editing
