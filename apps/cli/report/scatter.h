// Repeatable noise, for choosing which bodies to keep and where to draw trees.
#pragma once

#include <cstdint>

namespace veld::cli::report {

/// Evenly spread over its range, and unrelated for neighbouring arguments.
constexpr std::uint32_t scatter(std::uint64_t a, std::uint64_t b) {
    std::uint64_t bits = (a + 1) * 0x9E3779B97F4A7C15U + (b + 1) * 0xC2B2AE3D27D4EB4FU;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<std::uint32_t>(bits >> 32U);
}

/// From 0 to 1.
constexpr double scatter_share(std::uint64_t a, std::uint64_t b) {
    return scatter(a, b) / static_cast<double>(UINT32_MAX);
}

}  // namespace veld::cli::report
