// The loops over animals, joints and vertices that drawing needs, which would be slow in a script.
#include <algorithm>

#include "methods.h"

namespace veld::godot {
namespace {

std::uint32_t count_in(const Variant& whole) {
    constexpr std::int64_t most = 1 << 24;
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(whole.as<std::int64_t>(), 0, most));
}

std::span<const VeldCrowdInstance> instances_of(const Instance* self, const Variant& batch) {
    return listed<VeldCrowdInstance>("VeldCrowd.instances", veld_crowd_instances,
                                     static_cast<const VeldCrowd*>(self->object), count_in(batch));
}

Variant vector_of(VeldVec3 at) {
    return read_value({.kind = Kind::vec3}, &at);
}

Variant vector_of(const VeldFloat3& at) {
    return Variant::from(GDEXTENSION_VARIANT_TYPE_VECTOR3, &at);
}

/// Three rows of a transform, and then its custom data.
std::array<float, 16> multimesh_entry(const VeldCrowdInstance& instance, std::uint32_t fixed_poses) {
    const auto [x, y, z, w] = instance.rotation;
    const float scale = instance.scale;
    const float twice = 2 * scale;
    // Custom data may be stored as half floats, which hold whole numbers only up to 2048 either way.
    const float pose = instance.pose < fixed_poses ? static_cast<float>(instance.pose)
                                                   : -1 - static_cast<float>(instance.pose - fixed_poses);
    return {scale - twice * (y * y + z * z),
            twice * (x * y - z * w),
            twice * (x * z + y * w),
            instance.position.x,
            twice * (x * y + z * w),
            scale - twice * (x * x + z * z),
            twice * (y * z - x * w),
            instance.position.y,
            twice * (x * z - y * w),
            twice * (y * z + x * w),
            scale - twice * (x * x + y * y),
            instance.position.z,
            pose,
            static_cast<float>(instance.palette),
            instance.dither_from,
            instance.dither_to};
}

Variant multimesh_buffer(Instance* self, Arguments given) {
    constexpr std::size_t floats = 16;
    const std::span<const VeldCrowdInstance> instances = instances_of(self, given[0]);
    const std::size_t capacity = std::max<std::size_t>(count_in(given[1]), 1);
    std::vector<std::uint64_t> hidden(given[3].size());
    for (std::size_t index = 0; index < hidden.size(); ++index)
        hidden[index] = given[3].at(index).as<std::uint64_t>();
    Variant buffer = Variant::list(GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY, capacity * floats);
    const std::span entries(engine().packed_float32_array_operator_index(buffer.inside(), 0),
                            capacity * floats);
    const std::uint32_t fixed_poses = count_in(given[2]);
    for (std::size_t index = 0; index < std::min(instances.size(), capacity); ++index) {
        VeldCrowdInstance instance = instances[index];
        if (std::ranges::count(hidden, instance.id) > 0) instance.scale = 0;
        store(&entries[index * floats], multimesh_entry(instance, fixed_poses));
    }
    return buffer;
}

Variant joint_texels(Instance* self, Arguments given) {
    const std::uint32_t capacity = std::max(count_in(given[2]), 1U);
    Variant texels =
        Variant::list(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, capacity * sizeof(VeldJointPose));
    auto* joints =
        reinterpret_cast<VeldJointPose*>(engine().packed_byte_array_operator_index(texels.inside(), 0));
    std::uint32_t count = 0;
    VeldError error;
    const VeldStatus status =
        veld_crowd_joints(static_cast<const VeldCrowd*>(self->object), count_in(given[0]), count_in(given[1]),
                          joints, sizeof *joints, capacity, &count, &error);
    return succeeded("VeldCrowd.joint_texels", status, error) ? texels : Variant();
}

Variant instances_near(Instance* self, Arguments given) {
    const auto centre = given[1].as<VeldFloat3>();
    const auto reach = given[2].as<double>();
    Variant near = Variant::empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
    for (const VeldCrowdInstance& instance : instances_of(self, given[0])) {
        const VeldFloat3 way{instance.position.x - centre.x, instance.position.y - centre.y,
                             instance.position.z - centre.z};
        if (instance.dither_from == 0 && way.x * way.x + way.y * way.y + way.z * way.z <= reach * reach)
            near.call(Name("append"), wrap_record(class_named("VeldCrowdInstance"), &instance));
    }
    return near;
}

Variant shows(Instance* self, Arguments given) {
    std::array<VeldJointPose, 256> joints{};
    return Variant::flag(veld_crowd_pose(static_cast<const VeldCrowd*>(self->object),
                                         given[0].as<std::uint64_t>(), joints.data(), joints.size(),
                                         nullptr) == VELD_STATUS_OK);
}

Variant pose_skeleton(Instance* self, Arguments given) {
    const Variant& skeleton = given[1];
    std::vector<VeldJointPose> joints(given[2].size());
    VeldError error;
    const VeldStatus status =
        veld_crowd_pose(static_cast<const VeldCrowd*>(self->object), given[0].as<std::uint64_t>(),
                        joints.data(), static_cast<std::uint32_t>(joints.size()), &error);
    if (!succeeded("VeldCrowd.pose_skeleton", status, error) || skeleton.as_object() == nullptr) return {};
    const Name set_position("set_bone_pose_position");
    const Name set_rotation("set_bone_pose_rotation");
    const Name set_scale("set_bone_pose_scale");
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const Variant bone = given[2].at(joint);
        const auto& [rotation, translation, scale] = joints[joint];
        if (bone.as<std::int64_t>() < 0) continue;
        skeleton.call(set_position, bone, vector_of(translation));
        skeleton.call(set_rotation, bone, Variant::from(GDEXTENSION_VARIANT_TYPE_QUATERNION, &rotation));
        skeleton.call(set_scale, bone, vector_of(VeldFloat3{scale, scale, scale}));
    }
    return Variant::flag(true);
}

