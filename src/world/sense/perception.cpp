// What an animal knows of the ground, and of its group's places.
#include "world/sense/perception.h"

#include <algorithm>

#include "ground/open_ground.h"
#include "ground/volume.h"
#include "world/ops/crossing.h"
#include "world/ops/tagging.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Metres that a flier keeps from the edge of the map.
constexpr double airspace_margin = 2;
/// Metres of terrain that a think looks along. Rasterising more is left to the searches, which have a budget.
constexpr float longest_straight_run = 160;
constexpr std::uint32_t derived_waypoints = 6;

}  // namespace

float open_share(const WorldState& state, std::uint32_t index, Vec2f step) {
    if (dot(step, step) <= square(state.animals.clear[index])) return 1;
    const SpeciesRuntime& spec = state.species_of(index);
    const Vec3 from = state.position(index);
    const bool too_far = !state.own_ground && dot(step, step) > square(longest_straight_run);
    const double tried = too_far ? longest_straight_run / length(step) : 1;
    const double share =
        spec.body.flies
            ? share_inside(state.ground->bounds(), airspace_margin, from_above(from), widened(step))
            : tried * state.ground->free_run(body_to_run(state, index), from, widened(step) * tried);
    return share >= 1 ? 1 : std::min(saturate(static_cast<float>(share)), 0.999F);
}

bool Perception::can_reach(Vec2f place) const {
    if (spec_->body.flies) return free_run(place) >= 1;
    // What it only crosses is no place to make for.
    if ((spec_->floats() || spec_->jumping.jump > 0) && !is_open(place)) return false;
    return dot(place, place) <= square(state_->animals.clear[index_]) ||
           state_->ground->connected_nearby(body_to_plan(*state_, index_, true), position_,
                                            at(place, position_.y));
}

std::optional<Vec2f> Perception::nearest_shore() const {
    constexpr double reach = 128;  // Metres.
    const std::optional<Vec3> shore =
        nearest_open(*state_->ground, spec_->passability, position_, state_->search_spacing(), reach);
    if (!shore) return std::nullopt;
    // A little farther, so that it does not stop just short.
    const Vec2f way = offset_to(from_above(*shore));
    const Vec2f inland = way + direction_of(way) * (1 + 2 * spec_->passability.radius);
    return is_open(inland) ? inland : way;
}

bool Perception::is_open(Vec2f place) const {
    const Vec3 there = at(place, position_.y);
    return spec_->body.flies ? can_alight(*state_->ground, spec_->passability, there)
                             : state_->ground->is_open(spec_->passability, there);
}

Vec2f Perception::inside(Vec2f place, float margin) const {
    return offset_to(held_inside(state_->ground->bounds(), margin, from_above(at(place, 0))));
}

Interval Perception::room(Vec2f place) const {
    const Room found = room_at(*state_->ground, spec_->passability, at(place, position_.y))
                           .value_or(Room{position_.y, position_.y});
    return {static_cast<float>(found.floor - position_.y), static_cast<float>(found.ceiling - position_.y)};
}

std::optional<Vec2f> Perception::approach(const Body& body, float reach) const {
    const Ground& ground = *state_->ground;
    const Passability& own = body_to_plan(*state_, index_, true);
    const Vec3 feet = above(*state_, body.index, 0);
    if (is_hidden(*state_, body.index)) return std::nullopt;
    if (spec_->body.flies) {
        const std::optional<Room> there = room_at(ground, own, feet);
        return there && feet.y + reach >= there->floor ? std::optional(body.offset) : std::nullopt;
    }
    if (!body.is_actor() && state_->animals.has(body.index, flag::airborne)) return std::nullopt;
    if (body.is_actor() && !spec_->swims()) {
        // One who is up a tree, or on something that the ground knows nothing of.
        const Surface below = ground.surface(feet);
        if (below.loaded && feet.y - below.height - below.water_depth > spec_->bite.reach + body.radius)
            return std::nullopt;
    }
    if (ground.connected_nearby(own, position_, feet)) return body.offset;
    // It may stand just inside the water, or close by a wall.
    constexpr std::array turns{0.0F, 0.8F, -0.8F, 1.6F, -1.6F, 2.4F, -2.4F, 3.14F};
    for (const float turn : turns) {
        const Vec2f place = body.offset + turned(direction_of(-body.offset), facing(turn)) * reach;
        const Vec3 stand = at(place, feet.y);
        if (!ground.is_open(own, stand)) continue;
        const double floor = ground.surface(stand).height;
        if (std::abs(floor - feet.y) <= reach &&
            ground.sees(at(place, floor + jaw_height), above(*state_, body.index, jaw_height)) &&
            ground.connected_nearby(own, position_, stand)) {
            return place;
        }
    }
    return std::nullopt;
}

