// Sensing other bodies: by sight, by scent, and by what they are to the animal.
#include "world/sense/sensing.h"

#include <algorithm>

#include "world/ops/family.h"
#include "world/sense/perception.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Eyes are at this share of a body's height.
constexpr float eye_share = 0.9F;
/// The light from which it sees as far as at noon.
constexpr float full_light = 0.5F;
/// Metres between outlines within which neither darkness, cover nor stealth hides a body.
constexpr float arms_length = 1;
/// The share of its sight within which it hears an actor who goes faster than so many metres a second.
constexpr float earshot = 0.5F;
constexpr float silent_speed = 0.8F;
/// Metres a second of wind at which a scent carries its whole way, and the share of that way in still air.
constexpr float breeze = 4;
constexpr float still_air = 0.1F;
/// The cosine of half the width of a scent's plume.
constexpr float plume = 0.85F;
constexpr float washed_out = 0.5F;  ///< What heavy rain leaves of a scent.

/// Whether an animal that would see a body at `range` by day in the open can see as far as it is.
inline bool is_in_range(const WorldState& state, std::uint32_t index, std::uint32_t body, float distance,
                        float range) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (distance > spec.passability.radius + radius_of(state, body) + arms_length) {
        range *= share_of_sight(state, spec.senses);
        if (is_actor(body)) range *= 1 - state.actors.records[index_of(body)].stealth;
        if (state.animals.records[index].action == Action::sleep) range *= spec.senses.asleep;
        if (distance > range) return false;
        if (distance > range * spec.senses.cover && state.ground->surface(above(state, body, 0)).forest)
            return false;
    }
    return true;
}

bool is_chasing(const WorldState& state, std::uint32_t index) {
    const std::span<const Rule> rules = state.species_table.rules(state.brain(index));
    const std::uint8_t rule = state.animals.records[index].rule;
    return rule < rules.size() && rules[rule].behaviour == &builtin::chase;
}

}  // namespace

bool has_line_of_sight(const WorldState& state, std::uint32_t index, std::uint32_t body) {
    return state.ground->sees(above(state, index, eye_share * state.species_of(index).passability.height),
                              above(state, body, eye_share * height_of(state, body)));
}

float share_of_sight(const WorldState& state, const SensesSettings& senses) {
    return mix(senses.night, 1.0F, saturate(state.light / full_light));
}

float scent_range(const WorldState& state, const SensesSettings& senses) {
    const Weather& weather = state.skies.weather;
    return senses.smell * mix(1.0F, washed_out, weather.rain) *
           std::max(still_air, saturate(static_cast<float>(length(weather.wind)) / breeze));
}

bool can_make_out(const WorldState& state, std::uint32_t index, std::uint32_t body) {
    const float distance = length(point_of(state, body).spot() - state.animals.spot(index));
    return is_in_range(state, index, body, distance, state.species_of(index).senses.sight) &&
           has_line_of_sight(state, index, body);
}

bool in_view(const WorldState& state, Fixed2 centre, float radius) {
    for (std::uint32_t index = 0; index < state.actors.size(); ++index) {
        const ActorRecord& actor = state.actors.records[index];
        if (actor.view.range <= 0) continue;
        const Vec2f way = centre - state.actors.spot(index);
        if (length(way) > actor.view.range + radius) continue;
        const Vec2f ahead = facing(actor.yaw);
        const double beyond = std::abs(arc_tangent(cross(ahead, way), dot(ahead, way))) - actor.view.angle;
        if (length(way) * sine(std::clamp(beyond, 0.0, pi / 2)) <= radius) return true;
    }
    return false;
}

Body Perception::describe(std::uint32_t index, Fixed2 where) const {
    const Vec2f offset = where - spot_;
    return {index,
            offset,
            length(offset),
            radius_of(*state_, index),
            strength_of(*state_, index),
            to_metres(point_of(*state_, index).y - state_->animals.y[index_])};
}

std::optional<Body> Perception::locate(Ref ref) const {
    const std::uint32_t index = find_body(*state_, ref);
    if (index == none) return std::nullopt;
    return describe(index, point_of(*state_, index).spot());
}

std::optional<Body> Perception::attacker() const {
    return state_->now < record_->remember_until ? locate(record_->attacker) : std::nullopt;
}

std::optional<Body> Perception::foe() const {
    return state_->now < group_->foe_until ? locate(group_->foe) : std::nullopt;
}

std::optional<Body> Perception::holder_of(std::uint8_t role) const {
    if (role == role::attacker) return attacker();
    const HostData* host = state_->host_data_of(index_);
    const std::optional<Body> owner = host != nullptr ? locate(host->owner) : std::nullopt;
    if (!owner || role == role::owner) return owner;
    if (!owner->is_actor()) {
        const AnimalRecord& record = state_->animals.records[owner->index];
        return state_->now < record.remember_until ? locate(record.attacker) : std::nullopt;
    }
    const ActorRecord& actor = state_->actors.records[index_of(owner->index)];
    const bool remembered = state_->now - actor.attacked_at < state_->ticks(spec_->body.memory);
    return remembered ? locate(actor.attacker) : std::nullopt;
}

