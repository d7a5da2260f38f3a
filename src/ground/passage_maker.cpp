// Splitting cells near solids, and finding a tile's room, regions and portals.
#include "ground/passage_maker.h"

#include <algorithm>

#include "ground/cell_exits.h"

namespace veld {
namespace {

static_assert(sizeof(Passage) == 8 + sizeof(EdgeBins) + 4 * std::size_t{tile_cells} &&
              sizeof(Quarters) == 12 && sizeof(Portal) == 6 && sizeof(Edge) == 24);

/// Nodes. A smaller region that leads nowhere is a cranny, from which no path should start.
constexpr std::uint32_t smallest_region = 4;
/// Nodes along a tile's border. A longer stretch that is closed may be part of a long barrier.
constexpr std::int32_t longest_snag = 16;
/// Cells. A body that keeps no more than this from a solid cell does so by its margin, and needs no edge.
constexpr float narrow_clearance = 0.5F;

/// Holds each of a row to one more than its neighbours in the row that lies `Way` from it, and then than the
/// one that lies `Way` along it. The first loop is vectorised.
template <std::ptrdiff_t Way>
void shrink_row(std::uint8_t* row) {
    const std::uint8_t* other = row + Way * padded_side;
    for (std::ptrdiff_t x = 0; x < tile_side; ++x) {
        const std::uint8_t beside = std::min(other[x - 1], other[x + 1]);
        const std::uint8_t least = std::min(beside, other[x]);
        row[x] = std::min(row[x], static_cast<std::uint8_t>(least + 1));
    }
    int last = 0;
    for (std::ptrdiff_t step = 0; step < tile_side; ++step) {
        std::uint8_t& rings = row[Way < 0 ? step : tile_side - 1 - step];
        last = std::min<int>(rings, last + 1);
        rings = static_cast<std::uint8_t>(last);
    }
}

}  // namespace

/// A tile knows the host's solid cells only as far as its apron, which limits what a body keeps from them.
void PassageMaker::trace_solid_cells(const Plots& plots, float clearance) {
    const float radius = std::min(clearance, tile_apron - 0.5F);
    const auto solid = [&](Cell at) { return (plots.at(at).marks & mark::solid) != 0; };
    each_cell(tile_apron, [&](Cell at) {
        for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) {
            const Cell next = at + way;
            if (std::max(next.x, next.z) == tile_side + tile_apron || solid(at) == solid(next)) continue;
            const Vec2f corner{static_cast<float>(next.x), static_cast<float>(next.z)};
            tracer_.add(
                {corner, corner + Vec2f{static_cast<float>(way.z), static_cast<float>(way.x)}, radius});
        }
    });
}

void PassageMaker::trace_solids(Cell tile, const Land& land, const Passability& body, double cell) {
    const auto clearance = static_cast<float>(clearance_of(body) / cell);
    tracer_.begin(tile, cell, clearance + 2 * bin_margin);
    for (const std::uint32_t number : stamps_->over(tracer_.box())) {
        const Stamp& solid = (*stamps_)[number];
        if (!stands(solid)) continue;
        const std::size_t first = tracer_.edges().size();
        tracer_.trace(solid);
        if (body.jump > 0 && is_narrow(solid, body.jump)) tracer_.drop_low(first, body.jump);
    }
    for (Edge& edge : tracer_.edges()) edge = {edge.from, edge.to, edge.radius + clearance};
    if ((land.any_marks & mark::solid) != 0 && clearance > narrow_clearance)
        trace_solid_cells(land.top, clearance);
}

