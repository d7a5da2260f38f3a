// The passes of a frame, in order.
#include "render/renderer.h"

#include "render/daylight.h"
#include "render/decals.h"
#include "render/figure_posing.h"
#include "render/land/scenery.h"
#include "scenario/drawn_features.h"

namespace veld::render {
namespace {

/// Metres after which the shaders' patterns repeat, and seconds after which their clock does.
constexpr double pattern_period = 512;
constexpr double clock_period = 5000;
constexpr float most_raindrops = 9000;

vec4 box_uniform(const Bounds& bounds, const View& view) {
    const Box box = Box::of(bounds);
    return {vec2(box.low - plan_of(view.eye)), vec2(1.0 / box.size())};
}

}  // namespace

struct Renderer::Parts {
    void remake_relief();
    [[nodiscard]] View view_of(const Frame& frame);
    void set_air(const Frame& frame, const View& view);
    void set_fires(const Frame& frame, const View& view);
    void set_maps(const Frame& frame, const View& view);
    void cast_shadows(const View& view);
    void draw_figures();
    void draw_solids(const View& view);
    void draw_translucent(const Frame& frame, const View& view);

    Quality quality;
    Stats stats;
    Map map{.species = {}};            ///< Only its land.
    std::vector<ScriptStep> scripted;  ///< The steps so far that changed its features.
    std::vector<Feature> added;
    std::unique_ptr<Relief> relief = std::make_unique<Relief>(map, added);
    const scenario::ModelLibrary* model_library = nullptr;
    double focus_range = 10;  ///< Metres to what is in the middle of the picture.
    std::vector<vec3> fires;

