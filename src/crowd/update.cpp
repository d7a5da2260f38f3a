// One frame of a crowd: who is in view, in what detail, and in which batch.
#include <algorithm>

#include "base/prefetch.h"
#include "crowd/state.h"
#include "saves/internals.h"
#include "world/host/view.h"
#include "world/store/bodies.h"
#include "world/store/nearby.h"

namespace veld {
namespace {

/// One that has a level of detail keeps it until it is this much smaller than it had to be to get it.
constexpr float hysteresis = 1.15F;
/// Seconds of a cross-fade between two clips of the table.
constexpr float clip_fade = 0.3F;
/// Metres a second beyond which a change of place is a jump.
constexpr float fastest_body = 100;
/// A species' animals beyond this many take the nearest fixed pose, however large they look.
constexpr std::uint32_t most_own_poses = 1024;
/// Seconds for which one that leaves no carcass lies there.
constexpr float lying_time = 4;
constexpr double longest_update = 1e6;

Vec2f heading_of(float yaw) {
    return {motions::wave(yaw / full_turn), motions::wave(yaw / full_turn + 0.25F)};
}

/// With no trigonometry, since every animal in view pays for it.
Quaternion rotation_of(const CrowdMember& member) {
    const auto [x, z] = member.heading;
    const float size = length(member.heading) + 1e-9F;
    const float y = z >= 0 ? x : size - z;
    const float w = z >= 0 ? size + z : x;
    const Quaternion tilt{-member.pitch, member.pitch * member.roll, member.roll, 1};
    return normalised(Quaternion{0, y, 0, w} * tilt);
}

void move_on(CrowdMember& member, Vec3 position, float seconds) {
    const Float3 moved = offset_between(std::exchange(member.position, position), position);
    float metres = length(moved);
    if (metres > fastest_body * seconds + 1) metres = 0;
    member.travelled += metres;
    member.climbed += metres > 0 ? moved.y : 0;
    member.unreviewed += seconds;
    member.wait -= seconds;
    member.fade = std::max(member.fade - seconds * (1 / clip_fade), 0.0F);
    const float phase = member.playing.phase +
                        std::min(metres * member.cycles_a_metre + seconds * member.cycles_a_second, 1e3F);
    member.playing.phase =
        std::min(motions::is_one_shot(member.playing.clip) ? phase : motions::fraction_of(phase), last_phase);
}

void add_instance(CrowdState& state, CrowdModel& model, CrowdMember& member, float pixels, float opacity) {
    const CrowdFrame& frame = state.frame;
    CrowdInstance instance{.position = offset_between(frame.origin, member.position),
                           .scale = member.scale,
                           .rotation = rotation_of(member),
                           .pose = model.fixed_pose(member.playing),
                           .palette = member.palette,
                           .dither_to = opacity,
                           .id = member.id,
                           .speed = member.choice.speed,
                           .clip = member.playing.clip};
    if (member.nearness > 0) {
        const Animation& animation = state.animations[member.animation];
        // Eased as the pose is, which leans against this rotation on a slope.
        const float near = motions::ramp(member.nearness, 0, 1);
        instance.position = mix(instance.position, offset_between(frame.origin, animation.position), near);
        instance.rotation = motions::blend(instance.rotation, animation.rotation, near);
        instance.clip = animation.clip;
        instance.animated = true;
    }
    if (instance.animated || ((member.fade > 0 || pixels >= state.settings.near_pixels) &&
                              model.pose_count() < model.fixed_poses() + most_own_poses)) {
        const std::span pose = std::span(state.joints).first(model.joint_count());
        write_pose(state, model, member, pose);
        instance.pose = model.add_pose(pose);
    }

    const bool full =
        member.detailed && pixels * (member.fullness > 0 ? hysteresis : 1) >= state.settings.full_pixels;
    const float step = member.frame == 0 ? 1 : frame.fade_step;
    member.fullness = saturate(member.fullness + (full ? step : -step));
    auto& instances = model.stages[member.stage].instances;
    member.instance = static_cast<std::uint32_t>(instances[member.fullness > 0 ? 0 : 1].size());
    if (member.fullness > 0) instances[0].emplace_back(instance).dither_to = opacity * member.fullness;
    if (member.fullness < 1) instances[1].emplace_back(instance).dither_from = opacity * member.fullness;
}

/// All that is read of a body in every frame. Its cue costs far more, and is asked for only when it is
/// needed.
struct Sighting {
    std::uint16_t species = 0;
    Vec3 position{};
    Vec2f heading{};
    std::uint64_t id = 0;
    float opacity = 1;
};

/// Null if it cannot be made, which is then the frame's error.
CrowdModel* model_for(CrowdState& state, CrowdSpecies& species, BodyForm form) {
    CrowdModel* model = make_model(state, species, form);
    if (model == nullptr && state.frame.status) state.frame.status = species.trouble;
    return model;
}

/// Returns its index, or `none` if it cannot be drawn.
std::uint32_t admit(CrowdState& state, CrowdSpecies& species, const Cue& cue) {
    const CrowdModel* model = model_for(state, species, cue.form);
    return model == nullptr ? none : add_member(state, *model, cue);
}

/// The young grow out of their form. The dead keep theirs, and are eaten.
void change_body(CrowdState& state, CrowdSpecies& species, CrowdMember& member, const Cue& cue) {
    member.stage = cue.dead ? stage_of(cue.eaten) : 0;
    if (cue.dead) return species.model(member.form)->prepare_stage(member.stage, state.revisions);
    if (species.shown_for(cue.form) == member.form) return;
    if (const CrowdModel* model = model_for(state, species, cue.form)) {
        member.form = species.shown_for(cue.form);
        member.palette = palette_of(model->model, member.id);
    }
}

/// Metres from the eye, or less than 0 if it is out of view.
float distance_to(const CrowdState& state, const Sighting& body) {
    return state.frame.frustum.distance_to(body.position, state.species[body.species].radius);
}

template <class CueOf>
void sight_at(CrowdState& state, const Sighting& body, float distance, const CueOf& cue_of) {
    CrowdFrame& frame = state.frame;
    CrowdSpecies& species = state.species[body.species];
    const Visibility& fog = state.visibility;
    if (distance < 0 || (fog.is_visible != nullptr && !fog.is_visible(fog.user, body.position))) return;
    if (species.size == 0 && model_for(state, species, cue_of().form) == nullptr) return;
    const float pixels = species.size * frame.frustum.pixels_a_metre(distance);
    if (pixels < state.settings.least_pixels && !species.glows) return;

    std::uint32_t index = state.find(body.id);
    if (index != none && state.members[index].frame == frame.number) return;
    if (index != none && state.members[index].species != body.species)
        remove_member(state, std::exchange(index, none));
    if (index == none) index = admit(state, species, cue_of());
    if (index == none) return;
    CrowdMember& member = state.members[index];
    member.heading = body.heading;
    if (member.frame != 0) move_on(member, body.position, frame.seconds);

    const bool animated = member.animation != none;
    const float claim = pixels * member.scale * (animated ? hysteresis : 1);
    const bool large = claim >= state.settings.near_pixels;
    if (large || animated || member.wait <= 0) {
        const Cue& cue = cue_of();
        change_body(state, species, member, cue);
        const CrowdModel& model = *species.model(member.form);
        review(state, model, member, cue, pixels);
        if (large) state.near_sizes.push_back(claim);
        animate_near(state, model, member, cue, large && claim >= state.near_pixels);
    }
    add_instance(state, *species.model(member.form), member, pixels * member.scale,
                 body.opacity * frame.frustum.opacity_at(distance));
    member.frame = frame.number;
    ++frame.seen;
}

template <class CueOf>
void sight(CrowdState& state, const Sighting& body, const CueOf& cue_of) {
    sight_at(state, body, distance_to(state, body), cue_of);
}

void sight_cue(CrowdState& state, const Cue& cue, float opacity = 1) {
    sight(state, {cue.species, cue.position, heading_of(cue.yaw), cue.id, opacity}, [&] { return cue; });
}

void sight_the_dead(CrowdState& state, const World& world) {
    const WorldState& from = Internals::of(world);
    for (const CarcassRecord& carcass : from.carcasses) {
        if (carcass.species == CarcassRecord::bait) continue;
        sight(state, {carcass.species, from.frame().metres(carcass.at), heading_of(carcass.yaw), carcass.id},
              [&] { return cue_of(view_of(from, carcass)); });
    }
    for (const Event& event : world.events()) {
        if (event.kind != EventKind::death || from.species_table[event.species].carcass.seconds > 0) continue;
        const std::uint32_t index = state.find(event.subject.id);
        const auto is_it = [&](const FallenBody& body) { return body.cue.id == event.subject.id; };
        if (index == none || std::ranges::any_of(state.fallen, is_it)) continue;
        const CrowdMember& member = state.members[index];
        Cue cue{.id = member.id,
                .position = event.position,
                .yaw = yaw_of(member.heading),
                .scale = member.scale,
                .health = 0,
                .dead = true,
                .species = member.species};
        cue.position.y =
            std::min(cue.position.y, state.frame.floor.height(state.frame.floor.user, cue.position));
        state.fallen.push_back({cue, lying_time});
    }
    for (FallenBody& body : state.fallen) body.seconds_left -= state.frame.seconds;
    std::erase_if(state.fallen, [](const FallenBody& body) { return body.seconds_left <= 0; });
    for (const FallenBody& body : state.fallen) sight_cue(state, body.cue, std::min(body.seconds_left, 1.0F));
}

struct AnimalInView {
    Sighting body;
    float distance = 0;
    std::uint32_t index = 0;
};

/// Several at once, so that their waits for memory overlap.
void sight_animals(CrowdState& state, const WorldState& from, std::span<AnimalInView> animals) {
    for (AnimalInView& animal : animals) animal.body.id = from.animals.records[animal.index].id;
    for (const AnimalInView& animal : animals) {
        if (const std::uint32_t member = state.ids.likeliest(animal.body.id); member != none)
            prefetch_whole(state.members[member]);
    }
    for (const AnimalInView& animal : animals)
        sight_at(state, animal.body, animal.distance, [&] { return cue_of(view_of(from, animal.index)); });
}

void sight_the_living(CrowdState& state, WorldState& from) {
    float widest = 0;
    for (std::size_t species = 0; species < state.species.size(); ++species)
        widest = std::max(widest, from.alive[species] > 0 ? state.species[species].radius : 0);
    const auto lag = static_cast<float>(drawing_lag(from));
    update_lookups(from);
    std::array<AnimalInView, 32> batch;
    std::size_t count = 0;
    each_animal_in(from, state.frame.frustum.bounds(widest), [&](std::uint32_t index) {
        if (is_hidden(from, index)) return;
        const DrawnPlace place = drawn_place(from, index, lag);
        const Sighting body{from.animals.species[index], place.position, place.heading};
        const float distance = distance_to(state, body);
        if (distance < 0) return;
        prefetch_whole(from.animals.records[index].id);
        batch[count++] = {body, distance, index};
        if (count == batch.size())
            sight_animals(state, from, std::span(batch).first(std::exchange(count, 0)));
    });
    sight_animals(state, from, std::span(batch).first(count));
}

Status check_frame(const CrowdCamera& camera, double seconds) {
    const auto refusal = [](const char* key, const char* expected) {
        return Error{ErrorCode::bad_input, std::string("expected ") + expected, {{}, 0, key}};
    };
    const auto within = [](double low, double high, auto... values) {
        return ((values >= low && values <= high) && ...);
    };
    if (!within(0, longest_update, seconds)) return refusal("seconds", "a finite time of 0 or more");
    if (!is_position(camera.position) || !is_position(camera.origin))
        return refusal("camera", "a finite position and origin");
    if (!within(1e-6, 1e6, length(camera.forward), length(camera.up)))
        return refusal("camera", "a direction for `forward` and for `up`");
    if (!within(1e-4, 3.14, camera.field_of_view))
        return refusal("camera.field_of_view", "radians above 0 and under half a turn");
    if (!within(1, 1e6, camera.width, camera.height))
        return refusal("camera", "a width and a height of 1 pixel or more");
    if (!within(0, 1e9, camera.range, camera.orthographic_height))
        return refusal("camera", "a range and an orthographic height from 0 to 1000000000");
    return {};
}

void begin_frame(CrowdState& state, const CrowdCamera& camera, double seconds, const Floor& floor) {
    const float fade = state.settings.fade_seconds;
    // While time stands still a fade would never end.
    state.frame = {.frustum = {camera, state.settings},
                   .origin = camera.origin,
                   .floor = floor,
                   .seconds = static_cast<float>(seconds),
                   .fade_step = seconds > 0 && fade > 0 ? static_cast<float>(seconds) / fade : 1,
                   .number = std::max(state.frame.number + 1, 1U)};
    state.near_sizes.clear();
    state.footsteps.clear();
    for (const CrowdSpecies& species : state.species) {
        for (const std::unique_ptr<CrowdModel>& model : species.models) {
            if (model) model->begin_frame();
        }
    }
}

void list_batches_of(CrowdState& state, std::uint16_t species, BodyForm form, const CrowdModel& model) {
    for (std::uint8_t eaten = 0; eaten < eaten_stages; ++eaten) {
        const CrowdStage& stage = model.stages[eaten];
        const Model& drawn = stage.eaten ? *stage.eaten : model.model;
        for (const Detail detail : {Detail::full, Detail::minimal}) {
            const std::vector<CrowdInstance>& instances = stage.instances[static_cast<std::size_t>(detail)];
            if (instances.empty()) continue;
            const bool full = detail == Detail::full || drawn.minimal.indices.empty();
            state.batches.push_back({species, detail, stage.revision, model.joint_count(), model.pose_count(),
                                     model.fixed_poses(), &drawn, full ? &drawn.full : &drawn.minimal,
                                     instances, model.skins(), form, eaten});
        }
    }
}

void list_batches(CrowdState& state) {
    state.batches.clear();
    for (std::size_t species = 0; species < state.species.size(); ++species) {
        for (std::size_t form = 0; form < form_count; ++form) {
            if (const CrowdModel* model = state.species[species].models[form].get())
                list_batches_of(state, static_cast<std::uint16_t>(species), static_cast<BodyForm>(form),
                                *model);
        }
    }
}

Status end_frame(CrowdState& state) {
    for (auto index = static_cast<std::uint32_t>(state.members.size());
         state.members.size() > state.frame.seen;) {
        if (state.members[--index].frame != state.frame.number) remove_member(state, index);
    }
    state.near_pixels = 0;
    if (const std::size_t places = state.settings.most_near; places > 0 && state.near_sizes.size() > places) {
        const auto last = state.near_sizes.begin() + static_cast<std::ptrdiff_t>(places - 1);
        std::ranges::nth_element(state.near_sizes, last, std::greater());
        state.near_pixels = *last;
    }
    list_batches(state);
    return std::move(state.frame.status);
}

}  // namespace

Status Crowd::update(const World& world, const Ambience* ambience, const CrowdCamera& camera,
                     double seconds) {
    CrowdState& state = *state_;
    WorldState& from = Internals::of(world);
    if (Status valid = check_frame(camera, seconds); !valid) return valid;
    if (from.species_table.size() != state.species.size())
        return Error{ErrorCode::mismatch,
                     "the world has other species than the crowd; reload both from one map"};
    begin_frame(state, camera, seconds, floor_under(world.ground()));
    // One that the host has just killed is in both lists, and its carcass comes first.
    sight_the_dead(state, world);
    sight_the_living(state, from);
    for (const Creature& creature :
         ambience != nullptr ? ambience->creatures() : std::span<const Creature>()) {
        if (creature.activity == Activity::dormant || creature.species >= state.species.size()) continue;
        sight(state, {creature.species, creature.position, heading_of(creature.yaw), creature.id},
              [&] { return cue_of(creature); });
    }
    return end_frame(state);
}

Status Crowd::update(std::span<const Cue> cues, const CrowdCamera& camera, double seconds,
                     const Floor& floor) {
    CrowdState& state = *state_;
    if (Status valid = check_frame(camera, seconds); !valid) return valid;
    begin_frame(state, camera, seconds, floor);
    for (const Cue& cue : cues) {
        Status sound = motions::check_cue(cue);
        if (cue.species >= state.species.size())
            sound = Error{ErrorCode::mismatch, "expected one of the map's species", {{}, 0, "cue.species"}};
        if (sound) {
            if (cue.action != Action::hide) sight_cue(state, cue);
        } else if (state.frame.status) {
            state.frame.status = std::move(sound);
        }
    }
    return end_frame(state);
}

}  // namespace veld
