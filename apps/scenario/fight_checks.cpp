// Checks of hunts, deaths and injuries.
#include <map>
#include <set>

#include "scenario/check.h"

namespace veld::scenario {
namespace {

/// A hunt is a quarry chosen, run down and bitten.
class Hunt final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        for (const Event& event : stage.world().events()) {
            if (!concerns(event.species)) continue;
            if (event.kind == EventKind::hunt) quarries_[event.subject.id] = event.target;
            const auto quarry = quarries_.find(event.subject.id);
            if (event.kind == EventKind::bite && quarry != quarries_.end() &&
                quarry->second.id == event.target.id && quarry->second.actor == event.target.actor) {
                hunters_.insert(event.subject.id);
            }
        }
    }

    [[nodiscard]] Finding finding() const override {
        return at_least(hunters_.size(), "animals chose a quarry and bit it");
    }

private:
    std::map<std::uint64_t, Party> quarries_;
    std::set<std::uint64_t> hunters_;
};

class CasualtyCheck final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        for (const Event& event : stage.world().events())
            deaths_ += event.kind == EventKind::death && concerns(event.species) ? 1 : 0;
    }

    [[nodiscard]] Finding finding() const override { return at_least(deaths_, "animals died"); }

private:
    std::size_t deaths_ = 0;
};

class Injuries final : public Check {
public:
    using Check::Check;

    void observe(const Stage& stage) override {
        const std::string& name = expectation().actor;
        for (const Injury& injury : stage.cast().injuries())
            bites_ += name.empty() || injury.victim->role.name == name ? 1 : 0;
    }

    [[nodiscard]] Finding finding() const override { return at_least(bites_, "bites were taken"); }

private:
    std::size_t bites_ = 0;
};

}  // namespace

std::unique_ptr<Check> watch_hunt(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Hunt>(stage, expectation);
}

std::unique_ptr<Check> watch_casualties(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<CasualtyCheck>(stage, expectation);
}

std::unique_ptr<Check> watch_injuries(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Injuries>(stage, expectation);
}

}  // namespace veld::scenario
