// The words and the limits of a rig map's file.
#pragma once

#include <array>
#include <string_view>

#include "document/reader.h"
#include "veld/rig_map.h"

namespace veld {

/// In the order of `Facing`.
inline constexpr auto facing_words = std::to_array<std::string_view>({"+z", "+x", "-z", "-x"});
/// In the order of `Upright`.
inline constexpr auto up_words = std::to_array<std::string_view>({"+y", "+z", "-z", "+x", "-x", "-y"});

inline constexpr Range model_yaw_range{-180, 180};
inline constexpr Range model_scale_range{1e-6, 1e6};
inline constexpr Range model_height_range{0.001, 100};
inline constexpr Range mapped_stride_range{0, 100};
inline constexpr Range mapped_time_range{0, 86400};

inline constexpr std::size_t most_mapped_ears = 2;
inline constexpr std::size_t most_mapped_tail_joints = 4;
inline constexpr std::size_t most_mapped_wings = 4;
inline constexpr std::size_t most_mapped_arms = 2;

}  // namespace veld
