// What is done with each kind of file, and what must hold afterwards.
#include "fuzz/targets.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/maths.h"
#include "document/reader.h"
#include "fuzz/mutations.h"
#include "fuzz/seeds.h"
#include "scenario/builtin_maps.h"
#include "support/scene.h"
#include "veld/animator.h"
#include "veld/authoring.h"
#include "veld/files.h"
#include "veld/rig_map.h"

namespace veld::fuzz {
namespace {

using test::must;

void promise(bool kept, const std::string& what) {
    if (!kept) throw std::logic_error("expected " + what);
}

bool is_finite(const auto& point) {
    return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

bool refused(const Error& error, bool has_lines = true) {
    promise(!error.message.empty(), "a refusal to say why");
    promise(!has_lines || (!error.place.file.empty() && error.place.line > 0),
            "a refusal to say where: " + describe(error));
    return false;
}

/// A fuzzed file may refer to the seeds, and to no other file.
bool strays(std::string_view bytes) {
    const Result<Document> document = Document::parse(bytes, {});
    std::vector<Value> values;
    if (document) values.push_back(document->root());
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (values[i].text().find_first_of("/\\") != std::string_view::npos) return true;
        for (const Value child : values[i].children()) values.push_back(child);
    }
    return false;
}

/// Larger worlds are valid, but would leave time for few files.
bool is_quick_to_run(const Map& map) {
    double animals = 0;
    for (const PlacedGroup& group : map.animals) animals += group.count;
    for (const Population& each : map.wildlife.populations) {
        animals += static_cast<double>(each.stocking.groups) * each.stocking.group_size_max;
        // Placement looks at the whole map.
        if (each.spawn_areas.empty() &&
            map.terrain.size.x * map.terrain.size.z > 2e4 * map.terrain.cell * map.terrain.cell)
            return false;
    }
    const double cells = map.terrain.size.x * map.terrain.size.z / (map.terrain.cell * map.terrain.cell);
    const double regions = map.terrain.size.x * map.terrain.size.z / (map.regions.size * map.regions.size);
    constexpr double rasterised_on_demand = 1e6;
    return animals <= 150 && (cells <= 2e4 || cells > rasterised_on_demand) &&
           (regions <= 100 || !map.regions.climate);
}

void play(scenario::Stage& stage, int ticks) {
    for (int tick = 0; tick < ticks && stage.step(); ++tick) {
    }
    for (const Animal& animal : stage.world().animals())
        promise(is_finite(animal.position) && std::isfinite(animal.yaw + animal.speed), "finite animals");
    for (const Creature& creature : stage.ambience().creatures())
        promise(is_finite(creature.position), "finite birds and critters");
}

void play(const Map& map) {
    if (!is_quick_to_run(map)) return;
    Result<scenario::Stage> stage = scenario::Stage::open(map, {.tick_rate = 5});
    if (!stage) return static_cast<void>(refused(stage.error(), false));
    play(*stage, 8);
    // Saving costs more than all the rest.
    if (stage->world().hash() % 8 != 0) return;
    const scenario::Stage loaded = must(scenario::Stage::load(map, must(stage->save())));
    promise(loaded.world().hash() == stage->world().hash(), "a save to load as it was");
}

bool take_map(std::string_view bytes) {
    if (strays(bytes)) return false;
    const Result<Map> map = parse_map(bytes, std::string(seed_folder) + "map.json", scenario::map_loaders());
    if (!map) return refused(map.error(), map.error().place.file.ends_with("map.json"));
    play(*map);
    return true;
}

void animate(const Species& species, Rig rig) {
    const Result<Animator> animator = Animator::create(species, {.rig = std::move(rig)});
    if (!animator) return static_cast<void>(refused(animator.error(), false));
    Animation animation;
    std::vector<Transform> joints(animator->rig().joints.size());
    for (int frame = 0; frame < 4; ++frame) {
        must(animator->advance(animation, {.position = {0, 0, 0.1 * frame}}, 0.1F));
        must(animator->pose(animation, joints));
        for (const Transform& joint : joints)
            promise(is_finite(joint.translation) && is_finite(joint.rotation), "a finite pose");
    }
}

bool take_species(std::string_view bytes) {
    static const Map field =
        must(parse_map(R"({"size": [30, 30], "waypoints": [[9, 9], [14, 12], [12, 2, 16]],
        "features": [{"kind": "water", "rect": [18, 2, 29, 28], "edge": 2}, {"kind": "forest", "circle": [5, 5, 4]}],
        "animals": [{"species": "sheep", "x": 9, "z": 12}, {"species": "wolf", "x": 5, "z": 20}],
        "actors": [{"kind": "player", "x": 8, "z": 16, "path": [[25, 14]]}]})",
                       "field.json"));
    const Result<Species> species = parse_species(bytes, "beast.json", field);
    if (!species) return refused(species.error());
    const std::string written = must(write_species(*species));
    promise(must(write_species(must(parse_species(written, "beast.json")))) == written,
            "a written species to read back the same");

