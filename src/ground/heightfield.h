// The built-in ground: a terrain, rasterised in tiles.
#pragma once

#include <mutex>
#include <optional>

#include "base/fixed.h"
#include "ground/paths.h"
#include "ground/tile_cache.h"

namespace veld {

/// Cells along either side of a terrain.
inline constexpr double max_cells_per_side = 262144;

/// Queries are safe from any thread, unless the host's land is not; changes never are.
class Heightfield final : public Ground {
public:
    explicit Heightfield(Memory& memory) : landscape_(memory), tiles_(memory, landscape_) {}

    /// False when memory runs out. The terrain must be valid.
    [[nodiscard]] bool load(const Terrain& terrain);

    /// Each change gives the box that it affects.
    [[nodiscard]] std::optional<Bounds> add(const Feature& feature);
    /// Calls `changed(box)` for each gate of that name that moves. False if there is no such gate.
    template <class Changed>
    bool set_gate(std::string_view name, bool open, const Changed& changed) {
        bool found = false;
        for (std::uint32_t index = 0; index < landscape_.stamps().size(); ++index) {
            const Stamp& stamp = landscape_.stamps()[index];
            if (!landscape_.is_gate(stamp, name)) continue;
            found = true;
            if (stamp.open == open) continue;
            landscape_.set_open(index, open);
            changed(forget(stamp));
        }
        return found;
    }

    /// Undoes every change since it was loaded.
    void revert();
    /// Drops what it knows of a box, in the map's coordinates, so that it is rasterised again.
    /// Gives the box that this affects, which takes in any feature that stands on the host's land there.
    Bounds forget(const Bounds& box);

    /// Rasterises now, so that no tick has to: all of a small terrain, or the tiles around a point of a large
    /// one.
    void prepare(const Passability& body, Vec2 around) const;

    /// Whether a `keep_out` feature lies within `radius` of a point.
    [[nodiscard]] bool keeps_out(Vec2 at, double radius) const {
        return landscape_.keeps_out(at - frame_.origin(), radius);
    }

    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] double cell() const { return tiles_.cell(); }

    [[nodiscard]] bool thread_safe() const override { return landscape_.thread_safe(); }
    [[nodiscard]] Bounds bounds() const override;
    [[nodiscard]] Surface surface(Vec3 near) const override;
    void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const override;
    [[nodiscard]] bool is_open(const Passability& body, Vec3 at) const override;
    [[nodiscard]] double free_run(const Passability& body, Vec3 from, Vec2 step) const override;
    [[nodiscard]] bool sees(Vec3 eye, Vec3 target) const override;
    [[nodiscard]] bool connected(const Passability& body, Vec3 from, Vec3 to) const override;
    [[nodiscard]] Path find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                                 std::span<Vec3> corners) const override;

private:
    [[nodiscard]] Stand stand(Vec2 at) const;
    [[nodiscard]] Stand stand(Vec3 at) const { return stand(from_above(at)); }
    /// A step in cells, no longer than any terrain.
    [[nodiscard]] Vec2 in_cells(Vec2 step) const;
    [[nodiscard]] Vec2 metres(const Stand& stand) const;
    [[nodiscard]] Stand held_inside(Stand stand) const;
    [[nodiscard]] double margin(const Passability& body) const;
    [[nodiscard]] SweepResult sweep_one(const Sweep& sweep) const;
    Bounds forget(const Stamp& stamp);

    Frame frame_;
    double per_metre_ = 1;
    Landscape landscape_;
    TileCache tiles_;
    mutable std::mutex searching_;
    mutable PathFinder paths_;
};

}  // namespace veld
