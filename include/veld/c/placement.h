// Why derived placement puts a species where it does, for an editor to show. docs/guides/maps.md gives the
// rules.
#pragma once

#include "veld/c/species.h"

/// Bits: the rules of placement that a site breaks.
typedef uint32_t VeldObjections;
enum {
    VELD_OBJECTIONS_NONE = 0,
    VELD_OBJECTIONS_BLOCKED = 1,
    VELD_OBJECTIONS_WATER = 2,
    VELD_OBJECTIONS_ROAD = 4,
    VELD_OBJECTIONS_STRUCTURE = 8,
    VELD_OBJECTIONS_ACTOR = 16,
    VELD_OBJECTIONS_KEEP_OUT = 32
};

/// What derived placement looks for. Each field weighs a measure that runs from 0 to 1.
typedef struct VeldPlacementSettings {
    float cover;   ///< Deep among trees.
    float fringe;  ///< In the open beside trees.
    float relief;  ///< On high ground.
    float room;    ///< Far from buildings and people.
    float shore;   ///< At the water's edge.
} VeldPlacementSettings;

typedef struct VeldSiteScore {
    VeldVec2 position;
    double score;                 ///< The sum of `terms`.
    VeldPlacementSettings terms;  ///< Each of the species' preferences, times how far the site meets it.
    VeldObjections objections;    ///< The rules that the site breaks. With any, no group is placed here.
} VeldSiteScore;

typedef int32_t VeldSiteFate;
enum {
    VELD_SITE_FATE_CHOSEN,
    VELD_SITE_FATE_REJECTED,  ///< It has objections.
    VELD_SITE_FATE_CROWDED,   ///< It is too near a better site that was chosen.
    VELD_SITE_FATE_OUTSCORED  ///< Every group had a better site.
};

typedef struct VeldPlacementCandidate {
    VeldSiteScore site;
    double luck;  ///< Drawn from the map's seed, and added to the score.
    VeldSiteFate fate;
} VeldPlacementCandidate;

/// The objections in words, one on each line, such as `within 2.5 m of a road`.
VELD_API VeldStatus veld_describe_objections(VeldObjections objections, VELD_LINES VeldBytes** lines,
                                             VeldError* error);

// In both, `world` was made from `map`.

/// Writes a score for each of `count` points.
VELD_API VeldStatus veld_map_score_sites(const VeldMap* map, const VeldWorld* world, const char* species,
                                         VELD_ARRAY(count) const VeldVec2* points, uint32_t count,
                                         VELD_ARRAY(count) VeldSiteScore* scores, uint32_t stride,
                                         VeldError* error);
/// The sites that placement weighs for a species, best first, and what becomes of each. It goes by the
/// species' population, as if that had no spawn areas, or with none by the species' own numbers.
VELD_API VeldStatus veld_map_survey_placement(const VeldMap* map, const VeldWorld* world, const char* species,
                                              VeldPlacementCandidate* candidates, uint32_t stride,
                                              uint32_t capacity, uint32_t* count, VeldError* error);
