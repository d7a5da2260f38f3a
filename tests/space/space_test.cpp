// The spatial indexes, against looking at everything.
#include <algorithm>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "base/random.h"
#include "ground/box_index.h"
#include "space/buckets.h"
#include "space/grid.h"
#include "support/property.h"

namespace veld {
namespace {

/// Bodies strewn over a square of any size from 1 m to 30 km, and a circle to search among them.
struct Strewn {
    explicit Strewn(std::uint64_t seed) {
        Random random(seed, 0, Purpose::think);
        const auto side = static_cast<float>(1U << random.whole(0, 15));
        const auto anywhere = [&] {
            return Fixed2{} + Vec2f{random.between(-0.2F * side, side), random.between(-0.2F * side, side)};
        };
        for (std::uint32_t left = random.whole(0, 400); left > 0; --left) {
            const Fixed2 at = anywhere();
            x.push_back(at.x);
            z.push_back(at.z);
            tags.push_back(random.whole(0, 3));
        }
        centre = anywhere();
        radius = side * square(random.unit());
        RC_ASSERT(grid.reserve(count()));
        const BodyColumns columns{x.data(), z.data(), tags.data(), count()};
        grid.rebuild({&columns, 1});
    }

    [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(x.size()); }

    [[nodiscard]] bool is_near(std::uint32_t i) const {
        const Vec2f offset = Fixed2{x[i], z[i]} - centre;
        return dot(offset, offset) <= square(radius);
    }

    std::vector<std::int32_t> x;
    std::vector<std::int32_t> z;
    std::vector<TagMask> tags;
    Fixed2 centre;
    float radius = 0;
    Memory memory;
    Grid grid{memory, 15};
};

TEST(Grid, FindsEachTaggedBodyInRangeOnce) {
    EXPECT_TRUE(test::holds([](std::uint64_t seed) {
        const Strewn strewn(seed);
        const Grid& grid = strewn.grid;
        std::vector<std::uint32_t> found;
        grid.each_within(strewn.centre, strewn.radius, 2, [&](std::uint32_t body, Vec2f /*offset*/) {
            found.push_back(body);
            return true;
        });
        std::ranges::sort(found);
        std::vector<std::uint32_t> expected;
        for (std::uint32_t i = 0; i < strewn.count(); ++i) {
            if (strewn.is_near(i) && (strewn.tags[i] & 2U) != 0) expected.push_back(i);
        }
        RC_ASSERT(found == expected);
    }));
}

TEST(Grid, GivesEachNeighbourOfARunOfEntriesOnceAwayFromItsSeams) {
    EXPECT_TRUE(test::holds([](std::uint64_t seed) {
        const Strewn strewn(seed);
        const Grid& grid = strewn.grid;
        const std::int32_t reach = to_units(0.1 + static_cast<double>(seed % 100) / 10);
        const auto crosses = [&](std::int32_t at, std::int32_t seam) {
            return ((at - reach) & (seam - 1)) + 2 * reach >= seam;
        };
        constexpr std::uint32_t run = 8;
        for (std::uint32_t first = 0; first + run <= grid.size(); first += run) {
            std::vector<int> visits(grid.size());
            grid.each_run_beside(first, first + run - 1, reach, [&](std::uint32_t entry, std::uint32_t end) {
                while (entry < end) RC_ASSERT(++visits[entry++] == 1);
            });
            const Fixed2 at = grid.spot(first + seed % run);
            if (crosses(at.x, grid.seam().x) || crosses(at.z, grid.seam().z)) continue;
            for (std::uint32_t entry = 0; entry < grid.size(); ++entry) {
                const Fixed2 other = grid.spot(entry);
                const bool missed = visits[entry] == 0 &&
                                    std::max(std::abs(other.x - at.x), std::abs(other.z - at.z)) <= reach;
                RC_ASSERT(!missed);
            }
        }
    }));
}

TEST(BoxIndex, FindsEachBoxThatOverlapsOnceAsItGrowsAndIsCutBack) {
    EXPECT_TRUE(test::holds([](std::uint64_t seed) {
        Random random(seed, 0, Purpose::think);
        const auto any_box = [&](std::uint32_t widest) {
            const Vec2 low = widened(random.within(300));
            const auto side = static_cast<float>(1U << random.whole(0, widest));
            return Bounds{low, low + Vec2{1, 0} * (side * random.unit()) + Vec2{0, side / 2.0}};
        };
        Memory memory;
        BoxIndex index(memory);
        index.set_grain(16);
        std::vector<Bounds> boxes;
        for (std::uint32_t left = random.whole(0, 400); left > 0; --left) {
            RC_ASSERT(index.reserve(boxes.size() + 1));
            index.push(boxes.emplace_back(any_box(random.chance(0.02F) ? 31 : 7)));
            if (!random.chance(0.3F)) continue;
            const std::uint32_t gone = random.whole(0, static_cast<std::uint32_t>(boxes.size()) - 1);
            boxes[gone] = boxes.back();
            boxes.pop_back();
            index.remove_unordered(gone);
        }
        const Bounds sought = any_box(9);
        std::vector<int> visits(boxes.size());
        index.each_near(sought, [&](std::uint32_t number) { RC_ASSERT(++visits.at(number) == 1); });
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            const bool missed = visits[i] == 0 && overlap(boxes[i], sought);
            RC_ASSERT(!missed);
        }
    }));
}

TEST(Buckets, FindEachItemInRangeOnceAsTheyGrowAndShrink) {
    EXPECT_TRUE(test::holds([](std::uint64_t seed) {
        const Strewn strewn(seed);
        Memory memory;
        Buckets buckets(memory);
        for (std::uint32_t i = 0; i < strewn.count(); ++i) {
            RC_ASSERT(buckets.reserve(i + 1));
            buckets.insert(i, {strewn.x[i], strewn.z[i]});
        }
        for (std::uint32_t i = 0; i < strewn.count(); i += 3) buckets.remove(i);
        std::vector<int> visits(strewn.count());
        buckets.each_near(strewn.centre, strewn.radius, [&](std::uint32_t item) { ++visits[item]; });
        for (std::uint32_t i = 0; i < strewn.count(); ++i) {
            const bool present = i % 3 != 0;
            const bool right = visits[i] == 0 ? !present || !strewn.is_near(i) : present && visits[i] == 1;
            RC_ASSERT(right);
        }
    }));
}

}  // namespace
}  // namespace veld
