// The schemas say what the readers do, and the committed copies are current.
#include "veld/schema.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "base/text.h"
#include "behaviour/behaviour.h"
#include "document/document.h"
#include "support/folder.h"
#include "support/reading.h"
#include "veld/authoring.h"
#include "veld/voxels.h"

namespace veld::test {
namespace {

using Words = std::set<std::string>;

/// Maps in which `@` stands for more members of one object, by that object's name in the schema. Some keys
/// are read only beside certain others, so an object may have several.
std::multimap<std::string, std::string> hosts() {
    std::multimap<std::string, std::string> all{{"map", R"({"size": [90, 90], @})"},
                                                {"navmesh", R"({"navmesh": {"file": "a", @}})"}};
    const auto in_map = [&](const std::string& name, const std::string& text) {
        all.emplace(name, R"({"size": [90, 90], )" + text + "}");
    };
    const auto in_species = [&](const std::string& name, const std::string& text) {
        in_map(name, R"("species": {"a": {)" + text + "}}");
    };
    for (const std::string name : {"clock", "weather", "forage", "signs", "regions", "wildlife"})
        in_map(name, '"' + name + "\": {@}");
    in_map("heightmap", R"("heightmap": {"file": "a", "high": 1, @})");
    in_map("feature", R"("features": [{"kind": "raise", "height": 1, "ellipse": [1, 1, 1, 1], @}])");
    in_map("feature", R"("features": [{"kind": "road", "line": [[1, 1], [2, 2]], "width": 1, @}])");
    in_map("climate", R"("climate": {"temperature": [[1]], "rainfall": [[1]], @})");
    in_map("climate", R"("climate": {"file": "a", @})");
    in_map("biota", R"("climate": {"temperature": [[1]], "rainfall": [[1]], "biota": {@}})");
    in_map("population", R"("wildlife": {"wolf": {@}})");
    in_map("spawn_area", R"("wildlife": {"wolf": {"spawn_areas": [{"x": 1, "z": 1, @}]}})");
    in_map("wave", R"("wildlife": {"wolf": {"waves": [{"timing": 1, @}]}})");
    in_map("wave", R"("wildlife": {"wolf": {"waves": [{"hour": 1, @}]}})");
    in_map("roaming", R"("wildlife": {"wolf": {"roaming": {@}}})");
    in_map("group", R"("animals": [{"species": "wolf", "x": 1, "z": 1, @}])");
    in_map("trigger", R"("critters": [{"species": "bluebird", "x": 1, "z": 1, @}])");
    in_map("actor", R"("actors": [{"x": 1, "z": 1, @}])");
    in_map("step", R"("script": [{"at": 1, "noise": {"x": 1, "z": 1}, @}])");
    in_map("noise", R"("script": [{"at": 1, "noise": {"x": 1, "z": 1, @}}])");
    in_map(
        "gate",
        R"("features": [{"kind": "gate", "name": "a", "circle": [1, 1, 1]}], "script": [{"at": 1, "gate": {"name": "a", "open": true, @}}])");
    in_map("remove_feature", R"("features": [{"kind": "rock", "name": "a", "circle": [1, 1, 1]}],
        "script": [{"at": 1, "remove_feature": {"name": "a", @}}])");
    in_map("order",
           R"("script": [{"at": 1, "order": {"species": "wolf", "kind": "go", "x": 1, "z": 1, @}}])");
    in_map("order", R"("actors": [{"name": "a", "x": 1, "z": 1}],
        "script": [{"at": 1, "order": {"species": "wolf", "kind": "follow", "target": "a", @}}])");
    in_map("hurt", R"("script": [{"at": 1, "hurt": {"species": "wolf", @}}])");
    in_map("remove_critters", R"("script": [{"at": 1, "remove_critters": {"species": "frog", @}}])");
    in_map("expectation", R"("expect": [{"kind": "behaviour_observed", "behaviour": "flee", @}])");
    in_map("expectation", R"("expect": [{"kind": "event_observed", "event": "flee", @}])");
    in_map("expectation", R"("expect": [{"kind": "clip_observed", "clip": "run", @}])");
    in_map("expectation",
           R"("expect": [{"kind": "cycles_observed", "species": "deer", "predator": "wolf", @}])");

    in_species("species", "@");
    for (const std::string name :
         {"body", "habitat", "senses", "bite", "placement", "needs", "breeding", "fear", "day", "places",
          "tolerance", "wounds", "carcass", "trail", "taming", "riding", "census", "flight", "look"})
        in_species(name, '"' + name + "\": {@}");
    for (const std::string name : {"proportions", "parts", "colours", "gaits"})
        in_species(name, R"("look": {")" + name + "\": {@}}");
    in_species("coat", R"("look": {"coats": [{"name": "a", @}]})");
    in_species("form", R"("look": {"young": {@}})");
    in_species("hit_pose",
               R"("look": {"hit_shape": [{"clip": "idle", "head": [[0, 1, 0, 1, 0, 1, 1, 1, 1]], @}]})");
    in_species("gait", R"("look": {"gaits": {"walk": {@}}})");
    in_species("murmuration", R"("flight": {"murmuration": {@}})");
    in_species("critter", R"("critter": {"motion": "circle", @})");
    in_species("variant", R"("critter": {"motion": "circle", "variants": [{"name": "a", @}]})");
    in_species("row", R"("brain": [{"do": "alert", @}])");
    for (const Behaviour* behaviour : behaviours()) {
        const std::string name(behaviour->name);
        in_species("do_" + name,
                   R"("brain": [{"do": ")" + name + (behaviour->needs_target ? R"(", "target": "wolf)" : "") +
                       (behaviour->needs_points ? R"(", "points": [[1, 1]], @}])" : R"(", @}])"));
    }
    return all;
}

