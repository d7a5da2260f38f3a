// A species' rig and its whole model, by its body plan.
#include "base/float_mode.h"
#include "meshgen/palettes.h"
#include "meshgen/plans/plans.h"

namespace veld {

namespace {

const skin::PlanDefinition& definition_of(Anatomy plan) {
#define VELD_PLAN_ADDRESS(name, NAME) &skin::plans::name,
    constexpr std::array all{VELD_BODY_PLANS(VELD_PLAN_ADDRESS)};
#undef VELD_PLAN_ADDRESS
    return *all[static_cast<std::size_t>(plan)];
}

}  // namespace

const MotionStyle& motion_style_of(Anatomy plan) {
    return definition_of(plan).motion;
}

Result<Rig> build_rig(const Species& species) {
    const StandardFloats floats;
    const Result<BodyShape> shape = shape_of(species);
    if (!shape) return shape.error();
    return rig_of(definition_of(shape->plan).armature(*shape), *shape);
}

Result<Model> build_model(const Species& species) {
    const StandardFloats floats;
    const Result<BodyShape> shape = shape_of(species);
    if (!shape) return shape.error();
    const Armature armature = definition_of(shape->plan).armature(*shape);

    skin::SkinRecipe recipe(*shape, armature);
    definition_of(shape->plan).sculpt(recipe);
    Model model{rig_of(armature, *shape)};
    const std::vector<Hue> hues = finish(recipe, model);
    for (const Hue hue : hues)
        model.roles.push_back(
            {std::string(hue_settings[static_cast<std::size_t>(hue)].key), hue == Hue::glow});
    model.palettes = palettes_of(species, hues);
    return model;
}

}  // namespace veld
