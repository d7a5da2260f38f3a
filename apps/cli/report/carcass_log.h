// Where the dead lay, and for how long.
#pragma once

#include <map>
#include <vector>

#include "cli/report/event_log.h"

namespace veld::cli::report {

/// What is left of a body from its death on.
struct Remains {
    struct Meal {
        std::uint64_t tick = 0;
        std::uint32_t tenths = 0;  ///< Of its mass, eaten by then.
    };

    Key fall;                             ///< When it died, and where it lies.
    bool carcass = false;                 ///< False for a person, and for a species that leaves no carcass.
    bool from_save = false;               ///< True if it already lay there when the run began.
    std::optional<std::uint64_t> gone{};  ///< The tick at which its carcass was eaten up or rotted away.
    std::vector<Meal> meals{};
};

class CarcassLog {
public:
    /// Notes the carcasses that a save came with.
    CarcassLog(const scenario::Stage& stage, const Recording& recording);

    /// Call after every tick, once `recording` and `run_log` have seen it.
    void observe(const scenario::Stage& stage, const std::vector<scenario::SceneEvent>& happenings,
                 Recording& recording, const RunLog& run_log);

    /// Of the bodies that are replayed, the deaths that are listed and the carcasses of the save.
    [[nodiscard]] std::map<Body, Remains> wanted(const Recording& recording, const RunLog& run_log) const;

private:
    void look(const World& world, const PoseReader& poses);

    std::map<Body, Remains> remains_;
};

}  // namespace veld::cli::report
