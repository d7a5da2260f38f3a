// Describing and writing fitted capsules.
#include "authoring/hit_shape_schemas.h"

#include "species/clip_names.h"
#include "species/hit_shape_file.h"

namespace veld {
namespace {

std::string floats_json(std::initializer_list<std::span<const float>> runs) {
    std::vector<std::string> items;
    for (const std::span<const float> run : runs) {
        for (const float number : run) items.push_back(json_number(number));
    }
    return json_list(items);
}

}  // namespace

ValueSchema schema_of_hit_shape() {
    return accepts::list(accepts::object("hit_pose"));
}

ObjectSchema hit_pose_schema() {
    constexpr Range at = hit_place_range;
    ObjectSchema pose{
        "hit_pose",
        "Tapered capsules in model space, for one clip. A gait that has none takes those of `walk`, "
        "and any other clip those of `idle`. `width` stretches a capsule from side to side."};
    pose.need("clip", accepts::word(clip_names), "The clip that they fit");
    pose.add("joints", accepts::numbers(hit_joints_form, {at, at, at, at, at, at}, "m"),
             "About which the neck and the head turn to look at something");
    const ValueSchema capsule = accepts::numbers(
        hit_capsule_form, {at, at, at, hit_radius_range, at, at, at, hit_radius_range, hit_width_range});
    for (const std::string_view part : hit_part_names)
        pose.add(part, accepts::list(capsule),
                 part == "neck" ? "A hit on these counts as `chest`" : "Those of that zone");
    return pose;
}

std::string hit_shape_json(const std::vector<HitPose>& poses) {
    std::vector<std::string> written;
    for (const HitPose& pose : poses) {
        JsonObject object;
        object.add("clip", json_text(pose.clip)).add("joints", floats_json({pose.neck, pose.head}));
        for (std::size_t part = 0; part < hit_part_names.size(); ++part) {
            std::vector<std::string> capsules;
            for (const HitCapsule& capsule : pose.capsules) {
                if (capsule.part == static_cast<HitPart>(part))
                    capsules.push_back(floats_json({capsule.from, capsule.to, {&capsule.width, 1}}));
            }
            if (!capsules.empty()) object.add(hit_part_names[part], json_list(capsules));
        }
        written.push_back(object.json());
    }
    return json_list(written);
}

}  // namespace veld
