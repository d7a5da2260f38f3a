// A group's day and its memory, as a behaviour sees them, and the news that a think has for them.
#pragma once

#include <array>
#include <optional>

#include "base/maths.h"
#include "veld/insight.h"

namespace veld {

/// The places that a group remembers.
enum class Recall : std::uint8_t { danger, kill, water, cover, shelter };
inline constexpr std::size_t recall_count = 5;

/// How far one member has got with its group's bout.
enum class Step : std::uint8_t {
    waiting,
    going,
    nearing,  ///< Its goal is its own spot there.
    there,
    done
};

/// Whether a group in flight has somewhere to run to.
enum class Refuge : std::uint8_t { undecided, nowhere, chosen };

/// The fear of one that is hurt, or hears a shot.
inline constexpr float panic = 2;
/// Seconds for which a group remembers a carcass that it has fed on.
inline constexpr float meal_memory = 300;
/// Seconds for which it stays beside that carcass after the last has fed.
inline constexpr float rest_after_meal = 95;
/// Seconds for which a group remembers what does not move.
inline constexpr float long_memory = 86400;
/// The points of a survey of the land around a group.
inline constexpr std::uint16_t survey_points = 1024;

/// What a group is owed. Each bout settles a part.
struct Debts {
    float rest = 0;    ///< Seconds.
    float travel = 0;  ///< Seconds.
    float thirst = 0;  ///< It drinks at 1.

    static void list(auto& self, auto& visit) {
        visit("rest", self.rest);
        visit("travel", self.travel);
        visit("thirst", self.thirst);
    }
};

struct Routine {
    Bout bout = Bout::undecided;
    Vec2f place;                  ///< Where the bout takes it.
    float elapsed = 0;            ///< Seconds since the bout began.
    float left = 0;               ///< Seconds until it ends.
    std::optional<float> stayed;  ///< Seconds since the first member got there.
    std::uint64_t luck = 0;       ///< A seed that the members share, and that changes with the bout.
    Debts debts;
    std::array<std::optional<Vec2f>, recall_count> places;
    float kill_lasts = 0;  ///< Seconds for which it will still remember its kill.
    Vec2f origin;          ///< The home that the map or the host gave it.
    Vec2f surveyed_from;
    std::uint16_t surveyed = 0;
    float day_seconds = 0;
    bool has_circuit = false;  ///< One that a designer drew.
    bool has_fold = false;     ///< Whether the host gave it that home.
    /// The hour to live by. Nothing while the clock is held still.
    std::optional<float> hour;

    [[nodiscard]] const std::optional<Vec2f>& recall(Recall which) const {
        return places[static_cast<std::size_t>(which)];
    }
    [[nodiscard]] bool has_fed_within(float seconds) const {
        return recall(Recall::kill) && kill_lasts > meal_memory - seconds;
    }
};

/// A group's next bout.
struct Plan {
    Bout bout = Bout::feed;
    Vec2f place{};
    float seconds = 0;  ///< Unless it gets there first.
    Debts debts{};
};

/// A place to remember. With no seconds it is forgotten.
struct Note {
    Recall kind = Recall::danger;
    Vec2f place{};
    float seconds = 0;
};

/// What one think has to tell its group of these. Most have nothing.
struct News {
    std::optional<Plan> plan;
    std::optional<float> stay;  ///< It has got there, and the bout is to last so many seconds more.
    bool breaks_off = false;    ///< Whether the bout is to end now.
    std::optional<Vec2f> home;
    std::optional<std::uint16_t> surveyed;  ///< With 1, a survey begins at the group's home.
    std::optional<Refuge> refuge;
    Vec2f refuge_place;
    std::array<Note, 4> notes{};
    std::uint8_t note_count = 0;

    void remember(const Note& note) {
        if (note_count < notes.size()) notes[note_count++] = note;
    }
};

}  // namespace veld
