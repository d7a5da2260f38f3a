// The files that a command depends on, which it must never write over.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "veld/safe_writing.h"
#include "veld/species.h"

namespace veld::cli {

/// Make one before the command reads anything. Each file that is read from then on is among them.
class Inputs {
public:
    /// Adds their models and rig maps, which the command may load later or not at all.
    void add_models_of(std::span<const Species> species);

    /// Fails if `output` leads to one of them, however it is spelled. `may_replace` is an input that it is
    /// the command's job to replace with this output.
    [[nodiscard]] Status check_output(const std::filesystem::path& output,
                                      const std::string& may_replace = {}) const;

private:
    FileReadLog read_;
    std::vector<std::string> named_;
};

[[nodiscard]] std::filesystem::path native_path(const std::string& utf8);
[[nodiscard]] std::string utf8_of(const std::filesystem::path& path);
/// The file that writing to `path` would replace once its folders are made: absolute, and through all links.
[[nodiscard]] std::filesystem::path resolved_path(const std::filesystem::path& path);

}  // namespace veld::cli
