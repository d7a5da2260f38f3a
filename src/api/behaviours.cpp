// Behaviours that the host writes in C.
#include "convert.h"

using namespace veld;
using namespace veld::api;

namespace {

static_assert(sizeof(BehaviourState) == VELD_BEHAVIOUR_STATE_BYTES);

/// The host's hooks, which hear when they are needed no more.
struct Thinker {
    Thinker(VeldThinkHook hook, void* data) : think(hook), user(data) {}
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    ~Thinker() {
        if (finished != nullptr) finished(user);
    }

    VeldThinkHook think;
    void* user;
    VeldFinishedHook finished = nullptr;
};

VeldNeighbour neighbour_of(const Neighbour& other) {
    return {to_c(other.party), to_c(other.position), to_c(other.velocity), other.distance, other.strength};
}

VeldSituation situation_of(const Situation& situation) {
    return {.self = to_c(situation.self),
            .position = to_c(situation.position),
            .yaw = situation.yaw,
            .health = situation.health,
            .hunger = situation.hunger,
            .light = situation.light,
            .time = situation.time,
            .home = to_c(situation.home),
            .centre = to_c(situation.centre),
            .traits = to_c(situation.traits),
            .leading = flag(situation.leading),
            .arrived = flag(situation.arrived),
            .blocked = flag(situation.blocked),
            .random = situation.random,
            .target_count = static_cast<std::uint32_t>(situation.targets.size()),
            .parameter_count = static_cast<std::uint32_t>(situation.parameters.size()),
            .targets = situation.targets.data(),
            .parameters = situation.parameters.data()};
}

Wish wish_of(const VeldWish& given) {
    Wish wish{.speed = given.speed, .velocity = from_c(given.velocity)};
    if (given.has_goal != 0) wish.goal = from_c(given.goal);
    if (given.has_action != 0 && given.action >= 0 && given.action <= VELD_ANIMAL_ACTION_FEED)
        wish.action = static_cast<Action>(given.action);
    if (given.has_bite != 0) wish.bite = given.bite;
    return wish;
}

bool think_in_c(void* user, const Situation& situation, BehaviourState& state, Wish& wish) {
    const auto* thinker = static_cast<const Thinker*>(user);
    const VeldSituation told = situation_of(situation);
    alignas(8) BehaviourState aligned = state;
    VeldWish asked{};
    const bool fired = thinker->think(thinker->user, &told, aligned.data(), &asked) != 0;
    state = aligned;
    wish = wish_of(asked);
    return fired;
}

}  // namespace

void veld_custom_behaviour_defaults(VeldCustomBehaviour* behaviour, uint32_t size) {
    write_defaults(behaviour, size, {});
}

VeldStatus veld_behaviours_create(VeldBehaviours** behaviours, VeldError* error) {
    return guard(error, [&] {
        VeldBehaviours*& result = output(behaviours, "behaviours");
        result = new VeldBehaviours;
    });
}

void veld_behaviours_destroy(VeldBehaviours* behaviours) {
    delete behaviours;
}

VeldStatus veld_behaviours_add(VeldBehaviours* behaviours, const VeldCustomBehaviour* behaviour,
                               VeldError* error) {
    return guard(error, [&] {
        VeldBehaviours grown = need(behaviours, "behaviours");
        const VeldCustomBehaviour given =
            read_settings(behaviour, veld_custom_behaviour_defaults, "behaviour");
        if (given.think == nullptr) refuse("behaviour.think", "a function, but found null");
        const auto thinker = std::make_shared<Thinker>(given.think, given.user);
        grown.thinkers.push_back(thinker);
        grown.list.push_back(
            {std::string(required_text(given.name, "behaviour.name")), think_in_c, thinker.get(),
             read_parameters(given.parameters, given.parameter_count, "behaviour.parameters")});
        must(parse_brain("[]", grown.list));  // This checks the names and the parameters.
        thinker->finished = given.finished;
        *behaviours = std::move(grown);
    });
}

VeldStatus veld_situation_targets(const VeldSituation* situation, VeldNeighbour* targets, uint32_t stride,
                                  uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const VeldSituation& told = need(situation, "situation");
        if (told.target_count > 0) check_pointer(told.targets, "situation.targets");
        const std::span all(static_cast<const Neighbour*>(told.targets), told.target_count);
        results(targets, stride, capacity, count).fill(all, neighbour_of, "targets");
    });
}
