// An animator's clips as keys: sampled finely, and then thinned until any fewer would show.
#include <cassert>

#include "packer.h"
#include "spaces.h"

namespace veld::gltf {
namespace {

constexpr std::size_t fine_intervals = 360;
constexpr double usual_tolerance =
    0.0006;  // Metres that one channel may move any point, in a body of 1 m or more.

enum class Path : std::uint8_t { translation, rotation, scale };

/// One joint's value of a path at each sample.
using Curve = std::vector<glm::dvec4>;

Curve curve_of(std::span<const Transform> frames, std::size_t joints, std::size_t joint, Path path) {
    Curve curve;
    for (std::size_t index = joint; index < frames.size(); index += joints) {
        const Transform& frame = frames[index];
        glm::dvec4 value(path == Path::scale ? Point(frame.scale) : point_of(frame.translation), 0);
        if (path == Path::rotation) {
            value = glm::normalize(
                glm::dvec4(frame.rotation.x, frame.rotation.y, frame.rotation.z, frame.rotation.w));
            if (!curve.empty() && glm::dot(value, curve.back()) < 0) value = -value;
        }
        curve.push_back(value);
    }
    return curve;
}

/// How far a curve strays from an importer's way between two of its samples, and where.
std::pair<double, std::size_t> worst_between(const Curve& curve, std::size_t from, std::size_t to,
                                             Path path) {
    const double arc =
        path == Path::rotation ? std::acos(std::clamp(glm::dot(curve[from], curve[to]), -1.0, 1.0)) : 0;
    if (arc > 0.5 && to - from > 1)
        return {1e9, (from + to) / 2};  // Some importers blend turns more roughly.
    std::pair worst{0.0, from};
    for (std::size_t index = from + 1; index < to; ++index) {
        const double t = static_cast<double>(index - from) / static_cast<double>(to - from);
        const glm::dvec4 between =
            arc < 1e-4
                ? glm::mix(curve[from], curve[to], t)
                : (curve[from] * std::sin((1 - t) * arc) + curve[to] * std::sin(t * arc)) / std::sin(arc);
        worst = std::max(worst, {glm::distance(between, curve[index]), index});
    }
    return worst;
}

/// The samples to keep, by Douglas and Peucker's rule.
std::vector<std::size_t> keys_of(const Curve& curve, Path path, double tolerance) {
    std::vector<std::size_t> keys{0};
    std::vector<std::size_t> ends{curve.size() - 1};
    while (!ends.empty()) {
        const auto [error, where] = worst_between(curve, keys.back(), ends.back(), path);
        if (error > tolerance) {
            ends.push_back(where);
        } else {
            keys.push_back(ends.back());
            ends.pop_back();
        }
    }
    return keys;
}

/// For each joint, how far away the farthest point is that it moves.
std::vector<double> reaches_of(const Model& model) {
    const std::vector<Transform> rest = rest_pose(model.rig);
    std::vector<double> reaches(rest.size(), 1e-6);
    const auto add = [&](JointIndex joint, Float3 point) {
        for (; joint != no_joint; joint = model.rig.joints[joint].parent)
            reaches[joint] =
                std::max(reaches[joint], glm::distance(point_of(point), point_of(rest[joint].translation)));
    };
    for (const Vertex& vertex : model.full.vertices) {
        for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
            if (vertex.weights[slot] > 0) add(vertex.joints[slot], vertex.position);
        }
    }
    for (const RigLeg& leg : model.rig.legs) add(leg.foot, leg.toe);
    return reaches;
}

std::vector<Transform> sample_finely(const Animator& animator, const ClipInfo& clip) {
    const std::size_t joints = animator.rig().joints.size();
    std::vector<Transform> frames(joints * (fine_intervals + 1));
    for (std::size_t frame = 0; frame <= fine_intervals; ++frame) {
        const float phase = static_cast<float>(clip.loop ? frame % fine_intervals : frame) / fine_intervals;
        [[maybe_unused]] const Status sampled =
            animator.sample(clip.clip, phase, std::span(frames).subspan(frame * joints, joints));
        assert(sampled);
    }
    return frames;
}

tinygltf::Value extras_of(const ClipInfo& clip) {
    tinygltf::Value::Object extras{{"loop", tinygltf::Value(clip.loop)}};
    for (const auto& [key, value] : {std::pair{"speed", clip.speed},
                                     {"stride", clip.stride},
                                     {"stance", clip.stance},
                                     {"contact", clip.contact}}) {
        if (value > 0) extras[key] = tinygltf::Value(std::round(value * 1e6) / 1e6);
    }
    return tinygltf::Value(extras);
}

void add_channel(const Curve& curve, std::span<const std::size_t> keys, Path path, std::size_t joint,
                 float seconds, Packer& packer, tinygltf::Animation& animation) {
    const int width = path == Path::rotation ? 4 : 3;
    std::vector<float> times;
    std::vector<float> values;
    for (const std::size_t key : keys) {
        times.push_back(static_cast<float>(static_cast<double>(key) / fine_intervals * seconds));
        for (int part = 0; part < width; ++part) values.push_back(static_cast<float>(curve[key][part]));
    }
    tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
    channel.sampler = static_cast<int>(animation.samplers.size());
    channel.target_node = static_cast<int>(joint);
    channel.target_path = std::array{"translation", "rotation", "scale"}[static_cast<std::size_t>(path)];
    tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
    sampler.input = packer.add(times, 1, Packer::Use::times);
    sampler.output = packer.add(values, width, Packer::Use::other);
}

}  // namespace

void bake_clips(const Animator& animator, const Model& model, Packer& packer, tinygltf::Model& file) {
    const std::span<const ClipInfo> clips = animator.clips();
    std::vector<std::vector<Transform>> frames;
    for (const ClipInfo& clip : clips) {
        frames.push_back(sample_finely(animator, clip));
        tinygltf::Animation& animation = file.animations.emplace_back();
        animation.name = name_of(clip.clip);
        animation.extras = extras_of(clip);
    }
    const std::vector<double> reaches = reaches_of(model);
    const double metres = usual_tolerance * std::min(1.0, 2 * reaches[model.rig.body]);
    for (std::size_t joint = 0; joint < reaches.size(); ++joint) {
        for (const Path path : {Path::translation, Path::rotation, Path::scale}) {
            // A quaternion changes by half of the angle.
            const double tolerance = path == Path::translation ? metres : metres / (2 * reaches[joint]);
            const glm::dvec4 rest = curve_of({&model.rig.joints[joint].rest, 1}, 1, 0, path).front();
            std::vector<Curve> curves;
            curves.reserve(frames.size());
            for (const std::vector<Transform>& clip : frames)
                curves.push_back(curve_of(clip, reaches.size(), joint, path));
            // What any clip moves, every clip sets, or an engine would leave it where the last clip did.
            const auto is_away = [&](const glm::dvec4& value) {
                return glm::distance(value, rest) > tolerance;
            };
            const bool moves = std::ranges::any_of(
                curves, [&](const Curve& curve) { return std::ranges::any_of(curve, is_away); });
            if (!moves && (path != Path::rotation || std::cmp_not_equal(joint, model.rig.body))) continue;
            for (std::size_t clip = 0; clip < clips.size(); ++clip)
                add_channel(curves[clip], keys_of(curves[clip], path, tolerance), path, joint,
                            clips[clip].seconds, packer, file.animations[clip]);
        }
    }
}

}  // namespace veld::gltf
