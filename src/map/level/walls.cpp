// Telling the top of a fence or a low wall, which is jumped, from a floor, which is stepped onto.
#include <algorithm>
#include <bit>
#include <numbers>

#include "map/level/floors.h"

namespace veld::level {
namespace {

// Metres.
constexpr float least_drop = 0.3F;
constexpr double probe_spacing = 0.1;

/// Measures a raised surface across one point of it, far more finely than cells do.
class Top {
public:
    /// How far to each side it is probed.
    static constexpr int probes = 12;

    Top(std::uint32_t of_floor, Vec3 at, Vec2 rise) : floor(of_floor), at_(at), rise_(rise) {}

    /// `corners` face up.
    void add(const Triangle& corners) {
        const Vec3 normal = normal_of(corners);
        for (std::size_t line = 0; line < ways.size(); ++line) {
            for (int probe = -probes; probe <= probes; ++probe) {
                const Vec2 offset = ways[line] * (probe * probe_spacing);
                const Vec2 at = from_above(at_) + offset;
                const double height =
                    corners[0].y - dot(from_above(normal), at - from_above(corners[0])) / normal.y;
                if (std::abs(height - at_.y - dot(rise_, offset)) < least_drop && covers(corners, at))
                    found_[line] |= 1U << (middle + probe);
            }
        }
    }

    [[nodiscard]] bool is_narrow() const {
        return std::ranges::any_of(found_, [](std::uint32_t found) {
            // One probe may fall between two planks.
            found |= (found << 1U) & (found >> 1U);
            const int across = std::countr_one(found >> middle) + std::countl_one(found << middle) - 1;
            return across * probe_spacing < widest_low_wall + probe_spacing / 2;
        });
    }

    std::uint32_t floor;

private:
    static constexpr int middle = 16;
    static constexpr std::array<Vec2, 8> ways{{{1, 0},
                                               {0.924, 0.383},
                                               {0.707, 0.707},
                                               {0.383, 0.924},
                                               {0, 1},
                                               {-0.383, 0.924},
                                               {-0.707, 0.707},
                                               {-0.924, 0.383}}};

    Vec3 at_;
    Vec2 rise_;
    std::array<std::uint32_t, ways.size()> found_{};  ///< Along each way, a bit for each probe that is on it.
};

}  // namespace

std::optional<Floors::Drop> Floors::find_drop(std::uint32_t index, const Standing& top, Vec2f way,
                                              std::int32_t cells) const {
    const Vec2f stride = way * static_cast<float>(cell);
    const Standing* from = &top;
    for (std::int32_t step = 1; step <= cells; ++step) {
        const std::span<const Standing> floors =
            floors_of(cell_at(centre_of(index) + widened(stride) * step));
        const auto to = std::ranges::find_if(floors.rbegin(), floors.rend(), [&](const Standing& floor) {
            return floor.height < top.height + least_storey;
        });
        if (to == floors.rend()) break;
        // What the slope of either explains is no drop, so a bank or a mound is none.
        const float fall =
            from->height - to->height + std::min(dot(from->rise, stride), dot(to->rise, stride));
        if (fall >= least_drop)
            return Drop{step, to->height - dot(to->rise, stride) * static_cast<float>(step), to->collider};
        if (to->height >= from->height + dot(from->rise, stride) + least_drop) break;
        from = &*to;
    }
    return std::nullopt;
}

std::optional<GroundCell> Floors::foot_of_wall(std::uint32_t index, const Standing& top) const {
    constexpr double widest_rail = 0.4;  // Metres.
    const Collider& collider = colliders_[top.collider];
    const bool convex = collider.kind == ColliderKind::convex;
    const GroundCell& under = ground[index];
    const bool on_ground = under.height < top.height;
    if (!top.narrow || (convex && !on_ground)) return std::nullopt;
    // A wall that lies at an angle is up to √2 times as wide along an axis.
    const std::int32_t most_cells = floor_of(std::numbers::sqrt2 * widest_low_wall / cell) + 1;
    for (const Vec2f way : {Vec2f{1, 0}, Vec2f{0, 1}}) {
        const std::optional<Drop> ahead = find_drop(index, top, way, most_cells);
        if (!ahead) continue;
        const std::optional<Drop> behind = find_drop(index, top, way * -1, most_cells + 1 - ahead->cells);
        if (!behind) continue;
        // A higher one may be a plank over a gap.
        const bool low = top.height - std::max(ahead->foot, behind->foot) <= band_high;
        if (convex && is_narrow(collider, low ? widest_low_wall : widest_rail)) return under;
        if (convex || !low) continue;
        // Where the wall and the land are one mesh, there is nothing under it.
        if (!on_ground) return GroundCell{(ahead->foot + behind->foot) / 2, ahead->collider};
        return GroundCell{under.height, under.collider};
    }
    return std::nullopt;
}

void Floors::find_walls() {
    std::vector<Top> tops;
    for (std::uint32_t at = 0; at < ground.size(); ++at) {
        for (std::uint32_t floor = first_floor_[at]; floor < first_floor_[at + 1]; ++floor) {
            Standing& top = floors_[floor];
            top.narrow = foot_of_wall(at, top).has_value();
            if (top.narrow) tops.emplace_back(floor, at_height(centre_of(at), top.height), widened(top.rise));
        }
    }
    if (tops.empty()) return;
    const auto probe = [&](const Triangle& corners) {
        if (normal_of(corners).y <= 0) return;
        constexpr double reach = Top::probes * probe_spacing;
        const auto [west, east] = std::minmax({corners[0].x, corners[1].x, corners[2].x});
        const auto [north, south] = std::minmax({corners[0].z, corners[1].z, corners[2].z});
        const std::uint32_t first = cell_at({west - reach, north - reach});
        const std::uint32_t last = cell_at({east + reach, south + reach});
        const std::uint32_t wide = last % columns - first % columns + 1;
        for (std::uint32_t row = first; row <= last; row += columns) {
            auto top = std::ranges::lower_bound(tops, first_floor_[row], {}, &Top::floor);
            for (; top != tops.end() && top->floor < first_floor_[row + wide]; ++top) top->add(corners);
        }
    };
    for (const Collider& collider : colliders_) {
        if (collider.kind != ColliderKind::heights) collider.each_triangle(probe);
    }
    for (const Top& top : tops) floors_[top.floor].narrow = top.is_narrow();
}

}  // namespace veld::level
