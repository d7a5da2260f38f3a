// The keys of a look's `hit_shape`, and one as JSON.
#pragma once

#include "authoring/object_schema.h"
#include "veld/look.h"

namespace veld {

[[nodiscard]] ValueSchema schema_of_hit_shape();
[[nodiscard]] ObjectSchema hit_pose_schema();
[[nodiscard]] std::string hit_shape_json(const std::vector<HitPose>& poses);

}  // namespace veld
