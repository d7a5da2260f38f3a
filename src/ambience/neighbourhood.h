// Each bird's nearest neighbours in three dimensions, at any distance.
//
// The grid wraps round on every axis, so its size follows the number of birds however far they spread.
#pragma once

#include <array>

#include "base/maths.h"
#include "base/memory.h"
#include "species/ambient.h"

namespace veld {

/// What its neighbours see of one bird of a murmuration.
struct Boid {
    Vec3f place;  ///< Metres from its cloud's home.
    Vec3f velocity;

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

    [[nodiscard]] bool reserve(std::uint32_t boids);
    /// There must be room. `cell` is in metres, and is best near the distance to the farthest neighbour.
    void rebuild(std::span<const Boid> boids, float cell);
    /// Puts the `count` nearest to one boid in place of those that were, which only speed the search. Ties go
    /// to the lower index. There must be more than `count` boids.
    void find(std::span<const Boid> boids, std::uint32_t index, std::uint32_t count, Neighbours& found) const;

private:
    struct Entry {
        Vec3f place;
        std::uint32_t index = 0;
    };

    class Shortlist;

    [[nodiscard]] std::uint32_t cell_of(float metres) const;
    void search(Vec3f centre, float radius, Shortlist& shortlist) const;

    float cell_ = 1;
    float cells_per_metre_ = 1;
    std::array<std::uint32_t, 3> sides_{};  ///< In cells: each a power of two.
    Buffer<std::uint32_t> starts_;          ///< Of each bucket's entries.
    Buffer<std::uint32_t> buckets_;         ///< Of each boid.
    Buffer<Entry> entries_;
};

}  // namespace veld