bool Perception::straight_to(const Body& body) const {
    return spec_->body.flies || is_straight(body.offset, above(*state_, body.index, 0).y);
}

/// Where the ground has several levels, a straight walk may end above or below the one that is meant.
bool Perception::is_straight(Vec2f place, double level) const {
    if (free_run(place) < 1) return false;
    if (!state_->own_ground || spec_->aloft()) return true;
    const Sweep sweep{&spec_->passability, position_, widened(place)};
    SweepResult end;
    state_->ground->sweep({&sweep, 1}, {&end, 1});
    return std::abs(end.position.y - state_->ground->surface(at(place, level)).height) <=
           spec_->passability.height;
}

/// Each group changes its mind at a time of its own.
double Perception::spells(float seconds) const {
    return state_->time() / seconds + Random(state_->seed, record_->group, Purpose::pasture).unit();
}

float Perception::spell(float seconds) const {
    const double count = spells(seconds);
    return static_cast<float>(count - std::floor(count));
}

Vec2f Perception::pasture(float seconds) const {
    const auto count = static_cast<std::uint64_t>(spells(seconds));
    Random random(state_->seed + (count >> 31U), record_->group, Purpose::pasture,
                  static_cast<std::uint32_t>(1 + 2 * count));
    return group_->home.spot() - spot_ + random.within(group_->traits.roam_radius);
}

Vec2f Perception::waypoint(float radius) const {
    const Run circuit = group_->circuit;
    if (circuit.count > 0)
        return offset_to(state_->waypoints[circuit.first + group_->waypoint % circuit.count]);
    const std::uint32_t index = group_->waypoint % derived_waypoints;
    Random plan(state_->seed, record_->group, Purpose::circuit);
    const float start = plan.unit();
    const float turns = static_cast<float>(index) / derived_waypoints * (plan.chance(0.5F) ? 1.0F : -1.0F);
    const float share = Random(state_->seed, record_->group, Purpose::circuit, 2 + index).between(0.6F, 1);
    return group_->origin - spot_ + facing((start + turns) * full_turn) * (radius * share);
}

std::optional<Meal> Perception::find_meal(float range, const Targets& targets, float scraps) const {
    constexpr float bait_radius = 0.2F;
    const CarcassIndex& carcass_index = state_->carcass_index;
    std::optional<Meal> best;
    if ((carcass_index.grid.present() & targets.tags.bits) == 0) return best;
    carcass_index.grid.each_within(spot_, range, targets.tags.bits, [&](std::uint32_t index, Vec2f offset) {
        const CarcassRecord& carcass = state_->carcasses[index];
        const bool nearest = !best || std::pair(dot(offset, offset), index) <
                                          std::pair(dot(best->offset, best->offset), best->index);
        if (nearest && carcass.food > 0 && carcass.mass >= scraps * whole_mass_of(*state_, carcass) &&
            matches(*state_, carcass, carcass_index.tags[index], targets.tags) &&
            !matches(*state_, carcass, carcass_index.tags[index], targets.excluded_tags) &&
            can_reach(offset) && (!spec_->body.flies || is_open(offset))) {
            best = {index, offset,
                    carcass.species == CarcassRecord::bait
                        ? bait_radius
                        : state_->species_table[carcass.species].passability.radius};
        }
        return true;
    });
    return best;
}

ForageCell Perception::forage_cell(Vec2f place) const {
    const ForageGrid& forage = state_->forage;
    const Fixed2 where = spot_ + place;
    const float capacity = forage.rules().capacity;
    return {forage.centre_of(where) - spot_, forage.rules().cell,
            capacity > 0 ? forage.amount(where, state_->now) / capacity : 0};
}

void Perception::plan(Decision& decision) const {
    Vec2f place = decision.intent.goal.place;
    if (spec_->body.flies) {
        decision.goal = spot_ + inside(place, airspace_margin);
        decision.open_way = true;
        return;
    }
    std::optional<double> level;
    if (decision.leaders.row == order_rule) level = state_->host_data[record_->slot].place.y;
    if (decision.intent.target != none) level = above(*state_, decision.intent.target, 0).y;
    decision.goal = spot_ + place;
    if (dot(place, place) > square(state_->animals.clear[index_])) {
        const SweepResult settled =
            settle(*state_->ground, spec_->passability, at(place, level.value_or(position_.y)));
        if (settled.loaded && is_position(settled.position))
            decision.goal = state_->frame().spot(from_above(settled.position));
        place = decision.goal - spot_;
    }
    decision.open_way = level ? is_straight(place, *level) : free_run(place) >= 1;
}

}  // namespace veld
