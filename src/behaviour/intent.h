// What a think decides. Behaviours act by filling this in, and the world carries it out.
#pragma once

#include "behaviour/senses.h"

namespace veld {

/// Metres from a goal at which an animal that others keep from it counts as there.
inline constexpr float crowded_arrival = 2.5F;

enum class GoalKind : std::uint8_t {
    unset,   ///< Stand still.
    stay,    ///< Stand still, and let no later row choose a goal.
    keep,    ///< Go on with the last one, at a new speed if one is given.
    go,      ///< To a place, by a path if need be.
    circle,  ///< To a place beside the target, which is worked out afresh every tick.
};

struct Goal {
    GoalKind kind = GoalKind::unset;
    Vec2f place{};          ///< Go: where. Circle: from the target to the place beside it.
    float speed = 0;        ///< Metres a second.
    float arrival = 0.35F;  ///< Metres from the place that count as there.
    bool through = false;   ///< Whether to pass it at speed and think again at once.
    bool landing = false;   ///< Whether a flier comes down there.
};

enum class PullKind : std::uint8_t { seek, pursue, evade, arrive, avoid };

/// A force toward or away from a body, which is worked out afresh every tick.
struct Pull {
    Ref body;  ///< In an intent, `slot` holds the body's index.
    float weight = 0;
    float speed = 0;
    float distance = 0;  ///< Metres between the outlines: where it stops, or what it keeps clear.
    PullKind kind = PullKind::seek;

    static void list(auto& self, auto& visit) {
        visit("body", self.body);
        visit("weight", self.weight);
        visit("speed", self.speed);
        visit("distance", self.distance);
        visit("kind", self.kind);
    }
};

/// Each force is a velocity that the animal would like. It goes the way of their weighted sum, and no faster
/// than the fastest of them.
struct Forces {
    std::array<Pull, 4> pulls{};
    Vec3f steady;  ///< The weighted sum of those that hold until the next think.
    float steady_speed = 0;
    float goal_weight = 1;
    float lookahead = 0;  ///< Metres at which it turns from obstacles, beyond what it needs to brake.
    std::uint8_t pull_count = 0;

    /// The first rows' pulls are the ones that count.
    void add(const Pull& pull) {
        if (pull_count < pulls.size()) pulls[pull_count++] = pull;
    }

    void add(Vec3f velocity, float weight, float speed) {
        steady = steady + velocity * weight;
        steady_speed = std::max(steady_speed, speed);
    }

    [[nodiscard]] bool any() const { return pull_count > 0 || steady_speed > 0 || lookahead > 0; }

    static void list(auto& self, auto& visit) {
        visit("pulls", self.pulls);
        visit("steady", self.steady);
        visit("steady_speed", self.steady_speed);
        visit("goal_weight", self.goal_weight);
        visit("lookahead", self.lookahead);
        visit("pull_count", self.pull_count);
    }
};

struct Intent {
    Goal goal;
    std::optional<Forces> forces;
    float goal_weight = 1;
    std::optional<Vec3f>
        wander_force;  ///< Where it would wander, weighted. It gives way to anything more pressing.
    std::optional<Action> action;
    float hold = 0;               ///< Seconds for which the action is newly taken up.
    std::optional<Vec2f> watch;   ///< Where to face when it has nowhere to go.
    std::uint32_t target = none;  ///< The body that it is set on.
    bool bites = false;           ///< Whether to bite the target whenever it is in reach.
    bool creeps = false;
    bool answers = false;         ///< Whether its call is to a lure.
    bool switches = false;        ///< Whether a new quarry is part of the same hunt.
    std::uint32_t meal = none;    ///< What it eats while its action is `feed`.
    std::uint32_t threat = none;  ///< The body that it runs from.
    std::optional<std::uint32_t> cursor;
    std::optional<EventKind> errand_end;  ///< How an order to go has turned out.

    bool grips = false;      ///< Whether its bites hold the victim back.
    bool bursts = false;     ///< Whether it may go at its species' `burst`.
    float meal_seconds = 0;  ///< In which it would eat its fill; 0 for as fast as it can.
    float rethink = 0;       ///< Seconds within which it must think again; 0 for the usual.
    std::optional<Step> step;

    // What it makes of the dangers about it.
    float fear = 0;
    bool was_at_ease = true;       ///< Before this think.
    float pressure = 0;            ///< The fear that the worst of them warrants.
    std::optional<Vec2f> concern;  ///< Where that one is.
    bool closing = false;          ///< Whether it is coming nearer.
    bool is_safe = false;          ///< Whether it has got to its refuge.

    // Messages to its group.
    std::optional<News> news;
    float fright = 1;  ///< The fear in its alarm.
    std::optional<Vec2f> alarm;
    float alarm_seconds = 0;
    bool slight_alarm = false;    ///< At one who is unarmed.
    bool call = false;            ///< Against the target.
    float rest = 0;               ///< Seconds off the hunt.
    bool new_home = false;        ///< Where it stands.
    std::optional<float> linger;  ///< Seconds at this waypoint before the next.
    std::uint16_t waypoint = 0;   ///< The one that it is done with.

    News& tell() { return news ? *news : news.emplace(); }
    Forces& steering() { return forces ? *forces : forces.emplace(); }
};

}  // namespace veld