void PassageMaker::cut_links(const Edge& edge) {
    constexpr double link = 0.5;
    constexpr std::int32_t last_node = node_side;
    edge.each_square(edge.radius + link / 2, link, -1, last_node, [&](Cell square_at) {
        const NavNode node{square_at.x, square_at.z};
        const std::size_t at = index_of(node);
        const Vec2 out = edge.away(node.centre());
        if (dot(out, out) < square(edge.radius)) {
            east_[at] = south_[at] = east_[at - 1] = south_[at - node_stride] = 0;
        } else if (dot(out, out) < square(edge.radius + link)) {
            if (out.x < 0 && edge.first_contact(node.centre(), {link, 0}, edge.radius) < 1) east_[at] = 0;
            if (out.z < 0 && edge.first_contact(node.centre(), {0, link}, edge.radius) < 1) south_[at] = 0;
        }
    });
    edge.each_square(edge.radius + split_reach - 0.5, 1, 0, tile_side - 1, [&](Cell at) {
        const Vec2 out = edge.away({at.x + 0.5, at.z + 0.5});
        if (dot(out, out) < square(edge.radius + split_reach) && footing(at).exits != 0)
            footing(at).mark = Footing::split_bit;
    });
}

void PassageMaker::split_cells() {
    passage_.split_count = 0;
    if (tracer_.edges().empty()) return;
    east_.fill(1);
    south_.fill(1);
    for (const Edge& edge : tracer_.edges()) cut_links(edge);
    each_cell(0, [&](Cell at) {
        Footing& cell = footing(at);
        if (!cell.split()) return;
        cell.mark = static_cast<std::uint16_t>(Footing::split_bit | passage_.split_count++);
        Quarters& parts = quarters(cell) = {};
        for (std::int32_t quarter = 0; quarter < 4; ++quarter) {
            const NavNode node{2 * at.x + quarter % 2, 2 * at.z + quarter / 2};
            parts.exits[quarter] = quarter_exits(cell.exits, quarter) &
                                   exits_among(east_.data(), south_.data(), index_of(node), node_stride);
        }
    });
}

/// A two-pass distance transform, in which everything beyond the tile counts as closed.
void PassageMaker::measure_room() {
    // Each holds the room plus one, and 0 for a cell that is not free.
    std::array<std::uint8_t, padded_cells> rings{};
    each_cell(0, [&](Cell at) { rings[Plots::index(at)] = footing(at).free() ? tile_side : 0; });
    for (std::int32_t z = 0; z < tile_side; ++z) shrink_row<-1>(&rings[Plots::index({0, z})]);
    for (std::int32_t z = tile_side; z-- > 0;) shrink_row<1>(&rings[Plots::index({0, z})]);
    each_cell(0, [&](Cell at) {
        footing(at).room = static_cast<std::uint8_t>(std::max(rings[Plots::index(at)] - 1, 0));
    });
}

std::uint8_t PassageMaker::exits_of(NavNode node) {
    const Footing cell = footing(node.cell());
    return cell.split() ? quarters(cell).exits[node.quarter()] : quarter_exits(cell.exits, node.quarter());
}

std::uint16_t& PassageMaker::region_of(NavNode node) {
    Footing& cell = footing(node.cell());
    return cell.split() ? quarters(cell).regions[node.quarter()] : cell.mark;
}

std::uint32_t PassageMaker::flood(NavNode seed, std::uint16_t region) {
    std::uint32_t count = 0;
    bool roomy = false;
    const auto reach = [&](NavNode node) {
        if (!inside_tile(node.cell())) {
            roomy = true;
        } else if (std::uint16_t& label = region_of(node); label == 0) {
            label = region;
            flooded_[count++] = node;
        }
    };
    reach(seed);
    for (std::uint32_t next = 0; next < count; ++next) {
        const NavNode node = flooded_[next];
        const Footing cell = footing(node.cell());
        const unsigned exits = cell.split() ? quarters(cell).exits[node.quarter()] : cell.exits;
        roomy = roomy || !cell.split();
        for (unsigned side = 0; side < side_count; ++side) {
            if ((exits >> side & 1U) == 0) continue;
            // The two quarters beyond the side of a whole cell are always joined to each other.
            const NavNode from = cell.split() ? node
                                              : NavNode{(node.x & ~1) + (side == 0 ? 1 : 0),
                                                        (node.z & ~1) + (side == 1 ? 1 : 0)};
            reach(from.beside(side));
        }
    }
    return roomy ? UINT32_MAX : count;
}

