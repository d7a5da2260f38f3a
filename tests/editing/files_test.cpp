// An open map and the disk: new maps, saving, other programs' writes, and crashes.
#include "veld/files.h"

#include <gmock/gmock.h>

#include "editing/new_maps.h"
#include "editing/paths.h"
#include "editing/recent_files.h"
#include "editing/recovery.h"
#include "editing/samples.h"
#include "editing/species_edits.h"
#include "support/folder.h"

namespace veld::test {
namespace {

using namespace editing;

std::string grey_image(std::uint8_t grey, std::uint32_t columns = 4) {
    return encode_png(std::vector<std::uint8_t>(columns * 2 * 3, grey), columns);
}

class MapFiles : public testing::Test {
protected:
    MapFiles() {
        folder.write("maps/a.json", map_text);
        folder.write("maps/art/land.png", grey_image(255));
        folder.write("maps/elk.json", elk_text);
    }

    [[nodiscard]] MapDocument opened() const { return must(MapDocument::open(folder.path("maps/a.json"))); }
    static void set(MapDocument& document, const JsonPath& path, const char* json) {
        must(document.edit("Set", [&](Draft& draft) { draft.set(path, json); }));
    }
    static float elk_speed(const MapDocument& document) {
        return document.map().find_species("elk")->traits.move_speed;
    }

    const std::string map_text = R"({"size": [50, 50], "heightmap": {"file": "art\\land.png", "high": 8},
        "species": {"elk": "elk.json", "calf": {"extends": "elk"}}, "wildlife": {}})";
    const std::string elk_text = "{\"extends\": \"deer\", // big\n \"move_speed\": 1.50}";
    Folder folder;
};

TEST_F(MapFiles, ASpeciesIsEditedInItsOwnFileAndWrittenOnlyOnSaving) {
    MapDocument document = opened();
    set(document, "species.elk.move_speed", "2");
    EXPECT_EQ(document.map().find_species("calf")->traits.move_speed, 2);
    EXPECT_EQ(folder.read("maps/elk.json"), elk_text);
    must(document.save());
    EXPECT_EQ(folder.read("maps/elk.json"), "{\"extends\": \"deer\", // big\n \"move_speed\": 2}");
    EXPECT_EQ(folder.read("maps/a.json"), map_text);
    must(document.undo());
    EXPECT_TRUE(document.modified());
    EXPECT_EQ(elk_speed(document), 1.5);
}

TEST_F(MapFiles, AreStillFoundAfterSaveAsAndAfterUndoingPastIt) {
    MapDocument document = opened();
    set(document, "cell", "2");
    folder.write("other/deep/keep", "");
    must(document.save_as(folder.path("other/deep/b.json"), SaveAs::new_map));
    EXPECT_FALSE(document.modified());
    EXPECT_EQ(folder.read("maps/a.json"), map_text);
    must(document.undo());
    must(document.save());
    const MapDocument moved = must(MapDocument::open(folder.path("other/deep/b.json")));
    EXPECT_EQ(moved.texts().at("heightmap.file").text(), "../../maps/art/land.png");
    EXPECT_EQ(std::tuple(moved.map().terrain.cell, elk_speed(moved)), std::tuple(1, 1.5));
    EXPECT_FALSE(document.save_as(folder.path("maps/art/land.png"), SaveAs::new_map));
}

TEST_F(MapFiles, AreNotSavedOverThroughALink) {
    MapDocument document = opened();
    for (const char* needed : {"maps/art/land.png", "maps/elk.json"}) {
        std::filesystem::create_symlink(folder.path(needed), folder.path("link.json"));
        EXPECT_THAT(describe(document.save_as(folder.path("link.json"), SaveAs::new_map).error()),
                    testing::HasSubstr("the map needs this file"));
        std::filesystem::remove(folder.path("link.json"));
    }
}

TEST_F(MapFiles, ANewMapHasAnIdOfItsOwnThatLasts) {
    const auto id_in = [&](const char* name) { return must(scenario::open_map(folder.path(name))).id; };
    MapDocument made = must(make_map({}));
    const std::string id = made.map().id;
    EXPECT_NE(must(make_map({})).map().id, id);
    must(made.save_as(folder.path("made.json"), SaveAs::new_map));
    set(made, "name", R"("Ford")");
    must(made.save_as(folder.path("made.json"), SaveAs::new_map));
    EXPECT_EQ(id_in("made.json"), id);

    must(made.save_as(folder.path("copy.json"), SaveAs::new_map));
    const std::string copy = id_in("copy.json");
    EXPECT_NE(copy, id);
    must(made.undo());
    must(made.save());
    EXPECT_EQ(std::tuple(id_in("copy.json"), id_in("made.json")), std::tuple(copy, id));

    must(must(MapDocument::open("valley")).save_as(folder.path("mine.json"), SaveAs::new_map));
    EXPECT_NE(id_in("mine.json"), must(scenario::open_map("valley")).id);
}

