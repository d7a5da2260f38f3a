// Writing a species, and reading it back.
#include <cmath>

#include <gtest/gtest.h>

#include "base/packing.h"
#include "document/document.h"
#include "map/reflection.h"
#include "species/ambient.h"
#include "support/reading.h"
#include "veld/authoring.h"
#include "veld/schema.h"

namespace veld::test {
namespace {

template <class Owner>
void expect_same_fields(Table<Owner> table, const Owner& a, const Owner& b) {
    for (const Field<Owner>& field : table)
        EXPECT_EQ(held_value(field, a), held_value(field, b)) << field.setting.key;
}

void expect_same_flight(const Flight& a, const Flight& b) {
    expect_same_fields(flight_fields, a, b);
    EXPECT_EQ(a.threats, b.threats);
    EXPECT_EQ(a.murmuration.has_value(), b.murmuration.has_value());
    expect_same_fields(murmuration_fields, a.murmuration.value_or(Murmuration()),
                       b.murmuration.value_or(Murmuration()));
}

void expect_same_critter(const Critter& a, const Critter& b) {
    expect_same_fields(habit_fields, a.habits, b.habits);
    EXPECT_EQ(a.motion, b.motion);
    EXPECT_EQ(a.watches, b.watches);
    EXPECT_TRUE(std::ranges::equal(a.variants, b.variants, [](const Variant& one, const Variant& other) {
        return one.name == other.name && one.weight == other.weight;
    }));
}

void expect_round_trip(const Species& species, const Map& among = {}) {
    SCOPED_TRACE(species.id);
    std::vector<Warning> warnings;
    // Under another id, so that it inherits nothing.
    Species copy =
        must(parse_species(must(write_species(species, among.behaviours)), "copy.json", among, &warnings));
    EXPECT_EQ(std::exchange(copy.id, species.id), "copy");
    EXPECT_EQ(in_words(warnings), "");
    EXPECT_TRUE(packed(copy) == packed(species));
    EXPECT_EQ(copy.description, species.description);
    EXPECT_EQ(copy.colour, species.colour);
    EXPECT_EQ(copy.flight.has_value(), species.flight.has_value());
    EXPECT_EQ(copy.critter.has_value(), species.critter.has_value());
    expect_same_flight(copy.flight.value_or(Flight()), species.flight.value_or(Flight()));
    expect_same_critter(copy.critter.value_or(Critter()), species.critter.value_or(Critter()));
}

TEST(WriteSpecies, EveryBuiltInOneReadsBackToTheBit) {
    for (const Species& species : builtin_species()) expect_round_trip(species);
}

TEST(WriteSpecies, KeepsOddTextAwkwardAnglesAndEveryKeyOfARow) {
    Map map = map_of(
        R"({"size": [9, 9], "species": {"odd": {"extends": "lion", "colour": "#00000a", "aggression": 0.5,
        "description": "\"é\\\n\u0001", "needs": {"starve": 9}, "brain": [
        {"do": "flee", "priority": "survival", "target": "prey", "exclude": "kin", "range": 0.1, "angle": 33.3,
         "weight": 0, "light": [0.1, 1], "health": [0, 0.7], "aggression": [0.2, 0.9], "hunger": [1, 9], "last": true},
        {"do": "follow_path", "points": [[0.1, -1e8], [3, 4]], "loop": true}, {"do": "graze"}]}}})");
    map.behaviours = {{.name = "sniff",
                       .think = [](void*, const Situation&, BehaviourState&, Wish&) { return true; },
                       .parameters = {{"depth", 2}}}};
    Species odd = *map.find_species("odd");
    odd.brain.push_back({.behaviour = "sniff", .parameters = {{"depth", -1e-9F}}});
    odd.body.turn_rate = std::nextafter(1.0F, 2.0F);
    expect_round_trip(odd, map);
}

TEST(WriteSpecies, WritesEveryKeyOfTheSchema) {
    const Document schema = must(Document::parse(must(species_schema()), "schema"));
    const Species whole{.id = "whole", .flight = Flight{.murmuration = Murmuration()}, .critter = Critter()};
    const Document written = must(Document::parse(must(write_species(whole)), "whole"));
    std::vector<std::pair<std::string_view, Value>> objects{{"species", written.root()}};
    for (std::size_t at = 0; at < objects.size(); ++at) {
        const auto [name, object] = objects[at];
        for (const Value key :
             schema.root().member("definitions").member(name).member("properties").children()) {
            EXPECT_EQ(!object.member(key.key()), key.key() == "extends" || key.key() == "$schema")
                << name << "." << key.key();
            // A look holds only what it sets. The built-in species take those keys round.
            if (key.member("$ref") && key.key() != "look")
                objects.emplace_back(key.key(), object.member(key.key()));
        }
    }
    EXPECT_GT(objects.size(), 10U);
}

TEST(WriteSpecies, RefusesWhatCouldNotBeReadBack) {
    Species species{.id = "made"};
    species.body.mass = std::nanf("");
    EXPECT_EQ(write_species(species).error().place.key, "species.made.body.mass");
}

}  // namespace
}  // namespace veld::test
