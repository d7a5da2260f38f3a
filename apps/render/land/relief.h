// The land as it is drawn: the map's ground without what is built on it, and made-up country all round.
#pragma once

#include <memory>
#include <optional>

#include "render/land/trace.h"
#include "veld/world.h"

namespace veld::render {

inline constexpr float no_water = -1e9F;

struct Spot {
    float height = 0;
    float water = no_water;  ///< The height of its surface.
    float outside = 0;       ///< Metres beyond the map's edge.
    bool forest = false;
    bool road = false;  ///< Only where no feature tells of it.
    bool bare = false;  ///< Closed or solid, where no feature tells why.

    [[nodiscard]] bool wet() const { return water > height; }
    [[nodiscard]] float top() const { return std::max(height, water); }
};

class Relief {
public:
    /// `features` take the place of the map's own.
    Relief(const Map& map, std::span<const Feature> features);

    /// Whether it was made from the same land.
    [[nodiscard]] bool matches(const Map& map, std::span<const Feature> features) const;
    void ground_changed(const Bounds& box);

    /// `step` is the metres between the points that are being asked about.
    [[nodiscard]] Spot at(dvec2 place, double step = 0) const;
    /// The top floor, where a ground has one above its lowest.
    [[nodiscard]] std::optional<float> upper_floor(dvec2 place) const;
    /// Blended between the cells of the map's climate.
    [[nodiscard]] CellClimate climate_at(dvec2 place) const;

    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] double cell() const { return terrain_.cell; }
    [[nodiscard]] float sea_level() const {
        return static_cast<float>(terrain_.sea_level.value_or(no_water));
    }
    /// Metres from the middle at which the haze has hidden everything.
    [[nodiscard]] double horizon() const;
    [[nodiscard]] const std::vector<Trace>& traces() const { return traces_; }
    /// The roads, the waters and the buildings that the ground's colours show, in short pieces.
    [[nodiscard]] const std::vector<Trace>& markings() const { return markings_; }

private:
    [[nodiscard]] const Ground* ground_for(double step) const;
    [[nodiscard]] Spot within(dvec2 place, double step) const;
    /// The heightmap alone, repeated as in mirrors at its edges.
    [[nodiscard]] float mirrored_heightmap(dvec2 place) const;
    /// What the land levels off to, far out that way: the mean of the edge, but open sea stays sea.
    [[nodiscard]] float far_height(dvec2 place) const;
    [[nodiscard]] Spot beyond(dvec2 place, double step) const;

    Terrain terrain_;
    std::shared_ptr<const Ground> own_ground_;
    Box bounds_;
    std::vector<Trace> traces_;
    std::vector<Trace> markings_;
    std::optional<ClimateGrid> climate_;
    Scenery scenery_;
    Box climate_places_;
    float edge_height_ = 0;  ///< The mean, round the map.
    static constexpr int soundings = 48;
    std::array<float, soundings> edge_heights_{};  ///< Evenly round the map.
    /// Empty worlds, each with cells four times as wide as the last. A ground works out a whole tile to
    /// answer for one point, so distant land is asked of a coarse one.
    mutable std::array<std::optional<Result<World>>, 5> worlds_;
};

}  // namespace veld::render
