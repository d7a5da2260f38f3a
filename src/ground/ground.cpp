// The Ground's defaults, which ask only for its bounds, its surface and sweeps.
#include "veld/ground.h"

#include <algorithm>
#include <new>

#include "base/fixed.h"
#include "base/maths.h"
#include "ground/checked_ground.h"
#include "ground/open_ground.h"
#include "ground/way_finder.h"

namespace veld {
namespace {

// Metres.
constexpr double sight_spacing = 0.5;
constexpr double sight_slack = 0.1;

constexpr double most_sight_samples = 1024;
constexpr int halvings = 8;
constexpr std::uint32_t island_budget = 2048;
/// Corners that `connected` has room for. A way with more is a very long way round.
constexpr std::size_t island_corners = 32;

}  // namespace

Ground::~Ground() {
    delete way_finder_.load();
}

bool Ground::is_open(const Passability& body, Vec3 at) const {
    if (!contains(bounds(), from_above(at))) return false;
    const Surface found = surface(at);
    const bool right_depth =
        body.least_depth > 0 ? found.water_depth >= body.least_depth : found.water_depth <= body.wading_depth;
    return found.loaded && !found.blocked && found.obstacle <= 0 && right_depth &&
           (body.forest || !found.forest);
}

double Ground::free_run(const Passability& body, Vec3 from, Vec2 step) const {
    if (straight_step(*this, body, from, step)) return 1;
    double free = 0;
    double stride = 1;
    for (int i = 0; i < halvings; ++i) {
        stride /= 2;
        if (straight_step(*this, body, from, step * (free + stride))) free += stride;
    }
    return free;
}

bool Ground::sees(Vec3 eye, Vec3 target) const {
    const Vec2 span = from_above(target) - from_above(eye);
    const auto samples =
        static_cast<std::int32_t>(std::min(most_sight_samples, length(span) / sight_spacing)) + 1;
    for (std::int32_t i = 1; i < samples; ++i) {
        const double share = static_cast<double>(i) / samples;
        const Vec3 at = at_height(from_above(eye) + span * share, mix(eye.y, target.y, share));
        const Surface found = surface(at);
        if (!found.loaded || at.y < found.height + found.obstacle - sight_slack) return false;
    }
    return true;
}

bool Ground::connected(const Passability& body, Vec3 from, Vec3 to) const {
    std::array<Vec3, island_corners> corners;
    return is_open(body, to) && find_path(body, from, to, island_budget, corners).kind == PathKind::whole;
}

Path Ground::find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                       std::span<Vec3> corners) const {
    if (corners.empty() || !is_open(body, from) || !contains(grown(bounds(), max_extent), from_above(to)))
        return {};
    if (way_finder_ == nullptr) {
        auto* made = new (std::nothrow) WayFinder;
        WayFinder* none = nullptr;
        if (made == nullptr || !made->prepare() || !way_finder_.compare_exchange_strong(none, made))
            delete made;
        if (way_finder_ == nullptr) return {};
    }
    const bool open = is_open(body, to);
    const CheckedGround checked(*this);
    SweptLattice lattice(checked, body);
    Path path = way_finder_.load()->find(
        lattice, settle(checked, body, from).position, open ? settle(checked, body, to).position : to,
        open ? budget : std::min(budget, WayFinder::hopeless_budget), corners);
    if (!open && path.points < corners.size()) path.kind = PathKind::unreachable;
    return path;
}

}  // namespace veld
