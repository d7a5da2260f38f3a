// A rough skin: a box round each bone.
#include "body/rigs/armature.h"
#include "body/skin/palettes.h"

namespace veld {

Result<Model> build_model(const Species& species) {
    const Result<Shape> shape = shape_of(species);
    if (!shape) return shape.error();
    const Armature frame = armature_of(*shape);
    Model model{rig_of(frame, *shape)};
    const float scale = shape->height / frame.height;
    const auto bone = [&](JointIndex joint, Float3 from, Float3 to, float radius) {
        const Float3 along = unit(to - from), u = unit(cross(along, {0.8F, 0.6F, 0.01F})),
                     v = cross(along, u);
        const auto base = static_cast<std::uint32_t>(model.full.vertices.size());
        const Float3 middle = mix(from, to, 0.4F);
        for (const Float3 at :
             {middle + u * radius, middle + v * radius, middle - u * radius, middle - v * radius, from, to})
            model.full.vertices.push_back(
                {at * scale, unit(at - middle), {static_cast<std::uint8_t>(joint)}});
        for (std::uint32_t i = 0; i < 4; ++i)
            for (const std::uint32_t k : {i, (i + 1) % 4, 5U, (i + 1) % 4, i, 4U})
                model.full.indices.push_back(base + k);
    };
    for (JointIndex j = 2; j < std::ssize(frame.places); ++j) {
        const JointIndex parent = frame.rig.joints[j].parent;
        bone(parent, frame[parent], frame[j], frame.depth * (parent == 1 ? 0.8F : 0.3F));
    }
    for (const RigLeg& leg : frame.rig.legs) bone(leg.foot, frame[leg.foot], leg.toe, frame.depth * 0.15F);
    bone(frame.rig.head, frame[frame.rig.head], frame.skull(0, 0, 2), frame.skull.unit);
    model.minimal = model.full;
    model.roles = {{"coat"}};
    model.palettes = palettes_of(species, std::array{Hue::coat});
    return model;
}

}  // namespace veld
