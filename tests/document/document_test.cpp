// The JSON document, typed reading and patches.
#include "document/document.h"

#include <gtest/gtest.h>

#include "document/files.h"
#include "document/patch.h"
#include "document/reader.h"
#include "support/reading.h"

namespace veld::test {
namespace {

Document parsed(std::string_view bytes) {
    return must(Document::parse(bytes, "a.json"));
}

std::string error_of(std::string_view bytes) {
    const Result<Document> document = Document::parse(bytes, "a.json");
    return document ? std::string() : describe(document.error());
}

std::string as_utf16(std::u16string_view text, bool big) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big ? unit >> 8U : unit);
        bytes += static_cast<char>(big ? unit : unit >> 8U);
    }
    return bytes;
}

std::string patched(std::string_view bytes, std::string_view key, std::string_view json) {
    const Document document = parsed(bytes);
    Patch patch(document);
    patch.set(document.root(), key, json);
    return patch.bytes();
}

TEST(Document, KnowsTheLineAndPathOfAValueWhateverTheLineEnds) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        std::string text;
        for (const char* line : {"{ // one", R"("a": [1,)", R"({"b":)", "true}]}"})
            text.append(line).append(end);
        const Document document = parsed(text);
        const Place place = document.root().member("a").children().at(1).member("b").place();
        EXPECT_EQ(place.file, "a.json");
        EXPECT_EQ(place.line, 4U);
        EXPECT_EQ(place.key, "a[1].b");
    }
}

TEST(Document, FindsEachValuesBytesAmongCommentsAndTrailingCommas) {
    const std::string text =
        "/* [ */ {\"a\" /*/ : */ : // 7\n -1.50e1, \"b\": [ \"x//y\" , /**/ null, ], } // end";
    const Document document = parsed(text);
    const auto bytes_of = [&](Value value) {
        return text.substr(value.begin(), value.end() - value.begin());
    };
    const Value list = document.root().member("b");
    EXPECT_EQ(bytes_of(document.root().member("a")), "-1.50e1");
    EXPECT_EQ(bytes_of(list), R"([ "x//y" , /**/ null, ])");
    ASSERT_EQ(list.children().size(), 2U);
    EXPECT_EQ(list.children()[0].text(), "x//y");
    EXPECT_EQ(bytes_of(list.children()[1]), "null");
}

TEST(Document, ReadsAndWritesBackEveryEncoding) {
    const std::u16string wide = u"\uFEFF{\"a\": \"é🐺\"}";
    for (const std::string& bytes :
         {std::string("\xEF\xBB\xBF{\"a\": \"é🐺\"}"), as_utf16(wide, false), as_utf16(wide, true),
          as_utf16(wide.substr(1), false), as_utf16(wide.substr(1), true)}) {
        const Document document = parsed(bytes);
        EXPECT_EQ(document.root().member("a").text(), "é🐺");
        EXPECT_EQ(Patch(document).bytes(), bytes);
    }
}

TEST(Document, SaysWhereAndWhyItIsMalformed) {
    EXPECT_EQ(error_of(""), "a.json:1: expected a JSON object, but the file is empty");
    EXPECT_EQ(error_of("{\"a\": 1\n\"b\": 2}"), R"(a.json:2: a: expected a comma or }, but found ""b": 2}")");
    EXPECT_EQ(error_of("{\"a\": [1,\n2"), "a.json:2: a[1]: expected a comma or ], but the file ends here");
    EXPECT_EQ(error_of("{\"a\": \"\xE9t\xE9\"}"), "a.json:1: a: expected UTF-8 text; save the file as UTF-8");
    EXPECT_EQ(error_of(std::string("{}  \0{}", 7)), "a.json:1: expected text, but found a zero byte");
    EXPECT_TRUE(has(error_of(as_utf16(u"{}", false) + "x"), "expected UTF-8 or UTF-16"));
}

TEST(Document, RefusesAKeyGivenTwice) {
    EXPECT_EQ(error_of("{\"o\": {\"a\": 1,\n\"b\": 2,\n\"A\": 3}}"),
              "a.json:3: o.A: expected each key once, but this one is also on line 1");
}

TEST(Document, HasLimitsOnNestingAndSize) {
    EXPECT_EQ(error_of(std::string(max_nesting, '[') + std::string(max_nesting, ']')), "");
    EXPECT_TRUE(has(error_of(std::string(1'000'000, '[')), "at most 64 levels"));
    EXPECT_TRUE(has(error_of(std::string(max_file_bytes + 1, ' ')), "at most 64 MiB"));
    std::string many = "[";
    for (std::size_t i = 0; i < max_values; ++i) many += "0,";
    EXPECT_TRUE(has(error_of(many + "]"), "at most 4000000 values"));
}

TEST(Reader, TakesNumbersAndFlagsAsPeopleTypeThem) {
    const Document document = parsed(R"([" 2.5 ", 3.0, "TRUE", 18446744073709551615, null])");
    const std::vector<Value> items = document.root().children();
    std::vector<Warning> warnings;
    Reader reader(warnings);
    EXPECT_EQ(reader.number(items[0], {0, 9}), 2.5);
    EXPECT_EQ(reader.whole(items[1], {0, 9}), 3U);
    EXPECT_TRUE(reader.flag(items[2], false));
    EXPECT_EQ(reader.seed(items[3], 0), UINT64_MAX);
    EXPECT_EQ(reader.number(items[4], {0, 9}, 7), 7);
    EXPECT_TRUE(reader.status());
}

TEST(Reader, NeverClampsWhatIsNotANumber) {
    const Document document = parsed(R"(["nan", "inf", "one", "", true, [1], {}])");
    for (const Value item : document.root().children()) {
        std::vector<Warning> warnings;
        Reader reader(warnings);
        EXPECT_EQ(reader.number(item, {0, 9}, 4, Excess::clamp), 4);
        EXPECT_TRUE(has(reader.status().error().message, "expected a number from 0 to 9, but found"));
    }
}

TEST(Patch, ReplacesAValueAndNothingElse) {
    EXPECT_EQ(patched(R"({ "a" : /* x */ [1,2] /* y */, "b":1.0 })", "a", "3"),
              R"({ "a" : /* x */ 3 /* y */, "b":1.0 })");
}

TEST(Patch, AddsAMemberInTheLayoutAroundIt) {
    EXPECT_EQ(patched("{\r\n\t\"a\": 1,\r\n}", "b", "[\n  2\n]"),
              "{\r\n\t\"a\": 1,\r\n\t\"b\": [\r\n\t  2\r\n\t],\r\n}");
    EXPECT_EQ(patched(R"({"a": 1})", "b", "[\n  2\n]"), R"({"a": 1, "b": [ 2 ]})");
    EXPECT_EQ(patched("{}", "b", "2"), R"({"b": 2})");
    EXPECT_EQ(patched(as_utf16(u"\uFEFF{}", true), "b", "2"), as_utf16(u"\uFEFF{\"b\": 2}", true));
}

TEST(Files, AreFoundBesideTheOneThatNamesThem) {
    EXPECT_EQ(path_beside("maps/a.json", "art\\b.png"), "maps/art/b.png");
    EXPECT_EQ(path_beside("a.json", "b.png"), "b.png");
    EXPECT_EQ(path_beside("maps/a.json", "/art/b.png"), "/art/b.png");
    EXPECT_EQ(bare_name("v1.2/ford.json"), "ford");
}

}  // namespace
}  // namespace veld::test
