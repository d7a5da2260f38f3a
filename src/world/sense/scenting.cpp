// What an animal knows of others that are not there: their signs, a lure, and the name that a place has.
#include <algorithm>

#include "world/sense/perception.h"

namespace veld {

bool Perception::seeks(const Targets& targets, std::uint16_t species) const {
    const TagList tags = state_->species_table[species].tags;
    const auto has = [&](const TagQuery& query, std::uint8_t roles) {
        return ((roles & role::kin) != 0 && species == group_->species) ||
               std::ranges::find_first_of(tags, query.names) != tags.end();
    };
    return has(targets.tags, targets.roles) && !has(targets.excluded_tags, targets.excluded_roles);
}

std::optional<Scent> Perception::find_scent(std::optional<float> range, const Targets& targets, float blood,
                                            float prints) const {
    constexpr float least_range = 6;  // Metres.
    const Signs& signs = state_->signs;
    const float radius = range.value_or(std::max(spec_->senses.smell / 4, least_range));
    const SignRecord* newest = nullptr;
    for (const SignKind kind : {SignKind::blood, SignKind::print}) {
        const float oldest = kind == SignKind::blood ? blood : prints;
        if (newest != nullptr || oldest <= 0) continue;
        const std::uint64_t since =
            state_->age() - std::min<std::uint64_t>(state_->age(), state_->ticks(oldest));
        const auto order = [](const SignRecord& sign) {
            return std::tuple(sign.left_at, sign.id, sign.at.x, sign.at.z);
        };
        signs.ring(kind).each_within(spot_, radius, since, [&](const SignRecord& sign, Vec2f /*offset*/) {
            if ((newest == nullptr || order(sign) > order(*newest)) && signs.wear - sign.wear <= oldest &&
                signs.freshness(kind, sign) > 0 && sign.id != record_->id && seeks(targets, sign.species))
                newest = &sign;
        });
    }
    if (newest == nullptr) return std::nullopt;
    return Scent{newest->at.spot() - spot_, facing(newest->yaw)};
}

std::optional<HeardLure> Perception::lure(const Targets& targets) const {
    for (std::uint32_t number = state_->lures.size(); number-- > 0;) {
        const LureRecord& lure = state_->lures[number];
        const Vec2f offset = offset_to(lure.at);
        if (state_->age() < lure.ends_at && length(offset) <= lure.radius * spec_->senses.hearing &&
            seeks(targets, lure.species))
            return HeardLure{offset, state_->seconds_since(lure.played_at), lure.species == group_->species};
    }
    return std::nullopt;
}

float Perception::hunted(Vec2f place) const {
    const float memory = spec_->fear.hunted_days * state_->skies.day_seconds();
    float depth = 0;
    for (const HuntedGround& ground : state_->hunted_grounds) {
        if (ground.was_hard && state_->seconds_since(ground.hard_at) < memory)
            depth = std::max(depth, 1 - length(offset_to(ground.centre) - place) / HuntedGround::radius);
    }
    return depth;
}

}  // namespace veld
