// The versions of a map that undo and redo go between.
#pragma once

#include <deque>
#include <map>
#include <string>

namespace veld::editing {

/// The bytes of a map and of its species' files.
struct Version {
    using Files = std::map<std::string, std::string>;

    std::string home;  ///< The map's path, or the one that it would have. What it names lies beside this.
    Files files;       ///< By path. The map itself is under `home`.

    [[nodiscard]] bool operator==(const Version& other) const = default;
};

class History {
public:
    struct Step {
        std::string label;
        Version version;
    };

    /// Forgets what could be redone. The oldest steps go once all of them take up 256 MiB.
    void record(Step before);
    /// The step that undo would take back, or that redo would do again. Null if there is none.
    [[nodiscard]] const Step* next(bool back) const;
    /// Takes that step. `now` is what the opposite one returns to.
    void travel(bool back, Version now);

private:
    std::deque<Step> done_;
    std::deque<Step> undone_;
};

}  // namespace veld::editing
