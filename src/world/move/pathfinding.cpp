// On a terrain: choosing between a straight way, a near search, a known route and a far search.
#include "world/move/pathfinding.h"

#include "world/move/travel.h"
#include "world/ops/crossing.h"

namespace veld {
namespace {

/// The work that a look at the regions around an animal is charged at.
constexpr std::uint32_t near_search_work = 40;

class TerrainWay {
public:
    TerrainWay(WorldState& state, std::uint32_t index, const Passability& body, Vec3 from, Vec3 to)
        : state_(&state),
          body_(&body),
          walker_(state.terrain.tiles(), *body_),
          trip_(state.terrain.trip(walker_, from, to)),
          index_(index) {}

    NextStretch find() {
        // A longer way leads onto tiles that may have to be rasterised.
        constexpr double near_at_hand = 24;
        constexpr double work_a_cell = 25;
        if (!state_->terrain.tiles().is_small())
            work_ += nearest(work_a_cell *
                             std::clamp(length(trip_.to - trip_.from) - near_at_hand, 0.0, 2.0 * tile_side));
        if (const auto direct =
                trip_.goal_open ? PathFinder::straight(walker_, trip_.from, trip_.to) : std::nullopt)
            return told(*direct);
        work_ += near_search_work;
        const NearWay nearby = search_nearby(walker_, trip_);
        if (nearby.kind == NearWay::Kind::hopeless) return approach();
        std::optional<Corners> near;
        if (nearby.kind == NearWay::Kind::found) {
            near = follow(nearby.way(), true, false);
            if (near->path.kind != PathKind::partial) return told(*near);
        }
        // Planning afresh at every stretch might turn it back, so it keeps to a route once it has one.
        if (std::optional<NextStretch> known = follow_known_route(near.has_value())) return *known;
        if (near) {
            if (nearby.count > 0) remember(nearby.way());
            return told(*near);
        }
        if (nearby.kind == NearWay::Kind::onward) {
            const Corners onward = follow(nearby.way(), false, false);
            if (onward.path.points > 0) return told(onward);
        }
        return wait_for_search();
    }

private:
    static constexpr PathFinder::Limits limits{std::tuple_size_v<decltype(NextStretch::corners)>};

    [[nodiscard]] NextStretch told(const Corners& corners) const {
        NextStretch found{.path = {corners.path.kind, corners.path.points, work_ + 1}};
        for (std::uint32_t i = 0; i < corners.path.points; ++i)
            found.corners[i] = state_->terrain.metres(corners.points[i]);
        found.hopeless = corners.path.kind == PathKind::unreachable;
        return found;
    }

    Corners follow(std::span<const NavNode> crossings, bool complete, bool strictly) {
        const Corners corners =
            state_->terrain.path_finder().follow(walker_, trip_, crossings, complete, strictly, limits);
        work_ += corners.path.work;
        return corners;
    }

    NextStretch approach() {
        const Corners corners = state_->terrain.path_finder().approach(walker_, trip_, limits);
        work_ += corners.path.work;
        NextStretch found = told(corners);
        found.hopeless = true;
        return found;
    }

    NextStretch wait_for_search() {
        if (trip_.start) state_->routes.request(state_->terrain.tiles(), *body_, *trip_.start, trip_.goal);
        return {.path = {.work = work_}, .pending = true};
    }

    void remember(std::span<const NavNode> crossings) {
        const std::span<NavNode> nodes =
            state_->routes.add({*body_, trip_.goal, {}, state_->age(), state_->age(), true},
                               static_cast<std::uint32_t>(crossings.size()) + 1);
        if (nodes.empty() || !trip_.start) return;
        nodes[0] = *trip_.start;
        std::ranges::copy(crossings, nodes.begin() + 1);
    }

    /// A goal that has moved a little, as a leader does, is still served by its route.
    bool leads_to_goal(const Route<NavNode>& route) {
        const float apart = distance_between(route.goal, trip_.goal);
        if (!same_class(route.body, *body_) || apart > tile_side * (route.reaches ? 1.5F : 5)) return false;
        if (route.goal == trip_.goal) return true;
        if (route.goal.tile() == trip_.goal.tile() &&
            walker_.region(route.goal) == walker_.region(trip_.goal))
            return true;
        work_ += near_search_work + static_cast<std::uint32_t>(near_search_work * apart / 4);
        return walker_.region(route.goal) != 0 && are_joined_nearby(walker_, route.goal, trip_.goal);
    }

