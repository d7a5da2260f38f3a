// Choosing the SIMD target of the kernels.
#pragma once

#include <optional>
#include <string_view>

#include "world/store/kernels.h"

namespace veld {

/// For one of `simd_targets()`, or the best if `target` is empty.
[[nodiscard]] std::optional<Kernels> kernels_for(std::string_view target);

}  // namespace veld
