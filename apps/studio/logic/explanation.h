// Why an animal does what it does, in words.
#pragma once

#include "scenario/stage.h"
#include "veld/insight.h"

namespace veld::studio {

struct RowReport {
    BrainRow row{};
    RowOutcome outcome = RowOutcome::not_reached;
    std::string terms{};   ///< Its priority, its targets and its conditions.
    std::string reason{};  ///< Why it did not fire; empty if it did.
};

struct Explanation {
    Animal animal{};
    Insight insight{};
    std::string doing{};            ///< A sentence.
    std::vector<RowReport> rows{};  ///< In the order in which a think visits them.
};

/// Nothing for an animal that is gone. It changes no result.
[[nodiscard]] std::optional<Explanation> explain(scenario::Stage& stage, std::uint64_t id);

/// Such as `sheep 12`, or a person's name. Empty for nobody.
[[nodiscard]] std::string name_of(const scenario::Stage& stage, const Party& party);
/// Such as `water 40 m, danger 85 m`.
[[nodiscard]] std::string remembered_places(const Animal& animal, const GroupInsight& group);
[[nodiscard]] const char* words_for(Tier tier);

}  // namespace veld::studio
