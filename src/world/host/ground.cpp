// The host's calls that change the ground, and making the terrain again after a load or a rollback.
#include "world/host/ground.h"

#include "base/float_mode.h"
#include "map/map_check.h"
#include "world/host/commands.h"
#include "world/host/input_checks.h"
#include "world/ops/capacity.h"
#include "world/ops/indexing.h"
#include "world/ops/placing.h"
#include "world/ops/waking.h"

namespace veld {
namespace {

Status check_terrain_is_used(const WorldState& state) {
    if (!state.own_ground) return {};
    return Error{ErrorCode::bad_input,
                 "this map has a ground of its own: change that, and call ground_changed"};
}

/// Lays a feature in the place of the one with its id, if there is one.
Status lay_feature(WorldState& state, std::uint64_t id, const Feature& feature) {
    if (Status valid = check_feature(feature, "feature"); !valid) return valid;
    Stamps& stamps = state.terrain.stamps();
    const bool anchor = feature.kind == FeatureKind::structure;
    if (!state.edits.make_room(feature) || (anchor && !make_room_for_landmark(state))) return out_of_memory();
    const std::optional<Stamp> made = stamps.make(id, feature);
    if (!made) return out_of_memory();

    state.edits.place(id, feature);
    Stamp* old = stamps.find(id);
    const bool was_anchor = old != nullptr && old->kind == FeatureKind::structure;
    const std::optional<Bounds> left =
        old != nullptr ? std::optional(state.terrain.remove(*old)) : std::nullopt;
    const Bounds covered = state.terrain.insert(*made);
    if (anchor && !left) add_landmark(state, centre_of(state, *made));
    if (left && (anchor || was_anchor)) static_cast<void>(index_landmarks(state));  // There is room.
    if (anchor) {
        const Fixed2 at = state.frame().spot(centre_of(state, *made));
        for (const std::uint32_t group : groups_near(state, at, state.far_radius))
            wake_group(state, group, 0);
    }
    resettle(state, covered);
    if (left) resettle(state, *left);
    return {};
}

std::vector<FeatureHandle> handles_of(const Stamps& stamps, std::span<const std::uint32_t> numbers) {
    std::vector<FeatureHandle> handles;
    handles.reserve(numbers.size());
    for (const std::uint32_t number : numbers) handles.push_back({stamps[number].id});
    return handles;
}

}  // namespace

bool redo_edits(WorldState& state) {
    if (state.own_ground) return true;
    state.terrain.revert();
    return state.edits.apply(state.terrain) && index_landmarks(state);
}

Status World::ground_changed(const Bounds& box) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (!is_coordinate(box.low) || !is_coordinate(box.high) || box.low.x > box.high.x ||
        box.low.z > box.high.z)
        return bad_value("box", "finite corners, the low one first");
    resettle(state, grown(state.own_ground ? box : state.terrain.forget(box), 4 * state.search_spacing()));
    return log_command<&World::ground_changed>(state, box);
}

Result<FeatureHandle> World::add_feature(const Feature& feature) {
    const StandardFloats floats;
    if (const Status used = check_terrain_is_used(*state_); !used) return used.error();
    const FeatureHandle handle{state_->edits.next_id()};
    if (const Status laid = lay_feature(*state_, handle.id, feature); !laid) return laid.error();
    log_command<&World::add_feature>(*state_, feature);
    return handle;
}

Status World::change_feature(FeatureHandle handle, const Feature& feature) {
    const StandardFloats floats;
    if (Status used = check_terrain_is_used(*state_); !used) return used;
    if (state_->terrain.stamps().find(handle.id) == nullptr) return stale("feature");
    if (Status laid = lay_feature(*state_, handle.id, feature); !laid) return laid;
    return log_command<&World::change_feature>(*state_, handle, feature);
}

Status World::remove_feature(FeatureHandle handle) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (Status used = check_terrain_is_used(state); !used) return used;
    Stamp* stamp = state.terrain.stamps().find(handle.id);
    if (stamp == nullptr) return stale("feature");
    if (!state.edits.make_room(1)) return out_of_memory();

    const bool anchor = stamp->kind == FeatureKind::structure;
    state.edits.remove(handle.id);
    const Bounds left = state.terrain.remove(*stamp);
    state.terrain.stamps().trim();
    if (anchor) static_cast<void>(index_landmarks(state));  // Fewer always fit.
    resettle(state, left);
    return log_command<&World::remove_feature>(state, handle);
}

Status World::set_gate(std::string_view name, bool open) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (Status used = check_terrain_is_used(state); !used) return used;
    Stamps& stamps = state.terrain.stamps();
    const auto is_gate = [&](std::uint32_t number) { return stamps[number].kind == FeatureKind::gate; };
    const auto gates = static_cast<std::size_t>(std::ranges::count_if(stamps.named(name), is_gate));
    if (gates == 0) return bad_value("name", "the name of a gate, but found " + in_quotes(name));
    if (!state.edits.make_room(gates)) return out_of_memory();
    for (const std::uint32_t number : stamps.kept(stamps.named(name))) {
        if (!is_gate(number)) continue;
        state.edits.set_open(stamps[number].id, open);
        if (stamps[number].open != open) resettle(state, state.terrain.set_open(stamps[number], open));
    }
    return log_command<&World::set_gate>(state, name, open);
}

std::optional<Feature> World::feature(FeatureHandle handle) const {
    const StandardFloats floats;
    const Stamps& stamps = state_->terrain.stamps();
    const Stamp* stamp = stamps.find(handle.id);
    return stamp != nullptr ? std::optional(stamps.feature_of(*stamp)) : std::nullopt;
}

std::vector<FeatureHandle> World::find_features(std::string_view name) const {
    const Stamps& stamps = state_->terrain.stamps();
    return handles_of(stamps, stamps.named(name));
}

std::vector<FeatureHandle> World::features_in(const Bounds& box) const {
    const StandardFloats floats;
    if (!is_coordinate(box.low) || !is_coordinate(box.high)) return {};
    const Stamps& stamps = state_->terrain.stamps();
    const Vec2 origin = state_->terrain.frame().origin();
    const Bounds local{box.low - origin, box.high - origin};
    std::vector<FeatureHandle> handles = handles_of(stamps, stamps.over(local));
    std::erase_if(handles, [&](FeatureHandle handle) {
        return !overlap(stamps.find(handle.id)->outline().bounds(), local);
    });
    return handles;
}

}  // namespace veld
