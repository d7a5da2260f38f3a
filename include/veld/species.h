// A species as plain data. docs/guides/species.md gives the file format and every range.
#pragma once

#include <cstdint>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

#include "veld/ambient_species.h"
#include "veld/ground.h"
#include "veld/life.h"
#include "veld/look.h"
#include "veld/vector.h"

namespace veld {

/// How a species lives. A map may set these for each population.
struct Traits {
    float move_speed = 1;     ///< Metres a second when calm.
    float flee_speed = 4;     ///< Metres a second when fleeing or chasing; also the top speed.
    float alert_radius = 10;  ///< Metres within which it notices threats.
    float roam_radius = 15;   ///< Metres from home within which its group stays.
    float aggression = 0;     ///< 0 never hunts; 1 takes on the worst odds.
    float flight_height = 0;  ///< Birds: metres above the ground.
};

/// How many there are and how they come back. A map may set these for each population.
struct Stocking {
    std::uint32_t groups = 1;
    std::uint32_t group_size_min = 3;
    std::uint32_t group_size_max = 6;
    bool respawn = true;
    float respawn_delay = 60;        ///< Seconds for each animal that a group regains.
    float flyover_interval_min = 0;  ///< Birds: seconds between flyovers.
    float flyover_interval_max = 0;  ///< Birds: 0 makes the flocks resident.
};

struct BodySettings {
    float mass = 50;  ///< Kilograms.
    float health = 30;
    float strength = 0;           ///< As a threat to others: 1 is an armed person.
    float turn_rate = 4;          ///< Radians a second.
    float acceleration = 8;       ///< Metres a second, each second. Braking is twice as hard.
    float flinch = 0.55F;         ///< Seconds that a hurt stops it.
    float memory = 9;             ///< Seconds that it remembers an attacker, and that it stays hostile.
    float think_interval = 0.5F;  ///< Seconds between thinks when near an anchor, plus up to half again.
    bool flies = false;           ///< True if it flies. Its habitat then says only where it can land.
    float climb_rate = 3;         ///< Metres a second that a flier or a swimmer can rise.
    float jump = 0;               ///< Metres: the tallest fence, log or rock that a walker jumps.
    float swim_speed = 0;         ///< Metres a second. Above 0 a walker swims where it cannot wade.
    float draught = 0.65F;        ///< Share of its height that is under water while it swims.
};

/// How well it senses. A row's range is how far it sees by day in the open.
struct SensesSettings {
    float angle =
        std::numbers::pi_v<float>;  ///< Radians either side of the heading, for rows that give none.
    float night = 0.6F;             ///< Share of a range that is left in the dark.
    float cover = 0.6F;             ///< Share that is left when the other is in forest.
    float asleep = 0.35F;           ///< Share that is left while it sleeps.
    float sight = 60;               ///< Metres at which it can tell who hurt it.
    float hearing = 1;              ///< Times a noise's radius.
    float smell = 0;                ///< Metres at which it scents a body that is upwind in a breeze.
    float stealth = 0;              ///< Chance that a look passes over it while it creeps up on prey.
};

struct Bite {
    float damage = 0;        ///< 0 for a species that does not bite.
    float reach = 1.35F;     ///< Metres from its centre to the victim's outline.
    float interval = 1.1F;   ///< Seconds from one bite's start to the next.
    float duration = 1.08F;  ///< Seconds that the motion lasts.
    float contact = 0.27F;   ///< Share of the motion at which the jaws close.
    float accuracy = 1;      ///< Chance that a bite within reach lands.
};

/// What derived placement looks for. Each field weighs a measure that runs from 0 to 1.
struct PlacementSettings {
    float cover = 0;   ///< Deep among trees.
    float fringe = 0;  ///< In the open beside trees.
    float relief = 0;  ///< On high ground.
    float room = 1;    ///< Far from buildings and people.
    float shore = 0;   ///< At the water's edge. With any liking for it, it may be placed there.
};

enum class Priority : std::uint8_t { survival, interest, routine, ambient };

/// A closed range of values.
struct Interval {
    float low = 0;
    float high = 1;
};

/// The default `range` of `stalk` and `menace`, as a multiple of the roam radius.
inline constexpr float prey_search_share = 1.4F;

/// One line of a brain: a behaviour, and when it applies.
struct BrainRow {
    std::string behaviour{};
    Priority priority = Priority::routine;
    /// Tags; a body with any of them is a target. `kin`, `attacker`, `owner` and `owner_attacker` name bodies
    /// by what they are to this animal.
    std::vector<std::string> targets{};
    std::optional<float> range{};  ///< Metres. Each behaviour has a default.
    std::optional<float> angle{};  ///< Radians either side of the heading. The default is the species'.
    Interval light{};              ///< 0 is night and 1 is noon.
    Interval health{};             ///< Share of full health.
    Interval aggression{};
    bool last = false;                    ///< Whether firing ends the visit.
    std::vector<Parameter> parameters{};  ///< The behaviour's own; the rest keep their defaults.
    std::vector<Vec2> points{};           ///< The waypoints of a `follow_path` row.
    float weight = 1;  ///< Its say in the way that the animal goes, against the other rows'.
    std::vector<std::string> excluded{};  ///< A body with any of these is no target.
    Interval hunger{0, 10};
    Interval hour{0, 24};  ///< If `low` is the greater, it runs through midnight.
    Place place{};
};

/// Its file has each block of settings under the same name, but for `passability`, which is the file's
/// `habitat` with the size from its `body`.
struct Species {
    std::string id{};
    std::string description{};
    std::vector<std::string> tags{};  ///< Besides its id.
    std::uint32_t colour = 0xC8B48C;  ///< 0xRRGGBB, for maps and charts.
    Traits traits{};
    Stocking stocking{};
    BodySettings body{};
    Passability passability{};
    Bite bite{};
    SensesSettings senses{};
    Needs needs{};
    Breeding breeding{};
    Wounds wounds{};
    CarcassSettings carcass{};
    CensusClasses census{};
    PlacementSettings placement{};
    FearSettings fear{};
    DaySettings day{};
    PlaceSettings places{};
    ClimateSettings tolerance{};
    TrailSettings trail{};
    TamingSettings taming{};
    RidingSettings riding{};
    std::vector<BrainRow> brain{};
    std::optional<Flight> flight{};    ///< Set for cosmetic birds.
    std::optional<Critter> critter{};  ///< Set for small cosmetic life.
    Look look{};
    /// True if a definition with the same id, no `extends`, and a `brain`, `flight` or `critter` of its own
    /// starts from the defaults, and not from this one.
    bool replaceable = false;

    [[nodiscard]] Habitat habitat() const {
        if (body.flies || flight) return Habitat::air;
        return passability.least_depth > 0 ? Habitat::water : Habitat::land;
    }
    /// Whether it lives in an `Ambience`, and not in a `World`.
    [[nodiscard]] bool ambient() const { return flight || (critter && brain.empty()); }
};

/// The species that ship with Veld.
[[nodiscard]] std::vector<Species> builtin_species();

}  // namespace veld
