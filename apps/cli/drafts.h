// Files that are written under other names and put in place together, so that none is ever seen half done.
#pragma once

#include <deque>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "veld/result.h"

namespace veld::cli {

[[nodiscard]] std::filesystem::path native_path(const std::string& utf8);

/// Whatever has not been committed when this ends is removed, with any folder that was made for it.
class Drafts {
public:
    /// From here on, the signals that would end the program with drafts left behind are caught.
    Drafts();
    Drafts(const Drafts&) = delete;
    Drafts& operator=(const Drafts&) = delete;
    ~Drafts();

    /// A stream that lasts as long as this does. A failure shows in `status`.
    std::ostream& open(const std::filesystem::path& path);
    /// Removes a file at the commit, so that one from an earlier run is not taken for this run's.
    void retire(const std::filesystem::path& path) { retired_.push_back(path); }

    /// Until the next `Drafts`, those signals end the program at once, and it says so. So does one that has
    /// come.
    static void announce_stops();
    /// Catches them with no draft open.
    static void catch_stops();
    /// Whether the program has been told to stop. Long work should look, and end without a commit.
    [[nodiscard]] static bool interrupted();

    /// Says that the program has stopped with nothing written, and returns the exit status for that.
    static int abandon();

    /// The first failure so far.
    Status status();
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

    std::deque<Draft> drafts_;
    std::vector<std::filesystem::path> new_folders_;  ///< Innermost first.
    std::vector<std::filesystem::path> retired_;
    Status status_;
};

}  // namespace veld::cli
