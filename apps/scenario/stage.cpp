// The stand-in game's loop.
#include "scenario/stage.h"

#include <algorithm>
#include <chrono>

#include "scenario/animal_index.h"
#include "scenario/geometry.h"
#include "veld/saves.h"

namespace veld::scenario {
namespace {

/// Metres: farther than any two points of a map.
constexpr float everywhere = 1e6F;

std::vector<std::uint16_t> species_asked_for(const Map& map, const World& world) {
    std::vector<std::uint16_t> present;
    for (std::size_t index = 0; index < map.species.size(); ++index) {
        const auto species = static_cast<std::uint16_t>(index);
        if (world.counted(species) > 0 || world.alive(species) > 0) present.push_back(species);
    }
    for (const Population& population : map.wildlife.populations) {
        if (map.wildlife.enabled && (population.enabled || !population.waves.empty())) {
            present.push_back(species_index(map, population.species));
        }
    }
    for (const PlacedGroup& group : map.animals) present.push_back(species_index(map, group.species));
    for (const CritterTrigger& trigger : map.critters) present.push_back(species_index(map, trigger.species));
    for (const ScriptStep& step : map.staging.script) {
        if (step.kind == StepKind::add_critter) present.push_back(species_index(map, step.critter.species));
    }
    std::ranges::sort(present);
    present.erase(std::ranges::unique(present).begin(), present.end());
    return present;
}

Status remove_critters(Ambience& ambience, std::uint16_t species) {
    std::vector<std::uint64_t> ids;
    for (const Creature& creature : ambience.creatures()) {
        if (creature.species == species && creature.group == 0) ids.push_back(creature.id);
    }
    for (const std::uint64_t id : ids) {
        if (Status removed = ambience.remove_critter(id); !removed) return removed;
    }
    return {};
}

/// There may be none of that name, in a save that was made before the map had them.
Status replace_features(World& world, const ScriptStep& step) {
    const std::vector<FeatureHandle> named = world.find_features(step.name);
    const std::size_t kept = step.kind == StepKind::change_feature && !named.empty() ? 1 : 0;
    for (const FeatureHandle handle : std::span(named).subspan(kept)) {
        if (Status removed = world.remove_feature(handle); !removed) return removed;
    }
    return kept > 0 ? world.change_feature(named.front(), step.feature) : Status();
}

WorldSettings apply(const StageSettings& settings, ThreadPool& pool, Map& map) {
    map.wildlife.seed = settings.seed.value_or(map.wildlife.seed);
    if (settings.all_near)
        map.wildlife.near_simulation_radius = map.wildlife.far_simulation_radius = everywhere;
    return {.tick_rate = settings.tick_rate > 0 ? settings.tick_rate
                                                : map.staging.tick_rate.value_or(WorldSettings().tick_rate),
            .simd = settings.simd,
            .allocator = settings.allocator,
            .tasks = pool.runner(),
            .list_signs = settings.list_signs};
}

}  // namespace

Stage::Stage(Map map, const StageSettings& settings, std::unique_ptr<ThreadPool> pool, World world,
             Ambience ambience)
    : map_(std::move(map)),
      pool_(std::move(pool)),
      world_(std::move(world)),
      ambience_(std::move(ambience)),
      present_(species_asked_for(map_, world_)),
      focus_(settings.focus.value_or(along(map_.terrain.origin, map_.terrain.size, 0.5))) {}

Result<Stage> Stage::open(Map map, const StageSettings& settings, std::vector<Warning>* warnings) {
    auto pool = std::make_unique<ThreadPool>(settings.threads);
    Result<World> world = World::create(map, apply(settings, *pool, map), warnings);
    if (!world) return world.error();
    Result<Ambience> ambience = Ambience::create(map, *world, warnings);
    if (!ambience) return ambience.error();

    Stage stage(std::move(map), settings, std::move(pool), *std::move(world), *std::move(ambience));
    if (const Status entered = stage.cast_.enter(stage.map_, stage.world_); !entered) return entered.error();
    return stage;
}

Result<Stage> Stage::load(Map map, std::string_view save, const StageSettings& settings,
                          std::vector<Warning>* warnings) {
    auto pool = std::make_unique<ThreadPool>(settings.threads);
    Result<LoadedGame> game = load_game(map, save, apply(settings, *pool, map));
    if (!game) return game.error();
    if (warnings != nullptr) warnings->insert(warnings->end(), game->warnings.begin(), game->warnings.end());
    map.wildlife.seed = game->world.seed();

    Stage stage(std::move(map), settings, std::move(pool), std::move(game->world), std::move(game->ambience));
    if (const Status entered = stage.cast_.read(game->host, stage.map_, stage.world_); !entered)
        return entered.error();
    // A step is performed before the tick that begins at its time.
    const std::vector<ScriptStep>& script = stage.map_.staging.script;
    while (stage.next_step_ < script.size() &&
           stage.ticks_in(script[stage.next_step_].at) < stage.world_.ticks())
        ++stage.next_step_;
    return stage;
}

Result<std::string> Stage::save() const {
    return save_game(world_, &ambience_, cast_.write());
}

Result<Bookmark> Stage::bookmark() const {
    Bookmark bookmark{{}, snapshot_ambience(ambience_), cast_, next_step_};
    bookmark.cast.forget_injuries();
    if (const Status taken = world_.take_snapshot(bookmark.world); !taken) return taken.error();
    return bookmark;
}

Status Stage::go_back(const Bookmark& bookmark) {
    if (Status restored = world_.restore(bookmark.world); !restored) return restored;
    cast_ = bookmark.cast;
    next_step_ = bookmark.next_step;
    Result<Ambience> ambience = restore_ambience(map_, world_, bookmark.ambience);
    if (!ambience) return ambience.error();
    ambience_ = *std::move(ambience);
    return {};
}

Status Stage::reload_species(Map map) {
    map.wildlife.seed = world_.seed();
    if (Status reloaded = world_.reload_species(map.species); !reloaded) return reloaded;
    Result<Ambience> ambience = Ambience::create(map, world_);
    if (!ambience) {
        world_.reload_species(map_.species);
        return ambience.error();
    }
    ambience_ = *std::move(ambience);
    map_ = std::move(map);
    present_ = species_asked_for(map_, world_);
    return {};
}

std::uint64_t Stage::ticks_in(double seconds) const {
    return static_cast<std::uint64_t>(std::ceil(seconds * tick_rate() - 1e-6));
}

Status Stage::give_orders(const ScriptStep& step) {
    Order order = step.order;
    if (order.kind == OrderKind::go || order.kind == OrderKind::herd) {
        const Ground& ground = world_.ground();
        const Vec2 goal = step.position;
        order.position = {goal.x, ground.surface({goal.x, ground.default_level(), goal.z}).height, goal.z};
    }
    if (order.kind == OrderKind::herd) {
        order.animal = middle_of_species(world_, species_index(map_, step.flock));
        if (!order.animal) return {};
    } else if (order.kind == OrderKind::follow || order.kind == OrderKind::come) {
        const Person* leader = cast_.find(step.name);
        // The world too releases the followers of one who has died.
        if (leader != nullptr && leader->alive()) {
            order.actor = leader->handle;
        } else {
            order.kind = OrderKind::release;
        }
    }
    // An order wakes its animal, which the range of animals must not see happen.
    const std::uint16_t species = species_index(map_, step.species);
    std::vector<AnimalHandle> members;
    for (const Animal& animal : world_.animals()) {
        if (animal.species == species && animal.health > 0 && !animal.rider) members.push_back(animal.handle);
    }
    for (const AnimalHandle member : members) {
        if (Status given = world_.give_order(member, order); !given) return given;
    }
    return {};
}

Status Stage::perform(const ScriptStep& step) {
    switch (step.kind) {
        case StepKind::noise: return world_.make_noise({step.position.x, 0, step.position.z}, step.radius);
        case StepKind::gate: return world_.set_gate(step.name, step.open);
        case StepKind::feature: return world_.add_feature(step.feature);
        case StepKind::remove_feature:
        case StepKind::change_feature: return replace_features(world_, step);
        case StepKind::order: return give_orders(step);
        case StepKind::add_critter: {
            const Result<std::uint64_t> added = ambience_.add_critter(world_, step.critter);
            return added ? Status() : added.error();
        }
        case StepKind::remove_critters:
            return remove_critters(ambience_, species_index(map_, step.critter.species));
        case StepKind::hurt: break;
    }
    const Person* by = cast_.find(step.name);
    const AnimalHandle victim = AnimalIndex(world_)
                                    .nearest(species_index(map_, step.species),
                                             by != nullptr ? flat(by->position) : map_.terrain.origin)
                                    .handle;
    if (!victim) return {};
    return world_.hurt(
        victim, {.amount = step.amount, .by = by != nullptr && by->alive() ? by->handle : ActorHandle()});
}

Status Stage::step() {
    const std::vector<ScriptStep>& script = map_.staging.script;
    for (; next_step_ < script.size() && ticks_in(script[next_step_].at) <= world_.ticks(); ++next_step_) {
        if (const Status done = perform(script[next_step_]); !done) {
            return Error{done.error().code, done.error().message, script[next_step_].place};
        }
    }
    const double seconds = 1.0 / tick_rate();
    if (Status acted = cast_.act(map_, world_, ambience_, seconds); !acted) return acted;
    const auto start = std::chrono::steady_clock::now();
    if (Status stepped = world_.step(); !stepped) return stepped;
    tick_microseconds_ =
        std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
    cast_.suffer(world_);
    return ambience_.advance(world_, seconds, focus_);
}

std::uint32_t Stage::alive(std::uint16_t species) const {
    return world_.alive(species) +
           static_cast<std::uint32_t>(std::ranges::count(ambience_.creatures(), species, &Creature::species));
}

std::string Stage::name_of_party(const Party& party) const {
    if (const Person* person = cast_.find(party.actor)) return person->role.name;
    return party.id == 0 ? std::string() : std::to_string(party.id);
}

std::vector<SceneEvent> Stage::happenings() const {
    std::vector<SceneEvent> all;
    for (const std::span<const Event> events : {world_.events(), ambience_.events()}) {
        for (const Event& event : events) {
            all.push_back({event.time, event.kind, name_of_party(event.subject), name_of_party(event.target),
                           event.position, std::string(event.stagger ? "stagger" : event.detail),
                           event.subject, event.target, event.species});
        }
    }
    for (const Injury& injury : cast_.injuries()) {
        const Person& victim = *injury.victim;
        all.push_back({world_.time(), EventKind::hurt, victim.role.name, std::to_string(injury.biter),
                       victim.position, "bite", Party{.actor = victim.handle}, Party{.id = injury.biter}});
        if (injury.fatal) all.emplace_back(all.back()).kind = EventKind::death;
    }
    return all;
}

}  // namespace veld::scenario
