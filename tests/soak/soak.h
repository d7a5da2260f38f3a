// Runs a generated world under a host that meddles at random, beside a twin that is reloaded now and then.
#pragma once

#include <functional>

#include "soak/invariants.h"
#include "soak/invention.h"

namespace veld::test {

class Soak {
public:
    explicit Soak(std::uint64_t seed, Cast cast = Cast::kept);

    /// The host's calls, a tick and the checks.
    std::optional<Breach> step();
    /// Up to its end or the first breach.
    std::optional<Breach> run();

    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] const Invention& invention() const { return made_; }

    [[nodiscard]] std::uint64_t patches() const { return patches_; }
    [[nodiscard]] std::uint64_t crashes() const { return crashes_; }

    /// Runs between the two glimpses, behind the back of the host and the twin.
    std::function<void(Soak&)> sabotage;
    /// Alters what the checks are shown.
    std::function<void(CreatureSample&)> forgery;

private:
    struct Person {
        ActorHandle handle;
        Vec2 at;
        Vec2 goal;
        float speed = 0;
    };
    struct Parcel {
        Bounds box;
        std::string bytes;
        std::map<std::uint64_t, std::string> animals;  ///< Their species, by id.
    };

    /// Makes a call of both worlds. Random calls may well be refused.
    template <class Call>
    auto both(const Call& call) {
        static_cast<void>(call(twin_));
        return call(world_);
    }

    std::optional<Breach> reload_twin();

    // upheavals.cpp
    std::optional<Breach> patch();
    void crash();
    void unload(const Bounds& box);
    void stream();

    // meddling.cpp
    void move_bodies();
    /// Returns whether it did.
    bool meddle();
    Vec3 on_ground(Vec2 at);
    Vec3 somewhere();
    void change_cast();
    void change_ground();
    void change_skies();
    void change_species();
    void add_animals();

    void handle_remains();
    void harm(const Animal& animal);
    void command(const Animal& animal);
    void rewire(const Animal& animal);

    // husbandry.cpp
    void hunt(const Animal& animal);
    void tame(const Animal& animal);
    void ride(const Animal& animal);
    void herd(const Animal& animal);

    Invention made_;
    GridRandom dice_;
    GridRandom fate_;  ///< For patches and crashes.
    World world_;
    World twin_;
    Snapshot snapshot_;
    CreatureSample seen_;
    Invariants invariants_;
    HostBooks books_;
    std::vector<Person> people_;
    std::vector<Parcel> parcels_;
    std::optional<Parcel> last_loaded_;
    float calls_a_second_;
    std::uint64_t patches_ = 0;
    std::uint64_t crashes_ = 0;
};

struct SoakTotals : Counters {
    std::uint64_t patches = 0;
    std::uint64_t crashes = 0;
};

/// Empty if all held. Otherwise what did not, and how to run that world alone.
std::string soak_world(std::uint64_t seed, SoakTotals* totals = nullptr, Cast cast = Cast::kept);

}  // namespace veld::test
