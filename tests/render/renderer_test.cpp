// What the renderer draws and what it leaves out, in pictures of a few thousand pixels.
#include "render/renderer.h"

#include <numeric>

#include <gtest/gtest.h>

#include "render/canvas.h"
#include "render/context.h"
#include "support/scene.h"

namespace veld::test {
namespace {

using render::Image;

using Colour = std::array<int, 3>;

Colour colour_at(const Image& image, render::Pixel pixel) {
    const std::size_t at =
        3 * (static_cast<std::size_t>(pixel.y) * image.width + static_cast<std::size_t>(pixel.x));
    return {image.rgb.at(at), image.rgb.at(at + 1), image.rgb.at(at + 2)};
}

double brightness(std::span<const std::uint8_t> bytes) {
    return std::accumulate(bytes.begin(), bytes.end(), 0.0) / static_cast<double>(bytes.size());
}

/// A map 60 m square round the origin, on which a camera looks from 25 m away.
class Set {
public:
    explicit Set(const std::string& members, const render::Quality& quality = render::Quality::low())
        : scene(R"({"veld": 1, "size": [60, 60], "origin": [-30, -30], )" + members + "}"),
          renderer(must(render::Renderer::create(quality))) {
        renderer.set_scene(scene.stage().map(), scene.world().ground());
        camera.orbit({}, 25);
    }

    Image draw(const std::function<void(render::Frame&)>& change = {}) {
        must(animated.observe(scene.stage()));
        render::Frame frame = renderer.follow(scene.stage());
        frame.camera = camera;
        frame.figures = animated.figures();
        frame.wardrobe = &model_library;
        frame.patient = true;
        if (change) change(frame);
        canvas.bind();
        must(renderer.draw(frame));
        return canvas.read();
    }

    [[nodiscard]] Colour seen(const Image& image, Vec3 place) const {
        return colour_at(image, camera.project(place).value_or(render::Pixel{-1, -1}));
    }
    [[nodiscard]] std::uint32_t drawn() const {
        return renderer.stats().full_figures + renderer.stats().minimal_figures;
    }

