// A* over the regions of tiles, joined by their portals.
#include "ground/islands.h"

#include <algorithm>

namespace veld {
namespace {

/// A yard that lies across the corners of tiles has four.
constexpr std::uint32_t yard_regions = 5;
/// Regions that the first, quick searches may find. They settle nearly every question, and every pen.
constexpr std::uint32_t quick_regions = 24;
/// The full search allows for a way round of a few tiles, and more between distant points.
constexpr std::uint32_t base_regions = 160;
constexpr std::uint32_t regions_per_tile = 8;
constexpr std::uint32_t most_regions = 768;

enum class Outcome : std::uint8_t { found, enclosed, gave_up };

template <std::uint32_t Capacity>
class RegionSearch {
public:
    RegionSearch(Walker& walker, Cell to) : walker_(&walker), to_(to), to_region_(walker.at(to).region) {}

    Outcome run(Cell from, std::uint32_t limit) {
        reach(from, 0, 0);
        for (;;) {
            const auto open = std::span(nodes_).first(count_);
            const auto best = std::ranges::min_element(open, {}, &Node::estimate);
            if (best->estimate == settled) return Outcome::enclosed;
            best->estimate = settled;
            last_ = static_cast<std::uint16_t>(best - open.begin());
            if (best->entry.tile() == to_.tile() && best->region == to_region_) return Outcome::found;
            if (!expand(*best, limit)) return Outcome::gave_up;
        }
    }

    [[nodiscard]] std::uint32_t work() const { return count_; }

    /// After a search that found its goal.
    void trace(Crossings& crossings) const {
        std::uint32_t depth = 0;
        for (std::uint32_t at = last_; at != 0; at = nodes_[at].parent) ++depth;
        crossings.whole = depth <= Crossings::most;
        crossings.count = std::min(depth, Crossings::most);
        for (std::uint32_t at = last_; at != 0; at = nodes_[at].parent) {
            if (--depth < Crossings::most) crossings.cells[depth] = nodes_[at].entry;
        }
    }

private:
    static constexpr float settled = 1e30F;

    struct Node {
        Cell entry;
        float cost = 0;
        float estimate = 0;
        std::uint16_t region = 0;
        std::uint16_t parent = 0;
    };

    static float distance(Cell a, Cell b) {
        return length(Offset{static_cast<float>(a.x - b.x), static_cast<float>(a.z - b.z)});
    }

    bool expand(Node node, std::uint32_t limit) {
        const Passage* passage = walker_->passage(node.entry);
        if (passage == nullptr) return true;
        const Cell corner = node.entry - node.entry.within_tile();
        return std::ranges::all_of(std::span(passage->portals).first(passage->portal_count),
                                   [&](Portal portal) {
                                       const Cell border{portal.x, portal.z};
                                       if (passage->at(border).region != node.region) return true;
                                       if (count_ == limit) return false;
                                       const Cell beyond = corner + border + neighbours[portal.side];
                                       reach(beyond, node.cost + distance(node.entry, beyond), last_);
                                       return true;
                                   });
    }

    void reach(Cell entry, float cost, std::uint16_t parent) {
        const Node node{entry, cost, cost + distance(entry, to_), walker_->at(entry).region, parent};
        for (Node& known : std::span(nodes_).first(count_)) {
            if (known.region != node.region || known.entry.tile() != entry.tile()) continue;
            if (known.estimate != settled && node.estimate < known.estimate) known = node;
            return;
        }
        nodes_[count_++] = node;
    }

    Walker* walker_;
    Cell to_;
    std::uint16_t to_region_;
    std::uint16_t last_ = 0;
    std::uint32_t count_ = 0;
    std::array<Node, Capacity> nodes_;
};

template <std::uint32_t Capacity>
Outcome search(Walker& walker, Cell from, Cell to, std::uint32_t limit, Crossings& crossings) {
    RegionSearch<Capacity> regions(walker, to);
    const Outcome outcome = regions.run(from, limit);
    crossings.work += regions.work();
    crossings.connected = outcome == Outcome::found;
    if (crossings.connected) regions.trace(crossings);
    return outcome;
}

}  // namespace

Crossings find_crossings(Walker& walker, Cell from, Cell to) {
    Crossings crossings;
    const std::uint16_t region = walker.at(from).region;
    if (region == 0 || walker.at(to).region == 0) return crossings;
    if (from.tile() == to.tile() && region == walker.at(to).region) return {.connected = true, .whole = true};
    // NOLINTNEXTLINE(readability-suspicious-call-argument): backward, since many may ask after one sealed
    // yard
    if (search<yard_regions>(walker, to, from, yard_regions, crossings) == Outcome::enclosed)
        return crossings;
    if (search<quick_regions>(walker, from, to, quick_regions, crossings) != Outcome::gave_up)
        return crossings;
    // NOLINTNEXTLINE(readability-suspicious-call-argument): backward, in case the goal is the one shut in
    if (search<quick_regions>(walker, to, from, quick_regions, crossings) == Outcome::enclosed)
        return crossings;

    const Cell tiles = to.tile() - from.tile();
    const auto apart = static_cast<std::uint32_t>(std::abs(tiles.x) + std::abs(tiles.z));
    search<most_regions>(walker, from, to, std::min(base_regions + regions_per_tile * apart, most_regions),
                         crossings);
    return crossings;
}

}  // namespace veld
