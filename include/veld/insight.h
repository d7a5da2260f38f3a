// What a debugger shows of one animal, beyond `Animal` and `World::explain`. It only reads.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "veld/world.h"

namespace veld {

/// What a group is at, by its needs and the hour.
enum class Bout : std::uint8_t { undecided, feed, rest, travel, drink };

[[nodiscard]] const char* name_of(Bout bout);

struct GroupInsight {
    Vec3 home{};
    Vec2 centre{};
    std::uint32_t size = 0;
    std::uint32_t full_size = 0;  ///< The size that respawns and births bring the group back to.
    std::optional<Vec2> alarm{};  ///< The place that it is alarmed by.
    bool resting = false;         ///< Whether it starts no hunt for now.
    Bout bout = Bout::undecided;
    float thirst = 0;     ///< It goes to drink at 1.
    float tiredness = 0;  ///< Seconds of rest that it is owed.
    // The places that it remembers.
    std::optional<Vec2> danger{};
    std::optional<Vec2> kill{};  ///< Where one of it was hurt, or where it last fed on a carcass.
    std::optional<Vec2> water{};
    std::optional<Vec2> cover{};
    std::optional<Vec2> shelter{};  ///< Its den, its perch or its last bed.
};

/// One of the conditions that a row may have, such as `light`, and the animal's value for it.
struct ConditionInsight {
    std::string_view key{};
    Interval BrainRow::* interval = nullptr;  ///< Where a row has it.
    Interval range{};  ///< The value's whole range. A row with this interval has no such condition.
    float value = 0;
};

struct Insight {
    Traits traits{};  ///< This animal's traits, after its heritage, its wounds and its hunger.
    float sight = 0;  ///< Metres: what the light and its sleep leave of its alert radius, in the open.
    float smell = 0;  ///< Metres at which it scents a body that is straight upwind, in this weather.
    std::optional<Vec2> goal{};       ///< Where it is walking to.
    std::optional<Vec2> ring_slot{};  ///< Its place on the ring around its target.
    float ring_radius = 0;            ///< Metres.
    GroupInsight group{};
};

[[nodiscard]] Result<Insight> look_into(const World& world, AnimalHandle animal);
/// Empty for an animal that is gone.
[[nodiscard]] std::vector<ConditionInsight> row_conditions_of(const World& world, AnimalHandle animal);

}  // namespace veld
