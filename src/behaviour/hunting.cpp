// Going for another body: defend, stalk, menace and charge.
#include <algorithm>

#include "base/sorting.h"
#include "behaviour/odds.h"
#include "behaviour/ring.h"

namespace veld {
namespace {

struct CirclingParams {
    float leash = 0;
    float orbit = 0;
};

struct DefendParams : CirclingParams, OddsParams {};

constexpr Param leash_param = param(
    &CirclingParams::leash, {"leash", "", {1, 1000}, "Farthest that it goes from home, in roam radii"}, 2.2F);
constexpr Param orbit_param = param(&CirclingParams::orbit, orbit_setting, 25);

float detection_range(const Thought& thought) {
    return thought.rule.range.value_or(prey_search_share * thought.self.traits->roam_radius);
}

bool within_leash(const Thought& thought, const Body& body, float slack = 0) {
    return length(body.offset - thought.self.home) <=
           thought.rule.params<CirclingParams>().leash * thought.self.traits->roam_radius + slack;
}

constexpr std::array defend_params{nerve_param<DefendParams>, daring_param<DefendParams>, leash_param,
                                   orbit_param};

bool think_defend(Thought& thought) {
    if (thought.self.bite->damage <= 0) return false;
    const auto params = thought.rule.params<DefendParams>();
    const std::optional<Body> attacker = thought.senses.attacker();
    const std::optional<Body> foe = attacker ? attacker : thought.senses.foe();
    if (!foe) return false;
    // However far from home, it turns on an attacker that is upon it.
    const bool near = foe->distance <= thought.rule.range.value_or(thought.self.traits->alert_radius);
    if (!(near || within_leash(thought, *foe)) || odds_at(thought, params, {}) >= 1 ||
        odds_at(thought, params, foe->offset) >= 1 || !biting_place(thought, *foe)) {
        return false;
    }
    thought.intent.call = attacker.has_value();
    return close_on(thought, *foe, thought.self.traits->flee_speed, params.orbit);
}

struct StalkParams : DefendParams {
    float rush = 0;
    float focus = 0;
    float crowded = 0;
    float livestock = 0;
    float escort = 0;
    float rest = 0;
    float least_herd = 0;
};

constexpr std::array stalk_params{
    nerve_param<DefendParams>,
    daring_param<DefendParams>,
    leash_param,
    orbit_param,
    param(&StalkParams::rush,
          {"rush", "m", {0, 1000}, "Distance from the quarry at which it breaks into a run"}, 14),
    param(&StalkParams::focus,
          {"focus", "m²", {0, 1e6}, "Score taken off prey that a packmate is on, at aggression 1"}, 30),
    param(&StalkParams::crowded,
          {"crowded", "m²", {0, 1e6}, "Score added for the third and each further packmate on it"}, 400),
    param(&StalkParams::livestock,
          {"livestock", "", {0, 100}, "What an animal's distance is multiplied by against a person's"}, 0.7F),
    param(&StalkParams::escort,
          {"escort", "", {0, 100}, "How much an escort just short of too strong multiplies the score"}, 4),
    param(&StalkParams::rest,
          {"rest", "s", {0, 3600}, "How long the pack leaves off after killing an animal"}, 12),
    param(&StalkParams::least_herd, least_herd_setting, 0)};

/// Picks the prey with the lowest score, among animals and among people, and then between those two.
class PreyChoice {
public:
    explicit PreyChoice(const Thought& thought)
        : thought_(&thought), params_(thought.rule.params<StalkParams>()), mates_(thought.senses.mates()) {
        if (const auto target = thought.senses.target(); target && thought.leading) quarry_ = target->index;
    }

