// Made by scripts/bindings.sh from the C headers. Do not edit.
#pragma once

#include "c_api/values.h"

namespace veld::inline converting {

static_assert(static_cast<int>(veld::Engagement::ordered) == VELD_ENGAGEMENT_ORDERED);
static_assert(static_cast<int>(veld::Engagement::automatic) == VELD_ENGAGEMENT_AUTOMATIC);
constexpr bool is_in_c(veld::Engagement value) {
    switch (value) {
        case veld::Engagement::ordered:
        case veld::Engagement::automatic:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Zone::unknown) == VELD_ZONE_UNKNOWN);
static_assert(static_cast<int>(veld::Zone::head) == VELD_ZONE_HEAD);
static_assert(static_cast<int>(veld::Zone::chest) == VELD_ZONE_CHEST);
static_assert(static_cast<int>(veld::Zone::belly) == VELD_ZONE_BELLY);
static_assert(static_cast<int>(veld::Zone::legs) == VELD_ZONE_LEGS);
constexpr bool is_in_c(veld::Zone value) {
    switch (value) {
        case veld::Zone::unknown:
        case veld::Zone::head:
        case veld::Zone::chest:
        case veld::Zone::belly:
        case veld::Zone::legs:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Habitat::land) == VELD_HABITAT_LAND);
static_assert(static_cast<int>(veld::Habitat::water) == VELD_HABITAT_WATER);
static_assert(static_cast<int>(veld::Habitat::air) == VELD_HABITAT_AIR);
constexpr bool is_in_c(veld::Habitat value) {
    switch (value) {
        case veld::Habitat::land:
        case veld::Habitat::water:
        case veld::Habitat::air:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Sex::none) == VELD_SEX_NONE);
static_assert(static_cast<int>(veld::Sex::female) == VELD_SEX_FEMALE);
static_assert(static_cast<int>(veld::Sex::male) == VELD_SEX_MALE);
constexpr bool is_in_c(veld::Sex value) {
    switch (value) {
        case veld::Sex::none:
        case veld::Sex::female:
        case veld::Sex::male:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Anatomy::quadruped) == VELD_ANATOMY_QUADRUPED);
static_assert(static_cast<int>(veld::Anatomy::hopper) == VELD_ANATOMY_HOPPER);
static_assert(static_cast<int>(veld::Anatomy::bird) == VELD_ANATOMY_BIRD);
static_assert(static_cast<int>(veld::Anatomy::fish) == VELD_ANATOMY_FISH);
static_assert(static_cast<int>(veld::Anatomy::insect) == VELD_ANATOMY_INSECT);
static_assert(static_cast<int>(veld::Anatomy::figure) == VELD_ANATOMY_FIGURE);
static_assert(static_cast<int>(veld::Anatomy::serpent) == VELD_ANATOMY_SERPENT);
constexpr bool is_in_c(veld::Anatomy value) {
    switch (value) {
        case veld::Anatomy::quadruped:
        case veld::Anatomy::hopper:
        case veld::Anatomy::bird:
        case veld::Anatomy::fish:
        case veld::Anatomy::insect:
        case veld::Anatomy::figure:
        case veld::Anatomy::serpent:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::ShapeKind::ellipse) == VELD_SHAPE_KIND_ELLIPSE);
static_assert(static_cast<int>(veld::ShapeKind::polygon) == VELD_SHAPE_KIND_POLYGON);
static_assert(static_cast<int>(veld::ShapeKind::line) == VELD_SHAPE_KIND_LINE);
constexpr bool is_in_c(veld::ShapeKind value) {
    switch (value) {
        case veld::ShapeKind::ellipse:
        case veld::ShapeKind::polygon:
        case veld::ShapeKind::line:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::FeatureKind::forest) == VELD_FEATURE_KIND_FOREST);
static_assert(static_cast<int>(veld::FeatureKind::road) == VELD_FEATURE_KIND_ROAD);
static_assert(static_cast<int>(veld::FeatureKind::water) == VELD_FEATURE_KIND_WATER);
static_assert(static_cast<int>(veld::FeatureKind::bridge) == VELD_FEATURE_KIND_BRIDGE);
static_assert(static_cast<int>(veld::FeatureKind::wall) == VELD_FEATURE_KIND_WALL);
static_assert(static_cast<int>(veld::FeatureKind::gate) == VELD_FEATURE_KIND_GATE);
static_assert(static_cast<int>(veld::FeatureKind::structure) == VELD_FEATURE_KIND_STRUCTURE);
static_assert(static_cast<int>(veld::FeatureKind::keep_out) == VELD_FEATURE_KIND_KEEP_OUT);
static_assert(static_cast<int>(veld::FeatureKind::raise) == VELD_FEATURE_KIND_RAISE);
static_assert(static_cast<int>(veld::FeatureKind::level) == VELD_FEATURE_KIND_LEVEL);
static_assert(static_cast<int>(veld::FeatureKind::hill) == VELD_FEATURE_KIND_HILL);
static_assert(static_cast<int>(veld::FeatureKind::ramp) == VELD_FEATURE_KIND_RAMP);
static_assert(static_cast<int>(veld::FeatureKind::block) == VELD_FEATURE_KIND_BLOCK);
static_assert(static_cast<int>(veld::FeatureKind::rock) == VELD_FEATURE_KIND_ROCK);
static_assert(static_cast<int>(veld::FeatureKind::tree) == VELD_FEATURE_KIND_TREE);
static_assert(static_cast<int>(veld::FeatureKind::bed) == VELD_FEATURE_KIND_BED);
static_assert(static_cast<int>(veld::FeatureKind::den) == VELD_FEATURE_KIND_DEN);
static_assert(static_cast<int>(veld::FeatureKind::burrow) == VELD_FEATURE_KIND_BURROW);
static_assert(static_cast<int>(veld::FeatureKind::perch) == VELD_FEATURE_KIND_PERCH);
static_assert(static_cast<int>(veld::FeatureKind::water_hole) == VELD_FEATURE_KIND_WATER_HOLE);
constexpr bool is_in_c(veld::FeatureKind value) {
    switch (value) {
        case veld::FeatureKind::forest:
        case veld::FeatureKind::road:
        case veld::FeatureKind::water:
        case veld::FeatureKind::bridge:
        case veld::FeatureKind::wall:
        case veld::FeatureKind::gate:
        case veld::FeatureKind::structure:
        case veld::FeatureKind::keep_out:
        case veld::FeatureKind::raise:
        case veld::FeatureKind::level:
        case veld::FeatureKind::hill:
        case veld::FeatureKind::ramp:
        case veld::FeatureKind::block:
        case veld::FeatureKind::rock:
        case veld::FeatureKind::tree:
        case veld::FeatureKind::bed:
        case veld::FeatureKind::den:
        case veld::FeatureKind::burrow:
        case veld::FeatureKind::perch:
        case veld::FeatureKind::water_hole:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Mover::veld) == VELD_MOVER_VELD);
static_assert(static_cast<int>(veld::Mover::host_velocity) == VELD_MOVER_HOST_VELOCITY);
static_assert(static_cast<int>(veld::Mover::host_orders) == VELD_MOVER_HOST_ORDERS);
constexpr bool is_in_c(veld::Mover value) {
    switch (value) {
        case veld::Mover::veld:
        case veld::Mover::host_velocity:
        case veld::Mover::host_orders:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::MoveOutcome::moving) == VELD_MOVE_OUTCOME_MOVING);
static_assert(static_cast<int>(veld::MoveOutcome::arrived) == VELD_MOVE_OUTCOME_ARRIVED);
static_assert(static_cast<int>(veld::MoveOutcome::unreachable) == VELD_MOVE_OUTCOME_UNREACHABLE);
constexpr bool is_in_c(veld::MoveOutcome value) {
    switch (value) {
        case veld::MoveOutcome::moving:
        case veld::MoveOutcome::arrived:
        case veld::MoveOutcome::unreachable:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::OrderKind::release) == VELD_ORDER_KIND_RELEASE);
static_assert(static_cast<int>(veld::OrderKind::go) == VELD_ORDER_KIND_GO);
static_assert(static_cast<int>(veld::OrderKind::hold) == VELD_ORDER_KIND_HOLD);
static_assert(static_cast<int>(veld::OrderKind::follow) == VELD_ORDER_KIND_FOLLOW);
static_assert(static_cast<int>(veld::OrderKind::herd) == VELD_ORDER_KIND_HERD);
static_assert(static_cast<int>(veld::OrderKind::come) == VELD_ORDER_KIND_COME);
static_assert(static_cast<int>(veld::OrderKind::home) == VELD_ORDER_KIND_HOME);
constexpr bool is_in_c(veld::OrderKind value) {
    switch (value) {
        case veld::OrderKind::release:
        case veld::OrderKind::go:
        case veld::OrderKind::hold:
        case veld::OrderKind::follow:
        case veld::OrderKind::herd:
        case veld::OrderKind::come:
        case veld::OrderKind::home:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Action::idle) == VELD_ANIMAL_ACTION_IDLE);
static_assert(static_cast<int>(veld::Action::travel) == VELD_ANIMAL_ACTION_TRAVEL);
static_assert(static_cast<int>(veld::Action::graze) == VELD_ANIMAL_ACTION_GRAZE);
static_assert(static_cast<int>(veld::Action::alert) == VELD_ANIMAL_ACTION_ALERT);
static_assert(static_cast<int>(veld::Action::crouch) == VELD_ANIMAL_ACTION_CROUCH);
static_assert(static_cast<int>(veld::Action::bite) == VELD_ANIMAL_ACTION_BITE);
static_assert(static_cast<int>(veld::Action::flinch) == VELD_ANIMAL_ACTION_FLINCH);
static_assert(static_cast<int>(veld::Action::sleep) == VELD_ANIMAL_ACTION_SLEEP);
static_assert(static_cast<int>(veld::Action::feed) == VELD_ANIMAL_ACTION_FEED);
static_assert(static_cast<int>(veld::Action::rest) == VELD_ANIMAL_ACTION_REST);
static_assert(static_cast<int>(veld::Action::drink) == VELD_ANIMAL_ACTION_DRINK);
static_assert(static_cast<int>(veld::Action::hide) == VELD_ANIMAL_ACTION_HIDE);
static_assert(static_cast<int>(veld::Action::sit) == VELD_ANIMAL_ACTION_SIT);
static_assert(static_cast<int>(veld::Action::call) == VELD_ANIMAL_ACTION_CALL);
constexpr bool is_in_c(veld::Action value) {
    switch (value) {
        case veld::Action::idle:
        case veld::Action::travel:
        case veld::Action::graze:
        case veld::Action::alert:
        case veld::Action::crouch:
        case veld::Action::bite:
        case veld::Action::flinch:
        case veld::Action::sleep:
        case veld::Action::feed:
        case veld::Action::rest:
        case veld::Action::drink:
        case veld::Action::hide:
        case veld::Action::sit:
        case veld::Action::call:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::AnimalActivity::idle) == VELD_ANIMAL_ACTIVITY_IDLE);
static_assert(static_cast<int>(veld::AnimalActivity::feed) == VELD_ANIMAL_ACTIVITY_FEED);
static_assert(static_cast<int>(veld::AnimalActivity::drink) == VELD_ANIMAL_ACTIVITY_DRINK);
static_assert(static_cast<int>(veld::AnimalActivity::rest) == VELD_ANIMAL_ACTIVITY_REST);
static_assert(static_cast<int>(veld::AnimalActivity::sleep) == VELD_ANIMAL_ACTIVITY_SLEEP);
static_assert(static_cast<int>(veld::AnimalActivity::watch) == VELD_ANIMAL_ACTIVITY_WATCH);
static_assert(static_cast<int>(veld::AnimalActivity::travel) == VELD_ANIMAL_ACTIVITY_TRAVEL);
static_assert(static_cast<int>(veld::AnimalActivity::flee) == VELD_ANIMAL_ACTIVITY_FLEE);
static_assert(static_cast<int>(veld::AnimalActivity::hunt) == VELD_ANIMAL_ACTIVITY_HUNT);
static_assert(static_cast<int>(veld::AnimalActivity::fight) == VELD_ANIMAL_ACTIVITY_FIGHT);
static_assert(static_cast<int>(veld::AnimalActivity::hidden) == VELD_ANIMAL_ACTIVITY_HIDDEN);
constexpr bool is_in_c(veld::AnimalActivity value) {
    switch (value) {
        case veld::AnimalActivity::idle:
        case veld::AnimalActivity::feed:
        case veld::AnimalActivity::drink:
        case veld::AnimalActivity::rest:
        case veld::AnimalActivity::sleep:
        case veld::AnimalActivity::watch:
        case veld::AnimalActivity::travel:
        case veld::AnimalActivity::flee:
        case veld::AnimalActivity::hunt:
        case veld::AnimalActivity::fight:
        case veld::AnimalActivity::hidden:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Mood::calm) == VELD_MOOD_CALM);
static_assert(static_cast<int>(veld::Mood::frightened) == VELD_MOOD_FRIGHTENED);
static_assert(static_cast<int>(veld::Mood::stalking) == VELD_MOOD_STALKING);
constexpr bool is_in_c(veld::Mood value) {
    switch (value) {
        case veld::Mood::calm:
        case veld::Mood::frightened:
        case veld::Mood::stalking:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Tier::near_anchor) == VELD_TIER_NEAR_ANCHOR);
static_assert(static_cast<int>(veld::Tier::far_from_anchor) == VELD_TIER_FAR_FROM_ANCHOR);
static_assert(static_cast<int>(veld::Tier::dormant) == VELD_TIER_DORMANT);
constexpr bool is_in_c(veld::Tier value) {
    switch (value) {
        case veld::Tier::near_anchor:
        case veld::Tier::far_from_anchor:
        case veld::Tier::dormant:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Tameness::wary) == VELD_TAMENESS_WARY);
static_assert(static_cast<int>(veld::Tameness::tolerant) == VELD_TAMENESS_TOLERANT);
static_assert(static_cast<int>(veld::Tameness::owned) == VELD_TAMENESS_OWNED);
constexpr bool is_in_c(veld::Tameness value) {
    switch (value) {
        case veld::Tameness::wary:
        case veld::Tameness::tolerant:
        case veld::Tameness::owned:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::EventKind::spawn) == VELD_EVENT_KIND_SPAWN);
static_assert(static_cast<int>(veld::EventKind::flee) == VELD_EVENT_KIND_FLEE);
static_assert(static_cast<int>(veld::EventKind::hunt) == VELD_EVENT_KIND_HUNT);
static_assert(static_cast<int>(veld::EventKind::give_up) == VELD_EVENT_KIND_GIVE_UP);
static_assert(static_cast<int>(veld::EventKind::alarm) == VELD_EVENT_KIND_ALARM);
static_assert(static_cast<int>(veld::EventKind::call) == VELD_EVENT_KIND_CALL);
static_assert(static_cast<int>(veld::EventKind::bite_start) == VELD_EVENT_KIND_BITE_START);
static_assert(static_cast<int>(veld::EventKind::bite) == VELD_EVENT_KIND_BITE);
static_assert(static_cast<int>(veld::EventKind::hurt) == VELD_EVENT_KIND_HURT);
static_assert(static_cast<int>(veld::EventKind::death) == VELD_EVENT_KIND_DEATH);
static_assert(static_cast<int>(veld::EventKind::wave) == VELD_EVENT_KIND_WAVE);
static_assert(static_cast<int>(veld::EventKind::scatter) == VELD_EVENT_KIND_SCATTER);
static_assert(static_cast<int>(veld::EventKind::flyover) == VELD_EVENT_KIND_FLYOVER);
static_assert(static_cast<int>(veld::EventKind::removed) == VELD_EVENT_KIND_REMOVED);
static_assert(static_cast<int>(veld::EventKind::arrived) == VELD_EVENT_KIND_ARRIVED);
static_assert(static_cast<int>(veld::EventKind::unreachable) == VELD_EVENT_KIND_UNREACHABLE);
static_assert(static_cast<int>(veld::EventKind::despawn) == VELD_EVENT_KIND_DESPAWN);
static_assert(static_cast<int>(veld::EventKind::birth) == VELD_EVENT_KIND_BIRTH);
static_assert(static_cast<int>(veld::EventKind::blood) == VELD_EVENT_KIND_BLOOD);
static_assert(static_cast<int>(veld::EventKind::carcass_gone) == VELD_EVENT_KIND_CARCASS_GONE);
static_assert(static_cast<int>(veld::EventKind::trapped) == VELD_EVENT_KIND_TRAPPED);
static_assert(static_cast<int>(veld::EventKind::contact_call) == VELD_EVENT_KIND_CONTACT_CALL);
static_assert(static_cast<int>(veld::EventKind::trust) == VELD_EVENT_KIND_TRUST);
static_assert(static_cast<int>(veld::EventKind::shy) == VELD_EVENT_KIND_SHY);
static_assert(static_cast<int>(veld::EventKind::refuse) == VELD_EVENT_KIND_REFUSE);
constexpr bool is_in_c(veld::EventKind value) {
    switch (value) {
        case veld::EventKind::spawn:
        case veld::EventKind::flee:
        case veld::EventKind::hunt:
        case veld::EventKind::give_up:
        case veld::EventKind::alarm:
        case veld::EventKind::call:
        case veld::EventKind::bite_start:
        case veld::EventKind::bite:
        case veld::EventKind::hurt:
        case veld::EventKind::death:
        case veld::EventKind::wave:
        case veld::EventKind::scatter:
        case veld::EventKind::flyover:
        case veld::EventKind::removed:
        case veld::EventKind::arrived:
        case veld::EventKind::unreachable:
        case veld::EventKind::despawn:
        case veld::EventKind::birth:
        case veld::EventKind::blood:
        case veld::EventKind::carcass_gone:
        case veld::EventKind::trapped:
        case veld::EventKind::contact_call:
        case veld::EventKind::trust:
        case veld::EventKind::shy:
        case veld::EventKind::refuse:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Activity::flyover) == VELD_ACTIVITY_FLYOVER);
static_assert(static_cast<int>(veld::Activity::orbit) == VELD_ACTIVITY_ORBIT);
static_assert(static_cast<int>(veld::Activity::land) == VELD_ACTIVITY_LAND);
static_assert(static_cast<int>(veld::Activity::peck) == VELD_ACTIVITY_PECK);
static_assert(static_cast<int>(veld::Activity::scatter) == VELD_ACTIVITY_SCATTER);
static_assert(static_cast<int>(veld::Activity::wheel) == VELD_ACTIVITY_WHEEL);
static_assert(static_cast<int>(veld::Activity::idle) == VELD_ACTIVITY_IDLE);
static_assert(static_cast<int>(veld::Activity::walk) == VELD_ACTIVITY_WALK);
static_assert(static_cast<int>(veld::Activity::hop) == VELD_ACTIVITY_HOP);
static_assert(static_cast<int>(veld::Activity::fly) == VELD_ACTIVITY_FLY);
static_assert(static_cast<int>(veld::Activity::flee) == VELD_ACTIVITY_FLEE);
static_assert(static_cast<int>(veld::Activity::hover) == VELD_ACTIVITY_HOVER);
static_assert(static_cast<int>(veld::Activity::dormant) == VELD_ACTIVITY_DORMANT);
constexpr bool is_in_c(veld::Activity value) {
    switch (value) {
        case veld::Activity::flyover:
        case veld::Activity::orbit:
        case veld::Activity::land:
        case veld::Activity::peck:
        case veld::Activity::scatter:
        case veld::Activity::wheel:
        case veld::Activity::idle:
        case veld::Activity::walk:
        case veld::Activity::hop:
        case veld::Activity::fly:
        case veld::Activity::flee:
        case veld::Activity::hover:
        case veld::Activity::dormant:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Engine::godot) == VELD_ENGINE_GODOT);
static_assert(static_cast<int>(veld::Engine::unity) == VELD_ENGINE_UNITY);
static_assert(static_cast<int>(veld::Engine::unreal) == VELD_ENGINE_UNREAL);
constexpr bool is_in_c(veld::Engine value) {
    switch (value) {
        case veld::Engine::godot:
        case veld::Engine::unity:
        case veld::Engine::unreal:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Clip::idle) == VELD_CLIP_IDLE);
static_assert(static_cast<int>(veld::Clip::graze) == VELD_CLIP_GRAZE);
static_assert(static_cast<int>(veld::Clip::alert) == VELD_CLIP_ALERT);
static_assert(static_cast<int>(veld::Clip::crouch) == VELD_CLIP_CROUCH);
static_assert(static_cast<int>(veld::Clip::sleep) == VELD_CLIP_SLEEP);
static_assert(static_cast<int>(veld::Clip::peck) == VELD_CLIP_PECK);
static_assert(static_cast<int>(veld::Clip::walk) == VELD_CLIP_WALK);
static_assert(static_cast<int>(veld::Clip::stalk) == VELD_CLIP_STALK);
static_assert(static_cast<int>(veld::Clip::trot) == VELD_CLIP_TROT);
static_assert(static_cast<int>(veld::Clip::run) == VELD_CLIP_RUN);
static_assert(static_cast<int>(veld::Clip::hop) == VELD_CLIP_HOP);
static_assert(static_cast<int>(veld::Clip::flap) == VELD_CLIP_FLAP);
static_assert(static_cast<int>(veld::Clip::glide) == VELD_CLIP_GLIDE);
static_assert(static_cast<int>(veld::Clip::swim) == VELD_CLIP_SWIM);
static_assert(static_cast<int>(veld::Clip::bite) == VELD_CLIP_BITE);
static_assert(static_cast<int>(veld::Clip::startle) == VELD_CLIP_STARTLE);
static_assert(static_cast<int>(veld::Clip::death) == VELD_CLIP_DEATH);
static_assert(static_cast<int>(veld::Clip::rest) == VELD_CLIP_REST);
static_assert(static_cast<int>(veld::Clip::drink) == VELD_CLIP_DRINK);
static_assert(static_cast<int>(veld::Clip::eat) == VELD_CLIP_EAT);
static_assert(static_cast<int>(veld::Clip::call) == VELD_CLIP_CALL);
static_assert(static_cast<int>(veld::Clip::jump) == VELD_CLIP_JUMP);
static_assert(static_cast<int>(veld::Clip::limp) == VELD_CLIP_LIMP);
static_assert(static_cast<int>(veld::Clip::sit) == VELD_CLIP_SIT);
static_assert(static_cast<int>(veld::Clip::lie_down) == VELD_CLIP_LIE_DOWN);
static_assert(static_cast<int>(veld::Clip::get_up) == VELD_CLIP_GET_UP);
static_assert(static_cast<int>(veld::Clip::turn_left) == VELD_CLIP_TURN_LEFT);
static_assert(static_cast<int>(veld::Clip::turn_right) == VELD_CLIP_TURN_RIGHT);
static_assert(static_cast<int>(veld::Clip::shake) == VELD_CLIP_SHAKE);
static_assert(static_cast<int>(veld::Clip::groom) == VELD_CLIP_GROOM);
static_assert(static_cast<int>(veld::Clip::pounce) == VELD_CLIP_POUNCE);
static_assert(static_cast<int>(veld::Clip::kick) == VELD_CLIP_KICK);
static_assert(static_cast<int>(veld::Clip::collapse) == VELD_CLIP_COLLAPSE);
constexpr bool is_in_c(veld::Clip value) {
    switch (value) {
        case veld::Clip::idle:
        case veld::Clip::graze:
        case veld::Clip::alert:
        case veld::Clip::crouch:
        case veld::Clip::sleep:
        case veld::Clip::peck:
        case veld::Clip::walk:
        case veld::Clip::stalk:
        case veld::Clip::trot:
        case veld::Clip::run:
        case veld::Clip::hop:
        case veld::Clip::flap:
        case veld::Clip::glide:
        case veld::Clip::swim:
        case veld::Clip::bite:
        case veld::Clip::startle:
        case veld::Clip::death:
        case veld::Clip::rest:
        case veld::Clip::drink:
        case veld::Clip::eat:
        case veld::Clip::call:
        case veld::Clip::jump:
        case veld::Clip::limp:
        case veld::Clip::sit:
        case veld::Clip::lie_down:
        case veld::Clip::get_up:
        case veld::Clip::turn_left:
        case veld::Clip::turn_right:
        case veld::Clip::shake:
        case veld::Clip::groom:
        case veld::Clip::pounce:
        case veld::Clip::kick:
        case veld::Clip::collapse:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::BodyForm::common) == VELD_BODY_FORM_COMMON);
static_assert(static_cast<int>(veld::BodyForm::female) == VELD_BODY_FORM_FEMALE);
static_assert(static_cast<int>(veld::BodyForm::male) == VELD_BODY_FORM_MALE);
static_assert(static_cast<int>(veld::BodyForm::young) == VELD_BODY_FORM_YOUNG);
constexpr bool is_in_c(veld::BodyForm value) {
    switch (value) {
        case veld::BodyForm::common:
        case veld::BodyForm::female:
        case veld::BodyForm::male:
        case veld::BodyForm::young:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Priority::survival) == VELD_PRIORITY_SURVIVAL);
static_assert(static_cast<int>(veld::Priority::interest) == VELD_PRIORITY_INTEREST);
static_assert(static_cast<int>(veld::Priority::routine) == VELD_PRIORITY_ROUTINE);
static_assert(static_cast<int>(veld::Priority::ambient) == VELD_PRIORITY_AMBIENT);
constexpr bool is_in_c(veld::Priority value) {
    switch (value) {
        case veld::Priority::survival:
        case veld::Priority::interest:
        case veld::Priority::routine:
        case veld::Priority::ambient:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::RowOutcome::fired) == VELD_ROW_OUTCOME_FIRED);
static_assert(static_cast<int>(veld::RowOutcome::declined) == VELD_ROW_OUTCOME_DECLINED);
static_assert(static_cast<int>(veld::RowOutcome::wrong_light) == VELD_ROW_OUTCOME_WRONG_LIGHT);
static_assert(static_cast<int>(veld::RowOutcome::wrong_state) == VELD_ROW_OUTCOME_WRONG_STATE);
static_assert(static_cast<int>(veld::RowOutcome::outranked) == VELD_ROW_OUTCOME_OUTRANKED);
static_assert(static_cast<int>(veld::RowOutcome::not_reached) == VELD_ROW_OUTCOME_NOT_REACHED);
constexpr bool is_in_c(veld::RowOutcome value) {
    switch (value) {
        case veld::RowOutcome::fired:
        case veld::RowOutcome::declined:
        case veld::RowOutcome::wrong_light:
        case veld::RowOutcome::wrong_state:
        case veld::RowOutcome::outranked:
        case veld::RowOutcome::not_reached:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Biome::water) == VELD_BIOME_WATER);
static_assert(static_cast<int>(veld::Biome::ice) == VELD_BIOME_ICE);
static_assert(static_cast<int>(veld::Biome::tundra) == VELD_BIOME_TUNDRA);
static_assert(static_cast<int>(veld::Biome::boreal_forest) == VELD_BIOME_BOREAL_FOREST);
static_assert(static_cast<int>(veld::Biome::cold_desert) == VELD_BIOME_COLD_DESERT);
static_assert(static_cast<int>(veld::Biome::grassland) == VELD_BIOME_GRASSLAND);
static_assert(static_cast<int>(veld::Biome::shrubland) == VELD_BIOME_SHRUBLAND);
static_assert(static_cast<int>(veld::Biome::temperate_forest) == VELD_BIOME_TEMPERATE_FOREST);
static_assert(static_cast<int>(veld::Biome::temperate_rainforest) == VELD_BIOME_TEMPERATE_RAINFOREST);
static_assert(static_cast<int>(veld::Biome::desert) == VELD_BIOME_DESERT);
static_assert(static_cast<int>(veld::Biome::savanna) == VELD_BIOME_SAVANNA);
static_assert(static_cast<int>(veld::Biome::seasonal_forest) == VELD_BIOME_SEASONAL_FOREST);
static_assert(static_cast<int>(veld::Biome::rainforest) == VELD_BIOME_RAINFOREST);
static_assert(static_cast<int>(veld::Biome::wetland) == VELD_BIOME_WETLAND);
constexpr bool is_in_c(veld::Biome value) {
    switch (value) {
        case veld::Biome::water:
        case veld::Biome::ice:
        case veld::Biome::tundra:
        case veld::Biome::boreal_forest:
        case veld::Biome::cold_desert:
        case veld::Biome::grassland:
        case veld::Biome::shrubland:
        case veld::Biome::temperate_forest:
        case veld::Biome::temperate_rainforest:
        case veld::Biome::desert:
        case veld::Biome::savanna:
        case veld::Biome::seasonal_forest:
        case veld::Biome::rainforest:
        case veld::Biome::wetland:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::LifeKind::flora) == VELD_LIFE_KIND_FLORA);
static_assert(static_cast<int>(veld::LifeKind::fauna) == VELD_LIFE_KIND_FAUNA);
static_assert(static_cast<int>(veld::LifeKind::funga) == VELD_LIFE_KIND_FUNGA);
constexpr bool is_in_c(veld::LifeKind value) {
    switch (value) {
        case veld::LifeKind::flora:
        case veld::LifeKind::fauna:
        case veld::LifeKind::funga:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::SizeClass::tiny) == VELD_SIZE_CLASS_TINY);
static_assert(static_cast<int>(veld::SizeClass::small) == VELD_SIZE_CLASS_SMALL);
static_assert(static_cast<int>(veld::SizeClass::medium) == VELD_SIZE_CLASS_MEDIUM);
static_assert(static_cast<int>(veld::SizeClass::big) == VELD_SIZE_CLASS_BIG);
static_assert(static_cast<int>(veld::SizeClass::huge) == VELD_SIZE_CLASS_HUGE);
constexpr bool is_in_c(veld::SizeClass value) {
    switch (value) {
        case veld::SizeClass::tiny:
        case veld::SizeClass::small:
        case veld::SizeClass::medium:
        case veld::SizeClass::big:
        case veld::SizeClass::huge:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::LifeRole::tree) == VELD_LIFE_ROLE_TREE);
static_assert(static_cast<int>(veld::LifeRole::shrub) == VELD_LIFE_ROLE_SHRUB);
static_assert(static_cast<int>(veld::LifeRole::grass) == VELD_LIFE_ROLE_GRASS);
static_assert(static_cast<int>(veld::LifeRole::herb) == VELD_LIFE_ROLE_HERB);
static_assert(static_cast<int>(veld::LifeRole::succulent) == VELD_LIFE_ROLE_SUCCULENT);
static_assert(static_cast<int>(veld::LifeRole::climber) == VELD_LIFE_ROLE_CLIMBER);
static_assert(static_cast<int>(veld::LifeRole::moss) == VELD_LIFE_ROLE_MOSS);
static_assert(static_cast<int>(veld::LifeRole::herbivore) == VELD_LIFE_ROLE_HERBIVORE);
static_assert(static_cast<int>(veld::LifeRole::omnivore) == VELD_LIFE_ROLE_OMNIVORE);
static_assert(static_cast<int>(veld::LifeRole::insectivore) == VELD_LIFE_ROLE_INSECTIVORE);
static_assert(static_cast<int>(veld::LifeRole::carnivore) == VELD_LIFE_ROLE_CARNIVORE);
static_assert(static_cast<int>(veld::LifeRole::decomposer) == VELD_LIFE_ROLE_DECOMPOSER);
static_assert(static_cast<int>(veld::LifeRole::mycorrhizal) == VELD_LIFE_ROLE_MYCORRHIZAL);
static_assert(static_cast<int>(veld::LifeRole::parasite) == VELD_LIFE_ROLE_PARASITE);
static_assert(static_cast<int>(veld::LifeRole::lichen) == VELD_LIFE_ROLE_LICHEN);
constexpr bool is_in_c(veld::LifeRole value) {
    switch (value) {
        case veld::LifeRole::tree:
        case veld::LifeRole::shrub:
        case veld::LifeRole::grass:
        case veld::LifeRole::herb:
        case veld::LifeRole::succulent:
        case veld::LifeRole::climber:
        case veld::LifeRole::moss:
        case veld::LifeRole::herbivore:
        case veld::LifeRole::omnivore:
        case veld::LifeRole::insectivore:
        case veld::LifeRole::carnivore:
        case veld::LifeRole::decomposer:
        case veld::LifeRole::mycorrhizal:
        case veld::LifeRole::parasite:
        case veld::LifeRole::lichen:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::BodyPlan::none) == VELD_BODY_PLAN_NONE);
static_assert(static_cast<int>(veld::BodyPlan::quadruped) == VELD_BODY_PLAN_QUADRUPED);
static_assert(static_cast<int>(veld::BodyPlan::hopper) == VELD_BODY_PLAN_HOPPER);
static_assert(static_cast<int>(veld::BodyPlan::bird) == VELD_BODY_PLAN_BIRD);
static_assert(static_cast<int>(veld::BodyPlan::bat) == VELD_BODY_PLAN_BAT);
static_assert(static_cast<int>(veld::BodyPlan::fish) == VELD_BODY_PLAN_FISH);
static_assert(static_cast<int>(veld::BodyPlan::insect) == VELD_BODY_PLAN_INSECT);
static_assert(static_cast<int>(veld::BodyPlan::crawler) == VELD_BODY_PLAN_CRAWLER);
static_assert(static_cast<int>(veld::BodyPlan::serpent) == VELD_BODY_PLAN_SERPENT);
constexpr bool is_in_c(veld::BodyPlan value) {
    switch (value) {
        case veld::BodyPlan::none:
        case veld::BodyPlan::quadruped:
        case veld::BodyPlan::hopper:
        case veld::BodyPlan::bird:
        case veld::BodyPlan::bat:
        case veld::BodyPlan::fish:
        case veld::BodyPlan::insect:
        case veld::BodyPlan::crawler:
        case veld::BodyPlan::serpent:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::HeatKind::presence) == VELD_HEAT_KIND_PRESENCE);
static_assert(static_cast<int>(veld::HeatKind::routes) == VELD_HEAT_KIND_ROUTES);
static_assert(static_cast<int>(veld::HeatKind::kills) == VELD_HEAT_KIND_KILLS);
static_assert(static_cast<int>(veld::HeatKind::mass) == VELD_HEAT_KIND_MASS);
constexpr bool is_in_c(veld::HeatKind value) {
    switch (value) {
        case veld::HeatKind::presence:
        case veld::HeatKind::routes:
        case veld::HeatKind::kills:
        case veld::HeatKind::mass:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::JsonKind::absent) == VELD_JSON_KIND_ABSENT);
static_assert(static_cast<int>(veld::JsonKind::null) == VELD_JSON_KIND_NULL);
static_assert(static_cast<int>(veld::JsonKind::flag) == VELD_JSON_KIND_FLAG);
static_assert(static_cast<int>(veld::JsonKind::number) == VELD_JSON_KIND_NUMBER);
static_assert(static_cast<int>(veld::JsonKind::text) == VELD_JSON_KIND_TEXT);
static_assert(static_cast<int>(veld::JsonKind::list) == VELD_JSON_KIND_LIST);
static_assert(static_cast<int>(veld::JsonKind::object) == VELD_JSON_KIND_OBJECT);
constexpr bool is_in_c(veld::JsonKind value) {
    switch (value) {
        case veld::JsonKind::absent:
        case veld::JsonKind::null:
        case veld::JsonKind::flag:
        case veld::JsonKind::number:
        case veld::JsonKind::text:
        case veld::JsonKind::list:
        case veld::JsonKind::object:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::PathKind::whole) == VELD_PATH_KIND_WHOLE);
static_assert(static_cast<int>(veld::PathKind::partial) == VELD_PATH_KIND_PARTIAL);
static_assert(static_cast<int>(veld::PathKind::unreachable) == VELD_PATH_KIND_UNREACHABLE);
constexpr bool is_in_c(veld::PathKind value) {
    switch (value) {
        case veld::PathKind::whole:
        case veld::PathKind::partial:
        case veld::PathKind::unreachable:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::LogLevel::note) == VELD_LOG_LEVEL_NOTE);
static_assert(static_cast<int>(veld::LogLevel::warning) == VELD_LOG_LEVEL_WARNING);
static_assert(static_cast<int>(veld::LogLevel::error) == VELD_LOG_LEVEL_ERROR);
constexpr bool is_in_c(veld::LogLevel value) {
    switch (value) {
        case veld::LogLevel::note:
        case veld::LogLevel::warning:
        case veld::LogLevel::error:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Block::air) == VELD_BLOCK_AIR);
static_assert(static_cast<int>(veld::Block::solid) == VELD_BLOCK_SOLID);
static_assert(static_cast<int>(veld::Block::water) == VELD_BLOCK_WATER);
static_assert(static_cast<int>(veld::Block::foliage) == VELD_BLOCK_FOLIAGE);
static_assert(static_cast<int>(veld::Block::barrier) == VELD_BLOCK_BARRIER);
constexpr bool is_in_c(veld::Block value) {
    switch (value) {
        case veld::Block::air:
        case veld::Block::solid:
        case veld::Block::water:
        case veld::Block::foliage:
        case veld::Block::barrier:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::Bout::undecided) == VELD_BOUT_UNDECIDED);
static_assert(static_cast<int>(veld::Bout::feed) == VELD_BOUT_FEED);
static_assert(static_cast<int>(veld::Bout::rest) == VELD_BOUT_REST);
static_assert(static_cast<int>(veld::Bout::travel) == VELD_BOUT_TRAVEL);
static_assert(static_cast<int>(veld::Bout::drink) == VELD_BOUT_DRINK);
constexpr bool is_in_c(veld::Bout value) {
    switch (value) {
        case veld::Bout::undecided:
        case veld::Bout::feed:
        case veld::Bout::rest:
        case veld::Bout::travel:
        case veld::Bout::drink:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::ActorKind::soldier) == VELD_ACTOR_KIND_SOLDIER);
static_assert(static_cast<int>(veld::ActorKind::player) == VELD_ACTOR_KIND_PLAYER);
static_assert(static_cast<int>(veld::ActorKind::civilian) == VELD_ACTOR_KIND_CIVILIAN);
static_assert(static_cast<int>(veld::ActorKind::campfire) == VELD_ACTOR_KIND_CAMPFIRE);
static_assert(static_cast<int>(veld::ActorKind::marker) == VELD_ACTOR_KIND_MARKER);
constexpr bool is_in_c(veld::ActorKind value) {
    switch (value) {
        case veld::ActorKind::soldier:
        case veld::ActorKind::player:
        case veld::ActorKind::civilian:
        case veld::ActorKind::campfire:
        case veld::ActorKind::marker:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::SiteFate::chosen) == VELD_SITE_FATE_CHOSEN);
static_assert(static_cast<int>(veld::SiteFate::rejected) == VELD_SITE_FATE_REJECTED);
static_assert(static_cast<int>(veld::SiteFate::crowded) == VELD_SITE_FATE_CROWDED);
static_assert(static_cast<int>(veld::SiteFate::outscored) == VELD_SITE_FATE_OUTSCORED);
constexpr bool is_in_c(veld::SiteFate value) {
    switch (value) {
        case veld::SiteFate::chosen:
        case veld::SiteFate::rejected:
        case veld::SiteFate::crowded:
        case veld::SiteFate::outscored:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::SettingKind::number) == VELD_SETTING_KIND_NUMBER);
static_assert(static_cast<int>(veld::SettingKind::whole) == VELD_SETTING_KIND_WHOLE);
static_assert(static_cast<int>(veld::SettingKind::flag) == VELD_SETTING_KIND_FLAG);
static_assert(static_cast<int>(veld::SettingKind::text) == VELD_SETTING_KIND_TEXT);
static_assert(static_cast<int>(veld::SettingKind::word) == VELD_SETTING_KIND_WORD);
static_assert(static_cast<int>(veld::SettingKind::species) == VELD_SETTING_KIND_SPECIES);
static_assert(static_cast<int>(veld::SettingKind::colour) == VELD_SETTING_KIND_COLOUR);
static_assert(static_cast<int>(veld::SettingKind::tags) == VELD_SETTING_KIND_TAGS);
static_assert(static_cast<int>(veld::SettingKind::numbers) == VELD_SETTING_KIND_NUMBERS);
static_assert(static_cast<int>(veld::SettingKind::object) == VELD_SETTING_KIND_OBJECT);
static_assert(static_cast<int>(veld::SettingKind::other) == VELD_SETTING_KIND_OTHER);
constexpr bool is_in_c(veld::SettingKind value) {
    switch (value) {
        case veld::SettingKind::number:
        case veld::SettingKind::whole:
        case veld::SettingKind::flag:
        case veld::SettingKind::text:
        case veld::SettingKind::word:
        case veld::SettingKind::species:
        case veld::SettingKind::colour:
        case veld::SettingKind::tags:
        case veld::SettingKind::numbers:
        case veld::SettingKind::object:
        case veld::SettingKind::other:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::SignKind::print) == VELD_SIGN_KIND_PRINT);
static_assert(static_cast<int>(veld::SignKind::droppings) == VELD_SIGN_KIND_DROPPINGS);
static_assert(static_cast<int>(veld::SignKind::bed) == VELD_SIGN_KIND_BED);
static_assert(static_cast<int>(veld::SignKind::blood) == VELD_SIGN_KIND_BLOOD);
constexpr bool is_in_c(veld::SignKind value) {
    switch (value) {
        case veld::SignKind::print:
        case veld::SignKind::droppings:
        case veld::SignKind::bed:
        case veld::SignKind::blood:
            return true;
    }
    return false;
}

static_assert(static_cast<int>(veld::SignGait::stand) == VELD_SIGN_GAIT_STAND);
static_assert(static_cast<int>(veld::SignGait::walk) == VELD_SIGN_GAIT_WALK);
static_assert(static_cast<int>(veld::SignGait::trot) == VELD_SIGN_GAIT_TROT);
static_assert(static_cast<int>(veld::SignGait::run) == VELD_SIGN_GAIT_RUN);
static_assert(static_cast<int>(veld::SignGait::limp) == VELD_SIGN_GAIT_LIMP);
constexpr bool is_in_c(veld::SignGait value) {
    switch (value) {
        case veld::SignGait::stand:
        case veld::SignGait::walk:
        case veld::SignGait::trot:
        case veld::SignGait::run:
        case veld::SignGait::limp:
            return true;
    }
    return false;
}

inline void to_c([[maybe_unused]] VeldVec2& to, [[maybe_unused]] const veld::Vec2& from) {
    to_c(to.x, from.x);
    to_c(to.z, from.z);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Vec2& to, const VeldVec2& from) {
    from_c(checks, {"x", &key}, to.x, from.x);
    from_c(checks, {"z", &key}, to.z, from.z);
}

inline void to_c([[maybe_unused]] VeldVec3& to, [[maybe_unused]] const veld::Vec3& from) {
    to_c(to.x, from.x);
    to_c(to.y, from.y);
    to_c(to.z, from.z);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Vec3& to, const VeldVec3& from) {
    from_c(checks, {"x", &key}, to.x, from.x);
    from_c(checks, {"y", &key}, to.y, from.y);
    from_c(checks, {"z", &key}, to.z, from.z);
}

inline void to_c([[maybe_unused]] VeldBounds& to, [[maybe_unused]] const veld::Bounds& from) {
    to_c(to.low, from.low);
    to_c(to.high, from.high);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Bounds& to, const VeldBounds& from) {
    from_c(checks, {"low", &key}, to.low, from.low);
    from_c(checks, {"high", &key}, to.high, from.high);
}

inline void to_c([[maybe_unused]] VeldInterval& to, [[maybe_unused]] const veld::Interval& from) {
    to_c(to.low, from.low);
    to_c(to.high, from.high);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Interval& to, const VeldInterval& from) {
    from_c(checks, {"low", &key}, to.low, from.low);
    from_c(checks, {"high", &key}, to.high, from.high);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldText& to, const VeldText& from) {
    to = from;
    checks.require({"data", &key}, from.data != nullptr);
}

inline void to_c([[maybe_unused]] VeldAnimalHandle& to, [[maybe_unused]] const veld::AnimalHandle& from) {
    to_c(to.index, from.index);
    to_c(to.generation, from.generation);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::AnimalHandle& to, const VeldAnimalHandle& from) {
    from_c(checks, {"index", &key}, to.index, from.index);
    from_c(checks, {"generation", &key}, to.generation, from.generation);
}

inline void to_c([[maybe_unused]] VeldActorHandle& to, [[maybe_unused]] const veld::ActorHandle& from) {
    to_c(to.index, from.index);
    to_c(to.generation, from.generation);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::ActorHandle& to, const VeldActorHandle& from) {
    from_c(checks, {"index", &key}, to.index, from.index);
    from_c(checks, {"generation", &key}, to.generation, from.generation);
}

inline void to_c([[maybe_unused]] VeldView& to, [[maybe_unused]] const veld::View& from) {
    to_c(to.angle, from.angle);
    to_c(to.range, from.range);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::View& to, const VeldView& from) {
    from_c(checks, {"angle", &key}, to.angle, from.angle);
    from_c(checks, {"range", &key}, to.range, from.range);
}

inline void to_c([[maybe_unused]] VeldActor& to, [[maybe_unused]] const veld::Actor& from) {
    to_c(to.position, from.position);
    to_c(to.user, from.user);
    to_c(to.radius, from.radius);
    to_c(to.height, from.height);
    to_c(to.strength, from.strength);
    to_c(to.anchor, from.anchor);
    to_c(to.perceptible, from.perceptible);
    to_c(to.yaw, from.yaw);
    to_c(to.stealth, from.stealth);
    to_c(to.view, from.view);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Actor& to, const VeldActor& from) {
    if (from.tag_count > 0) to.tags = read_array<std::string>(checks, {"tags", &key}, from.tags, sizeof *from.tags, from.tag_count);
    from_c(checks, {"position", &key}, to.position, from.position);
    from_c(checks, {"user", &key}, to.user, from.user);
    from_c(checks, {"radius", &key}, to.radius, from.radius);
    from_c(checks, {"height", &key}, to.height, from.height);
    from_c(checks, {"strength", &key}, to.strength, from.strength);
    from_c(checks, {"anchor", &key}, to.anchor, from.anchor);
    from_c(checks, {"perceptible", &key}, to.perceptible, from.perceptible);
    from_c(checks, {"yaw", &key}, to.yaw, from.yaw);
    from_c(checks, {"stealth", &key}, to.stealth, from.stealth);
    from_c(checks, {"view", &key}, to.view, from.view);
}

inline void to_c([[maybe_unused]] VeldActorMove& to, [[maybe_unused]] const veld::ActorMove& from) {
    to_c(to.actor, from.actor);
    to_c(to.position, from.position);
    to_c(to.has_yaw, from.yaw.has_value());
    if (from.yaw) to_c(to.yaw, *from.yaw);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::ActorMove& to, const VeldActorMove& from) {
    from_c(checks, {"actor", &key}, to.actor, from.actor);
    from_c(checks, {"position", &key}, to.position, from.position);
    if (from.has_yaw != 0) from_c(checks, {"yaw", &key}, to.yaw.emplace(), from.yaw);
}

inline void to_c([[maybe_unused]] VeldHurt& to, [[maybe_unused]] const veld::Hurt& from) {
    to_c(to.amount, from.amount);
    to_c(to.by, from.by);
    to_c(to.by_animal, from.by_animal);
    to_c(to.has_from, from.from.has_value());
    if (from.from) to_c(to.from, *from.from);
    to_c(to.zone, from.zone);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Hurt& to, const VeldHurt& from) {
    from_c(checks, {"amount", &key}, to.amount, from.amount);
    from_c(checks, {"by", &key}, to.by, from.by);
    from_c(checks, {"by_animal", &key}, to.by_animal, from.by_animal);
    if (from.has_from != 0) from_c(checks, {"from", &key}, to.from.emplace(), from.from);
    if (checks.choice({"zone", &key}, from.zone, VELD_ZONE_LEGS)) from_c(checks, {"zone", &key}, to.zone, from.zone);
}

inline void to_c([[maybe_unused]] VeldRoaming& to, [[maybe_unused]] const veld::Roaming& from) {
    to_c(to.most, from.most);
    to_c(to.interval, from.interval);
    to_c(to.nearest, from.nearest);
    to_c(to.farthest, from.farthest);
    to_c(to.leave, from.leave);
    to_c(to.open_range, from.open_range);
    to_c(to.notice, from.notice);
    to_c(to.light, from.light);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Roaming& to, const VeldRoaming& from) {
    if (from.around_count > 0) to.around = read_array<std::string>(checks, {"around", &key}, from.around, sizeof *from.around, from.around_count);
    from_c(checks, {"most", &key}, to.most, from.most);
    from_c(checks, {"interval", &key}, to.interval, from.interval);
    from_c(checks, {"nearest", &key}, to.nearest, from.nearest);
    from_c(checks, {"farthest", &key}, to.farthest, from.farthest);
    from_c(checks, {"leave", &key}, to.leave, from.leave);
    from_c(checks, {"open_range", &key}, to.open_range, from.open_range);
    from_c(checks, {"notice", &key}, to.notice, from.notice);
    from_c(checks, {"light", &key}, to.light, from.light);
}

inline void to_c([[maybe_unused]] VeldSpawnProposal& to, [[maybe_unused]] const veld::SpawnProposal& from) {
    to_c(to.number, from.number);
    to_c(to.species, from.species);
    to_c(to.count, from.count);
    to_c(to.position, from.position);
    to_c(to.due, from.due);
}

inline void to_c([[maybe_unused]] VeldExclusion& to, [[maybe_unused]] const veld::Exclusion& from) {
    to_c(to.low, from.low);
    to_c(to.high, from.high);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Exclusion& to, const VeldExclusion& from) {
    from_c(checks, {"low", &key}, to.low, from.low);
    from_c(checks, {"high", &key}, to.high, from.high);
}

inline void to_c([[maybe_unused]] VeldTraits& to, [[maybe_unused]] const veld::Traits& from) {
    to_c(to.move_speed, from.move_speed);
    to_c(to.flee_speed, from.flee_speed);
    to_c(to.alert_radius, from.alert_radius);
    to_c(to.roam_radius, from.roam_radius);
    to_c(to.aggression, from.aggression);
    to_c(to.flight_height, from.flight_height);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Traits& to, const VeldTraits& from) {
    from_c(checks, {"move_speed", &key}, to.move_speed, from.move_speed);
    from_c(checks, {"flee_speed", &key}, to.flee_speed, from.flee_speed);
    from_c(checks, {"alert_radius", &key}, to.alert_radius, from.alert_radius);
    from_c(checks, {"roam_radius", &key}, to.roam_radius, from.roam_radius);
    from_c(checks, {"aggression", &key}, to.aggression, from.aggression);
    from_c(checks, {"flight_height", &key}, to.flight_height, from.flight_height);
}

inline void to_c([[maybe_unused]] VeldPassability& to, [[maybe_unused]] const veld::Passability& from) {
    to_c(to.radius, from.radius);
    to_c(to.height, from.height);
    to_c(to.step_up, from.step_up);
    to_c(to.drop, from.drop);
    to_c(to.slope, from.slope);
    to_c(to.wading_depth, from.wading_depth);
    to_c(to.forest, from.forest);
    to_c(to.least_depth, from.least_depth);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Passability& to, const VeldPassability& from) {
    from_c(checks, {"radius", &key}, to.radius, from.radius);
    from_c(checks, {"height", &key}, to.height, from.height);
    from_c(checks, {"step_up", &key}, to.step_up, from.step_up);
    from_c(checks, {"drop", &key}, to.drop, from.drop);
    from_c(checks, {"slope", &key}, to.slope, from.slope);
    from_c(checks, {"wading_depth", &key}, to.wading_depth, from.wading_depth);
    from_c(checks, {"forest", &key}, to.forest, from.forest);
    from_c(checks, {"least_depth", &key}, to.least_depth, from.least_depth);
}

inline void to_c([[maybe_unused]] VeldSpecies& to, [[maybe_unused]] const veld::Species& from) {
    to_c(to.id, from.id);
    to_c(to.colour, from.colour);
    to_c(to.ambient, from.ambient());
    to_c(to.description, from.description);
    to_c(to.habitat, from.habitat());
    to_c(to.has_plan, from.look.plan.has_value());
    if (from.look.plan) to_c(to.plan, *from.look.plan);
    to_c(to.model, from.look.model);
    to_c(to.rig_map, from.look.rig_map);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldMapSettings& to, const VeldMapSettings& from) {
    to = from;
}

inline void to_c([[maybe_unused]] VeldFeature& to, [[maybe_unused]] const veld::Feature& from) {
    to_c(to.kind, from.kind);
    to_c(to.shape, from.shape.kind);
    to_c(to.radii, from.shape.radii);
    to_c(to.rotation, from.shape.rotation);
    to_c(to.width, from.shape.width);
    to_c(to.open, from.open);
    to_c(to.has_height, from.height.has_value());
    if (from.height) to_c(to.height, *from.height);
    to_c(to.depth, from.depth);
    to_c(to.edge, from.edge);
    to_c(to.crown, from.crown);
    to_c(to.dig, from.dig);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Feature& to, const VeldFeature& from) {
    if (checks.choice({"kind", &key}, from.kind, VELD_FEATURE_KIND_WATER_HOLE)) from_c(checks, {"kind", &key}, to.kind, from.kind);
    if (checks.choice({"shape", &key}, from.shape, VELD_SHAPE_KIND_LINE)) from_c(checks, {"shape", &key}, to.shape.kind, from.shape);
    if (from.point_count > 0) to.shape.points = read_array<veld::Vec2>(checks, {"points", &key}, from.points, sizeof *from.points, from.point_count);
    from_c(checks, {"radii", &key}, to.shape.radii, from.radii);
    from_c(checks, {"rotation", &key}, to.shape.rotation, from.rotation);
    from_c(checks, {"width", &key}, to.shape.width, from.width);
    from_c(checks, {"open", &key}, to.open, from.open);
    if (from.has_height != 0) from_c(checks, {"height", &key}, to.height.emplace(), from.height);
    from_c(checks, {"depth", &key}, to.depth, from.depth);
    from_c(checks, {"edge", &key}, to.edge, from.edge);
    from_c(checks, {"crown", &key}, to.crown, from.crown);
    if (from.name != nullptr) to.name = from.name;
    from_c(checks, {"dig", &key}, to.dig, from.dig);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldGroup& to, const VeldGroup& from) {
    to = from;
    read_array<veld::Vec2>(checks, {"circuit", &key}, from.circuit, sizeof *from.circuit, from.circuit_count);
    read_array<std::string>(checks, {"tags", &key}, from.tags, sizeof *from.tags, from.tag_count);
}

inline void to_c([[maybe_unused]] VeldSpawnArea& to, [[maybe_unused]] const veld::SpawnArea& from) {
    to_c(to.centre, from.centre);
    to_c(to.radius, from.radius);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::SpawnArea& to, const VeldSpawnArea& from) {
    from_c(checks, {"centre", &key}, to.centre, from.centre);
    from_c(checks, {"radius", &key}, to.radius, from.radius);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldPopulation& to, const VeldPopulation& from) {
    to = from;
    read_array<veld::SpawnArea>(checks, {"areas", &key}, from.areas, sizeof *from.areas, from.area_count);
    read_array<veld::Vec2>(checks, {"circuit", &key}, from.circuit, sizeof *from.circuit, from.circuit_count);
}

inline void to_c([[maybe_unused]] VeldWave& to, [[maybe_unused]] const veld::Wave& from) {
    to_c(to.pack_size, from.pack_size);
    to_c(to.timing, from.timing);
    to_c(to.den, from.den);
    to_c(to.has_toward, from.toward.has_value());
    if (from.toward) to_c(to.toward, *from.toward);
    to_c(to.stay, from.stay);
    to_c(to.has_hour, from.hour.has_value());
    if (from.hour) to_c(to.hour, *from.hour);
    to_c(to.repeat, from.repeat);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Wave& to, const VeldWave& from) {
    from_c(checks, {"pack_size", &key}, to.pack_size, from.pack_size);
    from_c(checks, {"timing", &key}, to.timing, from.timing);
    from_c(checks, {"den", &key}, to.den, from.den);
    if (from.label != nullptr) to.label = from.label;
    if (from.has_toward != 0) from_c(checks, {"toward", &key}, to.toward.emplace(), from.toward);
    from_c(checks, {"stay", &key}, to.stay, from.stay);
    if (from.has_hour != 0) from_c(checks, {"hour", &key}, to.hour.emplace(), from.hour);
    from_c(checks, {"repeat", &key}, to.repeat, from.repeat);
}

inline void to_c([[maybe_unused]] VeldNumberOverride& to, [[maybe_unused]] const veld::NumberOverride& from) {
    to_c(to.value, from.value);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::NumberOverride& to, const VeldNumberOverride& from) {
    if (checks.require({"key", &key}, from.key != nullptr)) to.key = from.key;
    from_c(checks, {"value", &key}, to.value, from.value);
}

inline void to_c([[maybe_unused]] VeldControl& to, [[maybe_unused]] const veld::Control& from) {
    to_c(to.mover, from.mover);
    to_c(to.host_damage, from.host_damage);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Control& to, const VeldControl& from) {
    if (checks.choice({"mover", &key}, from.mover, VELD_MOVER_HOST_ORDERS)) from_c(checks, {"mover", &key}, to.mover, from.mover);
    from_c(checks, {"host_damage", &key}, to.host_damage, from.host_damage);
}

inline void to_c([[maybe_unused]] VeldMoveProposal& to, [[maybe_unused]] const veld::MoveProposal& from) {
    to_c(to.animal, from.animal);
    to_c(to.user, from.user);
    to_c(to.velocity, from.velocity);
    to_c(to.yaw, from.yaw);
    to_c(to.has_goal, from.has_goal);
    to_c(to.goal, from.goal);
    to_c(to.speed, from.speed);
    to_c(to.arrival_radius, from.arrival_radius);
    to_c(to.order, from.order);
    to_c(to.climb, from.climb);
}

inline void to_c([[maybe_unused]] VeldMoveReport& to, [[maybe_unused]] const veld::MoveReport& from) {
    to_c(to.animal, from.animal);
    to_c(to.position, from.position);
    to_c(to.outcome, from.outcome);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::MoveReport& to, const VeldMoveReport& from) {
    from_c(checks, {"animal", &key}, to.animal, from.animal);
    from_c(checks, {"position", &key}, to.position, from.position);
    if (checks.choice({"outcome", &key}, from.outcome, VELD_MOVE_OUTCOME_UNREACHABLE)) from_c(checks, {"outcome", &key}, to.outcome, from.outcome);
}

inline void to_c([[maybe_unused]] VeldOrder& to, [[maybe_unused]] const veld::Order& from) {
    to_c(to.kind, from.kind);
    to_c(to.position, from.position);
    to_c(to.actor, from.actor);
    to_c(to.animal, from.animal);
    to_c(to.speed, from.speed);
    to_c(to.distance, from.distance);
    to_c(to.fearless, from.fearless);
    to_c(to.range, from.range);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Order& to, const VeldOrder& from) {
    if (checks.choice({"kind", &key}, from.kind, VELD_ORDER_KIND_HOME)) from_c(checks, {"kind", &key}, to.kind, from.kind);
    from_c(checks, {"position", &key}, to.position, from.position);
    from_c(checks, {"actor", &key}, to.actor, from.actor);
    from_c(checks, {"animal", &key}, to.animal, from.animal);
    from_c(checks, {"speed", &key}, to.speed, from.speed);
    from_c(checks, {"distance", &key}, to.distance, from.distance);
    from_c(checks, {"fearless", &key}, to.fearless, from.fearless);
    from_c(checks, {"range", &key}, to.range, from.range);
}

inline void to_c([[maybe_unused]] VeldAdoption& to, [[maybe_unused]] const veld::Adoption& from) {
    to_c(to.group, from.group);
    to_c(to.position, from.position);
    to_c(to.user, from.user);
    to_c(to.yaw, from.yaw);
    to_c(to.health, from.health);
    to_c(to.control, from.control);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Adoption& to, const VeldAdoption& from) {
    from_c(checks, {"group", &key}, to.group, from.group);
    from_c(checks, {"position", &key}, to.position, from.position);
    from_c(checks, {"user", &key}, to.user, from.user);
    from_c(checks, {"yaw", &key}, to.yaw, from.yaw);
    from_c(checks, {"health", &key}, to.health, from.health);
    from_c(checks, {"control", &key}, to.control, from.control);
}

inline void to_c([[maybe_unused]] VeldParty& to, [[maybe_unused]] const veld::Party& from) {
    to_c(to.animal, from.animal);
    to_c(to.actor, from.actor);
    to_c(to.id, from.id);
    to_c(to.user, from.user);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Party& to, const VeldParty& from) {
    from_c(checks, {"animal", &key}, to.animal, from.animal);
    from_c(checks, {"actor", &key}, to.actor, from.actor);
    from_c(checks, {"id", &key}, to.id, from.id);
    from_c(checks, {"user", &key}, to.user, from.user);
}

inline void to_c([[maybe_unused]] VeldHeritage& to, [[maybe_unused]] const veld::Heritage& from) {
    to_c(to.speed, from.speed);
    to_c(to.agility, from.agility);
    to_c(to.senses, from.senses);
    to_c(to.size, from.size);
}

inline void to_c([[maybe_unused]] VeldAnimal& to, [[maybe_unused]] const veld::Animal& from) {
    to_c(to.handle, from.handle);
    to_c(to.id, from.id);
    to_c(to.user, from.user);
    to_c(to.group, from.group);
    to_c(to.species, from.species);
    to_c(to.action, from.action);
    to_c(to.tier, from.tier);
    to_c(to.position, from.position);
    to_c(to.velocity, from.velocity);
    to_c(to.yaw, from.yaw);
    to_c(to.speed, from.speed);
    to_c(to.health, from.health);
    to_c(to.hostile, from.hostile);
    to_c(to.behaviour, from.behaviour);
    to_c(to.target, from.target);
    to_c(to.control, from.control);
    to_c(to.smooth_position, from.smooth_position);
    to_c(to.smooth_yaw, from.smooth_yaw);
    to_c(to.teleported, from.teleported);
    to_c(to.airborne, from.airborne);
    to_c(to.climb, from.climb);
    to_c(to.owner, from.owner);
    to_c(to.persistent, from.persistent);
    to_c(to.sex, from.sex);
    to_c(to.mass, from.mass);
    to_c(to.hunger, from.hunger);
    to_c(to.endurance, from.endurance);
    to_c(to.bleeding, from.bleeding);
    to_c(to.growth, from.growth);
    to_c(to.heritage, from.heritage);
    to_c(to.mood, from.mood);
    to_c(to.action_phase, from.action_phase);
    to_c(to.has_attention, from.attention.has_value());
    if (from.attention) to_c(to.attention, *from.attention);
    to_c(to.scale, from.scale);
    to_c(to.mother, from.mother);
    to_c(to.activity, from.activity);
    to_c(to.fear, from.fear);
    to_c(to.swimming, from.swimming);
    to_c(to.jump_phase, from.jump_phase);
    to_c(to.trusted_actor, from.trusted_actor);
    to_c(to.trust, from.trust);
    to_c(to.tameness, from.tameness);
    to_c(to.rider, from.rider);
}

inline void to_c([[maybe_unused]] VeldEvent& to, [[maybe_unused]] const veld::Event& from) {
    to_c(to.kind, from.kind);
    to_c(to.stagger, from.stagger);
    to_c(to.species, from.species);
    to_c(to.amount, from.amount);
    to_c(to.time, from.time);
    to_c(to.subject, from.subject);
    to_c(to.target, from.target);
    to_c(to.position, from.position);
    to_c(to.detail, from.detail);
    to_c(to.food, from.food);
    to_c(to.zone, from.zone);
}

inline void to_c([[maybe_unused]] VeldRayHit& to, [[maybe_unused]] const veld::RayHit& from) {
    to_c(to.animal, from.animal);
    to_c(to.position, from.position);
    to_c(to.distance, from.distance);
    to_c(to.zone, from.zone);
    to_c(to.carcass, from.carcass);
}

inline void to_c([[maybe_unused]] VeldCreature& to, [[maybe_unused]] const veld::Creature& from) {
    to_c(to.id, from.id);
    to_c(to.group, from.group);
    to_c(to.species, from.species);
    to_c(to.activity, from.activity);
    to_c(to.detailed, from.detailed);
    to_c(to.position, from.position);
    to_c(to.yaw, from.yaw);
    to_c(to.pitch, from.pitch);
    to_c(to.roll, from.roll);
    to_c(to.speed, from.speed);
    to_c(to.phase, from.phase);
    to_c(to.variant, from.variant);
}

inline void to_c([[maybe_unused]] VeldVariant& to, [[maybe_unused]] const veld::Variant& from) {
    to_c(to.name, from.name);
    to_c(to.weight, from.weight);
}

inline void to_c([[maybe_unused]] VeldCritterTrigger& to, [[maybe_unused]] const veld::CritterTrigger& from) {
    to_c(to.variant, from.variant);
    to_c(to.position, from.position);
    to_c(to.height, from.height);
    to_c(to.has_speed, from.speed.has_value());
    if (from.speed) to_c(to.speed, *from.speed);
    to_c(to.has_direction, from.direction.has_value());
    if (from.direction) to_c(to.direction, *from.direction);
    to_c(to.radius, from.radius);
    to_c(to.climb, from.climb);
    to_c(to.roam, from.roam);
    to_c(to.has_level, from.level.has_value());
    if (from.level) to_c(to.level, *from.level);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::CritterTrigger& to, const VeldCritterTrigger& from) {
    from_c(checks, {"variant", &key}, to.variant, from.variant);
    from_c(checks, {"position", &key}, to.position, from.position);
    from_c(checks, {"height", &key}, to.height, from.height);
    if (from.has_speed != 0) from_c(checks, {"speed", &key}, to.speed.emplace(), from.speed);
    if (from.has_direction != 0) from_c(checks, {"direction", &key}, to.direction.emplace(), from.direction);
    from_c(checks, {"radius", &key}, to.radius, from.radius);
    from_c(checks, {"climb", &key}, to.climb, from.climb);
    from_c(checks, {"roam", &key}, to.roam, from.roam);
    if (from.has_level != 0) from_c(checks, {"level", &key}, to.level.emplace(), from.level);
}

inline void to_c([[maybe_unused]] VeldAmbienceCounters& to, [[maybe_unused]] const veld::AmbienceCounters& from) {
    to_c(to.near_thinks, from.near_thinks);
    to_c(to.far_thinks, from.far_thinks);
    to_c(to.dormant_skips, from.dormant_skips);
    to_c(to.scatter_events, from.scatter_events);
    to_c(to.flyovers, from.flyovers);
    to_c(to.flyovers_completed, from.flyovers_completed);
}

inline void to_c([[maybe_unused]] VeldAxes& to, [[maybe_unused]] const veld::Axes& from) {
    to_c(to.engine, from.engine);
    to_c(to.origin, from.origin);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Axes& to, const VeldAxes& from) {
    if (checks.choice({"engine", &key}, from.engine, VELD_ENGINE_UNREAL)) from_c(checks, {"engine", &key}, to.engine, from.engine);
    from_c(checks, {"origin", &key}, to.origin, from.origin);
}

inline void to_c([[maybe_unused]] VeldFloat3& to, [[maybe_unused]] const veld::Float3& from) {
    to_c(to.x, from.x);
    to_c(to.y, from.y);
    to_c(to.z, from.z);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Float3& to, const VeldFloat3& from) {
    from_c(checks, {"x", &key}, to.x, from.x);
    from_c(checks, {"y", &key}, to.y, from.y);
    from_c(checks, {"z", &key}, to.z, from.z);
}

inline void to_c([[maybe_unused]] VeldRotation& to, [[maybe_unused]] const veld::Quaternion& from) {
    to_c(to.x, from.x);
    to_c(to.y, from.y);
    to_c(to.z, from.z);
    to_c(to.w, from.w);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Quaternion& to, const VeldRotation& from) {
    from_c(checks, {"x", &key}, to.x, from.x);
    from_c(checks, {"y", &key}, to.y, from.y);
    from_c(checks, {"z", &key}, to.z, from.z);
    from_c(checks, {"w", &key}, to.w, from.w);
}

inline void to_c([[maybe_unused]] VeldJointPose& to, [[maybe_unused]] const veld::Transform& from) {
    to_c(to.rotation, from.rotation);
    to_c(to.translation, from.translation);
    to_c(to.scale, from.scale);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Transform& to, const VeldJointPose& from) {
    from_c(checks, {"rotation", &key}, to.rotation, from.rotation);
    from_c(checks, {"translation", &key}, to.translation, from.translation);
    from_c(checks, {"scale", &key}, to.scale, from.scale);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldJoint& to, const VeldJoint& from) {
    to = from;
    checks.choice({"role", &key}, from.role, VELD_JOINT_ROLE_SPINE);
}

inline void to_c([[maybe_unused]] VeldPalette& to, [[maybe_unused]] const veld::Palette& from) {
    to_c(to.name, from.name);
    to_c(to.weight, from.weight);
}

inline void to_c([[maybe_unused]] VeldKeyedClip& to, [[maybe_unused]] const veld::KeyedClip& from) {
    to_c(to.clip, from.clip);
    to_c(to.seconds, from.seconds);
    to_c(to.stride, from.stride);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::KeyedClip& to, const VeldKeyedClip& from) {
    if (checks.choice({"clip", &key}, from.clip, VELD_CLIP_COLLAPSE)) from_c(checks, {"clip", &key}, to.clip, from.clip);
    from_c(checks, {"seconds", &key}, to.seconds, from.seconds);
    from_c(checks, {"stride", &key}, to.stride, from.stride);
    if (from.transform_count > 0) to.frames = read_array<veld::Transform>(checks, {"frames", &key}, from.frames, sizeof *from.frames, from.transform_count);
}

inline void to_c([[maybe_unused]] VeldCue& to, [[maybe_unused]] const veld::Cue& from) {
    to_c(to.id, from.id);
    to_c(to.position, from.position);
    to_c(to.species, from.species);
    to_c(to.yaw, from.yaw);
    to_c(to.pitch, from.pitch);
    to_c(to.roll, from.roll);
    to_c(to.scale, from.scale);
    to_c(to.health, from.health);
    to_c(to.bleeding, from.bleeding);
    to_c(to.action_phase, from.action_phase);
    to_c(to.cycle, from.cycle);
    to_c(to.attention, from.attention);
    to_c(to.action, from.action);
    to_c(to.mood, from.mood);
    to_c(to.airborne, from.airborne);
    to_c(to.oriented, from.oriented);
    to_c(to.teleported, from.teleported);
    to_c(to.dead, from.dead);
    to_c(to.velocity, from.velocity);
    to_c(to.variant, from.variant);
    to_c(to.detailed, from.detailed);
    to_c(to.eaten, from.eaten);
    to_c(to.swimming, from.swimming);
    to_c(to.jump_phase, from.jump_phase);
    to_c(to.form, from.form);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Cue& to, const VeldCue& from) {
    from_c(checks, {"id", &key}, to.id, from.id);
    from_c(checks, {"position", &key}, to.position, from.position);
    from_c(checks, {"species", &key}, to.species, from.species);
    from_c(checks, {"yaw", &key}, to.yaw, from.yaw);
    from_c(checks, {"pitch", &key}, to.pitch, from.pitch);
    from_c(checks, {"roll", &key}, to.roll, from.roll);
    from_c(checks, {"scale", &key}, to.scale, from.scale);
    from_c(checks, {"health", &key}, to.health, from.health);
    from_c(checks, {"bleeding", &key}, to.bleeding, from.bleeding);
    from_c(checks, {"action_phase", &key}, to.action_phase, from.action_phase);
    from_c(checks, {"cycle", &key}, to.cycle, from.cycle);
    from_c(checks, {"attention", &key}, to.attention, from.attention);
    if (checks.choice({"action", &key}, from.action, VELD_ANIMAL_ACTION_CALL)) from_c(checks, {"action", &key}, to.action, from.action);
    if (checks.choice({"mood", &key}, from.mood, VELD_MOOD_STALKING)) from_c(checks, {"mood", &key}, to.mood, from.mood);
    from_c(checks, {"airborne", &key}, to.airborne, from.airborne);
    from_c(checks, {"oriented", &key}, to.oriented, from.oriented);
    from_c(checks, {"teleported", &key}, to.teleported, from.teleported);
    from_c(checks, {"dead", &key}, to.dead, from.dead);
    from_c(checks, {"velocity", &key}, to.velocity, from.velocity);
    from_c(checks, {"variant", &key}, to.variant, from.variant);
    from_c(checks, {"detailed", &key}, to.detailed, from.detailed);
    from_c(checks, {"eaten", &key}, to.eaten, from.eaten);
    from_c(checks, {"swimming", &key}, to.swimming, from.swimming);
    from_c(checks, {"jump_phase", &key}, to.jump_phase, from.jump_phase);
    if (checks.choice({"form", &key}, from.form, VELD_BODY_FORM_YOUNG)) from_c(checks, {"form", &key}, to.form, from.form);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldFloorSource& to, const VeldFloorSource& from) {
    to = from;
}

inline void to_c([[maybe_unused]] VeldAnimatorSettings& to, [[maybe_unused]] const veld::AnimatorSettings& from) {
    to_c(to.fixed_strides, from.fixed_strides);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::AnimatorSettings& to, const VeldAnimatorSettings& from) {
    from_c(checks, {"fixed_strides", &key}, to.fixed_strides, from.fixed_strides);
}

inline void to_c([[maybe_unused]] VeldClipInfo& to, [[maybe_unused]] const veld::ClipInfo& from) {
    to_c(to.clip, from.clip);
    to_c(to.loop, from.loop);
    to_c(to.seconds, from.seconds);
    to_c(to.speed, from.speed);
    to_c(to.stride, from.stride);
    to_c(to.stance, from.stance);
    to_c(to.contact, from.contact);
}

inline void to_c([[maybe_unused]] VeldMotion& to, [[maybe_unused]] const veld::Animation& from) {
    to_c(to.position, from.position);
    to_c(to.rotation, from.rotation);
    to_c(to.scale, from.scale);
    to_c(to.clip, from.clip);
    to_c(to.base, from.base);
    to_c(to.phase, from.phases[static_cast<std::size_t>(from.clip)]);
    to_c(to.speed, from.speed);
    to_c(to.look_yaw, from.look_yaw);
    to_c(to.look_pitch, from.look_pitch);
}

inline void to_c([[maybe_unused]] VeldFoot& to, [[maybe_unused]] const veld::Foot& from) {
    to_c(to.position, from.position);
    to_c(to.planted, from.planted);
    to_c(to.landed, from.landed);
}

inline void to_c([[maybe_unused]] VeldSeat& to, [[maybe_unused]] const veld::Seat& from) {
    to_c(to.position, from.position);
    to_c(to.rotation, from.rotation);
    to_c(to.half_width, from.half_width);
}

inline void to_c([[maybe_unused]] VeldParameter& to, [[maybe_unused]] const veld::Parameter& from) {
    to_c(to.value, from.value);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Parameter& to, const VeldParameter& from) {
    if (checks.require({"key", &key}, from.key != nullptr)) to.key = from.key;
    from_c(checks, {"value", &key}, to.value, from.value);
}

inline void to_c([[maybe_unused]] VeldBrainRow& to, [[maybe_unused]] const veld::BrainRow& from) {
    to_c(to.priority, from.priority);
    to_c(to.has_range, from.range.has_value());
    if (from.range) to_c(to.range, *from.range);
    to_c(to.has_angle, from.angle.has_value());
    if (from.angle) to_c(to.angle, *from.angle);
    to_c(to.light, from.light);
    to_c(to.health, from.health);
    to_c(to.aggression, from.aggression);
    to_c(to.hunger, from.hunger);
    to_c(to.weight, from.weight);
    to_c(to.last, from.last);
    to_c(to.hour, from.hour);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::BrainRow& to, const VeldBrainRow& from) {
    if (checks.choice({"priority", &key}, from.priority, VELD_PRIORITY_AMBIENT)) from_c(checks, {"priority", &key}, to.priority, from.priority);
    if (checks.require({"behaviour", &key}, from.behaviour != nullptr)) to.behaviour = from.behaviour;
    if (from.target_count > 0) to.targets = read_array<std::string>(checks, {"targets", &key}, from.targets, sizeof *from.targets, from.target_count);
    if (from.excluded_count > 0) to.excluded = read_array<std::string>(checks, {"excluded", &key}, from.excluded, sizeof *from.excluded, from.excluded_count);
    if (from.parameter_count > 0) to.parameters = read_array<veld::Parameter>(checks, {"parameters", &key}, from.parameters, sizeof *from.parameters, from.parameter_count);
    if (from.point_count > 0) to.points = read_array<veld::Vec2>(checks, {"points", &key}, from.points, sizeof *from.points, from.point_count);
    if (from.has_range != 0) from_c(checks, {"range", &key}, to.range.emplace(), from.range);
    if (from.has_angle != 0) from_c(checks, {"angle", &key}, to.angle.emplace(), from.angle);
    from_c(checks, {"light", &key}, to.light, from.light);
    from_c(checks, {"health", &key}, to.health, from.health);
    from_c(checks, {"aggression", &key}, to.aggression, from.aggression);
    from_c(checks, {"hunger", &key}, to.hunger, from.hunger);
    from_c(checks, {"weight", &key}, to.weight, from.weight);
    from_c(checks, {"last", &key}, to.last, from.last);
    from_c(checks, {"hour", &key}, to.hour, from.hour);
}

inline void to_c([[maybe_unused]] VeldNeighbour& to, [[maybe_unused]] const veld::Neighbour& from) {
    to_c(to.party, from.party);
    to_c(to.position, from.position);
    to_c(to.velocity, from.velocity);
    to_c(to.distance, from.distance);
    to_c(to.strength, from.strength);
}

inline void to_c([[maybe_unused]] VeldSituation& to, [[maybe_unused]] const veld::Situation& from) {
    to_c(to.self, from.self);
    to_c(to.position, from.position);
    to_c(to.yaw, from.yaw);
    to_c(to.health, from.health);
    to_c(to.hunger, from.hunger);
    to_c(to.light, from.light);
    to_c(to.time, from.time);
    to_c(to.home, from.home);
    to_c(to.centre, from.centre);
    to_c(to.traits, from.traits);
    to_c(to.leading, from.leading);
    to_c(to.arrived, from.arrived);
    to_c(to.blocked, from.blocked);
    to_c(to.random, from.random);
}

inline void to_c([[maybe_unused]] VeldWish& to, [[maybe_unused]] const veld::Wish& from) {
    to_c(to.speed, from.speed);
    to_c(to.has_goal, from.goal.has_value());
    if (from.goal) to_c(to.goal, *from.goal);
    to_c(to.velocity, from.velocity);
    to_c(to.has_action, from.action.has_value());
    if (from.action) to_c(to.action, *from.action);
    to_c(to.has_bite, from.bite.has_value());
    if (from.bite) to_c(to.bite, *from.bite);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Wish& to, const VeldWish& from) {
    from_c(checks, {"speed", &key}, to.speed, from.speed);
    if (from.has_goal != 0) from_c(checks, {"goal", &key}, to.goal.emplace(), from.goal);
    from_c(checks, {"velocity", &key}, to.velocity, from.velocity);
    if (from.has_action != 0 && checks.choice({"action", &key}, from.action, VELD_ANIMAL_ACTION_CALL)) from_c(checks, {"action", &key}, to.action.emplace(), from.action);
    if (from.has_bite != 0) from_c(checks, {"bite", &key}, to.bite.emplace(), from.bite);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldCustomBehaviour& to, const VeldCustomBehaviour& from) {
    to = from;
    checks.require({"name", &key}, from.name != nullptr);
    read_array<veld::Parameter>(checks, {"parameters", &key}, from.parameters, sizeof *from.parameters, from.parameter_count);
    checks.require({"think", &key}, from.think != nullptr);
}

inline void to_c([[maybe_unused]] VeldBiotaSettings& to, [[maybe_unused]] const veld::BiotaSettings& from) {
    to_c(to.flora_temperature_min, from.flora_temperature_min);
    to_c(to.flora_temperature_best, from.flora_temperature_best);
    to_c(to.flora_moisture, from.flora_moisture);
    to_c(to.fauna_productivity, from.fauna_productivity);
    to_c(to.carnivore_prey_min, from.carnivore_prey_min);
    to_c(to.carnivore_scale, from.carnivore_scale);
    to_c(to.funga_moisture, from.funga_moisture);
    to_c(to.funga_flora_weight, from.funga_flora_weight);
    to_c(to.funga_temperature_min, from.funga_temperature_min);
    to_c(to.region_bonus, from.region_bonus);
    to_c(to.flora_slots, from.flora_slots);
    to_c(to.fauna_slots, from.fauna_slots);
    to_c(to.funga_slots, from.funga_slots);
    to_c(to.flora_points, from.flora_points);
    to_c(to.fauna_points, from.fauna_points);
    to_c(to.funga_points, from.funga_points);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::BiotaSettings& to, const VeldBiotaSettings& from) {
    from_c(checks, {"flora_temperature_min", &key}, to.flora_temperature_min, from.flora_temperature_min);
    from_c(checks, {"flora_temperature_best", &key}, to.flora_temperature_best, from.flora_temperature_best);
    from_c(checks, {"flora_moisture", &key}, to.flora_moisture, from.flora_moisture);
    from_c(checks, {"fauna_productivity", &key}, to.fauna_productivity, from.fauna_productivity);
    from_c(checks, {"carnivore_prey_min", &key}, to.carnivore_prey_min, from.carnivore_prey_min);
    from_c(checks, {"carnivore_scale", &key}, to.carnivore_scale, from.carnivore_scale);
    from_c(checks, {"funga_moisture", &key}, to.funga_moisture, from.funga_moisture);
    from_c(checks, {"funga_flora_weight", &key}, to.funga_flora_weight, from.funga_flora_weight);
    from_c(checks, {"funga_temperature_min", &key}, to.funga_temperature_min, from.funga_temperature_min);
    from_c(checks, {"region_bonus", &key}, to.region_bonus, from.region_bonus);
    from_c(checks, {"flora_slots", &key}, to.flora_slots, from.flora_slots);
    from_c(checks, {"fauna_slots", &key}, to.fauna_slots, from.fauna_slots);
    from_c(checks, {"funga_slots", &key}, to.funga_slots, from.funga_slots);
    from_c(checks, {"flora_points", &key}, to.flora_points, from.flora_points);
    from_c(checks, {"fauna_points", &key}, to.fauna_points, from.fauna_points);
    from_c(checks, {"funga_points", &key}, to.funga_points, from.funga_points);
}

inline void to_c([[maybe_unused]] VeldCellClimate& to, [[maybe_unused]] const veld::CellClimate& from) {
    to_c(to.temperature, from.temperature);
    to_c(to.moisture, from.moisture);
    to_c(to.has_biome, from.biome.has_value());
    if (from.biome) to_c(to.biome, *from.biome);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::CellClimate& to, const VeldCellClimate& from) {
    from_c(checks, {"temperature", &key}, to.temperature, from.temperature);
    from_c(checks, {"moisture", &key}, to.moisture, from.moisture);
    if (from.has_biome != 0 && checks.choice({"biome", &key}, from.biome, VELD_BIOME_WETLAND)) from_c(checks, {"biome", &key}, to.biome.emplace(), from.biome);
}

inline void to_c([[maybe_unused]] VeldGridPlace& to, [[maybe_unused]] const veld::GridPlace& from) {
    to_c(to.x, from.x);
    to_c(to.z, from.z);
}

inline void to_c([[maybe_unused]] VeldArchetype& to, [[maybe_unused]] const veld::Archetype& from) {
    to_c(to.taxon_class, from.taxon_class);
    to_c(to.order, from.order);
    to_c(to.family, from.family);
    to_c(to.kind, from.kind());
    to_c(to.size_class, from.size);
    to_c(to.role, from.role);
    to_c(to.body_plan, from.body_plan);
    to_c(to.biomes, from.biomes);
    to_c(to.coldest, from.tolerance.coldest);
    to_c(to.hottest, from.tolerance.hottest);
    to_c(to.driest, from.tolerance.driest);
    to_c(to.wettest, from.tolerance.wettest);
}

inline void to_c([[maybe_unused]] VeldInhabitant& to, [[maybe_unused]] const veld::Inhabitant& from) {
    to_c(to.archetype, from.archetype);
    to_c(to.count, from.count);
    to_c(to.points, from.points);
    to_c(to.label, from.label);
}

inline void to_c([[maybe_unused]] VeldCensusSettings& to, [[maybe_unused]] const veld::CensusSettings& from) {
    to_c(to.cells, from.cells);
    to_c(to.area, from.area);
    to_c(to.interval, from.interval);
    to_c(to.budget, from.budget);
    to_c(to.most_samples, from.most_samples);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::CensusSettings& to, const VeldCensusSettings& from) {
    from_c(checks, {"cells", &key}, to.cells, from.cells);
    from_c(checks, {"area", &key}, to.area, from.area);
    from_c(checks, {"interval", &key}, to.interval, from.interval);
    from_c(checks, {"budget", &key}, to.budget, from.budget);
    from_c(checks, {"most_samples", &key}, to.most_samples, from.most_samples);
}

inline void to_c([[maybe_unused]] VeldCensusMember& to, [[maybe_unused]] const veld::CensusMember& from) {
    to_c(to.handle, from.handle);
    to_c(to.id, from.id);
    to_c(to.group, from.group);
    to_c(to.species, from.species);
    to_c(to.position, from.position);
    to_c(to.mass, from.mass);
    to_c(to.sex, name_of(from.sex));
}

inline void to_c([[maybe_unused]] VeldCensusGroup& to, [[maybe_unused]] const veld::CensusGroup& from) {
    to_c(to.group, from.group);
    to_c(to.species, from.species);
    to_c(to.members, from.size);
    to_c(to.mass, from.mass);
    to_c(to.centre, from.centre);
}

inline void to_c([[maybe_unused]] VeldCensusTally& to, [[maybe_unused]] const veld::CensusTally& from) {
    to_c(to.alive, from.alive);
    to_c(to.groups, from.groups);
    to_c(to.mass, from.mass);
    to_c(to.counted, from.counted);
    to_c(to.counted_mass, from.counted_mass);
}

inline void to_c([[maybe_unused]] VeldRatioSample& to, [[maybe_unused]] const veld::RatioSample& from) {
    to_c(to.time, from.time);
    to_c(to.predators, from.predators);
    to_c(to.prey, from.prey);
}

inline void to_c([[maybe_unused]] VeldHeatGrid& to, [[maybe_unused]] const veld::HeatGrid& from) {
    to_c(to.origin, from.origin);
    to_c(to.cell, from.cell);
    to_c(to.columns, from.columns);
    to_c(to.rows, from.rows);
}

inline void to_c([[maybe_unused]] VeldCrowdCamera& to, [[maybe_unused]] const veld::CrowdCamera& from) {
    to_c(to.position, from.position);
    to_c(to.forward, from.forward);
    to_c(to.up, from.up);
    to_c(to.field_of_view, from.field_of_view);
    to_c(to.orthographic_height, from.orthographic_height);
    to_c(to.width, from.width);
    to_c(to.height, from.height);
    to_c(to.range, from.range);
    to_c(to.origin, from.origin);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::CrowdCamera& to, const VeldCrowdCamera& from) {
    from_c(checks, {"position", &key}, to.position, from.position);
    from_c(checks, {"forward", &key}, to.forward, from.forward);
    from_c(checks, {"up", &key}, to.up, from.up);
    from_c(checks, {"field_of_view", &key}, to.field_of_view, from.field_of_view);
    from_c(checks, {"orthographic_height", &key}, to.orthographic_height, from.orthographic_height);
    from_c(checks, {"width", &key}, to.width, from.width);
    from_c(checks, {"height", &key}, to.height, from.height);
    from_c(checks, {"range", &key}, to.range, from.range);
    from_c(checks, {"origin", &key}, to.origin, from.origin);
}

inline void to_c([[maybe_unused]] VeldCrowdSettings& to, [[maybe_unused]] const veld::CrowdSettings& from) {
    to_c(to.full_pixels, from.full_pixels);
    to_c(to.near_pixels, from.near_pixels);
    to_c(to.least_pixels, from.least_pixels);
    to_c(to.most_near, from.most_near);
    to_c(to.margin, from.margin);
    to_c(to.surround, from.surround);
    to_c(to.fade_seconds, from.fade_seconds);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::CrowdSettings& to, const VeldCrowdSettings& from) {
    from_c(checks, {"full_pixels", &key}, to.full_pixels, from.full_pixels);
    from_c(checks, {"near_pixels", &key}, to.near_pixels, from.near_pixels);
    from_c(checks, {"least_pixels", &key}, to.least_pixels, from.least_pixels);
    from_c(checks, {"most_near", &key}, to.most_near, from.most_near);
    from_c(checks, {"margin", &key}, to.margin, from.margin);
    from_c(checks, {"surround", &key}, to.surround, from.surround);
    from_c(checks, {"fade_seconds", &key}, to.fade_seconds, from.fade_seconds);
}

inline void to_c([[maybe_unused]] VeldCrowdInstance& to, [[maybe_unused]] const veld::CrowdInstance& from) {
    to_c(to.position, from.position);
    to_c(to.scale, from.scale);
    to_c(to.rotation, from.rotation);
    to_c(to.pose, from.pose);
    to_c(to.palette, from.palette);
    to_c(to.dither_from, from.dither_from);
    to_c(to.dither_to, from.dither_to);
    to_c(to.id, from.id);
    to_c(to.speed, from.speed);
    to_c(to.clip, from.clip);
    to_c(to.animated, from.animated);
}

inline void to_c([[maybe_unused]] VeldCrowdBatch& to, [[maybe_unused]] const veld::CrowdBatch& from) {
    to_c(to.species, from.species);
    to_c(to.detail, from.detail);
    to_c(to.revision, from.revision);
    to_c(to.joint_count, from.joint_count);
    to_c(to.pose_count, from.pose_count);
    to_c(to.fixed_poses, from.fixed_poses);
    to_c(to.instance_count, from.instances.size());
    to_c(to.form, from.form);
    to_c(to.eaten, from.eaten);
}

inline void to_c([[maybe_unused]] VeldFootstep& to, [[maybe_unused]] const veld::Footstep& from) {
    to_c(to.id, from.id);
    to_c(to.species, from.species);
    to_c(to.speed, from.speed);
    to_c(to.position, from.position);
}

inline void to_c([[maybe_unused]] VeldCrowdHit& to, [[maybe_unused]] const veld::CrowdHit& from) {
    to_c(to.id, from.id);
    to_c(to.species, from.species);
    to_c(to.dead, from.dead);
    to_c(to.zone, from.zone);
    to_c(to.position, from.position);
    to_c(to.distance, from.distance);
}

inline void to_c([[maybe_unused]] VeldDebugLayers& to, [[maybe_unused]] const veld::DebugLayers& from) {
    to_c(to.bodies, from.bodies);
    to_c(to.paths, from.paths);
    to_c(to.targets, from.targets);
    to_c(to.senses, from.senses);
    to_c(to.groups, from.groups);
    to_c(to.labels, from.labels);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::DebugLayers& to, const VeldDebugLayers& from) {
    from_c(checks, {"bodies", &key}, to.bodies, from.bodies);
    from_c(checks, {"paths", &key}, to.paths, from.paths);
    from_c(checks, {"targets", &key}, to.targets, from.targets);
    from_c(checks, {"senses", &key}, to.senses, from.senses);
    from_c(checks, {"groups", &key}, to.groups, from.groups);
    from_c(checks, {"labels", &key}, to.labels, from.labels);
}

inline void to_c([[maybe_unused]] VeldDebugLine& to, [[maybe_unused]] const veld::DebugLine& from) {
    to_c(to.from, from.from);
    to_c(to.to, from.to);
    to_c(to.colour, from.colour);
}

inline void to_c([[maybe_unused]] VeldDebugCircle& to, [[maybe_unused]] const veld::DebugCircle& from) {
    to_c(to.centre, from.centre);
    to_c(to.radius, from.radius);
    to_c(to.colour, from.colour);
}

inline void to_c([[maybe_unused]] VeldDebugLabel& to, [[maybe_unused]] const veld::DebugLabel& from) {
    to_c(to.position, from.position);
    to_c(to.text, from.text);
    to_c(to.colour, from.colour);
}

inline void to_c([[maybe_unused]] VeldJsonSetting& to, [[maybe_unused]] const veld::JsonSetting& from) {
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::JsonSetting& to, const VeldJsonSetting& from) {
    if (checks.require({"path", &key}, from.path != nullptr)) to.path = from.path;
    if (checks.require({"json", &key}, from.json != nullptr)) to.json = from.json;
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldFileContents& to, const VeldFileContents& from) {
    to = from;
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldFileSource& to, const VeldFileSource& from) {
    to = from;
    checks.require({"read", &key}, from.read != nullptr);
}

inline void to_c([[maybe_unused]] VeldCarcass& to, [[maybe_unused]] const veld::Carcass& from) {
    to_c(to.id, from.id);
    to_c(to.has_species, from.species.has_value());
    if (from.species) to_c(to.species, *from.species);
    to_c(to.position, from.position);
    to_c(to.yaw, from.yaw);
    to_c(to.mass, from.mass);
    to_c(to.food, from.food);
    to_c(to.seconds_left, from.seconds_left);
    to_c(to.kept, from.kept);
    to_c(to.scale, from.scale);
    to_c(to.sex, from.sex);
    to_c(to.growth, from.growth);
    to_c(to.eaten, from.eaten);
}

inline void to_c([[maybe_unused]] VeldBait& to, [[maybe_unused]] const veld::Bait& from) {
    to_c(to.position, from.position);
    to_c(to.food, from.food);
    to_c(to.seconds, from.seconds);
    to_c(to.appeal, from.appeal);
    to_c(to.by, from.by);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Bait& to, const VeldBait& from) {
    from_c(checks, {"position", &key}, to.position, from.position);
    from_c(checks, {"food", &key}, to.food, from.food);
    from_c(checks, {"seconds", &key}, to.seconds, from.seconds);
    if (from.tag != nullptr) to.tag = from.tag;
    from_c(checks, {"appeal", &key}, to.appeal, from.appeal);
    from_c(checks, {"by", &key}, to.by, from.by);
}

inline void to_c([[maybe_unused]] VeldForageSettings& to, [[maybe_unused]] const veld::Forage& from) {
    to_c(to.cell, from.cell);
    to_c(to.capacity, from.capacity);
    to_c(to.regrowth, from.regrowth);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Forage& to, const VeldForageSettings& from) {
    from_c(checks, {"cell", &key}, to.cell, from.cell);
    from_c(checks, {"capacity", &key}, to.capacity, from.capacity);
    from_c(checks, {"regrowth", &key}, to.regrowth, from.regrowth);
}

inline void to_c([[maybe_unused]] VeldFeatureHandle& to, [[maybe_unused]] const veld::FeatureHandle& from) {
    to_c(to.id, from.id);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::FeatureHandle& to, const VeldFeatureHandle& from) {
    from_c(checks, {"id", &key}, to.id, from.id);
}

inline void to_c([[maybe_unused]] VeldSurface& to, [[maybe_unused]] const veld::Surface& from) {
    to_c(to.loaded, from.loaded);
    to_c(to.height, from.height);
    to_c(to.water_depth, from.water_depth);
    to_c(to.obstacle, from.obstacle);
    to_c(to.forest, from.forest);
    to_c(to.road, from.road);
    to_c(to.bridge, from.bridge);
    to_c(to.blocked, from.blocked);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Surface& to, const VeldSurface& from) {
    from_c(checks, {"loaded", &key}, to.loaded, from.loaded);
    from_c(checks, {"height", &key}, to.height, from.height);
    from_c(checks, {"water_depth", &key}, to.water_depth, from.water_depth);
    from_c(checks, {"obstacle", &key}, to.obstacle, from.obstacle);
    from_c(checks, {"forest", &key}, to.forest, from.forest);
    from_c(checks, {"road", &key}, to.road, from.road);
    from_c(checks, {"bridge", &key}, to.bridge, from.bridge);
    from_c(checks, {"blocked", &key}, to.blocked, from.blocked);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldSweep& to, const VeldSweep& from) {
    to = from;
}

inline void to_c([[maybe_unused]] VeldSweepResult& to, [[maybe_unused]] const veld::SweepResult& from) {
    to_c(to.loaded, from.loaded);
    to_c(to.touched, from.touched);
    to_c(to.position, from.position);
    to_c(to.clear, from.clear);
    to_c(to.rise_x, from.rise_x);
    to_c(to.rise_z, from.rise_z);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::SweepResult& to, const VeldSweepResult& from) {
    from_c(checks, {"loaded", &key}, to.loaded, from.loaded);
    from_c(checks, {"touched", &key}, to.touched, from.touched);
    from_c(checks, {"position", &key}, to.position, from.position);
    from_c(checks, {"clear", &key}, to.clear, from.clear);
    from_c(checks, {"rise_x", &key}, to.rise_x, from.rise_x);
    from_c(checks, {"rise_z", &key}, to.rise_z, from.rise_z);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldPathRequest& to, const VeldPathRequest& from) {
    to = from;
}

inline void to_c([[maybe_unused]] VeldPath& to, [[maybe_unused]] const veld::Path& from) {
    to_c(to.kind, from.kind);
    to_c(to.points, from.points);
    to_c(to.work, from.work);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Path& to, const VeldPath& from) {
    if (checks.choice({"kind", &key}, from.kind, VELD_PATH_KIND_UNREACHABLE)) from_c(checks, {"kind", &key}, to.kind, from.kind);
    from_c(checks, {"points", &key}, to.points, from.points);
    from_c(checks, {"work", &key}, to.work, from.work);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldWorldSettings& to, const VeldWorldSettings& from) {
    to = from;
}

inline void to_c([[maybe_unused]] VeldCounters& to, [[maybe_unused]] const veld::Counters& from) {
    to_c(to.near_thinks, from.near_thinks);
    to_c(to.far_thinks, from.far_thinks);
    to_c(to.dormant_skips, from.dormant_skips);
    to_c(to.flee_events, from.flee_events);
    to_c(to.hunt_events, from.hunt_events);
    to_c(to.bites, from.bites);
    to_c(to.spawns, from.spawns);
    to_c(to.respawns, from.respawns);
    to_c(to.deaths, from.deaths);
    to_c(to.removals, from.removals);
    to_c(to.waves, from.waves);
    to_c(to.stall_releases, from.stall_releases);
    to_c(to.path_searches, from.path_searches);
    to_c(to.path_work, from.path_work);
    to_c(to.despawns, from.despawns);
    to_c(to.births, from.births);
    to_c(to.kills, from.kills);
    to_c(to.starvations, from.starvations);
}

inline void to_c([[maybe_unused]] VeldPhaseTimes& to, [[maybe_unused]] const veld::PhaseTimes& from) {
    to_c(to.upkeep, from.upkeep);
    to_c(to.tiers, from.tiers);
    to_c(to.vitals, from.vitals);
    to_c(to.regions, from.regions);
    to_c(to.index, from.index);
    to_c(to.think, from.think);
    to_c(to.route, from.route);
    to_c(to.move, from.move);
    to_c(to.contact, from.contact);
    to_c(to.population, from.population);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldLandSource& to, const VeldLandSource& from) {
    to = from;
    checks.require({"fill", &key}, from.fill != nullptr);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, VeldHostGround& to, const VeldHostGround& from) {
    to = from;
    checks.require({"surface", &key}, from.surface != nullptr);
    checks.require({"sweep", &key}, from.sweep != nullptr);
}

inline void to_c([[maybe_unused]] VeldBlockIndex& to, [[maybe_unused]] const veld::BlockIndex& from) {
    to_c(to.x, from.x);
    to_c(to.y, from.y);
    to_c(to.z, from.z);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::BlockIndex& to, const VeldBlockIndex& from) {
    from_c(checks, {"x", &key}, to.x, from.x);
    from_c(checks, {"y", &key}, to.y, from.y);
    from_c(checks, {"z", &key}, to.z, from.z);
}

inline void to_c([[maybe_unused]] VeldBlockBox& to, [[maybe_unused]] const veld::BlockBox& from) {
    to_c(to.first, from.first);
    to_c(to.extent, from.size);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::BlockBox& to, const VeldBlockBox& from) {
    from_c(checks, {"first", &key}, to.first, from.first);
    from_c(checks, {"extent", &key}, to.size, from.extent);
}

inline void to_c([[maybe_unused]] VeldVoxelSettings& to, [[maybe_unused]] const veld::VoxelSettings& from) {
    to_c(to.extent, from.size);
    to_c(to.origin, from.origin);
    to_c(to.block, from.block);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::VoxelSettings& to, const VeldVoxelSettings& from) {
    from_c(checks, {"extent", &key}, to.size, from.extent);
    from_c(checks, {"origin", &key}, to.origin, from.origin);
    from_c(checks, {"block", &key}, to.block, from.block);
    to.allocator.allocate = from.allocate;
    to.allocator.release = from.release;
    to.allocator.user = from.allocator_user;
}

inline void to_c([[maybe_unused]] VeldNavmeshSettings& to, [[maybe_unused]] const veld::NavmeshSettings& from) {
    to_c(to.radius, from.radius);
    to_c(to.height, from.height);
    to_c(to.step_up, from.step_up);
    to_c(to.slope, from.slope);
    to_c(to.cell, from.cell);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::NavmeshSettings& to, const VeldNavmeshSettings& from) {
    from_c(checks, {"radius", &key}, to.radius, from.radius);
    from_c(checks, {"height", &key}, to.height, from.height);
    from_c(checks, {"step_up", &key}, to.step_up, from.step_up);
    from_c(checks, {"slope", &key}, to.slope, from.slope);
    from_c(checks, {"cell", &key}, to.cell, from.cell);
}

inline void to_c([[maybe_unused]] VeldInsight& to, [[maybe_unused]] const veld::Insight& from) {
    to_c(to.traits, from.traits);
    to_c(to.sight, from.sight);
    to_c(to.smell, from.smell);
    to_c(to.has_goal, from.goal.has_value());
    if (from.goal) to_c(to.goal, *from.goal);
    to_c(to.has_ring_slot, from.ring_slot.has_value());
    if (from.ring_slot) to_c(to.ring_slot, *from.ring_slot);
    to_c(to.ring_radius, from.ring_radius);
    to_c(to.group_size, from.group.size);
    to_c(to.group_full_size, from.group.full_size);
    to_c(to.group_resting, from.group.resting);
    to_c(to.group_home, from.group.home);
    to_c(to.group_centre, from.group.centre);
    to_c(to.group_alarm, from.group.alarm);
    to_c(to.group_alarmed, from.group.alarm.has_value());
    to_c(to.group_danger, from.group.danger);
    to_c(to.group_kill, from.group.kill);
    to_c(to.group_water, from.group.water);
    to_c(to.group_cover, from.group.cover);
    to_c(to.group_shelter, from.group.shelter);
    to_c(to.has_group_danger, from.group.danger.has_value());
    to_c(to.has_group_kill, from.group.kill.has_value());
    to_c(to.has_group_water, from.group.water.has_value());
    to_c(to.has_group_cover, from.group.cover.has_value());
    to_c(to.has_group_shelter, from.group.shelter.has_value());
    to_c(to.group_bout, from.group.bout);
    to_c(to.group_thirst, from.group.thirst);
    to_c(to.group_tiredness, from.group.tiredness);
}

inline void to_c([[maybe_unused]] VeldReins& to, [[maybe_unused]] const veld::Reins& from) {
    to_c(to.speed, from.speed);
    to_c(to.direction, from.direction);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Reins& to, const VeldReins& from) {
    from_c(checks, {"speed", &key}, to.speed, from.speed);
    from_c(checks, {"direction", &key}, to.direction, from.direction);
}

inline void to_c([[maybe_unused]] VeldLevelInfo& to, [[maybe_unused]] const veld::LevelInfo& from) {
    to_c(to.bounds, from.bounds);
    to_c(to.cell, from.cell);
    to_c(to.layered, from.layered);
    to_c(to.obstacles, from.obstacles);
}

inline void to_c([[maybe_unused]] VeldPlacedGroup& to, [[maybe_unused]] const veld::PlacedGroup& from) {
    to_c(to.species, from.species);
    to_c(to.home, from.home);
    to_c(to.count, from.count);
    to_c(to.radius, from.radius);
    to_c(to.owner, from.owner);
}

inline void to_c([[maybe_unused]] VeldScriptedActor& to, [[maybe_unused]] const veld::ScriptedActor& from) {
    to_c(to.name, from.name);
    to_c(to.kind, from.kind);
    to_c(to.strength, from.strength);
    to_c(to.position, from.position);
}

inline void to_c([[maybe_unused]] VeldPlacementSettings& to, [[maybe_unused]] const veld::PlacementSettings& from) {
    to_c(to.cover, from.cover);
    to_c(to.fringe, from.fringe);
    to_c(to.relief, from.relief);
    to_c(to.room, from.room);
    to_c(to.shore, from.shore);
}

inline void to_c([[maybe_unused]] VeldSiteScore& to, [[maybe_unused]] const veld::SiteScore& from) {
    to_c(to.position, from.position);
    to_c(to.score, from.score);
    to_c(to.terms, from.terms);
    to_c(to.objections, bits_of(from.objections));
}

inline void to_c([[maybe_unused]] VeldPlacementCandidate& to, [[maybe_unused]] const veld::PlacementCandidate& from) {
    to_c(to.site, from.site);
    to_c(to.luck, from.luck);
    to_c(to.fate, from.fate);
}

inline void to_c([[maybe_unused]] VeldRegionSettings& to, [[maybe_unused]] const veld::Regions& from) {
    to_c(to.side, from.size);
    to_c(to.migration, from.migration);
    to_c(to.year_seconds, from.year_seconds);
    to_c(to.seasonality, from.seasonality);
    to_c(to.abundance, from.abundance);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Regions& to, const VeldRegionSettings& from) {
    from_c(checks, {"side", &key}, to.size, from.side);
    from_c(checks, {"migration", &key}, to.migration, from.migration);
    from_c(checks, {"year_seconds", &key}, to.year_seconds, from.year_seconds);
    from_c(checks, {"seasonality", &key}, to.seasonality, from.seasonality);
    from_c(checks, {"abundance", &key}, to.abundance, from.abundance);
}

inline void to_c([[maybe_unused]] VeldRegionInfo& to, [[maybe_unused]] const veld::RegionInfo& from) {
    to_c(to.bounds, from.bounds);
    to_c(to.live, from.live);
    to_c(to.count, from.count);
}

inline void to_c([[maybe_unused]] VeldUnloadedRegion& to, [[maybe_unused]] const veld::UnloadedRegion& from) {
    to_c(to.box, from.box);
    to_c(to.animals, from.animals);
    to_c(to.carcasses, from.carcasses);
}

inline void to_c([[maybe_unused]] VeldReplay& to, [[maybe_unused]] const veld::Replay& from) {
    to_c(to.ticks, from.ticks);
    to_c(to.hash, from.hash);
    to_c(to.first_difference, from.first_difference);
    to_c(to.differs, from.first_difference.has_value());
}

inline void to_c([[maybe_unused]] VeldSettingsTable& to, [[maybe_unused]] const veld::SettingsTable& from) {
    to_c(to.name, from.name);
    to_c(to.about, from.about);
}

inline void to_c([[maybe_unused]] VeldSettingInfo& to, [[maybe_unused]] const veld::SettingInfo& from) {
    to_c(to.key, from.key);
    to_c(to.kind, from.kind);
    to_c(to.list, from.list);
    to_c(to.meaning, from.meaning);
    to_c(to.takes, from.takes);
    to_c(to.unit, from.unit);
    to_c(to.fallback, from.fallback);
    to_c(to.low, from.low);
    to_c(to.high, from.high);
    to_c(to.table, from.table);
    to_c(to.count, from.count);
    to_c(to.needed, from.needed);
}

inline void to_c([[maybe_unused]] VeldSettingChoice& to, [[maybe_unused]] const veld::SettingChoice& from) {
    to_c(to.word, from.word);
    to_c(to.meaning, from.meaning);
}

inline void to_c([[maybe_unused]] VeldClock& to, [[maybe_unused]] const veld::Clock& from) {
    to_c(to.hour, from.hour);
    to_c(to.day_seconds, from.day_seconds);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Clock& to, const VeldClock& from) {
    from_c(checks, {"hour", &key}, to.hour, from.hour);
    from_c(checks, {"day_seconds", &key}, to.day_seconds, from.day_seconds);
}

inline void to_c([[maybe_unused]] VeldWeather& to, [[maybe_unused]] const veld::Weather& from) {
    to_c(to.rain, from.rain);
    to_c(to.wind, from.wind);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Weather& to, const VeldWeather& from) {
    from_c(checks, {"rain", &key}, to.rain, from.rain);
    from_c(checks, {"wind", &key}, to.wind, from.wind);
}

inline void to_c([[maybe_unused]] VeldSign& to, [[maybe_unused]] const veld::Sign& from) {
    to_c(to.id, from.id);
    to_c(to.kind, from.kind);
    to_c(to.gait, from.gait);
    to_c(to.position, from.position);
    to_c(to.time, from.time);
    to_c(to.species, from.species);
    to_c(to.yaw, from.yaw);
    to_c(to.scale, from.scale);
    to_c(to.age, from.age);
    to_c(to.freshness, from.freshness);
}

inline void to_c([[maybe_unused]] VeldSignSettings& to, [[maybe_unused]] const veld::SignSettings& from) {
    to_c(to.most, from.most);
    to_c(to.print_seconds, from.print_seconds);
    to_c(to.dropping_seconds, from.dropping_seconds);
    to_c(to.bed_seconds, from.bed_seconds);
    to_c(to.blood_seconds, from.blood_seconds);
    to_c(to.rain_wear, from.rain_wear);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::SignSettings& to, const VeldSignSettings& from) {
    from_c(checks, {"most", &key}, to.most, from.most);
    from_c(checks, {"print_seconds", &key}, to.print_seconds, from.print_seconds);
    from_c(checks, {"dropping_seconds", &key}, to.dropping_seconds, from.dropping_seconds);
    from_c(checks, {"bed_seconds", &key}, to.bed_seconds, from.bed_seconds);
    from_c(checks, {"blood_seconds", &key}, to.blood_seconds, from.blood_seconds);
    from_c(checks, {"rain_wear", &key}, to.rain_wear, from.rain_wear);
}

inline void to_c([[maybe_unused]] VeldLure& to, [[maybe_unused]] const veld::Lure& from) {
    to_c(to.position, from.position);
    to_c(to.radius, from.radius);
    to_c(to.seconds, from.seconds);
}

inline void from_c([[maybe_unused]] Checks& checks, [[maybe_unused]] const Key& key, veld::Lure& to, const VeldLure& from) {
    from_c(checks, {"position", &key}, to.position, from.position);
    if (checks.require({"species", &key}, from.species != nullptr)) to.species = from.species;
    from_c(checks, {"radius", &key}, to.radius, from.radius);
    from_c(checks, {"seconds", &key}, to.seconds, from.seconds);
}

}  // namespace veld::inline converting
