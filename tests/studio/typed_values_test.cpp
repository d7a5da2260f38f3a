// What is typed into a field.
#include "studio/logic/typed_values.h"

#include <gmock/gmock.h>

namespace veld::studio {
namespace {

constexpr Quantity a_height{-5000, 5000, "m"};

TEST(TypedValues, ANumberMayBeWrittenAsPeopleDo) {
    for (const char* words : {"12.5", " 12,5 ", "12.5m", "12,50 m", "+12.5", "1.25e1", "012.5"})
        EXPECT_EQ(*typed_number(words, a_height), 12.5) << words;
    EXPECT_EQ(*typed_number("−.5", a_height), -0.5);
    EXPECT_EQ(*typed_number("0,125", a_height), 0.125);
    EXPECT_EQ(*typed_number(shown_number(-3.25, a_height), a_height), -3.25);
}

TEST(TypedValues, WhatIsNotOneNumberInRangeIsRefusedWithItsCause) {
    const auto refusal = [](const char* words) {
        const Result<double> typed = typed_number(words, a_height);
        return typed ? "" : typed.error().message;
    };
    for (const char* words : {"", "m", "tall", "nan", "inf", "0x10", "1 2", "1.2.3", "3 ft", "1,000.5"})
        EXPECT_THAT(refusal(words), testing::HasSubstr("is not a number from -5000 to 5000 m")) << words;
    EXPECT_THAT(refusal("1,000"), testing::HasSubstr("could be two numbers"));
    EXPECT_EQ(refusal("6000 m"), "\"6000 m\" is outside -5000 to 5000 m.");
}

TEST(TypedValues, AColourIsSixDigitsOrThree) {
    EXPECT_EQ(*typed_colour("#C03020"), 0xC03020U);
    EXPECT_EQ(*typed_colour(" c32 "), 0xCC3322U);
    for (const char* words : {"", "#", "red", "#c0302", "#c030201", "-c0302"})
        EXPECT_FALSE(typed_colour(words)) << words;
}

}  // namespace
}  // namespace veld::studio
