// Judges a run by its map's expectations.
#pragma once

#include <vector>

#include "scenario/audit.h"
#include "scenario/check.h"

namespace veld::scenario {

/// Seconds that a run lasts when neither its map nor its user says.
inline constexpr double default_seconds = 120;

struct Verdict {
    std::string what;
    Finding finding;
};

class ScenarioRunner {
public:
    explicit ScenarioRunner(const Stage& stage);

    /// Call after every tick.
    void observe(const Stage& stage);
    /// One for each expectation, and last the audit's.
    [[nodiscard]] std::vector<Verdict> verdicts() const;

private:
    std::vector<std::pair<std::string, std::unique_ptr<Check>>> checks_;
    Audit audit_;
};

[[nodiscard]] bool all_passed(const std::vector<Verdict>& verdicts);

/// Runs a map for its `seconds`, and judges it.
[[nodiscard]] Result<std::vector<Verdict>> run_scenario(Map map, const StageSettings& settings = {});

}  // namespace veld::scenario