TEST_F(MapFiles, AMapWithNoIdStaysTheSameMapWhenItOrItsFileIsRenamed) {
    MapDocument moved = opened();
    must(moved.save_as(folder.path("maps/b.json"), SaveAs::same_map));
    EXPECT_EQ(must(scenario::open_map(folder.path("maps/b.json"))).id, "a");
    MapDocument renamed = opened();
    set(renamed, "name", R"("Ford")");
    EXPECT_EQ(std::tuple(renamed.map().name, renamed.map().id), std::tuple("Ford", "a"));
    must(renamed.undo());
    EXPECT_EQ(bytes_of(renamed), map_text);
}

TEST_F(MapFiles, AreReloadedWhenTheyChange) {
    MapDocument document = opened();
    static_cast<void>(document.take_change());
    EXPECT_FALSE(document.look_at_disk());
    folder.write("maps/elk.json", R"({"extends": "deer", "move_speed": 3})");
    EXPECT_TRUE(document.look_at_disk());
    EXPECT_EQ(std::tuple(elk_speed(document), document.take_change()), std::tuple(3, Change::species));

    folder.write("maps/art/land.png", grey_image(0, 40));
    EXPECT_TRUE(document.look_at_disk());
    EXPECT_EQ(document.map().terrain.heightmap.heights.at(0), 0);
    EXPECT_EQ(document.take_change(), Change::world);

    folder.write("maps/a.json", R"({"size": [70, 70]})");
    EXPECT_TRUE(document.look_at_disk());
    EXPECT_EQ(document.map().terrain.size.x, 70);
    EXPECT_FALSE(document.modified() || document.look_at_disk());
}

TEST_F(MapFiles, AMistakeOnDiskIsShownWhileTheLastGoodVersionStays) {
    MapDocument document = opened();
    for (const char* wrong : {"{\n\"move_speed\": }", "{\n\"move_speed\": \"fast\"}"}) {
        folder.write("maps/elk.json", wrong);
        EXPECT_FALSE(document.look_at_disk());
        EXPECT_THAT(describe(document.mistake().value_or(Error())),
                    testing::HasSubstr("elk.json:2: move_speed"));
        EXPECT_EQ(elk_speed(document), 1.5);
    }
    // The map can still be edited and saved, and that leaves the other program's file alone.
    set(document, "cell", "2");
    must(document.save());
    EXPECT_THAT(folder.read("maps/elk.json"), testing::HasSubstr("fast"));
    folder.write("maps/elk.json", elk_text);
    document.look_at_disk();
    EXPECT_FALSE(document.mistake());
}

TEST_F(MapFiles, NeitherSideOfAConflictIsLostUnasked) {
    const std::string theirs = R"({"size": [70, 70]})";
    MapDocument document = opened();
    set(document, "cell", "2");
    const std::string mine = bytes_of(document);
    folder.write("maps/a.json", theirs);
    EXPECT_EQ(document.save().error().code, ErrorCode::mismatch);
    EXPECT_FALSE(document.look_at_disk());
    EXPECT_EQ(std::tuple(bytes_of(document), folder.read("maps/a.json")), std::tuple(mine, theirs));
    EXPECT_EQ(document.conflicts().size(), 1U);

    must(document.take_theirs());
    EXPECT_EQ(bytes_of(document), theirs);
    must(document.undo());
    EXPECT_EQ(bytes_of(document), mine);

    folder.write("maps/a.json", theirs + " ");
    document.look_at_disk();
    document.keep_mine();
    must(document.save());
    EXPECT_EQ(folder.read("maps/a.json"), mine);
}