Variant surface_arrays(Instance* self, Arguments given) {
    // The places of `Mesh.ArrayType`.
    enum Place : std::uint8_t {
        vertex = 0,
        normal = 1,
        uv = 4,
        uv2 = 5,
        custom0 = 6,
        custom1 = 7,
        bones = 10,
        weights = 11,
        index = 12,
        count
    };
    const auto* model = static_cast<const VeldModel*>(self->object);
    const auto detail = static_cast<VeldDetail>(count_in(given[0]));
    const std::span<const VeldVertex> vertices =
        listed<VeldVertex>("VeldModel.vertices", veld_model_vertices, model, detail);
    const std::span<const VeldTriangle> triangles =
        listed<VeldTriangle>("VeldModel.triangles", veld_model_triangles, model, detail);
    Variant arrays = Variant::list(GDEXTENSION_VARIANT_TYPE_ARRAY, count);
    const auto fill = [&](Place place, Type type, std::size_t size, const auto& value_at) {
        Variant array = Variant::list(type, size);
        for (std::size_t at = 0; at < size; ++at) array.set(at, value_at(at));
        arrays.set(place, array);
    };
    const auto pair = [](float x, float y) {
        return Variant::from(GDEXTENSION_VARIANT_TYPE_VECTOR2, std::array{x, y}.data());
    };
    const auto influence = [&](std::size_t at) {
        const VeldVertex& of = vertices[at / 4];
        return std::array{of.first, of.second, of.third, of.fourth}[at % 4];
    };
    const std::size_t size = vertices.size();
    const bool skinned = given[1].as<bool>();
    fill(vertex, GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY, size,
         [&](std::size_t at) { return vector_of(vertices[at].position); });
    fill(normal, GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY, size,
         [&](std::size_t at) { return vector_of(vertices[at].normal); });
    fill(uv, GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY, size,
         [&](std::size_t at) { return pair(vertices[at].u, vertices[at].v); });
    fill(uv2, GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY, size,
         [&](std::size_t at) { return pair(static_cast<float>(vertices[at].tint), vertices[at].shade); });
    fill(
        skinned ? bones : custom0,
        skinned ? GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY : GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY,
        4 * size, [&](std::size_t at) { return Variant::whole(influence(at).joint); });
    fill(skinned ? weights : custom1, GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY, 4 * size,
         [&](std::size_t at) { return Variant::number(influence(at).weight); });
    // Godot winds clockwise.
    fill(index, GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY, 3 * triangles.size(), [&](std::size_t at) {
        const auto [a, b, c] = triangles[at / 3];
        return Variant::whole(std::array{a, c, b}[at % 3]);
    });
    return arrays;
}

