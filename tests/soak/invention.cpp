#include "soak/invention.h"

#include <algorithm>

#include "behaviour/behaviour.h"
#include "support/scene.h"

namespace veld::test {
namespace {

Wave invent_wave(GridRandom& dice, const Bounds& bounds, Cast cast) {
    Wave wave{dice.between(0, 20), dice.whole(1, 5), {dice.inside(bounds)}};
    if (cast != Cast::kept) return wave;
    if (dice.chance(0.3F)) wave.hour = dice.between(0, 24);
    if (dice.chance(0.5F)) wave.toward = dice.inside(bounds);
    wave.repeat = dice.chance(0.3F);
    wave.stay = dice.between(0, 10);
    return wave;
}

constexpr BlockIndex voxel_extent{48, 24, 48};
constexpr std::int32_t voxel_plain = 5;  ///< Blocks above the bedrock.
constexpr const char* own_behaviour = "caprice";

/// A game's own behaviour, which keeps state between thinks.
bool caprice(void* /*user*/, const Situation& situation, BehaviourState& state, Wish& wish) {
    if (++state[0] % 8 == 0) state[1] = static_cast<std::uint8_t>(situation.random * 255);
    const Vec2 way = widened(facing(state[1]));
    if (state[1] % 2 == 0) wish.goal = situation.home + way * 8;
    if (state[1] % 3 == 0) wish.velocity = at_height(way * situation.traits.move_speed, 0);
    if (state[1] % 5 == 0) wish.bite = 0;
    return state[1] % 7 != 0;
}

Shape invent_shape(GridRandom& dice, ShapeKind kind, Vec2 centre, float size) {
    if (kind == ShapeKind::ellipse) {
        const Vec2 radii{size, size * dice.between(0.3F, 1)};
        return Shape::ellipse(centre, radii, dice.spread(3));
    }
    std::vector<Vec2> points(dice.whole(kind == ShapeKind::line ? 2 : 3, 5));
    for (Vec2& point : points) point = dice.near(centre, 2 * size);
    if (kind == ShapeKind::polygon) return Shape::polygon(points);
    if (dice.chance(0.3F)) points.push_back(points.front());  // A pen.
    return Shape::line(points, dice.scale(0.2F, 4));
}

void invent_terrain(GridRandom& dice, Invention& made) {
    Terrain& terrain = made.map.terrain;
    terrain.size = {dice.between(30, 100), dice.between(30, 100)};
    if (dice.chance(0.3F)) terrain.origin = dice.near({}, dice.one_of({100.0F, 1e6F}));
    terrain.cell = dice.one_of({0.5, 0.7, 1.0, 1.0, 1.0, 2.0});
    made.bounds = {terrain.origin, terrain.origin + terrain.size};
    if (dice.chance(0.6F)) {
        const float relief = dice.scale(0.5F, 12);
        terrain.heightmap.columns = dice.whole(2, 12);
        terrain.heightmap.heights.resize(std::size_t{terrain.heightmap.columns} * dice.whole(2, 12));
        for (float& height : terrain.heightmap.heights) height = dice.spread(relief);
        if (dice.chance(0.4F)) terrain.sea_level = dice.spread(relief / 2);
    }
    terrain.features.push_back({.kind = FeatureKind::water,
                                .shape = Shape::circle(dice.inside(made.bounds), 12),
                                .depth = dice.between(2, 6),
                                .edge = dice.between(0, 4)});
    for (std::uint32_t left = dice.whole(0, 14); left > 0; --left)
        terrain.features.push_back(invent_feature(dice, made.bounds));
}

void invent_voxels(GridRandom& dice, Invention& made) {
    made.voxels = must(Voxels::create({.size = voxel_extent}));
    must(made.voxels->fill({{}, {voxel_extent.x, voxel_plain, voxel_extent.z}}, Block::solid));
    must(made.voxels->fill({{4, 1, 4}, {14, voxel_plain - 1, 16}}, Block::water));
    for (std::uint32_t left = dice.whole(0, 30); left > 0; --left) invent_blocks(dice, *made.voxels);
    made.map.ground = made.voxels;
    made.bounds = made.voxels->bounds();
}

BrainRow invent_row(GridRandom& dice, const Bounds& bounds) {
    const std::span<const Behaviour* const> all = behaviours();
    const Behaviour& behaviour = *dice.among(all);
    BrainRow row{.behaviour = std::string(behaviour.name),
                 .priority = dice.up_to(Priority::ambient),
                 .last = dice.chance(0.3F),
                 .weight = dice.scale(0.3F, 3)};
    if (behaviour.needs_target || dice.chance(0.3F)) row.targets = {invent_tag(dice), invent_tag(dice)};
    if (dice.chance(0.4F)) row.range = dice.scale(2, 40);
    if (dice.chance(0.15F)) row.angle = dice.between(0.3F, 3);
    if (dice.chance(0.1F)) row.health = {0, dice.unit()};
    if (dice.chance(0.1F)) row.light = {dice.unit(), 1};
    if (dice.chance(0.05F)) {
        row.behaviour = own_behaviour;
        return row;
    }
    row.points.resize(behaviour.needs_points ? dice.whole(1, 5) : 0);
    for (Vec2& point : row.points) point = dice.inside(bounds);
    for (const Param& param : behaviour.params) {
        const auto value = static_cast<float>(param.fallback * param.setting.scale() * dice.scale(0.5F, 2));
        if (dice.chance(0.25F) && param.setting.allows(value))
            row.parameters.push_back({std::string(param.setting.key), value});
    }
    return row;
}

void invent_life(GridRandom& dice, Species& species) {
    species.needs.starve = dice.chance(0.4F) ? dice.scale(15, 300) : 0;
    species.needs.sprint = dice.chance(0.4F) ? dice.scale(2, 20) : 0;
    species.breeding = {.policy = dice.up_to(Births::free),
                        .interval = dice.scale(3, 60),
                        .maturity = dice.one_of({0.0F, 10.0F}),
                        .variation = dice.one_of({0.0F, 0.1F})};
    if (dice.chance(0.3F))
        species.wounds = {.slowing = dice.between(0, 0.6F), .bleeding = dice.unit(), .healing = dice.unit()};
    if (dice.chance(0.3F)) species.bite.damage = dice.scale(2, 40);
    species.carcass.seconds = dice.one_of({0.0F, 5.0F, 120.0F});
}

/// One of the built-in species, changed a little or out of recognition.
Species invent_species(GridRandom& dice, const Bounds& bounds, Cast cast) {
    std::vector<Species> builtin = builtin_species();
    if (cast == Cast::core)
        std::erase_if(builtin, [](const Species& species) { return species.replaceable; });
    const Habitat habitat = dice.one_of({Habitat::land, Habitat::land, Habitat::water, Habitat::air});
    const Species* parent = &dice.among(builtin);
    while (parent->ambient() || parent->habitat() != habitat) parent = &dice.among(builtin);
    Species species = *parent;
    species.tags.emplace_back(dice.one_of({"red", "blue"}));
    species.critter.reset();
    if (dice.chance(0.7F)) reshape(dice, species);
    if (cast != Cast::core && dice.chance(0.5F)) {
        species.body.jump = dice.chance(0.7F) ? dice.scale(0.4F, 4) : 0;
        species.body.swim_speed = dice.chance(0.7F) ? dice.scale(0.4F, 4) : 0;
        species.body.draught = dice.between(0.1F, 0.9F);
    }
    if (dice.chance(0.6F)) invent_life(dice, species);
    if (dice.chance(0.3F)) species.brain.clear();
    if (species.brain.empty() || dice.chance(0.4F)) {
        for (const BrainRow& row : invent_brain(dice, bounds)) species.brain.push_back(row);
    }
    return species;
}

void invent_stock(GridRandom& dice, const Species& species, Invention& made) {
    Population population = Population::of(species);
    population.stocking = {.groups = dice.whole(1, 2),
                           .group_size_min = 1,
                           .group_size_max = dice.whole(1, 10),
                           .respawn = dice.chance(0.6F),
                           .respawn_delay = dice.scale(1, 20)};
    population.cap = dice.whole(5, 30);
    if (dice.chance(0.5F)) population.spawn_areas = {{dice.inside(made.bounds), dice.between(2, 30)}};
    if (dice.chance(0.2F)) population.waves = {invent_wave(dice, made.bounds, made.cast)};
    if (dice.chance(0.2F))
        population.roaming = {.interval = 2, .nearest = 8, .farthest = 20, .leave = 30, .open_range = 10};
    if (dice.chance(0.15F)) population.counted = dice.whole(5, 40);
    made.map.wildlife.populations.push_back(population);
    if (dice.chance(0.3F)) {
        const Vec2 home = dice.inside(made.bounds);
        made.map.animals.push_back(PlacedGroup::of(species, home, dice.whole(1, 12)));
    }
}

void patch_population(GridRandom& dice, Invention& made) {
    if (made.map.wildlife.populations.empty()) return;
    Population& population = dice.among(made.map.wildlife.populations);
    switch (dice.whole(0, 6)) {
        case 0: population.enabled = !population.enabled; break;
        case 1:
            population.spawn_areas.insert(population.spawn_areas.begin(),
                                          {dice.inside(made.bounds), dice.between(2, 30)});
            break;
        case 2: population.stocking.groups = dice.whole(0, 3); break;
        case 3:
            population.stocking.group_size_max = dice.whole(1, 10);
            population.stocking.group_size_min = dice.whole(1, population.stocking.group_size_max);
            break;
        case 4: population.stocking.respawn = !population.stocking.respawn; break;
        case 5: population.counted = dice.one_of({0U, 10U, 40U}); break;
        default:
            for (Wave& wave : population.waves) wave.timing = dice.between(0, 40);
            population.waves.push_back({dice.between(0, 40), dice.whole(1, 5), {dice.inside(made.bounds)}});
    }
}

void patch_placed(GridRandom& dice, Invention& made) {
    std::vector<PlacedGroup>& animals = made.map.animals;
    const Vec2 home = dice.inside(made.bounds);
    const std::uint32_t count = dice.whole(1, 8);
    switch (animals.empty() ? 0 : dice.whole(0, 3)) {
        case 0:
            animals.insert(animals.begin(), PlacedGroup::of(dice.among(made.map.species), home, count));
            break;
        case 1: dice.among(animals).home = home; break;
        case 2: dice.among(animals).count = count; break;
        default: animals.pop_back();
    }
}

void patch_species(GridRandom& dice, Invention& made) {
    Map& map = made.map;
    if (map.species.size() == 1 || dice.chance(0.5F)) {
        Species species = invent_species(dice, made.bounds, made.cast);
        species.id += "-" + std::to_string(dice.whole(0, 999'999'999));
        map.species.insert(map.species.begin(), species);
        return invent_stock(dice, species, made);
    }
    const std::string id = dice.among(map.species).id;
    std::erase_if(map.species, [&](const Species& species) { return species.id == id; });
    std::erase_if(map.wildlife.populations,
                  [&](const Population& population) { return population.species == id; });
    std::erase_if(map.animals, [&](const PlacedGroup& group) { return group.species == id; });
}

void patch_land(GridRandom& dice, Invention& made) {
    Terrain& terrain = made.map.terrain;
    if (made.voxels || dice.chance(0.2F)) {
        made.map.regions.size = dice.one_of({32.0F, 45.0F, 64.0F});
        made.map.id += dice.chance(0.3F) ? "'" : "";
    } else if (dice.chance(0.6F)) {
        terrain.features.push_back(invent_feature(dice, made.bounds));
    } else {
        terrain.origin = dice.near(terrain.origin, 10);
        terrain.size = {dice.between(30, 100), dice.between(30, 100)};
        made.bounds = {terrain.origin, terrain.origin + terrain.size};
    }
}

}  // namespace

void patch_map(GridRandom& dice, Invention& made) {
    dice.one_of({patch_population, patch_population, patch_placed, patch_species, patch_land})(dice, made);
}

std::string invent_tag(GridRandom& dice) {
    return dice.one_of({"red", "blue", "player", "animal", "actor", "kin", "attacker", "owner", "bait"});
}

Feature invent_feature(GridRandom& dice, const Bounds& bounds) {
    Feature feature{.kind = dice.chance(0.2F) ? FeatureKind::wall : dice.up_to(FeatureKind::tree)};
    ShapeKind shape = dice.up_to(ShapeKind::line);
    if (feature.kind == FeatureKind::hill) shape = ShapeKind::ellipse;
    for (const FeatureKind long_and_thin :
         {FeatureKind::ramp, FeatureKind::bridge, FeatureKind::wall, FeatureKind::gate}) {
        if (feature.kind == long_and_thin) shape = ShapeKind::line;
    }
    const Vec2 centre = dice.inside(bounds);
    feature.shape = invent_shape(dice, shape, centre, dice.scale(1, 14));
    const bool may_dig = feature.kind == FeatureKind::raise || feature.kind == FeatureKind::level;
    feature.height = may_dig ? dice.spread(5) : dice.scale(0.3F, 10);
    feature.depth = dice.scale(0.1F, 5);
    feature.edge = dice.chance(0.5F) ? dice.between(0, 5) : 0;
    if (feature.kind == FeatureKind::hill) feature.crown = feature.shape.radii * dice.between(0, 0.7F);
    if (feature.kind == FeatureKind::gate) feature.name = "gate";
    feature.open = dice.chance(0.3F);
    return feature;
}

BlockBox invent_blocks(GridRandom& dice, Voxels& voxels) {
    const auto whole = [&](std::int32_t low, std::int32_t high) {
        return static_cast<std::int32_t>(dice.whole(low, high));
    };
    const BlockIndex size{whole(1, 10), whole(1, 3), whole(1, 10)};
    const BlockBox box{{whole(0, voxel_extent.x - size.x), whole(voxel_plain - 3, voxel_plain + 3),
                        whole(0, voxel_extent.z - size.z)},
                       size};
    must(voxels.fill(box, dice.chance(0.4F) ? Block::solid : dice.up_to(Block::barrier)));
    return box;
}

std::vector<BrainRow> invent_brain(GridRandom& dice, const Bounds& bounds) {
    std::vector<BrainRow> rows(dice.whole(1, 6));
    for (BrainRow& row : rows) row = invent_row(dice, bounds);
    return rows;
}

void reshape(GridRandom& dice, Species& species) {
    species.traits.move_speed = dice.scale(0.4F, 4) * (species.body.flies ? 3.0F : 1.0F);
    species.traits.flee_speed = std::min(24.0F, species.traits.move_speed * dice.between(1, 4));
    species.traits.roam_radius = dice.scale(4, 50);
    species.traits.aggression = dice.unit();
    species.body.turn_rate = dice.scale(1.5F, 12);
    species.body.acceleration = dice.scale(2, 30);
    species.body.think_interval = dice.scale(0.15F, 1);
    species.body.climb_rate = dice.scale(0.8F, 6);
    Passability& body = species.passability;
    body.radius = dice.scale(0.1F, 1.2F);
    body.height = dice.scale(0.2F, body.least_depth > 0 ? body.least_depth + 0.2F : 2);
    body.step_up = dice.scale(0.1F, 1.5F);
    body.drop = dice.scale(0.1F, 3);
    body.slope = dice.between(0.3F, 1.1F);
    body.wading_depth = dice.one_of({0.0F, 0.3F, 1.5F});
    body.forest = dice.chance(0.8F);
}

Invention invent_world(std::uint64_t seed, Cast cast) {
    GridRandom dice(seed, 0);
    Invention made;
    made.cast = cast;
    Map& map = made.map;
    map.id = "soak";
    map.behaviours = {{.name = own_behaviour, .think = caprice}};
    (dice.chance(0.2F) ? invent_voxels : invent_terrain)(dice, made);
    map.clock = {dice.between(0, 23), dice.one_of({0.0F, 60.0F})};
    map.regions.size = 32;
    map.wildlife.seed = seed;
    map.wildlife.near_simulation_radius = dice.scale(12, 80);
    map.wildlife.far_simulation_radius = map.wildlife.near_simulation_radius + dice.between(12, 40);
    map.species.resize(dice.whole(1, 5));
    for (std::size_t index = 0; index < map.species.size(); ++index) {
        map.species[index] = invent_species(dice, made.bounds, cast);
        map.species[index].id += std::to_string(index);
        invent_stock(dice, map.species[index], made);
    }
    made.settings.tick_rate = dice.chance(0.3F) ? static_cast<std::uint32_t>(dice.scale(5, 241))
                                                : dice.one_of({5U, 10U, 15U, 20U, 30U, 30U, 60U});
    made.seconds = std::min<double>(dice.between(20, 60), 2000.0 / made.settings.tick_rate);
    return made;
}

}  // namespace veld::test
