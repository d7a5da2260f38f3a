// Sampling colliders at the centres of cells, and finding the floors that can be walked between.
#include "map/level/floors.h"

#include <algorithm>

#include "base/sorting.h"

namespace veld::level {
namespace {

// Metres.
constexpr float touching = 0.02F;
constexpr float least_headroom = 1;
constexpr float tallest_step = 0.75F;

/// Square metres of floor over floor that a terrain may leave out.
constexpr double negligible_overlap = 4;

constexpr double slack = 1e-6;

}  // namespace

bool covers(const Triangle& corners, Vec2 at) {
    const double area = normal_of(corners).y;
    const auto inside = [&](std::size_t side) {
        return normal_of({corners[side], corners[(side + 1) % 3], at_height(at, 0)}).y / area >= -slack;
    };
    return inside(0) && inside(1) && inside(2);
}

Floors::Floors(std::span<const Collider> colliders, Vec2 low, double side, std::uint32_t across,
               std::uint32_t along)
    : origin(low), cell(side), columns(across), rows(along), colliders_(colliders) {
    std::vector<std::uint32_t> heads(std::size_t{columns} * rows, none);
    std::vector<Crossing> crossings;
    crossings.reserve(heads.size());
    for (std::uint32_t collider = 0; collider < colliders.size(); ++collider)
        colliders[collider].each_triangle(
            [&](const Triangle& corners) { cross(corners, collider, heads, crossings); });
    ground.reserve(heads.size());
    std::vector<Crossing> column;
    for (const std::uint32_t head : heads) {
        column.clear();
        for (std::uint32_t at = head; at != none; at = crossings[at].next) column.push_back(crossings[at]);
        sort_range(column, {},
                   [](const Crossing& each) { return std::tuple(each.height, each.up, each.collider); });
        add_cell(column);
    }
}

void Floors::cross(const Triangle& corners, std::uint32_t collider, std::vector<std::uint32_t>& heads,
                   std::vector<Crossing>& crossings) const {
    const Vec3 normal = normal_of(corners);
    if (square(normal.y) <= 1e-8 * dot3(normal, normal)) return;
    const auto range = [&](double Vec3::* axis, double low, std::uint32_t count) {
        const auto [least, most] = std::minmax({corners[0].*axis, corners[1].*axis, corners[2].*axis});
        return std::pair(
            std::max(-floor_of(0.5 + slack - (least - low) / cell), 0),
            std::min(floor_of((most - low) / cell - 0.5 + slack), static_cast<std::int32_t>(count) - 1));
    };
    const auto [west, east] = range(&Vec3::x, origin.x, columns);
    const auto [north, south] = range(&Vec3::z, origin.z, rows);
    const Vec2 rise{-normal.x / normal.y, -normal.z / normal.y};
    const ColliderKind kind = colliders_[collider].kind;
    const bool narrow =
        kind == ColliderKind::convex || (kind == ColliderKind::mesh && is_narrow(corners, widest_low_wall));
    for (std::int32_t z = north; z <= south; ++z) {
        for (std::int32_t x = west; x <= east; ++x) {
            const Vec2 at = origin + Vec2{x + 0.5, z + 0.5} * cell;
            if (!covers(corners, at)) continue;
            const auto height = static_cast<float>(corners[0].y + dot(rise, at - from_above(corners[0])));
            std::uint32_t& head = heads[static_cast<std::size_t>(z) * columns + x];
            // Triangles that share an edge both cross a line through it.
            if (head != none && crossings[head].collider == collider &&
                crossings[head].up == (normal.y > 0) && std::abs(crossings[head].height - height) < touching)
                continue;
            crossings.push_back({height, narrowed(rise), collider, normal.y > 0, narrow, head});
            head = static_cast<std::uint32_t>(crossings.size() - 1);
        }
    }
}

std::uint32_t Floors::cover_of(std::span<const Crossing> column, std::size_t index) const {
    constexpr std::size_t most_compared = 64;
    const float height = column[index].height;
    bool roofed = false;
    for (std::size_t above = index + 1; above < std::min(column.size(), index + most_compared); ++above) {
        const Crossing& over = column[above];
        const bool underside =
            !over.up && over.height - height < touching && over.collider == column[index].collider;
        if (underside) continue;
        if (over.height - height < least_headroom) return over.collider;
        if (over.up) {
            std::size_t under = above;
            while (under > 0 && column[under - 1].collider != over.collider) --under;
            const bool closed = under > 0 && !column[under - 1].up;
            const bool solid = colliders_[over.collider].kind == ColliderKind::heights ||
                               over.height - height < least_storey;
            if (closed ? under <= index : solid && !roofed) return over.collider;
        }
        roofed = roofed || !over.up;
    }
    return none;
}

void Floors::add_cell(std::span<Crossing> column) {
    // A mesh that was given inside out is still the only ground that there is.
    if (!column.empty() && std::ranges::none_of(column, &Crossing::up)) column.back().up = true;
    GroundCell& lowest = ground.emplace_back();
    for (std::size_t index = 0; index < column.size(); ++index) {
        const Crossing& crossing = column[index];
        if (!crossing.up) continue;
        const std::uint32_t cover = cover_of(column, index);
        // What is buried in the land is no ground, even where the land is too steep to be a floor.
        const bool sunken = cover != none && colliders_[cover].kind == ColliderKind::heights;
        if (lowest.collider == none && !sunken)
            lowest = {crossing.height, crossing.collider,
                      cover != none && colliders_[cover].kind == ColliderKind::mesh};
        if (cover == none && length(crossing.rise) <= steepest_floor)
            floors_.push_back({crossing.height, crossing.rise, crossing.collider, crossing.narrow});
    }
    first_floor_.push_back(static_cast<std::uint32_t>(floors_.size()));
}

std::span<const Floors::Standing> Floors::floors_of(std::uint32_t index) const {
    return std::span(floors_).subspan(first_floor_[index], first_floor_[index + 1] - first_floor_[index]);
}

bool Floors::can_step(const Standing& from, const Standing& to, Vec2f way) const {
    if (from.collider == to.collider && colliders_[to.collider].kind == ColliderKind::heights) return true;
    // Each is carried on to the border between their cells.
    return std::abs(from.height + dot(from.rise + to.rise, way) * cell / 2 - to.height) <= tallest_step;
}

std::uint32_t Floors::flood(std::uint32_t first_cell, std::uint32_t first_floor, std::uint32_t stretch) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> open{{first_cell, first_floor}};
    floors_[first_floor].stretch = stretch;
    std::uint32_t size = 0;
    for (; !open.empty(); ++size) {
        const auto [at, floor] = open.back();
        open.pop_back();
        for (const auto& [across, along] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const std::uint32_t x = at % columns + across;
            const std::uint32_t z = at / columns + along;
            if (x >= columns || z >= rows) continue;
            const std::uint32_t next = z * columns + x;
            const Vec2f way{static_cast<float>(across), static_cast<float>(along)};
            for (std::uint32_t other = first_floor_[next]; other < first_floor_[next + 1]; ++other) {
                if (floors_[other].stretch != none || !can_step(floors_[floor], floors_[other], way))
                    continue;
                floors_[other].stretch = stretch;
                open.emplace_back(next, other);
            }
        }
    }
    return size;
}

