// Files as people and their tools save them give what clean ones give, and no key is passed over in silence.
#include <algorithm>

#include <gtest/gtest.h>

#include "document/document.h"
#include "fuzz/seeds.h"
#include "support/folder.h"
#include "support/reading.h"
#include "veld/authoring.h"
#include "veld/files.h"

namespace veld::test {
namespace {

std::string seed_file(const std::string& name) {
    return must(read_file(fuzz::seed_folder + name));
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size())
        text.replace(at, old.size(), with);
    return text;
}

std::string in_capitals(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
    return text;
}

/// What any text file may go through.
std::vector<std::string> saved_forms(const std::string& text) {
    const std::string windows = replaced(text, "\n", "\r\n");
    return {"\xEF\xBB\xBF" + windows, replaced(text, "\n", "\r"),
            encode_text({windows, Encoding::utf16_little, true}),
            encode_text({text, Encoding::utf16_big, true})};
}

/// Innermost and last first, so that an edit moves none that follows.
std::vector<Value> values_backward(const Document& document) {
    std::vector<Value> values = document.root().children();
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (const Value child : values[i].children()) values.push_back(child);
    }
    std::ranges::sort(values, std::greater(), &Value::begin);
    return values;
}

std::size_t key_offset(const std::string& json, Value member) {
    return json.rfind('"' + std::string(member.key()) + '"', member.begin() - 1) + 1;
}

/// With comments, trailing commas, keys and literals in capitals, and numbers in quotes with decimal commas.
std::string as_typed(std::string json) {
    const Document document = must(Document::parse(json, {}));
    for (const Value value : values_backward(document)) {
        const std::string text(value.text());
        const bool last = json.find_first_of("]}", value.end()) < json.find(',', value.end());
        if (value.kind() == ValueKind::number)
            json.replace(value.begin(), text.size(),
                         '"' + replaced(text, ".", ",") + (last ? "\", // so\n" : "\""));
        if (value.kind() == ValueKind::flag)
            json.replace(value.begin(), text.size(), in_capitals(text) + "/**/");
        // A species' id keeps the case that it is given in.
        if (!value.key().empty() && !value.member("extends"))
            json.replace(key_offset(json, value), value.key().size(), in_capitals(std::string(value.key())));
    }
    return json;
}

TEST(SavedForms, OfMapsHaveTheSameContent) {
    for (const char* name : {"ford.map.json", "hunt.saved.json", "keep.iron.json", "vale.iron.json"}) {
        const std::string clean = seed_file(name);
        for (const std::string& form : saved_forms(as_typed(clean)))
            EXPECT_EQ(content_hash(map_of(form)), content_hash(map_of(clean))) << name;
    }
}

TEST(SavedForms, OfASpeciesAreTheSameSpecies) {
    const std::string clean = must(read_file(VELD_SOURCE_DIR "/data/species/wolf.json"));
    const auto whole = [](const std::string& file) {
        return must(write_species(must(parse_species(file, "dog.json"))));
    };
    for (const std::string& form : saved_forms(as_typed(clean))) EXPECT_EQ(whole(form), whole(clean));
}

TEST(SavedForms, ThatAreAmbiguousOrNotJsonNameTheCause) {
    for (const auto& [json, cause] :
         {std::pair{R"({"size": ["1,250", 9]})", R"(size[0]: expected a number, but "1,250" is ambiguous)"},
          {R"({"cell": 0,5})", "write a decimal with a point"},
          {"{ # the ford\n}", "begin a comment with //"},
          {"{“size”: [9, 9]}", "curly quote"},
          {"{\"size\":\xC2\xA0[9, 9]}", "no-break space"}})
        EXPECT_PRED2(has, refusal_of(json), cause);
    const Map map = map_of(R"({"size": ["+1250,5", "1250,250"], "cell": "0,125"})");
    EXPECT_EQ(map.terrain.size.x, 1250.5);
    EXPECT_EQ(map.terrain.size.z, 1250.25);
    EXPECT_EQ(map.terrain.cell, 0.125);
}

TEST(SavedForms, AreFoundByPathsWithSpacesAndAccents) {
    const Folder folder;
    const std::string map = seed_file("loft.map.json");
    std::string moved = map;
    for (const std::string name : {"slope.png", "goat.species.json", "plain.csv"}) {
        folder.write("Mes cartes/Forêt d'été/ø " + name, seed_file(name));
        moved = replaced(moved, name, std::string(R"(Forêt d'été\\ø )").append(name));
    }
    folder.write("Mes cartes/loft.map.json", moved);
    EXPECT_EQ(content_hash(must(load_map(folder.path("Mes cartes/loft.map.json"), file_loaders()))),
              content_hash(must(load_map(fuzz::seed_folder + std::string("loft.map.json"), file_loaders()))));
}

