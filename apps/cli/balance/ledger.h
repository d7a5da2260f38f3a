// A sweep's folder: `sweep.txt` says what the sweep is, and `runs/` has a file for each run that has ended.
// Any number of processes may write to it, since each file appears whole and has only one possible content.
#pragma once

#include <filesystem>

#include "cli/atomic_files.h"
#include "cli/balance/sweep.h"

namespace veld::cli::sweep {

/// Nothing if the folder has no `sweep.txt`.
[[nodiscard]] Result<std::optional<Sweep>> sweep_in(const std::string& folder);

class Ledger {
public:
    /// Fails if the folder holds anything of another sweep. It writes nothing.
    [[nodiscard]] static Result<Ledger> open(const std::string& folder, const Sweep& sweep);

    /// Nothing for a run that has not ended. A damaged file counts as none, and adds a warning.
    [[nodiscard]] std::optional<Outcome> read(std::size_t run, std::vector<Warning>& warnings) const;

    /// Writes `sweep.txt`.
    [[nodiscard]] Status claim() const;
    [[nodiscard]] Status write(std::size_t run, const Outcome& outcome) const;
    /// Removes what a killed process was writing. Only for a folder that has every run.
    void tidy() const;

private:
    Ledger(std::string folder, const Sweep& sweep);

    [[nodiscard]] std::string file_name(std::size_t run) const;

    std::string folder_;
    const Sweep* sweep_;
    std::string prefix_;  ///< Of its runs' files: the sweep's digest.
};

}  // namespace veld::cli::sweep
