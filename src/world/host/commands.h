// The calls that change a world. An input log has each that succeeded, in order, with the ticks in between.
#pragma once

#include "base/packing.h"
#include "world/host/command_arguments.h"
#include "world/store/state.h"

namespace veld {

template <auto... Calls>
struct CommandList {};

/// A call's place here gives its opcode, and its parameters give what is recorded and replayed.
using Commands = CommandList<
    &World::add_actor, &World::remove_actor, &World::move_actors, &World::hurt, &World::make_noise,
    &World::spawn_group, &World::adopt, &World::remove_animal, &World::teleport, &World::set_user_value,
    &World::give_order, &World::set_control, &World::report_moves, &World::ground_changed,
    &World::add_feature, &World::set_gate, &World::update_actor, &World::report_attack, &World::set_brain,
    &World::reset_brain, &World::set_tags, &World::set_owner, &World::set_persistent, &World::set_light,
    &World::set_clock, &World::set_weather, &World::veto_spawn, &World::set_exclusions, &World::harvest,
    &World::keep_carcass, &World::remove_carcass, &World::place_bait, &World::unload_region,
    &World::load_region, &World::remove_feature, &World::change_feature, &World::abandon_region,
    &World::move_carcass, &World::feed, &World::set_trust, &World::set_home, &World::mount, &World::ride,
    &World::dismount, &World::set_sign_settings, &World::play_lure>;

/// The entries of a log that are not in that list. Its opcodes follow these.
enum class Opcode : std::uint8_t { tick, hashed_tick, reload_species, first_command };

template <auto Call>
struct CommandTag {};

template <auto Call, auto... Calls>
consteval Opcode opcode_of(CommandList<Calls...> /*list*/) {
    constexpr std::array matches{std::is_same_v<CommandTag<Call>, CommandTag<Calls>>...};
    static_assert(std::ranges::count(matches, true) == 1, "a logged call must be in Commands, once");
    return static_cast<Opcode>(static_cast<int>(Opcode::first_command) +
                               (std::ranges::find(matches, true) - matches.begin()));
}

/// Adds an entry, if the world is being recorded.
template <class... Arguments>
Status log_entry(WorldState& state, Opcode opcode, const Arguments&... arguments) {
    Recording& recording = state.recording;
    if (recording.hash_interval == 0) return {};
    Packer([&](std::string_view bytes) {
        recording.whole = recording.whole && recording.inputs.append(bytes);
    }).pack(opcode, arguments...);
    return {};
}

/// Logs a call that has succeeded. It takes the call's own arguments.
template <auto Call, class... Arguments>
Status log_command(WorldState& state, const Arguments&... arguments) {
    return [&]<class Returned, class... Parameters>(Returned (World::* /*call*/)(Parameters...)) {
        static_assert((std::is_same_v<std::remove_cvref_t<Parameters>, Arguments> && ...));
        return log_entry(state, opcode_of<Call>(Commands()), arguments...);
    }(Call);
}

}  // namespace veld