/// `read` gives all that a reader has to say of a file.
void expect_no_key_passed_over(const std::string& json,
                               const std::function<std::string(const std::string&)>& read) {
    const Document document = must(Document::parse(json, {}));
    const std::string said = read(json);
    for (const Value value : values_backward(document)) {
        const std::string key(value.key());
        // The id of a species is the map's to choose.
        if (key.empty() || value.member("extends") || value.place().key == "species." + key) continue;
        const std::size_t at = key_offset(json, value);
        EXPECT_NE(read(std::string(json).insert(at, key.substr(0, 1))), said) << value.place().key;
        EXPECT_PRED2(has, read(std::string(json).insert(at, in_capitals(key) + "\": 1, \"")),
                     "each key once");
    }
}

TEST(Keys, MisspeltOrGivenTwiceAreToldOfAtEveryDepth) {
    const auto read_map = [](const std::string& json) {
        const Result<Map> map = parse_map(json, fuzz::seed_folder + std::string("map.json"), file_loaders());
        return map ? in_words(map->warnings) : describe(map.error());
    };
    for (const char* name : {"ford.map.json", "loft.map.json", "glade.saved.json", "range.saved.json",
                             "keep.iron.json", "vale.iron.json"})
        expect_no_key_passed_over(seed_file(name), read_map);
    EXPECT_PRED2(has, read_map(R"({"size": [9, 9], "origin": {"x": 1, "z": 2, "zz": 3}})"), "origin.zz");

    for (const char* id : {"wolf", "starling", "frog"}) {
        expect_no_key_passed_over(
            must(read_file(VELD_SOURCE_DIR "/data/species/" + std::string(id) + ".json")),
            [](const std::string& json) {
                std::vector<Warning> warnings;
                const Result<Species> read = parse_species(json, "beast.json", {}, &warnings);
                return read ? in_words(warnings) : describe(read.error());
            });
    }
}

TEST(SavedForms, OfAClimateMayHaveARuleUnderTheHeader) {
    const ClimateGrid grid = must(parse_climate("|x|z|temp|rain|\n|-|--:|---|---|\n|3|4|-5|500|\n"));
    ASSERT_EQ(grid.climate.cells.size(), 1U);
    EXPECT_EQ(grid.climate.cells[0].temperature, -5);
}

TEST(SavedForms, OfAMeshHaveTheSameTriangles) {
    const std::string clean = seed_file("yard.obj") + "v 0.5 -1.25 3\nf 1 2 -1\n";
    const TriangleMesh meant = must(decode_obj(clean));
    std::vector<std::string> forms = saved_forms("# Forêt\n" + clean);
    forms.insert(forms.end(),
                 {in_capitals(clean), replaced(clean, ".", ","), replaced(clean, " 2", "\\\r\n\t2")});
    for (const std::string& form : forms) {
        const TriangleMesh mesh = must(decode_obj(form));
        EXPECT_EQ(mesh.indices, meant.indices);
        EXPECT_EQ(mesh.vertices.back().y, -1.25);
    }
    EXPECT_EQ(decode_obj("v 0 0 \\\r\n 0\rv 1 1\n").error().place.line, 3U);
}

TEST(SavedForms, OfAConcaveFaceCoverItAndNoMore) {
    const std::string dart = "v 0 0 0\nv 4 0 8\nv 8 0 0\nv 4 0 6\n";
    const std::string ell = "v 0 0 0\nv 0 0 4\nv 2 0 4\nv 2 0 2\nv 4 0 2\nv 4 0 0\n";
    for (const auto& [vertices, corners, area] : {std::tuple{dart, 4, 8.0}, {ell, 6, 12.0}}) {
        for (int first = 0; first < corners; ++first) {
            std::string face = "f";
            for (int i = 0; i < corners; ++i) face += " " + std::to_string((first + i) % corners + 1);
            const TriangleMesh mesh = must(decode_obj(vertices + face));
            double covered = 0;
            for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
                const auto at = [&](std::size_t corner) { return mesh.vertices[mesh.indices[i + corner]]; };
                covered += std::abs((at(1).x - at(0).x) * (at(2).z - at(0).z) -
                                    (at(1).z - at(0).z) * (at(2).x - at(0).x)) /
                           2;
            }
            EXPECT_EQ(covered, area) << face;
        }
    }
}

}  // namespace
}  // namespace veld::test
