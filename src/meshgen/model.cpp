// A species' rig and its whole model, by its body plan.
#include "base/float_mode.h"
#include "meshgen/palettes.h"
#include "meshgen/plans/plans.h"

namespace veld {

Result<Rig> build_rig(const Species& species) {
    const StandardFloats floats;
    const Result<BodyShape> shape = shape_of(species);
    if (!shape) return shape.error();
    return rig_of(armature_of(*shape), *shape);
}

Result<Model> build_model(const Species& species) {
    const StandardFloats floats;
    const Result<BodyShape> shape = shape_of(species);
    if (!shape) return shape.error();
    const Armature armature = armature_of(*shape);

    skin::SkinRecipe recipe(*shape, armature);
#define VELD_PLAN_SKIN(name, NAME) &skin::plans::name,
    constexpr std::array skins{VELD_BODY_PLANS(VELD_PLAN_SKIN)};
#undef VELD_PLAN_SKIN
    skins[static_cast<std::size_t>(shape->plan)](recipe);
    Model model{rig_of(armature, *shape)};
    const std::vector<Hue> hues = finish(recipe, model);
    for (const Hue hue : hues)
        model.roles.push_back(
            {std::string(hue_settings[static_cast<std::size_t>(hue)].key), hue == Hue::glow});
    model.palettes = palettes_of(species, hues);
    return model;
}

}  // namespace veld
