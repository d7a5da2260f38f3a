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

/// What lies between an animal and another body.
struct TargetInsight {
    float distance = 0;          ///< Metres.
    bool hidden = false;         ///< Whether it is in its burrow.
    bool line_of_sight = false;  ///< Whether nothing solid lies between them.
    bool in_view = false;        ///< Whether it is within the animal's field of view.
    bool noticed = false;        ///< Whether the animal would sense it, with the range that was asked about.
    bool reachable = false;      ///< Whether the animal has a way to within a bite of it.
};

[[nodiscard]] Result<Insight> look_into(const World& world, AnimalHandle animal);
/// Empty for an animal that is gone.
[[nodiscard]] std::vector<ConditionInsight> row_conditions_of(const World& world, AnimalHandle animal);
/// `range` is the metres that it sees by day in the open. It fails if either is gone or dormant.
[[nodiscard]] Result<TargetInsight> look_into_target(const World& world, AnimalHandle animal,
                                                     const Party& target, float range);

/// What a species' paths are found with: its passability, with all that it jumps and swims.
[[nodiscard]] Result<Passability> path_passability(const World& world, std::uint16_t species);
/// The share of its time that a group is up and about at an hour, 0 to 24.
[[nodiscard]] float active_share(const DaySettings& day, float hour);

}  // namespace veld
