// The land as plain data: its extent, a heightmap, and features laid on it in order.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "veld/vector.h"

namespace veld {

enum class ShapeKind : std::uint8_t { ellipse, polygon, line };

struct Shape {
    ShapeKind kind = ShapeKind::ellipse;
    std::vector<Vec2> points{};  ///< An ellipse's centre, a polygon's corners or a line's vertices.
    Vec2 radii{};                ///< Ellipse: its semi-axes before rotation.
    double rotation = 0;         ///< Ellipse: radians that turn its x axis toward +z.
    double width = 0;            ///< Line: its full width.

    [[nodiscard]] static Shape circle(Vec2 centre, double radius);
    [[nodiscard]] static Shape ellipse(Vec2 centre, Vec2 radii, double rotation);
    [[nodiscard]] static Shape rect(Vec2 corner, Vec2 opposite);
    [[nodiscard]] static Shape polygon(std::vector<Vec2> corners);
    [[nodiscard]] static Shape line(std::vector<Vec2> vertices, double width);
};

enum class FeatureKind : std::uint8_t {
    forest,     ///< Cover.
    road,       ///< Clears cover, and keeps derived placement away.
    water,      ///< Digs a bed `depth` below its bank and fills it.
    bridge,     ///< A deck between its ends, arched by `height`. Walkable over anything.
    wall,       ///< Solid. Bodies meet its exact outline.
    gate,       ///< A wall that can be opened by `name`. It cuts the wall that it lies on.
    structure,  ///< A solid building, and an anchor.
    keep_out,   ///< No derived placement. Animals may still walk here.
    raise,      ///< Adds `height` to the ground; a negative height digs.
    level,      ///< Sets the ground to `height`, or with none to the lowest ground at its points.
    hill,       ///< An ellipse that rises to `height`. Only its `crown` is walkable.
    ramp,       ///< A line that runs evenly between the ground at its ends, walkable however steep.
    block,      ///< Not walkable, but no bar to sight.
    rock,       ///< A small solid that leaves roads open.
    tree,       ///< A rock that counts as cover in placement.
    // These only mark a place. The species with that `places.shelter` use the nearest within their reach.
    bed,
    den,
    burrow,
    perch,
    water_hole,  ///< Somewhere to drink that needs no water, such as a trough.
};

struct Feature {
    FeatureKind kind = FeatureKind::forest;
    Shape shape{};
    std::optional<double> height{};  ///< Metres. Solids default to 2.
    double depth = 2;                ///< Water: metres from the surface to the bed.
    double edge = 0;                 ///< Width of the slope just inside the outline; 0 is sheer.
    Vec2 crown{};                    ///< Hill: semi-axes of its flat top. With none, all of it is blocked.
    bool open = false;               ///< Gate: stands open. Level: also lifts earlier blocks.
    /// For `World::set_gate`, `World::find_features` and scripts. Several may share one.
    std::string name{};
    /// Water: if false the ground is left as it is, and the surface is at `height`, or else level with its
    /// bank.
    bool dig = true;
};

/// Names a feature of a running world, through saves and patches to the map. A default handle names none.
struct FeatureHandle {
    std::uint64_t id = 0;

    explicit operator bool() const { return id != 0; }
    bool operator==(const FeatureHandle&) const = default;
};

/// Heights stretched over the whole terrain: the first sample is at its origin, the last at the far corner.
struct Heightmap {
    std::uint32_t columns = 0;     ///< Samples along x.
    std::vector<float> heights{};  ///< Metres, row by row. With none the ground is flat at 0.
};

/// Bits of `LandPatch::cover`.
namespace cover {
inline constexpr std::uint8_t forest = 1;
inline constexpr std::uint8_t road = 2;
inline constexpr std::uint8_t blocked = 4;  ///< Not walkable, but no bar to sight.
}  // namespace cover

/// A rectangle of cells for the host to fill in: at most 36 by 36, and wholly inside the terrain. Each array
/// has `columns` × `rows` zeros, row by row, for the centres of the cells.
struct LandPatch {
    std::int32_t column = 0;  ///< The first cell's column, counted along x from the terrain's origin.
    std::int32_t row = 0;     ///< The first cell's row, counted along z from the origin.
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    float* heights = nullptr;       ///< Metres: the land, or the bed under water.
    float* water_depths = nullptr;  ///< Metres of water above the height.
    float* obstacles = nullptr;     ///< Metres that something solid stands above the height.
    std::uint8_t* cover = nullptr;
};

/// The host's own land, which a world pulls in a patch at a time as it needs it. It may ask for a place
/// again, and must get the same answer until `World::ground_changed` is called for it.
struct LandSource {
    /// Returns false if any of the patch is not loaded. It must not call the world.
    bool (*fill)(void* user, const LandPatch* patch) = nullptr;
    void* user = nullptr;  ///< Must outlive every world that is made from the map.
    /// Whether `fill` may be called from inside a task. One world never calls it from two threads at once.
    bool thread_safe = false;
    std::uint64_t content_hash = 0;       ///< Stands for the land in the map's `content_hash`.
    std::shared_ptr<const void> owner{};  ///< If set, every map and world that has the source keeps it alive.
};

struct Terrain {
    Vec2 size{100, 100};
    Vec2 origin{};    ///< The corner with the lowest x and z.
    double cell = 1;  ///< Resolution in metres.
    Heightmap heightmap{};
    std::optional<double> sea_level{};  ///< Ground below this is under water.
    std::vector<Feature> features{};
    LandSource source{};  ///< If it has a `fill`, it takes the heightmap's place. Features lie on top.
};

}  // namespace veld
