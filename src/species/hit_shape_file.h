// Reading and checking the capsules that a look carries for its model.
#pragma once

#include <array>

#include "document/reader.h"
#include "veld/look.h"

namespace veld {

/// In the order of `HitPart`.
inline constexpr auto hit_part_names =
    std::to_array<std::string_view>({"head", "neck", "chest", "belly", "legs"});

inline constexpr std::string_view hit_joints_form = "[neck x, y, z, head x, y, z]";
inline constexpr std::string_view hit_capsule_form = "[x, y, z, radius, x, y, z, radius, width]";
inline constexpr Range hit_place_range{-1000, 1000};
inline constexpr Range hit_radius_range{0, 1000};
inline constexpr Range hit_width_range{0.05, 20};
inline constexpr std::size_t most_hit_capsules = 64;  ///< In one pose.

[[nodiscard]] std::vector<HitPose> read_hit_shape(Reader& reader, Value list);

/// `name` leads the key in the error.
[[nodiscard]] Status check_hit_shape(const std::vector<HitPose>& poses, const std::string& name);

}  // namespace veld