bool Floors::choose_ground(std::span<const Vec3> starts) {
    std::vector<std::uint32_t> sizes;
    for (std::uint32_t at = 0; at < ground.size(); ++at) {
        for (std::uint32_t floor = first_floor_[at]; floor < first_floor_[at + 1]; ++floor) {
            if (floors_[floor].stretch == none)
                sizes.push_back(flood(at, floor, static_cast<std::uint32_t>(sizes.size())));
        }
    }
    if (sizes.empty()) return false;
    std::vector<bool> kept(sizes.size());
    kept[static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin())] = true;
    for (const Vec3 start : starts) {
        const std::span<const Standing> under = floors_of(cell_at(from_above(start)));
        const auto gap = [&](const Standing& floor) { return std::abs(floor.height - start.y); };
        if (under.empty()) continue;
        // A place inside a rock or a house is not on its roof, but one just under a hill's skin is on the
        // hill.
        const Standing& nearest = *std::ranges::min_element(under, {}, gap);
        if (nearest.height < start.y + tallest_step || under.size() > 1) kept[nearest.stretch] = true;
    }
    find_walls();
    double overlap = 0;
    for (std::uint32_t at = 0; at < ground.size(); ++at)
        overlap += std::max(settle_cell(at, kept) - 1, 0) * square(cell);
    return overlap > negligible_overlap;
}

int Floors::settle_cell(std::uint32_t index, const std::vector<bool>& kept) {
    int count = 0;
    for (const Standing& floor : floors_of(index)) {
        if (count > 0 && !kept[floor.stretch]) continue;
        if (const std::optional<GroundCell> foot = foot_of_wall(index, floor)) {
            ground[index] = *foot;
        } else if (kept[floor.stretch]) {
            ground[index] = {floor.height, floor.collider};
            ++count;
        }
    }
    return count;
}

std::uint32_t Floors::cell_at(Vec2 at) const {
    const auto line = [&](double metres, std::uint32_t count) {
        return static_cast<std::uint32_t>(std::clamp(metres / cell, 0.0, count - 1.0));
    };
    return line(at.z - origin.z, rows) * columns + line(at.x - origin.x, columns);
}

Vec2 Floors::centre_of(std::uint32_t index) const {
    const std::uint32_t row = index / columns;
    return origin + Vec2{index % columns + 0.5, row + 0.5} * cell;
}

std::optional<double> Floors::ground_at(Vec2 at) const {
    const double half = cell / 2;
    const Vec2 share = (at - centre_of(cell_at(at - Vec2{half, half}))) * (1 / cell);
    const std::array around{ground[cell_at(at + Vec2{-half, -half})], ground[cell_at(at + Vec2{half, -half})],
                            ground[cell_at(at + Vec2{-half, half})], ground[cell_at(at + Vec2{half, half})]};
    std::optional<double> highest;
    bool sloping = true;
    for (const GroundCell& each : around) {
        if (each.collider != none) highest = std::max<double>(highest.value_or(each.height), each.height);
        sloping = sloping && each.collider == around[0].collider &&
                  std::abs(each.height - around[0].height) <= tallest_step * cell;
    }
    if (!highest || !sloping) return highest;
    return mix(mix<double>(around[0].height, around[1].height, saturate(share.x)),
               mix<double>(around[2].height, around[3].height, saturate(share.x)), saturate(share.z));
}

std::optional<double> Floors::floor_under(Vec3 at) const {
    const std::uint32_t index = cell_at(from_above(at));
    std::optional<double> found;
    for (const Standing& floor : floors_of(index)) {
        const double height = floor.height + dot(widened(floor.rise), from_above(at) - centre_of(index));
        if (std::abs(height - at.y) < least_headroom) found = height;
    }
    return found;
}

}  // namespace veld::level
