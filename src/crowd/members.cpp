// One animal's motion in a crowd: from its species' table of poses when it is far, and from an animator when
// near.
#include "base/random.h"
#include "crowd/state.h"

namespace veld {
namespace {

using namespace motions;

/// Pixels below which neither a slope nor a cross-fade could be seen.
constexpr float least_for_finesse = 6;
/// Seconds between reviews, from that size and below it.
constexpr float review_interval = 0.1F;
constexpr float speck_review_interval = 0.4F;
constexpr float speed_lag = 0.12F;
/// The share of a sideways slope that a standing body follows.
constexpr float standing_roll = 0.15F;
/// A new animation is run up to the present in this many steps of this many seconds, so that it is in its
/// stride.
constexpr int run_up_steps = 6;
constexpr float run_up_step = 0.05F;

void set_rates(const ClipSet& clip_set, CrowdMember& member) {
    const ClipInfo info = clip_set.by_clip[at(member.playing.clip)].value_or(ClipInfo());
    const bool striding = is_gait(info.clip) && info.stride > 0;
    member.cycles_a_metre = striding ? 1 / (info.stride * member.scale) : 0;
    member.cycles_a_second = striding ? 0 : 1 / info.seconds;
}

void play(CrowdMember& member, Clip clip, bool fades) {
    if (clip == member.playing.clip) return;
    const ClipTime before = member.playing;
    if (clip == member.fading.clip && member.fade > 0) {
        member.playing = std::exchange(member.fading, before);
        member.fade = 1 - member.fade;
        return;
    }
    if (member.fade < 0.5F) member.fading = before;
    member.fade = fades ? 1 : 0;
    member.playing = {clip, is_one_shot(clip) || is_one_shot(before.clip) ? 0 : before.phase};
}

Clip clip_for(const ClipSet& clip_set, const Cue& cue, Clip loop) {
    if (cue.dead) return clip_set.death_for(cue.id);
    if (is_gait(loop) || clip_set.is_aloft(cue) || clip_set.is_off_its_feet(cue)) return loop;
    if (cue.action == Action::bite && clip_set.has(Clip::bite)) return Clip::bite;
    return cue.action == Action::flinch ? Clip::startle : loop;
}

/// The tangent of half of the angle that has this tangent.
float halved(float rise) {
    return rise / (1 + std::sqrt(1 + square(rise)));
}

/// Its pitch and its roll, as `CrowdMember` has them.
Vec2f tilt_of(const Floor& floor, const ClipSet& clip_set, const CrowdMember& member, const Cue& cue) {
    if (cue.oriented && (clip_set.is_aloft(cue) || floor.height == nullptr))
        return Vec2f{cue.pitch, cue.roll} * 0.5F;
    if (clip_set.is_aloft(cue))
        return {halved(member.choice.climb / (member.choice.speed + 0.5F * clip_set.cruise)), 0};
    if (floor.height == nullptr || clip_set.is_off_its_feet(cue)) return {};
    const auto slope_along = [&](Float3 way) {
        const float reach = 0.3F * clip_set.build.length * member.scale;
        const double rise = floor.height(floor.user, beside(cue.position, way * reach)) -
                            floor.height(floor.user, beside(cue.position, way * -reach));
        // Any steeper is a ledge.
        return std::abs(rise) < 2 * reach ? halved(static_cast<float>(rise) / (2 * reach)) : 0;
    };
    const bool lying = cue.dead || is_lying(member.playing.clip);
    return {slope_along({member.heading.x, 0, member.heading.z}),
            slope_along({member.heading.z, 0, -member.heading.x}) * (lying ? 1 : standing_roll)};
}

void run_up(const CrowdState& state, const CrowdModel& model, const CrowdMember& member, const Cue& cue,
            Animation& animation) {
    const bool striding = is_gait(member.playing.clip);
    const int steps = striding ? run_up_steps : 0;
    const Float3 velocity = unit(cue.velocity, {member.heading.x, 0, member.heading.z}) * member.choice.speed;
    const auto advance_to = [&](int step, float seconds) {
        Cue then = cue;
        const float ago = static_cast<float>(steps - step) * run_up_step + state.frame.seconds;
        then.position = beside(cue.position, velocity * -ago);
        then.teleported = seconds == 0;
        then.dead = cue.dead && member.playing.phase > 0.5F;
        const Floor& floor = state.frame.floor;
        if (striding && floor.height != nullptr) then.position.y = floor.height(floor.user, then.position);
        model.animator.advance(animation, then, seconds, floor);
    };
    // It begins, is told how fast it is going and where it is in its cycle, and takes up the gait for that.
    animation = {};
    advance_to(0, 0);
    animation.speed = member.choice.speed;
    const float cycles =
        member.cycles_a_metre * member.choice.speed * static_cast<float>(steps) * run_up_step;
    for (std::size_t clip = 0; clip < clip_count; ++clip) {
        if (!is_one_shot(static_cast<Clip>(clip)))
            animation.phases[clip] = fraction_of(member.playing.phase - std::min(cycles, 1e3F));
    }
    advance_to(0, 0);
    for (int step = 1; step <= steps; ++step) advance_to(step, run_up_step);
}

void release_animation(CrowdState& state, CrowdMember& member) {
    if (member.animation != none) state.free_animations.push_back(std::exchange(member.animation, none));
    member.nearness = 0;
}

bool take_animation(CrowdState& state, CrowdMember& member) {
    if (state.animations.size() - state.free_animations.size() >= state.settings.most_near) return false;
    if (state.free_animations.empty()) {
        state.free_animations.push_back(static_cast<std::uint32_t>(state.animations.size()));
        state.animations.emplace_back();
        state.free_animations.reserve(state.animations.capacity());
    }
    member.animation = state.free_animations.back();
    state.free_animations.pop_back();
    return true;
}

}  // namespace

std::uint32_t add_member(CrowdState& state, const CrowdModel& model, const Cue& cue) {
    const auto index = static_cast<std::uint32_t>(state.members.size());
    if (index == state.id_room) {
        const std::uint32_t room = std::max(2 * index, first_room);
        if (!state.ids.reserve(2 * room)) return none;
        state.ids.reset(2 * room);
        state.id_room = room;
        state.members.reserve(room);
        state.near_sizes.reserve(room);
        state.fallen.reserve(room);
        const std::size_t near = std::min(room, state.settings.most_near);
        state.animations.reserve(near);
        state.free_animations.reserve(near);
        state.footsteps.reserve(near * most_legs);
        for (std::uint32_t other = 0; other < index; ++other)
            state.ids.insert(state.members[other].id, other);
    }
    state.ids.insert(cue.id, index);
    Random random(0, cue.id, Purpose::spawn);
    const std::optional<Critter>& critter = state.species[cue.species].species.critter;
    const bool varies = critter && !critter->variants.empty() && cue.variant < model.model.palettes.size();
    CrowdMember& member = state.members.emplace_back(CrowdMember{
        .id = cue.id,
        .position = cue.position,
        .species = cue.species,
        .form = state.species[cue.species].shown_for(cue.form),
        .palette = varies && cue.variant ? *cue.variant : palette_of(model.model, cue.id),
        .choice = {.speed = length(cue.velocity), .climb = cue.velocity.y, .bout = random.unit()}});
    member.playing = cue.dead ? ClipTime{model.clip_set().death_for(cue.id), last_phase}
                              : ClipTime{model.animator.clips().front().clip, last_phase * random.unit()};
    // Reviews are spread over the frames.
    member.wait = -speck_review_interval * random.unit();
    return index;
}

void remove_member(CrowdState& state, std::uint32_t index) {
    const auto last = static_cast<std::uint32_t>(state.members.size() - 1);
    release_animation(state, state.members[index]);
    state.ids.remove(index, state.id_of());
    if (index != last) {
        state.ids.remove(last, state.id_of());
        state.members[index] = state.members[last];
        state.ids.insert(state.members[index].id, index);
    }
    state.members.pop_back();
}

void review(const CrowdState& state, const CrowdModel& model, CrowdMember& member, const Cue& cue,
            float pixels) {
    const ClipSet& clip_set = model.clip_set();
    const bool fresh = member.frame == 0;
    const bool fine = pixels >= least_for_finesse;
    const float seconds = std::exchange(member.unreviewed, 0);
    const float share = catch_up(seconds, speed_lag);
    LoopChoice& choice = member.choice;
    if (seconds > 0 && !fresh) {
        choice.speed = member.travelled > 0 || choice.speed > 1e-4F
                           ? mix(choice.speed, member.travelled / seconds, share)
                           : 0;
        choice.climb = member.climbed / seconds;
    }
    member.travelled = member.climbed = 0;
    const float interval = fine ? review_interval : speck_review_interval;
    member.wait = member.wait > 0 ? interval : interval * (1 - fraction_of(-member.wait / interval));
    member.scale = cue.scale;
    member.detailed = cue.detailed;

    choice.fresh = fresh;
    choose_loop(clip_set, cue, seconds, choice);
    const Clip clip = clip_for(clip_set, cue, choice.loop);
    play(member, clip, fine && !fresh);
    set_rates(clip_set, member);
    if (facts_of(clip).kind == ClipKind::passage) member.playing.phase = std::min(choice.passage, last_phase);
    if (cue.action_phase >= 0 && is_overlay(clip) && !cue.dead)
        member.playing.phase = std::min(cue.action_phase, last_phase);
    if (cue.cycle >= 0 && clip == Clip::hop) member.playing.phase = last_phase * fraction_of(cue.cycle);

    const Vec2f tilt = fine ? tilt_of(state.frame.floor, clip_set, member, cue) : Vec2f();
    const auto follow = [&](float now, float wanted) {
        return fresh || std::abs(wanted - now) < 1e-4F ? wanted : mix(now, wanted, share);
    };
    member.pitch = follow(member.pitch, tilt.x);
    member.roll = follow(member.roll, tilt.z);
}

void animate_near(CrowdState& state, const CrowdModel& model, CrowdMember& member, const Cue& cue,
                  bool wanted) {
    const CrowdFrame& frame = state.frame;
    if (member.animation == none) {
        if (!wanted || !take_animation(state, member)) return;
        run_up(state, model, member, cue, state.animations[member.animation]);
    }
    const float step = member.frame == 0 ? 1 : frame.fade_step;
    member.nearness = saturate(member.nearness + (wanted ? step : -step));
    if (member.nearness == 0) return release_animation(state, member);

    Animation& animation = state.animations[member.animation];
    model.animator.advance(animation, cue, frame.seconds, frame.floor);
    for (const Foot& foot : animation.feet) {
        if (foot.landed && frame.seconds > 0)
            state.footsteps.push_back({member.id, member.species, foot.position, animation.speed});
    }
    // The table keeps in step, to take over from it.
    if (const Clip clip = member.playing.clip; member.nearness == 1 && animation.weights[at(clip)] > 0)
        member.playing.phase = std::min(animation.phases[at(clip)], last_phase);
}

void write_pose(const CrowdState& state, const CrowdModel& model, const CrowdMember& member,
                std::span<Transform> pose) {
    if (member.nearness > 0) static_cast<void>(model.animator.pose(state.animations[member.animation], pose));
    if (member.nearness == 1) return;
    const float near = ramp(member.nearness, 0, 1);
    const float fading = (1 - near) * ramp(member.fade, 0, 1);
    const float playing = 1 - near - fading;
    model.mix_in(member.playing, near > 0 ? playing / (near + playing) : 1, pose);
    if (fading > 0) model.mix_in(member.fading, fading, pose);
}

}  // namespace veld
