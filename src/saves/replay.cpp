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
#include "world/host/commands.h"
#include "world/host/species_reload.h"
#include "world/store/state.h"

namespace veld {
namespace {

constexpr Format log_format{"VELDPLAY", "input log"};

/// What holds an argument that has been read from a log.
template <class Parameter>
struct Held {
    using Type = Parameter;
};

template <class Item>
struct Held<std::span<const Item>> {
    using Type = std::vector<Item>;
};

/// Reads the arguments of a call in order, and makes it. Returns whether it was accepted.
template <class Returned, class... Parameters>
bool call_again(Unpacker& inputs, World& world, Returned (World::*call)(Parameters...)) {
    const std::tuple arguments{inputs.next<typename Held<std::remove_cvref_t<Parameters>>::Type>()...};
    return inputs.sound() &&
           std::apply([&](const auto&... each) { return static_cast<bool>((world.*call)(each...)); },
                      arguments);
}

bool reload_again(Unpacker& inputs, WorldState& state) {
    const StandardFloats floats;
    const auto all = inputs.next<std::vector<WorldSpecies>>();
    std::vector<Species> species(all.size());
    std::ranges::transform(all, species.begin(), &WorldSpecies::species);
    return inputs.sound() && check_all_species(species, state.registry) && reload(state, all);
}

/// Whether the world accepts it. Nothing if there is no such opcode.
template <auto... Calls>
std::optional<bool> repeat(Opcode opcode, Unpacker& inputs, World& world, CommandList<Calls...> /*list*/) {
    if (opcode == Opcode::tick) return static_cast<bool>(world.step());
    if (opcode == Opcode::hashed_tick) return world.step() && inputs.next<std::uint64_t>() == world.hash();
    if (opcode == Opcode::reload_species) return reload_again(inputs, Internals::of(world));
    constexpr std::array<bool (*)(Unpacker&, World&), sizeof...(Calls)> replays{
        [](Unpacker& from, World& to) { return call_again(from, to, Calls); }...};
    const auto place = static_cast<std::size_t>(opcode) - static_cast<std::size_t>(Opcode::first_command);
    return place < replays.size() ? std::optional(replays[place](inputs, world)) : std::nullopt;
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
        const auto opcode = inputs.next<Opcode>();
        // An input that was accepted then and is refused now shows a difference too.
        const std::optional<bool> same = repeat(opcode, inputs, world, Commands());
        if (!inputs.sound() || !same) return damaged(log_format, "its inputs make no sense");
        if (!*same) return Replay{world.ticks(), world.hash(), world.ticks()};
    }
    return Replay{world.ticks(), world.hash()};
}

}  // namespace veld
