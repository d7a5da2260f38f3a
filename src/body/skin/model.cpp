// A species' whole model.
#include "base/float_mode.h"
#include "body/skin/palettes.h"
#include "body/skin/plans/plans.h"

namespace veld {

Result<Model> build_model(const Species& species) {
    const StandardFloats floats;
    const Result<BodyShape> shape = shape_of(species);
    if (!shape) return shape.error();
    const Armature armature = armature_of(*shape);

    skin::Sculpture sculpture(*shape, armature);
    switch (shape->plan) {
        case Anatomy::quadruped: skin::sculpt_quadruped(sculpture); break;
        case Anatomy::hopper: skin::sculpt_hopper(sculpture); break;
        case Anatomy::bird: skin::sculpt_bird(sculpture); break;
        case Anatomy::fish: skin::sculpt_fish(sculpture); break;
        case Anatomy::insect: skin::sculpt_insect(sculpture); break;
        case Anatomy::figure: skin::sculpt_figure(sculpture); break;
    }
    Model model{rig_of(armature, *shape)};
    const std::vector<Hue> hues = finish(sculpture, model);
    for (const Hue hue : hues)
        model.roles.push_back(
            {std::string(hue_settings[static_cast<std::size_t>(hue)].key), hue == Hue::glow});
    model.palettes = palettes_of(species, hues);
    return model;
}

}  // namespace veld
