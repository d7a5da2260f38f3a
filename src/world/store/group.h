// A herd or a pack: what its members share.
#pragma once

#include "world/store/minds.h"

namespace veld {

enum class GroupLifetime : std::uint8_t {
    settled,    ///< It lasts even with no members.
    roaming,    ///< It leaves when the players are far off.
    passing,    ///< It is disbanded when its last member has gone.
    counted,    ///< It came from counts, and folds back into them.
    disbanded,  ///< Its number is free. It is dormant, and in no index.
};

struct Group {
    Traits traits;
    Fixed3 home;
    Fixed2 centre;
    float spread = 0;                   ///< Metres from the centre that hold every member.
    std::uint32_t first_member = none;  ///< A slot.
    std::uint32_t size = 0;
    std::uint32_t full_size = 0;
    float respawn_delay = -1;  ///< Seconds; negative for never.
    Tick respawn_at = 0;
    Fixed2 alarm;
    Tick alarm_until = 0;
    Ref foe;
    Tick foe_until = 0;
    Tick rest_until = 0;
    Tick balked_until = 0;  ///< It has met a low solid that it could not jump, and plans no jump before this.
    Tick wakeful_until = 0;  ///< It does not sleep before this, however far the anchors are.
    Tick slept_at = 0;
    Tick linger_until = 0;
    Tick lived_at = 0;          ///< Up to which its members' needs have been worked out.
    float brood = 0;            ///< How far it is toward its next birth, 0 to 1.
    std::uint32_t away = 0;     ///< Members that are unloaded.
    std::uint32_t source = 0;   ///< Its entry in the spawn ledger, from 1; 0 if the map did not ask for it.
    std::uint32_t surplus = 0;  ///< Losses that it is not to make good, since a patch has made it smaller.
    Fixed2 origin;              ///< Its first home, or the one that replaced that.
    Run circuit;                ///< In the world's waypoints. With none, they are derived.
    std::uint32_t tags = 0;     ///< The brain override with the tags that each new member gets, or 0.
    std::uint16_t waypoint = 0;
    std::uint16_t species = 0;
    Tier tier = Tier::near_anchor;
    GroupLifetime lifetime = GroupLifetime::settled;
    bool refilling = false;
    bool penned = false;  ///< Whether it has been found shut in, and so does not fold, since it last woke.
    bool slight_alarm = false;  ///< Whether its alarm is at one who is unarmed.
    bool has_young = false;     ///< False only if no member is still growing.
    bool has_fold = false;      ///< Whether the host gave it its home, to spend the night at.
    GroupMind mind;

    static void list(auto& self, auto& visit) {
        visit("move_speed", self.traits.move_speed);
        visit("flee_speed", self.traits.flee_speed);
        visit("alert_radius", self.traits.alert_radius);
        visit("roam_radius", self.traits.roam_radius);
        visit("aggression", self.traits.aggression);
        visit("flight_height", self.traits.flight_height);
        visit("home", self.home);
        visit("centre", self.centre);
        visit("spread", self.spread);
        visit("first_member", self.first_member);
        visit("size", self.size);
        visit("full_size", self.full_size);
        visit("respawn_delay", self.respawn_delay);
        visit("respawn_at", self.respawn_at);
        visit("alarm", self.alarm);
        visit("alarm_until", self.alarm_until);
        visit("foe", self.foe);
        visit("foe_until", self.foe_until);
        visit("rest_until", self.rest_until);
        visit("wakeful_until", self.wakeful_until);
        visit("slept_at", self.slept_at);
        visit("species", self.species);
        visit("tier", self.tier);
        visit("tenure", self.lifetime);
        visit("linger_until", self.linger_until);
        visit("lived_at", self.lived_at);
        visit("brood", self.brood);
        visit("away", self.away);
        visit("refilling", self.refilling);
        visit("penned", self.penned);
        visit("slight_alarm", self.slight_alarm);
        visit("origin", self.origin);
        visit("circuit", self.circuit);
        visit("waypoint", self.waypoint);
        visit("source", self.source);
        visit("surplus", self.surplus);
        visit("tags", self.tags);
        visit("balked_until", self.balked_until);
        visit("has_young", self.has_young);
        visit("has_fold", self.has_fold);
        visit("mind", self.mind);
    }

    /// Puts its timers off for the time that it slept. Respawning goes on regardless.
    void postpone(Tick ticks) {
        for (Tick* timer : {&alarm_until, &foe_until, &rest_until, &balked_until, &linger_until, &lived_at})
            *timer += ticks;
        mind.each_timer([&](Tick& timer) { timer += ticks; });
    }
};

/// Calls `visit(index)` for each member. It may give animals other indices.
template <class Visit>
void each_member(const Animals& animals, const Group& group, const Visit& visit) {
    for (std::uint32_t slot = group.first_member; slot != none;) {
        const std::uint32_t index = animals.slots().index_of(slot);
        slot = animals.records[index].next_member;
        visit(index);
    }
}

}  // namespace veld
