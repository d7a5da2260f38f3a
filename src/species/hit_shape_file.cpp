// A look's `hit_shape`, and the same checks for one that a program filled in.
#include "species/hit_shape_file.h"

#include <algorithm>

#include "base/text.h"
#include "species/clip_names.h"

namespace veld {
namespace {

template <std::size_t Count>
std::array<float, Count> floats_from(const std::vector<double>& numbers, std::size_t first) {
    std::array<float, Count> floats{};
    for (std::size_t i = 0; i < Count && first + i < numbers.size(); ++i)
        floats[i] = static_cast<float>(numbers[first + i]);
    return floats;
}

bool is_hit_place(std::span<const float> numbers) {
    return std::ranges::all_of(numbers, [](float number) { return hit_place_range.holds(number); });
}

/// Empty if nothing is wrong with it.
std::string fault_in(const HitPose& pose, std::span<const HitPose> earlier) {
    if (std::ranges::count(clip_names, pose.clip) == 0)
        return "expected the name of a clip, but found " + in_quotes(pose.clip);
    if (std::ranges::count(earlier, pose.clip, &HitPose::clip) > 0)
        return "expected one pose for each clip, but found " + in_quotes(pose.clip) + " twice";
    if (pose.capsules.empty() || pose.capsules.size() > most_hit_capsules)
        return "expected from 1 to " + std::to_string(most_hit_capsules) + " capsules";
    const auto is_sound = [](const HitCapsule& capsule) {
        return static_cast<std::size_t>(capsule.part) < hit_part_names.size() && is_hit_place(capsule.from) &&
               is_hit_place(capsule.to) && std::min(capsule.from[3], capsule.to[3]) >= 0 &&
               hit_width_range.holds(capsule.width);
    };
    if (is_hit_place(pose.neck) && is_hit_place(pose.head) && std::ranges::all_of(pose.capsules, is_sound))
        return {};
    return "expected places within 1000 m, radii of 0 or more, and as each width " + hit_width_range.words();
}

}  // namespace

std::vector<HitPose> read_hit_shape(Reader& reader, Value list) {
    std::vector<HitPose> poses;
    for (const Value item : reader.list(list)) {
        Members members(reader, item);
        const std::size_t clip = reader.choice(members.need("clip", "the name of a clip"), clip_names);
        std::vector<double> joints;
        if (const Value given = members["joints"])
            joints = reader.numbers(given, hit_joints_form, hit_place_range);
        HitPose pose{std::string(clip_names[clip]), floats_from<3>(joints, 0), floats_from<3>(joints, 3)};
        for (std::size_t part = 0; part < hit_part_names.size(); ++part) {
            for (const Value capsule : reader.list(members[hit_part_names[part]])) {
                const std::vector<double> numbers =
                    reader.numbers(capsule, hit_capsule_form, hit_place_range);
                pose.capsules.push_back({static_cast<HitPart>(part), floats_from<4>(numbers, 0),
                                         floats_from<4>(numbers, 4), floats_from<1>(numbers, 8)[0]});
            }
        }
        members.warn_of_unread();
        if (const std::string fault = fault_in(pose, poses); !fault.empty()) reader.fail(item.place(), fault);
        if (!reader.status()) break;
        poses.push_back(std::move(pose));
    }
    return poses;
}

Status check_hit_shape(const std::vector<HitPose>& poses, const std::string& name) {
    for (std::size_t index = 0; index < poses.size(); ++index) {
        const std::string fault = fault_in(poses[index], std::span(poses).first(index));
        if (!fault.empty())
            return Error{ErrorCode::bad_input, fault, {{}, 0, name + "[" + std::to_string(index) + "]"}};
    }
    return {};
}

}  // namespace veld