    Map map = field;
    std::erase_if(map.species,
                  [](const Species& other) { return other.id != "sheep" && other.id != "wolf"; });
    map.species.push_back(*species);
    const std::optional<Critter>& critter = species->critter;
    if (critter) map.critters.push_back({.species = species->id, .position = {12, 14}});
    if (!critter || !critter->habits.game_only) map.animals.push_back(PlacedGroup::of(*species, {17, 14}, 4));
    play(map);
    if (Result<Rig> rig = build_rig(*species); rig && std::hash<std::string_view>()(written) % 4 == 0)
        animate(*species, *std::move(rig));
    return true;
}

bool take_save(std::string_view bytes) {
    const std::vector<Map>& maps = saved_maps();
    const auto named = std::ranges::find_if(
        maps, [&](const Map& map) { return bytes.find(map.id) != std::string_view::npos; });
    const bool edited = !bytes.empty() && bytes.back() % 2 != 0;
    const Map& map = named == maps.end() ? maps.front() : named[edited ? 1 : 0];
    Result<scenario::Stage> stage = scenario::Stage::load(map, resealed(std::string(bytes)));
    if (!stage) return refused(stage.error(), false);
    play(*stage, 12);
    return true;
}

bool take_csv(std::string_view bytes) {
    const Result<ClimateGrid> grid = parse_climate(bytes, "climate.csv");
    if (!grid) return refused(grid.error(), false);
    Biota biota = must(Biota::create(grid->climate));
    biota.generate(1);
    for (const LifeDensity& density : biota.densities())
        promise(std::isfinite(density.flora + density.fauna + density.funga), "finite densities");
    return true;
}

bool take_obj(std::string_view bytes) {
    const Result<TriangleMesh> mesh = decode_obj(bytes);
    if (!mesh) return refused(mesh.error(), false);
    promise(mesh->indices.size() % 3 == 0 && std::ranges::max(mesh->indices) < mesh->vertices.size(),
            "whole triangles of known vertices");
    const auto bake = scenario::map_loaders().navmesh;
    // Baking a wide mesh is slow, and refusing a vast one is not.
    const auto is_wide = [](Vec3 at) {
        return Range{80, 4e4}.holds(std::max(std::abs(at.x), std::abs(at.z)));
    };
    if (bake == nullptr || std::ranges::any_of(mesh->vertices, is_wide)) return true;
    const auto ground = bake(bytes, {.cell = 2});
    if (!ground) return refused(ground.error(), false);
    Map map;
    map.ground = *ground;
    std::erase_if(map.species, [](const Species& species) { return species.id != "sheep"; });
    const Bounds bounds = map.ground->bounds();
    map.animals.push_back(PlacedGroup::of(map.species.front(), (bounds.low + bounds.high) * 0.5, 3));
    play(map);
    return true;
}

bool take_rig_map(std::string_view bytes) {
    static const std::vector<std::pair<Species, Rig>> bodies = [] {
        std::vector<std::pair<Species, Rig>> all;
        for (const Species& species : builtin_species()) all.emplace_back(species, must(build_rig(species)));
        return all;
    }();
    const Result<RigMap> map = parse_rig_map(bytes, "beast.rig.json");
    if (!map) return refused(map.error());
    const std::string written = must(write_rig_map(*map));
    promise(must(write_rig_map(must(parse_rig_map(written, "beast.rig.json")))) == written,
            "a written rig map to read back the same");
    for (const auto& [species, body] : bodies) {
        std::vector<Warning> warnings;
        Result<Rig> rig = tie_rig(*map, body.joints, {}, &warnings);
        if (!rig) continue;
        animate(species, *std::move(rig));
        break;
    }
    return true;
}

constexpr std::array all_targets{
    Target{"map", take_map, map_seeds, mutate_json},
    Target{"importer", take_map, importer_seeds, mutate_json},
    Target{"species", take_species, species_seeds, mutate_json},
    Target{"save", take_save, save_seeds, mutate_save},
    Target{"csv", take_csv, csv_seeds, mutate_words},
    Target{"obj", take_obj, obj_seeds, mutate_words},
    Target{"rig_map", take_rig_map, rig_map_seeds, mutate_json},
};

}  // namespace

std::span<const Target> targets() {
    return all_targets;
}

const Target& target_named(std::string_view name) {
    const auto* const found = std::ranges::find(all_targets, name, &Target::name);
    promise(found != all_targets.end(), "the name of a target, but found \"" + std::string(name) + '"');
    return *found;
}

}  // namespace veld::fuzz