    /// Nothing if the route is of no use to it. `ahead` has the crossings that lead to its node `joined`.
    std::optional<NextStretch> follow_route(const Route<NavNode>& route, NearWay& ahead, std::size_t joined) {
        const std::span<const NavNode> nodes = state_->routes.nodes_of(route);
        const bool at_end = joined + 1 == nodes.size();
        const auto left = [&](NavNode node) { return distance_between(node, trip_.goal); };
        if (!route.reaches && (at_end || left(trip_.start.value_or(nodes.back())) <= left(nodes.back()))) {
            // Asking again from there could send it back to the route.
            NextStretch last = approach();
            last.path.kind = PathKind::unreachable;
            return last;
        }
        if (at_end && ahead.count == 0) return std::nullopt;
        const std::span<const NavNode> rest = nodes.subspan(joined + 1);
        const std::size_t taken = std::min(rest.size(), ahead.crossings.size() - ahead.count);
        std::ranges::copy(rest.first(taken), ahead.crossings.begin() + ahead.count);
        ahead.count += static_cast<std::uint32_t>(taken);
        const Corners corners = follow(ahead.way(), false, true);
        return corners.path.points > 0 ? std::optional(told(corners)) : std::nullopt;
    }

    /// `has_other` is whether it has found a way for itself.
    std::optional<NextStretch> follow_known_route(bool has_other) {
        auto& routes = state_->routes;
        for (std::size_t number = routes.all().size(); number-- > 0 && trip_.start;) {
            Route<NavNode>& route = routes.all()[number];
            if (!leads_to_goal(route)) continue;
            work_ += near_search_work;
            std::size_t joined = 0;
            NearWay ahead = join_route(walker_, *trip_.start, routes.nodes_of(route), joined);
            if (ahead.kind != NearWay::Kind::found) continue;
            const bool just_found = is_just_found(*state_, index_, route.found_at);
            if (has_other && (route.stale || !route.reaches)) continue;
            if (route.stale && !just_found) return wait_for_search();
            route.used_at = state_->age();
            if (std::optional<NextStretch> found = follow_route(route, ahead, joined)) return found;
            // Another search would only find the same way, which it cannot walk.
            if (just_found && !has_other && route.goal == trip_.goal) return approach();
        }
        return std::nullopt;
    }

    WorldState* state_;
    const Passability* body_;
    Walker walker_;
    Trip trip_;
    std::uint32_t index_;
    std::uint32_t work_ = 0;
};

/// One that can swim goes round by land if it is in no hurry, and there is a way close by.
bool takes_to_water(const WorldState& state, std::uint32_t index, Vec3 from, Vec3 to) {
    constexpr float hurry = 2;  // Times its calm speed.
    if (!state.species_of(index).floats()) return false;
    const AnimalRecord& record = state.animals.records[index];
    const Passability& dry = body_to_plan(state, index, false);
    // A herder is quicker round by land, at any speed.
    if ((record.goal_speed > hurry * state.groups[record.group].traits.move_speed &&
         !state.drive_role_of(index).herds) ||
        !state.ground->connected_nearby(dry, from, to))
        return true;
    if (state.own_ground) return false;
    Walker walker(state.terrain.tiles(), dry);
    return search_nearby(walker, state.terrain.trip(walker, from, to)).kind != NearWay::Kind::found;
}

}  // namespace

NextStretch find_next_stretch(WorldState& state, std::uint32_t index) {
    const Vec3 from = state.position(index);
    const Vec3 to =
        at_height(state.frame().metres(state.animals.records[index].goal), goal_height(state, index));
    const Passability& body = body_to_plan(state, index, takes_to_water(state, index, from, to));
    return state.own_ground ? find_stretch_on_ground(state, index, body, from, to)
                            : TerrainWay(state, index, body, from, to).find();
}

}  // namespace veld
