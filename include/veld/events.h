// Handles to the bodies in a world, and the things that happen to them.
#pragma once

#include <cstdint>
#include <string_view>

#include "veld/life.h"
#include "veld/vector.h"

namespace veld {

/// Names an animal while it lives. A default handle names none.
struct AnimalHandle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    explicit operator bool() const { return generation != 0; }
    bool operator==(const AnimalHandle&) const = default;
};

/// Names one of the host's characters until it is removed. A default handle names none.
struct ActorHandle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    explicit operator bool() const { return generation != 0; }
    bool operator==(const ActorHandle&) const = default;
};

/// An animal, an actor or nobody.
struct Party {
    AnimalHandle animal{};
    ActorHandle actor{};
    std::uint64_t id = 0;    ///< The animal's id; 0 for anyone else.
    std::uint64_t user = 0;  ///< The host's own value for it.
};

enum class EventKind : std::uint8_t {
    /// The subject appeared. Detail: `start`, `respawn`, `wave`, `roaming`, `region`, `host` or `patch`.
    spawn,
    flee,        ///< The subject began to run, from the target if there is one.
    hunt,        ///< The subject chose the target as its quarry.
    give_up,     ///< The subject left a quarry that still lives.
    alarm,       ///< The subject set its herd running.
    call,        ///< The subject called its pack against the target.
    bite_start,  ///< The subject began a bite: the cue for its sound.
    bite,        ///< The bite landed. Veld applies `amount`, unless the host keeps the target's health.
    hurt,        ///< The subject lost `amount` of health to the target.
    death,       ///< The subject died; `amount` is its mass. Detail: `bite`, `host`, `hunger` or `bleeding`.
    wave,        ///< A timed wave was released, led by the subject. Detail: its label.
    scatter,     ///< Ambience: a flock burst away from a threat.
    flyover,     ///< Ambience: a flock set out. Its end is not an event.
    removed,     ///< The host took the subject out of the world. Detail: `lost`, if its region was given up.
    arrived,     ///< The subject has reached the place that it was ordered to. A herder has brought `amount`.
    unreachable,   ///< The subject can get no nearer to the place that it was ordered to, and holds there.
    despawn,       ///< The subject left the world, far from every player. Detail: `roaming` or `region`.
    birth,         ///< The subject was born beside the target.
    blood,         ///< The subject has bled `amount` here. It comes about once a second.
    carcass_gone,  ///< The carcass or bait with the subject's id is gone. Detail: `eaten` or `rotted`.
    trapped,       ///< The subject, a walker, cannot get 12 m away. It comes once, until it has been freed.
    contact_call,  ///< The subject called out: the cue for its sound. Detail: `answer`, if to a lure.
    trust,   ///< The subject's `Tameness` toward the target has changed to the detail. `amount` is its trust.
    shy,     ///< The subject, a mount, has shied under the target. Detail: `threw`, if that ended the ride.
    refuse,  ///< The subject, a mount, has stopped short of where the target asks it to go.
};

[[nodiscard]] const char* name_of(EventKind kind);

struct Event {
    EventKind kind = EventKind::spawn;
    bool stagger = false;       ///< Bite: whether the victim should reel. Armed actors do not.
    std::uint16_t species = 0;  ///< The subject's species, as an index into the map's.
    float amount = 0;
    double time = 0;  ///< Seconds.
    Party subject{};
    Party target{};
    Vec3 position{};
    std::string_view detail{};  ///< Lives as long as the world.
    float food = 0;             ///< Death: the food value of the body.
    Zone zone = Zone::unknown;  ///< Hurt: the part of the body.
};

}  // namespace veld