    std::unique_ptr<render::Context> context = must(render::Context::open_hidden());
    Scene scene;
    scenario::ModelLibrary model_library{scene.stage().map().species};
    scenario::AnimatedScene animated{model_library};
    render::Renderer renderer;
    render::Canvas canvas{128, 96};
    render::Camera camera{.pitch = 1, .width = 128, .height = 96};
};

std::string group_of(const std::string& species, int count, int x = 0) {
    return R"({"species": ")" + species + R"(", "z": 0, "radius": 3, "x": )" + std::to_string(x) +
           R"(, "count": )" + std::to_string(count) + "}";
}

render::Stats stats_for(const std::string& groups) {
    Set set(R"("animals": [)" + groups + "]");
    set.draw();
    return set.renderer.stats();
}

TEST(Renderer, DrawCallsGrowWithSpeciesAndNotWithAnimals) {
    const render::Stats few = stats_for(group_of("sheep", 12));
    const render::Stats many = stats_for(group_of("sheep", 40));
    EXPECT_EQ(few.minimal_figures, 12U);
    EXPECT_EQ(many.minimal_figures, 40U);
    EXPECT_EQ(many.draw_calls, few.draw_calls);
    EXPECT_EQ(many.figure_draw_calls, 2U) << "for rams and for ewes";
    EXPECT_EQ(stats_for(group_of("sheep", 20) + "," + group_of("automaton", 20)).figure_draw_calls, 3U);
}

TEST(Renderer, DrawsBloodUntilItFadesAndNotUnderFog) {
    Set set(R"("signs": {"blood_seconds": 20, "print_seconds": 1}, "animals": [)" + group_of("deer", 1) +
            "]");
    must(set.scene.world().hurt(set.scene.first("deer").handle, {.amount = 12}));
    set.scene.run(2);
    must(set.scene.world().remove_animal(set.scene.first("deer").handle));
    const std::vector<Sign> signs = must(set.scene.world().find_signs({}, 30));
    const auto blood = std::ranges::find(signs, SignKind::blood, &Sign::kind);
    ASSERT_NE(blood, signs.end());
    set.camera.orbit(blood->position, 4);
    const auto redness = [&] {
        const Colour colour = set.seen(set.draw(), blood->position);
        return colour[0] - colour[1];
    };
    const int fresh = redness();
    EXPECT_GT(fresh, 60);
    const render::FogOfWar fog = render::FogOfWar::over(set.scene.world().ground().bounds());
    set.draw([&](render::Frame& frame) { frame.fog = &fog; });
    EXPECT_EQ(set.renderer.stats().decals, 0U);
    set.scene.run(12);
    EXPECT_LT(redness(), fresh - 30);
    set.scene.run(10);
    EXPECT_LT(redness(), 0);
}

TEST(Renderer, SeatsARiderOnTheBackOfTheMount) {
    Set set(R"("actors": [{"kind": "player", "name": "rider", "x": 0, "z": 0}], "animals": [)" +
            group_of("horse", 1) + "]");
    const Animal horse = set.scene.first("horse");
    must(set.scene.stage().cast().mount("rider", horse.handle, set.scene.world()));
    set.camera.yaw = horse.yaw + 1.57;
    set.camera.pitch = 0.5;
    set.camera.orbit({horse.position.x, 1.5, horse.position.z}, 4);
    const Image image = set.draw();
    const Vec3 seat = set.model_library.crowd().seat(horse.id).value_or(Seat()).position;
    const Colour tunic = set.seen(image, {seat.x, seat.y + 0.3, seat.z});
    EXPECT_GT(tunic[2], tunic[0] + 40);
    EXPECT_GT(tunic[2], tunic[1] + 20);
}

TEST(Renderer, LeavesOutThoseOutOfViewOrUnderFog) {
    Set set(R"("animals": [)" + group_of("sheep", 3, -6) + "," + group_of("sheep", 4, 6) + "," +
            group_of("sheep", 5, 25) + "]");
    const Image clear = set.draw();
    EXPECT_EQ(set.drawn(), 7U);
    EXPECT_EQ(set.renderer.stats().out_of_view, 5U);

    render::FogOfWar fog = render::FogOfWar::over(set.scene.world().ground().bounds());
    fog.reveal({6, 0}, 5);
    fog.fade();
    fog.reveal({-6, 0}, 5);
    const Image fogged = set.draw([&](render::Frame& frame) { frame.fog = &fog; });
    EXPECT_EQ(set.drawn(), 3U) << "ground that is only explored shows nobody";
    EXPECT_EQ(set.renderer.stats().under_fog, 9U);
    EXPECT_LT(set.seen(fogged, {0, 0, 6})[1], set.seen(clear, {0, 0, 6})[1] / 2);
}

TEST(Renderer, UsesTheMinimalMeshAtADistance) {
    Set set(R"("animals": [)" + group_of("wolf", 1) + "]");
    set.draw();
    EXPECT_EQ(set.renderer.stats().minimal_figures, 1U);
    set.camera.orbit(set.scene.first("wolf").position, 1.2);
    set.draw();
    EXPECT_EQ(set.renderer.stats().full_figures, 1U);

    scenario::Figure far_bird = set.animated.figures().front();
    far_bird.cue.detailed = false;
    set.draw([&](render::Frame& frame) { frame.figures = {&far_bird, 1}; });
    EXPECT_EQ(set.renderer.stats().minimal_figures, 1U);
}

TEST(Renderer, ARiverLeavesTheMapWithNoShoreAcrossIt) {
    Set set(R"("animals": [], "features": [
        {"kind": "water", "line": [[-30, 0], [30, 0]], "width": 9, "depth": 1.5}])");
    set.camera.orbit({34, 0, 0}, 14);
    const Image image = set.draw();
    for (const double x : {32.0, 33.0, 34.0, 34.5, 35.0, 36.0}) {
        const Colour water = set.seen(image, {x, -0.7, 0});
        EXPECT_GT(water[2], 3 * water[0] / 2) << x;
    }
}

TEST(Renderer, NightIsDarkAndAFireflyGlowsInIt) {
    Set set(R"("animals": [], "critters": [{"species": "firefly", "x": 0, "z": 0, "roam": 3}])");
    set.scene.run(0.1);
    const Vec3 firefly = set.scene.stage().ambience().creatures().front().position;
    set.camera.orbit(firefly, 3);
    const Image day = set.draw();
    const Image night = set.draw([](render::Frame& frame) { frame.hour = 0; });
    EXPECT_LT(brightness(night.rgb), 0.5 * brightness(day.rgb));
    EXPECT_GT(set.seen(night, firefly)[1], 200);
    EXPECT_LT(colour_at(night, {5, 5})[1], 100);
}

TEST(Renderer, FollowsTheScriptsChangesToTheGround) {
    Set set(
        R"("animals": [], "script": [{"at": 1, "feature": {"kind": "water", "circle": [0, 0, 6], "depth": 4}}])");
    const auto is_blue = [&] {
        const Colour middle = set.seen(set.draw(), {});
        return middle[2] > middle[0] + 30;
    };
    EXPECT_FALSE(is_blue());
    set.scene.run(1.1);
    EXPECT_TRUE(is_blue());
}

TEST(Renderer, ARemovedWallVanishesAndAGateCutsTheWallThatItLiesOn) {
    const auto wall = [](const char* line) {
        return std::string(R"({"kind": "wall", "name": "w", "width": 1, "line": )") + line + "}";
    };
    const std::string gate = R"({"kind": "gate", "open": true, "width": 1, "line": [[-3, 0], [3, 0]]})";
    const auto drawn_at = [](double seconds, const std::string& features, const std::string& script) {
        Set set(R"("animals": [], "features": [)" + features + R"(], "script": [)" + script + "]");
        set.draw();
        set.scene.run(seconds);
        return set.draw().rgb;
    };
    const std::string whole = wall("[[-9, 0], [9, 0]]");
    const auto bare = drawn_at(1.1, "", "");
    EXPECT_TRUE(drawn_at(1.1, whole, R"({"at": 1, "remove_feature": {"name": "w"}})") == bare);
    EXPECT_FALSE(drawn_at(1.1, whole, "") == bare);
    EXPECT_TRUE(drawn_at(0, whole + ", " + gate, "") ==
                drawn_at(0, wall("[[-9, 0], [-3, 0]]") + ", " + wall("[[3, 0], [9, 0]]") + ", " + gate, ""));
}

TEST(Renderer, OverlaysAndDrapesLieWhereTheCameraSaysTheyDo) {
    Set set(R"("animals": [])");
    render::Overlay overlay;
    overlay.discs.push_back({.centre = {-7, 0, 2}, .radius = 2, .colour = 0xFF0000, .fill = 1});
    overlay.lines.push_back({.from = {-3, 0, -4}, .to = {3, 0, -4}, .colour = 0xFFFFFF, .width = 6});
    const render::Drape drape{{{0, 0}, {10, 5}}, 2, {0, 0, 0, 0, 0, 0, 255, 255}};
    const Image image = set.draw([&](render::Frame& frame) {
        frame.overlay = &overlay;
        frame.drape = &drape;
    });
    EXPECT_EQ(set.seen(image, {-7, 0, 2}), (Colour{255, 0, 0}));
    EXPECT_EQ(set.seen(image, {0, 0, -4}), (Colour{255, 255, 255}));
    EXPECT_EQ(set.seen(image, {7.5, 0, 2.5}), (Colour{0, 0, 255}));
    EXPECT_LT(set.seen(image, {2.5, 0, 2.5})[2], 128);
}

TEST(Renderer, AWallCastsAShadowAwayFromTheSun) {
    Set set(
        R"("animals": [], "clock": {"hour": 8}, "features": [{"kind": "wall", "line": [[0, -20], [0, 20]], "width": 1, "height": 4}])",
        render::Quality::medium());
    const Image morning = set.draw();
    EXPECT_LT(set.seen(morning, {-4, 0, 0})[1], 0.85 * set.seen(morning, {4, 0, 0})[1]);
}

TEST(Camera, ARayThroughAPixelMeetsTheGroundThatIsSeenThere) {
    Scene scene(
        R"({"veld": 1, "size": [60, 60], "animals": [], "features": [{"kind": "raise", "circle": [30, 30, 20], "height": 6, "edge": 20}]})");
    const Ground& ground = scene.world().ground();
    const Vec3 place{24, ground.surface({24, 0, 27}).height, 27};
    for (const double pitch : {0.6, 1.5707963267948966}) {
        render::Camera camera{.yaw = 1, .pitch = pitch};
        camera.orbit({30, 0, 30}, 90);
        const render::Pixel pixel = camera.project(place).value_or(render::Pixel());
        EXPECT_LT(distance(render::strike_ground(ground, camera.ray_through(pixel)).value_or(Vec3()), place),
                  0.01);
    }
    EXPECT_FALSE(render::strike_ground(ground, {{30, 20, 30}, {0, 1, 0}}));
}

}  // namespace
}  // namespace veld::test
