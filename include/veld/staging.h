// The part of a map that stands in for a game: scripted people, timed steps and what should come of them.
// A World does not act on it, except that placement keeps away from the actors. docs/guides/scenarios.md has
// more.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "veld/ambient_species.h"
#include "veld/control.h"
#include "veld/result.h"
#include "veld/terrain.h"

namespace veld {

enum class ActorKind : std::uint8_t { soldier, player, civilian, campfire, marker };

/// The kind as it is written in a map, which is also the actor's tag.
[[nodiscard]] const char* name_of(ActorKind kind);

struct ScriptedActor {
    std::string name{};
    ActorKind kind = ActorKind::soldier;
    Vec2 position{};
    std::vector<Vec2> path{};
    float speed = 1.4F;  ///< Metres a second.
    float start = 0;     ///< Seconds before it sets off.
    bool loop = false;
    float strength = 1;
    float health = 100;
    std::string chase{};   ///< A species whose nearest member it walks at.
    std::string attack{};  ///< A species that it hunts on orders.
    Place place{};
    std::vector<std::string> tags{};  ///< Besides its kind.
    float height = 0;                 ///< Metres above the ground.
    float stealth = 0;
    float view_angle = 1;  ///< Radians either side of the way that it walks.
    float view_range = 0;  ///< Metres; 0 for no view.
};

enum class StepKind : std::uint8_t {
    noise,
    gate,
    feature,
    hurt,
    add_critter,
    remove_critters,
    remove_feature,  ///< Takes away every feature of that `name`.
    change_feature,  ///< `feature` replaces the first of that `name`, and any others are taken away.
    order,           ///< To every living animal of `species`.
};

struct ScriptStep {
    double at = 0;  ///< Seconds.
    StepKind kind = StepKind::noise;
    Vec2 position{};        ///< Where a noise is made, or where an order sends the animals.
    float radius = 30;      ///< Noise.
    std::string name{};     ///< The gate or the feature; or the actor that hurts, or is followed.
    bool open = true;       ///< Gate.
    Feature feature{};      ///< The feature to add, or to put in another's place.
    std::string species{};  ///< To order, or to hurt: then the member nearest to the actor is the victim.
    float amount = 10;      ///< Hurt.
    Place place{};
    CritterTrigger critter{};  ///< The critter to add. Only its species counts for a removal.
    std::string flock{};       ///< The species that an order to `herd` is about.
    Order order{};             ///< With no position or actor: those follow from `position` and `name`.
};

/// What the scenario runner must see. The library only reads it.
struct Expectation {
    std::string kind{};                    ///< As a map spells it, such as `flee_observed`.
    std::string species{};                 ///< Empty means any.
    std::string actor{};                   ///< Empty means any.
    std::optional<std::uint32_t> count{};  ///< The least that will do. Each kind has a default.
    float milliseconds = 9.99F;            ///< Frame budget.
    Place place{};
    std::string behaviour{};  ///< The behaviour, or the kind of event, that is expected.
    std::string predator{};   ///< Cycles: `species` is the prey.
    float metres = 5;
    std::string clip{};
};

/// What a renderer dresses the land in, on a map with no climate.
enum class Scenery : std::uint8_t { temperate, boreal, savanna, desert, tundra };

struct Staging {
    std::vector<ScriptedActor> actors{};
    std::vector<ScriptStep> script{};
    std::vector<Expectation> expectations{};
    std::optional<double> seconds{};  ///< How long a run lasts unless told otherwise.
    std::optional<std::uint32_t>
        tick_rate{};  ///< The map's own tick rate, unless the command line gives one.
    Scenery scenery = Scenery::temperate;
};

}  // namespace veld
