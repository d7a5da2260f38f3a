// Writes the replay for the page. page/bodies.js unpacks the keys.
#include <array>

#include <fmt/format.h>

#include "cli/report/json.h"

namespace veld::cli::report {
namespace {

constexpr std::array kind_names{"animal", "critter", "bird"};

/// Seven bits to a byte, lowest first.
void pack(std::string& bytes, std::uint64_t value) {
    for (; value >= 0x80U; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
    bytes += static_cast<char>(value);
}

void pack_change(std::string& bytes, std::int64_t from, std::int64_t to) {
    pack(bytes, static_cast<std::uint64_t>(to >= from ? 2 * (to - from) : 2 * (from - to) - 1));
}

std::string packed(const std::vector<Key>& keys) {
    std::string bytes;
    Key last;
    for (const Key& key : keys) {
        pack(bytes, key.tick - last.tick);
        pack_change(bytes, last.pose.x, key.pose.x);
        pack_change(bytes, last.pose.z, key.pose.z);
        pack_change(bytes, last.pose.health, key.pose.health);
        pack_change(bytes, last.pose.height, key.pose.height);
        pack_change(bytes, last.pose.yaw, key.pose.yaw);
        pack(bytes, key.pose.behaviour * 16U + static_cast<unsigned>(key.pose.action));
        const bool regrouped = key.pose.group != last.pose.group;
        pack(bytes, static_cast<unsigned>(key.pose.activity) * 4U + (regrouped ? 2U : 0U) +
                        (key.after_gap ? 1U : 0U));
        if (regrouped) pack(bytes, key.pose.group);
        last = key;
    }
    return base64(bytes);
}

void write_remains(Json& json, const Remains& remains) {
    json.StartObject();
    json.key("tick").Uint64(remains.fall.tick);
    json.key("x").Int(remains.fall.pose.x);
    json.key("z").Int(remains.fall.pose.z);
    json.key("yaw").Uint(remains.fall.pose.yaw);
    json.key("carcass").Bool(remains.carcass);
    if (remains.gone) json.key("gone").Uint64(*remains.gone);
    json.key("meals").list(remains.meals, [&](const Remains::Meal& meal) {
        json.StartArray();
        json.Uint64(meal.tick);
        json.Uint(meal.tenths);
        json.EndArray();
    });
    json.EndObject();
}

/// An actor's name, or anything else's id.
std::string id_of(const Body& body, const scenario::Stage& stage) {
    if (body.kind != BodyKind::actor) return std::to_string(body.id);
    return shortened(stage.cast().people()[body.id].role.name, longest_name);
}

void write_bodies(Json& json, const Findings& findings) {
    const Replay& replay = findings.replay;
    json.key("bodies").objects(replay.tracks, [&](const auto& entry) {
        const Body& body = entry.first;
        json.key("id").text(id_of(body, findings.stage));
        if (body.kind == BodyKind::actor) {
            json.key("kind").text(name_of(findings.stage.cast().people()[body.id].role.kind));
        } else {
            json.key("kind").text(kind_names[static_cast<std::size_t>(body.kind)]);
            json.key("species").Uint(body.species);
        }
        if (findings.recording.bodies_thinned() && !findings.recording.tracks().contains(body))
            json.key("glimpsed").Bool(true);
        json.key("keys").text(packed(entry.second.keys));
        if (const auto dead = replay.remains.find(body); dead != replay.remains.end())
            write_remains(json.key("remains"), dead->second);
    });
}

void write_events(Json& json, const Findings& findings) {
    const Map& map = findings.stage.map();
    std::map<Body, std::size_t> indices;
    for (const auto& entry : findings.replay.tracks) indices.emplace(entry.first, indices.size());
    const auto write_target = [&](const LoggedEvent& logged) {
        if (!logged.target) {
            // The victim of a fatal bite has left the world by the end of the tick.
            const std::uint64_t id = logged.event.target_party.id;
            const auto left = indices.lower_bound({BodyKind::animal, id});
            if (left != indices.end() && left->first == Body{BodyKind::animal, id, left->first.species}) {
                json.Uint64(left->second);
            } else {
                json.text(id != 0 ? fmt::format("animal {}", id) : logged.event.target);
            }
            return;
        }
        const Body& body = logged.target->body;
        if (indices.contains(body)) {
            json.Uint64(indices.at(body));
        } else if (body.kind == BodyKind::actor) {
            json.text(logged.event.target);
        } else {
            json.text(fmt::format("{} {}", shortened(map.species[body.species].id, longest_name), body.id));
        }
    };
    json.key("logs").objects(findings.replay.logs, [&](const auto& log) {
        json.key("kind").text(name_of(log.first));
        json.key("total").Uint64(log.second.total);
        json.key("ofPeople").Uint64(log.second.of_people);
        json.key("kept").list(log.second.kept, [&](const LoggedEvent& logged) {
            json.StartArray();
            json.Double(logged.event.time);
            json.centimetres(logged.event.position.x - map.terrain.origin.x);
            json.centimetres(logged.event.position.z - map.terrain.origin.z);
            json.Uint64(indices.at(logged.subject.body));
            write_target(logged);
            json.text(logged.event.detail);
            json.EndArray();
        });
    });
}

}  // namespace

void write_replay(Json& json, const Findings& findings) {
    const Recording& recording = findings.recording;
    json.key("frameTicks").Uint64(recording.interval());
    json.key("framesThinned").Bool(recording.frames_thinned());
    json.key("bodiesThinned").Bool(recording.bodies_thinned());
    json.key("behaviours").list(recording.poses().behaviours(), [&](const std::string& name) {
        json.text(name);
    });
    json.key("activities").StartArray();
    for (unsigned index = 0; index <= static_cast<unsigned>(AnimalActivity::hidden); ++index)
        json.text(name_of(static_cast<AnimalActivity>(index)));
    json.EndArray();
    write_bodies(json, findings);
    write_events(json, findings);
}

}  // namespace veld::cli::report
