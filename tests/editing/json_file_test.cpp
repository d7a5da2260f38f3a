// Editing JSON by path: what is written, and that nothing else is.
#include <gmock/gmock.h>

#include "editing/samples.h"
#include "support/property.h"
#include "veld/settings_tables.h"

namespace veld::test {
namespace {

template <class Edit>
std::string after(std::string_view bytes, const Edit& edit) {
    JsonFile file = must(JsonFile::parse(bytes, "a.json"));
    const Status status = edit(file);
    if (!status) {
        EXPECT_EQ(file.bytes(), bytes);
    }
    return status ? file.bytes() : describe(status.error());
}

std::string after_set(std::string_view bytes, const JsonPath& path, std::string_view json) {
    return after(bytes, [&](JsonFile& file) { return file.set(path, json); });
}

std::string after_insert(std::string_view bytes, std::size_t index, std::string_view json) {
    return after(bytes, [&](JsonFile& file) { return file.insert("a", index, json); });
}

std::string after_remove(std::string_view bytes, const JsonPath& path) {
    return after(bytes, [&](JsonFile& file) { return file.remove(path); });
}

TEST(JsonFile, ReadsByPathAsAMapsReaderDoes) {
    const JsonFile file = must(JsonFile::parse(quirky_map));
    EXPECT_EQ(file.at("size[0]").number(), 160);
    EXPECT_EQ(file.at("size[0]").text(), "1.6e2");
    EXPECT_EQ(file.at("wildlife.wolf.spawn_areas[0].z").number(), 90);
    EXPECT_EQ(file.at("features[1].line").json(), R"([{"x": 0, "z": 60}, [80, 60.0], [160, 70]])");
    EXPECT_FALSE(file.at("wildlife.deer"));
    EXPECT_EQ(file.at("size[2].x").kind(), JsonKind::absent);
    EXPECT_EQ(JsonPath("a.b[12][0].c").written(), "a.b[12][0].c");
    EXPECT_EQ(JsonPath("a[b").steps().size(), 2U);
    const JsonPath dotted = JsonPath("species") / "wolf.old" / "" / "body";
    EXPECT_EQ(dotted.written(), R"(species["wolf.old"][""].body)");
    EXPECT_EQ(JsonPath(dotted.written()), dotted);
}

TEST(JsonFile, KeepsTheSpellingOfWhatIsEqual) {
    EXPECT_EQ(after_set(R"({"a": [1.50, /* z */ 2e0]})", "a", "[1.5, 3]"), R"({"a": [1.50, /* z */ 3]})");
    EXPECT_EQ(after_set(R"({"a": 18446744073709551615})", "a", "18446744073709551614"),
              R"({"a": 18446744073709551614})");
}

TEST(JsonFile, AddsObjectsOnTheWayInTheFilesIndentation) {
    EXPECT_EQ(after_set("{\r\n\t\"a\": 1 // one\r\n}", "b.c", "2"),
              "{\r\n\t\"a\": 1, // one\r\n\t\"b\": {\r\n\t\t\"c\": 2\r\n\t}\r\n}");
    EXPECT_EQ(after_set(R"({"a":1})", "b.c", "[1, 2]"), R"({"a":1,"b":{"c":[1,2]}})");
    EXPECT_EQ(after_set(R"({"a": null})", "a.c", "2"), R"({"a": {"c": 2}})");
    EXPECT_EQ(after_set("{}", JsonPath() / "a.\"b", "2"), "{\n  \"a.\\\"b\": 2\n}");
}

TEST(JsonFile, LaysAnItemOutLikeItsNeighbour) {
    const char* point = R"({"x": 3, "z": 4})";
    EXPECT_EQ(after_insert("{\"a\": [\n {\"x\": 1, \"z\": 2}, // first\n]}", 9, point),
              "{\"a\": [\n {\"x\": 1, \"z\": 2}, // first\n {\"x\": 3, \"z\": 4},\n]}");
    EXPECT_EQ(
        after_insert("{\n \"a\": [\n  {\n   \"x\": 1,\n   \"z\": 2\n  }\n ]\n}", 0, point),
        "{\n \"a\": [\n  {\n   \"x\": 3,\n   \"z\": 4\n  },\n  {\n   \"x\": 1,\n   \"z\": 2\n  }\n ]\n}");
    EXPECT_EQ(after_insert("{\n  \"a\": []\n}", 0, point), "{\n  \"a\": [\n    {\"x\": 3, \"z\": 4}\n  ]\n}");
    EXPECT_THAT(after_insert("{\n \"b\": {\n  \"c\": 1,\n  \"d\": 2\n },\n \"a\": []\n}", 0, point),
                testing::HasSubstr(point));
    EXPECT_EQ(after_insert(R"({"a": [1, 3]})", 1, "2"), R"({"a": [1, 2, 3]})");
}

TEST(JsonFile, RemovesAValueWithItsCommaAndItsLineButNoComment) {
    EXPECT_EQ(after_remove("{\r\n \"a\": 1, // one\r\n \"b\": 2\r\n}", "b"), "{\r\n \"a\": 1 // one\r\n}");
    EXPECT_EQ(after_remove("{\n \"a\": 1, // one\n \"b\": 2\n}", "a"), "{\n // one\n \"b\": 2\n}");
    EXPECT_EQ(after_remove(R"({"a": [1, 2, 3]})", "a[1]"), R"({"a": [1, 3]})");
    EXPECT_EQ(after_remove("{\"a\": [\n 1,\n]}", "a[0]"), R"({"a": []})");
    EXPECT_EQ(after_remove("{}", "a.b"), "{}");
}

TEST(JsonFile, MovesAnItemWithTheCommentOnItsLine) {
    EXPECT_EQ(
        after("[\n 1.0, // one\n 2,\n 3 // three\n]", [](JsonFile& file) { return file.move({}, 0, 2); }),
        "[\n 2,\n 3, // three\n 1.0 // one\n]");
}

TEST(JsonFile, SaysWhyAnEditCannotBeMade) {
    EXPECT_EQ(after_set(R"({"a": 1})", "a.b", "2"), "a.json:1: a.b: expected an object around this key");
    EXPECT_EQ(after_set(R"({"a": []})", "a[0].b", "2"), "a.json:1: a[0]: there is no such item");
    EXPECT_THAT(after_set("{}", "a", "1, \"b\": 2"), testing::HasSubstr("a: in the new value, expected"));
    EXPECT_EQ(after_insert(R"({"a": 1})", 0, "2"), "a.json:1: a: expected a list");
    EXPECT_EQ(after("[1]", [](JsonFile& file) { return file.move({}, 0, 1); }),
              "a.json: [1]: there is no such item");
}

/// The paths of all the values but the root.
std::vector<JsonPath> paths_in(const JsonFile& file) {
    std::vector<JsonPath> all{{}};
    for (std::size_t i = 0; i < all.size(); ++i) {
        const JsonValue value = file.at(all[i]);
        std::size_t index = 0;
        for (const JsonValue& child : value.children())
            all.push_back(value.kind() == JsonKind::list ? all[i] / index++ : all[i] / child.key());
    }
    all.erase(all.begin());
    return all;
}

std::vector<std::string> items_of(const JsonValue& container) {
    std::vector<std::string> items;
    for (const JsonValue& child : container.children()) items.push_back(child.key() + child.json());
    return items;
}

std::ptrdiff_t slashes_in(const JsonFile& file) {
    return std::ranges::count(file.bytes(), '/');
}

TEST(JsonFile, AnyValueOfAnOddFileCanBeSetToItselfOrRemoved) {
    for (const std::string& bytes : odd_maps()) {
        const JsonFile original = must(JsonFile::parse(bytes));
        for (const JsonPath& path : paths_in(original)) {
            SCOPED_TRACE(path.written());
            JsonFile file = original;
            const JsonValue value = original.at(path);
            must(file.set(path, value.json()));
            ASSERT_EQ(file.bytes(), bytes);

            std::vector<std::string> left = items_of(original.at(path.parent()));
            must(file.remove(path));
            ASSERT_TRUE(std::ranges::is_permutation(left, [&] {
                std::vector<std::string> again = items_of(file.at(path.parent()));
                again.push_back(value.key() + value.json());
                return again;
            }()));
            if (value.kind() == JsonKind::number) {
                ASSERT_EQ(slashes_in(file), slashes_in(original));
            }
        }
    }
}

TEST(JsonFile, ListsBehaveAsVectorsDoAndLoseNoComment) {
    EXPECT_TRUE(holds([] {
        JsonFile file = must(JsonFile::parse(*rc::gen::elementOf(odd_maps())));
        const std::ptrdiff_t slashes = slashes_in(file);
        for (int step = 0; step < 6; ++step) {
            std::vector<JsonPath> lists = paths_in(file);
            std::erase_if(lists,
                          [&](const JsonPath& path) { return file.at(path).kind() != JsonKind::list; });
            const JsonPath list = lists[*rc::gen::inRange<std::size_t>(0, 1000).as("list") % lists.size()];
            std::vector<std::string> model = items_of(file.at(list));
            const auto to = *rc::gen::arbitrary<std::uint16_t>() % (model.size() + 1);
            std::string item = R"({"x": [1, 2], "y": {}})";
            if (to < model.size() && *rc::gen::arbitrary<bool>()) {
                const auto from = *rc::gen::arbitrary<std::uint16_t>() % model.size();
                item = model[from];
                model.erase(model.begin() + static_cast<std::ptrdiff_t>(from));
                must(file.move(list, from, to));
            } else {
                must(file.insert(list, to, item));
            }
            model.insert(model.begin() + static_cast<std::ptrdiff_t>(to), item);
            RC_ASSERT(items_of(file.at(list)) == model);
            RC_ASSERT(slashes_in(file) == slashes);
        }
    }));
}

TEST(SettingsTables, GiveEachKeyItsKindUnitRangeAndDefault) {
    const std::vector<SettingsTable> tables = must(settings_tables());
    const auto setting = [&](const char* table, const char* key) {
        return *std::ranges::find(tables, table, &SettingsTable::name)->find(key);
    };
    const SettingInfo slope = setting("habitat", "slope");
    EXPECT_EQ(std::tuple(slope.kind, slope.unit, slope.low, slope.high, slope.fallback, slope.takes),
              std::tuple(SettingKind::number, "°", 1, 85, "37.8", "1 to 85 °"));
    EXPECT_EQ(setting("population", "groups").kind, SettingKind::whole);
    EXPECT_EQ(setting("species", "colour").kind, SettingKind::colour);
    EXPECT_EQ(setting("species", "tags").kind, SettingKind::tags);
    EXPECT_EQ(setting("group", "species").kind, SettingKind::species);
    EXPECT_EQ(setting("row", "light").count, 2U);
    EXPECT_EQ(setting("actor", "kind").choices.at(3).word, "campfire");
    EXPECT_NE(setting("row", "do").choices.at(0).meaning, "");
    EXPECT_TRUE(setting("do_evade", "target").needed);
    EXPECT_TRUE(setting("actor", "path").list);

    for (const SettingsTable& table : tables) {
        for (const SettingInfo& each : table.settings) {
            SCOPED_TRACE(table.name + "." + each.key);
            EXPECT_THAT(each.meaning, testing::Not(testing::AnyOf("", testing::HasSubstr("`"))));
            if (each.kind != SettingKind::object) continue;
            EXPECT_EQ(std::ranges::count(tables, each.table, &SettingsTable::name), 1);
        }
    }
}

}  // namespace
}  // namespace veld::test
