// The file formats described: JSON Schemas (draft 7) for editors, and a reference page for people.
#pragma once

#include <span>
#include <string>

#include "veld/brains.h"
#include "veld/result.h"

namespace veld {

/// Of a native map. Its brains may name `behaviours` as well as the built-in ones.
[[nodiscard]] Result<std::string> map_schema(std::span<const CustomBehaviour> behaviours = {});
/// The JSON Schema of a species file.
[[nodiscard]] Result<std::string> species_schema(std::span<const CustomBehaviour> behaviours = {});
/// The JSON Schema of a rig map.
[[nodiscard]] Result<std::string> rig_map_schema();

/// Every key, every built-in behaviour and every built-in species, in Markdown.
[[nodiscard]] std::string reference_page();

}  // namespace veld
