// A sweep and its runs as text. Each record ends with a digest, so one that is cut short or altered is known.
#pragma once

#include "cli/balance/sweep.h"

namespace veld::cli::sweep {

[[nodiscard]] std::string sweep_record(const Sweep& sweep);
[[nodiscard]] std::optional<Sweep> read_sweep_record(std::string_view text);

/// `name` is that of its file, and ties it to one run of one sweep.
[[nodiscard]] std::string run_record(const Outcome& outcome, const std::string& name);
[[nodiscard]] std::optional<Outcome> read_run_record(std::string_view text, const std::string& name,
                                                     const Sweep& sweep);

/// What sets two sweeps apart, in a few words.
[[nodiscard]] std::string_view difference(const Sweep& one, const Sweep& other);

}  // namespace veld::cli::sweep
