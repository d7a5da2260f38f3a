// All that the user can do to a running world, as values that a timeline keeps and does again.
#pragma once

#include <variant>

#include "scenario/stage.h"

namespace veld::studio {

struct Noise {
    Vec3 position{};
    float radius = 30;
};
/// It takes the place of anyone with its name.
struct Join {
    ScriptedActor role{};
};
struct Dismiss {
    std::string name{};
};
struct Steer {
    std::string name{};
    scenario::Steering steering{};
};
struct Swing {
    std::string name{};
};
struct SwingGate {
    FeatureHandle gate{};
};
struct GoUnarmed {
    std::string name{};
    bool unarmed = true;
};
struct MountUp {
    std::string name{};
    AnimalHandle animal{};
};
struct Dismount {
    std::string name{};
};
struct HandFeed {
    AnimalHandle animal{};
    ActorHandle by{};
    float food = 1;
};
/// With no taming.
struct TakeOwnership {
    AnimalHandle animal{};
    ActorHandle owner{};
};
/// A new animal, which has an owner from the start.
struct BringAnimal {
    Adoption adoption{};
    ActorHandle owner{};
};
struct GiveOrder {
    AnimalHandle animal{};
    Order order{};
};
struct MoveHome {
    AnimalHandle animal{};
    Vec3 position{};
};

using Deed =
    std::variant<Noise, Join, Dismiss, Steer, Swing, SwingGate, Clock, Weather, SignSettings, Lure, Bait,
                 GoUnarmed, MountUp, Dismount, HandFeed, TakeOwnership, BringAnimal, GiveOrder, MoveHome>;

Status perform_deed(scenario::Stage& stage, const Deed& deed);

}  // namespace veld::studio
