// Keeps the overlays' data in step with the map and the time.
#include "studio/logic/overlays.h"

#include "scenario/geometry.h"

namespace veld::studio {

void Overlays::start(const Session& session) {
    const scenario::Stage& stage = session.stage();
    params = stage.map().regions.biota;
    seed_.reset();
    cell.reset();
    placed_species = stage.map().species[stage.species_present().empty() ? 0 : stage.species_present()[0]].id;
    for (const Population& population : stage.map().wildlife.populations) {
        if (!population.enabled) continue;
        placed_species = population.species;
        break;
    }
}

const PlacementView* Overlays::placement() const {
    return land == LandLayer::placement && placement_ ? &*placement_ : nullptr;
}

Status Overlays::make_biota(const Session& session) {
    Result<BiotaMap> made = BiotaMap::create(session.stage().map(), session.ground(), params, assumed);
    if (!made) return made.error();
    if (seed_) made->generate(*seed_);
    if (cell >= made->lattice().size()) cell.reset();
    biota_ = *std::move(made);
    tint_.reset();
    return {};
}

Status Overlays::generate_biota(const Session& session) {
    seed_ = seed_ ? *seed_ + 1 : session.stage().map().wildlife.seed;
    if (!is_biota(land)) land = LandLayer::flora;
    Status made = make_biota(session);
    if (biota_ && !cell) cell = biota_->lattice().cell_at(scenario::flat(session.cameras.viewpoint().target));
    return made;
}

Status Overlays::make_tint(const Session& session) {
    const auto past = [&](LandLayer first) { return static_cast<int>(land) - static_cast<int>(first); };
    if (is_heat(land)) {
        tint_ = heat_tint(session.timeline().census(), static_cast<HeatKind>(past(LandLayer::presence)));
    } else if (is_biota(land) && biota_) {
        tint_ = land == LandLayer::biomes
                    ? biota_->biome_tint()
                    : biota_->density_tint(static_cast<LifeKind>(past(LandLayer::flora)));
    } else if (land == LandLayer::placement) {
        if (!placement_) {
            Result<PlacementView> view =
                view_placement(session.stage().map(), session.ground(), placed_species);
            if (!view) return view.error();
            placement_ = *std::move(view);
        }
        tint_ = placement_->tint;
    }
    return {};
}

Status Overlays::refresh(const Session& session) {
    if (std::exchange(edition_, session.edition()) != session.edition()) {
        biota_.reset();
        scored_species_.clear();
        if (session.stage().map().find_species(placed_species) == nullptr) start(session);
    }
    if (std::exchange(scored_species_, placed_species) != placed_species) {
        placement_.reset();
        tint_.reset();
    }
    const Timeline& timeline = session.timeline();
    const std::uint64_t second = timeline.last() / session.stage().tick_rate();
    const bool warmer = is_heat(land) && (second != tinted_at_ || &timeline.census() != tinted_census_);
    if (std::exchange(tinted_, land) != land || warmer) tint_.reset();
    tinted_at_ = second;
    tinted_census_ = &timeline.census();

    Status status = !biota_ && (is_biota(land) || seed_) ? make_biota(session) : Status();
    if (status && !tint_) status = make_tint(session);
    if (!status) {
        land = LandLayer::none;
        seed_.reset();
    }
    return status;
}

}  // namespace veld::studio
