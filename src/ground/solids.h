// The exact shapes of walls, gates, buildings, rocks and trees, with gates cut into their walls.
#pragma once

#include "ground/edges.h"
#include "ground/gate_cuts.h"

namespace veld {

/// Whether a stamp is a solid that is met by its outline, and is there now.
[[nodiscard]] inline bool stands(const Stamp& stamp) {
    return stamp.is_solid() && !stamp.on_road && !(stamp.kind == FeatureKind::gate && stamp.open);
}

/// Whether a solid has the shape of a fence or a log, and is no more than `breadth` metres across. A body
/// goes round a round one, however low it is.
[[nodiscard]] bool is_narrow(const Stamp& solid, double breadth);

/// Metres that a polygon or an ellipse stands above a point that is inside it, and else nothing. Safe from
/// any thread.
[[nodiscard]] std::optional<double> solid_height_at(const Stamps& stamps, const Stamp& solid, Vec2 point);

/// Turns solids into the edges of one tile. It holds its working memory, and runs on one thread at a time.
class EdgeTracer {
public:
    EdgeTracer(Memory& memory, const Stamps& stamps)
        : stamps_(&stamps), edges_(memory), leaves_(memory), cuts_(memory), corners_(memory) {}

    /// Forgets its edges. Those that follow are cut off `reach` cells outside the tile.
    void begin(Cell tile, double cell, double reach);
    /// The box, in metres, that they are kept within.
    [[nodiscard]] const Bounds& box() const { return box_; }
    void trace(const Stamp& solid);
    void add(const Edge& edge) { whole_ = edges_.append(edge) && whole_; }

    /// Drops the edges from `first` on that are no taller than `height`.
    void drop_low(std::size_t first, float height);

    [[nodiscard]] std::span<Edge> edges() { return {edges_.data(), edges_.size()}; }
    /// False if memory has run out since `begin`.
    [[nodiscard]] bool whole() const { return whole_; }

private:
    struct Leaf {
        TurnedBox box;
        double height = 0;  ///< Of what fills the cut; negative while the gate is open.
    };
    struct Cut {
        Stretch stretch;
        double height = 0;
    };

    void find_leaves(const Stamp& wall);
    void trace_line(const Stamp& solid);
    void trace_area(const Stamp& solid);
    void trace_jambs(const Stamp& wall, Vec2 from, Vec2 to, const Leaf& own);
    [[nodiscard]] std::span<const Vec2> corners_of(const Stamp& solid);
    /// Adds a segment but for `cuts_`, which take the heights of their gates.
    void add_around_cuts(Vec2 from, Vec2 to, double radius, double height);
    void add_clipped(Vec2 from, Vec2 to, double radius, double height);

    const Stamps* stamps_;
    Vec2 corner_;
    double per_metre_ = 1;
    Bounds box_;
    bool whole_ = true;
    Buffer<Edge> edges_;
    Buffer<Leaf> leaves_;
    Buffer<Cut> cuts_;
    Buffer<Vec2> corners_;
};

}  // namespace veld
