// A budgeted path search over any ground that can say where a body gets in one step. It keeps levels apart,
// so a way may pass over or under itself.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>

#include "veld/ground.h"

namespace veld {

/// A ground as one body finds it, cut into square cells.
class Lattice {
public:
    using Steps = std::array<std::optional<Vec3>, 8>;

    Lattice(Vec2 corner, double side) : origin(corner), spacing(side) {}
    virtual ~Lattice() = default;

    /// Where the body ends in each of the cells around `from`, if it can get there.
    [[nodiscard]] virtual Steps steps(Vec3 from) = 0;
    /// Whether it can go straight, and end on the level of `to`.
    [[nodiscard]] virtual bool walks(Vec3 from, Vec3 to) = 0;

    Vec2 origin;
    double spacing;
};

/// Holds a search's working memory, so that no search allocates. Searches from several threads take turns.
class WayFinder {
public:
    /// A goal that is known to be closed is looked for only this far, for the nearest approach.
    static constexpr std::uint32_t hopeless_budget = 512;

    /// Both ends must lie on the surface. With no room for corners it only tells the kind.
    Path find(Lattice& lattice, Vec3 from, Vec3 to, std::uint32_t budget, std::span<Vec3> corners);

private:
    static constexpr std::uint32_t most_nodes = 16384;
    static constexpr std::uint32_t table_size = 2 * most_nodes;

    using Key = std::array<std::int32_t, 3>;

    struct Node {
        Vec3 at;
        Key key{};
        float cost = 0;
        std::uint16_t link =
            0;  ///< The node that it was reached from; later, the one that the way goes on to.
        std::uint16_t slot = 0;
        bool settled = false;
        std::uint8_t open_run = 0;  ///< How many nodes in a row, up to this one, have nothing beside them.
    };

    struct Ending {
        PathKind kind = PathKind::unreachable;
        std::uint16_t node = 0;
    };

    /// False when there is no room for it.
    bool open(const Lattice& lattice, Vec3 at, Vec3 goal, float cost, std::uint16_t parent);
    /// With `hugging` it keeps to the line to the goal and to the sides of barriers, so that it finds a long
    /// way round with few nodes.
    Ending search(Lattice& lattice, Vec3 from, Vec3 to, bool hugging, std::uint32_t budget,
                  std::uint32_t& work);
    /// False when there is no room for its neighbours.
    bool expand(Lattice& lattice, std::uint16_t index, Vec3 to, bool hugging);
    void pull_taut(Lattice& lattice, std::uint16_t end, Vec3 to, std::span<Vec3> corners, Path& path);

    std::mutex searching_;
    std::uint32_t node_count_ = 0;
    std::uint32_t waiting_ = 0;
    std::array<Node, most_nodes> nodes_{};
    std::array<std::uint16_t, table_size> table_{};     ///< Each is a node's index plus one, or 0.
    std::array<std::uint64_t, most_nodes> frontier_{};  ///< A heap of estimate, then node.
};

}  // namespace veld
