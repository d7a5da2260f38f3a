// A terrain's heightmap and features, ready to say what lies in any cell. Positions are metres from the
// terrain's origin.
#pragma once

#include <span>
#include <string_view>

#include "base/memory.h"
#include "base/names.h"
#include "ground/box_index.h"
#include "ground/host_land.h"
#include "ground/outline.h"

namespace veld {

/// A feature with its points moved to the origin and its levels worked out.
struct Stamp {
    FeatureKind kind = FeatureKind::forest;
    ShapeKind shape = ShapeKind::ellipse;
    bool open = false;
    bool first_open = false;
    bool has_height = false;
    bool measured = true;  ///< False while the land that its levels come from is not loaded.
    std::uint32_t name = 0;
    Run points;
    Vec2 radii;
    Vec2 axis;
    Vec2 crown;
    double width = 0;
    double height = 0;
    double depth = 0;
    double edge = 0;
    double start_level = 0;  ///< The ground, as earlier features left it, that this one is measured from.
    double end_level = 0;
    Bounds bounds;
};

constexpr Bounds joined(const Bounds& a, const Bounds& b) {
    return {{std::min(a.low.x, b.low.x), std::min(a.low.z, b.low.z)},
            {std::max(a.high.x, b.high.x), std::max(a.high.z, b.high.z)}};
}

class Landscape {
public:
    explicit Landscape(Memory& memory)
        : heights_(memory),
          stamps_(memory),
          index_(memory),
          found_(memory),
          points_(memory),
          names_(memory) {}

    /// Each of these is false when memory runs out. The input must be valid.
    [[nodiscard]] bool load(const Terrain& terrain, Vec2 origin, Cell extent);
    [[nodiscard]] bool add(const Feature& feature);

    /// Fills a square of `side` × `side` samples, row by row, from the cell (`column`, `row`). False if the
    /// host's land is not loaded there. One runs at a time.
    [[nodiscard]] bool rasterise(std::int32_t column, std::int32_t row, std::int32_t side,
                                 std::span<Sample> samples) const;

    [[nodiscard]] std::span<const Stamp> stamps() const { return stamps_.part(0, stamps_.size()); }
    /// Whether a short segment, in a cell that features have made solid, misses their true outlines.
    [[nodiscard]] bool clear_of_solids(Vec2 from, Vec2 to) const;
    [[nodiscard]] bool keeps_out(Vec2 at, double radius) const;
    [[nodiscard]] bool is_gate(const Stamp& stamp, std::string_view name) const;
    void set_open(std::uint32_t stamp, bool open) { stamps_[stamp].open = open; }

    [[nodiscard]] bool thread_safe() const { return !host_.present() || host_.thread_safe(); }

    /// After the host's land has changed in a box, measures again the features that stand on it, calling
    /// `changed` with each that comes out otherwise.
    template <class Changed>
    void remeasure(Bounds box, const Changed& changed) {
        if (!host_.present()) return;
        for (std::uint32_t index = 0; index < stamps_.size(); ++index) {
            Stamp& stamp = stamps_[index];
            if (!overlap(stamp.bounds, box)) continue;
            const Stamp before = stamp;
            find_levels(stamp, index);
            if (stamp.measured == before.measured && stamp.start_level == before.start_level &&
                stamp.end_level == before.end_level)
                continue;
            changed(stamp);
            box = joined(box, stamp.bounds);
        }
    }

    /// Goes back to the terrain as it was loaded, calling `changed` with each stamp that is affected.
    template <class Changed>
    void revert(const Changed& changed) {
        for (std::uint32_t index = 0; index < stamps_.size(); ++index) {
            Stamp& stamp = stamps_[index];
            if (std::exchange(stamp.open, stamp.first_open) != stamp.first_open || index >= authored_)
                changed(stamp);
        }
        if (authored_ < stamps_.size()) points_.truncate(stamps_[authored_].points.first);
        stamps_.truncate(authored_);
        index_.truncate(authored_);
    }

private:
    /// The numbers of the stamps that overlap a box, in order. Valid until the next call.
    [[nodiscard]] std::span<const std::uint32_t> stamps_over(const Bounds& box) const;
    [[nodiscard]] Sample bare(Vec2 at) const;
    /// As the first `stamps` leave it. Nothing where it is not loaded.
    [[nodiscard]] std::optional<Sample> sample(Vec2 at, std::uint32_t stamps) const;
    [[nodiscard]] Outline outline(const Stamp& stamp) const;
    void find_levels(Stamp& stamp, std::uint32_t earlier) const;

    Vec2 origin_;
    Vec2 size_;
    double cell_ = 1;
    float sea_level_ = 0;
    std::uint32_t height_columns_ = 0;
    std::uint32_t authored_ = 0;
    Buffer<float> heights_;
    Buffer<Stamp> stamps_;
    BoxIndex index_;                       ///< Of their bounds.
    mutable Buffer<std::uint32_t> found_;  ///< With room for them all.
    Buffer<Vec2> points_;
    Names names_;
    HostLand host_;
};

}  // namespace veld
