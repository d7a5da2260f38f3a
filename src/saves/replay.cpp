// Input logs: a save of where the recording began, and every input from there.

// g++ 12 follows a settings table down the kinds of member that its struct does not have.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#endif

#include <tuple>

#include "base/float_mode.h"
#include "map/map_check.h"
#include "saves/container.h"
#include "saves/internals.h"
#include "veld/saves.h"
#include "world/input_log.h"
#include "world/phases.h"

namespace veld {
namespace {

constexpr Format log_format{"VELDPLAY", "input log"};

/// Reads the arguments of a call in order, and makes it. Returns whether it was accepted.
template <class... Arguments, class Call>
bool again(Unpacker& inputs, World& world, Call call) {
    std::tuple<Arguments...> arguments{inputs.next<Arguments>()...};
    return inputs.sound() &&
           std::apply([&](const auto&... each) { return static_cast<bool>((world.*call)(each...)); },
                      arguments);
}

bool reload_again(Unpacker& inputs, WorldState& state) {
    const StandardFloats floats;
    const auto all = inputs.next<std::vector<WorldSpecies>>();
    std::vector<Species> species(all.size());
    std::ranges::transform(all, species.begin(), &WorldSpecies::species);
    return inputs.sound() && check_all_species(species, state.repertoire) && reload(state, all);
}

bool repeat(Input input, Unpacker& inputs, World& world) {
    switch (input) {
        case Input::tick:
        case Input::hashed_tick: return static_cast<bool>(world.step());
        case Input::add_actor: return again<Actor>(inputs, world, &World::add_actor);
        case Input::remove_actor: return again<ActorHandle>(inputs, world, &World::remove_actor);
        case Input::move_actors: return again<std::vector<ActorMove>>(inputs, world, &World::move_actors);
        case Input::hurt: return again<AnimalHandle, Hurt>(inputs, world, &World::hurt);
        case Input::make_noise: return again<Vec3, float>(inputs, world, &World::make_noise);
        case Input::spawn_group: return again<PlacedGroup>(inputs, world, &World::spawn_group);
        case Input::adopt: return again<Adoption>(inputs, world, &World::adopt);
        case Input::remove_animal: return again<AnimalHandle>(inputs, world, &World::remove_animal);
        case Input::teleport: return again<AnimalHandle, Vec3, float>(inputs, world, &World::teleport);
        case Input::set_user_value:
            return again<AnimalHandle, std::uint64_t>(inputs, world, &World::set_user_value);
        case Input::give_order: return again<AnimalHandle, Order>(inputs, world, &World::give_order);
        case Input::set_control: return again<AnimalHandle, Control>(inputs, world, &World::set_control);
        case Input::report_moves: return again<std::vector<MoveReport>>(inputs, world, &World::report_moves);
        case Input::ground_changed: return again<Bounds>(inputs, world, &World::ground_changed);
        case Input::add_feature: return again<Feature>(inputs, world, &World::add_feature);
        case Input::remove_feature: return again<FeatureHandle>(inputs, world, &World::remove_feature);
        case Input::change_feature:
            return again<FeatureHandle, Feature>(inputs, world, &World::change_feature);
        case Input::set_gate: return again<std::string_view, bool>(inputs, world, &World::set_gate);
        case Input::update_actor: return again<ActorHandle, Actor>(inputs, world, &World::update_actor);
        case Input::report_attack:
            return again<ActorHandle, ActorHandle>(inputs, world, &World::report_attack);
        case Input::set_brain:
            return again<AnimalHandle, std::vector<BrainRow>>(inputs, world, &World::set_brain);
        case Input::reset_brain: return again<AnimalHandle>(inputs, world, &World::reset_brain);
        case Input::set_tags:
            return again<AnimalHandle, std::vector<std::string>>(inputs, world, &World::set_tags);
        case Input::set_owner: return again<AnimalHandle, Party>(inputs, world, &World::set_owner);
        case Input::set_persistent: return again<AnimalHandle, bool>(inputs, world, &World::set_persistent);
        case Input::reload_species: return reload_again(inputs, Internals::of(world));
        case Input::set_light: return again<std::optional<float>>(inputs, world, &World::set_light);
        case Input::set_clock: return again<Clock>(inputs, world, &World::set_clock);
        case Input::set_weather: return again<Weather>(inputs, world, &World::set_weather);
        case Input::veto_spawn: return again<std::uint64_t>(inputs, world, &World::veto_spawn);
        case Input::set_exclusions:
            return again<std::vector<Exclusion>>(inputs, world, &World::set_exclusions);
        case Input::harvest: return again<std::uint64_t, float>(inputs, world, &World::harvest);
        case Input::keep_carcass: return again<std::uint64_t, bool>(inputs, world, &World::keep_carcass);
        case Input::remove_carcass: return again<std::uint64_t>(inputs, world, &World::remove_carcass);
        case Input::place_bait: return again<Bait>(inputs, world, &World::place_bait);
        case Input::unload_region: return again<Bounds>(inputs, world, &World::unload_region);
        case Input::load_region: return again<std::string_view>(inputs, world, &World::load_region);
        case Input::abandon_region: return again<Bounds>(inputs, world, &World::abandon_region);
        case Input::count: break;
    }
    return false;
}

}  // namespace

Status World::start_recording(std::uint32_t hash_interval) {
    if (hash_interval == 0)
        return Error{ErrorCode::bad_input, "expected at least 1", {{}, 0, "hash_interval"}};
    Recording& recording = state_->recording;
    if (recording.hash_interval > 0)
        return Error{ErrorCode::bad_input, "the world is already being recorded"};
    const Result<std::string> start = save_game(*this);
    if (!start) return start.error();
    recording.start.clear();
    if (!recording.start.append(*start)) return out_of_memory();
    recording.inputs.clear();
    recording.hash_interval = hash_interval;
    recording.whole = true;
    ++recording.number;
    return {};
}

Result<std::string> World::stop_recording() {
    Recording& recording = state_->recording;
    if (std::exchange(recording.hash_interval, 0) == 0)
        return Error{ErrorCode::bad_input, "the world is not being recorded"};
    if (!recording.whole) return out_of_memory();
    const std::string header = packed(simulation_version, state_->path_budget * state_->tick_rate);
    return seal(log_format,
                std::array{Section{"header", 1, header},
                           Section{"start", 1, {recording.start.data(), recording.start.size()}},
                           Section{"inputs", 1, {recording.inputs.data(), recording.inputs.size()}}});
}

Result<Replay> replay(const Map& map, std::string_view log, const WorldSettings& settings) {
    const Result<Container> file = Container::open(log_format, log);
    if (!file) return file.error();
    Unpacker header((*file)["header"]);
    if (const auto version = header.next<std::uint32_t>(); version != simulation_version) {
        return Error{version > simulation_version ? ErrorCode::too_new : ErrorCode::mismatch,
                     "this input log has simulation version " + std::to_string(version) +
                         ", and this Veld has " + std::to_string(simulation_version)};
    }
    WorldSettings as_recorded = settings;
    as_recorded.path_budget = header.next<std::uint32_t>();
    Result<LoadedGame> game = load_game(map, (*file)["start"], as_recorded);
    if (!game) return game.error();

    World& world = game->world;
    for (Unpacker inputs((*file)["inputs"]); inputs.left() > 0;) {
        const auto input = inputs.next<Input>();
        // An input that was accepted then and is refused now shows a difference too.
        const bool same = repeat(input, inputs, world) &&
                          (input != Input::hashed_tick || inputs.next<std::uint64_t>() == world.hash());
        if (!inputs.sound() || input >= Input::count) return damaged(log_format, "its inputs make no sense");
        if (!same) return Replay{world.ticks(), world.hash(), world.ticks()};
    }
    return Replay{world.ticks(), world.hash()};
}

}  // namespace veld
