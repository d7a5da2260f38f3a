// The player's deeds.
#include "studio/logic/player.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "scenario/geometry.h"
#include "studio/logic/projection.h"
#include "studio/logic/ways.h"
#include "veld/insight.h"

namespace veld::studio {
namespace {

constexpr Passability walker{.height = 1.8F};

bool is_guest(const scenario::Person& person) {
    return person.role.name.starts_with(guest_mark);
}

bool is_same(const scenario::Steering& one, const scenario::Steering& other) {
    return one.pace == other.pace && one.gait == other.gait && scenario::distance(one.way, other.way) == 0;
}

bool is_noticed(const scenario::Stage& stage, Vec2 at) {
    constexpr double margin = 3;
    return std::ranges::any_of(stage.world().animals(), [&](const Animal& animal) {
        return scenario::distance(scenario::flat(animal.position), at) <
               stage.map().species[animal.species].traits.alert_radius + margin;
    });
}

/// Metres from a corner of a route at which it has been reached. A mount needs room to turn, and to stop.
double near_enough(const scenario::Stage& stage, const scenario::Person& player, bool last) {
    constexpr double on_foot = 0.3;
    constexpr double mounted = 1;
    constexpr double turning_time = 0.2;  // Seconds.
    const std::optional<Animal> mount = stage.world().animal(player.mount);
    if (!mount) return on_foot;
    const double stopping_time = mount->speed / (2 * stage.map().species[mount->species].body.acceleration);
    return std::max(mounted, mount->speed * (last ? stopping_time : turning_time));
}

std::string unused_name(const Timeline& timeline, const std::string& what) {
    for (std::size_t number = 1;; ++number) {
        std::string name = std::string(guest_mark) + what + " " + std::to_string(number);
        if (timeline.stage().cast().find(name) == nullptr) return name;
    }
}

/// Where it stands, or if it has died, where it began.
Status take_over(Timeline& timeline, const ScriptedActor& role) {
    const scenario::Person* person = timeline.stage().cast().find(role.name);
    const Status joined = person == nullptr || !person->alive() ? timeline.act(Join{role}) : Status();
    return joined ? timeline.act(Steer{role.name}) : joined;
}

}  // namespace

std::string shown_name(const scenario::Person& person) {
    const std::string& name = person.role.name;
    return is_guest(person) ? spoken(name.substr(guest_mark.size()), true) : name;
}

const scenario::Person* player_of(const Timeline& timeline) {
    const std::vector<scenario::Person>& people = timeline.stage().cast().people();
    const auto steered = std::ranges::find_if(
        people, [](const scenario::Person& person) { return person.steering && !person.role.name.empty(); });
    return steered != people.end() ? &*steered : nullptr;
}

Result<scenario::Person> living_player(const Timeline& timeline) {
    const scenario::Person* player = player_of(timeline);
    if (player == nullptr || !player->alive())
        return Error{ErrorCode::stale_handle, "There is no player on the map: press Enter to walk in."};
    return *player;
}

Status enter(Timeline& timeline, Vec2 spot, double yaw) {
    const std::vector<ScriptedActor>& actors = timeline.stage().map().staging.actors;
    const auto own = std::ranges::find(actors, ActorKind::player, &ScriptedActor::kind);
    if (own != actors.end()) return take_over(timeline, *own);
    constexpr int sides = 16;
    constexpr double quiet_reach = 40;
    constexpr double least_step = 2;
    const Ground& ground = timeline.stage().world().ground();
    const double reach = scenario::distance(ground.bounds().low, ground.bounds().high);
    std::optional<Vec2> found;
    bool quiet = false;
    for (double radius = 0; !quiet && radius < (found ? quiet_reach : reach);
         radius += std::max(least_step, radius / 8)) {
        for (int side = 0; side < sides && !quiet; ++side) {
            const int turns = side % 2 == 0 ? side / 2 : -(side + 1) / 2;
            const Vec2 at = toward(spot, yaw + 2 * std::numbers::pi * turns / sides, radius);
            if (!ground.is_open(walker, {at.x, ground.default_level(), at.z})) continue;
            quiet = !is_noticed(timeline.stage(), at);
            if (quiet || !found) found = at;
        }
    }
    if (!found) return Error{ErrorCode::bad_input, "This map has no open ground for a player to stand on."};
    constexpr float view_range = 60;
    Status joined = timeline.act(
        Join{{.name = player_name, .kind = ActorKind::player, .position = *found, .view_range = view_range}});
    return joined ? timeline.act(Steer{player_name}) : joined;
}

Status HeldKeys::steer(Timeline& timeline, const scenario::Steering& steering) {
    const bool changed = !is_same(std::exchange(held_, steering), steering);
    const scenario::Person* player = player_of(timeline);
    if (player == nullptr || !player->alive() || !(changed || timeline.live())) return {};
    if (player->steering && is_same(*player->steering, steering)) return {};
    return timeline.act(Steer{player->role.name, steering});
}

Status Route::plan(const Timeline& timeline, Vec3 to) {
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    const World& world = timeline.stage().world();
    const std::optional<Animal> mount = world.animal(player->mount);
    const Result<Passability> body = mount ? path_passability(world, mount->species) : walker;
    if (!body) return body.error();
    const FoundWay way = way_between(world.ground(), *body, player->position, to);
    corners_ = way.corners;
    heading_ = {};
    return way.arrives ? Status()
                       : Error{ErrorCode::bad_input, "There is no way there. You go as near as you can."};
}

Vec2 Route::way_on(const Timeline& timeline) {
    const scenario::Person* player = player_of(timeline);
    if (player == nullptr || !player->alive()) corners_.clear();
    while (!corners_.empty()) {
        const Vec2 way = scenario::between(scenario::flat(player->position), corners_.front());
        // A slow frame may carry it past.
        if (scenario::size_of(way) > near_enough(timeline.stage(), *player, corners_.size() == 1) &&
            way.x * heading_.x + way.z * heading_.z >= 0)
            return heading_ = way;
        corners_.erase(corners_.begin());
        heading_ = {};
    }
    return {};
}

Status leave(Timeline& timeline) {
    const scenario::Person* player = player_of(timeline);
    if (player == nullptr || !timeline.live()) return {};
    const bool stays = !is_guest(*player) || player->mount ||
                       std::ranges::any_of(timeline.stage().world().animals(), [&](const Animal& animal) {
                           return animal.trusted_actor == player->handle;
                       });
    return stays ? timeline.act(Steer{player->role.name}) : timeline.act(Dismiss{player_name});
}

Status strike(Timeline& timeline) {
    const Result<scenario::Person> player = living_player(timeline);
    return player ? timeline.act(Swing{player->role.name}) : player.error();
}

Status shout(Timeline& timeline, float radius) {
    const Result<scenario::Person> player = living_player(timeline);
    return player ? timeline.act(Noise{player->position, radius}) : player.error();
}

Status light_campfire(Timeline& timeline) {
    constexpr double arms_length = 1.4;
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    const Vec2 at = toward(scenario::flat(player->position), player->yaw, arms_length);
    const Surface surface = timeline.stage().world().ground().surface({at.x, player->position.y, at.z});
    if (!surface.loaded || surface.water_depth > 0 || surface.obstacle > 0)
        return Error{ErrorCode::bad_input, "A campfire needs dry, open ground in front of you."};
    return timeline.act(Join{{.name = unused_name(timeline, "campfire"),
                              .kind = ActorKind::campfire,
                              .position = at,
                              .strength = 0}});
}

Status send_patrol(Timeline& timeline, Vec2 to) {
    constexpr int soldiers = 3;
    constexpr float marching_speed = 1.8F;
    constexpr float seconds_apart = 0.9F;
    constexpr double shortest_march = 2;
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    const World& world = timeline.stage().world();
    const Vec2 from = scenario::flat(player->position);
    const std::vector<Vec2> out =
        way_between(world.ground(), walker, player->position, top_at(world.ground(), to)).corners;
    if (out.empty() || scenario::distance(out.back(), from) < shortest_march)
        return Error{ErrorCode::bad_input, "A patrol finds no way there. Point at open ground farther off."};
    ScriptedActor role{.position = from, .path = out, .speed = marching_speed, .loop = true};
    role.path.insert(role.path.end(), out.rbegin() + 1, out.rend());
    for (int soldier = 0; soldier < soldiers; ++soldier) {
        role.name = unused_name(timeline, "soldier");
        role.start = static_cast<float>(world.time()) + seconds_apart * static_cast<float>(soldier);
        if (Status joined = timeline.act(Join{role}); !joined) return joined;
    }
    return {};
}

Status clear_camp(Timeline& timeline) {
    const std::vector<scenario::Person> people = timeline.stage().cast().people();
    for (const scenario::Person& person : people) {
        if (!is_guest(person) || person.role.name == player_name || person.role.name == camera_name) continue;
        if (Status gone = timeline.act(Dismiss{person.role.name}); !gone) return gone;
    }
    return {};
}

Status keep_awake(Timeline& timeline, std::optional<Vec2> spot) {
    constexpr double leeway = 8;
    if (!timeline.live()) return {};
    const scenario::Person* anchor = timeline.stage().cast().find(camera_name);
    if (!spot) return anchor != nullptr ? timeline.act(Dismiss{camera_name}) : Status();
    if (anchor != nullptr && scenario::distance(scenario::flat(anchor->position), *spot) < leeway) return {};
    return timeline.act(
        Join{{.name = camera_name, .kind = ActorKind::marker, .position = *spot, .strength = 0}});
}

void lift_fog(const scenario::Stage& stage, render::FogOfWar& fog) {
    constexpr double by_day = 26;
    constexpr double by_night = 14;
    const double sight = std::lerp(by_night, by_day, static_cast<double>(stage.world().light()));
    fog.fade();
    for (const scenario::Person& person : stage.cast().people()) {
        if (!person.alive() || !(is_guest(person) || person.steering) ||
            person.role.kind == ActorKind::marker)
            continue;
        fog.reveal(scenario::flat(person.position),
                   person.role.kind == ActorKind::campfire ? by_night : sight);
    }
}

}  // namespace veld::studio
