// Asking the host for a patch, and making whatever it wrote safe to stand on.
#include "ground/host_land.h"

#include <algorithm>

#include "base/fixed.h"

namespace veld {
namespace {

constexpr auto highest = static_cast<float>(max_altitude);

/// NaN gives 0.
float extent_of(float metres) {
    return metres > 0 ? std::min(metres, highest) : 0;
}

void lay(Sample& sample, float height, float depth, float obstacle, std::uint8_t bits) {
    // A height that is no height, as engines mark a hole in their terrain, closes the cell.
    const bool hole = !(std::abs(height) <= highest);
    sample.height = hole ? 0 : height;
    if (depth > 0) sample.water = std::max(sample.water, sample.height + extent_of(depth));
    sample.obstacle = extent_of(obstacle);
    sample.marks = 0;
    if ((bits & cover::forest) != 0) sample.marks |= mark::forest;
    if ((bits & cover::road) != 0) sample.marks |= mark::road;
    if ((bits & cover::blocked) != 0 || hole) sample.marks |= mark::barred;
    if (sample.obstacle > 0) sample.marks |= mark::solid;
}

}  // namespace

bool HostLand::pull(Cell first, std::int32_t side, std::span<Sample> samples) const {
    const auto inside = [&](Cell cell) {
        return Cell{std::clamp(cell.x, 0, extent_.x - 1), std::clamp(cell.z, 0, extent_.z - 1)};
    };
    const Cell low = inside(first);
    const Cell size = inside(first + Cell{side - 1, side - 1}) - low + Cell{1, 1};
    std::array<float, padded_cells> heights{};
    std::array<float, padded_cells> depths{};
    std::array<float, padded_cells> obstacles{};
    std::array<std::uint8_t, padded_cells> bits{};
    const LandPatch patch{low.x,
                          low.z,
                          static_cast<std::uint32_t>(size.x),
                          static_cast<std::uint32_t>(size.z),
                          heights.data(),
                          depths.data(),
                          obstacles.data(),
                          bits.data()};
    if (!source_.fill(source_.user, &patch)) return false;
    for (std::int32_t index = 0; index < side * side; ++index) {
        const Cell at = inside(first + Cell{index % side, index / side}) - low;
        const std::int32_t from = at.z * size.x + at.x;
        lay(samples[index], heights[from], depths[from], obstacles[from], bits[from]);
    }
    return true;
}

}  // namespace veld
