// A path search that is answered at once, over any ground that can say where a body gets in one step.
#pragma once

#include <mutex>

#include "ground/lattice_search.h"

namespace veld {

/// Holds a search's working memory, so that no search allocates. Searches from several threads take turns.
class WayFinder {
public:
    /// A goal that is known to be closed is looked for only this far, for the nearest approach.
    static constexpr std::uint32_t hopeless_budget = 512;

    explicit WayFinder(const Allocator& allocator = {}) : memory_(allocator) {}

    /// Takes its memory. Call it once, before any search.
    [[nodiscard]] bool prepare() { return search_.reserve(most_nodes) && way_.reserve(longest_way); }
    [[nodiscard]] std::size_t memory_used() const { return memory_.used(); }

    /// Both ends must lie on the surface. With no room for corners it only tells the kind.
    Path find(Lattice& lattice, Vec3 from, Vec3 to, std::uint32_t budget, std::span<Vec3> corners);

private:
    static constexpr std::uint32_t most_nodes = 16384;
    /// Nodes at the start of a way that are turned into corners.
    static constexpr std::uint32_t longest_way = 4096;

    PathKind search(Lattice& lattice, Vec3 from, Vec3 to, LatticeSearch::Spread spread, std::uint32_t budget,
                    std::uint32_t& work);
    void pull_taut(Lattice& lattice, Vec3 to, std::span<Vec3> corners, Path& path);

    std::mutex searching_;
    Memory memory_;
    LatticeSearch search_{memory_};
    Buffer<Vec3> way_{memory_};
};

}  // namespace veld
