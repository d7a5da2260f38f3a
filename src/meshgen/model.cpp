// A species' whole model.
#include "base/float_mode.h"
#include "meshgen/palettes.h"
#include "meshgen/plans/plans.h"

namespace veld {

Result<Model> build_model(const Species& species) {
    const StandardFloats floats;
    const Result<BodyShape> shape = shape_of(species);
    if (!shape) return shape.error();
    const Armature armature = armature_of(*shape);

    skin::SkinRecipe recipe(*shape, armature);
    switch (shape->plan) {
        case Anatomy::quadruped: skin::sculpt_quadruped(recipe); break;
        case Anatomy::hopper: skin::sculpt_hopper(recipe); break;
        case Anatomy::bird: skin::sculpt_bird(recipe); break;
        case Anatomy::fish: skin::sculpt_fish(recipe); break;
        case Anatomy::insect: skin::sculpt_insect(recipe); break;
        case Anatomy::figure: skin::sculpt_figure(recipe); break;
    }
    Model model{rig_of(armature, *shape)};
    const std::vector<Hue> hues = finish(recipe, model);
    for (const Hue hue : hues)
        model.roles.push_back(
            {std::string(hue_settings[static_cast<std::size_t>(hue)].key), hue == Hue::glow});
    model.palettes = palettes_of(species, hues);
    return model;
}

}  // namespace veld
