// The input log: each call that changed a world, in order, with its ticks and their hashes in between.
#pragma once

#include "base/packing.h"
#include "map/listings.h"
#include "world/state.h"

namespace veld {

/// These numbers are written in logs, so new ones go at the end.
enum class Input : std::uint8_t {
    tick,
    hashed_tick,
    add_actor,
    remove_actor,
    move_actors,
    hurt,
    make_noise,
    spawn_group,
    adopt,
    remove_animal,
    teleport,
    set_user_value,
    give_order,
    set_control,
    report_moves,
    ground_changed,
    add_feature,
    set_gate,
    update_actor,
    report_attack,
    set_brain,
    reset_brain,
    set_tags,
    set_owner,
    set_persistent,
    reload_species,
    set_light,
    set_clock,
    set_weather,
    veto_spawn,
    set_exclusions,
    harvest,
    keep_carcass,
    remove_carcass,
    place_bait,
    unload_region,
    load_region,
    remove_feature,
    change_feature,
    abandon_region,
    count,
};

template <>
struct Listing<AnimalHandle> {
    static void list(auto& self, auto& visit) {
        visit("index", self.index);
        visit("generation", self.generation);
    }
};

template <>
struct Listing<ActorHandle> : Listing<AnimalHandle> {};

template <>
struct Listing<FeatureHandle> {
    static void list(auto& self, auto& visit) { visit("id", self.id); }
};

template <>
struct Listing<Party> {
    static void list(auto& self, auto& visit) {
        visit("animal", self.animal);
        visit("actor", self.actor);
    }
};

template <>
struct Listing<Actor> {
    static void list(auto& self, auto& visit) {
        visit("position", self.position);
        visit("tags", self.tags);
        visit("radius", self.radius);
        visit("height", self.height);
        visit("strength", self.strength);
        visit("anchor", self.anchor);
        visit("perceptible", self.perceptible);
        visit("yaw", self.yaw);
        visit("stealth", self.stealth);
        visit("view_angle", self.view.angle);
        visit("view_range", self.view.range);
        visit("user", self.user);
    }
};

template <>
struct Listing<ActorMove> {
    static void list(auto& self, auto& visit) {
        visit("actor", self.actor);
        visit("position", self.position);
        visit("yaw", self.yaw);
    }
};

template <>
struct Listing<Hurt> {
    static void list(auto& self, auto& visit) {
        visit("amount", self.amount);
        visit("by", self.by);
        visit("by_animal", self.by_animal);
        visit("from", self.from);
        visit("zone", self.zone);
    }
};

template <>
struct Listing<Control> {
    static void list(auto& self, auto& visit) {
        visit("mover", self.mover);
        visit("host_damage", self.host_damage);
    }
};

template <>
struct Listing<MoveReport> {
    static void list(auto& self, auto& visit) {
        visit("animal", self.animal);
        visit("position", self.position);
        visit("outcome", self.outcome);
    }
};

template <>
struct Listing<Order> {
    static void list(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("position", self.position);
        visit("actor", self.actor);
        visit("animal", self.animal);
        visit("speed", self.speed);
        visit("distance", self.distance);
        visit("fearless", self.fearless);
    }
};

template <>
struct Listing<Adoption> {
    static void list(auto& self, auto& visit) {
        visit("species", self.species);
        visit("position", self.position);
        visit("yaw", self.yaw);
        visit("group", self.group);
        visit("health", self.health);
        visit("user", self.user);
        visit("control", self.control);
    }
};

template <>
struct Listing<Bait> {
    static void list(auto& self, auto& visit) {
        visit("position", self.position);
        visit("food", self.food);
        visit("seconds", self.seconds);
        visit("tag", self.tag);
    }
};

/// Logs a call that has succeeded, if the world is being recorded.
template <class... Arguments>
Status record(WorldState& state, Input input, const Arguments&... arguments) {
    Recording& recording = state.recording;
    if (recording.hash_interval == 0) return {};
    Packer([&](std::string_view bytes) {
        recording.whole = recording.whole && recording.inputs.append(bytes);
    }).pack(input, arguments...);
    return {};
}

}  // namespace veld
