// What a thinking animal knows of itself and of its group.
#include "behaviour/fear.h"
#include "world/ops/family.h"
#include "world/ops/traits.h"
#include "world/sense/perception.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

constexpr float far_think_factor = 4;

std::uint8_t stimuli_for(const WorldState& state, std::uint32_t index, const Group& group) {
    const bool near_people = group.tier == Tier::near_anchor && state.actors.size() > 0;
    const bool minds_hunting = !state.hunted_grounds.empty() &&
                               state.species_of(index).fear.hunted_days > 0 &&
                               state.trust_of(index).stage != Tameness::owned;
    return static_cast<std::uint8_t>(
        (state.signs.are_kept() ? stimulus::signs : 0) | (state.lures.empty() ? 0 : stimulus::lure) |
        (near_people || !state.drives.empty() ? stimulus::drover : 0) |
        (minds_hunting ? stimulus::hunted_ground : 0) | (state.carcasses.empty() ? 0 : stimulus::food));
}

}  // namespace

float interval_of(const WorldState& state, std::uint32_t index) {
    const bool far = state.groups[state.animals.records[index].group].tier != Tier::near_anchor;
    return state.species_of(index).body.think_interval * (far ? far_think_factor : 1);
}

Self Perception::self() {
    const Tick now = state_->now;
    const Ref target = record_->target;
    Self self;
    self.traits = &group_->traits;
    if (spec_->vital()) {
        const Vitals& vitals = state_->vitals[record_->slot];
        traits_ = traits_of(*state_, index_);
        self.traits = &traits_;
        self.hunger = vitals.hunger;
        self.starves = spec_->needs.starve > 0;
        if (self.starves) self.keenness = 1 + spec_->needs.keenness * vitals.hunger / starved;
        self.endurance = vitals.endurance;
        self.stamina = stamina_of(spec_->needs, vitals.hunger);
    }
    if (spec_->digests()) self.hunger = hunger_of(*state_, index_);
    self.hungers = self.starves || spec_->digests();
    self.creeping = state_->animals.has(index_, flag::creeping);
    self.bite = &spec_->bite;
    self.id = record_->id;
    self.radius = spec_->passability.radius;
    self.acceleration = spec_->body.acceleration;
    self.health = record_->health / spec_->body.health;
    self.light = state_->light;
    self.least_cosine = spec_->least_cosine;
    self.heading = state_->animals.heading(index_);
    self.velocity = velocity3_of(*state_, index_);
    self.home = group_->home.spot() - spot_;
    self.centre = group_->centre - spot_;
    self.group_size = group_->size;
    if (now < group_->alarm_until) self.alarm = group_->alarm - spot_;
    self.slight_alarm = group_->slight_alarm;
    self.resting = now < group_->rest_until;
    self.made_kill = target && !target.is_actor() && state_->animals.find(target) == none;
    self.holding = now < record_->hold_until;
    self.grazing = record_->action == Action::graze;
    self.feeding = record_->action == Action::feed;
    self.struck = now < record_->bite_ready && state_->animals.has(index_, flag::landed);
    self.stalled = record_->stall != Stall::no;
    self.trapped = state_->animals.has(index_, flag::trapped);
    self.freed = state_->animals.has(index_, flag::freed);
    self.travel = record_->travel;
    if (self.under_way() || self.travel == Travel::blocked) self.goal = record_->goal - spot_;
    self.cursor = record_->cursor;
    self.interval = 1.25F * interval_of(*state_, index_);
    self.swims = spec_->swims();
    self.flies = spec_->body.flies;
    self.lingering = now < group_->linger_until;
    self.waypoint = group_->waypoint;

    const Brain& brain = state_->brain(index_);
    const Mind& mind = state_->minds[record_->slot];
    const auto since = [&](Tick then) {
        return static_cast<float>(now - std::min(now, then)) * state_->tick_seconds();
    };
    self.day = &spec_->day;
    self.places = &spec_->places;
    self.ordered = state_->animals.has(index_, flag::ordered);
    self.stimuli = stimuli_for(*state_, index_, *group_);
    self.has_bouts = brain.has_bouts;
    self.is_young = mind.has_mother && bonded_to(*state_, index_) != none;
    self.action = record_->action;
    self.step = mind.step;
    self.hour = state_->hour;
    constexpr std::uint64_t clock_period = 1U << 20U;
    self.clock = static_cast<float>(state_->age() % clock_period) * state_->tick_seconds();
    self.burst = spec_->needs.burst;
    if (!brain.wary) return self;
    self.wariness = &spec_->fear;
    self.fear = fear_of(*state_, index_);
    self.uneasy_for = self.fear > unease_of(spec_->fear) ? since(mind.uneasy_since) : 0;
    self.fright = group_->mind.fright;
    self.alarm_age = since(group_->mind.alarmed_at);
    self.refuge = group_->mind.refuge;
    self.refuge_place = group_->mind.refuge_place - spot_;
    return self;
}

}  // namespace veld
