// Checks of a murmuration: that it holds together, and that it parts and joins again.
#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "scenario/check.h"
#include "scenario/clusters.h"
#include "scenario/geometry.h"

namespace veld::scenario {
namespace {

/// The share of a flock that makes it whole.
constexpr double whole_share = 0.98;

/// Looks at each flock twice a second.
class FlockCheck : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) final {
        if (stage.world().ticks() % stage.ticks_in(0.5) != 0) return;
        std::map<std::uint32_t, std::vector<Vec3>> flocks;
        for (const Creature& bird : stage.ambience().creatures()) {
            if (bird.group != 0 && concerns(bird.species)) flocks[bird.group].push_back(bird.position);
        }
        for (const auto& [flock, places] : flocks) look(flock, places);
    }

private:
    virtual void look(std::uint32_t flock, std::span<const Vec3> places) = 0;
};

class Cohesion final : public FlockCheck {
public:
    using FlockCheck::FlockCheck;

    [[nodiscard]] Finding finding() const override {
        std::size_t held = 0;
        double least = 1;
        for (const auto& [flock, record] : records_) {
            least = std::min(least, record.least_share);
            held += record.least_share >= whole_share && record.flown >= least_flown ? 1 : 0;
        }
        return at_least(
            held, fmt::format("flocks flew 100 m in one piece; the least in one was {:.1f}%", 100 * least));
    }

private:
    static constexpr double least_flown = 100;

    struct Record {
        Vec3 centre;
        double flown = 0;
        double least_share = 1;
    };

    void look(std::uint32_t flock, std::span<const Vec3> places) override {
        Centroid centre;
        for (const Vec3 place : places) centre.add(place);
        Record& record = records_.try_emplace(flock, Record{centre.mean()}).first->second;
        record.flown += distance(record.centre, centre.mean());
        record.centre = centre.mean();
        record.least_share = std::min(record.least_share, cluster_shares(places)[0]);
    }

    std::map<std::uint32_t, Record> records_;
};

class Splits final : public FlockCheck {
public:
    using FlockCheck::FlockCheck;

    [[nodiscard]] Finding finding() const override {
        return at_least(rejoined_, "times a whole flock split and joined again");
    }

private:
    static constexpr double least_part = 0.2;

    void look(std::uint32_t flock, std::span<const Vec3> places) override {
        const std::vector<double> shares = cluster_shares(places);
        if (shares[0] >= whole_share) {
            rejoined_ += std::exchange(apart_[flock], false) ? 1 : 0;
        } else if (shares[1] >= least_part && apart_.contains(flock)) {
            apart_[flock] = true;
        }
    }

    std::map<std::uint32_t, bool> apart_;  ///< Of those that have been whole.
    std::size_t rejoined_ = 0;
};

}  // namespace

std::unique_ptr<Check> watch_cohesion(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Cohesion>(stage, expectation);
}

std::unique_ptr<Check> watch_splits(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Splits>(stage, expectation);
}

}  // namespace veld::scenario
