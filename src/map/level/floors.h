// What lies over the centre of each cell of a level, and which of it is the ground.
#pragma once

#include <optional>

#include "base/slots.h"
#include "map/level/colliders.h"

namespace veld::level {

/// The rise for each metre from which a surface is a wall.
inline constexpr double steepest_floor = 1.4;

/// Metres. What is higher than this above the ground is walked under.
inline constexpr double band_high = 1.2;
/// Metres across, up to which something lower than that is a wall to be jumped, and no floor.
inline constexpr double widest_low_wall = 1;

/// Metres. A surface with no underside is a floor of its own from this far above another, and a mound below
/// that.
inline constexpr float least_storey = 2;

/// Whether a triangle that is not upright lies over or under a point.
[[nodiscard]] bool covers(const Triangle& corners, Vec2 at);

/// The ground of one cell.
struct GroundCell {
    float height = 0;
    std::uint32_t collider = none;  ///< `none` where there is nothing at all.
    bool buried = false;            ///< Whether it lies inside a mesh.
};

class Floors {
public:
    Floors(std::span<const Collider> colliders, Vec2 low, double side, std::uint32_t across,
           std::uint32_t along);

    /// Picks each cell's ground: of the largest stretch of floor that can be walked, and those under
    /// `starts`. Returns whether one of those floors lies over another.
    bool choose_ground(std::span<const Vec3> starts);

    /// Between the four nearest cells, or the highest of them where they are not one slope.
    [[nodiscard]] std::optional<double> ground_at(Vec2 at) const;
    /// The height of the floor that lies just under a point.
    [[nodiscard]] std::optional<double> floor_under(Vec3 at) const;
    [[nodiscard]] Vec2 centre_of(std::uint32_t index) const;

    const Vec2 origin;
    const double cell;
    const std::uint32_t columns;
    const std::uint32_t rows;
    std::vector<GroundCell> ground;

private:
    /// Where a cell's upright line crosses a collider.
    struct Crossing {
        float height = 0;
        Vec2f rise{};
        std::uint32_t collider = 0;
        bool up = false;
        bool narrow = false;  ///< Whether it could be the top of a low wall.
        std::uint32_t next = none;
    };
    /// A crossing with room to stand on it.
    struct Standing {
        float height = 0;
        Vec2f rise{};
        std::uint32_t collider = 0;
        bool narrow = false;
        std::uint32_t stretch = none;  ///< Those that can be walked between have the same.
    };

    struct Drop {
        std::int32_t cells = 0;  ///< How far off it is.
        float foot = 0;          ///< The height of the floor below, carried on to under the top.
        std::uint32_t collider = 0;
    };

    void cross(const Triangle& corners, std::uint32_t collider, std::vector<std::uint32_t>& heads,
               std::vector<Crossing>& crossings) const;
    /// `column` is in order of height.
    void add_cell(std::span<Crossing> column);
    /// The collider that leaves no room to stand on one of a column's crossings.
    [[nodiscard]] std::uint32_t cover_of(std::span<const Crossing> column, std::size_t index) const;
    /// Returns its size.
    std::uint32_t flood(std::uint32_t first_cell, std::uint32_t first_floor, std::uint32_t stretch);
    /// Makes a cell's ground the highest of its floors whose stretch is `kept`. Returns how many those are.
    int settle_cell(std::uint32_t index, const std::vector<bool>& kept);
    [[nodiscard]] bool can_step(const Standing& from, const Standing& to, Vec2f way) const;
    [[nodiscard]] std::uint32_t cell_at(Vec2 at) const;
    [[nodiscard]] std::span<const Standing> floors_of(std::uint32_t index) const;

    // walls.cpp
    /// Leaves `narrow` only the floors that are the tops of walls.
    void find_walls();
    /// Where a floor is the top of a fence or a low wall, which is jumped and not climbed, the ground under
    /// it.
    [[nodiscard]] std::optional<GroundCell> foot_of_wall(std::uint32_t index, const Standing& top) const;
    /// The first sheer drop from `top` along `way`, within so many cells.
    [[nodiscard]] std::optional<Drop> find_drop(std::uint32_t index, const Standing& top, Vec2f way,
                                                std::int32_t cells) const;

    std::span<const Collider> colliders_;
    std::vector<Standing> floors_;
    std::vector<std::uint32_t> first_floor_{0};  ///< Of each cell, and then the end.
};

// obstacles.cpp
/// Whether a convex collider, seen from above, is about that wide or less.
[[nodiscard]] bool is_narrow(const Collider& collider, double metres);
[[nodiscard]] bool is_narrow(const Triangle& corners, double metres);
[[nodiscard]] std::vector<Feature> obstacles_on(const Floors& floors, std::span<const Collider> colliders);

}  // namespace veld::level
