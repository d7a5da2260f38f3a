// Making models, and reading their meshes and coats.
#include <ranges>

#include "bodies.h"
#include "veld/axes.h"

#ifdef VELD_C_HAS_GLTF
#include "veld/gltf.h"
#endif

using namespace veld;
using namespace veld::api;

namespace {

static_assert(constant(Clip::death) == VELD_CLIP_DEATH && VELD_CLIP_DEATH + 1 == clip_count);

#ifdef VELD_C_HAS_GLTF
Result<Model> read_model_file(const std::string& path, const std::string& rig_map,
                              std::vector<Warning>* warnings) {
    return load_model(path, rig_map, warnings);
}

std::string glb_of(const Species& species, const Model& model) {
    return must(bake_model(species, model)).glb;
}
#else
Result<Model> read_model_file(const std::string& path, const std::string& /*rig_map*/,
                              std::vector<Warning>* /*warnings*/) {
    return Error{ErrorCode::bad_input, "this build has no glTF", {path}};
}

std::string glb_of(const Species& /*species*/, const Model& /*model*/) {
    return must(Result<std::string>(Error{ErrorCode::bad_input, "this build has no glTF"}));
}
#endif

VeldModel* model_from_file(const std::string& path, const std::string& rig_map) {
    std::vector<Warning> warnings;
    Model read = must(read_model_file(path, rig_map, &warnings));
    return new VeldModel{std::move(read), lines_of(warnings)};
}

const Mesh& mesh_of(const VeldModel* model, VeldDetail detail) {
    check_choice(detail, VELD_DETAIL_MINIMAL, "detail");
    return detail == VELD_DETAIL_FULL ? model_of(model).full : model_of(model).minimal;
}

VeldVertex vertex_of(const Vertex& vertex) {
    const auto influence = [&](std::size_t slot) {
        return VeldInfluence{vertex.joints[slot], vertex.weights[slot]};
    };
    return {to_c(vertex.position), to_c(vertex.normal), influence(0), influence(1), influence(2),
            influence(3),          vertex.uv[0],        vertex.uv[1], vertex.shade, vertex.role};
}

VeldStatus convert_rotation(const VeldAxes* axes, Quaternion (*how)(const Axes&, Quaternion),
                            VeldRotation* rotation, VeldError* error) {
    return guard(error, [&] { *rotation = to_c(how(read_axes(axes), from_c(need(rotation, "rotation")))); });
}

VeldStatus convert_pose(const VeldAxes* axes, Transform (*how)(const Axes&, const Transform&),
                        VeldJointPose* joints, std::uint32_t count, VeldError* error) {
    return guard(error, [&] {
        const Axes read = read_axes(axes);
        check_array(joints, sizeof *joints, count, "joints");
        for (VeldJointPose& joint : std::span(joints, count)) joint = to_c(how(read, from_c(joint)));
    });
}

}  // namespace

void veld_keyed_clip_defaults(VeldKeyedClip* clip, uint32_t size) {
    const KeyedClip plain;
    write_defaults(clip, size, {size, constant(plain.clip), plain.seconds, plain.stride, nullptr, 0});
}

const char* veld_clip_name(VeldClip clip) {
    return clip >= 0 && clip <= VELD_CLIP_DEATH ? name_of(static_cast<Clip>(clip)) : "";
}

VeldStatus veld_model_create(const VeldMap* map, uint32_t species, VeldModel** model, VeldError* error) {
    return guard(error, [&] {
        VeldModel*& result = output(model, "model");
        const Species& found = species_at(map, species);
        result = found.look.model.empty() ? new VeldModel{must(build_model(found))}
                                          : model_from_file(found.look.model, found.look.rig_map);
    });
}

VeldStatus veld_model_load(const char* path, const char* rig_map, VeldModel** model, VeldError* error) {
    return guard(error, [&] {
        VeldModel*& result = output(model, "model");
        result =
            model_from_file(std::string(required_text(path, "path")), std::string(optional_text(rig_map)));
    });
}

void veld_model_destroy(VeldModel* model) {
    delete model;
}

const char* veld_model_warnings(const VeldModel* model) {
    return model == nullptr ? "" : model->warnings.c_str();
}

VeldStatus veld_model_set_clip(VeldModel* model, const VeldKeyedClip* clip, VeldError* error) {
    return guard(error, [&] {
        const VeldKeyedClip given = read_settings(clip, veld_keyed_clip_defaults, "clip");
        KeyedClip read{choice(given.clip, Clip::death, "clip.clip"), given.seconds, given.stride};
        const std::size_t joints = model_of(model).rig.joints.size();
        if (given.transform_count < 2 * joints || given.transform_count % joints != 0)
            refuse("clip.transform_count", "two or more frames of " + std::to_string(joints) + " joints");
        read_array(given.frames, sizeof(VeldJointPose), given.transform_count, "clip.frames", read.frames,
                   [](const VeldJointPose& joint) { return from_c(joint); });
        std::vector<KeyedClip>& clips = model->model.clips;
        const auto same = std::ranges::find(clips, read.clip, &KeyedClip::clip);
        (same == clips.end() ? clips.emplace_back() : *same) = std::move(read);
    });
}

