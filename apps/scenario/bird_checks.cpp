// Checks of scattering and flyovers. They go by where the birds are, and not by what is announced.
#include <algorithm>
#include <map>

#include "scenario/check.h"
#include "scenario/geometry.h"

namespace veld::scenario {
namespace {

/// A flock has scattered when, while it is frightened, it goes both up and away.
class Scatter final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        std::map<std::uint32_t, Centroid> scattering;
        std::map<std::uint32_t, Centroid> centres;
        for (const Creature& bird : stage.ambience().creatures()) {
            if (bird.group == 0 || !concerns(bird.species)) continue;
            centres[bird.group].add(bird.position);
            if (bird.activity == Activity::scatter) scattering[bird.group].add(bird.position);
        }
        std::erase_if(bursts_, [&](const auto& burst) { return !scattering.contains(burst.first); });
        for (const auto& entry : scattering) {
            const Vec3 centre = centres[entry.first].mean();
            Burst& burst = bursts_.try_emplace(entry.first, Burst{centre}).first->second;
            if (burst.counted || centre.y - burst.start.y < least_climb ||
                distance(centre, burst.start) < least_flight)
                continue;
            burst.counted = true;
            ++scatters_;
        }
    }

    [[nodiscard]] Finding finding() const override {
        return at_least(scatters_, "times a flock burst 2 m up and 5 m away");
    }

private:
    static constexpr double least_climb = 2;
    static constexpr double least_flight = 5;

    struct Burst {
        Vec3 start;
        bool counted = false;
    };

    std::map<std::uint32_t, Burst> bursts_;
    std::size_t scatters_ = 0;
};

/// A flyover appears far from the focus, passes near it spread out, and vanishes far off on the other side.
class Flyovers final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        std::map<std::uint32_t, Centroid> centres;
        std::map<std::uint32_t, const Creature*> leaders;
        for (const Creature& bird : stage.ambience().creatures()) {
            if (bird.group == 0 || !concerns(bird.species)) continue;
            centres[bird.group].add(bird.position);
            leaders.try_emplace(bird.group, &bird);
        }
        std::erase_if(passes_, [&](const auto& entry) {
            const Pass& pass = entry.second;
            const bool gone = !leaders.contains(entry.first) || leaders[entry.first]->id != pass.leader;
            if (gone && pass.crossed && is_far(pass.first) && is_far(pass.last) &&
                pass.first.x * pass.last.x + pass.first.z * pass.last.z < 0) {
                ++flyovers_;
            }
            return gone;
        });
        for (const auto& [flock, centre] : centres) {
            const Vec2 offset = between(stage.focus(), flat(centre.mean()));
            Pass& pass = passes_.try_emplace(flock, Pass{leaders[flock]->id, offset}).first->second;
            pass.last = offset;
            const bool spread_out =
                centre.count() == 1 || distance(leaders[flock]->position, centre.mean()) >= least_spread;
            pass.crossed = pass.crossed || (size_of(offset) <= overhead && spread_out);
        }
    }

    [[nodiscard]] Finding finding() const override {
        return at_least(flyovers_, "flocks entered, crossed and left");
    }

private:
    static constexpr double far_off = 30;
    static constexpr double overhead = 24;  // A course 14 m off the focus, and a scatter from there.
    static constexpr double least_spread = 0.5;

    /// Positions are from the focus.
    struct Pass {
        std::uint64_t leader = 0;
        Vec2 first;
        Vec2 last{};
        bool crossed = false;
    };

    static bool is_far(Vec2 offset) { return size_of(offset) >= far_off; }

    std::map<std::uint32_t, Pass> passes_;
    std::size_t flyovers_ = 0;
};

}  // namespace

std::unique_ptr<Check> watch_scatter(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Scatter>(stage, expectation);
}

std::unique_ptr<Check> watch_flyovers(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Flyovers>(stage, expectation);
}

}  // namespace veld::scenario
