// Opening and settling the nodes of a lattice.
#include "ground/lattice_search.h"

#include <bit>
#include <functional>

#include "base/fixed.h"
#include "base/heap.h"

namespace veld {
namespace {

/// The search settles far fewer nodes for overestimating, and its path is pulled taut anyway.
constexpr double lattice_greed = 1.3;
/// Cells from the goal within which a straight walk to it is tried.
constexpr double last_leg = 1.5;
constexpr std::uint32_t nodes_in_a_bucket = 4;
/// A search leaves a barrier where that brings it nearer to the goal than it has been, and otherwise once in
/// this many cells. Lines from everywhere would cover all the ground that the barrier encloses.
constexpr double cells_between_lines = 128;
/// Nodes that it may add by spreading out, after it has followed every barrier.
constexpr std::uint32_t widening_nodes = 32768;

using LatticeKey = std::array<std::int32_t, 3>;

double distance(Vec3 a, Vec3 b) {
    return std::sqrt(square(a.x - b.x) + square(a.y - b.y) + square(a.z - b.z));
}

bool is_time_for_a_line(double cells) {
    return cells - cells_between_lines * std::floor(cells / cells_between_lines) < 1;
}

LatticeKey key_of(const Lattice& lattice, Vec3 at) {
    const Cell cell = lattice.cell(at);
    // Rounded, so that floors a whole number of cells apart never share a key.
    return {cell.x, floor_of(at.y / lattice.spacing + 0.37), cell.z};
}

}  // namespace

bool is_lattice_point(Vec3 at) {
    return length(from_above(at)) <= 2e9 && std::abs(at.y) <= max_altitude;
}

bool LatticeSearch::reserve(std::uint32_t nodes) {
    return nodes_.reserve(nodes) && frontier_.reserve(nodes) &&
           buckets_.reserve(nodes / nodes_in_a_bucket + 1);
}

void LatticeSearch::begin(const Lattice& lattice, Vec3 from, Vec3 to, Spread spread,
                          std::uint32_t most_nodes) {
    nodes_.clear();
    frontier_.clear();
    buckets_.clear();
    goal_ = to;
    most_nodes_ = most_nodes;
    best_ = 0;
    spread_ = spread;
    widened_ = false;
    cut_short_ = !buckets_.resize(most_nodes / nodes_in_a_bucket + 1);
    if (!cut_short_) open(lattice, from, 0, 0);
}

void LatticeSearch::clear() {
    nodes_.cut_to(0);
    frontier_.cut_to(0);
    buckets_.cut_to(0);
    best_ = 0;
}

void LatticeSearch::swap(LatticeSearch& other) noexcept {
    nodes_.swap(other.nodes_);
    frontier_.swap(other.frontier_);
    buckets_.swap(other.buckets_);
    std::swap(goal_, other.goal_);
    std::swap(most_nodes_, other.most_nodes_);
    std::swap(best_, other.best_);
    std::swap(spread_, other.spread_);
    std::swap(widened_, other.widened_);
    std::swap(cut_short_, other.cut_short_);
}

void LatticeSearch::open(const Lattice& lattice, Vec3 at, float cost, std::uint32_t parent) {
    const LatticeKey key = key_of(lattice, at);
    std::uint32_t hash = 0;
    for (const std::int32_t part : key) hash = (hash + static_cast<std::uint32_t>(part)) * 0x9E3779B1U;
    std::uint32_t& bucket = buckets_[std::uint64_t{hash} * buckets_.size() >> 32U];
    std::uint32_t link = bucket;
    while (link != 0 && key_of(lattice, nodes_[link - 1].at) != key) link = nodes_[link - 1].chained;
    if (link != 0 && (nodes_[link - 1].settled || nodes_[link - 1].cost <= cost)) return;

    const double left = distance(at, goal_);
    const bool astray =
        !nodes_.empty() && cost + lattice_greed * (left - distance(nodes_[0].at, goal_)) > longest_detour;
    if (astray ||
        (link == 0 && (nodes_.size() >= most_nodes_ || !nodes_.append({.at = at, .chained = bucket})))) {
        cut_short_ = true;
        return;
    }
    if (link == 0) link = bucket = nodes_.size();
    const auto nearest = static_cast<float>(link > 1 ? std::min<double>(nodes_[parent].nearest, left) : left);
    nodes_[link - 1] = {at, cost, nearest, parent, nodes_[link - 1].chained};
    enqueue(link - 1);
}

void LatticeSearch::enqueue(std::uint32_t index) {
    const Node& node = nodes_[index];
    // Floats that are not negative sort as their bits do.
    const std::uint64_t order = std::bit_cast<std::uint32_t>(
        static_cast<float>(node.cost + lattice_greed * distance(node.at, goal_)));
    if (frontier_.size() >= most_nodes_ || !heap_push(frontier_, order << 32U | index, std::less()))
        cut_short_ = true;
}

void LatticeSearch::expand(Lattice& lattice, std::uint32_t index) {
    Node node = nodes_[index];
    const Lattice::Steps steps = lattice.steps(node.at);
    const bool in_open =
        index > 0 && std::ranges::all_of(steps, [](const auto& step) { return step.has_value(); });
    node.open_run = static_cast<std::uint8_t>(in_open ? std::min(nodes_[node.parent].open_run + 1, 2) : 0);
    const bool on_a_line = is_hugging() && node.open_run == 2;
    const auto left = [&](const std::optional<Vec3>& next) {
        return next ? static_cast<float>(distance(*next, goal_)) : 1e30F;
    };
    if (on_a_line && is_time_for_a_line(node.cost / lattice.spacing)) node.nearest = left(node.at);
    nodes_[index] = node;
    const std::optional<Vec3>& onward = *std::ranges::min_element(steps, {}, left);
    for (const std::optional<Vec3>& next : steps) {
        if (next && (!on_a_line || (&next == &onward && left(next) < node.nearest)))
            open(lattice, *next, node.cost + static_cast<float>(distance(node.at, *next)), index);
    }
}

void LatticeSearch::widen() {
    widened_ = true;
    most_nodes_ = std::min(most_nodes_, nodes_.size() + widening_nodes);
    for (std::uint32_t index = 0; index < nodes_.size(); ++index) {
        if (nodes_[index].open_run < 2) continue;
        nodes_[index].reopened = true;
        enqueue(index);
    }
}

double LatticeSearch::remoteness(const Node& node) const {
    return distance(node.at, goal_) + (spread_ == Spread::along_barriers ? node.cost / worth_of_nearness : 0);
}

Progress LatticeSearch::advance(Lattice& lattice) {
    if (frontier_.empty() && is_hugging()) widen();
    while (!frontier_.empty() && (!widened_ || nodes_.size() < most_nodes_)) {
        const auto index = static_cast<std::uint32_t>(heap_pop(frontier_, std::less()));
        Node& node = nodes_[index];
        if (std::exchange(node.settled, true) && !std::exchange(node.reopened, false)) continue;
        const bool arrived = length(from_above(goal_) - from_above(node.at)) <= last_leg * lattice.spacing &&
                             lattice.walks(node.at, goal_);
        if (arrived || remoteness(node) < remoteness(nodes_[best_])) best_ = index;
        if (arrived) return Progress::found;
        expand(lattice, index);
        return Progress::searching;
    }
    return is_hugging() ? Progress::searching : Progress::failed;
}

std::uint32_t LatticeSearch::way_length() const {
    std::uint32_t count = std::min(nodes_.size(), 1U);
    // In a damaged save the parents may make a ring.
    for (std::uint32_t node = best_; node != 0 && count < nodes_.size(); node = nodes_[node].parent) ++count;
    return count;
}

void LatticeSearch::trace(std::span<Vec3> way) const {
    std::uint32_t node = best_;
    for (std::uint32_t at = way_length(); at-- > 0; node = nodes_[node].parent) {
        if (at < way.size()) way[at] = nodes_[node].at;
    }
}

bool LatticeSearch::is_sound() const {
    const std::uint32_t count = nodes_.size();
    for (std::uint32_t index = 0; index < count; ++index) {
        const Node& node = nodes_[index];
        if (!is_lattice_point(node.at) || node.parent >= count || node.chained > index) return false;
    }
    return std::ranges::all_of(frontier_,
                               [&](std::uint64_t entry) { return (entry & UINT32_MAX) < count; }) &&
           std::ranges::all_of(buckets_, [&](std::uint32_t link) { return link <= count; }) &&
           (count == 0 || !buckets_.empty()) && best_ < std::max(count, 1U) && is_lattice_point(goal_);
}

}  // namespace veld