TEST_F(MapFiles, AFailedWriteSaysWhyAndKeepsTheWork) {
    MapDocument document = opened();
    set(document, "cell", "2");
    const std::string mine = bytes_of(document);
    EXPECT_THAT(describe(document.save_as(folder.path("nowhere/b.json"), SaveAs::new_map).error()),
                testing::HasSubstr("b.json: cannot write it: No such file"));
    std::filesystem::permissions(native_path(document.path()), std::filesystem::perms::owner_read);
    EXPECT_THAT(describe(document.save().error()),
                testing::HasSubstr("a.json: cannot write it: the file is read-only"));
    EXPECT_EQ(std::tuple(document.modified(), document.title(), bytes_of(document)),
              std::tuple(true, "a.json", mine));
    EXPECT_EQ(folder.read("maps/a.json"), map_text);
    EXPECT_THAT(folder.names("maps"), testing::ElementsAre("a.json", "art", "elk.json"));
}

TEST_F(MapFiles, ADeletedMapCountsAsUnsaved) {
    MapDocument document = opened();
    std::filesystem::remove(native_path(document.path()));
    document.look_at_disk();
    EXPECT_TRUE(document.modified());
    must(document.save());
    EXPECT_EQ(folder.read("maps/a.json"), map_text);
    EXPECT_FALSE(document.modified());
}

TEST_F(MapFiles, WorkIsOfferedAfterACrashButNotWhileItsProgramRuns) {
    MapDocument document = opened();
    set(document, "cell", "2");
    set(document, "species.elk.move_speed", "2");
    const Recovery next(folder.path());
    {
        Recovery crashing(folder.path());
        must(crashing.keep(document));
        EXPECT_THAT(next.leftovers(), testing::IsEmpty());
    }
    folder.write("cut.recovery", "15\nVeld recovery 1\n900\na");
    const std::vector<RecoverableWork> leftovers = next.leftovers();
    ASSERT_EQ(leftovers.size(), 1U);
    MapDocument recovered = must(MapDocument::recover(leftovers[0].unsaved));
    EXPECT_TRUE(recovered.modified() && recovered.texts().version() == document.texts().version());
    Recovery::dismiss(leftovers[0]);
    {
        Recovery orderly(folder.path());
        must(orderly.keep(recovered));
        must(recovered.save());
        must(orderly.keep(recovered));
    }
    EXPECT_EQ(elk_speed(opened()), 2);
    EXPECT_THAT(folder.names(), testing::ElementsAre("cut.recovery", "maps"));
}

TEST_F(MapFiles, ANewMapHasNoAnimalsAndFindsItsLandWhereverItIsSaved) {
    EXPECT_THAT(must(make_map({})).map().wildlife.populations, testing::IsEmpty());
    folder.write("maps/floor.OBJ", "v 0 0 0\nv 0 0 30\nv 30 0 30\nv 30 0 0\nf 1 2 3 4\n");
    for (const std::string land : {"art/land.png", "floor.OBJ"}) {
        const NewMap plan = must(plan_from(folder.path("maps/" + land)));
        if (plan.land == LandFrom::mesh && scenario::map_loaders().navmesh == nullptr) continue;
        MapDocument document = must(make_map(plan));
        placed(document, {ElementKind::range, "sheep", {{15, 15}}});
        must(document.save_as(folder.path("new.json"), SaveAs::new_map));
        EXPECT_THAT(folder.read("new.json"), testing::HasSubstr("\"maps/" + land + "\""));
        EXPECT_GT(must(World::create(must(scenario::open_map(folder.path("new.json"))))).animals().size(),
                  0U);
    }
    EXPECT_THAT(describe(plan_from(folder.path("maps/elk.json")).error()),
                testing::HasSubstr("expected a PNG"));
}

TEST_F(MapFiles, ASpeciesFileCanBeAddedButNotOpenedAsAMap) {
    folder.write("moose.json", R"({"extends": "deer", "move_speed": 2})");
    EXPECT_FALSE(MapDocument::open(folder.path("moose.json")));
    MapDocument document = opened();
    must(document.edit("Add", [&](Draft& draft) { add_species_file(draft, folder.path("moose.json")); }));
    EXPECT_THAT(bytes_of(document), testing::HasSubstr(R"("moose": "../moose.json")"));
    EXPECT_NE(document.map().find_species("moose"), nullptr);
}

TEST_F(MapFiles, RecentOnesComeLatestFirstAndOnce) {
    for (const char* name : {"maps/a.json", "gone.json", "maps/elk.json", "maps/art/../a.json"})
        must(note_recent_file(folder.path(), folder.path(name)));
    EXPECT_THAT(recent_files(folder.path()),
                testing::ElementsAre(testing::EndsWith("maps/a.json"), testing::EndsWith("maps/elk.json")));
}

}  // namespace
}  // namespace veld::test
