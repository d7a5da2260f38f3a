// A terrain's heightmap and features, ready to say what lies in any cell. Positions are metres from the
// terrain's origin.
#pragma once

#include <functional>
#include <span>

#include "ground/host_land.h"
#include "ground/stamps.h"

namespace veld {

class Landscape {
public:
    explicit Landscape(Memory& memory) : heights_(memory), stamps_(memory) {}

    /// False when memory runs out. The terrain must be valid.
    [[nodiscard]] bool load(const Terrain& terrain, Vec2 origin, Cell extent);

    /// Each change gives the box in which the ground may now differ. Later features that take their levels
    /// from there are measured again, so the result never depends on the order of the changes.
    Bounds insert(const Stamp& made);
    Bounds remove(Stamp& stamp);
    Bounds set_open(Stamp& gate, bool open);
    /// Goes back to the terrain as it was loaded, calling `changed` with each such box.
    void revert(const std::function<void(const Bounds&)>& changed);
    /// After the host's land has changed in a box.
    Bounds land_changed(const Bounds& box) { return host_.present() ? remeasure(box, nullptr) : box; }

    /// Fills a square of `side` × `side` samples, row by row, from the cell `first`, with all but the solids
    /// that have outlines. False if the host's land is not loaded there. One runs at a time.
    [[nodiscard]] bool rasterise(Cell first, std::int32_t side, std::span<Sample> samples) const;

    /// Whether such a square is flat land with no feature on it.
    [[nodiscard]] bool is_blank(Cell first, std::int32_t side) const;

    [[nodiscard]] Stamps& stamps() { return stamps_; }
    [[nodiscard]] const Stamps& stamps() const { return stamps_; }
    /// Whether a point lies inside a solid that is a polygon or an ellipse.
    [[nodiscard]] bool is_inside_solid(Vec2 at) const;
    [[nodiscard]] bool keeps_out(Vec2 at, double radius) const;
    /// Whether there may be `water` or `forest` within `radius`. It rasterises nothing.
    [[nodiscard]] bool may_have(FeatureKind kind, Vec2 at, double radius) const;
    /// The middle of the nearest feature of a kind within `radius`.
    [[nodiscard]] std::optional<Vec2> nearest_of(FeatureKind kind, Vec2 at, double radius) const;
    [[nodiscard]] float sea_level() const { return sea_level_; }
    [[nodiscard]] bool thread_safe() const { return !host_.present() || host_.thread_safe(); }

private:
    [[nodiscard]] Vec2 centre_of(Cell at) const { return {(at.x + 0.5) * cell_, (at.z + 0.5) * cell_}; }
    /// Presses a feature into each of a square of samples that its bounds cover.
    void press_all(const Stamp& stamp, const Outline& shape, Cell first, std::int32_t side,
                   std::span<Sample> samples) const;
    [[nodiscard]] Sample bare(Vec2 at) const;
    /// As the stamps that apply before `next` leave it; with none, the bare land. Nothing where it is not
    /// loaded.
    [[nodiscard]] std::optional<Sample> sample(Vec2 at, const Stamp* next) const;
    /// Works out its levels. Returns whether they have changed.
    bool measure(Stamp& stamp) const;
    [[nodiscard]] bool lies_on_road(const Stamp& rock) const;
    [[nodiscard]] Bounds reach_of(const Stamp& stamp) const;
    /// Measures the stamps in a box that apply after `last`, or all of them, and gives the box that changes.
    Bounds remeasure(Bounds box, const Stamp* last);

    Vec2 size_;
    double cell_ = 1;
    float sea_level_ = 0;
    std::uint32_t height_columns_ = 0;
    Buffer<float> heights_;
    Stamps stamps_;
    HostLand host_;
};

}  // namespace veld
