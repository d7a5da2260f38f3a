// The cues of a world's animals and carcasses, and of an ambience's creatures.
#include "bodies.h"

using namespace veld;
using namespace veld::api;

namespace {

static_assert(constant(Mood::stalking) == VELD_MOOD_STALKING);

VeldCue cue_to_c(const Cue& cue, std::uint32_t species) {
    return {.id = cue.id,
            .position = to_c(cue.position),
            .species = species,
            .yaw = cue.yaw,
            .pitch = cue.pitch,
            .roll = cue.roll,
            .scale = cue.scale,
            .health = cue.health,
            .bleeding = cue.bleeding,
            .action_phase = cue.action_phase,
            .cycle = cue.cycle,
            .attention = to_c(cue.attention),
            .action = constant(cue.action),
            .mood = constant(cue.mood),
            .airborne = flag(cue.airborne),
            .oriented = flag(cue.oriented),
            .teleported = flag(cue.teleported),
            .dead = flag(cue.dead)};
}

constexpr auto living_cue = [](const auto& body) { return cue_to_c(cue_of(body), body.species); };

}  // namespace

std::optional<Cue> veld::api::read_cue(const VeldCue* cues, std::uint32_t stride, std::size_t index) {
    VeldCue cue = cue_to_c({}, 0);
    std::memcpy(&cue, reinterpret_cast<const char*>(cues) + index * stride,
                std::min<std::size_t>(stride, sizeof cue));
    if (cue.action < 0 || cue.action > VELD_ANIMAL_ACTION_FEED || cue.mood < 0 ||
        cue.mood > VELD_MOOD_STALKING)
        return std::nullopt;
    return Cue{.id = cue.id,
               .position = from_c(cue.position),
               .yaw = cue.yaw,
               .pitch = cue.pitch,
               .roll = cue.roll,
               .scale = cue.scale,
               .health = cue.health,
               .bleeding = cue.bleeding,
               .action_phase = cue.action_phase,
               .cycle = cue.cycle,
               .attention = from_c(cue.attention),
               .action = static_cast<Action>(cue.action),
               .mood = static_cast<Mood>(cue.mood),
               .airborne = cue.airborne != 0,
               .oriented = cue.oriented != 0,
               .teleported = cue.teleported != 0,
               .dead = cue.dead != 0};
}

void veld_cue_defaults(VeldCue* cue, uint32_t size) {
    const VeldCue plain = cue_to_c({}, 0);
    if (cue != nullptr) std::memcpy(cue, &plain, std::min<std::size_t>(size, sizeof plain));
}

VeldStatus veld_world_cues(const VeldWorld* world, VeldCue* cues, uint32_t stride, uint32_t capacity,
                           uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(cues, stride, capacity, count).fill(world_of(world).animals(), living_cue, "cues");
    });
}

VeldStatus veld_world_carcass_cues(VeldWorld* world, VeldCue* cues, uint32_t stride, uint32_t capacity,
                                   uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        std::vector<Carcass>& all = carcasses_of(world);
        std::erase_if(all, [](const Carcass& carcass) { return !carcass.species; });
        const auto convert = [](const Carcass& carcass) {
            return cue_to_c(cue_of(carcass), carcass.species.value_or(0));
        };
        results(cues, stride, capacity, count).fill(all, convert, "cues");
    });
}

VeldStatus veld_ambience_cues(const VeldAmbience* ambience, VeldCue* cues, uint32_t stride, uint32_t capacity,
                              uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(cues, stride, capacity, count)
            .fill(need(ambience, "ambience").ambience.creatures(), living_cue, "cues");
    });
}
