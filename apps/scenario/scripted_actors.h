// The stage's people: the part that a game's own characters would play.
#pragma once

#include <string>
#include <vector>

#include "veld/ambience.h"

namespace veld::scenario {

enum class Pace : std::uint8_t { sneak, walk, run };
enum class RidingGait : std::uint8_t { walk, trot, canter, gallop };

/// Metres a second.
[[nodiscard]] float speed_of(RidingGait gait, const Species& mount);

/// What a player's hands ask for.
struct Steering {
    Vec2 way{};  ///< Of any length; with none it stands.
    Pace pace = Pace::walk;
    RidingGait gait = RidingGait::trot;  ///< In place of `pace`, on a mount.
};

/// Metres.
inline constexpr double strike_reach = 2.4;
/// The share that sneaking takes off the range at which a person is seen.
inline constexpr float sneaking_stealth = 0.7F;

struct Person {
    ScriptedActor role;
    ActorHandle handle{};  ///< Stale once it has died.
    Vec3 position{};
    float health = 0;
    std::size_t waypoint = 0;
    AnimalHandle quarry{};
    double next_look = 0;  ///< These times are in seconds from the start.
    double next_strike = 0;
    double reeling_until = 0;
    double running_until = 0;
    Vec2 running_from{};
    std::optional<Steering> steering{};  ///< Set for one that a player moves.
    float yaw = 0;                       ///< The way that it last walked or struck.
    AnimalHandle mount{};                ///< What it rides. Its `position` is then the mount's.
    bool unarmed = false;  ///< If set it is as weak as a civilian, and wins trust by calm company.

    [[nodiscard]] bool alive() const { return health > 0; }
};

/// A bite that a person took.
struct Injury {
    const Person* victim = nullptr;
    std::uint64_t biter = 0;
    bool fatal = false;
};

[[nodiscard]] std::uint16_t species_index(const Map& map, const std::string& id);

class ScriptedActors {
public:
    /// Adds those of the map's actors that are not yet in the world.
    Status enter(const Map& map, World& world);
    /// Adds one who is not in the map. A save does not keep such people.
    Status join(const ScriptedActor& role, World& world);
    // Each of these six does nothing for a name that is nobody's.
    /// The others keep their indices: it leaves a dead marker with no name, whose place `join` fills.
    void dismiss(std::string_view name, World& world);
    /// From now on it goes as it is steered, and around what is in its way.
    Status steer(std::string_view name, const Steering& steering, World& world);
    /// Strikes the nearest animal within reach, or else the air, if it is ready to.
    void swing(std::string_view name, World& world);
    Status set_unarmed(std::string_view name, bool unarmed, World& world);
    /// Its steering works the reins until the ride ends. A save does not keep a ride.
    Status mount(std::string_view name, AnimalHandle animal, World& world);
    Status dismount(std::string_view name, World& world);

    /// Moves them through the coming tick, and lets them strike.
    Status act(const Map& map, World& world, const Ambience& ambience, double seconds);
    /// Takes the bites of the tick that has just run, and keeps riders with their mounts.
    void suffer(World& world);

    /// For the host's part of a save. People are known by their names, so the map may gain and lose some.
    [[nodiscard]] std::string write() const;
    Status read(const std::string& saved, const Map& map, World& world);

    /// Everyone stays where they are from now on.
    void stand_still() {
        for (Person& person : people_) person.role.speed = 0;
    }

    [[nodiscard]] const std::vector<Person>& people() const { return people_; }
    /// Null for a name or a handle that is nobody's.
    [[nodiscard]] const Person* find(std::string_view name) const;
    [[nodiscard]] const Person* find(ActorHandle handle) const;
    /// For a copy, whose injuries would point into the original.
    void forget_injuries() { injuries_.clear(); }
    /// From the last `suffer`.
    [[nodiscard]] const std::vector<Injury>& injuries() const { return injuries_; }

private:
    [[nodiscard]] Person* living(std::string_view name);
    void strike(Person& person, World& world) const;

    std::vector<Person> people_;
    std::vector<AnimalHandle> hostiles_;
    std::vector<Injury> injuries_;
    std::vector<ActorMove> moves_;
};

}  // namespace veld::scenario
