// Files that are written under other names and put in place together, so that none is ever seen half done.
#pragma once

#include <deque>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "cli/inputs.h"

namespace veld::cli {

/// Whatever has not been committed when this ends is removed, with any folder that was made for it.
class AtomicFiles {
public:
    /// From here on, the signals that would end the program with temporary files left behind are caught.
    /// No draft may replace one of the `inputs`, which must outlive this, or another draft.
    explicit AtomicFiles(const Inputs& inputs);
    AtomicFiles(const AtomicFiles&) = delete;
    AtomicFiles& operator=(const AtomicFiles&) = delete;
    ~AtomicFiles();

    /// A stream that lasts as long as this does. A failure shows in `status`. `may_replace` is an input that
    /// it is this file's job to replace.
    std::ostream& open(const std::filesystem::path& path, const std::string& may_replace = {});
    /// Says what will be opened later, so that a clash with an input or another draft shows in `status` now.
    void plan(const std::filesystem::path& path);
    /// Removes a file at the commit, so that one from an earlier run is not taken for this run's. An input
    /// stays.
    void retire(const std::filesystem::path& path) { retired_.push_back(path); }

    /// Until the next `AtomicFiles`, those signals end the program at once, and it says so. So does one that
    /// has come.
    static void announce_stops();
    /// Catches them with no draft open.
    static void catch_stops();
    /// Whether the program has been told to stop. Long work should look, and end without a commit.
    [[nodiscard]] static bool interrupted();

    /// Says that the program has stopped with nothing written, and returns the exit status for that.
    static int abandon();

    /// The first failure so far.
    Status status();
    /// The files are on disk when it returns.
    Status commit();

private:
    /// Keeps the reason for its first failure, which later calls would wipe from `errno`.
    class Outlet : public std::filebuf {
    public:
        /// Passes `succeeded` on.
        bool note(bool succeeded);
        [[nodiscard]] int failure() const { return failure_; }

    protected:
        int_type overflow(int_type letter) override;
        std::streamsize xsputn(const char* text, std::streamsize size) override;

    private:
        int failure_ = 0;
    };

    struct Draft {
        std::filesystem::path path;
        std::filesystem::path temporary;
        Outlet outlet;
        std::ostream stream{&outlet};
    };

    void fail(const std::filesystem::path& path, const std::string& why);
    void make_folder(const std::filesystem::path& folder);
    void fail_as_written_twice(const std::filesystem::path& path);
    /// The name under which a draft of that file is written.
    [[nodiscard]] std::filesystem::path temporary_of(const std::filesystem::path& path) const;
    [[nodiscard]] bool has_draft_of(const std::filesystem::path& path) const;

    const Inputs* inputs_;
    std::string suffix_;                          ///< Of every temporary file.
    std::vector<std::filesystem::path> planned_;  ///< Resolved.
    std::deque<Draft> outputs_;
    std::vector<std::filesystem::path> new_folders_;  ///< Innermost first.
    std::vector<std::filesystem::path> retired_;
    Status status_;
};

}  // namespace veld::cli
