// Making a world and running it.
#include "veld/world.h"

#include "base/float_mode.h"
#include "base/hasher.h"
#include "map/map_check.h"
#include "world/host/commands.h"
#include "world/host/control.h"
#include "world/host/input_checks.h"
#include "world/move/kernel_dispatch.h"
#include "world/ops/capacity.h"
#include "world/ops/indexing.h"
#include "world/population/population.h"
#include "world/store/state.h"
#include "world/tick.h"

namespace veld {
namespace {

constexpr Range catch_up_range{0, 3600};

Status check_settings(const WorldSettings& settings) {
    if (!tick_rate_range.holds(settings.tick_rate)) return bad_value("tick_rate", tick_rate_range.words());
    if (!catch_up_range.holds(settings.max_catch_up))
        return bad_value("max_catch_up", catch_up_range.words());
    if (settings.path_budget == 0) return bad_value("path_budget", "at least 1");
    if ((settings.allocator.allocate == nullptr) != (settings.allocator.release == nullptr)) {
        return bad_value("allocator", "both of its functions, or neither");
    }
    return {};
}

Status build(WorldState& state, const Map& map, const WorldSettings& settings) {
    const std::optional<Kernels> kernels = kernels_for(settings.simd);
    if (!kernels) {
        const std::vector<std::string> names = simd_targets();
        return bad_value("simd", listed(std::vector<std::string_view>(names.begin(), names.end())));
    }
    state.kernels = *kernels;
    state.tasks = settings.tasks;
    state.logger = settings.log;
    state.times_phases = settings.time_phases;
    state.setting = hash_of_setting(map);
    state.setting_parts = hashes_of_parts(map);
    state.tick_rate = settings.tick_rate;
    state.path_budget = std::max(1U, settings.path_budget / settings.tick_rate);
    state.max_catch_up = settings.max_catch_up;
    state.near_radius = map.wildlife.near_simulation_radius;
    state.far_radius = std::max(map.wildlife.far_simulation_radius, state.near_radius);
    state.skies = {.clock = map.clock, .weather = map.weather};
    state.read_clock();
    state.seed = map.wildlife.seed;
    state.forage.set_rules(map.forage, settings.tick_rate);
    state.lists_signs = settings.list_signs;
    if (map.signs && !state.signs.configure(*map.signs)) return out_of_memory();
    state.migration = map.regions.migration;
    state.year_seconds = map.regions.year_seconds;

    if (Status loaded = state.registry.load(map.behaviours); !loaded) return loaded;
    const std::vector<WorldSpecies> species = for_a_world(map.species);
    if (Status loaded = state.species_table.load(species, state.registry); !loaded) return loaded;
    if (!state.species_hashes.reserve(species.size())) return out_of_memory();
    for (const WorldSpecies& each : species) state.species_hashes.push(hash_of(each));
    state.own_ground = map.ground;
    if (map.ground) state.ground = &state.checked_ground.emplace(*map.ground);
    if (!map.ground && !state.terrain.load(map.terrain)) return out_of_memory();
    state.origin = Frame(state.ground->bounds().low);
    if (!map.ground && !index_landmarks(state)) return out_of_memory();
    for (const Feature& feature : map.terrain.features) {
        if (!map.ground || feature.kind != FeatureKind::structure) continue;
        if (!make_room_for_landmark(state)) return out_of_memory();
        add_landmark(state, Outline::of(feature.shape).centre());
    }
    const bool room = state.alive.resize(state.species_table.size()) &&
                      state.away.resize(state.species_table.size()) && state.texts.add(map.id) &&
                      schedule(state, map);
    return room ? Status() : out_of_memory();
}

std::uint64_t hash_state(const WorldState& state) {
    return hash_of(simulation_version, state);
}

void run_ticks(WorldState& state, std::uint64_t ticks) {
    if (ticks == 0) return;
    for (std::uint8_t& frames : std::span(state.animals.jump, state.animals.awake())) frames >>= 1U;
    state.ticking = true;
    for (; ticks > 0; --ticks) {
        tick(state);
        const std::uint32_t interval = state.recording.hash_interval;
        if (interval > 0 && state.age() % interval == 0) {
            log_entry(state, Opcode::hashed_tick, hash_state(state));
        } else {
            log_entry(state, Opcode::tick);
        }
    }
    state.ticking = false;
    propose_moves(state);
}

/// Runs ticks, and publishes their events with those that were waiting.
Status run(WorldState& state, std::uint64_t ticks) {
    const std::uint32_t refusals = state.memory.refusals();
    Buffer<Event>& events = state.events;
    events.remove(0, state.published_events);
    // Room for a tick in which much happens. Spawning a whole population takes far more, but only once.
    const std::size_t usual = 256 + state.animals.capacity() / 16;
    if (events.capacity() > 8 * usual) events.shrink_to(usual);
    static_cast<void>(events.reserve(usual));
    state.new_signs.remove(0, state.published_signs);
    run_ticks(state, ticks);
    state.published_signs = state.new_signs.size();
    state.published_events = events.size();
    if (state.memory.refusals() == refusals) return {};
    state.log(LogLevel::error, "the allocator ran out in a tick, which went on without what needed it");
    return out_of_memory();
}

}  // namespace

Result<World> World::create_empty(const Map& map, const WorldSettings& settings) {
    if (const Status valid = check_settings(settings); !valid) return valid.error();
    if (const Status valid = check_values(map); !valid) return valid.error();
    World world(Memory(settings.allocator).make<WorldState>(settings.allocator));
    if (world.state_ == nullptr) return out_of_memory();
    if (const Status built = build(*world.state_, map, settings); !built) return built.error();
    return world;
}

Result<World> World::create(const Map& map, const WorldSettings& settings, std::vector<Warning>* warnings) {
    const StandardFloats floats;
    Result<World> world = create_empty(map, settings);
    if (!world) return world;
    WorldState& state = *world->state_;
    std::vector<Warning> found;
    if (const Status populated = populate(state, map, &found); !populated) return populated.error();
    index_bodies(state);
    for (const Warning& warning : found) state.log(LogLevel::warning, describe(warning).c_str());
    if (warnings != nullptr) warnings->insert(warnings->end(), found.begin(), found.end());
    return world;
}

World::World(World&& other) noexcept : state_(std::exchange(other.state_, nullptr)) {}

World& World::operator=(World&& other) noexcept {
    std::swap(state_, other.state_);
    return *this;
}

World::~World() {
    destroy_owner(state_);
}

Status World::step() {
    const StandardFloats floats;
    state_->smoothing = false;
    return run(*state_, 1);
}

Status World::advance(double seconds) {
    const StandardFloats floats;
    if (!(seconds >= 0) || !std::isfinite(seconds))
        return bad_value("seconds", "a finite number that is not negative");
    WorldState& state = *state_;
    const double tick_seconds = 1.0 / state.tick_rate;
    const double most = std::max<double>(state.max_catch_up, tick_seconds);
    if (seconds > most)
        state.log(LogLevel::note,
                  "a frame took longer than max_catch_up, and the rest of its time was dropped");
    state.smoothing = true;
    state.unspent_seconds += std::min(seconds, most);
    // Frames that add up to a tick must not fall short of it by a rounding error.
    const double ticks = std::floor(state.unspent_seconds * state.tick_rate + 1e-6);
    state.unspent_seconds -= ticks * tick_seconds;
    return run(state, static_cast<std::uint64_t>(ticks));
}

std::span<const Event> World::events() const {
    return state_->events.part(0, state_->published_events);
}

const Ground& World::ground() const {
    return state_->own_ground ? *state_->own_ground : state_->terrain;
}

std::uint64_t World::seed() const {
    return state_->seed;
}

std::uint32_t World::tick_rate() const {
    return state_->tick_rate;
}

std::uint64_t World::ticks() const {
    return state_->age();
}

double World::time() const {
    const StandardFloats floats;
    return state_->time();
}

float World::light() const {
    return state_->light;
}

Clock World::clock() const {
    const StandardFloats floats;
    return {static_cast<float>(state_->skies.hour(state_->time())), state_->skies.clock.day_seconds};
}

Weather World::weather() const {
    return state_->skies.weather;
}

std::span<const SpawnProposal> World::spawn_proposals() const {
    return state_->newcomers.part(0, state_->newcomers.size());
}

Counters World::counters() const {
    // A near animal thinks about 1.6 times a second.
    Counters counters = state_->counters;
    counters.dormant_skips = state_->slept_ticks * 8 / (5 * std::uint64_t{state_->tick_rate});
    return counters;
}

PhaseTimes World::phase_times() const {
    return state_->phase_times;
}

std::uint64_t World::hash() const {
    return hash_state(*state_);
}

std::size_t World::memory_used() const {
    return state_->memory.used() + sizeof(WorldState);
}

}  // namespace veld