Variant positions_in(std::span<const VeldCue> cues) {
    constexpr std::uint64_t first_creature = 1'000'000'000;
    Variant positions = Variant::empty(GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY);
    const Name append("append");
    for (const VeldCue& cue : cues) {
        if (cue.dead == 0 && cue.id < first_creature) positions.call(append, vector_of(cue.position));
    }
    return positions;
}

}  // namespace

void add_drawing_methods(std::vector<Method>& methods) {
    const auto whole = [](const char* name) { return Argument{name, GDEXTENSION_VARIANT_TYPE_INT}; };
    const auto add = [&](const char* owner, const char* name, std::vector<Argument> arguments, Type result,
                         const auto& run, const char* help) {
        methods.push_back({owner, name, help, false, std::move(arguments), {"", result}, run});
    };
    add("VeldCrowd", "multimesh_buffer",
        {whole("batch"),
         whole("capacity"),
         whole("fixed_poses"),
         {"hidden", GDEXTENSION_VARIANT_TYPE_PACKED_INT64_ARRAY}},
        GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY, multimesh_buffer,
        "A batch's instances, for a [MultiMesh] with custom data. That holds the pose, the palette and the "
        "range of dither values. "
        "Poses after the fixed ones count down from -1. An instance whose id is hidden has no size.");
    add("VeldCrowd", "joint_texels", {whole("batch"), whole("first_pose"), whole("joint_count")},
        GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, joint_texels,
        "Exactly that many of a batch's joints, padded with zeros, as two RGBAF texels each.");
    add("VeldCrowd", "instances_near",
        {whole("batch"),
         {"position", GDEXTENSION_VARIANT_TYPE_VECTOR3},
         {"distance", GDEXTENSION_VARIANT_TYPE_FLOAT}},
        GDEXTENSION_VARIANT_TYPE_ARRAY, instances_near,
        "Each [VeldCrowdInstance] of a batch that is within a distance. One that is in two batches comes "
        "only in the first.");
    add("VeldCrowd", "shows", {whole("id")}, GDEXTENSION_VARIANT_TYPE_BOOL, shows,
        "Whether the last update drew this animal.");
    add("VeldCrowd", "pose_skeleton",
        {whole("id"),
         {"skeleton", GDEXTENSION_VARIANT_TYPE_OBJECT, "Skeleton3D"},
         {"bones", GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY}},
        GDEXTENSION_VARIANT_TYPE_BOOL, pose_skeleton,
        "Poses a skeleton as an animal is drawn. There is a bone for each of its model's joints, or -1.");
    add("VeldModel", "surface_arrays", {whole("detail"), {"skinned", GDEXTENSION_VARIANT_TYPE_BOOL}},
        GDEXTENSION_VARIANT_TYPE_ARRAY, surface_arrays,
        "For [method ArrayMesh.add_surface_from_arrays]. UV2 holds the tint and the shade. Unless it is "
        "skinned, the joints and the weights are in two custom arrays of RGBA floats.");
    add(
        "VeldWorld", "animal_positions", {}, GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY,
        [](Instance* self, Arguments /*none*/) {
            return positions_in(listed<VeldCue>("VeldWorld.cues", veld_world_cues,
                                                static_cast<const VeldWorld*>(self->object)));
        },
        "Where each living animal is drawn.");
    add(
        "VeldCuePlayback", "animal_positions", {}, GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY,
        [](Instance* self, Arguments /*none*/) {
            return positions_in(listed<VeldCue>("VeldCuePlayback.cues", veld_cue_playback_cues,
                                                static_cast<const VeldCuePlayback*>(self->object)));
        },
        "Where each living animal is drawn.");
}

}  // namespace veld::godot
