// Spending a budget of nodes, and pulling the path taut.
#include "ground/way_finder.h"

namespace veld {
namespace {

/// Nodes for a search that tries every way. The rest of a budget goes on following barriers.
constexpr std::uint32_t thorough_budget = 4096;
constexpr std::uint32_t longest_leg = 48;  ///< Nodes.

}  // namespace

PathKind WayFinder::search(Lattice& lattice, Vec3 from, Vec3 to, LatticeSearch::Spread spread,
                           std::uint32_t budget, std::uint32_t& work) {
    // A settled node opens eight at most.
    search_.begin(lattice, from, to, spread, std::min(most_nodes / 8, budget) * 8);
    Progress progress = Progress::searching;
    for (; progress == Progress::searching && work < budget; ++work) progress = search_.advance(lattice);
    if (progress == Progress::found) return PathKind::whole;
    return progress == Progress::failed && search_.tried_every_way() ? PathKind::unreachable
                                                                     : PathKind::partial;
}

void WayFinder::pull_taut(Lattice& lattice, Vec3 to, std::span<Vec3> corners, Path& path) {
    if (search_.way_length() > longest_way) path.kind = PathKind::partial;
    if (!way_.resize(std::min(search_.way_length(), longest_way)) || way_.empty()) return;
    search_.trace(way_);
    const std::uint32_t end = way_.size() - 1;
    const bool whole = path.kind == PathKind::whole;
    for (std::uint32_t at = 0; whole || at != end;) {
        if (path.points == corners.size()) {
            path.kind = PathKind::partial;
            return;
        }
        std::uint32_t reach = std::min(end - at, longest_leg);
        if (whole && at + reach == end && (at == end || lattice.walks(way_[at], to))) {
            corners[path.points++] = to;
            return;
        }
        for (; reach > 1 && !lattice.walks(way_[at], way_[at + reach]); ++path.work) reach = reach * 3 / 4;
        at += reach;
        corners[path.points++] = way_[at];
    }
}

Path WayFinder::find(Lattice& lattice, Vec3 from, Vec3 to, std::uint32_t budget, std::span<Vec3> corners) {
    if (lattice.walks(from, to)) {
        if (!corners.empty()) corners[0] = to;
        return {PathKind::whole, corners.empty() ? 0U : 1U, 1};
    }
    const std::scoped_lock lock(searching_);
    Path path;
    path.kind = search(lattice, from, to, LatticeSearch::Spread::everywhere,
                       std::min(budget, thorough_budget), path.work);
    if (path.kind == PathKind::partial && budget > thorough_budget)
        path.kind = search(lattice, from, to, LatticeSearch::Spread::along_barriers, budget, path.work);
    if (corners.empty()) return path;
    pull_taut(lattice, to, corners, path);
    // To ask again from where it stands would only give the same answer.
    if (path.points == 0) path.kind = PathKind::unreachable;
    return path;
}

}  // namespace veld
