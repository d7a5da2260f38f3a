// The built-in ground: a terrain, rasterised in tiles.
#pragma once

#include <mutex>
#include <optional>

#include "base/fixed.h"
#include "ground/paths.h"
#include "ground/tile_cache.h"
#include "ground/volume.h"

namespace veld {

/// Cells along either side of a terrain.
inline constexpr double max_cells_per_side = 262144;

/// Queries are safe from any thread, unless the host's land is not; changes never are.
class Heightfield final : public Ground {
public:
    explicit Heightfield(Memory& memory) : memory_(&memory), landscape_(memory), tiles_(memory, landscape_) {}

    /// False when memory runs out. The terrain must be valid.
    [[nodiscard]] bool load(const Terrain& terrain);

    /// Its features. To add one, `make` a stamp there and `insert` it here.
    [[nodiscard]] Stamps& stamps() { return landscape_.stamps(); }
    [[nodiscard]] const Stamps& stamps() const { return landscape_.stamps(); }

    /// Each change gives the box that it affects, in the map's coordinates.
    Bounds insert(const Stamp& made) { return drop_tiles(landscape_.insert(made)); }
    Bounds remove(Stamp& stamp) { return drop_tiles(landscape_.remove(stamp)); }
    Bounds set_open(Stamp& gate, bool open) { return drop_tiles(landscape_.set_open(gate, open)); }
    /// Undoes every change since it was loaded.
    void revert();
    /// Drops what it knows of a box, in the map's coordinates, so that it is rasterised again.
    /// Gives the box that this affects, which takes in any feature that stands on the host's land there.
    Bounds forget(const Bounds& box);
    /// Lets time pass, and drops tiles that have long gone unused. No answer changes.
    void drop_unused(double seconds) { tiles_.drop_unused(seconds); }

    /// Rasterises now, so that no tick has to: all of a small terrain, or the tile at a point of a large one.
    void prepare(const Passability& body, Vec2 around) const;

    /// Whether a `keep_out` feature lies within `radius` of a point.
    [[nodiscard]] bool keeps_out(Vec2 at, double radius) const {
        return landscape_.keeps_out(at - frame_.origin(), radius);
    }

    /// The nearest centre of an open cell within `reach` metres, by a look at every cell. It overlooks
    /// nothing, but rasterises all that it covers.
    [[nodiscard]] std::optional<Vec2> nearest_open_cell(const Passability& body, Vec2 at, double reach) const;

    [[nodiscard]] const Landscape& landscape() const { return landscape_; }
    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] double cell() const { return tiles_.cell(); }
    [[nodiscard]] const TileCache& tiles() const { return tiles_; }

    /// As `room_at` gives it, but quicker.
    [[nodiscard]] std::optional<Room> room(const Passability& body, Vec2 at, double y) const;

    /// A height that no land, water or solid in a box is above. Nothing if that would take more than
    /// `most_tiles` to tell, or some of it is not loaded.
    [[nodiscard]] std::optional<double> summit(const Bounds& box, std::uint32_t most_tiles) const;

    // For a world, which spreads its searches over ticks.
    [[nodiscard]] Stand stand(Vec2 at) const { return Stand{{}, {}}.moved(in_cells(at - frame_.origin())); }
    [[nodiscard]] Stand stand(Vec3 at) const { return stand(from_above(at)); }
    [[nodiscard]] Vec2 metres(const Stand& stand) const;
    /// Whether a way leads onto a tile that is more than `range` metres off. It is quicker than asking for a
    /// way to each of many places, but cannot tell about less than a tile.
    [[nodiscard]] bool leads_away(const Passability& body, Vec3 from, double range) const;
    [[nodiscard]] Trip trip(Walker& walker, Vec3 from, Vec3 to) const;
    [[nodiscard]] PathFinder& path_finder() { return paths_; }

    [[nodiscard]] bool thread_safe() const override { return landscape_.thread_safe(); }
    [[nodiscard]] Bounds bounds() const override;
    [[nodiscard]] Surface surface(Vec3 near) const override;
    void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const override;
    [[nodiscard]] bool is_open(const Passability& body, Vec3 at) const override;
    [[nodiscard]] double free_run(const Passability& body, Vec3 from, Vec2 step) const override;
    [[nodiscard]] bool sees(Vec3 eye, Vec3 target) const override;
    /// This and `find_path` search as far as they must before they answer.
    [[nodiscard]] bool connected(const Passability& body, Vec3 from, Vec3 to) const override;
    [[nodiscard]] bool connected_nearby(const Passability& body, Vec3 from, Vec3 to) const override;
    [[nodiscard]] Path find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                                 std::span<Vec3> corners) const override;

private:
    /// A step in cells, no longer than any terrain. NaN gives the least.
    [[nodiscard]] Vec2 in_cells(Vec2 step) const {
        const auto bounded = [](double cells) {
            constexpr double limit = 2 * max_cells_per_side;
            return cells > -limit ? std::min(cells, limit) : -limit;
        };
        return {bounded(step.x * per_metre_), bounded(step.z * per_metre_)};
    }
    [[nodiscard]] Stand held_inside(const Stand& stand) const {
        if (tiles_.covers(stand.cell)) return stand;
        return {{std::clamp(stand.cell.x, 0, tiles_.extent().x - 1),
                 std::clamp(stand.cell.z, 0, tiles_.extent().z - 1)}};
    }
    /// The first and the last of the tiles under a box.
    [[nodiscard]] std::pair<Cell, Cell> tiles_under(const Stand& low, const Stand& high) const {
        return {held_inside(low).cell.tile(), held_inside(high).cell.tile()};
    }
    [[nodiscard]] bool is_open(Walker& walker, const Stand& at) const;
    [[nodiscard]] bool is_inside_solid(const Plot& plot, const Stand& at) const;
    [[nodiscard]] SweepResult sweep_one(const Sweep& sweep) const;
    /// Takes a box from the origin, and gives it with its margin in the map's coordinates.
    Bounds drop_tiles(const Bounds& box);
    /// Nothing if only a search can tell.
    [[nodiscard]] std::optional<bool> is_plainly_connected(Walker& walker, Vec3 from, Vec3 to,
                                                           Trip& found) const;
    [[nodiscard]] Corners find_corners(Walker& walker, Vec3 from, Vec3 to, PathFinder::Limits limits) const;

    Memory* memory_;
    Frame frame_;
    double per_metre_ = 1;
    Landscape landscape_;
    TileCache tiles_;
    mutable std::mutex searching_;
    mutable PathFinder paths_;
};

}  // namespace veld