/// Every quoted word in the readers' source, which includes whatever key they ask for, and every species' id.
Words words_in_the_source() {
    Words words;
    for (const Species& species : builtin_species()) words.insert(species.id);
    for (const std::string folder : {"document", "behaviour", "species", "map", "authoring"}) {
        for (const auto& file : std::filesystem::directory_iterator(VELD_SOURCE_DIR "/src/" + folder)) {
            const std::string text = file.is_regular_file() ? must(read_file(file.path().string())) : "";
            for (std::size_t at = text.find('"'); at != std::string::npos; at = text.find('"', at + 1)) {
                const std::size_t end =
                    text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789", at + 1);
                if (end > at + 1 && end < text.size() && text[end] == '"')
                    words.insert(text.substr(at + 1, end - at - 1));
            }
        }
    }
    words.erase("grid");  // That one makes it a map of another format.
    return words;
}

/// The keys that stand beside the `@`.
Words keys_in(const std::string& host) {
    std::size_t start = host.find('@');
    for (int depth = 0; depth >= 0;) {
        --start;
        depth += static_cast<int>(host[start] == '}') - static_cast<int>(host[start] == '{');
    }
    const Document object = must(Document::parse(host.substr(start, host.find('@') - start) + "}", "host"));
    Words keys;
    for (const Value member : object.root().children()) keys.emplace(member.key());
    return keys;
}

std::string filled(std::string host, const std::string& members) {
    return host.replace(host.find('@'), 1, members);
}

/// Beside a climate's file, which also stands in for an image and a mesh.
Result<Map> read_host(const std::string& text) {
    static const Folder folder;
    folder.write("a", "x,z,temperature,rainfall\n0,0,20,900\n");
    const Loaders loaders{
        .image = [](std::span<const char>) -> Result<GreyImage> { return GreyImage{2, {0, 0, 0, 0}}; },
        .navmesh = [](std::span<const char>,
                      const NavmeshSettings&) -> Result<std::shared_ptr<const Ground>> {
            return std::shared_ptr<const Ground>(must(Voxels::create({})));
        }};
    return parse_map(text, folder.path("map.json"), loaders);
}

/// `null` is as good as leaving a key out, but a key that the reader does not know is still warned of.
Words keys_read(const std::string& host, Words words) {
    const Words present = keys_in(host);
    std::string members;
    for (const std::string& word : words) members += present.contains(word) ? "" : '"' + word + "\": null, ";
    const Map map = must(read_host(filled(host, members)));
    for (const Warning& warning : map.warnings) {
        if (has(warning.message, "ignored"))
            words.erase(warning.place.key.substr(warning.place.key.rfind('.') + 1));
    }
    return words;
}

