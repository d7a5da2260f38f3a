// Cosmetic life: birds and critters. It reads a World and a viewer, and can change no result of that world.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "veld/world.h"

namespace veld {

/// What a creature is doing, for choosing its clip.
enum class Activity : std::uint8_t {
    flyover,
    orbit,
    land,
    peck,
    scatter,
    wheel,  ///< Circling with its murmuration.
    idle,
    walk,
    hop,
    fly,
    flee,
    hover,
    dormant,  ///< A critter or a murmuration that is too far from the viewer to move.
};

[[nodiscard]] const char* name_of(Activity activity);

/// A bird or a critter, as a renderer needs it. None is a target, and nothing collides with it.
struct Creature {
    std::uint64_t id = 0;       ///< Never used twice. They start above a billion, clear of the animals'.
    std::uint32_t group = 0;    ///< The number of its flock, from 1; 0 for a critter.
    std::uint16_t species = 0;  ///< An index into the map's species.
    Activity activity = Activity::orbit;
    bool detailed = true;  ///< False when too far from the viewer for small parts to matter.
    Vec3 position{};
    float yaw = 0;              ///< Radians: 0 faces +z and π/2 faces +x.
    float pitch = 0;            ///< Radians, after the yaw: positive lifts its nose.
    float roll = 0;             ///< Radians, after the pitch: positive lifts its left side.
    float speed = 0;            ///< Metres a second.
    float phase = 0;            ///< How far through the activity's clip it is, 0 to 1.
    std::uint32_t variant = 0;  ///< An index into its critter's variants; 0 in a flock.
};

/// The host's fog of war.
struct Visibility {
    /// Whether the player sees this spot now. Ground that is only explored does not count.
    bool (*is_visible)(void* user, Vec3 position) = nullptr;
    void* user = nullptr;
};

struct AmbienceCounters {
    std::uint64_t near_thinks = 0;
    std::uint64_t far_thinks = 0;
    std::uint64_t dormant_skips = 0;
    std::uint64_t scatter_events = 0;
    std::uint64_t flyovers = 0;            ///< Flyovers that have begun.
    std::uint64_t flyovers_completed = 0;  ///< Flyovers that reached the far side of the map.
};

struct AmbienceState;

class Ambience {
public:
    /// `world` must have been made from `map`. Its allocator serves the ambience too.
    [[nodiscard]] static Result<Ambience> create(const Map& map, const World& world,
                                                 std::vector<Warning>* warnings = nullptr);

    Ambience(Ambience&& other) noexcept;
    Ambience& operator=(Ambience&& other) noexcept;
    ~Ambience();

    /// Moves everything on by up to a second. `focus` is the point that the camera looks at.
    Status advance(const World& world, double seconds, Vec2 focus);

    /// Places a critter, and gives its id. For a pooled species the id names the trigger, and not a bird.
    [[nodiscard]] Result<std::uint64_t> add_critter(const World& world, const CritterTrigger& trigger);
    /// Takes away a critter, the game's or the map's, or a trigger that `add_critter` gave.
    Status remove_critter(std::uint64_t id);

    /// Valid until the ambience next changes.
    [[nodiscard]] std::span<const Creature> creatures() const;
    /// Those to draw: within their species' draw or activation distance of the focus, and not under fog.
    /// Valid until the next call.
    [[nodiscard]] std::span<const Creature> visible_creatures(const Visibility& visibility = {});
    /// What happened in the last `advance`.
    [[nodiscard]] std::span<const Event> events() const;
    [[nodiscard]] AmbienceCounters counters() const;

private:
    friend struct Internals;
    explicit Ambience(AmbienceState* state) : state_(state) {}

    AmbienceState* state_;
};

}  // namespace veld
