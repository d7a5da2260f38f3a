// Checks of grazing, flight and numbers.
#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "scenario/check.h"
#include "scenario/geometry.h"

namespace veld::scenario {
namespace {

/// A herd grazes when it stays together, spends a fair share of its time eating, and moves on between spells.
class Grazing final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        std::map<std::uint32_t, Centroid> centres;
        for (const Animal& animal : stage.world().animals()) {
            if (concerns(animal.species)) centres[animal.group].add(animal.position);
        }
        for (const Animal& animal : stage.world().animals()) {
            if (concerns(animal.species)) note(animal, centres[animal.group]);
        }
    }

    [[nodiscard]] Finding finding() const override {
        std::size_t good = 0;
        std::string figures;
        for (const auto& [number, herd] : herds_) {
            const double share = herd.grazing / herd.samples;
            const auto moved = static_cast<std::size_t>(
                std::ranges::count(herd.spots, true, [](const auto& spot) { return spot.second.moved_on; }));
            good += share >= least_share && herd.widest <= widest && 2 * moved >= herd.size &&
                            herd.roamed >= least_move
                        ? 1
                        : 0;
            if (!figures.empty() || share == 0) continue;
            figures = fmt::format(
                "; group {} grazed {:.0f}% of the time, kept within {:.1f} m and moved {:.1f} m, and {} of "
                "{} grazed again elsewhere",
                number, 100 * share, herd.widest, herd.roamed, moved, herd.size);
        }
        Finding found = at_least(good, "herds kept together, grazed and moved on");
        found.detail += figures;
        return found;
    }

private:
    static constexpr double least_share = 0.2;
    static constexpr double widest = 10;
    static constexpr double least_move = 1;

    struct Spot {
        Vec3 first;
        bool moved_on = false;
    };

    struct Herd {
        Vec3 start;
        std::size_t size = 0;
        double samples = 0;
        double grazing = 0;
        double widest = 0;  ///< The farthest that any member was from the centre.
        double roamed = 0;
        std::map<std::uint64_t, Spot> spots{};
    };

    void note(const Animal& animal, const Centroid& centre) {
        Herd& herd = herds_.try_emplace(animal.group, Herd{centre.mean()}).first->second;
        herd.size = std::max(herd.size, static_cast<std::size_t>(centre.count()));
        herd.widest = std::max(herd.widest, distance(animal.position, centre.mean()));
        herd.roamed = std::max(herd.roamed, distance(herd.start, centre.mean()));
        ++herd.samples;
        if (animal.action != Action::graze) return;
        ++herd.grazing;
        Spot& spot = herd.spots.try_emplace(animal.id, Spot{animal.position}).first->second;
        spot.moved_on = spot.moved_on || distance(spot.first, animal.position) >= least_move;
    }

    std::map<std::uint32_t, Herd> herds_;
};

/// An animal has fled when it has run well away from where the threat was.
class Fleeing final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        const World& world = stage.world();
        for (const Event& event : world.events()) {
            const std::optional<Animal> animal = world.animal(event.subject.animal);
            if (!animal || !concerns(event.species)) continue;
            if (event.kind != EventKind::alarm && event.kind != EventKind::flee) continue;
            if (const Person* person = stage.cast().find(event.target.actor)) {
                threats_[animal->group] = person->position;
            } else if (const std::optional<Animal> hunter = world.animal(event.target.animal)) {
                threats_[animal->group] = hunter->position;
            } else if (event.kind == EventKind::alarm) {
                threats_.erase(animal->group);
            }
            // From an unseen cause, such as a noise, any way is away.
            const auto threat = threats_.find(animal->group);
            if (event.kind == EventKind::flee)
                runs_[animal->id] = {event.position,
                                     threat == threats_.end() ? event.position : threat->second};
        }
        for (const Animal& animal : world.animals()) {
            const auto run = runs_.find(animal.id);
            if (run == runs_.end() || (animal.behaviour != "flee" && animal.behaviour != "retreat")) continue;
            const auto& [start, threat] = run->second;
            if (distance(animal.position, threat) >= distance(start, threat) + least_gain)
                fled_.insert(animal.id);
        }
    }

    [[nodiscard]] Finding finding() const override {
        return at_least(fled_.size(), "animals ran 4 m or more away from a threat");
    }

private:
    static constexpr double least_gain = 4;

    std::map<std::uint32_t, Vec3> threats_;
    std::map<std::uint64_t, std::pair<Vec3, Vec3>> runs_;
    std::set<std::uint64_t> fled_;
};

/// Birds count only when the expectation names their species, so that they cannot stand in for lost animals.
class Numbers final : public Check {
public:
    Numbers(const Stage& stage, const Expectation& expected)
        : Check(stage, expected), first_(count(stage)), fewest_(first_) {}

    void observe(const Stage& stage) override { fewest_ = std::min(fewest_, count(stage)); }

    [[nodiscard]] Finding finding() const override {
        const std::size_t wanted = expectation().count.value_or(std::max<std::size_t>(first_, 1));
        return {fewest_ >= wanted ? Outcome::passed : Outcome::failed,
                fmt::format("never fewer than {} alive (expected at least {})", fewest_, wanted)};
    }

private:
    [[nodiscard]] std::size_t count(const Stage& stage) const {
        const std::string& species = expectation().species;
        return species.empty() ? stage.world().animals().size()
                               : stage.alive(species_index(stage.map(), species));
    }

    std::size_t first_;
    std::size_t fewest_;
};

}  // namespace

std::unique_ptr<Check> watch_grazing(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Grazing>(stage, expectation);
}

std::unique_ptr<Check> watch_flight(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Fleeing>(stage, expectation);
}

std::unique_ptr<Check> watch_population(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Numbers>(stage, expectation);
}

}  // namespace veld::scenario
