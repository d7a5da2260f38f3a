// The scores of derived placement.
#include "veld/placement.h"

#include "convert.h"

using namespace veld;
using namespace veld::api;

namespace {

constexpr VeldObjections bit_of(Objection objection) {
    return 1U << static_cast<unsigned>(objection);
}

static_assert(bit_of(Objection::keep_out) == VELD_OBJECTIONS_KEEP_OUT);
static_assert(constant(SiteFate::outscored) == VELD_SITE_FATE_OUTSCORED);

VeldSiteScore score_of(const SiteScore& site) {
    VeldObjections objections = VELD_OBJECTIONS_NONE;
    for (const Objection objection : site.objections) objections |= bit_of(objection);
    return {to_c(site.position), site.score, to_c(site.terms), objections};
}

VeldPlacementCandidate candidate_of(const PlacementCandidate& candidate) {
    return {score_of(candidate.site), candidate.luck, constant(candidate.fate)};
}

}  // namespace

VeldStatus veld_describe_objections(VeldObjections objections, VeldBytes** lines, VeldError* error) {
    return give_bytes(lines, "lines", error, [&] {
        if (objections >= 2 * VELD_OBJECTIONS_KEEP_OUT) refuse("objections", "known bits");
        std::string text;
        for (std::int32_t number = 0; number <= constant(Objection::keep_out); ++number) {
            const auto objection = static_cast<Objection>(number);
            if ((objections & bit_of(objection)) != 0) text.append(describe(objection)) += '\n';
        }
        return text;
    });
}

VeldStatus veld_map_score_sites(const VeldMap* map, const VeldWorld* world, const char* species,
                                const VeldVec2* points, uint32_t count, VeldSiteScore* scores,
                                uint32_t stride, VeldError* error) {
    return guard(error, [&] {
        const std::vector<SiteScore> found =
            must(score_sites(map_of(map), world_of(world).ground(), required_text(species, "species"),
                             read_points(points, count, "points")));
        std::uint32_t written = 0;
        results(scores, stride, count, &written).fill(found, score_of, "scores");
    });
}

VeldStatus veld_map_survey_placement(const VeldMap* map, const VeldWorld* world, const char* species,
                                     VeldPlacementCandidate* candidates, uint32_t stride, uint32_t capacity,
                                     uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const std::vector<PlacementCandidate> found =
            must(survey_placement(map_of(map), world_of(world).ground(), required_text(species, "species")));
        results(candidates, stride, capacity, count).fill(found, candidate_of, "candidates");
    });
}
