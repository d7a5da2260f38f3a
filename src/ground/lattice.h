// A ground as one body finds it, cut into square cells.
#pragma once

#include <array>
#include <optional>

#include "ground/cells.h"
#include "veld/ground.h"

namespace veld {

class Lattice {
public:
    using Steps = std::array<std::optional<Vec3>, 8>;

    Lattice(Vec2 corner, double side) : origin(corner), spacing(side) {}
    virtual ~Lattice() = default;

    /// Where the body ends in each of the cells around `from`, if it can get there.
    [[nodiscard]] virtual Steps steps(Vec3 from) = 0;
    /// Whether it can go straight, and end on the level of `to`.
    [[nodiscard]] virtual bool walks(Vec3 from, Vec3 to) = 0;

    [[nodiscard]] Cell cell(Vec3 at) const;

    Vec2 origin;
    double spacing;
};

/// For any ground: it asks only for sweeps.
class SweptLattice final : public Lattice {
public:
    SweptLattice(const Ground& ground, const Passability& body)
        : Lattice(ground.bounds().low, ground.search_cell()), ground_(&ground), body_(&body) {}

    /// A body that slides into a cell has got there too, which finds gaps that no centre lines up with.
    Steps steps(Vec3 from) override;
    bool walks(Vec3 from, Vec3 to) override;

private:
    const Ground* ground_;
    const Passability* body_;
};

/// Where a body's step ends, if nothing turns it aside.
[[nodiscard]] std::optional<Vec3> straight_step(const Ground& ground, const Passability& body, Vec3 from,
                                                Vec2 step);

}  // namespace veld