TEST(Schema, HasExactlyTheKeysThatTheReadersKnow) {
    const Document schema = must(Document::parse(must(map_schema()), "schema"));
    const auto all = hosts();
    const Words words = words_in_the_source();
    for (const Value definition : schema.root().member("definitions").children()) {
        const std::string name(definition.key());
        Words described;
        for (const Value key : definition.member("properties").children()) described.emplace(key.key());
        described.erase("$schema");
        Words read;
        for (auto [host, end] = all.equal_range(name); host != end; ++host)
            read.merge(keys_read(host->second, words));
        Words differing;
        std::ranges::set_symmetric_difference(described, read, std::inserter(differing, differing.end()));
        EXPECT_EQ(differing, Words()) << "in " << name << ", of src/authoring/*_schemas.cpp";
    }
}

/// Whether the reader finds fault with the range of this one key.
bool is_out_of_range(const std::string& host, const std::string& key, double value) {
    const Result<Map> map = read_host(filled(host, '"' + key + "\": " + spelled(value)));
    const std::string said = map ? in_words(map->warnings) : describe(map.error());
    return has(said, key + ": expected a number from") || has(said, key + ": expected format version");
}

TEST(Schema, HasTheRangesThatTheReadersHave) {
    const Document schema = must(Document::parse(must(map_schema()), "schema"));
    const auto all = hosts();
    std::size_t tried = 0;
    for (const Value definition : schema.root().member("definitions").children()) {
        const auto host = all.find(std::string(definition.key()));
        ASSERT_NE(host, all.end()) << definition.key();
        for (const Value property : definition.member("properties").children()) {
            const std::string key(property.key());
            // A map's size narrows the range of its `cell`, and only a line has a `width`.
            if (!property.member("minimum") || keys_in(host->second).contains(key) || key == "width" ||
                (key == "cell" && host->first == "map"))
                continue;
            for (const auto& [end, outward] : {std::pair("minimum", -1), std::pair("maximum", 1)}) {
                const double bound = std::stod(std::string(property.member(end).text()));
                const bool whole = property.member("type").text() == "integer";
                const double beyond = bound + outward * (whole ? 1 : std::max(std::abs(bound), 1e-3) / 100);
                EXPECT_FALSE(is_out_of_range(host->second, key, bound)) << host->first << "." << key;
                EXPECT_TRUE(is_out_of_range(host->second, key, beyond)) << host->first << "." << key;
            }
            ++tried;
        }
    }
    EXPECT_GT(tried, 200U);
}

TEST(Schema, TakesInAGamesOwnBehaviours) {
    std::vector<CustomBehaviour> own{
        {.name = "sniff",
         .think = [](void*, const Situation&, BehaviourState&, Wish&) { return true; },
         .parameters = {{"depth", 2.5F}}}};
    const Document schema = must(Document::parse(must(species_schema(own)), "schema"));
    const Value depth =
        schema.root().member("definitions").member("do_sniff").member("properties").member("depth");
    ASSERT_TRUE(depth);
    EXPECT_EQ(depth.member("default").text(), "2.5");
    own[0].name = "flee";
    EXPECT_FALSE(map_schema(own));
}

TEST(Schema, TheCommittedCopiesAndTheReferencePageAreCurrent) {
    const auto holds = [](const std::string& path, const std::string& text) {
        std::string bytes = must(read_file(VELD_SOURCE_DIR "/" + path));
        std::erase(bytes, '\r');
        return bytes == text;
    };
    EXPECT_TRUE(holds("data/schema/map.schema.json", must(map_schema()))) << "run scripts/schemas.sh";
    EXPECT_TRUE(holds("data/schema/species.schema.json", must(species_schema()))) << "run scripts/schemas.sh";
    EXPECT_TRUE(holds("docs/reference/files.md", reference_page())) << "run scripts/schemas.sh";
}

}  // namespace
}  // namespace veld::test
