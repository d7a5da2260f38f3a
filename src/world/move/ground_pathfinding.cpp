// On voxels, a navmesh or the host's own ground: choosing between the ground's search, a known route and a
// far search.
#include "ground/open_ground.h"
#include "world/move/pathfinding.h"

namespace veld {
namespace {

/// Nodes for the ground's own search, which runs within one tick.
constexpr std::uint32_t nodes_per_search = 1024;
/// Nodes for telling whether a route's goal and an animal's are joined.
constexpr std::uint32_t nodes_between_goals = 128;
/// Cells within which an animal looks for a node of a route that it can walk straight to.
constexpr double joining_reach = 32;

class GroundWay {
public:
    GroundWay(WorldState& state, std::uint32_t index, const Passability& body, Vec3 from, Vec3 to)
        : state_(&state), index_(index), body_(&body), from_(from), to_(to) {}

    NextStretch find() {
        std::optional<NextStretch> found = follow_known_route(true);
        if (!found) found = search();
        found->path.work = nodes_ * GroundSearch::node_work;
        return *found;
    }

private:
    NextStretch search() {
        NextStretch found = ask(from_, to_, nodes_per_search);
        const Ground& ground = *state_->ground;
        const Path& path = found.path;
        if (path.kind == PathKind::whole || path.work < nodes_per_search || !ground.is_open(*body_, to_)) {
            // Only one that has stalled needs to know.
            found.hopeless =
                path.kind == PathKind::unreachable ||
                (state_->animals.records[index_].stall != Stall::no && path.kind == PathKind::partial &&
                 path.points < found.corners.size() && !ground.connected(*body_, from_, to_));
            return found;
        }
        if (std::optional<NextStretch> known = follow_known_route(false)) return *known;
        if (search_was_no_use_) return given_up(found);
        state_->ground_routes.request(ground, *body_, settle(ground, *body_, from_).position,
                                      settle(ground, *body_, to_).position);
        return {.path = {}, .pending = true};
    }

    NextStretch ask(Vec3 from, Vec3 to, std::uint32_t budget) {
        NextStretch found;
        std::array<Vec3, std::tuple_size_v<decltype(found.corners)>> corners;
        found.path = state_->ground->find_path(*body_, from, to, budget, corners);
        std::ranges::transform(corners, found.corners.begin(), from_above);
        nodes_ += found.path.work;
        return found;
    }

    /// It stops at the end of this stretch. Asking again from there could send it back.
    static NextStretch given_up(NextStretch stretch) {
        stretch.path.kind = PathKind::unreachable;
        stretch.hopeless = true;
        return stretch;
    }

    /// A goal that has moved a little, as a leader does, is still served by its route.
    bool leads_to_goal(const Route<Vec3>& route) {
        return same_class(route.body, *body_) && GroundSearch::are_close(route.goal, to_) &&
               ask(route.goal, to_, nodes_between_goals).path.kind == PathKind::whole;
    }

    /// The last of the nodes nearby that it can walk straight to.
    std::optional<std::size_t> join(std::span<const Vec3> nodes) {
        SweptLattice lattice(*state_->ground, *body_);
        for (std::size_t number = nodes.size(); number-- > 0;) {
            if (length(from_above(nodes[number]) - from_above(from_)) > joining_reach * lattice.spacing)
                continue;
            ++nodes_;
            if (lattice.walks(from_, nodes[number])) return number;
        }
        return std::nullopt;
    }

    std::optional<NextStretch> follow_route(const Route<Vec3>& route) {
        const std::span<const Vec3> nodes = state_->ground_routes.nodes_of(route);
        const std::optional<std::size_t> joined = join(nodes);
        if (!joined) return std::nullopt;
        // It aims one node farther than it can see, so that it gets round the next corner.
        const bool at_end = *joined + 1 == nodes.size();
        const Vec3 aim = at_end && route.reaches ? to_ : nodes[std::min(*joined + 1, nodes.size() - 1)];
        NextStretch found = ask(from_, aim, nodes_per_search);
        if (found.path.kind == PathKind::unreachable || found.path.work >= nodes_per_search)
            return std::nullopt;
        if (!at_end) found.path.kind = PathKind::partial;
        return at_end && !route.reaches ? given_up(found) : found;
    }

    /// Tries the routes that reach their goals, or else those that do not.
    std::optional<NextStretch> follow_known_route(bool reaching) {
        const std::span<Route<Vec3>> routes = state_->ground_routes.all();
        for (std::size_t number = routes.size(); number-- > 0;) {
            Route<Vec3>& route = routes[number];
            const bool just_found = is_just_found(*state_, index_, route.found_at);
            if (route.reaches != reaching || (route.stale && !just_found) || !leads_to_goal(route)) continue;
            if (std::optional<NextStretch> found = follow_route(route)) {
                route.used_at = state_->age();
                return found;
            }
            const Vec3 start = state_->ground_routes.nodes_of(route)[0];
            search_was_no_use_ =
                search_was_no_use_ ||
                (just_found && length(from_above(start) - from_above(from_)) < body_->radius);
        }
        return std::nullopt;
    }

    WorldState* state_;
    std::uint32_t index_;
    const Passability* body_;
    Vec3 from_;
    Vec3 to_;
    std::uint32_t nodes_ = 0;
    bool search_was_no_use_ =
        false;  ///< Whether its own far search has just found a way that it cannot walk.
};

}  // namespace

NextStretch find_stretch_on_ground(WorldState& state, std::uint32_t index, const Passability& body, Vec3 from,
                                   Vec3 to) {
    return GroundWay(state, index, body, from, to).find();
}

}  // namespace veld