    std::optional<Body> among(std::span<const Body> bodies, float range) {
        for (const Body& body : bodies) {
            const bool current = body.index == quarry_;
            // A chase that has begun is followed through for a while.
            const bool in_range = current ? within_leash(*thought_, body, follow_through)
                                          : body.distance <= range && within_leash(*thought_, body);
            if (in_range && is_fair_game(*thought_, body, current ? 0 : params_.least_herd))
                candidates_[count_++] = {score(body), &body};
        }
        const std::optional<Body> animal = best(false);
        const std::optional<Body> person = best(true);
        if (!animal || !person) return animal ? animal : person;
        return params_.livestock * felt_distance(*animal) <= felt_distance(*person) ? animal : person;
    }

private:
    static constexpr float follow_through = 30;
    /// The share of its distance that the present quarry counts at, so that the choice does not flicker.
    static constexpr float loyalty = 0.75F;
    static constexpr float second_mate_focus = 1.3F;
    /// How many of the best are tested for sight, a way there and an escort.
    static constexpr int most_tested = 6;

    struct Candidate {
        float score = 0;
        const Body* body = nullptr;
    };

    [[nodiscard]] float felt_distance(const Body& body) const {
        return body.distance * (body.index == quarry_ ? loyalty : 1);
    }

    [[nodiscard]] float score(const Body& body) const {
        const float nearness =
            square(felt_distance(body)) * (body.is_actor() && body.strength < armed_strength ? 0.5F : 1);
        const auto on_it = static_cast<float>(std::ranges::count_if(mates_, [&](const Mate& mate) {
            // Of those already on a quarry, the three with the lowest ids have the claim to it.
            return mate.target == body.index && (body.index != quarry_ || mate.id < thought_->self.id);
        }));
        if (on_it > 2) return nearness + params_.crowded * (on_it - 2);
        const float pull = params_.focus * thought_->self.traits->aggression;
        return nearness - (on_it == 2 ? second_mate_focus : on_it) * pull;
    }

    std::optional<Body> best(bool actors) {
        const auto order = [&](const Candidate& candidate) {
            const bool wanted = candidate.body != nullptr && candidate.body->is_actor() == actors;
            return wanted ? std::pair(candidate.score, candidate.body->index) : std::pair(1e30F, none);
        };
        std::optional<Body> chosen;
        float least = 1e30F;
        for (int tested = 0; tested < most_tested && count_ > 0; ++tested) {
            Candidate& next = *std::ranges::min_element(std::span(candidates_).first(count_), {}, order);
            if (order(next).first >= least) break;
            const Body& body = *std::exchange(next.body, nullptr);
            if (body.index != quarry_ && !thought_->notices(body)) continue;
            const float odds = odds_at(*thought_, params_, body.offset);
            if (odds >= 1 || !biting_place(*thought_, body)) continue;
            const float guarded = next.score + square(body.distance) * odds * params_.escort;
            if (guarded >= least) continue;
            least = guarded;
            chosen = body;
        }
        return chosen;
    }

    const Thought* thought_;
    StalkParams params_;
    std::span<const Mate> mates_;
    std::uint32_t quarry_ = none;
    std::uint32_t count_ = 0;
    std::array<Candidate, most_seen> candidates_;
};

bool think_stalk(Thought& thought) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<StalkParams>();
    if (self.traits->aggression <= 0 || self.bite->damage <= 0) return false;
    if (thought.leading && self.made_kill && params.rest > 0) {
        thought.intent.rest = params.rest;
        return false;
    }
    const std::optional<Body> target = thought.leading ? thought.senses.target() : std::nullopt;
    if (self.resting && !target) return false;

    constexpr float chase_reach = 1.25F;
    const float range = detection_range(thought) * self.keenness;
    const float sought =
        target && target->distance <= chase_reach * range ? std::max(range, target->distance + 0.1F) : range;
    thought.cone = {range, thought.rule.least_cosine.value_or(self.least_cosine), true};
    const std::optional<Body> quarry = PreyChoice(thought).among(
        thought.senses.look({.range = sought, .bounded = true}, thought.rule.targets, 0),
        self.resting ? 0 : range);
    if (!quarry) return false;

