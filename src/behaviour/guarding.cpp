// Standing between a danger and the group's young, and driving it off.
#include "behaviour/ring.h"

namespace veld {
namespace {

struct GuardParams {
    float distance = 0;
    float seconds = 0;
};

constexpr std::array guard_params{
    param(&GuardParams::distance,
          {"distance", "m", {0, 1000}, "Distance from a young one at which a target is charged"}, 8),
    param(&GuardParams::seconds, {"seconds", "s", {0, 600}, "How long it keeps a charge up"}, 2)};

/// Where the young one that is nearest to a place is.
std::optional<Vec2f> nearest_young(std::span<const Mate> mates, Vec2f place) {
    std::optional<Vec2f> young;
    for (const Mate& mate : mates) {
        if (mate.is_young && (!young || length(mate.offset - place) < length(*young - place)))
            young = mate.offset;
    }
    return young;
}

/// The adults stand abreast, in the order in which they already are, so that none crosses another's way.
Vec2f place_in_line(const Thought& thought, Vec2f young, Vec2f danger) {
    const float shoulders = 2.4F * thought.self.radius;
    const Vec2f toward = direction_of(danger - young, thought.self.heading);
    const Vec2f along{toward.z, -toward.x};
    float rank = 0;
    for (const Mate& mate : thought.senses.mates()) {
        if (!mate.is_young) rank += dot(mate.offset, along) < 0 ? 0.5F : -0.5F;
    }
    return young + toward * (2 * shoulders) + along * (rank * shoulders);
}

bool think_guard(Thought& thought) {
    const Self& self = thought.self;
    const auto params = thought.rule.params<GuardParams>();
    if (self.is_young) return false;
    if (const std::optional<Body> foe =
            thought.leading && self.holding ? thought.senses.target() : std::nullopt;
        foe && biting_place(thought, *foe))
        return close_on(thought, *foe, self.traits->flee_speed, 0);
    if (!nearest_young(thought.senses.mates(), {})) return false;
    const std::span<Body> dangers =
        thought.nearest_noticed(thought.search(self.traits->alert_radius, any_strength), 1);
    if (dangers.empty()) return false;
    const Body danger = dangers[0];
    const Vec2f young = nearest_young(thought.senses.mates(), danger.offset).value_or(Vec2f{});

    // Her own would follow a mother, so she stays with it for as long as she can.
    const bool has_own = thought.senses.bond().has_value();
    if (length(danger.offset - young) <= params.distance * (has_own ? 0.5F : 1) && self.bite->damage > 0 &&
        biting_place(thought, danger)) {
        thought.intent.hold = params.seconds;
        return close_on(thought, danger, self.traits->flee_speed, 0);
    }
    const Vec2f place = place_in_line(thought, young, danger.offset);
    const float near_enough = self.radius * (self.under_way() ? 1.0F : 2.5F);
    if (!has_own && !self.stalled && length(place) > near_enough && thought.senses.can_reach(place))
        return thought.choose({.kind = GoalKind::go, .place = place, .speed = 2 * self.traits->move_speed});
    thought.intent.action = Action::alert;
    thought.intent.watch = danger.offset;
    return thought.choose({.kind = GoalKind::stay});
}

}  // namespace

const Behaviour builtin::guard{
    .name = "guard",
    .think = think_guard,
    .params = guard_params,
    .needs_target = true,
    .meaning = "Stands between a target and its group's young, and charges one that comes near them"};

}  // namespace veld
