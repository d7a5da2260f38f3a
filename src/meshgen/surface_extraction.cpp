// Finds the surface of a distance field. The contours on each cube's faces join into loops, and each loop is
// filled. Two cubes agree about the face that they share, so the surface has no holes.
#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "meshgen/stages.h"

namespace veld::skin {
namespace {

/// Samples along each side of a block, which is skipped whole if it is far from the surface.
constexpr int block = 4;

/// A corner's bits are its x, y and z. Each face goes anticlockwise, seen from outside the cube.
constexpr std::array<std::array<unsigned, 4>, 6> cube_faces{
    {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};

class SurfaceExtractor {
public:
    SurfaceExtractor(const Sdf& sdf, float cell)
        : cell_(cell), origin_{0, sdf.low.y - 2 * cell, sdf.low.z - 2 * cell} {
        const Float3 extent = sdf.high - origin_;
        const auto samples = [&](float size) { return (floor_of(size / cell + 2) / block + 1) * block; };
        counts_ = {samples(extent.x), samples(extent.y), samples(extent.z)};
        values_.resize(static_cast<std::size_t>(counts_[0]) * counts_[1] * counts_[2]);
        each_in(counts_, block, [&](int x, int y, int z) { sample_block(sdf, x, y, z); });
    }

    Shell shell() && {
        each_in({counts_[0] - 1, counts_[1] - 1, counts_[2] - 1}, 1,
                [&](int x, int y, int z) { fill_cube(x, y, z); });
        return std::move(shell_);
    }

private:
    static void each_in(std::array<int, 3> counts, int step, auto visit) {
        for (int z = 0; z < counts[2]; z += step) {
            for (int y = 0; y < counts[1]; y += step) {
                for (int x = 0; x < counts[0]; x += step) visit(x, y, z);
            }
        }
    }

    [[nodiscard]] std::size_t index(int x, int y, int z) const {
        return (static_cast<std::size_t>(z) * counts_[1] + y) * counts_[0] + x;
    }
    [[nodiscard]] Float3 place(int x, int y, int z) const {
        return origin_ + Float3{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)} * cell_;
    }

    void sample_block(const Sdf& sdf, int left, int bottom, int back) {
        const float middle = sdf(place(left, bottom, back) + Float3{1, 1, 1} * (cell_ * (block - 1) / 2));
        const bool far = std::abs(middle) > block * cell_;
        each_in({block, block, block}, 1, [&](int x, int y, int z) {
            values_[index(left + x, bottom + y, back + z)] =
                far ? middle : sdf(place(left + x, bottom + y, back + z));
        });
    }

    /// The point on the edge between two corners of a cube.
    std::uint32_t crossing(std::array<int, 3> cube, unsigned one, unsigned other) {
        const auto at = [&](unsigned corner) {
            const int x = cube[0] + static_cast<int>(corner & 1U);
            const int y = cube[1] + static_cast<int>((corner >> 1U) & 1U);
            const int z = cube[2] + static_cast<int>(corner >> 2U);
            return std::pair{index(x, y, z), place(x, y, z)};
        };
        const auto [low, from] = at(std::min(one, other));
        const auto [high, to] = at(std::max(one, other));
        const auto [found, fresh] = crossings_.try_emplace(low * 8 + (one ^ other));
        if (fresh) {
            const float share = values_[low] / (values_[low] - values_[high]);
            found->second = shell_.add({mix(from, to, std::clamp(share, 0.03F, 0.97F))});
        }
        return found->second;
    }

    void fill_cube(int x, int y, int z) {
        unsigned inside = 0;
        for (int corner = 0; corner < 8; ++corner)
            inside |=
                values_[index(x + corner % 2, y + corner / 2 % 2, z + corner / 4)] < 0 ? 1U << corner : 0U;
        if (inside == 0 || inside == 255) return;
        contours_.clear();
        for (const auto& face : cube_faces) {
            const auto is_in = [&](unsigned turn) { return ((inside >> face[turn % 4]) & 1U) != 0; };
            for (unsigned enters = 0; enters < 4; ++enters) {
                if (is_in(enters) || !is_in(enters + 1)) continue;
                unsigned leaves = enters + 1;
                while (is_in(leaves + 1)) ++leaves;
                const std::uint32_t start = crossing({x, y, z}, face[enters], face[(enters + 1) % 4]);
                contours_.emplace_back(start, crossing({x, y, z}, face[leaves % 4], face[(leaves + 1) % 4]));
            }
        }
        while (!contours_.empty()) fill_loop();
    }

    void fill_loop() {
        loop_.clear();
        for (auto next = contours_.begin(); next != contours_.end();) {
            const std::uint32_t end = next->second;
            loop_.push_back(next->first);
            contours_.erase(next);
            next = std::ranges::find(contours_, end, &std::pair<std::uint32_t, std::uint32_t>::first);
        }
        // A long loop may cross one face twice, and a diagonal there could be the next cube's as well.
        if (loop_.size() > 5) {
            Float3 sum;
            for (const std::uint32_t point : loop_) sum = sum + shell_.points[point].at;
            loop_.push_back(loop_.front());
            loop_.insert(loop_.begin(), shell_.add({sum * (1 / static_cast<float>(loop_.size() - 1))}));
        }
        for (std::size_t at = 2; at < loop_.size(); ++at)
            shell_.faces.push_back({{loop_[0], loop_[at - 1], loop_[at]}});
    }

    float cell_;
    Float3 origin_;
    std::array<int, 3> counts_{};
    std::vector<float> values_;
    std::unordered_map<std::size_t, std::uint32_t> crossings_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> contours_;
    std::vector<std::uint32_t> loop_;
    Shell shell_;
};

/// Drops crumbs, and bubbles inside the body.
void keep_largest_piece(Shell& shell) {
    std::vector<std::uint32_t> leader(shell.points.size());
    std::iota(leader.begin(), leader.end(), 0U);
    const auto piece_of = [&](std::uint32_t point) {
        while (leader[point] != point) point = leader[point] = leader[leader[point]];
        return point;
    };
    for (const Face& face : shell.faces) {
        for (const std::uint32_t corner : face.corners) {
            const std::uint32_t first = piece_of(face.corners[0]);
            leader[piece_of(corner)] = first;
        }
    }
    std::vector<std::uint32_t> sizes(leader.size());
    for (const Face& face : shell.faces) ++sizes[piece_of(face.corners[0])];
    const auto largest = std::ranges::max_element(sizes) - sizes.begin();
    std::erase_if(shell.faces,
                  [&](const Face& face) { return std::cmp_not_equal(piece_of(face.corners[0]), largest); });
    shell.compact();
}

}  // namespace

Shell cast(const Sdf& sdf, float cell) {
    Shell shell = SurfaceExtractor(sdf, cell).shell();
    keep_largest_piece(shell);
    return shell;
}

}  // namespace veld::skin
