// Reading decimals with no help from the locale.
#include <bit>
#include <cfenv>
#include <cmath>
#include <random>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "veld/text.h"

namespace veld::test {
namespace {

TEST(Decimals, ReadBackEveryDoubleExactly) {
    std::mt19937_64 bits(7);
    for (int tried = 0; tried < 20000; ++tried) {
        const auto number = std::bit_cast<double>(bits());
        if (!std::isfinite(number)) continue;
        ASSERT_EQ(parse_decimal(fmt::format("{}", number)), number);
        ASSERT_EQ(parse_decimal(fmt::format("{:.30E}", number)), number);
    }
    EXPECT_EQ(parse_decimal(".5"), 0.5);
    EXPECT_EQ(parse_decimal("-007."), -7);
    EXPECT_EQ(parse_decimal("0e999"), 0);
}

TEST(Decimals, ThatAreShortReadAsTheCLibraryReadsThemInEveryRoundingMode) {
    std::mt19937_64 bits(8);
    for (int tried = 0; tried < 20000; ++tried) {
        std::string text = std::to_string(bits() >> (8 + bits() % 56));
        text.insert(bits() % (text.size() + 1), ".");
        if (tried % 2 == 0) text += fmt::format("e{}", static_cast<int>(bits() % 30) - 25);
        const double expected = std::strtod(text.c_str(), nullptr);
        for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST}) {
            std::fesetround(mode);
            const std::optional<double> read = parse_decimal(text);
            std::fesetround(FE_TONEAREST);
            ASSERT_EQ(read, expected) << text;
        }
    }
}

TEST(Decimals, AreRefusedUnlessAllOfTheTextIsOneFiniteNumber) {
    for (const char* text : {"", "-", ".", "e5", "1e", "1e+-2", "+1", " 1", "1 ", "1,5", "1.2.3", "0x10",
                             "inf", "nan", "1e999", "1e-999", "1e99999999999"})
        EXPECT_EQ(parse_decimal(text), std::nullopt) << text;
    EXPECT_EQ(parse_number<float>("1e39"), std::nullopt);
    EXPECT_EQ(parse_number<unsigned>("-1"), std::nullopt);
}

}  // namespace
}  // namespace veld::test
