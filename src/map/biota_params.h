// The settings of biota, and the ranges of a climate.
#pragma once

#include "document/settings.h"
#include "veld/biota.h"

namespace veld {

inline constexpr std::uint32_t max_biota_slots = 32;  ///< For one kind in one cell.
inline constexpr Range temperature_range{-100, 100};
inline constexpr Range moisture_range{0, 1};

[[nodiscard]] Table<BiotaSettings> biota_table();

/// Sets the parameters whose keys are present. The caller warns of keys that nobody read.
void read_biota_settings(Members& members, BiotaSettings& settings);
/// From an object that holds nothing else. An absent one gives the defaults.
[[nodiscard]] BiotaSettings read_biota_settings(Reader& reader, Value object);

[[nodiscard]] Status check_biota_settings(const BiotaSettings& settings);

}  // namespace veld
