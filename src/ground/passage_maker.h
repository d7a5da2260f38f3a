// Works out a tile's passage for one class of body. It holds its working memory, and runs on one thread at a
// time.
#pragma once

#include "ground/land.h"
#include "ground/passage.h"

namespace veld {

class PassageMaker {
public:
    PassageMaker(Memory& memory, const Stamps& stamps)
        : stamps_(&stamps), tracer_(memory, stamps), bytes_(memory), open_bytes_(memory) {}

    /// Its bytes, until the next call. Empty when memory runs out.
    [[nodiscard]] std::span<const std::byte> make(Cell tile, const Land& land, const Passability& body,
                                                  double cell);

private:
    static constexpr std::int32_t node_side = 2 * tile_side;
    static constexpr std::size_t node_stride = node_side + 3;

    [[nodiscard]] static std::size_t index_of(NavNode node) {
        return (node.z + 2) * node_stride + node.x + 2;
    }
    [[nodiscard]] Footing& footing(Cell at) { return passage_.footings[at.z * tile_side + at.x]; }
    [[nodiscard]] Quarters& quarters(Footing split) {
        return quarters_[split.mark & ~unsigned{Footing::split_bit}];
    }
    [[nodiscard]] std::uint8_t exits_of(NavNode node);
    [[nodiscard]] std::uint16_t& region_of(NavNode node);

    void trace_solids(Cell tile, const Land& land, const Passability& body, double cell);
    void trace_solid_cells(const Plots& plots, float clearance);
    void cut_links(const Edge& edge);
    void split_cells();
    void measure_room();
    /// Returns how many nodes it has, or a great many if it leads out of the tile.
    std::uint32_t flood(NavNode seed, std::uint16_t region);
    void label_regions();
    void find_portals();
    void find_open_region();

    const Stamps* stamps_;
    EdgeTracer tracer_;
    Buffer<std::byte> bytes_;
    Buffer<std::byte> open_bytes_;
    Passage passage_;
    std::array<Quarters, tile_cells> quarters_{};
    std::array<Portal, std::size_t{side_count} * node_side> portals_{};
    /// Each is 1 if no solid cuts the link from a node to the next along x, or along z.
    std::array<std::uint8_t, node_stride * node_stride> east_{};
    std::array<std::uint8_t, node_stride * node_stride> south_{};
    std::array<NavNode, std::size_t{node_side} * node_side> flooded_{};
};

}  // namespace veld
