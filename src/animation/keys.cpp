// A studio's own clips: measuring their strides, and playing them.
#include "anatomy/waves.h"
#include "animation/clip_set.h"
#include "base/sorting.h"

namespace veld::motions {
namespace {

constexpr float keys_per_second = 30;

struct StrideMeasure {
    float stride = 0;
    float stance = 0;
    float middle = 0;  ///< The phase at which the reference foot is midway through its stance.
};

/// Where each toe is at each key but the last.
std::vector<std::vector<Float3>> toe_paths(const ClipSet& clip_set, const std::vector<Transform>& frames) {
    const Rig& rig = clip_set.rig;
    std::vector<std::vector<Float3>> paths(rig.legs.size());
    std::vector<Transform> pose(rig.joints.size());
    for (std::size_t first = 0; first + pose.size() < frames.size(); first += pose.size()) {
        std::copy_n(&frames[first], pose.size(), pose.begin());
        to_model_space(rig, pose);
        for (std::size_t leg = 0; leg < paths.size(); ++leg) {
            const std::size_t foot = at(rig.legs[leg].foot);
            paths[leg].push_back(transform_point(
                compose(pose[foot], inverse(clip_set.build.joints[foot].rest)), rig.legs[leg].toe));
        }
    }
    return paths;
}

/// The ground passes at the speed of the feet while they are low and going backward.
StrideMeasure measure_tread(const ClipSet& clip_set, const std::vector<Transform>& frames) {
    const std::vector<std::vector<Float3>> paths = toe_paths(clip_set, frames);
    float travel = 0;
    float down = 0;
    Vec2f middle;
    for (std::size_t leg = 0; leg < paths.size(); ++leg) {
        const std::vector<Float3>& path = paths[leg];
        const auto [low, high] = std::ranges::minmax(path, {}, &Float3::y);
        const auto keys = static_cast<float>(path.size());
        for (std::size_t key = 0; key < path.size(); ++key) {
            const Float3 from = path[key];
            const Float3 to = path[(key + 1) % path.size()];
            if (to.z >= from.z || std::max(from.y, to.y) > mix(low.y, high.y, 0.25F)) continue;
            travel += from.z - to.z;
            down += 1 / keys;
            if (leg + 2 == paths.size())
                middle = middle + facing((static_cast<float>(key) + 0.5F) / keys * full_turn);
        }
    }
    if (down <= 0) return {};
    return {travel / down, down / static_cast<float>(paths.size()), yaw_of(middle) / full_turn};
}

void key_worked_out_clip(ClipSet& clip_set, const ClipInfo& info) {
    const std::size_t joints = clip_set.rig.joints.size();
    const auto spans = static_cast<std::size_t>(std::clamp(info.seconds * keys_per_second, 24.0F, 240.0F));
    std::vector<Transform>& frames = clip_set.keys[at(info.clip)].frames;
    frames.resize((spans + 1) * joints);
    for (std::size_t key = 0; key <= spans; ++key)
        write_clip(clip_set, info.clip, static_cast<float>(key) / static_cast<float>(spans),
                   {&frames[key * joints], joints});
}

GaitPlan adopt_gait(ClipSet& clip_set, const KeyedClip& own) {
    const StrideMeasure tread = measure_tread(clip_set, own.frames);
    const GaitPlan* usual = clip_set.gaits.find(own.clip);
    GaitPlan gait = usual != nullptr ? *usual : GaitPlan{.clip = own.clip, .stride = 2 * clip_set.build.size};
    if (own.stride > 0 || tread.stride > 0) gait.stride = own.stride > 0 ? own.stride : tread.stride;
    if (tread.stride > 0) gait.stance = tread.stance;
    gait.speed = gait.stride / own.seconds;
    if (own.clip != Clip::hop) clip_set.keys[at(own.clip)].shift = tread.middle - gait.stance / 2;
    return gait;
}

}  // namespace

void adopt_clips(const Model& model, float top_speed, ClipSet& clip_set) {
    std::vector<GaitPlan> gaits;
    for (const KeyedClip& own : model.clips) {
        std::optional<ClipInfo>& info = clip_set.by_clip[at(own.clip)];
        clip_set.keys[at(own.clip)].frames = own.frames;
        if (is_gait(own.clip)) {
            const GaitPlan& gait = gaits.emplace_back(adopt_gait(clip_set, own));
            info = ClipInfo{own.clip, true, own.seconds, gait.speed, gait.stride, gait.stance};
            if (is_turn(own.clip)) info->speed = info->stride = 0;
        } else if (own.clip == Clip::pounce) {
            info = clip_set.by_clip[at(Clip::bite)];
            if (info) info->clip = own.clip;
        } else if (own.clip != Clip::bite && own.clip != Clip::startle) {
            // Those last as long as the simulation says.
            info = ClipInfo{own.clip, !is_one_shot(own.clip), own.seconds};
        }
    }
    const auto owns = [&](Clip clip) { return std::ranges::count(model.clips, clip, &KeyedClip::clip) > 0; };
    const bool own_gaits = std::ranges::any_of(gaits, is_speed_gait, &GaitPlan::clip);
    for (std::optional<ClipInfo>& info : clip_set.by_clip) {
        if (!info || !clip_set.keys[at(info->clip)].frames.empty()) continue;
        // Gaits of two makes would not blend from one speed to the next, and an artist's own bite, flinch or
        // death is better than a variant that is worked out.
        const Clip clip = info->clip;
        if ((own_gaits && is_speed_gait(clip)) || (is_overlay(clip) && owns(facts_of(clip).stand_in))) {
            info.reset();
            continue;
        }
        key_worked_out_clip(clip_set, *info);
        if (const GaitPlan* usual = clip_set.gaits.find(clip); usual != nullptr && !gaits.empty())
            gaits.push_back(*usual);
    }
    if (!gaits.empty()) {
        sort_range(gaits, {},
                   [](const GaitPlan& gait) { return std::pair(!is_speed_gait(gait.clip), gait.clip); });
        clip_set.gaits.gaits = gaits;
        space_onsets(clip_set.gaits, top_speed);
    }
    clip_set.gaits.fixed_strides = clip_set.keyed = true;
}

void mix_keys(const ClipSet& clip_set, Clip clip, float phase, float share, std::span<Transform> joints) {
    const Keys& keys = clip_set.keys[at(clip)];
    const std::size_t count = clip_set.rig.joints.size();
    if (keys.frames.empty()) return;
    const std::size_t spans = keys.frames.size() / count - 1;
    const float place = saturate(keys.shift == 0 ? phase : fraction_of(saturate(phase) + keys.shift)) *
                        static_cast<float>(spans);
    const std::size_t key = std::min(static_cast<std::size_t>(place), spans - 1);
    const Transform* from = &keys.frames[key * count];
    for (std::size_t joint = 0; joint < count; ++joint) {
        const Transform keyed = blend(from[joint], from[joint + count], place - static_cast<float>(key));
        joints[joint] = share >= 1 ? keyed : blend(joints[joint], keyed, share);
    }
}

}  // namespace veld::motions
