// Making models, and giving figures to the crowd.
#include "scenario/model_library.h"

#include <algorithm>

#include "scenario/people_looks.h"
#ifdef VELD_HAS_GLTF
#include "veld/gltf.h"
#endif

namespace veld::scenario {
namespace {

constexpr std::array people_kinds{ActorKind::soldier, ActorKind::player, ActorKind::civilian};

template <Meshes Wanted>
Result<Model> model_of(const Species& species, [[maybe_unused]] std::vector<Warning>* warnings,
                       [[maybe_unused]] const FileSource& files) {
    if (species.look.model.empty()) {
        if (Wanted == Meshes::wanted) return build_model(species);
        Result<Rig> rig = build_rig(species);
        if (!rig) return rig.error();
        return Model{.rig = *std::move(rig), .palettes = {{}}};
    }
#ifdef VELD_HAS_GLTF
    return load_model(species, warnings, files);
#else
    return Error{ErrorCode::bad_input, "this build of Veld cannot read glTF", {species.look.model}};
#endif
}

ModelLoader loader_for(Meshes meshes) {
    return meshes == Meshes::wanted ? model_of<Meshes::wanted> : model_of<Meshes::unwanted>;
}

Map with_people(std::vector<Species> species) {
    for (const ActorKind kind : people_kinds) {
        species.push_back(figure_for(kind));
        species.back().bite = {.damage = 1, .duration = blow_time, .contact = 0.3F};
        species.back().body.flinch = 0.35F;
    }
    return {.species = std::move(species)};
}

}  // namespace

Result<AnimatedModel> AnimatedModel::of(const Species& species, Meshes meshes) {
    Result<Model> model = loader_for(meshes)(species, nullptr, {});
    if (!model) return model.error();
    Result<Animator> animator = Animator::create(species, *model);
    if (!animator) return animator.error();
    return AnimatedModel{*std::move(model), *std::move(animator)};
}

ModelLibrary::ModelLibrary(std::vector<Species> species, Meshes meshes)
    : size_(static_cast<std::uint16_t>(species.size() + people_kinds.size())),
      crowd_(with_people(std::move(species)), loader_for(meshes)) {}

std::optional<std::uint16_t> ModelLibrary::index_of(ActorKind kind) const {
    const auto found = std::ranges::find(people_kinds, kind);
    if (found == people_kinds.end()) return std::nullopt;
    return static_cast<std::uint16_t>(size_ - (people_kinds.end() - found));
}

Status ModelLibrary::show(std::span<const Figure> figures, const Ground* ground, double time,
                          const CrowdCamera& camera, const CrowdSettings& settings) {
    constexpr double longest_frame = 1;
    constexpr double rounding = 1e-6;
    double seconds = time - std::exchange(time_, time);
    if (!(seconds >= -rounding && seconds <= longest_frame)) {
        crowd_.clear();
        seconds = 0;
    }
    cues_.resize(figures.size());
    std::ranges::transform(figures, cues_.begin(), &Figure::cue);
    if (Status set = crowd_.set_settings(settings); !set) return set;
    return crowd_.update(cues_, camera, std::max(seconds, 0.0),
                         ground != nullptr ? floor_under(*ground) : Floor());
}

Status ModelLibrary::show_all(std::span<const Figure> figures, const Ground& ground, double time) {
    constexpr float everywhere = 1e9F;
    return show(figures, &ground, time, {.range = everywhere},
                {.near_pixels = 0, .least_pixels = 0, .most_near = UINT32_MAX, .surround = everywhere});
}

}  // namespace veld::scenario
