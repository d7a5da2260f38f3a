// What animals stand on. To give them your own ground, derive from `Ground`, set `Map::ground`, and
// implement:
//
//   bounds    the box that the ground covers, seen from above;
//   surface   the height and cover at a point;
//   sweep     how far a body gets along a step, which is all that ever moves an animal.
//
// The rest has defaults built on those three. Override one where your engine has a quicker or truer answer.
//
// Every query is pure: the same question gets the same answer until the ground is changed, whatever was asked
// before. After a change, call `World::ground_changed`. The y of a point in a query is a hint: where the
// ground has several levels, the one nearest to it in height is meant.
#pragma once

#include <atomic>
#include <cstdint>
#include <span>

#include "veld/vector.h"

namespace veld {

/// Where a kind of body can go.
struct Passability {
    float radius = 0.4F;        ///< Metres. On a terrain its centre keeps three quarters of it from solids.
    float height = 1;           ///< Metres.
    float step_up = 0.5F;       ///< Tallest ledge that it climbs, metres.
    float drop = 0.8F;          ///< Tallest ledge that it steps off, metres.
    float slope = 0.66F;        ///< Steepest ground that it walks, radians.
    float wading_depth = 0.3F;  ///< Deepest water that it enters, metres.
    bool forest = true;         ///< Whether it enters forest.
    /// Above 0 it is a swimmer: it goes only where the water is this many metres deep, whatever the bed is
    /// like.
    float least_depth = 0;
    /// Metres. Above 0 it floats this far under the surface of deeper water, whatever the bed is like.
    float draught = 0;
    /// Metres. On a terrain it passes over narrow solids that are no taller than this.
    float jump = 0;
};

struct Surface {
    bool loaded = false;    ///< False where the ground cannot answer; nothing else is then set.
    double height = 0;      ///< Of what a foot would touch: the land, a deck or the bed under water.
    float water_depth = 0;  ///< Metres of water above `height`.
    float obstacle = 0;  ///< Metres above `height` of a wall, building, rock or tree here, or in this cell.
    bool forest = false;
    bool road = false;
    bool bridge = false;
    bool blocked = false;  ///< Closed to every walker.
    /// On a bridge: metres from `height` down to the water. Asking at a y in that water gives the bed.
    float headroom = 0;
};

/// A body's attempt to move.
struct Sweep {
    const Passability* body = nullptr;
    Vec3 from{};
    Vec2 step{};
};

struct SweepResult {
    bool loaded = false;   ///< False where the ground cannot answer; the body then stays where it is.
    bool touched = false;  ///< Whether something turned the body aside or stopped it.
    Vec3 position{};       ///< Where the body ends, on the surface.
    float clear = 0;       ///< Metres that it can go on in any direction, on the plane below, unchecked.
    float rise_x = 0;      ///< Metres that the surface gains for each metre along x.
    float rise_z = 0;
    float water_depth = 0;  ///< Metres of water that it stands in, which slow a walker.
};

enum class PathKind : std::uint8_t {
    whole,        ///< Ends at the goal.
    partial,      ///< Ends on the way to the goal: ask again from there.
    unreachable,  ///< Ends as near to the goal as the search came.
};

struct Path {
    PathKind kind = PathKind::unreachable;
    std::uint32_t points = 0;  ///< Corners written. The start is not one.
    std::uint32_t work = 0;    ///< Nodes visited.
};

class WayFinder;

class Ground {
public:
    Ground() = default;
    Ground(const Ground&) = delete;
    Ground& operator=(const Ground&) = delete;
    virtual ~Ground();

    [[nodiscard]] virtual Bounds bounds() const = 0;

    /// Whether queries may run on several threads at once. If not, all run on the thread that steps the
    /// world.
    [[nodiscard]] virtual bool thread_safe() const { return false; }

    /// Joins a map's `content_hash`. It should change whenever the answers would.
    [[nodiscard]] virtual std::uint64_t content_hash() const { return 0; }

    /// The hint for a place that is given with no y, such as a spawn area.
    [[nodiscard]] virtual double default_level() const { return 0; }

    /// Metres between the points that Veld's own path searches try, from 0.1 to 16. Their cells start at the
    /// corner of the bounds. A ground of blocks or tiles should give their size.
    [[nodiscard]] virtual double search_cell() const { return 1; }

    /// The surface nearest in height to `at`.
    [[nodiscard]] virtual Surface surface(Vec3 at) const = 0;

    /// Moves each body as far as it can go, sliding along what it meets. `results` is as long as `sweeps`. A
    /// step may be of any length: one of none only sets the body on the surface.
    virtual void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const = 0;

    /// Whether the body may stand here. The default goes by the bounds and the surface.
    [[nodiscard]] virtual bool is_open(const Passability& body, Vec3 at) const;

    /// The share of `step`, 0 to 1, that the body can walk in a straight line. The default takes up to 9
    /// sweeps.
    [[nodiscard]] virtual double free_run(const Passability& body, Vec3 from, Vec2 step) const;

    /// Whether nothing solid lies between two points. The default asks for the surface every half metre.
    [[nodiscard]] virtual bool sees(Vec3 eye, Vec3 target) const;

    /// Whether two points lie on one island: the body can walk between them without a very long way round.
    /// The default asks `find_path`.
    [[nodiscard]] virtual bool connected(const Passability& body, Vec3 from, Vec3 to) const;

    /// The same for an animal that is choosing where to go, which asks often: it may overlook a long way
    /// round, and take a far place on trust, in order to be quick. The default asks `connected`.
    [[nodiscard]] virtual bool connected_nearby(const Passability& body, Vec3 from, Vec3 to) const {
        return connected(body, from, to);
    }

    /// Writes the corners of a way, stopping after about `budget` nodes; a world then searches on over
    /// later ticks. The default asks for sweeps, and takes about 1 MB from `new` at its first search.
    [[nodiscard]] virtual Path find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                                         std::span<Vec3> corners) const;

private:
    mutable std::atomic<WayFinder*> way_finder_ = nullptr;
};

}  // namespace veld
