// Which clips a species has, and how long each lasts.
#include "animation/clip_set.h"

#include "anatomy/waves.h"

namespace veld::motions {
namespace {

/// Seconds for which a hurt shows on a species that it does not stop.
constexpr float shrug_seconds = 0.4F;
/// The slowest wingbeat of an insect or a fairy, in seconds.
constexpr float slowest_buzz = 0.2F;

float wingbeat_of(const Species& species, const Build& build) {
    if (species.flight) return 1 / std::max(species.flight->wingbeats, 0.1F);
    if (species.ambient() && species.critter) return species.critter->habits.cycle;
    return 0.42F * std::sqrt(std::max(build.half_span, 0.05F));
}

void add_loops(const Species& species, ClipSet& clip_set) {
    const Build& build = clip_set.build;
    const auto add = [&](Clip clip, float seconds) {
        clip_set.by_clip[at(clip)] = ClipInfo{clip, true, seconds};
    };
    if (!clip_set.always_aloft) add(Clip::idle, 4);
    if (clip_set.swims())
        add(Clip::swim, 0.7F * build.length / (species.traits.move_speed + 0.3F * std::sqrt(build.length)));
    if (clip_set.flies) {
        const float cycle = wingbeat_of(species, build);
        if (!build.style.glides) clip_set.beats_per_cycle = std::ceil(cycle / slowest_buzz);
        add(Clip::flap, cycle / clip_set.beats_per_cycle);
        if (build.style.glides) add(Clip::glide, 3);
    }
    if (build.legs.empty() || clip_set.always_aloft || build.style.stiff) return;
    add(Clip::alert, 2.5F);
    add(Clip::crouch, 3);
    add(Clip::sleep, 5);
    if (build.style.perches) add(Clip::peck, 2.4F);
    if (build.legs.size() == 4) add(Clip::graze, 5);
}

}  // namespace

ClipSet make_clip_set(const Species& species, const Model& model, const AnimatorSettings& settings) {
    ClipSet clip_set{.rig = model.rig, .build = measure_build(model)};
    const Build& build = clip_set.build;
    const bool floats =
        species.ambient() && !species.flight && species.critter && !species.critter->habits.crawls;
    clip_set.always_aloft = !clip_set.swims() && (floats || (build.legs.empty() && !model.rig.wings.empty()));
    clip_set.flies = !clip_set.swims() && (clip_set.always_aloft || species.habitat() == Habitat::air);
    clip_set.cruise = species.traits.move_speed;
    // Broad wings soar, and small ones only rest between bursts.
    clip_set.gliding_share = 0.2F + 0.65F * ramp(build.half_span, 0.3F, 0.6F);
    if (!clip_set.always_aloft) clip_set.gaits = plan_gaits(species, build);
    clip_set.gaits.fixed_strides = settings.fixed_strides;

    add_loops(species, clip_set);
    for (const GaitPlan& gait : clip_set.gaits.gaits) {
        clip_set.by_clip[at(gait.clip)] =
            ClipInfo{gait.clip,  true,        gait.stride / gait.speed,
                     gait.speed, gait.stride, pace_of(clip_set.gaits, gait, gait.speed, 1).stance};
    }
    const Bite& bite = species.bite;
    if (bite.damage > 0) {
        clip_set.by_clip[at(Clip::bite)] = ClipInfo{.clip = Clip::bite,
                                                    .loop = false,
                                                    .seconds = std::min(bite.duration, bite.interval),
                                                    .contact = bite.contact};
    }
    const float flinch = species.body.flinch;
    clip_set.by_clip[at(Clip::startle)] = ClipInfo{Clip::startle, false, flinch > 0 ? flinch : shrug_seconds};
    clip_set.by_clip[at(Clip::death)] = ClipInfo{Clip::death, false, 0.5F + std::sqrt(build.size)};

    fit_to_ground(model, clip_set);
    if (!model.clips.empty()) adopt_clips(model, species.traits.flee_speed, clip_set);
    for (const std::optional<ClipInfo>& info : clip_set.by_clip) {
        if (info) clip_set.clips.push_back(*info);
    }
    return clip_set;
}

}  // namespace veld::motions
