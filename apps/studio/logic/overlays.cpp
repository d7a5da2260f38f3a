// Keeps the overlays' data in step with the map and the time.
#include "studio/logic/overlays.h"

#include <algorithm>
#include <map>

#include "scenario/geometry.h"
#include "studio/logic/gates.h"
#include "veld/insight.h"

namespace veld::studio {
namespace {

/// An animal of each of the groups that are nearest to a place.
std::vector<Vec3> whereabouts(const World& world, std::uint16_t species, Vec3 place) {
    constexpr std::size_t most = 8;
    std::map<std::uint32_t, Vec3> by_group;
    for (const Animal& animal : world.animals()) {
        if (animal.species == species && !animal.airborne) by_group.emplace(animal.group, animal.position);
    }
    std::vector<Vec3> places;
    places.reserve(by_group.size());
    for (const auto& [group, position] : by_group) places.push_back(position);
    std::ranges::stable_sort(places, {}, [&](Vec3 at) { return scenario::distance(at, place); });
    places.resize(std::min(places.size(), most));
    return places;
}

std::string first_walker(const scenario::Stage& stage) {
    for (const Animal& animal : stage.world().animals()) {
        const Species& species = stage.map().species[animal.species];
        if (species.habitat() == Habitat::land) return species.id;
    }
    return "sheep";
}

}  // namespace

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
    walking_species.clear();
    clear_way();
}

void Overlays::add_way_end(Vec3 at) {
    if (way_ends_.size() == 2) way_ends_.clear();
    way_ends_.push_back(at);
    way_.reset();
    if (way_ends_.size() == 1) reach_terms_ = {};
}

void Overlays::clear_way() {
    way_ends_.clear();
    way_.reset();
    reach_terms_ = {};
}

Status Overlays::make_reach(const Session& session) {
    const scenario::Stage& stage = session.stage();
    if (stage.map().find_species(walking_species) == nullptr) {
        walking_species = first_walker(stage);
    }
    const Viewpoint& view = session.cameras.destination();
    const Bounds window = reach_window(session.ground().bounds(), scenario::flat(view.target), view.distance);
    ReachTerms terms{walking_species, {window.low.x, window.low.z, window.high.x, window.high.z}};
    for (const Gateway& gate : gates_of(stage)) terms.open_gates.push_back(gate.feature.open);
    const std::uint16_t species = scenario::species_index(stage.map(), walking_species);
    const Result<Passability> body = path_passability(stage.world(), species);
    if (!body) return body.error();
    if (std::exchange(reach_terms_, terms) != terms || !tint_) {
        const std::vector<Vec3> starts = way_ends_.empty() ? whereabouts(stage.world(), species, view.target)
                                                           : std::vector{way_ends_.front()};
        tint_ = view_reach(session.ground(), *body, window, starts).tint;
        tint_->legend.title = spoken(walking_species, true) + (starts.empty()      ? ""
                                                               : way_ends_.empty() ? ", from where they are"
                                                                                   : ", from the start");
        way_.reset();
    }
    if (!way_ && way_ends_.size() == 2) way_ = test_way(session.ground(), *body, way_ends_[0], way_ends_[1]);
    return {};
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
    if (status && land == LandLayer::reach) status = make_reach(session);
    if (status && !tint_) status = make_tint(session);
    if (!status) {
        land = LandLayer::none;
        seed_.reset();
    }
    return status;
}

}  // namespace veld::studio