void PassageMaker::label_regions() {
    constexpr std::uint16_t cranny = Footing::split_bit - 1;
    std::uint16_t regions = 0;
    each_cell(0, [&](Cell at) {
        for (std::int32_t quarter = 0; quarter < (footing(at).split() ? 4 : 1); ++quarter) {
            const NavNode seed{2 * at.x + quarter % 2, 2 * at.z + quarter / 2};
            if (region_of(seed) != 0 || exits_of(seed) == 0) continue;
            const std::uint32_t size = flood(seed, ++regions);
            for (std::uint32_t i = 0; size < smallest_region && i < size; ++i)
                region_of(flooded_[i]) = cranny;
        }
    });
    for (Quarters& parts : std::span(quarters_).first(passage_.split_count))
        std::ranges::replace(parts.regions, cranny, 0);
}

void PassageMaker::find_portals() {
    passage_.portal_count = 0;
    for (unsigned side = 0; side < side_count; ++side) {
        const auto exits = [&](std::int32_t along) -> unsigned {
            return exits_of(Portal::border_node(side, along));
        };
        const Cell slant = neighbours[side] + neighbours[1 - side % 2];
        const auto ahead = std::ranges::find(neighbours, slant) - neighbours.begin();
        for (std::int32_t along = 0; along < node_side; ++along) {
            if ((exits(along) >> side & 1U) == 0) continue;
            const std::int32_t first = along;
            // While the corner ahead is open, the nodes on both sides of the border stay in their regions.
            while (along + 1 < node_side && (exits(along) >> ahead & 1U) != 0) ++along;
            portals_[passage_.portal_count++] = {
                static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(along),
                static_cast<std::uint16_t>(side), region_of(Portal::border_node(side, first))};
        }
    }
}

void PassageMaker::find_open_region() {
    passage_.open_region = 0;
    const std::span<const Portal> portals = std::span(portals_).first(passage_.portal_count);
    if (portals.empty()) return;
    const std::uint16_t widest =
        std::ranges::max(portals, {}, [](Portal portal) { return portal.last - portal.first; }).region;
    std::array<std::int32_t, side_count> reached{};
    for (const Portal& portal : portals) {
        if (portal.region != widest) continue;
        if (portal.first - std::exchange(reached[portal.side], portal.last + 1) > longest_snag) return;
    }
    if (std::ranges::min(reached) >= node_side - longest_snag) passage_.open_region = widest;
}

std::span<const std::byte> PassageMaker::make(Cell tile, const Land& land, const Passability& body,
                                              double cell) {
    const bool all_open = find_exits(land, body, cell, passage_.footings);
    trace_solids(tile, land, body, cell);
    // Open country is the same for every body, and most of any map.
    const bool open_country = all_open && tracer_.edges().empty() && tracer_.whole();
    if (open_country && !open_bytes_.empty()) return open_bytes_.part(0, open_bytes_.size());
    split_cells();
    measure_room();
    passage_.free_count =
        static_cast<std::uint16_t>(std::ranges::count_if(passage_.footings, &Footing::free));
    label_regions();
    find_portals();
    find_open_region();

    passage_.bins.count(tracer_.edges(), bin_margin);
    const std::size_t head = sizeof passage_ + passage_.bins.total() * sizeof(Edge);
    const auto quarters = std::as_bytes(std::span(quarters_).first(passage_.split_count));
    const auto portals = std::as_bytes(std::span(portals_).first(passage_.portal_count));
    if (!tracer_.whole() || !bytes_.resize(head + quarters.size() + portals.size())) return {};
    std::memcpy(bytes_.data(), &passage_, sizeof passage_);
    passage_.bins.fill(tracer_.edges(), bin_margin, reinterpret_cast<Edge*>(bytes_.data() + sizeof passage_));
    std::ranges::copy(portals, std::ranges::copy(quarters, bytes_.data() + head).out);
    if (open_country && !open_bytes_.append(bytes_.part(0, bytes_.size()))) return {};
    return bytes_.part(0, bytes_.size());
}

}  // namespace veld
