// The parts of a species that make it one of an ecosystem. The defaults leave each of them off.
// docs/guides/ecosystem.md is the manual.
#pragma once

#include <cstdint>

namespace veld {

/// Hunger runs from 0 to 10, at which the animal dies. Endurance runs from 1 down to 0.
struct Needs {
    float starve = 0;     ///< Seconds from fed to dead; 0 for an animal that is never hungry.
    float spread = 0.4F;  ///< Share by which that pace differs between animals. It is not inherited.
    float thrift = 0;     ///< Share by which hunger slows above 6.
    float keenness = 1;   ///< Share that a hunger of 10 adds to the range at which it finds food.
    float haste = 0.5F;   ///< Share that it adds to its calm speed.
    float weak_from = 8;  ///< Hunger above which its endurance ebbs away.
    float intake = 0.5F;  ///< Food eaten in a second.
    float appetite = 1;   ///< Hunger that one of food takes away.
    float sprint = 0;  ///< Seconds at a sprint that use up its endurance; 0 for an animal that never tires.
    float recovery = 30;  ///< Seconds in which all of it comes back.
    float burst = 1;      ///< Its speed in a `chase`, as a multiple of `flee_speed`.
    /// With no `starve`: seconds from a meal until it hunts again. It has an appetite, but never starves.
    float digest = 0;
};

enum class Births : std::uint8_t {
    none,
    refill,  ///< A group that has fallen below a share of its size bears young until it is full.
    free,    ///< Births follow the number of fed adults. Groups split and merge.
};

/// A species with births does not respawn.
struct Breeding {
    Births policy = Births::none;
    float interval = 300;  ///< Seconds for one birth: in a group that refills, or to each fed adult.
    float below = 0.8F;    ///< Refill: the share of its size under which a group starts.
    float fed = 4;         ///< Free: the hunger under which an adult breeds.
    float split = 2;       ///< Free: a group splits at this many times its first size.
    float maturity = 0;    ///< Seconds in which a newborn grows up.
    float variation = 0;   ///< Share by which each trait strays from the species', or from the group's mean.
    float bounds = 0.15F;  ///< The most that a trait may come to differ from the species'.
    float males = 0.5F;    ///< Share of a group that is male.
    float young = 0;       ///< Share of a new group that is still growing.
    float follow = 2;      ///< Metres within which a young one keeps to its mother; 0 for no bond.
};

/// One animal's traits, as multiples of its species'.
struct Heritage {
    float speed = 1;
    float agility = 1;  ///< Multiplies its turn rate.
    float senses = 1;   ///< Multiplies its alert radius.
    float size = 1;     ///< Multiplies its mass.
};

enum class Zone : std::uint8_t { unknown, head, chest, belly, legs };

struct Wounds {
    float slowing = 0;    ///< Share of its speed that it has lost by death's door. A leg wound counts double.
    float bleeding = 0;   ///< Share of a hurt that it bleeds away besides.
    float clotting = 20;  ///< Seconds in which the bleeding falls to a third.
    float healing = 0;    ///< Share of its health that comes back in a minute.
    // What a hurt is multiplied by, when the host names the zone.
    float head = 3;
    float chest = 1.5F;
    float belly = 1;
    float legs = 0.5F;
    float struggle = 0;  ///< The least seconds in which hunters that grip it can kill it.
};

struct CarcassSettings {
    float seconds = 120;  ///< Seconds that a carcass lasts; with 0 it leaves none.
    float food_per_kg = 1.0F / 30;
};

/// How fear works, in a brain that has a `watch` row. Fear is 1 where the animal runs.
struct FearSettings {
    float notice = 1.7F;    ///< The distance at which it looks up, as a multiple of `alert_radius`.
    float spread = 0.25F;   ///< Share by which its nerve differs, between animals and from time to time.
    float fade = 35;        ///< Seconds in which fear falls to a third.
    float trot = 0.8F;      ///< Share of `flee_speed` at which it runs when it is only just frightened.
    float lag = 1.2F;       ///< Most seconds that it takes to join its group's flight.
    float scan = 0.12F;     ///< Share of its calm time that it spends looking about, in a group of six.
    float huddle = 0;       ///< Share by which an uneasy group closes up.
    float memory = 240;     ///< Seconds for which its group shuns a place of danger.
    float hunted_days = 0;  ///< Days for which its group shuns ground that people have hunted hard.
};

/// How a group spends its day, in a brain that has a `rest` row.
struct DaySettings {
    // The share of its time that it is up and about.
    float dawn = 0.9F;
    float noon = 0.55F;
    float dusk = 0.9F;
    float night = 0.55F;
    float travel = 0.2F;   ///< Share of that time in which it travels. It feeds in the rest.
    float rest = 75;       ///< Seconds that a rest lasts.
    float drinks = 2;      ///< Each day, with water close by.
    float spacing = 3;     ///< Metres between neighbours at peace.
    float home_from = 0;   ///< The hour at which its group goes to its fold for the night, if it has one.
    float home_until = 0;  ///< The hour at which it comes out again. With the same hour it never goes.
};

/// The signs that it leaves, in a world that keeps them.
struct TrailSettings {
    float spacing = 1.5F;   ///< Metres between prints; 0 for none.
    float droppings = 600;  ///< Mean seconds between droppings; 0 for none.
};

/// How it comes to trust a person. Trust runs from 0 to 1, at which the person owns it.
struct TamingSettings {
    float food = 0;       ///< The food that takes it from 0 to 1; 0 for a species that cannot be tamed.
    float company = 600;  ///< Seconds of calm company that are worth as much. Company alone stops at 0.9.
    float harm = 1;       ///< Times the trust that a hurt from that person takes away.
    float forget = 3600;  ///< Seconds apart in which it would lose all of its trust, unless it is owned.
};

/// How tame an animal is.
enum class Tameness : std::uint8_t {
    wary,      ///< It treats the person as any other, but lets them nearer as its trust grows.
    tolerant,  ///< It neither fears nor attacks the person. From a trust of 0.5, until that falls to 0.35.
    owned,     ///< The person is its owner. From a trust of 1, until that falls to 0.5.
};
[[nodiscard]] const char* name_of(Tameness tameness);

struct RidingSettings {
    bool rideable = false;  ///< Whether it can be mounted. Only a walker can.
    float trust = 0;        ///< The trust that it must have in a rider; with 0 anyone may mount it.
    float shy = 0.6F;       ///< Chance that it shies at a fright. Full trust in its rider halves that.
    float cornering = 9;    ///< Metres a second, each second, that it can pull sideways in a turn.
};

/// Where a group goes to rest. A feature of the same name marks one, and otherwise it is found from the land.
enum class Shelter : std::uint8_t {
    bed,     ///< A new place each time.
    den,     ///< One place that it goes back to.
    burrow,  ///< A den in which it is hidden, and to which it runs.
    perch,   ///< Where it roosts.
    water,   ///< It makes its home on the nearest bank.
};

/// What a group looks for in the land. Each liking weighs a measure that runs from 0 to 1.
struct PlaceSettings {
    Shelter shelter = Shelter::bed;
    float reach = 150;      ///< Metres that it goes for water, cover or prey, whatever its `roam_radius`.
    float bed_cover = 0;    ///< Liking for resting among trees.
    float bed_relief = 0;   ///< Liking for resting on high ground.
    float feed_cover = 0;   ///< Liking for feeding among trees.
    float feed_relief = 0;  ///< Liking for feeding on high ground.
    float refuge = 0;  ///< Metres that it would best run to reach cover; 0 for one that does not seek it.
};

/// Where the regions of a map with a climate stock it.
struct ClimateSettings {
    float coldest = -60;    ///< The year's mean, in degrees Celsius.
    float warmest = 60;     ///< The same.
    float driest = 0;       ///< Millimetres of rain in a year.
    float wettest = 20000;  ///< The same.
    float water = 0;        ///< Metres within which it needs water; 0 for none.
};

/// How an animal is built and gets about. Flora and funga have none.
enum class BodyPlan : std::uint8_t { none, quadruped, hopper, bird, bat, fish, insect, crawler, serpent };

enum class Category : std::uint8_t { mammal, bird, fish, reptile, amphibian, insect, machine, other };
/// Where it stands in the food chain.
enum class Standing : std::uint8_t { prey, predator, neutral };
enum class Diet : std::uint8_t { herbivore, carnivore, omnivore, none };
enum class Grouping : std::uint8_t { solitary, herd, pack, school, flock };
enum class Habitat : std::uint8_t { land, water, air };
enum class Sex : std::uint8_t { none, female, male };

/// What a census sorts a species by, and what matches it to an archetype of the biota.
struct CensusClasses {
    BodyPlan body = BodyPlan::quadruped;
    Category category = Category::mammal;
    Standing type = Standing::neutral;
    Diet diet = Diet::herbivore;
    Grouping social = Grouping::herd;
};

}  // namespace veld
