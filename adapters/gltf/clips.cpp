// A file's animations, sampled at even times and held in place.
#include <limits>

#include <glm/gtc/type_ptr.hpp>

#include "exact.h"
#include "parts.h"

namespace veld::gltf {
namespace {

constexpr double least_rate = 60;  // Frames a second.
constexpr double most_intervals = 1024;
constexpr double longest_clip = 3600;
constexpr double least_travel = 0.02;  // Of the body in a cycle, against its height, to count as a stride.

/// One property of one node, over time.
class Track {
public:
    Track(Source& source, const tinygltf::Animation& animation, std::size_t index, const std::string& key)
        : channel_(&animation.channels[index]), turns_(channel_->target_path == "rotation") {
        const std::string own = key_of(key + ".channels", index);
        source.item(source->nodes, channel_->target_node, own + ".target.node");
        if (source.item(animation.samplers, channel_->sampler, own + ".sampler") == nullptr) return;
        const tinygltf::AnimationSampler& sampler = animation.samplers[channel_->sampler];
        const std::string sampler_key = key_of(key + ".samplers", channel_->sampler);
        cubic_ = sampler.interpolation == "CUBICSPLINE";
        stepped_ = sampler.interpolation == "STEP";
        if (!cubic_ && !stepped_ && sampler.interpolation != "LINEAR")
            source.refuse(sampler_key,
                          "expected LINEAR, STEP or CUBICSPLINE, but found " + sampler.interpolation);
        times_ = source.read(sampler.input, sampler_key + ".input", 1).values;
        values_ = source.read(sampler.output, sampler_key + ".output", turns_ ? 4 : 3);
        if (!std::ranges::is_sorted(times_)) source.refuse(sampler_key + ".input", "its times go backwards");
        if (values_.size() != times_.size() * (cubic_ ? 3 : 1))
            source.refuse(sampler_key, "it has " + std::to_string(times_.size()) + " times, but " +
                                           std::to_string(values_.size()) + " values");
    }

    [[nodiscard]] const std::vector<double>& times() const { return times_; }

    void apply(double time, std::vector<Placement>& placements) const {
        const glm::dvec4 value = at(time);
        Placement& placement = placements[channel_->target_node];
        if (turns_)
            placement.rotation = as_turn(value);
        else
            (channel_->target_path == "scale" ? placement.scale : placement.translation) = Point(value);
    }

private:
    static Turn as_turn(const glm::dvec4& value) {
        return glm::normalize(Turn(value.w, value.x, value.y, value.z));
    }

    [[nodiscard]] glm::dvec4 element(std::size_t index) const {
        return {glm::make_vec3(values_[index]), turns_ ? values_[index][3] : 0};
    }
    [[nodiscard]] glm::dvec4 key(std::size_t index) const { return element(cubic_ ? 3 * index + 1 : index); }

    [[nodiscard]] glm::dvec4 at(double time) const {
        // Times are stored as floats, so a frame that falls on a step could otherwise just miss it.
        const double reached = stepped_ ? time + 1e-5 : time;
        const auto next =
            static_cast<std::size_t>(std::ranges::upper_bound(times_, reached) - times_.begin());
        if (next == 0) return key(0);
        if (next == times_.size() || stepped_) return key(next - 1);
        const double span = times_[next] - times_[next - 1];
        const double t = (time - times_[next - 1]) / span;
        if (cubic_) {
            const glm::dvec4 slopes =
                element(3 * next - 1) * (t * (1 - t) * (1 - t)) - element(3 * next) * (t * t * (1 - t));
            return glm::mix(key(next - 1), key(next), t * t * (3 - 2 * t)) + slopes * span;
        }
        if (!turns_) return glm::mix(key(next - 1), key(next), t);
        const Turn turn = between(as_turn(key(next - 1)), as_turn(key(next)), t);
        return {turn.x, turn.y, turn.z, turn.w};
    }

