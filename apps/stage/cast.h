// The stage's people: the part that a game's own characters would play.
#pragma once

#include <string>
#include <vector>

#include "veld/ambience.h"

namespace veld::stage {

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

    [[nodiscard]] bool alive() const { return health > 0; }
};

/// A bite that a person took.
struct Injury {
    const Person* victim = nullptr;
    std::uint64_t biter = 0;
    bool fatal = false;
};

/// The living member of a species that is nearest to a point.
[[nodiscard]] std::optional<Animal> nearest_animal(const World& world, std::uint16_t species, Vec2 to);
[[nodiscard]] std::uint16_t species_index(const Map& map, const std::string& id);

class Cast {
public:
    /// Adds those of the map's actors that are not yet in the world.
    Status enter(const Map& map, World& world);
    /// Moves them through the coming tick, and lets them strike.
    Status act(const Map& map, World& world, const Ambience& ambience, double seconds);
    /// Takes the bites of the tick that has just run.
    void suffer(World& world);

    /// For the host's part of a save. People are known by their names, so the map may gain and lose some.
    [[nodiscard]] std::string write() const;
    Status read(const std::string& saved, const Map& map, World& world);

    [[nodiscard]] const std::vector<Person>& people() const { return people_; }
    /// Null for a name or a handle that is nobody's.
    [[nodiscard]] const Person* find(std::string_view name) const;
    [[nodiscard]] const Person* find(ActorHandle handle) const;
    /// From the last `suffer`.
    [[nodiscard]] const std::vector<Injury>& injuries() const { return injuries_; }

private:
    void strike(Person& person, World& world) const;

    std::vector<Person> people_;
    std::vector<AnimalHandle> hostiles_;
    std::vector<Injury> injuries_;
    std::vector<ActorMove> moves_;
};

}  // namespace veld::stage