    Painter painter;
    Target target;
    ShadowMap shadows;
    Land land;
    Greenery greenery;
    Buildings buildings;
    Skins skins;
    Marks marks;
    Decals decals;
    TextureObject fog;
    TextureObject drape;
};

void Renderer::Parts::remake_relief() {
    const std::vector<Feature> features =
        scenario::remaining_features(scenario::drawn_features(map.terrain.features, scripted, added));
    if (relief->matches(map, features)) return;
    relief = std::make_unique<Relief>(map, features);
    land.cover(*relief);
    buildings.survey(*relief);
}

View Renderer::Parts::view_of(const Frame& frame) {
    const dvec3 eye = to_glm(frame.camera.eye);
    const double altitude = std::abs(eye.y - relief->at(plan_of(eye)).top());
    double nearest = altitude;
    for (const scenario::Figure& figure : frame.figures)
        nearest = std::min(nearest, glm::distance(eye, to_glm(figure.cue.position)));
    focus_range = std::max(altitude / std::max(std::sin(frame.camera.pitch), 0.25), 4.0);
    const double farthest =
        glm::distance(plan_of(eye), relief->bounds().middle()) + 1.5 * relief->horizon() + altitude;
    // Trees and roofs may be far nearer than the ground.
    return {frame.camera, std::max({0.02, std::min(nearest / 5, 0.6), nearest / 5 - 6}), farthest};
}

void Renderer::Parts::set_air(const Frame& frame, const View& view) {
    Uniforms& uniforms = painter.uniforms;
    set_daylight(uniforms, frame.hour, frame.weather);
    view.fill(uniforms);
    const Spot below = relief->at(plan_of(view.eye));
    // The higher the eye, the clearer the air, so that a whole map can be seen from above.
    double visibility =
        glm::mix(1500.0, 220.0, double{uniforms.weather.w}) + 16 * std::max(view.eye.y - below.top(), 0.0);
    uniforms.weather.z *= ramp(200, 40, view.eye.y - below.top());
    if (below.wet() && view.eye.y < below.water) {
        visibility = 22;
        uniforms.horizon = uniforms.zenith =
            (uniforms.sky_light + uniforms.light) * vec4(0.02F, 0.16F, 0.24F, 0);
        uniforms.afterglow = vec4(0);
        uniforms.weather.z = 0;
    }
    uniforms.haze =
        vec4(vec2(relief->bounds().middle() - plan_of(view.eye)), 1 / relief->horizon(), 1 / visibility);
    uniforms.anchor = vec4(vec3(glm::mod(view.eye, pattern_period)), std::fmod(frame.time, clock_period));
    painter.features = quality.rich ? with::richness : 0;
}

void Renderer::Parts::set_fires(const Frame& frame, const View& view) {
    fires.clear();
    for (const Vec3 fire : frame.fires) {
        const vec3 at = view.from_eye(to_glm(fire));
        if (view.sees(at, 15) && (frame.fog == nullptr || frame.fog->shows(fire))) fires.push_back(at);
    }
    std::ranges::sort(fires, {}, [](vec3 at) { return glm::length(at); });
    const float night = painter.uniforms.sun.w;
    painter.uniforms.fires.fill(vec4(0));
    for (std::size_t index = 0; index < fires.size(); ++index) {
        const float flicker = 0.8F + 0.4F * noise({frame.time * 7, fires[index].x + view.eye.x}, 71);
        if (index < most_fire_lights)
            painter.uniforms.fires[index] = {fires[index] + vec3(0, 0.9F, 0),
                                             flicker * glm::mix(2.0F, 15.0F, night)};
        marks.add_halo(view, fires[index] + vec3(0, 0.45F, 0), 2, rgb(0xFF9030),
                       flicker * glm::mix(0.15F, 0.6F, night));
    }
    if (!fires.empty()) painter.features |= with::fires;
}

void Renderer::Parts::set_maps(const Frame& frame, const View& view) {
    if (const FogOfWar* known = frame.fog;
        known != nullptr && known->columns > 0 && known->cells.size() >= known->columns) {
        fill_texture(Unit::fog, fog, GL_RED, known->columns, known->cells);
        painter.uniforms.fog_box = box_uniform(known->bounds, view);
        painter.features |= with::fog;
    }
    if (const Drape* cloth = frame.drape;
        cloth != nullptr && cloth->columns > 0 && cloth->pixels.size() / 4 >= cloth->columns) {
        fill_texture(Unit::drape, drape, GL_RGBA, cloth->columns, cloth->pixels,
                     cloth->smooth ? GL_LINEAR : GL_NEAREST);
        painter.uniforms.drape_box = box_uniform(cloth->bounds, view);
        painter.features |= with::drape;
    }
}

void Renderer::Parts::draw_figures() {
    const std::uint32_t before = painter.tally.draw_calls;
    skins.draw(painter);
    stats.figure_draw_calls += painter.tally.draw_calls - before;
}

void Renderer::Parts::cast_shadows(const View& view) {
    // Sizes go by steps, so that shadows hold still while the camera moves.
    const auto radius =
        static_cast<float>(std::exp2(std::ceil(2 * std::log2(std::max(focus_range * 0.9, 8.0))) / 2));
    const auto ahead = [&](double range) { return view.eye + dvec3(view.forward) * range; };
    const double steepness = std::max(-view.forward.y, 0.0F);
    const std::array<Cascade, cascade_count> cascades{
        {{ahead(std::max(focus_range, 0.8 * radius)), radius},
         {ahead(focus_range + 4 * radius * (1 - steepness)), 7 * radius}}};
    shadows.cast(painter, view, cascades, quality.shadow_map, [&](std::size_t index) {
        draw_figures();
        painter.use("prop");
        greenery.draw_shadows(painter, view, land, quality.detail, cascades[index]);
        buildings.draw(painter, view, *relief, 20);
        for (Chunk* chunk : land.chosen()) chunk->draw_floors(painter, view);
    });
}

void Renderer::Parts::draw_solids(const View& view) {
    draw_figures();
    painter.use("prop");
    greenery.draw_trees(painter, view, land, quality.detail, fires);
    buildings.draw(painter, view, *relief, 0);
    for (Chunk* chunk : land.in_view()) chunk->draw_floors(painter, view);
    for (const vec3 fire : fires) {
        constexpr std::size_t tongues = 9;
        painter.use_plain("flame");
        painter.set_part({fire, std::fmod(fire.x + view.eye.x, 1.0)});
        painter.nothing.draw_unindexed(painter.tally, 24, tongues);
    }
    painter.use("grass");
    greenery.draw_grass(painter, view, land, *relief, quality.grass);
    painter.use("land");
    glEnable(GL_CULL_FACE);
    for (const Chunk* chunk : land.in_view()) chunk->draw_land(painter, view);
    glDisable(GL_CULL_FACE);
    painter.use_plain("sky",
                      (painter.features & with::richness) | (painter.uniforms.sun.w > 0 ? with::night : 0));
    painter.nothing.draw_unindexed(painter.tally, 6);
}

void Renderer::Parts::draw_translucent(const Frame& frame, const View& view) {
    stats.decals = decals.draw(painter, view, *relief, frame);
    marks.draw_shades(painter);
    painter.use("water");
    for (const Chunk* chunk : land.in_view()) chunk->draw_water(painter, view);
    if (const float rain = std::min(painter.uniforms.weather.z, 1.0F); rain > 0) {
        painter.use_plain("rain");
        painter.nothing.draw_unindexed(
            painter.tally,
            3 * static_cast<std::size_t>(rain * most_raindrops * std::min(quality.detail, 1.0F)));
    }
    marks.draw_halos(painter);
    if (frame.overlay != nullptr) marks.draw_overlay(painter, view, *relief, *frame.overlay);
}

Renderer::Renderer(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

Result<Renderer> Renderer::create(const Quality& quality) {
    Renderer renderer(std::make_unique<Parts>());
    if (const Status set = renderer.set_quality(quality); !set) return set.error();
    renderer.parts_->land.cover(*renderer.parts_->relief);
    return renderer;
}

Status Renderer::set_quality(const Quality& quality) {
    const auto within = [](auto value, auto low, auto high) { return value >= low && value <= high; };
    if (!within(quality.scale, 0.25F, 2.0F) || !within(quality.detail, 0.25F, 4.0F) ||
        !within(quality.grass, 0.0F, 200.0F) || !within(quality.samples, 1, 16) ||
        !within(quality.shadow_map, 0, 4096)) {
        return Error{
            ErrorCode::bad_input,
            "expected a quality with a scale of 0.25 to 2, 1 to 16 samples, a shadow map of 0 to 4096, "
            "grass to 200 m and a detail of 0.25 to 4"};
    }
    parts_->quality = quality;
    return {};
}

const Quality& Renderer::quality() const {
    return parts_->quality;
}

const Stats& Renderer::stats() const {
    return parts_->stats;
}

void Renderer::set_scene(const Map& map, const Ground& ground) {
    Parts& parts = *parts_;
    parts.map.terrain = map.terrain;
    parts.map.ground = map.ground;
    parts.map.regions.climate = map.regions.climate;
    parts.map.staging.scenery = map.staging.scenery;
    parts.scripted.clear();
    parts.added.clear();
    parts.remake_relief();
    parts.buildings.read_gates(*parts.relief, ground);
    forget_models();
}

void Renderer::forget_models() {
    parts_->skins.forget();
}

void Renderer::ground_changed(const Bounds& box) {
    parts_->relief->ground_changed(box);
    parts_->land.spoil(Box::of(box));
    parts_->buildings.spoil(Box::of(box));
}

void Renderer::add_feature(const Feature& feature) {
    parts_->added.push_back(feature);
    parts_->remake_relief();
}

Frame Renderer::follow(const scenario::Stage& stage) {
    const World& world = stage.world();
    const std::span<const ScriptStep> done = stage.steps_done();
    if (std::ranges::count_if(done, scenario::changes_features) != std::ssize(parts_->scripted)) {
        parts_->scripted.clear();
        std::ranges::copy_if(done, std::back_inserter(parts_->scripted), scenario::changes_features);
        parts_->remake_relief();
    }
    parts_->buildings.read_gates(*parts_->relief, world.ground());
    Frame frame{.ground = &world.ground(),
                .stage = &stage,
                .hour = world.clock().hour,
                .weather = world.weather(),
                .time = world.time()};
    for (const scenario::Person& person : stage.cast().people()) {
        if (person.role.kind == ActorKind::campfire && person.alive()) frame.fires.push_back(person.position);
    }
    return frame;
}

Status Renderer::draw(const Frame& frame) {
    const Camera& camera = frame.camera;
    if (camera.width < 1 || camera.height < 1 ||
        !(std::abs(camera.field_of_view - half_turn / 2) < half_turn / 2) ||
        !(glm::length(to_glm(camera.eye)) + std::abs(camera.yaw) + std::abs(camera.pitch) < 1e9))
        return Error{ErrorCode::bad_input,
                     "expected a camera with a size, a field of view and a finite place"};
    Parts& parts = *parts_;
    const Quality& quality = parts.quality;
    const GLuint destination = bound_framebuffer();
    if (frame.wardrobe != nullptr && std::exchange(parts.model_library, frame.wardrobe) != frame.wardrobe)
        forget_models();
    parts.stats = {};
    parts.painter.tally = {};
    begin_drawing();

    const View view = parts.view_of(frame);
    parts.land.choose(*parts.relief, view, quality.detail, quality.shadow_map > 0 ? 20 : 0, frame.patient);
    parts.set_air(frame, view);
    parts.set_fires(frame, view);
    parts.set_maps(frame, view);
    parts.skins.clear();
    pose_figures({frame, view, quality, *parts.relief, parts.painter.uniforms.sun.w}, parts.skins,
                 parts.marks, parts.stats);
    parts.skins.send();
    if (quality.shadow_map > 0) parts.cast_shadows(view);

    const glm::ivec2 size(view.pixels * quality.scale + 0.5F);
    parts.target.begin(size.x, size.y, quality.samples);
    parts.painter.uniforms.forward.w *= quality.scale;
    parts.painter.commit();
    glClear(GL_DEPTH_BUFFER_BIT);
    parts.draw_solids(view);
    parts.draw_translucent(frame, view);
    end_drawing();
    parts.target.copy_to(destination, frame.left, frame.bottom, camera.width, camera.height);

    parts.stats.draw_calls = parts.painter.tally.draw_calls;
    parts.stats.triangles = parts.painter.tally.triangles;
    parts.stats.chunks = static_cast<std::uint32_t>(parts.land.in_view().size());
    parts.stats.chunks_due = parts.land.due();
    return parts.painter.shaders.status();
}

}  // namespace veld::render