    const tinygltf::AnimationChannel* channel_;
    bool turns_;
    bool cubic_ = false;
    bool stepped_ = false;
    std::vector<double> times_;
    Numbers values_;
};

/// The stretch of an animation that a clip plays.
struct Stretch {
    double start = 0;
    double seconds = 1;
    std::size_t intervals = 1;
};

Result<Stretch> stretch_of(std::span<const Track> tracks, const MappedClip& mapped) {
    double first = std::numeric_limits<double>::max();
    double last = -first;
    double finest = first;
    for (const Track& track : tracks) {
        const std::vector<double>& times = track.times();
        first = std::min(first, times.front());
        last = std::max(last, times.back());
        for (std::size_t i = 1; i < times.size(); ++i) finest = std::min(finest, times[i] - times[i - 1]);
    }
    const double length = last - first;
    const double end = mapped.to > 0 ? mapped.to : length;
    if (length == 0 && mapped.from == 0) return Stretch{first};  // A pose.
    const double seconds = end - mapped.from;
    if (!(mapped.from >= 0 && end <= length + 0.05 && seconds >= 1e-3 && seconds <= longest_clip)) {
        return Error{ErrorCode::bad_input,
                     "expected a stretch of up to an hour within the animation, which lasts " +
                         std::to_string(length) + " s",
                     mapped.animation.place};
    }
    // A whole number of frames to each of the file's, so that its keys are kept exactly.
    const double own = std::clamp(std::round(seconds / std::max(finest, 1e-6)), 1.0, most_intervals);
    const double times =
        std::min(std::ceil(least_rate * seconds / own - 1e-3), std::floor(most_intervals / own));
    return Stretch{first + mapped.from, seconds, static_cast<std::size_t>(own * std::max(times, 1.0))};
}

/// Takes out the body's travel at an even pace, which leaves its sway. Returns how far it went.
double hold_in_place(std::vector<std::vector<Transform>>& poses, JointIndex body, Clip clip) {
    if (stand_in_for(clip) == Clip::death) return 0;
    Point travel = point_of(poses.back()[body].translation) - point_of(poses.front()[body].translation);
    if (kind_of(clip) >= ClipKind::passage) travel.y = 0;
    // A passage ends in another posture, which may shift the body a little.
    if (kind_of(clip) == ClipKind::passage && std::abs(travel.z) < 0.25 * poses.front()[body].translation.y)
        return 0;
    for (std::size_t frame = 0; frame < poses.size(); ++frame) {
        const Point back = travel * (static_cast<double>(frame) / static_cast<double>(poses.size() - 1));
        for (Transform& joint : poses[frame]) joint.translation = plain(point_of(joint.translation) - back);
    }
    return travel.z;
}

/// A loop that is cut out of a longer animation does not quite end as it starts, so it is eased toward that.
void close_loop(std::vector<Transform>& frames, std::size_t joints) {
    const std::size_t last = frames.size() / joints - 1;
    for (std::size_t joint = 0; joint < joints; ++joint) {
        const Transform end = frames[last * joints + joint];
        const Turn turn = turn_of(frames[joint].rotation) * glm::conjugate(turn_of(end.rotation));
        const Point shift = point_of(frames[joint].translation) - point_of(end.translation);
        for (std::size_t frame = 1; frame <= last; ++frame) {
            const double share = static_cast<double>(frame) / static_cast<double>(last);
            Transform& own = frames[frame * joints + joint];
            own.rotation = plain(between(Turn(1, 0, 0, 0), turn, share) * turn_of(own.rotation));
            own.translation = plain(point_of(own.translation) + shift * share);
        }
    }
}

bool is_finite(const Transform& joint) {
    return glm::length(point_of(joint.translation)) < 1e6 && joint.scale < 1e6F &&
           std::isfinite(glm::length(turn_of(joint.rotation)));
}

KeyedClip read_clip(Source& source, const Skeleton& skeleton, const MendedSkeleton& mended,
                    const MappedClip& mapped, std::size_t index, const Rig& rig) {
    const tinygltf::Animation& animation = source->animations[index];
    const std::string key = key_of("animations", index);
    std::vector<Track> tracks;
    for (std::size_t channel = 0; channel < animation.channels.size(); ++channel) {
        const std::string& path = animation.channels[channel].target_path;
        if (path == "translation" || path == "rotation" || path == "scale")
            tracks.emplace_back(source, animation, channel, key);
    }
    if (tracks.empty()) source.refuse(key, "the animation \"" + mapped.animation.name + "\" moves no joint");
    if (tracks.size() > 3 * source->nodes.size())
        source.refuse(key, "it has more channels than there are things to move");

    if (source.failed()) return {};
    const Result<Stretch> found = stretch_of(tracks, mapped);
    if (!source.check(found)) return {};
    const Stretch& stretch = *found;
    std::vector<Placement> placements = skeleton.placements();
    std::vector<std::vector<Transform>> poses;
    for (std::size_t frame = 0; frame <= stretch.intervals; ++frame) {
        const double share = static_cast<double>(frame) / static_cast<double>(stretch.intervals);
        for (const Track& track : tracks) track.apply(stretch.start + stretch.seconds * share, placements);
        poses.push_back(mended.follow(skeleton.pose(placements)));
    }
    const double travel = hold_in_place(poses, rig.body, mapped.clip);

    KeyedClip clip{mapped.clip, static_cast<float>(stretch.seconds), mapped.stride};
    for (std::vector<Transform>& pose : poses) {
        to_parent_space(rig.joints, pose);
        if (!std::ranges::all_of(pose, is_finite)) source.refuse(key, "it moves a joint impossibly far");
        clip.frames.insert(clip.frames.end(), pose.begin(), pose.end());
    }
    const ClipKind kind = kind_of(mapped.clip);
    const bool travels = kind == ClipKind::gait || kind == ClipKind::aloft;
    if (mapped.to > 0 && kind <= ClipKind::lying) close_loop(clip.frames, rig.joints.size());
    if (travels && clip.stride == 0 &&
        travel > least_travel * std::abs(rest_pose(rig)[rig.body].translation.y) + 1e-3)
        clip.stride = static_cast<float>(travel);
    return clip;
}

}  // namespace

std::vector<std::string> animation_names(const Source& source) {
    std::vector<std::string> names;
    for (const tinygltf::Animation& animation : source->animations)
        names.push_back(animation.name.empty() ? std::to_string(names.size()) : animation.name);
    return names;
}

std::vector<KeyedClip> read_clips(Source& source, const Skeleton& skeleton, const MendedSkeleton& mended,
                                  const RigMap& map, const Rig& rig) {
    const std::vector<std::string> owned = animation_names(source);
    const std::vector<std::string_view> names(owned.begin(), owned.end());

    std::vector<MappedClip> wanted = map.clips;
    if (wanted.empty() && map.clips_by_name) {
        for (std::size_t index = 0; index < clip_count; ++index) {
            const MappedClip named{static_cast<Clip>(index), {name_of(static_cast<Clip>(index))}};
            if (find_mention(named.animation, names, "animation")) wanted.push_back(named);
        }
        if (wanted.empty() && !names.empty())
            source.warn(
                "animations",
                "none is named like a clip, so none is played; list them under `clips` in the rig map");
    }
    std::vector<KeyedClip> clips;
    clips.reserve(wanted.size());
    for (const MappedClip& mapped : wanted) {
        const Result<std::size_t> index = find_mention(mapped.animation, names, "animation");
        if (source.check(index)) clips.push_back(read_clip(source, skeleton, mended, mapped, *index, rig));
    }
    return clips;
}

}  // namespace veld::gltf
