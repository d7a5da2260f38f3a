// What each of a ground's answers must be like to be believed.
#include "ground/checked_ground.h"

#include <algorithm>

#include "base/fixed.h"

namespace veld {
namespace {

/// Metres, besides its radius, by which a ground may move a body that was not asked for, as onto a navmesh.
constexpr double snapping = 4;
constexpr double steepest_rise = 100;
/// Times its budget: the most that one search is charged, so that it cannot starve those that follow.
constexpr std::uint64_t most_overrun = 4;

/// False for NaN.
bool is_at_most(double value, double most) {
    return std::abs(value) <= most;
}

bool lies_in(const Bounds& box, Vec3 at) {
    return contains(box, from_above(at)) && is_at_most(at.y, max_altitude);
}

bool is_believable(const Sweep& sweep, const SweepResult& result) {
    const double most = length(sweep.step) + sweep.body->radius + snapping;
    return result.loaded && is_at_most(length(from_above(result.position) - from_above(sweep.from)), most) &&
           is_at_most(result.position.y, max_altitude) && result.clear >= 0 &&
           is_at_most(result.rise_x, steepest_rise) && is_at_most(result.rise_z, steepest_rise);
}

}  // namespace

Bounds CheckedGround::bounds() const {
    const Bounds now = host_->bounds();
    const Bounds most =
        grown({first_bounds_.low, first_bounds_.low + Vec2{max_extent, max_extent}}, extent_margin);
    return contains(most, now.low) && contains({now.low, most.high}, now.high) ? now : first_bounds_;
}

double CheckedGround::default_level() const {
    const double level = host_->default_level();
    return is_at_most(level, max_altitude) ? level : 0;
}

double CheckedGround::search_cell() const {
    const double cell = host_->search_cell();
    return cell > 0.1 ? std::min(cell, 16.0) : 0.1;
}

Surface CheckedGround::surface(Vec3 near) const {
    Surface found = host_->surface(near);
    const double extent = std::abs(found.height) + std::abs(found.water_depth) + std::abs(found.obstacle);
    if (!found.loaded || !is_at_most(extent, max_altitude)) return {};
    found.water_depth = std::max(found.water_depth, 0.0F);
    found.obstacle = std::max(found.obstacle, 0.0F);
    return found;
}

void CheckedGround::sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const {
    std::ranges::fill(results, SweepResult());
    host_->sweep(sweeps, results);
    const Bounds box = bounds();
    for (std::size_t i = 0; i < sweeps.size(); ++i) {
        SweepResult& result = results[i];
        if (!is_believable(sweeps[i], result)) result = {.position = sweeps[i].from};
        const Vec3 at = result.position;
        const double inside =
            std::min({at.x - box.low.x, box.high.x - at.x, at.z - box.low.z, box.high.z - at.z});
        result.clear = std::min(result.clear, static_cast<float>(inside > 0 ? inside : 0));
    }
}

bool CheckedGround::is_open(const Passability& body, Vec3 at) const {
    return contains(bounds(), from_above(at)) && host_->is_open(body, at);
}

double CheckedGround::free_run(const Passability& body, Vec3 from, Vec2 step) const {
    const double share = host_->free_run(body, from, step);
    return share > 0 ? std::min(share, 1.0) : 0;
}

Path CheckedGround::find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                              std::span<Vec3> corners) const {
    Path path = host_->find_path(body, from, to, budget, corners);
    path.work = static_cast<std::uint32_t>(std::min<std::uint64_t>(path.work, most_overrun * budget));
    const Bounds box = grown(bounds(), snapping);
    const bool believable =
        path.kind <= PathKind::unreachable && path.points <= corners.size() &&
        std::ranges::all_of(corners.first(path.points), [&](Vec3 corner) { return lies_in(box, corner); });
    return believable ? path : Path{.work = path.work};
}

}  // namespace veld
