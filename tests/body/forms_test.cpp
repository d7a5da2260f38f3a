// Females, males, young and carcasses.
#include <gtest/gtest.h>

#include "animation/puppet.h"
#include "body/meshes.h"

namespace veld::test {
namespace {

std::size_t coloured(const Model& model, const std::string& role) {
    return triangles_in(
        triangles_where(model.full, [&](const Vertex& at) { return model.roles[at.role].name == role; }));
}

Model formed(const Species& species, BodyForm form) {
    return must(build_model(in_form(species, form)));
}

TEST(Forms, OnlyAStagHasAntlersAndOnlyAFawnSpots) {
    const Model stag = formed(species_named("deer"), BodyForm::male);
    const Model doe = formed(species_named("deer"), BodyForm::female);
    const Model fawn = formed(species_named("deer"), BodyForm::young);
    EXPECT_GT(coloured(stag, "horn"), 0U);
    EXPECT_EQ(coloured(doe, "horn") + coloured(fawn, "horn"), 0U);
    EXPECT_GT(coloured(fawn, "marking"), 0U);
    EXPECT_EQ(coloured(stag, "marking") + coloured(doe, "marking"), 0U);
    EXPECT_EQ(coloured(formed(species_named("lion"), BodyForm::female), "mane"), 0U);
}

TEST(Forms, WhatADefinitionChangesHoldsForTheFormsThatItInherits) {
    const Species reindeer = species_from(
        R"({"extends": "deer", "look": {"parts": {"antlers": 1.3}, "colours": {"coat": "#808080"},
                                              "coats": [], "young": {"parts": {"antlers": 0}}}})");
    EXPECT_GT(coloured(formed(reindeer, BodyForm::female), "horn"), 0U);
    const Model calf = formed(reindeer, BodyForm::young);
    EXPECT_EQ(coloured(calf, "horn"), 0U);
    EXPECT_EQ(calf.palettes.at(0).colours.at(0), 0x808080U);
    const Species long_eared = species_from(R"({"extends": "deer", "look": {"parts": {"ears": 2}}})");
    EXPECT_EQ(coloured(formed(long_eared, BodyForm::female), "horn"), 0U);
}

TEST(Forms, ARamsHornsPassToAnotherSheepButNotToABoarMadeFromOne) {
    const auto horns = [](const char* json) {
        return coloured(formed(species_from(json), BodyForm::male), "horn");
    };
    EXPECT_GT(horns(R"({"extends": "sheep", "look": {"parts": {"ears": 2}}})"), 0U);
    EXPECT_EQ(horns(R"({"extends": "sheep", "look": {"parts": {"fleece": 0}}})"), 0U);
}

TEST(Forms, ACarcassLosesBulkAsItIsEaten) {
    const Model whole = formed(species_named("deer"), BodyForm::female);
    double before = volume_of(whole.full);
    for (const float share : {0.15F, 0.55F, 1.0F}) {
        const Model eaten = eaten_model(whole, share);
        EXPECT_LT(volume_of(eaten.full), before) << share;
        EXPECT_EQ(eaten.rig.joints.size(), whole.rig.joints.size());
        before = volume_of(eaten.full);
    }
}

TEST(Tails, TakeTheirColourAndKeepTheirLengthOnALowBody) {
    EXPECT_GT(
        coloured(model_from(R"({"extends": "wolf", "look": {"colours": {"tail": "#ff0000"}}})"), "tail"),
        20U);
    const auto behind = [](const std::string& tail) {
        return -extent_of(
                    model_from(R"({"look": {"proportions": {"legs": 0.3}, "parts": {"tail": )" + tail + "}}}")
                        .full)
                    .low.z;
    };
    EXPECT_GT(behind("3"), 1.8F * behind("1"));
}

}  // namespace
}  // namespace veld::test
