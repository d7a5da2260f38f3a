// What it takes to draw an animal, and sending that from a server to its clients. docs/guides/crowds.md is
// the manual.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "veld/brains.h"
#include "veld/model.h"

namespace veld {

struct Animal;
struct Carcass;
struct Creature;
class Ambience;
class World;

/// All that animation needs to know of an animal at one moment: what a server replicates.
struct Cue {
    std::uint64_t id = 0;  ///< The animal's id, which keeps its loops out of step with others'.
    Vec3 position{};
    float yaw = 0;    ///< Radians: 0 faces +z and π/2 faces +x.
    float pitch = 0;  ///< Radians, after the yaw: positive lifts its nose. With `oriented`.
    float roll = 0;   ///< Radians, after the pitch: positive lifts its left side. With `oriented`.
    float scale = 1;
    float health = 1;    ///< Health in any unit. A drop in it plays `startle`.
    float bleeding = 0;  ///< Health a second that it loses with no new hurt.
    /// How far a bite or a flinch has gone, 0 to 1. Below 0, the animator times it from the species.
    float action_phase = -1;
    /// The phase of a wingbeat or a hop, where the simulation keeps it. Below 0, the animator does.
    float cycle = -1;
    Float3 attention{};  ///< From `position` to what it attends to, in the world's axes; 0 for nothing.
    Action action = Action::idle;
    Mood mood = Mood::calm;
    bool airborne = false;
    bool oriented = false;    ///< If not, its pitch and roll follow from its path.
    bool teleported = false;  ///< Whether it came here in one jump.
    bool dead = false;

    // Only a `Crowd` reads these.
    std::uint16_t species = 0;  ///< An index into the map's species.
    bool detailed = true;       ///< False for one that is to have its minimal mesh however large it looks.
    std::optional<std::uint32_t> variant{};  ///< A critter's, which picks its palette. Otherwise the id does.
    Float3 velocity{};  ///< Metres a second, so that one that comes into view is already in its stride.

    bool swimming = false;  ///< Whether a walker is afloat. Its position is then its draught under water.
    float jump_phase = 0;   ///< How far a jump has gone: above 0 and up to 1, or 0 if it is not jumping.
    BodyForm form = BodyForm::common;  ///< Which of its species' bodies it has, by its sex and its age.
    float eaten = 0;                   ///< The share of a dead one that is gone, 0 to 1.
};

[[nodiscard]] Cue cue_of(const Animal& animal);
[[nodiscard]] Cue cue_of(const Creature& creature);
/// It has the animal's id, so the same `Animation` goes on into `death`.
[[nodiscard]] Cue cue_of(const Carcass& carcass);

/// Interpolates between two cues of one animal. A jump or a death is not blended.
[[nodiscard]] Cue cue_between(const Cue& before, const Cue& after, float share);

/// Small enough for one datagram.
inline constexpr std::size_t cue_packet_bytes = 1178;

/// The cues of the animals, carcasses and creatures within `radius` metres, as packets laid end to end. Each
/// but the last has `cue_packet_bytes`, and can be sent alone and unreliably. `ambience` may be null.
[[nodiscard]] Result<std::string> pack_cues(const World& world, const Ambience* ambience, Vec2 centre,
                                            double radius);

/// A client's side of that: it turns packets that come now and then into a cue for each animal in each frame.
class CuePlayback {
public:
    /// It plays `delay` seconds behind the server. Twice the time between packets, and a little, hides a lost
    /// one.
    explicit CuePlayback(float delay = 0.25F);
    CuePlayback(CuePlayback&& other) noexcept;
    CuePlayback& operator=(CuePlayback&& other) noexcept;
    ~CuePlayback();

    /// Takes one packet or several, in any order. Bytes that are damaged change nothing.
    Status receive(std::string_view packets);
    /// Moves on by a frame. An animal that has not been heard of for a second is dropped.
    Status advance(double seconds);
    /// By id. Valid until the next `advance`.
    [[nodiscard]] std::span<const Cue> cues() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace veld
