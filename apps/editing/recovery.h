// A copy of unsaved work that a crash leaves behind, for the next start to offer.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "editing/map_document.h"

namespace veld::editing {

/// The work of a program that has ended without saving or discarding it.
struct RecoverableWork {
    std::string file;  ///< The recovery file.
    std::string title;
    std::int64_t seconds_ago = 0;
    Unsaved unsaved;
};

/// Each running program has its own file and holds a lock for it, which the system drops if it crashes.
class Recovery {
public:
    /// `folder` is the user's own for this program.
    explicit Recovery(std::string folder);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    /// The file stays, unless it has been discarded.
    ~Recovery();

    /// Brings the file up to date with the document, or removes it if all is saved. It costs nothing when
    /// there is nothing to do, and each failure is told once.
    Status keep(const MapDocument& document);
    void discard();

    /// The latest first.
    [[nodiscard]] std::vector<RecoverableWork> leftovers() const;
    static void dismiss(const RecoverableWork& leftover);

private:
    std::string folder_;
    std::string file_;
    int lock_ = -1;
    std::uint64_t revision_ = 0;  ///< Of what was last written, or 0.
};

}  // namespace veld::editing
