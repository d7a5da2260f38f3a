// The things in a map that have a place, and so can be shown, picked and dragged.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "editing/draft.h"

namespace veld::editing {

enum class ElementKind : std::uint8_t { range, wave, circuit, group, critter, waypoint, actor, feature };

enum class Figure : std::uint8_t { point, disc, ellipse, rect, polygon, line };

/// Where a point is written.
struct Spot {
    JsonPath x;
    JsonPath z;
};

/// Where a size is written.
struct Measure {
    JsonPath path;
    double scale = 1;  ///< Metres of radius for each unit that is written.
    double low = 0.1;  ///< Metres of radius.
    double high = 10000;
};

/// In metres, whatever the file's coordinates.
struct Element {
    ElementKind kind = ElementKind::feature;
    JsonPath path{};
    std::string label{};    ///< Such as `Sheep pasture`.
    std::string species{};  ///< Empty if it has none.
    std::string table{};    ///< The settings table of its keys. Empty if there is none.

    Figure figure = Figure::point;
    std::vector<Vec2> points{};    ///< Its centre, a rect's two corners, or its vertices.
    Vec2 radii{};                  ///< For a line, half its width.
    double rotation = 0;           ///< Radians that turn an ellipse's x axis toward +z.
    bool closed = false;           ///< Whether a line returns to its start.
    std::optional<Vec2> toward{};  ///< The place that a wave raids. Its spot is the last of `spots`.

    bool derived = false;  ///< A range that Veld chose, which is written into the map once it is edited.
    std::string idle{};    ///< Why it has no effect, if it has none.

    std::vector<Spot> spots{};        ///< One for each point, and then any that only move with the whole.
    std::vector<Measure> measures{};  ///< One for each radius that can be changed.
    JsonPath vertices{};              ///< The list that points can be added to, if there is one.
    std::size_t first_vertex = 0;     ///< The point that is that list's first item.
    std::size_t least_points = 1;
    bool named_vertices = false;  ///< Whether they are objects with `x` and `z`.

    [[nodiscard]] Vec2 centre() const;
    /// Metres from its centre within which all of it lies.
    [[nodiscard]] double extent() const;
    /// Its place in the list that it stands in.
    [[nodiscard]] std::size_t index() const;
};

/// Those that are written in the map, the land first.
[[nodiscard]] std::vector<Element> elements_of(const Texts& texts, const Map& map);
/// The ranges that Veld chooses for populations that have none. This surveys the land, so it takes longer.
[[nodiscard]] std::vector<Element> derived_ranges(const Texts& texts, const Map& map);

/// The places that the script's steps name. They are not shown, but follow the land when it is stretched.
[[nodiscard]] std::vector<Element> script_elements(const Texts& texts);

/// `night_wolf` as `Night wolf`.
[[nodiscard]] std::string in_words(std::string key);

}  // namespace veld::editing
