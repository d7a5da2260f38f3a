// What a map says of each species.
#ifndef VELD_C_SPECIES_H
#define VELD_C_SPECIES_H

// NOLINTBEGIN(modernize-*,readability-identifier-naming,performance-enum-size): this header is C
#include "veld/c/basics.h"

#ifdef __cplusplus
extern "C" {
#endif

/// How a group lives. A negative value, the default, stands for the species' own.
typedef struct VeldTraits {
    float move_speed;     ///< Metres a second when calm.
    float flee_speed;     ///< Metres a second when fleeing or chasing.
    float alert_radius;   ///< Metres within which it notices threats.
    float roam_radius;    ///< Metres from home within which the group stays.
    float aggression;     ///< 0 never hunts; 1 takes on the worst odds.
    float flight_height;  ///< Birds: metres above the ground.
} VeldTraits;

/// Where a kind of body can go.
typedef struct VeldPassability {
    float radius;        ///< Metres that its centre keeps from walls.
    float height;        ///< Metres.
    float step_up;       ///< Tallest ledge that it climbs, metres.
    float drop;          ///< Tallest ledge that it steps off, metres.
    float slope;         ///< Steepest ground that it walks, radians.
    float wading_depth;  ///< Deepest water that it enters, metres.
    VeldBool forest;     ///< Whether it enters forest.
    float least_depth;   ///< Above 0 it swims, and goes only where the water is this many metres deep.
} VeldPassability;

/// How well it senses.
typedef struct VeldAcuity {
    float angle;    ///< Radians either side of the heading, for rows that give none.
    float night;    ///< Share of a range that is left in the dark.
    float cover;    ///< Share that is left when the other is in forest.
    float asleep;   ///< Share that is left while it sleeps.
    float sight;    ///< Metres at which it can tell who hurt it.
    float hearing;  ///< Times a noise's radius.
    float smell;    ///< Metres at which it scents a body that is upwind in a breeze.
    float stealth;  ///< Chance that a look passes over it while it creeps up on prey.
} VeldAcuity;

/// Hunger runs from 0 to 10, at which the animal dies. Endurance runs from 1 down to 0.
typedef struct VeldNeeds {
    float starve;     ///< Seconds from fed to dead; 0 for an animal that is never hungry.
    float spread;     ///< Share by which that pace differs between animals.
    float thrift;     ///< Share by which hunger slows above 6.
    float keenness;   ///< Share that a hunger of 10 adds to the range at which it finds food.
    float haste;      ///< Share that it adds to its calm speed.
    float weak_from;  ///< Hunger above which its endurance ebbs away.
    float intake;     ///< Food eaten in a second.
    float appetite;   ///< Hunger that one of food takes away.
    float sprint;     ///< Seconds at a sprint that use up its endurance; 0 if it never tires.
    float recovery;   ///< Seconds in which all of it comes back.
} VeldNeeds;

typedef int32_t VeldBirths;
enum {
    VELD_BIRTHS_NONE,
    VELD_BIRTHS_REFILL,  ///< A group that has fallen below a share of its size bears young until it is full.
    VELD_BIRTHS_FREE     ///< Births follow the number of fed adults. Groups split and merge.
};

typedef struct VeldBreeding {
    VeldBirths policy;
    float interval;   ///< Seconds for one birth: in a group that refills, or to each fed adult.
    float below;      ///< Refill: the share of its size under which a group starts.
    float fed;        ///< Free: the hunger under which an adult breeds.
    float split;      ///< Free: a group splits at this many times its first size.
    float maturity;   ///< Seconds in which a newborn grows up.
    float variation;  ///< Share by which each trait strays from the species', or from the group's mean.
    float bounds;     ///< The most that a trait may come to differ from the species'.
} VeldBreeding;

typedef struct VeldWounds {
    float slowing;   ///< Share of its speed that it has lost by death's door.
    float bleeding;  ///< Share of a hurt that it bleeds away besides.
    float clotting;  ///< Seconds in which the bleeding falls to a third.
    float healing;   ///< Share of its health that comes back in a minute.
    float head;      ///< What a hurt in this zone is multiplied by. So are the next three.
    float chest;
    float belly;
    float legs;
} VeldWounds;

typedef struct VeldRemains {
    float seconds;  ///< That a carcass lasts; 0 for none.
    float food_per_kg;
} VeldRemains;

typedef int32_t VeldCategory;
enum {
    VELD_CATEGORY_MAMMAL,
    VELD_CATEGORY_BIRD,
    VELD_CATEGORY_FISH,
    VELD_CATEGORY_REPTILE,
    VELD_CATEGORY_AMPHIBIAN,
    VELD_CATEGORY_INSECT,
    VELD_CATEGORY_MACHINE,
    VELD_CATEGORY_OTHER
};

/// Where it stands in the food chain.
typedef int32_t VeldStanding;
enum { VELD_STANDING_PREY, VELD_STANDING_PREDATOR, VELD_STANDING_NEUTRAL };

typedef int32_t VeldDiet;
enum { VELD_DIET_HERBIVORE, VELD_DIET_CARNIVORE, VELD_DIET_OMNIVORE, VELD_DIET_NONE };

typedef int32_t VeldGrouping;
enum {
    VELD_GROUPING_SOLITARY,
    VELD_GROUPING_HERD,
    VELD_GROUPING_PACK,
    VELD_GROUPING_SCHOOL,
    VELD_GROUPING_FLOCK
};

typedef int32_t VeldHabitat;
enum { VELD_HABITAT_LAND, VELD_HABITAT_WATER, VELD_HABITAT_AIR };

typedef int32_t VeldSex;
enum { VELD_SEX_NONE, VELD_SEX_FEMALE, VELD_SEX_MALE };

/// What a census sorts a species by.
typedef struct VeldClasses {
    int32_t body;  ///< Its `VeldBodyPlan`.
    VeldCategory category;
    VeldStanding type;
    VeldDiet diet;
    VeldGrouping social;
} VeldClasses;

/// The body plans from which a rig and a skin are made.
typedef int32_t VeldAnatomy;
enum {
    VELD_ANATOMY_QUADRUPED,
    VELD_ANATOMY_HOPPER,
    VELD_ANATOMY_BIRD,
    VELD_ANATOMY_FISH,
    VELD_ANATOMY_INSECT,
    VELD_ANATOMY_FIGURE
};

/// Its proportions and coats show in its model.
typedef struct VeldLook {
    VeldBool has_plan;  ///< If not, the plan follows from how it lives.
    VeldAnatomy plan;
    VeldText model;    ///< The path of a glTF file that takes the generated body's place, or empty.
    VeldText rig_map;  ///< The path of that model's rig map, or empty.
} VeldLook;

/// How many there are and how they come back, unless a map says otherwise.
typedef struct VeldStocking {
    uint32_t groups;
    uint32_t group_size_min;
    uint32_t group_size_max;
    VeldBool respawn;
    float respawn_delay;         ///< Seconds for each animal that a group regains.
    float flyover_interval_min;  ///< Birds: seconds between flyovers.
    float flyover_interval_max;  ///< Birds: seconds; 0 makes the flocks resident.
} VeldStocking;

typedef struct VeldPhysique {
    float mass;            ///< Kilograms.
    float health;          ///< Points, when unhurt.
    float strength;        ///< As a threat to others: 1 is an armed person.
    float turn_rate;       ///< Radians a second.
    float acceleration;    ///< Metres a second, each second. Braking is twice as hard.
    float flinch;          ///< Seconds that a hurt stops it.
    float memory;          ///< Seconds that it remembers an attacker, and that it stays hostile.
    float think_interval;  ///< Seconds between thinks when near an anchor, plus up to half again.
    VeldBool flies;
    float climb_rate;  ///< Metres a second that a flier or a swimmer can rise.
} VeldPhysique;

typedef struct VeldBite {
    float damage;    ///< 0 for a species that does not bite.
    float reach;     ///< Metres from its centre to the victim's outline.
    float interval;  ///< Seconds from one bite's start to the next.
    float duration;  ///< Seconds that the motion lasts.
    float contact;   ///< Share of the motion at which the jaws close.
    float accuracy;  ///< Chance that a bite within reach lands.
} VeldBite;

/// What derived placement looks for. Each field weighs a measure that runs from 0 to 1.
typedef struct VeldPreferences {
    float cover;   ///< Deep among trees.
    float fringe;  ///< In the open beside trees.
    float relief;  ///< On high ground.
    float room;    ///< Far from buildings and people.
    float shore;   ///< At the water's edge.
} VeldPreferences;

typedef struct VeldSpecies {
    VeldText id;
    uint32_t colour;   ///< 0xRRGGBB.
    VeldBool ambient;  ///< Whether it lives only in an ambience, and not in a world.
    VeldText description;
    VeldHabitat habitat;
    VeldTraits traits;
    VeldStocking stocking;
    VeldPhysique physique;
    VeldPassability passability;
    VeldBite bite;
    VeldAcuity acuity;
    VeldNeeds needs;
    VeldBreeding breeding;
    VeldWounds wounds;
    VeldRemains remains;
    VeldClasses classes;
    VeldPreferences preferences;
    VeldLook look;
} VeldSpecies;

/// In the order of the `species` index of animals, birds and events.
VELD_API VeldStatus veld_map_species(const VeldMap* map, VeldSpecies* species, uint32_t stride,
                                     uint32_t capacity, uint32_t* count, VeldError* error);
/// Reads a species file, which may extend the map's species and name its behaviours. The id is the file's
/// name in `path`, without its extension, and it replaces any species with that id. `warnings` may be null.
VELD_API VeldStatus veld_map_add_species(VeldMap* map, const void* data, size_t length, const char* path,
                                         VeldBytes** warnings, VeldError* error);
/// Whether a file's keys are more those of a species than those of a map.
VELD_API VeldStatus veld_is_species_file(const void* data, size_t length, VeldBool* answer, VeldError* error);
/// Those of a species, given by its index, besides its id.
VELD_API VeldStatus veld_map_species_tags(const VeldMap* map, uint32_t species, VeldText* tags,
                                          uint32_t stride, uint32_t capacity, uint32_t* count,
                                          VeldError* error);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*,readability-identifier-naming,performance-enum-size)

#endif
