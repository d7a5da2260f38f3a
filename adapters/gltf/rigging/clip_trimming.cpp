// An animator often makes "eating" go from standing, down to the grass and up again. A loop is only its
// middle.
#include "rigging/guess.h"

namespace veld::gltf {
namespace {

/// Against its height: how far the head must come down from where it starts, and how near to its lowest it
/// then stays.
constexpr double least_bow = 0.15;
constexpr double bowed = 0.06;

bool is_held(Clip clip) {
    return says({name_of(clip)}, "graze eat drink sleep rest sit crouch");
}

void trim(const Model& model, const KeyedClip& clip, MappedClip& mapped) {
    const std::size_t joints = model.rig.joints.size();
    const JointIndex watched = model.rig.head == no_joint ? model.rig.body : model.rig.head;
    std::vector<std::vector<Transform>> poses;
    std::vector<double> heights;
    const double tall = box_of(model.full).height();
    for (std::size_t first = 0; first < clip.frames.size(); first += joints) {
        const auto frame = std::span(clip.frames).subspan(first, joints);
        to_model_space(model.rig, poses.emplace_back(frame.begin(), frame.end()));
        heights.push_back(poses.back()[watched].translation.y / tall);
    }
    const double lowest = std::ranges::min(heights);
    const auto is_down = [&](double height) { return height < lowest + bowed; };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(heights, is_down) - heights.begin());
    std::size_t last = heights.size() - 1;
    while (!is_down(heights[last])) --last;
    if (heights.front() < lowest + least_bow || 5 * (last - first) < heights.size()) return;

    // The two poses, well apart, that are most alike.
    std::tuple best{std::numeric_limits<double>::max(), first, last};
    const std::size_t step = (last - first) / 128 + 1;
    for (std::size_t from = first; from < last; from += step) {
        for (std::size_t to = from + (last - first + 1) / 2; to <= last; to += step) {
            double apart = 0;
            for (std::size_t joint = 0; joint < joints; ++joint)
                apart += glm::distance(point_of(poses[from][joint].translation),
                                       point_of(poses[to][joint].translation));
            best = std::min(best, {apart, from, to});
        }
    }
    const auto seconds = [&](std::size_t frame) {
        return static_cast<float>(std::round(1000.0 * clip.seconds * static_cast<double>(frame) /
                                             static_cast<double>(poses.size() - 1)) /
                                  1000);
    };
    if (seconds(std::get<2>(best)) - seconds(std::get<1>(best)) < 0.1F) return;
    mapped.from = seconds(std::get<1>(best));
    mapped.to = seconds(std::get<2>(best));
}

}  // namespace

void trim_clips(Source& source, Skeleton& skeleton, RigMap& map) {
    RigMap held = map;
    std::erase_if(held.clips, [](const MappedClip& mapped) { return !is_held(mapped.clip); });
    if (held.clips.empty()) return;
    const Model model = read_model(source, skeleton, held, nullptr);
    for (const KeyedClip& clip : model.clips)
        trim(model, clip, *std::ranges::find(map.clips, clip.clip, &MappedClip::clip));
}

}  // namespace veld::gltf
