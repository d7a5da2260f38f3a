// Gives a species that wears a model the shape of that model, for rays to hit.
#include "map/model_shapes.h"

#include "veld/model.h"

namespace veld {
namespace {

Result<std::vector<HitPose>> shape_of_model(const Species& species, const Map& map) {
    if (map.hit_shape != nullptr) return map.hit_shape(species, map.files);
    return Error{ErrorCode::bad_input, "there is no `hit_shape` among the map's loaders"};
}

}  // namespace

void fit_to_models(Species& species, const Map& map, std::vector<Warning>& warnings) {
    if (species.ambient()) return;
    const auto fit = [&](auto& look, BodyForm form) {
        // One that came fitted from the species that it extends may have been for another size.
        if (look.model.empty() || (!look.hit_shape.empty() && !look.hit_shape.front().fitted)) return;
        look.hit_shape.clear();
        Result<std::vector<HitPose>> shape = shape_of_model(in_form(species, form), map);
        if (!shape) {
            warnings.push_back({.message = "rays hit the generated body of \"" + species.id +
                                           "\", since its model was not read: " + shape.error().message +
                                           "; `veld rig` writes a `hit_shape` that needs no model",
                                .place = {look.model}});
            return;
        }
        look.hit_shape = *std::move(shape);
        for (HitPose& pose : look.hit_shape) pose.fitted = true;
    };
    fit(species.look, BodyForm::common);
    fit(species.look.female, BodyForm::female);
    fit(species.look.male, BodyForm::male);
    fit(species.look.young, BodyForm::young);
}

}  // namespace veld
