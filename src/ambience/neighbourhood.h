// Each bird's nearest neighbours in three dimensions, at any distance.
//
// The grid wraps round on every axis, so its size follows the number of birds however far they spread.
#pragma once

#include <array>

#include "ambience/air.h"
#include "base/memory.h"
#include "species/ambient.h"

namespace veld {

/// What its neighbours see of one bird of a murmuration.
struct Mote {
    Air place;  ///< Metres from its cloud's home.
    Air velocity;

    static void list(auto& self, auto& visit) {
        visit("place", self.place);
        visit("velocity", self.velocity);
    }
};

/// Indices within a cloud, nearest first.
using Neighbours = std::array<std::uint32_t, most_neighbours>;

class Neighbourhood {
public:
    explicit Neighbourhood(Memory& memory) : starts_(memory), buckets_(memory), entries_(memory) {}

    [[nodiscard]] bool reserve(std::uint32_t motes);
    /// There must be room. `cell` is in metres, and is best near the distance to the farthest neighbour.
    void rebuild(std::span<const Mote> motes, float cell);
    /// Puts the `count` nearest to one mote in place of those that were, which only speed the search. Ties go
    /// to the lower index. There must be more than `count` motes.
    void find(std::span<const Mote> motes, std::uint32_t index, std::uint32_t count, Neighbours& found) const;

private:
    struct Entry {
        Air place;
        std::uint32_t index = 0;
    };

    class Shortlist;

    [[nodiscard]] std::uint32_t cell_of(float metres) const;
    void search(Air centre, float radius, Shortlist& shortlist) const;

    float cell_ = 1;
    float cells_per_metre_ = 1;
    std::array<std::uint32_t, 3> sides_{};  ///< In cells: each a power of two.
    Buffer<std::uint32_t> starts_;          ///< Of each bucket's entries.
    Buffer<std::uint32_t> buckets_;         ///< Of each mote.
    Buffer<Entry> entries_;
};

}  // namespace veld
