// A run's census, as CSV files and pictures.
#pragma once

#include <filesystem>

#include "cli/atomic_files.h"
#include "scenario/stage.h"
#include "veld/census.h"

namespace veld::cli {

void write_census_tables(AtomicFiles& outputs, const std::filesystem::path& folder,
                         const scenario::Stage& stage, const Census& census, const Headcount& heads);
void write_census_pictures(AtomicFiles& outputs, const std::filesystem::path& folder,
                           const scenario::Stage& stage, const Census& census);
/// Removes an earlier run's pictures.
void retire_census_pictures(AtomicFiles& outputs, const std::filesystem::path& folder);

// Before the run, these tell `outputs` which files the writers above will open.
void plan_census_tables(AtomicFiles& outputs, const std::filesystem::path& folder);
void plan_census_pictures(AtomicFiles& outputs, const std::filesystem::path& folder);

/// What a cell's value is, in words.
[[nodiscard]] std::string_view heat_unit(HeatKind kind);

}  // namespace veld::cli
