// The host's characters, and the anchors that keep animals awake.
#pragma once

#include <array>

#include "base/slots.h"
#include "space/grid.h"
#include "world/store/species_table.h"
#include "world/store/view_cone.h"

namespace veld {

/// An actor's mount, and what it asks of it.
struct Ride {
    Ref mount;
    Vec2f way{};  ///< A unit vector, or none.
    float speed = 0;
    float turn = 0;  ///< Radians a second at which the mount is turning.
    Vec2f shy_way{};
    std::uint64_t frightened_at = 0;  ///< The world's age when the mount last had a chance to shy.
    bool shies = false;               ///< Whether it took that chance.
    bool refusing = false;

    static void list(auto& self, auto& visit) {
        visit("mount", self.mount);
        visit("way_x", self.way.x);
        visit("way_z", self.way.z);
        visit("speed", self.speed);
        visit("turn", self.turn);
        visit("shy_x", self.shy_way.x);
        visit("shy_z", self.shy_way.z);
        visit("frightened_at", self.frightened_at);
        visit("shies", self.shies);
        visit("refusing", self.refusing);
    }
};

struct ActorRecord {
    std::uint64_t user = 0;
    std::uint32_t slot = 0;
    std::int32_t y = 0;
    float radius = 0;
    float height = 0;
    float strength = 0;
    Vec2f velocity;  ///< Smoothed, since a host may move it more or less often than the world ticks.
    Fixed2 last_spot;
    Fixed2 searched;  ///< Where it was when it last looked for sleepers to wake.
    bool has_searched = false;
    bool perceptible = true;
    // Where it was, how it faced and how far it saw when it last woke the sleepers in its view.
    Fixed2 looked_from;
    float looked_yaw = 0;
    float looked_range = 0;
    float yaw = 0;
    float stealth = 0;
    View view;
    Ref attacker;
    std::uint32_t attacked_at = 0;  ///< A tick.
    Ride ride;

    static void list(auto& self, auto& visit) {
        visit("user", self.user);
        visit("slot", self.slot);
        visit("y", self.y);
        visit("radius", self.radius);
        visit("height", self.height);
        visit("strength", self.strength);
        visit("velocity_x", self.velocity.x);
        visit("velocity_z", self.velocity.z);
        visit("last_spot", self.last_spot);
        visit("searched", self.searched);
        visit("has_searched", self.has_searched);
        visit("looked_from", self.looked_from);
        visit("looked_yaw", self.looked_yaw);
        visit("looked_range", self.looked_range);
        visit("perceptible", self.perceptible);
        visit("yaw", self.yaw);
        visit("stealth", self.stealth);
        visit("view_angle", self.view.angle);
        visit("view_range", self.view.range);
        visit("attacker", self.attacker);
        visit("attacked_at", self.attacked_at);
        visit("ride", self.ride);
    }
};

/// Dense columns. Removing one moves the last into its place.
struct Actors {
    explicit Actors(Memory& memory)
        : x(memory),
          z(memory),
          tags(memory),
          anchors(memory),
          names(memory),
          records(memory),
          slots(memory),
          views(memory) {}

    Buffer<std::int32_t> x;
    Buffer<std::int32_t> z;
    Buffer<TagMask> tags;     ///< From its names; none for an actor that animals cannot sense.
    Buffer<TagMask> anchors;  ///< 1 for an anchor, so that a grid can take this for its tags.
    Buffer<TagNames> names;
    Buffer<ActorRecord> records;
    Slots slots;
    Buffer<ActorView> views;  ///< Within a tick: where no group may fall dormant.

    [[nodiscard]] std::uint32_t size() const { return records.size(); }
    [[nodiscard]] Fixed2 spot(std::uint32_t index) const { return {x[index], z[index]}; }
    [[nodiscard]] Fixed3 point(std::uint32_t index) const { return {x[index], records[index].y, z[index]}; }
    [[nodiscard]] std::uint32_t find(Ref ref) const { return slots.find(ref.index(), ref.generation); }

    [[nodiscard]] Ref ref(std::uint32_t index) const {
        return {records[index].slot | Ref::actor_bit, slots.generation(records[index].slot)};
    }

    [[nodiscard]] bool reserve(std::size_t count) {
        return x.reserve(count) && z.reserve(count) && tags.reserve(count) && anchors.reserve(count) &&
               names.reserve(count) && records.reserve(count) && slots.reserve(count + slots.withheld()) &&
               views.reserve(count);
    }

    void shrink_to(std::size_t count) {
        x.shrink_to(count);
        z.shrink_to(count);
        tags.shrink_to(count);
        anchors.shrink_to(count);
        names.shrink_to(count);
        records.shrink_to(count);
        slots.shrink_to(count);
        views.cut_to(count);
    }

    /// There must be room.
    std::uint32_t add() {
        const std::uint32_t index = size();
        x.push(0);
        z.push(0);
        tags.push(0);
        anchors.push(0);
        names.push({});
        records.push({}).slot = slots.open(index);
        return index;
    }

    void remove(std::uint32_t index) {
        const std::uint32_t slot = records[index].slot;
        slots.move(records.back().slot, index);
        slots.close(slot);
        x.remove_unordered(index);
        z.remove_unordered(index);
        tags.remove_unordered(index);
        anchors.remove_unordered(index);
        names.remove_unordered(index);
        records.remove_unordered(index);
    }

    static void list(auto& self, auto& visit) {
        visit("x", self.x);
        visit("z", self.z);

        visit("anchors", self.anchors);
        visit("names", self.names);
        visit("records", self.records);
        visit("slots", self.slots);
    }
};

/// Anchors that never move: the terrain's structures.
struct Landmarks {
    explicit Landmarks(Memory& memory) : x(memory), z(memory), anchors(memory) {}

    Buffer<std::int32_t> x;
    Buffer<std::int32_t> z;
    Buffer<TagMask> anchors;
};

}  // namespace veld
