// Checks that suit any species: its behaviours, its events, its cohesion, its heights and its cycles.
#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "scenario/check.h"
#include "scenario/cycles.h"
#include "scenario/geometry.h"

namespace veld::scenario {
namespace {

/// Counts those that a behaviour has led for a second in all.
class BehaviourCheck final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        for (const Animal& animal : stage.world().animals()) {
            if (concerns(animal.species) && animal.behaviour == expectation().behaviour &&
                ++ticks_[animal.id] == stage.tick_rate())
                ++seen_;
        }
    }

    [[nodiscard]] Finding finding() const override {
        return at_least(seen_, "were led by " + expectation().behaviour);
    }

private:
    std::map<std::uint64_t, std::uint32_t> ticks_;
    std::size_t seen_ = 0;
};

class EventCheck final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        for (const Event& event : stage.world().events())
            seen_ += concerns(event.species) && name_of(event.kind) == expectation().behaviour &&
                             event.detail != "start"
                         ? 1
                         : 0;
    }

    [[nodiscard]] Finding finding() const override {
        return at_least(seen_, expectation().behaviour + " events");
    }

private:
    std::size_t seen_ = 0;
};

/// A group holds while its members are near their middle on average. It must also go somewhere.
class CohesionCheck final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        std::map<std::uint32_t, std::vector<Vec3>> groups;
        for (const Animal& animal : stage.world().animals()) {
            if (concerns(animal.species)) groups[animal.group].push_back(animal.position);
        }
        for (const auto& [number, members] : groups) {
            Centroid middle;
            for (const Vec3 member : members) middle.add(member);
            double sum = 0;
            for (const Vec3 member : members) sum += distance(member, middle.mean());
            held_ += sum <= expectation().metres * static_cast<double>(members.size()) ? 1 : 0;
            ++samples_;
            travelled_ =
                std::max(travelled_,
                         distance(starts_.try_emplace(number, middle.mean()).first->second, middle.mean()));
        }
    }

    [[nodiscard]] Finding finding() const override {
        constexpr double least_share = 0.8;
        const double share = samples_ > 0 ? held_ / samples_ : 0;
        return {
            share >= least_share && travelled_ >= expectation().metres ? Outcome::passed : Outcome::failed,
            fmt::format("within {} m of the middle for {:.0f}% of the time, and went {:.0f} m",
                        expectation().metres, 100 * share, travelled_)};
    }

private:
    std::map<std::uint32_t, Vec3> starts_;
    double held_ = 0;
    double samples_ = 0;
    double travelled_ = 0;
};

class Heights final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        for (const Animal& animal : stage.world().animals()) {
            if (!concerns(animal.species)) continue;
            auto& [low, high] =
                spans_.try_emplace(animal.id, animal.position.y, animal.position.y).first->second;
            low = std::min(low, animal.position.y);
            high = std::max(high, animal.position.y);
        }
    }

    [[nodiscard]] Finding finding() const override {
        const auto spanned = [&](const auto& entry) {
            return entry.second.second - entry.second.first >= expectation().metres;
        };
        return at_least(static_cast<std::size_t>(std::ranges::count_if(spans_, spanned)),
                        fmt::format("rose or fell {} m", expectation().metres));
    }

private:
    std::map<std::uint64_t, std::pair<double, double>> spans_;
};

class Cycling final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        const World& world = stage.world();
        if (world.ticks() % stage.tick_rate() != 0) return;
        const auto population = [&](const std::string& id) {
            return world.alive(species_index(stage.map(), id)) +
                   world.counted(species_index(stage.map(), id));
        };
        prey_.push_back(population(expectation().species));
        predators_.push_back(population(expectation().predator));
    }

    [[nodiscard]] Finding finding() const override {
        const Cycles cycles = measure_cycles(prey_, predators_);
        return {cycles.holds(expectation().count.value_or(4)) ? Outcome::passed : Outcome::failed,
                fmt::format("{} and {} peaks, a period of {:.0f} s (dip {:.2f}, rebound {:.2f}), a lag of "
                            "{:.2f} (correlation {:.2f})",
                            cycles.prey_peaks, cycles.predator_peaks, cycles.period, cycles.dip,
                            cycles.rebound, cycles.lag, cycles.correlation)};
    }

private:
    std::vector<double> prey_;
    std::vector<double> predators_;
};

}  // namespace

std::unique_ptr<Check> watch_behaviour(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<BehaviourCheck>(stage, expectation);
}

std::unique_ptr<Check> watch_events(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<EventCheck>(stage, expectation);
}

std::unique_ptr<Check> watch_group(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<CohesionCheck>(stage, expectation);
}

std::unique_ptr<Check> watch_heights(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Heights>(stage, expectation);
}

std::unique_ptr<Check> watch_cycles(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Cycling>(stage, expectation);
}

}  // namespace veld::scenario
