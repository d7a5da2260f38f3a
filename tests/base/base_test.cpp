// Maths, fixed point, random streams and handles.
#include <array>
#include <cmath>

#include <gtest/gtest.h>

#include "base/fixed.h"
#include "base/random.h"
#include "base/slots.h"
#include "base/text.h"

namespace veld {
namespace {

TEST(Trigonometry, AgreesWithLibm) {
    for (int step = -20000; step <= 20000; ++step) {
        const double angle = step * 0.0137;
        ASSERT_NEAR(sine(angle), std::sin(angle), 1e-12);
        ASSERT_NEAR(cosine(angle), std::cos(angle), 1e-12);
        ASSERT_NEAR(arc_tangent(3 * std::sin(angle), std::cos(angle)),
                    std::atan2(3 * std::sin(angle), std::cos(angle)), 1e-9);
    }
    EXPECT_EQ(arc_tangent(0, 0), 0);
}

TEST(Trigonometry, GivesADirectionForAnAngleOfAnySize) {
    for (const float angle : {5e9F, -5e9F, 3e38F}) EXPECT_NEAR(length(facing(angle)), 1, 1e-6) << angle;
}

TEST(Yaw, RunsFromPlusZTowardPlusX) {
    EXPECT_NEAR(facing(full_turn / 4).x, 1, 1e-6);
    EXPECT_NEAR(yaw_of(turned(facing(0.3F), facing(0.5F))), 0.8F, 1e-6);
    EXPECT_GT(cross(facing(0.3F), facing(0.5F)), 0);
}

TEST(FixedPoint, SurvivesTheTripToMetresAndBackAnywhere) {
    Random random(1, 1, Purpose::think);
    for (int trial = 0; trial < 10000; ++trial) {
        const Frame frame({random.spread(1e9F) + 0.123, random.spread(1e5F) / 7.0});
        const Fixed2 spot{static_cast<std::int32_t>(random.whole(0, to_units(max_extent))),
                          static_cast<std::int32_t>(random.whole(0, 99999))};
        ASSERT_EQ(frame.spot(frame.metres(spot)), spot);
    }
}

TEST(FixedPoint, HoldsFarPositionsWhereTheirDifferenceFits) {
    const Frame frame;
    EXPECT_EQ((frame.spot({1e9, 0}) - frame.spot({-1e9, 0})).x, 250000);
}

TEST(FixedPoint, HoldsAStepOfAnyLengthAtTheEdge) {
    const Fixed2 edge{to_units(max_extent + extent_margin), to_units(-extent_margin)};
    EXPECT_EQ((Fixed2{} + Vec2f{3e6F, -3e38F}), edge);
}

TEST(FixedPoint, PutsWhatIsNotANumberAtTheOrigin) {
    EXPECT_EQ(Frame().spot({std::nan(""), std::nan("")}), Fixed2{});
}

TEST(RandomStream, ResumesFromItsCountAndDiffersByEveryKey) {
    Random whole(7, 3, Purpose::think);
    whole.bits();
    EXPECT_EQ(Random(7, 3, Purpose::think, whole.draws()).bits(), Random(whole).bits());
    const std::uint64_t first = Random(7, 3, Purpose::think).bits();
    EXPECT_NE(Random(8, 3, Purpose::think).bits(), first);
    EXPECT_NE(Random(7, 4, Purpose::think).bits(), first);
    EXPECT_NE(Random(7, 3, Purpose::spawn).bits(), first);
}

TEST(RandomStream, IsEvenAcrossNeighbouringIds) {
    std::array<int, 6> counts{};
    for (std::uint64_t id = 0; id < 60000; ++id) ++counts.at(Random(1, id, Purpose::think).whole(2, 7) - 2);
    for (const int count : counts) EXPECT_NEAR(count, 10000, 400);
}

TEST(Handles, GoStaleWhenTheirSlotIsUsedAgain) {
    Memory memory;
    Slots slots(memory);
    ASSERT_TRUE(slots.reserve(1));
    const std::uint32_t slot = slots.open(5);
    const std::uint32_t generation = slots.generation(slot);
    EXPECT_EQ(slots.find(slot, generation), 5);
    slots.close(slot);
    EXPECT_EQ(slots.find(slot, generation + 1), none);
    EXPECT_EQ(slots.open(9), slot);
    EXPECT_EQ(slots.find(slot, generation), none);
    EXPECT_EQ(slots.find(0, 0), none);
}

TEST(Numbers, AreSpelledShortlyAndReadBackTheSame) {
    EXPECT_EQ(spelled(0.0), "0");
    EXPECT_EQ(spelled(-1200.0), "-1200");
    EXPECT_EQ(spelled(12.5), "12.5");
    EXPECT_EQ(spelled(-0.0025F), "-0.0025");
    EXPECT_EQ(spelled(1e15), "1e+15");
    for (int step = 1; step < 2000; ++step) {
        const double value = std::tan(step) * std::pow(10, step % 30 - 12);
        ASSERT_EQ(std::stod(spelled(value)), value);
        ASSERT_EQ(std::stof(spelled(static_cast<float>(value))), static_cast<float>(value));
    }
}

TEST(Messages, NameThePlaceAndHoldNoControlCharacters) {
    EXPECT_EQ(describe(Error{ErrorCode::bad_input, "bad\x1b[2J", {"a.json", 3, "size[0]"}}),
              "a.json:3: size[0]: bad [2J");
    const std::array<std::string_view, 2> words{"graze", "flee"};
    EXPECT_EQ(suggestion("grase", words), "; did you mean \"graze\"?");
    EXPECT_EQ(suggestion("teleport", words), "");
}

}  // namespace
}  // namespace veld
