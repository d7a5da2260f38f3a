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

    /// Catches those signals with no draft open.
    static void catch_stops();
    /// Whether the program has been told to stop. Long work should look, and end without a commit.
    [[nodiscard]] static bool interrupted();

    /// The first failure so far.
    Status status();
    Status commit();

private:
    struct Draft {
        std::filesystem::path path;
        std::filesystem::path temporary;
        std::ofstream stream{};
    };

    void fail(const std::filesystem::path& path, const std::string& why);
    void make_folder(const std::filesystem::path& folder);

    std::deque<Draft> drafts_;
    std::vector<std::filesystem::path> new_folders_;  ///< Innermost first.
    std::vector<std::filesystem::path> retired_;
    Status status_;
};

}  // namespace veld::cli