VeldStatus veld_model_info(const VeldModel* model, VeldModelInfo* info, uint32_t size, VeldError* error) {
    return guard(error, [&] {
        const Rig& rig = model_of(model).rig;
        const Texture& texture = model->model.texture;
        const std::size_t rows = texture.columns == 0 ? 0 : texture.pixels.size() / 4 / texture.columns;
        write_struct(
            info, size,
            {constant(rig.plan), static_cast<std::uint32_t>(rig.joints.size()),
             static_cast<std::uint32_t>(rig.legs.size()), texture.columns, static_cast<std::uint32_t>(rows)},
            "info");
    });
}

VeldStatus veld_model_bind_poses(const VeldModel* model, VeldJointPose* poses, uint32_t stride,
                                 uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(poses, stride, capacity, count)
            .fill(
                rest_pose(model_of(model).rig), [](const Transform& joint) { return to_c(inverse(joint)); },
                "poses");
    });
}

VeldStatus veld_model_vertices(const VeldModel* model, VeldDetail detail, VeldVertex* vertices,
                               uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(vertices, stride, capacity, count)
            .fill(mesh_of(model, detail).vertices, vertex_of, "vertices");
    });
}

VeldStatus veld_model_triangles(const VeldModel* model, VeldDetail detail, VeldTriangle* triangles,
                                uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const std::vector<std::uint32_t>& indices = mesh_of(model, detail).indices;
        const auto triangle = [&](std::size_t index) {
            return VeldTriangle{indices[3 * index], indices[3 * index + 1], indices[3 * index + 2]};
        };
        results(triangles, stride, capacity, count)
            .fill(std::views::iota(0U, static_cast<std::uint32_t>(indices.size() / 3)), triangle,
                  "triangles");
    });
}

VeldStatus veld_model_palettes(const VeldModel* model, VeldPalette* palettes, uint32_t stride,
                               uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const auto convert = [](const Palette& palette) {
            return VeldPalette{text_of(palette.name), palette.weight};
        };
        results(palettes, stride, capacity, count).fill(model_of(model).palettes, convert, "palettes");
    });
}

VeldStatus veld_model_tints(const VeldModel* model, uint32_t palette, VeldTint* tints, uint32_t stride,
                            uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const Model& whole = model_of(model);
        check_index(palette, whole.palettes.size(), "palette");
        const auto tint = [&](const ColourRole& role) {
            return VeldTint{text_of(role.name), whole.palettes[palette].colours[&role - whole.roles.data()],
                            flag(role.glows)};
        };
        results(tints, stride, capacity, count).fill(whole.roles, tint, "tints");
    });
}

VeldStatus veld_model_palette_of(const VeldModel* model, uint64_t id, uint32_t* palette, VeldError* error) {
    return guard(error, [&] { output(palette, "palette") = palette_of(model_of(model), id); });
}

VeldStatus veld_model_texture(const VeldModel* model, VeldBytes** pixels, VeldError* error) {
    return give_bytes(pixels, "pixels", error, [&] {
        const std::vector<std::uint8_t>& bytes = model_of(model).texture.pixels;
        return std::string(bytes.begin(), bytes.end());
    });
}

VeldStatus veld_model_bake(const VeldModel* model, const VeldMap* map, uint32_t species, VeldBytes** glb,
                           VeldError* error) {
    return give_bytes(glb, "glb", error, [&] { return glb_of(species_at(map, species), model_of(model)); });
}

VeldStatus veld_rotation_to_engine(const VeldAxes* axes, VeldRotation* rotation, VeldError* error) {
    return convert_rotation(axes, rotation_to_engine, rotation, error);
}

VeldStatus veld_rotation_from_engine(const VeldAxes* axes, VeldRotation* rotation, VeldError* error) {
    return convert_rotation(axes, rotation_from_engine, rotation, error);
}

VeldStatus veld_pose_to_engine(const VeldAxes* axes, VeldJointPose* joints, uint32_t count,
                               VeldError* error) {
    return convert_pose(axes, transform_to_engine, joints, count, error);
}

VeldStatus veld_pose_from_engine(const VeldAxes* axes, VeldJointPose* joints, uint32_t count,
                                 VeldError* error) {
    return convert_pose(axes, transform_from_engine, joints, count, error);
}
