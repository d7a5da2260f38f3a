// A behaviour, a brain row made ready to run, and the visit of a brain's rows.
#pragma once

#include <array>
#include <cassert>
#include <span>
#include <string_view>

#include "base/random.h"
#include "behaviour/conditions.h"
#include "behaviour/intent.h"
#include "behaviour/params.h"

namespace veld {

inline constexpr std::size_t max_rows = 64;
/// Stands for no row.
inline constexpr std::uint8_t no_rule = 255;

/// The hunger from which an animal looks for food.
inline constexpr float usual_appetite = 1;
/// The most hunger of one that never starves.
inline constexpr float keen_appetite = 1.5F;

enum class Sort : std::uint8_t {
    goal,          ///< Only the first to fire counts.
    action,        ///< The same.
    force,         ///< All are blended.
    wander_force,  ///< A force that leads only when no goal, action or force has fired.
    background,    ///< A force that leads only when nothing else has.
};

/// What a behaviour cannot fire without.
enum class Need : std::uint8_t { nothing, bite, wings, wings_and_bite, hunger, bouts };

struct Rule;

struct Behaviour {
    std::string_view name;
    /// Returns whether it fires.
    bool (*think)(Thought& thought) = nullptr;
    std::span<const Param> params{};
    Sort sort = Sort::goal;
    bool needs_target = false;
    bool needs_points = false;
    bool is_flight = false;     ///< Whether taking it up is a `flee` event.
    bool is_friendly = false;   ///< Whether its targets may be the animal's friends.
    std::uint8_t stimulus = 0;  ///< One that it cannot fire without.
    Need need = Need::nothing;
    /// Set if its targets are its food, which it finds from farther when it is hungry.
    HuntStyle (*hunts)(const Rule& rule) = nullptr;
    /// Set if it may need to know where its group's water and cover are.
    bool (*surveys)(const Rule& rule) = nullptr;
    bool always_fires = false;  ///< Or all but always.
    /// What an onlooker would say of an animal that it leads, and that stands with no action.
    AnimalActivity standing = AnimalActivity::idle;
    std::string_view meaning{};
    std::uint32_t custom = none;  ///< Its place among the game's own behaviours.
};

[[nodiscard]] std::span<const Behaviour* const> behaviours();

struct Rule {
    const Behaviour* behaviour = nullptr;
    Targets targets;
    std::optional<float> range;
    std::optional<float> least_cosine;                         ///< Of its own `angle`.
    std::array<Interval, row_conditions.size()> conditions{};  ///< In the order of `row_conditions`.
    float weight = 1;
    bool last = false;
    bool is_conditional = true;  ///< False only if each of its conditions takes in every value.

    std::uint8_t row = 0;  ///< Its place in the brain as that was written.
    ParamValues values{};
    std::span<const Vec2> points;

    /// `Params` is the struct of its behaviour's table, or that struct's first base.
    template <class Params>
    [[nodiscard]] Params params() const {
        constexpr std::size_t count = sizeof(Params) / sizeof(float);
        assert(count <= behaviour->params.size());
        std::array<float, count> own{};
        std::copy_n(values.begin(), count, own.begin());
        return std::bit_cast<Params>(own);
    }

    /// The interval that was written as a member of its row.
    template <Interval BrainRow::* Member>
    [[nodiscard]] Interval when() const {
        constexpr std::size_t place =
            std::ranges::find(row_conditions, Member, &RowCondition::member) - row_conditions.begin();
        return conditions[place];
    }

    /// The hunger from which it fires, in a species that hungers. Unless its interval says when, a hunt waits
    /// until the hunter would eat.
    [[nodiscard]] float least_hunger() const {
        const float least = when<&BrainRow::hunger>().low;
        return behaviour->hunts != nullptr && least <= 0 ? usual_appetite : least;
    }
};

/// Whether it ever adds a force, for which its animal needs a `Steering`.
[[nodiscard]] bool steers_by_force(const Rule& rule);

/// One row's turn.
struct Thought {
    const Rule& rule;
    bool leading;  ///< Whether this row led the last think, or gave its goal.
    const Self& self;
    Senses& senses;
    Random& random;
    Intent& intent;

    ViewCone cone{};  ///< Of the last search.

    /// The row's targets that it might notice. `range` serves if the row has none.
    std::span<Body> search(float range, float least_strength = 0) {
        return search(range, rule.targets, least_strength);
    }

    std::span<Body> search(float range, const Targets& targets, float least_strength,
                           std::uint32_t most = most_seen) {
        aim_cone(range, most);
        return senses.look(cone, targets, least_strength);
    }

    void aim_cone(float range, std::uint32_t most) {
        cone = {rule.range.value_or(range), rule.least_cosine.value_or(self.least_cosine),
                rule.range.has_value(), most};
        if (rule.behaviour->hunts != nullptr) cone.range *= self.keenness;
    }

    [[nodiscard]] bool notices(const Body& body) const { return body.known || senses.notices(cone, body); }

    /// The nearest `most` of `bodies` that it notices, nearest first.
    [[nodiscard]] std::span<Body> nearest_noticed(std::span<Body> bodies, std::size_t most) const;

    /// A search for the nearest `most` targets that it notices, which in a crowd looks no farther than them.
    std::span<Body> search_nearest(float range, const Targets& targets, std::uint32_t most) {
        aim_cone(range, most);
        return senses.look_nearest(cone, targets, most);
    }

    /// Sets the goal, and returns true for the behaviour to pass on.
    bool choose(const Goal& goal) const {  // NOLINT(modernize-use-nodiscard)
        intent.goal = goal;
        return true;
    }
};

struct Leaders {
    std::uint8_t row = no_rule;   ///< The first that fired, of the most telling sort.
    std::uint8_t goal = no_rule;  ///< The one that gave the goal.
};

/// Visits `rules`, which are in order of priority. If `outcomes` is not empty, it gets one for each written
/// row.
Leaders visit_rules(std::span<const Rule> rules, Leaders before, const Self& self, Senses& senses,
                    Random& random, Intent& intent, std::span<RowOutcome> outcomes = {});

namespace builtin {
extern const Behaviour flee, retreat, alert;                    // fleeing.cpp
extern const Behaviour watch;                                   // fear.cpp
extern const Behaviour regroup, graze, drift, prowl;            // grazing.cpp
extern const Behaviour rest, lie_up, sleep, wade;               // resting.cpp
extern const Behaviour travel, drink;                           // travelling.cpp
extern const Behaviour defend, stalk, menace, charge;           // hunting.cpp
extern const Behaviour follow_path, circuit;                    // following.cpp
extern const Behaviour seek, pursue, evade, arrive, attack;     // steering.cpp
extern const Behaviour separate, cohere, align, wander, avoid;  // flocking.cpp
extern const Behaviour soar, stoop, land;                       // flying.cpp
extern const Behaviour chase;                                   // chasing.cpp
extern const Behaviour ambush;                                  // ambushing.cpp
extern const Behaviour guard;                                   // guarding.cpp
extern const Behaviour take_to_water;                           // water_refuge.cpp
extern const Behaviour feed, forage;                            // feeding.cpp
extern const Behaviour track, answer;                           // tracking.cpp
extern const Behaviour give_way;                                // driven.cpp
}  // namespace builtin

}  // namespace veld
