// The commands of `veld`. Each returns its exit status.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/pictures.h"
#include "scenario/stage.h"

namespace veld::cli {

inline constexpr int exit_done = 0;
inline constexpr int exit_unmet = 1;  ///< An expectation failed.
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_interrupted = 130;

struct RunOptions {
    std::string map = "valley";
    scenario::StageSettings stage;  ///< Its focus is in the map file's coordinates.
    std::optional<double> seconds;
    std::string out = "out";
    std::string save;
    std::string load;
    std::uint32_t trace = 0;  ///< Ticks between samples; 0 for no trace.
    bool no_report = false;
    bool audit = false;
    bool ethogram = false;
    std::vector<std::string> census;  ///< Parts of the filter.
    std::uint32_t heat_cells = 128;
};

struct ScenarioOptions {
    std::vector<std::string> names;
    bool all = false;
    bool list = false;
    std::uint32_t seeds = 1;
    scenario::StageSettings stage;
    bool render = false;
    FilmOptions film{.frames_a_second = 10};
};

struct BiotaOptions {
    std::string climate;
    std::string out = "out";
    std::uint64_t seed = 1;
    std::string settings;             ///< A JSON file of parameters.
    std::vector<std::string> params;  ///< Each is KEY=VALUE, and overrides the file.
};

struct BalanceOptions {
    std::string map;
    std::vector<std::string> axes;  ///< Each is KEY=FROM:TO:COUNT or KEY=A,B,C.
    std::uint32_t seeds = 10;
    scenario::StageSettings stage{.threads =
                                      0};  ///< Its threads each take whole runs; 0 is one for each core.
    std::optional<double> seconds;
    std::string out = "out/balance";
    std::uint32_t shard = 1;  ///< From 1.
    std::uint32_t shards = 1;
    std::vector<std::string> merge;  ///< Folders.
    std::string version;             ///< Of the program.
};

int run(const RunOptions& options);
int check(const std::string& map_name);
int place(const std::string& map_name, const std::string& out);
int scenario(const ScenarioOptions& options);
int biota(const BiotaOptions& options);
int balance(const BalanceOptions& options);

/// A line for each parameter of `biota`.
[[nodiscard]] std::string biota_params_help();

/// Prints to standard error, and returns the exit status for bad input. `file` serves if the error names
/// none.
int refuse(Error error, const std::string& file = {});
void warn(const std::vector<Warning>& warnings);
/// Prints to standard output, with any control characters from a user's text made harmless.
void print_line(std::string text);

}  // namespace veld::cli
