// Every kind of PNG, and raw samples, as a map's heights.
#include <algorithm>

#include <gtest/gtest.h>

#include "support/folder.h"
#include "support/reading.h"
#include "veld/files.h"

namespace veld::test {
namespace {

std::string big_endian(std::size_t value, unsigned size) {
    std::string bytes;
    while (size-- > 0) bytes += static_cast<char>(value >> (8 * size));
    return bytes;
}

/// stb checks no checksum.
std::string chunk(const std::string& kind, const std::string& body) {
    return big_endian(body.size(), 4) + kind + body + big_endian(0, 4);
}

/// Of one row, in blocks that are stored and not deflated.
std::string png_of(std::size_t columns, unsigned bits, unsigned colour, const std::string& row,
                   const std::string& palette = {}) {
    const std::string size{static_cast<char>(row.size() + 1), static_cast<char>((row.size() + 1) >> 8U)};
    const std::string block =
        '\1' + size + static_cast<char>(~size[0]) + static_cast<char>(~size[1]) + '\0' + row;
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR", big_endian(columns, 4) + big_endian(1, 4) + big_endian(bits, 1) +
                             big_endian(colour, 1) + big_endian(0, 3)) +
           (palette.empty() ? "" : chunk("PLTE", palette)) +
           chunk("IDAT", "\x78\x01" + block + big_endian(0, 4)) + chunk("IEND", {});
}

Result<Map> land_of(const std::string& name, const std::string& bytes, const std::string& more = {}) {
    const Folder folder;
    folder.write(name, bytes);
    return parse_map(
        R"({"size": [9, 9], "heightmap": {"file": ")" + name + R"(", "low": 0, "high": 30)" + more + "}}",
        folder.path("map.json"), file_loaders());
}

/// Black, a third, two thirds and white, with each byte given this many times.
std::string greys(std::size_t times, std::size_t opaque = 0) {
    std::string row;
    for (const char grey : {'\x00', '\x55', '\xAA', '\xFF'})
        row += std::string(times, grey) + std::string(opaque, '\xFF');
    return row;
}

TEST(Heightmap, IsTheSameInEveryFormat) {
    const std::string palette = std::string(3, '\xFF') + greys(3);
    const std::vector<std::pair<std::string, std::string>> files{
        {"grey.png", png_of(4, 8, 0, greys(1))},
        {"grey 2.png", png_of(4, 2, 0, "\x1B")},
        {"grey 16.png", png_of(4, 16, 0, greys(2))},
        {"grey alpha.png", png_of(4, 8, 4, greys(1, 1))},
        {"colour.png", png_of(4, 8, 2, greys(3))},
        {"colour 16.png", png_of(4, 16, 2, greys(6))},
        {"colour alpha 16.png", png_of(4, 16, 6, greys(6, 2))},
        {"paletted.png", png_of(4, 8, 3, std::string("\1\2\3\0", 4), palette)},
        {"paletted 4.png", png_of(4, 4, 3, "\x12\x30", palette)},
        {"land.r16", greys(2)},
        {"LAND.RAW", greys(2)}};
    for (const auto& [name, bytes] : files) {
        const Heightmap land = must(land_of(name, bytes, R"(, "columns": 4)")).terrain.heightmap;
        ASSERT_EQ(land.heights.size(), 4U) << name;
        for (std::size_t i = 0; i < 4; ++i)
            EXPECT_NEAR(land.heights[i], 10.0 * static_cast<double>(i), 1e-5) << name;
    }
}

TEST(Heightmap, OfRawSamplesIsSquareUnlessItSaysOtherwise) {
    const Heightmap land = must(land_of("a.r16", std::string("\1\0\0\1\0\0\xFF\xFF", 8))).terrain.heightmap;
    EXPECT_EQ(land.columns, 2U);
    EXPECT_FLOAT_EQ(land.heights[0], 30.0F / 65535);
    EXPECT_FLOAT_EQ(land.heights[1], 30.0F * 256 / 65535);
    EXPECT_PRED2(has, land_of("a.r16", std::string(12, 'a')).error().message,
                 "12 bytes; if it is not square, give its `columns`");
    EXPECT_PRED2(has, land_of("a.r16", std::string(12, 'a'), R"(, "columns": 4)").error().message,
                 "whole rows of 4");
    EXPECT_PRED2(has, land_of("a.r16", "").error().message, "found 0 bytes");
    EXPECT_PRED2(has, land_of("a.png", png_of(4, 8, 0, greys(1)), R"(, "columns": 2)").error().message,
                 "width, which is 4");
}

TEST(Heightmap, InTheOtherByteOrderGetsAWarning) {
    std::string slope;
    for (std::size_t i = 0; i < 256; ++i) slope += big_endian(100 * i, 2);
    EXPECT_PRED2(has, in_words(must(land_of("a.r16", slope)).warnings), "other byte order");
    std::ranges::reverse(slope);
    EXPECT_EQ(in_words(must(land_of("a.r16", slope)).warnings), "");
}

TEST(Heightmap, WithTooManyPixelsIsRefusedByItsHeader) {
    for (const std::size_t columns : {8193U * 8193U + 1, UINT32_MAX})
        EXPECT_PRED2(has, decode_png(png_of(columns, 8, 0, "a")).error().message, "more than 8193 x 8193");
}

}  // namespace
}  // namespace veld::test