    // A quarry that has been run at must open the gap further before the hunter drops back to a walk.
    const bool running =
        quarry->distance <= params.rush * (target && self.travel == Travel::circling ? 1.2F : 1);
    const float creep = mix(self.traits->move_speed, self.traits->flee_speed, 0.25F);
    thought.intent.creeps = !running;
    return close_on(thought, *quarry, running ? self.traits->flee_speed : creep, params.orbit);
}

HuntStyle stalk_style(const Rule& rule) {
    const auto params = rule.params<StalkParams>();
    return {.least_herd = params.least_herd, .rest = params.rest, .leash = params.leash};
}

struct MenaceParams : CirclingParams {
    float standoff = 0;
    float strength = 0;
};

constexpr std::array menace_params{
    param(&MenaceParams::standoff, {"standoff", "m", {0.5, 100}, "Distance at which it circles"}, 3),
    param(&MenaceParams::strength, {"strength", "", {0, 1000}, "Strength from which a body is left alone"},
          armed_strength),
    leash_param, param(&CirclingParams::orbit, orbit_setting, 45)};

bool think_menace(Thought& thought) {
    const auto params = thought.rule.params<MenaceParams>();
    const std::span<Body> bodies = thought.search(detection_range(thought), any_strength);
    sort_range(bodies, nearer);
    for (const Body& body : bodies) {
        if (body.strength >= params.strength || !within_leash(thought, body)) continue;
        if (!thought.notices(body) || !biting_place(thought, body)) continue;
        return close_on(thought, body, thought.self.traits->move_speed, params.orbit, params.standoff);
    }
    return false;
}

struct ChargeParams {
    float cornered = 0;
    float seconds = 0;
};

constexpr std::array charge_params{
    param(&ChargeParams::cornered,
          {"cornered",
           "m",
           {0, 1000},
           "It charges only with less open ground than this behind it; 0 for always"},
          4),
    param(&ChargeParams::seconds, {"seconds", "s", {0, 600}, "How long it keeps a charge up"}, 4)};

bool think_charge(Thought& thought) {
    constexpr float usual_range = 5;
    const Self& self = thought.self;
    const auto params = thought.rule.params<ChargeParams>();
    if (self.bite->damage <= 0) return false;
    std::optional<Body> victim = thought.leading && self.holding ? thought.senses.target() : std::nullopt;
    if (!victim) {
        const std::span<Body> near = thought.search_nearest(usual_range, thought.rule.targets, 1);
        if (near.empty()) return false;
        const Vec2f away = direction_of(-near[0].offset, self.heading) * params.cornered;
        const auto open = [&](float veer) {
            return thought.senses.free_run(turned(away, facing(veer))) >= 1;
        };
        if (params.cornered > 0 && std::ranges::any_of(std::array{0.0F, 0.8F, -0.8F}, open)) return false;
        victim = near[0];
        thought.intent.hold = params.seconds;
    }
    return biting_place(thought, *victim) && close_on(thought, *victim, self.traits->flee_speed, 0);
}

}  // namespace

const Behaviour builtin::defend{.name = "defend",
                                .think = think_defend,
                                .params = defend_params,
                                .need = Need::bite,
                                .meaning = "Turns on its attacker and calls its pack, if the odds allow"};
const Behaviour builtin::stalk{.name = "stalk",
                               .think = think_stalk,
                               .params = stalk_params,
                               .needs_target = true,
                               .need = Need::bite,
                               .hunts = stalk_style,
                               .meaning = "Hunts as a pack, within 1.4 roam radii; never at aggression 0"};
const Behaviour builtin::menace{.name = "menace",
                                .think = think_menace,
                                .params = menace_params,
                                .needs_target = true,
                                .meaning = "Circles a weak target without biting"};
const Behaviour builtin::charge{
    .name = "charge",
    .think = think_charge,
    .params = charge_params,
    .needs_target = true,
    .need = Need::bite,
    .meaning = "Rushes a target within 5 m and bites it, when it has no room to run"};

}  // namespace veld