bool Perception::scents(const Body& body) const {
    const SensesSettings& senses = spec_->senses;
    if (senses.smell <= 0 || record_->action == Action::sleep) return false;
    const float distance = length(body.way());
    const Vec2f wind = direction_of(narrowed(state_->skies.weather.wind), {});
    const bool upwind = -dot(body.offset, wind) >= plume * body.distance;
    return distance <= (upwind ? scent_range(*state_, senses)
                               : std::min(still_air * senses.smell, scent_range(*state_, senses)));
}

bool Perception::notices(const ViewCone& cone, const Body& body) const {
    if (is_hidden(*state_, body.index)) return false;
    if (scents(body)) return true;
    if (dot(body.offset, state_->animals.heading(index_)) < cone.least_cosine * body.distance) {
        // Footsteps in its blind spot make it glance round. A row's own angle is kept to.
        const bool heard = body.is_actor() && cone.least_cosine == spec_->least_cosine &&
                           length(velocity_of(*state_, body.index)) > silent_speed;
        return heard &&
               is_in_range(*state_, index_, body.index, length(body.way()),
                           cone.range * saturate(earshot * spec_->senses.hearing)) &&
               has_in_sight(body);
    }
    if (!body.is_actor() && state_->animals.has(body.index, flag::creeping) &&
        state_->animals.species[body.index] != group_->species) {
        Random luck(state_->seed + state_->age(), record_->id << 20U ^ state_->animals.records[body.index].id,
                    Purpose::glance);
        if (luck.chance(state_->species_of(body.index).senses.stealth)) return false;
    }
    return is_in_range(*state_, index_, body.index, length(body.way()), cone.range) && has_in_sight(body);
}

bool Perception::has_in_sight(const Body& body) const {
    // Nothing stands within what the terrain has called clear for a walker. Clear water may have a reef in
    // it.
    if (body.distance < state_->animals.clear[index_] && body.rise >= 0 && !state_->own_ground &&
        !spec_->swims())
        return true;
    const std::uint32_t place = body.index % sighted_.items.size();
    const std::uint64_t bit = std::uint64_t{1} << place;
    if ((sighted_used_ & bit) == 0 || sighted_.items[place] != body.index) {
        sighted_.items[place] = body.index;
        sighted_used_ |= bit;
        sighted_clear_ = (sighted_clear_ & ~bit) | (has_line_of_sight(*state_, index_, body.index) ? bit : 0);
    }
    return (sighted_clear_ & bit) != 0;
}

std::optional<Bond> Perception::bond() const {
    const std::uint32_t other = bonded_to(*state_, index_);
    if (other == none) return std::nullopt;
    const Animals& animals = state_->animals;
    return Bond{animals.spot(other) - spot_, velocity_of(*state_, other), animals.top_speed[other],
                animals.records[other].action, state_->mind_of(index_).has_mother};
}

float Perception::menace(const Body& body) const {
    const Animals& animals = state_->animals;
    if (!body.is_actor() && animals.has(body.index, flag::bites)) return 1.5F;
    // As it comes to trust a person, it lets them nearer.
    const Trust trust = body.is_actor() ? state_->trust_of(index_) : Trust();
    const float strangeness =
        trust.person && trust.person == ref_of(*state_, body.index) ? 1 - trust.level : 1;
    if (scents(body) || body.distance <= spec_->passability.radius + body.radius + arms_length)
        return strangeness;
    // What it can barely make out, it lets come nearer.
    const bool screened = state_->ground->surface(above(*state_, body.index, 0)).forest;
    const float plainness =
        std::sqrt(share_of_sight(*state_, spec_->senses) * (screened ? spec_->senses.cover : 1));
    if (body.is_actor())
        return strangeness * plainness * (1 - state_->actors.records[index_of(body.index)].stealth);
    if (animals.has(body.index, flag::creeping)) return 0.75F * plainness;
    const Action action = animals.records[body.index].action;
    return action >= Action::sleep && action <= Action::hide ? 0.8F * plainness : plainness;
}

float Perception::frailty(const Body& body) const {
    if (body.is_actor()) return 0;
    const float health =
        state_->animals.records[body.index].health / state_->species_of(body.index).body.health;
    return saturate(2 - health - state_->vitals_of(body.index).growth);
}

GroupInfo Perception::group_info(const Body& body) const {
    if (body.is_actor()) return {};
    const Group& group = state_->groups[state_->animals.records[body.index].group];
    return {group.size, length(state_->animals.spot(body.index) - group.centre)};
}

std::span<const Mate> Perception::mates() {
    const Animals& animals = state_->animals;
    if (mate_count_ == none) {
        mate_count_ = 0;
        for (std::uint32_t slot = group_->first_member; slot != none && mate_count_ < most_mates;) {
            const std::uint32_t index = animals.slots().index_of(slot);
            const AnimalRecord& mate = animals.records[index];
            if (index != index_)
                mates_.items[mate_count_++] = {mate.id,
                                               find_body(*state_, mate.target),
                                               animals.spot(index) - spot_,
                                               group_->has_young && state_->mind_of(index).has_mother,
                                               animals.has(index, flag::bites),
                                               mate.target && is_chasing(*state_, index)};
            slot = mate.next_member;
        }
    }
    return std::span(mates_.items).first(mate_count_);
}

}  // namespace veld
