// Finding the steps between cells by sweeping.
#include "ground/lattice.h"

#include <algorithm>

#include "base/maths.h"

namespace veld {
namespace {

// Metres.
constexpr double on_target = 0.01;
constexpr double same_level = 0.5;

}  // namespace

std::optional<Vec3> straight_step(const Ground& ground, const Passability& body, Vec3 from, Vec2 step) {
    const Sweep sweep{&body, from, step};
    SweepResult result;
    ground.sweep({&sweep, 1}, {&result, 1});
    if (!result.loaded || !(length(from_above(result.position) - from_above(from) - step) <= on_target))
        return std::nullopt;
    return result.position;
}

Cell Lattice::cell(Vec3 at) const {
    const auto along = [&](double metres) { return floor_of(std::clamp(metres / spacing, -1e9, 1e9)); };
    return {along(at.x - origin.x), along(at.z - origin.z)};
}

Lattice::Steps SweptLattice::steps(Vec3 from) {
    std::array<Sweep, neighbours.size()> sweeps;
    std::array<SweepResult, neighbours.size()> results;
    const Cell here = cell(from);
    for (std::size_t way = 0; way < sweeps.size(); ++way) {
        const Cell next = here + neighbours[way];
        sweeps[way] = {body_, from, origin + Vec2{next.x + 0.5, next.z + 0.5} * spacing - from_above(from)};
    }
    ground_->sweep(sweeps, results);
    Steps found;
    for (std::size_t way = 0; way < sweeps.size(); ++way) {
        if (results[way].loaded && cell(results[way].position) == here + neighbours[way])
            found[way] = results[way].position;
    }
    return found;
}

bool SweptLattice::walks(Vec3 from, Vec3 to) {
    const std::optional<Vec3> end = straight_step(*ground_, *body_, from, from_above(to) - from_above(from));
    return end && std::abs(end->y - to.y) <= same_level;
}

}  // namespace veld
