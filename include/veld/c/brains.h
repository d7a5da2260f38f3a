// Rewiring one animal: its rows, its tags and its owner. docs/guides/species.md lists the behaviours.
#pragma once

#include "veld/c/animals.h"

typedef int32_t VeldPriority;
enum { VELD_PRIORITY_SURVIVAL, VELD_PRIORITY_INTEREST, VELD_PRIORITY_ROUTINE, VELD_PRIORITY_AMBIENT };

typedef struct VeldParameter {
    const char* key;
    float value;  ///< An angle is in radians, though a file gives degrees.
} VeldParameter;

/// One line of a brain: a behaviour, and when it applies.
typedef struct VeldBrainRow {
    uint32_t size;
    VeldPriority priority;
    const char* behaviour;
    VELD_ARRAY(target_count)
    const char* const* targets;  ///< Tags, or `kin`, `attacker`, `owner` and `owner_attacker`.
    VELD_ARRAY(excluded_count) const char* const* excluded;  ///< A body with any of these is no target.
    VELD_ARRAY(parameter_count)
    const VeldParameter* parameters;                 ///< The behaviour's own; the rest keep their defaults.
    VELD_ARRAY(point_count) const VeldVec2* points;  ///< The waypoints of a `follow_path` row.
    uint32_t target_count;
    uint32_t excluded_count;
    uint32_t parameter_count;
    uint32_t point_count;
    VeldBool has_range;   ///< Without one, it is the behaviour's own.
    float range;          ///< Metres.
    VeldBool has_angle;   ///< Without one, it is the species' own.
    float angle;          ///< Radians either side of the heading.
    VeldInterval light;   ///< 0 is night and 1 is noon.
    VeldInterval health;  ///< Share of full health.
    VeldInterval aggression;
    VeldInterval hunger;  ///< 0 to 10.
    float weight;         ///< Its say in the way that the animal goes, against the other rows'.
    VeldBool last;        ///< Whether firing ends the visit.
    VeldInterval hour;    ///< 0 to 24. If `low` is the greater, it runs through midnight.
} VeldBrainRow;

/// What became of a row in a think.
typedef int32_t VeldRowOutcome;
enum {
    VELD_ROW_OUTCOME_FIRED,
    VELD_ROW_OUTCOME_DECLINED,  ///< Its behaviour found no target, or nothing to do.
    VELD_ROW_OUTCOME_WRONG_LIGHT,
    VELD_ROW_OUTCOME_WRONG_STATE,  ///< The animal's health, hunger or aggression is outside its band.
    VELD_ROW_OUTCOME_OUTRANKED,    ///< An earlier row has set the goal or the action.
    VELD_ROW_OUTCOME_NOT_REACHED   ///< An earlier row with `last` has fired.
};

VELD_API void veld_brain_row_defaults(VeldBrainRow* row, uint32_t size);

/// A list of rows, empty at first, that belongs to no animal. They are checked when an animal is given them.
VELD_API VeldStatus veld_brain_create(VeldBrain** brain, VeldError* error);
/// Reads a brain from a JSON list of rows.
VELD_API VeldStatus veld_brain_parse(const void* data, size_t length,
                                     VELD_NULLABLE const VeldBehaviours* behaviours, VeldBrain** brain,
                                     VeldError* error);
VELD_API void veld_brain_destroy(VeldBrain* brain);
/// Warnings from reading its JSON, one on each line. Null gives empty text.
VELD_API VELD_LINES const char* veld_brain_warnings(const VeldBrain* brain);
/// What the rows point at lasts until the brain is next changed. A row may be altered and passed back.
VELD_API VeldStatus veld_brain_rows(const VeldBrain* brain, VeldBrainRow* rows, uint32_t stride,
                                    uint32_t capacity, uint32_t* count, VeldError* error);
/// Before the row at `index`, which is the number of rows to add one at the end.
VELD_API VeldStatus veld_brain_insert(VeldBrain* brain, uint32_t index, const VeldBrainRow* row,
                                      VeldError* error);
VELD_API VeldStatus veld_brain_replace(VeldBrain* brain, uint32_t index, const VeldBrainRow* row,
                                       VeldError* error);
VELD_API VeldStatus veld_brain_remove(VeldBrain* brain, uint32_t index, VeldError* error);
/// The row at `from` ends at `to`, and the others keep their order.
VELD_API VeldStatus veld_brain_move(VeldBrain* brain, uint32_t from, uint32_t to, VeldError* error);

/// A copy of its own rows if it has been given any, and else of its species'.
VELD_API VeldStatus veld_world_brain(const VeldWorld* world, VeldAnimalHandle animal, VeldBrain** brain,
                                     VeldError* error);
/// Gives one animal a copy of the rows.
VELD_API VeldStatus veld_world_set_brain(VeldWorld* world, VeldAnimalHandle animal, const VeldBrain* brain,
                                         VeldError* error);
/// Gives an animal its species' rows again.
VELD_API VeldStatus veld_world_reset_brain(VeldWorld* world, VeldAnimalHandle animal, VeldError* error);
/// What would become of each of its rows if it thought now. It changes no result.
VELD_API VeldStatus veld_world_explain(VeldWorld* world, VeldAnimalHandle animal, VeldRowOutcome* outcomes,
                                       uint32_t capacity, uint32_t* count, VeldError* error);

/// Its own tags, besides its species'. The text lasts until this is next called for the world.
VELD_API VeldStatus veld_world_tags(VeldWorld* world, VeldAnimalHandle animal, VeldText* tags,
                                    uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error);
/// Replaces an animal's own tags, up to 8. With a count of 0, `tags` may be null.
VELD_API VeldStatus veld_world_set_tags(VeldWorld* world, VeldAnimalHandle animal,
                                        VELD_ARRAY(count) const char* const* tags, uint32_t count,
                                        VeldError* error);
/// The party's actor, or else its animal, or else nobody.
VELD_API VeldStatus veld_world_set_owner(VeldWorld* world, VeldAnimalHandle animal, const VeldParty* owner,
                                         VeldError* error);
