// How the arguments of the host's calls are written in an input log.
#pragma once

#include "map/reflection.h"
#include "veld/world.h"

namespace veld {

template <>
struct Reflect<AnimalHandle> {
    static void list(auto& self, auto& visit) {
        visit("index", self.index);
        visit("generation", self.generation);
    }
};

template <>
struct Reflect<ActorHandle> : Reflect<AnimalHandle> {};

template <>
struct Reflect<FeatureHandle> {
    static void list(auto& self, auto& visit) { visit("id", self.id); }
};

template <>
struct Reflect<Party> {
    static void list(auto& self, auto& visit) {
        visit("animal", self.animal);
        visit("actor", self.actor);
    }
};

template <>
struct Reflect<Actor> {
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
struct Reflect<ActorMove> {
    static void list(auto& self, auto& visit) {
        visit("actor", self.actor);
        visit("position", self.position);
        visit("yaw", self.yaw);
    }
};

template <>
struct Reflect<Hurt> {
    static void list(auto& self, auto& visit) {
        visit("amount", self.amount);
        visit("by", self.by);
        visit("by_animal", self.by_animal);
        visit("from", self.from);
        visit("zone", self.zone);
    }
};

template <>
struct Reflect<Control> {
    static void list(auto& self, auto& visit) {
        visit("mover", self.mover);
        visit("host_damage", self.host_damage);
    }
};

template <>
struct Reflect<MoveReport> {
    static void list(auto& self, auto& visit) {
        visit("animal", self.animal);
        visit("position", self.position);
        visit("outcome", self.outcome);
    }
};

template <>
struct Reflect<Order> {
    static void list(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("position", self.position);
        visit("actor", self.actor);
        visit("animal", self.animal);
        visit("speed", self.speed);
        visit("distance", self.distance);
        visit("fearless", self.fearless);
        visit("range", self.range);
    }
};

template <>
struct Reflect<Adoption> {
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
struct Reflect<Bait> {
    static void list(auto& self, auto& visit) {
        visit("position", self.position);
        visit("food", self.food);
        visit("seconds", self.seconds);
        visit("tag", self.tag);
        visit("by", self.by);
        visit("appeal", self.appeal);
    }
};

template <>
struct Reflect<Reins> {
    static void list(auto& self, auto& visit) {
        visit("direction", self.direction);
        visit("speed", self.speed);
    }
};

template <>
struct Reflect<Lure> {
    static void list(auto& self, auto& visit) {
        visit("position", self.position);
        visit("species", self.species);
        visit("radius", self.radius);
        visit("seconds", self.seconds);
    }
};

}  // namespace veld
