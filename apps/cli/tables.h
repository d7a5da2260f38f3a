// The CSV files of a run.
#pragma once

#include <filesystem>
#include <ostream>
#include <string>

#include "cli/atomic_files.h"
#include "scenario/ethogram/ethogram.h"
#include "scenario/stage.h"

namespace veld::cli {

/// Text as one CSV cell. What a spreadsheet would take for a formula gets an apostrophe in front.
[[nodiscard]] std::string csv_text(std::string_view text);
/// To six decimal places, with no zeros at the end.
[[nodiscard]] std::string number_cell(double value);

class Tables {
public:
    /// Writes the headers, and the rows for the start. `trace` is the ticks between samples, or 0 for none.
    Tables(AtomicFiles& outputs, const std::filesystem::path& folder, const scenario::Stage& stage,
           std::uint32_t trace);

    /// Call after every tick.
    void observe(const scenario::Stage& stage, const std::vector<scenario::SceneEvent>& happenings);

private:
    void write_population(const scenario::Stage& stage);
    void write_trace(const scenario::Stage& stage);

    std::uint32_t trace_interval_;
    std::vector<std::string> species_;  ///< As cells.
    std::ostream* population_;
    std::ostream* events_;
    std::ostream* animals_ = nullptr;
    std::ostream* ambience_ = nullptr;
    std::ostream* actors_ = nullptr;
    std::ostream* signs_ = nullptr;
};

/// With null, it removes an earlier run's.
void write_ethogram(AtomicFiles& outputs, const std::filesystem::path& folder,
                    const scenario::Ethogram* ethogram);

}  // namespace veld::cli
