// Judging a home against the ground, and finding another.
#include "world/population/rehoming.h"

#include <algorithm>

#include "ecology/homes.h"
#include "ground/open_ground.h"
#include "world/move/confinement.h"
#include "world/ops/membership.h"
#include "world/ops/waking.h"

namespace veld {
namespace {

/// Metres within which a tick looks for open ground around a lost home.
constexpr double rehoming_reach = 256;
/// Metres. A home with open ground this near is still good.
constexpr double home_slack = 3;
/// Metres. A place from which a walker cannot get this far is walled in.
constexpr float walled_range = 40;
/// Members farther from home than this many roam radii say nothing of whether it can be reached.
constexpr float sample_radii = 8;
constexpr std::size_t most_samples = 4;
constexpr int homes_tried = 8;

struct HomeChoice {
    std::optional<Vec3> place;
    HomeFault fault = HomeFault::sound;
};

class HomeSearch {
public:
    HomeSearch(WorldState& state, std::uint32_t group_index)
        : state_(state),
          group_(state.groups[group_index]),
          spec_(state.species_table[group_.species]),
          source_(group_.source != 0 ? &state.ledger.sources[group_.source - 1] : nullptr),
          home_(state.frame().metres(group_.home)),
          random_(state.seed, hash_of(group_index, state.age()), Purpose::placement) {
        if (spec_.body.flies) return;
        each_member(state.animals, group_, [&](std::uint32_t index) {
            const float away = length(state.animals.spot(index) - group_.home.spot());
            if (sampled_ < most_samples && away <= sample_radii * group_.traits.roam_radius &&
                !state.animals.has(index, flag::hosted) && !has_keeper(index)) {
                samples_[sampled_++] = state.position(index);
            }
        });
    }

    [[nodiscard]] bool has_spawn_area() const {
        return source_ != nullptr && source_->kind != SourceKind::placed && source_->has_area();
    }

    /// `slack` is how far from home the nearest open ground may be, and `reach` how far a new home may be.
    HomeChoice run(double slack, double reach) {
        const std::optional<Vec3> near = open_within(group_.traits.roam_radius);
        const bool unloaded =
            contains(state_.ground->bounds(), from_above(home_)) && !state_.ground->surface(home_).loaded;
        if (unloaded) return {near};
        if (!near) {
            std::optional<Vec3> place = free_place();
            if (!place) place = sampled_ > 0 ? open_sample() : std::nullopt;
            return {place ? place : open_within(reach), HomeFault::closed};
        }
        const bool closed = length(from_above(*near) - from_above(home_)) > slack;
        const std::optional<Vec3> better = is_cut_off(*near) ? free_place() : std::nullopt;
        if (closed) return {better ? better : near, HomeFault::closed};
        return better ? HomeChoice{better, HomeFault::cut_off} : HomeChoice{near};
    }

private:
    /// One that the host leads may be anywhere.
    [[nodiscard]] bool has_keeper(std::uint32_t index) const {
        const HostData* host = state_.host_data_of(index);
        return state_.animals.has(index, flag::ordered) || (host != nullptr && host->owner);
    }

    [[nodiscard]] bool is_left_behind() const { return source_ != nullptr && source_->left_behind; }

    [[nodiscard]] std::span<const Vec3> samples() const { return std::span(samples_).first(sampled_); }

    [[nodiscard]] std::optional<Vec3> open_within(double reach) const {
        return nearest_open(*state_.ground, spec_.passability, home_, state_.search_spacing(), reach);
    }

    [[nodiscard]] std::optional<Vec3> open_sample() const {
        const auto found = std::ranges::find_if(
            samples(), [&](Vec3 at) { return state_.ground->is_open(spec_.passability, at); });
        return found == samples().end() ? std::nullopt : std::optional(*found);
    }

    [[nodiscard]] bool members_reach(Vec3 at) const {
        return std::ranges::any_of(samples(), [&](Vec3 member) {
            return state_.ground->connected_nearby(spec_.passability, member, at);
        });
    }

    [[nodiscard]] bool is_walled_in(Vec3 at) const {
        return !spec_.swims() && is_enclosed(state_, group_.species, at, walled_range);
    }

    bool is_cut_off(Vec3 at) {
        if (sampled_ == 0) return has_spawn_area() && is_walled_in(at);
        if (!members_reach(at)) return !is_left_behind();
        if (source_ != nullptr) source_->left_behind = false;
        return false;
    }

    /// One in the open that the members can get to. A pen never gains members from a home outside it, and one
    /// that holds a whole spawn area is taken to be meant.
    std::optional<Vec3> free_place() {
        const bool follows_members = sampled_ > 0 && !is_left_behind();
        const Vec2 centre = has_spawn_area() ? source_->centre : from_above(home_);
        const float radius = has_spawn_area() ? source_->radius : group_.traits.roam_radius;
        for (int attempt = 0; attempt < homes_tried; ++attempt) {
            const auto at = find_home(*state_.ground, spec_.passability, centre, radius, random_);
            if (!at) break;
            if ((!follows_members || members_reach(*at)) && !is_walled_in(*at)) return at;
        }
        const std::optional<Vec3> member = follows_members ? open_sample() : std::nullopt;
        return member && !is_walled_in(*member) ? member : std::nullopt;
    }

    WorldState& state_;
    Group& group_;
    const SpeciesRuntime& spec_;
    Source* source_;
    Vec3 home_;
    Random random_;
    std::array<Vec3, most_samples> samples_{};  ///< Where some of its members stand.
    std::size_t sampled_ = 0;
};

}  // namespace

void give_home(WorldState& state, std::uint32_t index, Vec3 home) {
    Group& group = state.groups[index];
    // A sleeping group with no members is indexed by its home.
    wake_group(state, index, 0);
    group.home = state.frame().point(home);
    group.origin = group.home.spot();
    prepare_ground(state, group.species, from_above(home));
}

std::optional<Vec3> find_source_home(const WorldState& state, const Source& source, Random& random) {
    const Passability& body = state.species_table[source.species].passability;
    if (!source.has_area()) return std::nullopt;
    if (source.kind != SourceKind::placed)
        return find_home(*state.ground, body, source.centre, source.radius, random);
    return find_placed_home(*state.ground, body,
                            {.home = source.centre, .radius = source.radius, .y = source.level});
}

std::optional<Vec3> refill_place(WorldState& state, std::uint32_t group) {
    HomeSearch search(state, group);
    const auto [place, fault] = search.run(state.groups[group].traits.roam_radius, rehoming_reach);
    // A home that somebody chose stays while it is only cut off, since a gate may open again.
    if (place && (fault == HomeFault::closed || (fault == HomeFault::cut_off && search.has_spawn_area())))
        give_home(state, group, *place);
    return place;
}

HomeFault replace_bad_home(WorldState& state, std::uint32_t group) {
    const Bounds map = state.ground->bounds();
    const Vec2 home = state.frame().metres(state.groups[group].home.spot());
    const auto [place, fault] =
        HomeSearch(state, group).run(home_slack, length(map.high - map.low) + length(home - map.low));
    if (!place || fault == HomeFault::sound) return HomeFault::sound;
    give_home(state, group, *place);
    return fault;
}

void move_home(WorldState& state, std::uint32_t group, Vec3 home) {
    give_home(state, group, home);
    const Group& moved = state.groups[group];
    if (moved.size + moved.away > 0) state.ledger.sources[moved.source - 1].left_behind = true;
}

}  // namespace veld
