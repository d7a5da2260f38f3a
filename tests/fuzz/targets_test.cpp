// The fuzzer's targets take their seeds, and survive a few mutations of each.
#include "fuzz/targets.h"

#include <gtest/gtest.h>

namespace veld::fuzz {
namespace {

class Fuzz : public testing::TestWithParam<std::size_t> {};

TEST_P(Fuzz, TakesItsSeedsAndSomeOfTheirMutations) {
    const Target& target = targets()[GetParam()];
    const std::vector<std::string> seeds = target.seeds();
    ASSERT_FALSE(seeds.empty());
    for (const std::string& seed : seeds) EXPECT_TRUE(target.take(seed)) << seed;

    constexpr std::uint32_t tries = 100;
    std::uint32_t taken = 0;
    for (std::uint32_t number = 0; number < tries; ++number) {
        GridRandom dice(number);
        const std::string changed = target.mutate(seeds[number % seeds.size()], dice);
        EXPECT_NO_THROW(taken += target.take(changed) ? 1 : 0) << changed;
    }
    EXPECT_GT(taken, tries / 5) << "the mutations stop at the parser";
    EXPECT_LT(taken, tries) << "the mutations change nothing";
}

INSTANTIATE_TEST_SUITE_P(Readers, Fuzz, testing::Range<std::size_t>(0, targets().size()),
                         [](const auto& each) { return std::string(targets()[each.param].name); });

}  // namespace
}  // namespace veld::fuzz
