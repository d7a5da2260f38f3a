// OBJ files, maps that have a navmesh, and a host's own Detour mesh.
#include <map>

#include <gtest/gtest.h>

#include "base/maths.h"
#include "blocks.h"
#include "scenario/builtin_maps.h"
#include "support/folder.h"
#include "support/reading.h"
#include "veld/authoring.h"

#ifdef VELD_HAS_DETOUR
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>

#include "veld/detour.h"
#endif

namespace veld::test {
namespace {

const std::string square_obj = "v 0 0 0\nv 0 0 60\nv 60 0 60\nv 60 0 0\n";

TEST(Obj, ReadsQuadsAndNegativeIndices) {
    const TriangleMesh mesh =
        must(decode_obj("# a floor\r\n" + square_obj + "vn 0 1 0\nf -4/1/1 2//1 +3 -1 # top\r\n"));
    EXPECT_EQ(mesh.indices, (std::vector<std::uint32_t>{0, 1, 2, 0, 2, 3}));
    EXPECT_EQ(mesh.vertices.at(2).x, 60);
}

TEST(Obj, AnErrorHasItsLine) {
    for (const char* line : {"f 1 2 5", "f 1 2 -5", "f 0 1 2", "f 1 2", "v 1 2", "v 1 nan 2", "v 1 2 3x"})
        EXPECT_EQ(decode_obj(square_obj + line).error().place.line, 5U) << line;
    EXPECT_PRED2(has, decode_obj(square_obj).error().message, "no faces");
}

TEST(Navmesh, NeedsALoaderAndNoTerrain) {
    EXPECT_PRED2(has, refusal_of(R"({"navmesh": {"file": "level.obj"}})"), "Recast");
    EXPECT_PRED2(has, refusal_of(R"({"navmesh": {"file": "level.obj"}, "size": [9, 9]})"), "found both");
}

#ifdef VELD_HAS_DETOUR

/// At the default slope, the ridges of the undulating mesh would part every pack from every herd.
Result<Map> level_of(const std::string& obj, const std::string& more = {}) {
    const Folder folder;
    folder.write("level.obj", obj);
    folder.write("map.json",
                 R"({"navmesh": {"file": "level.obj", "slope": 55, "step_up": 0.8})" + more + "}");
    return scenario::open_map(folder.path("map.json"));
}

TEST(Navmesh, SaysWhatIsWrongWithAMesh) {
    EXPECT_PRED2(has, describe(level_of(square_obj + "f 1 2 9").error()), "level.obj:5");
    EXPECT_PRED2(has, describe(level_of(square_obj + "f 4 3 2 1").error()), "faces point up");
    EXPECT_PRED2(has, describe(level_of(square_obj + "v 1e8 0 0\nf 1 2 5").error()), "too large");
}

TEST(Navmesh, IsCheckedForHomesThatAreOffIt) {
    const Map map = must(level_of(
        square_obj + "f 1 2 3",
        R"(, "animals": [{"species": "sheep", "x": 10, "z": 50}, {"species": "wolf", "x": 34, "z": 28}])"));
    const std::vector<Warning> warnings = must(check_map(map));
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_PRED2(has, warnings[0].message, "wolf");
}

TEST(Navmesh, TheHostsOwnIsFollowedAsItsFlagsAndTilesChange) {
    // Three squares of 10 m in a row along x. Each has its corners, and then its neighbours.
    constexpr unsigned short no = 0xFFFF;
    constexpr std::array<unsigned short, 24> corners{0,  0, 0, 0,  0, 10, 10, 0, 0, 10, 0, 10,
                                                     20, 0, 0, 20, 0, 10, 30, 0, 0, 30, 0, 10};
    constexpr std::array<unsigned short, 24> squares{0, 1,  3, 2,  no, no, 1, no, 2, 3,  5,  4,
                                                     0, no, 2, no, 4,  5,  7, 6,  1, no, no, no};
    constexpr std::array<unsigned short, 3> flags{1, 1, 1};
    constexpr std::array<unsigned char, 3> areas{};
    dtNavMeshCreateParams tile{};
    tile.verts = corners.data();
    tile.vertCount = 8;
    tile.polys = squares.data();
    tile.polyFlags = flags.data();
    tile.polyAreas = areas.data();
    tile.polyCount = 3;
    tile.nvp = 4;
    tile.bmax[0] = 30;
    tile.bmax[1] = tile.cs = tile.ch = 1;
    tile.bmax[2] = 10;
    unsigned char* data = nullptr;
    int size = 0;
    ASSERT_TRUE(dtCreateNavMeshData(&tile, &data, &size));
    dtNavMesh mesh;
    ASSERT_TRUE(dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));

    const auto ground = must(detour_ground(mesh, {.origin = {100, 7, 0}, .water_flags = 2}));
    const Vec3 from{105, 7, 5};
    const Vec3 to{125, 7, 5};
    EXPECT_EQ(ground->surface(from).height, 7);
    EXPECT_TRUE(ground->connected(walker, from, to));
    EXPECT_TRUE(ground->sees({105, 8, 5}, {125, 8, 5}));
    const std::uint64_t dry = ground->content_hash();

    mesh.setPolyFlags(mesh.getPolyRefBase(mesh.getTileAt(0, 0, 0)) + 1, 2);
    EXPECT_NE(ground->content_hash(), dry);
    EXPECT_FALSE(ground->connected(walker, from, to));
    EXPECT_TRUE(ground->connected({.wading_depth = 1}, from, to));
    EXPECT_NEAR(walk(*ground, from, {20, 0}).position.x, 110, 0.01);

    mesh.removeTile(mesh.getTileRefAt(0, 0, 0), nullptr, nullptr);
    EXPECT_FALSE(walk(*ground, from, {1, 0}).loaded);
}

class RealMesh : public testing::TestWithParam<const char*> {};

TEST_P(RealMesh, HerdsAndPacksLiveOnItAndNeverLeaveIt) {
    const std::string path = real_input(std::string("meshes/") + GetParam() + ".obj");
    if (path.empty()) GTEST_SKIP() << "the meshes are not beside the checkout";
    Scene scene(must(level_of(must(read_file(path)), R"(, "wildlife": {"near_simulation_radius": 200,
        "sheep": {"groups": 4}, "wolves": {"groups": 2, "aggression": 1}})")));
    ASSERT_GE(scene.animals("sheep").size(), 15U);
    ASSERT_GE(scene.animals("wolf").size(), 3U);
    const Ground& ground = scene.world().ground();
    std::map<std::uint64_t, Vec3> last;
    double walked = 0;
    scene.run_until(300, [&] {
        for (const Animal& animal : scene.world().animals()) {
            const Vec3 before = last.emplace(animal.id, animal.position).first->second;
            EXPECT_TRUE(ground.is_open(walker, animal.position));
            EXPECT_NEAR(ground.surface(animal.position).height, animal.position.y, 0.6);
            EXPECT_NEAR(animal.position.y, before.y, 1) << "it changed level";
            walked += length(from_above(animal.position) - from_above(before));
            last[animal.id] = animal.position;
        }
        return HasFailure();
    });
    const Counters counters = scene.world().counters();
    EXPECT_GT(walked, 1000);
    EXPECT_GT(counters.flee_events, 0U);
    EXPECT_GT(counters.deaths, 0U);
}

INSTANTIATE_TEST_SUITE_P(Navmesh, RealMesh, testing::Values("nav_test", "undulating"));

#endif

}  // namespace
}  // namespace veld::test
