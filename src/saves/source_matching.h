// Telling which entry of a patched map is which of the saved ledger's, since maps do not name their entries.
#pragma once

#include <span>
#include <vector>

#include "world/store/sources.h"

namespace veld {

/// For each of `wanted`, the index of the saved source that it is, or `none` if it is new. Only sources of
/// one kind and species match. Those that are most alike match first, and what is left over on both sides is
/// taken to have been moved or retimed, so a doubt never doubles a group.
[[nodiscard]] std::vector<std::uint32_t> match_sources(std::span<const Source> saved,
                                                       std::span<const Source> wanted);

}  // namespace veld
