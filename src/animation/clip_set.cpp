// Which clips a species has, and how long each lasts.
#include "animation/clip_set.h"

#include "anatomy/waves.h"

namespace veld::motions {
namespace {

/// The slowest wingbeat of an insect or a fairy, in seconds.
constexpr float slowest_buzz = 0.2F;

float wingbeat_of(const Species& species, const Build& build) {
    if (species.flight) return 1 / std::max(species.flight->wingbeats, 0.1F);
    if (species.ambient() && species.critter) return species.critter->habits.cycle;
    return 0.42F * std::sqrt(std::max(build.half_span, 0.05F));
}

void add_timed_clips(const Species& species, ClipSet& clip_set) {
    const Build& build = clip_set.build;
    const auto add = [&](Clip clip, float seconds) {
        clip_set.by_clip[at(clip)] = ClipInfo{clip, !is_one_shot(clip), seconds};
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
    if (clip_set.swims() || clip_set.always_aloft) return;
    // A large animal does everything more slowly.
    const float bulk = std::sqrt(build.size);
    if (species.body.swim_speed > 0) add(Clip::swim, 0.25F + 0.9F * bulk);
    if (species.body.jump > 0 && !build.legs.empty()) add(Clip::jump, 0.4F + 0.5F * bulk);
    for (const auto& [clip, seconds] : {std::pair{Clip::alert, 2.5F},
                                        {Clip::crouch, 3},
                                        {Clip::sleep, 5},
                                        {Clip::rest, 6},
                                        {Clip::peck, 2.4F},
                                        {Clip::graze, 5},
                                        {Clip::drink, 3.5F},
                                        {Clip::eat, 3.2F},
                                        {Clip::call, 2.6F},
                                        {Clip::sit, 4},
                                        {Clip::lie_down, 0.6F + 1.3F * bulk},
                                        {Clip::get_up, std::min(0.5F + 0.8F * bulk, 1.4F)},
                                        {Clip::shake, 0.6F + 0.9F * bulk},
                                        {Clip::groom, 2.8F},
                                        {Clip::kick, 0.25F + 0.45F * bulk},
                                        {Clip::collapse, 0.8F + 1.2F * bulk}}) {
        if (suits(build, clip)) add(clip, seconds);
    }
}

}  // namespace

ClipSet make_clip_set(const Species& species, const Model& model, const AnimatorSettings& settings) {
    const Result<BodyShape> shape = shape_of(species);
    ClipSet clip_set{.rig = model.rig, .build = measure_build(model, shape ? Manner(*shape) : Manner())};
    const Build& build = clip_set.build;
    const bool floats =
        species.ambient() && !species.flight && species.critter && !species.critter->habits.crawls;
    clip_set.always_aloft = !clip_set.swims() && (floats || (build.legs.empty() && !model.rig.wings.empty()));
    clip_set.flies = !clip_set.swims() && (clip_set.always_aloft || species.habitat() == Habitat::air);
    clip_set.cruise = species.traits.move_speed;
    // Broad wings soar, and small ones only rest between bursts.
    clip_set.gliding_share = 0.2F + 0.65F * ramp(build.half_span, 0.3F, 0.6F);
    if (!clip_set.always_aloft) clip_set.gaits = plan_gaits(species, build);
    clip_set.gaits.fixed_strides = settings.fixed_strides || build.style.slithers;

    add_timed_clips(species, clip_set);
    for (const GaitPlan& gait : clip_set.gaits.gaits) {
        const float ahead = is_turn(gait.clip) ? 0 : 1;
        clip_set.by_clip[at(gait.clip)] = ClipInfo{gait.clip,
                                                   true,
                                                   gait.stride / gait.speed,
                                                   ahead * gait.speed,
                                                   ahead * gait.stride,
                                                   pace_of(clip_set.gaits, gait, gait.speed, 1).stance};
    }
    const Bite& bite = species.bite;
    for (const Clip clip : {Clip::bite, Clip::pounce}) {
        if (bite.damage <= 0 || (clip == Clip::pounce && !suits(build, clip))) continue;
        clip_set.by_clip[at(clip)] = ClipInfo{.clip = clip,
                                              .loop = false,
                                              .seconds = std::min(bite.duration, bite.interval),
                                              .contact = bite.contact};
    }
    clip_set.by_clip[at(Clip::startle)] =
        ClipInfo{Clip::startle, false, std::max(species.body.flinch, quickest_startle)};
    clip_set.by_clip[at(Clip::death)] = ClipInfo{Clip::death, false, 0.5F + std::sqrt(build.size)};

    clip_set.seat = bind_seat(model, build);
    fit_to_ground(model, clip_set);
    if (!model.clips.empty()) adopt_clips(model, species.traits.flee_speed, clip_set);
    for (const std::optional<ClipInfo>& info : clip_set.by_clip) {
        if (info) clip_set.clips.push_back(*info);
    }
    return clip_set;
}

}  // namespace veld::motions
