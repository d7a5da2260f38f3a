// Behaviours of the game's own, and asking an animal why it does what it does.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "veld/events.h"
#include "veld/species.h"

namespace veld {

/// What a body is doing, for choosing its animation.
enum class Action : std::uint8_t {
    idle,
    travel,
    graze,
    alert,
    crouch,
    bite,
    flinch,
    sleep,
    feed,
    rest,  ///< Lying awake.
    drink,
    hide,  ///< In its burrow: do not draw it.
    sit,   ///< One that cannot sit stands.
    call,
};
inline constexpr Action last_action = Action::call;

/// What an onlooker would say that an animal is doing.
enum class AnimalActivity : std::uint8_t {
    idle,
    feed,  ///< Grazing with slow steps too.
    drink,
    rest,  ///< Lying or dozing awake.
    sleep,
    watch,
    travel,
    flee,
    hunt,
    fight,
    hidden,
};

[[nodiscard]] const char* name_of(AnimalActivity activity);

/// How it carries itself, whatever it is doing.
enum class Mood : std::uint8_t { calm, frightened, stalking };

/// One of a row's targets that the animal has noticed.
struct Neighbour {
    Party party{};
    Vec3 position{};
    Vec3 velocity{};
    float distance = 0;  ///< Metres.
    float strength = 0;  ///< 1 is an armed person.
};

/// All that a game's own behaviour is told.
struct Situation {
    Party self{};
    Vec3 position{};
    float yaw = 0;
    float health = 1;  ///< Share of full.
    float hunger = 0;  ///< 0 to 10.
    float light = 1;
    double time = 0;  ///< Seconds.
    Vec2 home{};
    Vec2 centre{};  ///< The centre of its group.
    Traits traits{};
    bool leading = false;  ///< Whether this row led the last think.
    bool arrived = false;  ///< Whether it has reached its last goal.
    bool blocked = false;  ///< Whether it could not.
    float random = 0;      ///< A random number from 0 up to 1, out of the animal's own stream.
    std::span<const Neighbour> targets{};  ///< The nearest 8 at most, nearest first.
    std::span<const float> parameters{};   ///< The row's values, in the order that they were declared.
};

/// What a game's own behaviour asks for. A part that is not finite or not in range is ignored.
struct Wish {
    std::optional<Vec2> goal{};  ///< Where to go, by a path. It counts unless an earlier row has set a goal.
    float speed = 0;             ///< Metres a second toward the goal. With 0 it goes at `move_speed`.
    Vec3 velocity{};             ///< Blended with the other rows' by weight, until the next think.
    std::optional<Action> action{};
    std::optional<std::uint32_t> bite{};  ///< An index into `targets`.
};

/// Each animal's memory for one behaviour. It starts as zeros, and is saved and hashed.
using BehaviourState = std::array<std::uint8_t, 32>;

/// A behaviour that rows can name once it is in `Map::behaviours`.
struct CustomBehaviour {
    std::string name{};
    /// Returns whether the row fires. It runs in a tick, on any task thread, and must not call the world. For
    /// results to be repeatable it must depend on its arguments alone.
    bool (*think)(void* user, const Situation& situation, BehaviourState& state, Wish& wish) = nullptr;
    void* user = nullptr;
    std::vector<Parameter> parameters{};  ///< At most 12 keys, with their defaults.
};

/// What became of a row in a think.
enum class RowOutcome : std::uint8_t {
    fired,
    declined,  ///< Its behaviour found no target, or nothing to do.
    wrong_light,
    wrong_state,  ///< The animal's health, hunger or aggression, or the hour, is outside its band.
    outranked,    ///< An earlier row has set the goal or the action.
    not_reached,  ///< An earlier row with `last` has fired.
};

}  // namespace veld
