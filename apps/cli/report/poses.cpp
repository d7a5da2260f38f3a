// Rounds what the stage shows to the units of a pose.
#include "cli/report/poses.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace veld::cli::report {
namespace {

std::int32_t rounded(double value) {
    constexpr double limit = 1e9;
    return static_cast<std::int32_t>(std::lround(std::clamp(value, -limit, limit)));
}

std::uint32_t tenths_of(float health) {
    return static_cast<std::uint32_t>(rounded(std::max(0.0F, health) * 10.0));
}

}  // namespace

PoseReader::PoseReader(const scenario::Stage& stage) : stage_(&stage), first_tick_(stage.world().ticks()) {}

Pose PoseReader::pose_at(Vec3 position, float yaw) const {
    const Vec2 origin = stage_->map().terrain.origin;
    return {.x = rounded((position.x - origin.x) * centimetres_per_metre),
            .z = rounded((position.z - origin.z) * centimetres_per_metre),
            .yaw = static_cast<std::uint8_t>(rounded(yaw * 128 / std::numbers::pi))};
}

Pose PoseReader::pose_of(const Animal& animal) {
    Pose pose = pose_at(animal.position, animal.yaw);
    pose.health = tenths_of(animal.health);
    pose.group = animal.group;
    if (animal.airborne) pose.height = height_of(animal.position);
    pose.behaviour = behaviour_index(animal.behaviour);
    pose.action = animal.action;
    pose.activity = animal.activity;
    return pose;
}

Pose PoseReader::pose_of(const Creature& creature) {
    Pose pose = pose_at(creature.position, creature.yaw);
    pose.group = creature.group;
    pose.height = height_of(creature.position);
    pose.behaviour = behaviour_index(name_of(creature.activity));
    return pose;
}

Pose PoseReader::pose_of(const scenario::Person& person) const {
    Pose pose = pose_at(person.position, 0);
    pose.health = tenths_of(person.health);
    return pose;
}

std::uint64_t PoseReader::tick_at(double seconds) const {
    const auto tick = static_cast<std::uint64_t>(std::llround(seconds * stage_->tick_rate()));
    return std::max(tick, first_tick_) - first_tick_;
}

std::uint16_t PoseReader::height_of(Vec3 position) const {
    constexpr double most_half_metres = 1000;
    const Surface below = stage_->world().ground().surface(position);
    const double metres = below.loaded ? position.y - below.height - below.water_depth : 0;
    return static_cast<std::uint16_t>(rounded(std::clamp(2 * metres, 0.0, most_half_metres)));
}

std::uint8_t PoseReader::behaviour_index(std::string_view name) {
    const auto index = std::ranges::find(behaviours_, name) - behaviours_.begin();
    if (index == std::ssize(behaviours_)) behaviours_.emplace_back(name);
    return static_cast<std::uint8_t>(index);
}

}  // namespace veld::cli::report
