// Signs are drawn several times life size, so that they can be read from a third-person camera.
#include "render/decals.h"

#include <ranges>

namespace veld::render {
namespace {

/// Metres from the eye within which signs are drawn.
constexpr float decal_range = 120;
/// Pixels of radius at which one has faded out, and from which it is whole.
constexpr float least_decal_pixels = 1;
constexpr float whole_decal_pixels = 3;

bool has_part(const Look& look, std::string_view name) {
    const auto part = std::ranges::find(look.parts, name, &Parameter::key);
    return part != look.parts.end() && part->value > 0;
}

}  // namespace

Decals::Decal Decals::decal_of(const Sign& sign, const Species& species) {
    const float body = species.passability.radius * sign.scale;
    const auto decal = [&](Motif motif, float radius) {
        return Decal{motif, sign.position, sign.yaw, radius, sign.freshness};
    };
    if (sign.kind == SignKind::bed) return decal(Motif::bed, 1.9F * body);
    if (sign.kind == SignKind::blood) return decal(Motif::blood, 0.4F);
    if (sign.kind == SignKind::droppings) return decal(Motif::droppings, 0.15F + 0.3F * body);
    const float radius = 0.22F + 0.28F * body;
    if (species.look.plan == Anatomy::bird) return decal(Motif::bird_foot, radius);
    if (!has_part(species.look, "hooves")) return decal(Motif::paw, radius);
    return decal(has_part(species.look, "cleft") ? Motif::cloven_hoof : Motif::round_hoof, radius);
}

void Decals::add(const View& view, const Relief& relief, const Frame& frame, const Decal& decal) {
    constexpr float faintest = 0.15F;
    constexpr float lift = 0.02F;  // Metres.
    dvec3 position = to_glm(decal.position);
    const float range = glm::length(view.from_eye(position));
    const float opacity = glm::mix(faintest, 1.0F, decal.freshness) *
                          ramp(decal_range, 0.8F * decal_range, range) *
                          ramp(least_decal_pixels, whole_decal_pixels, decal.radius * view.focal / range);
    if (!(opacity > 0) || !view.sees(view.from_eye(position), 2 * decal.radius) ||
        (frame.fog != nullptr && !frame.fog->shows(decal.position)))
        return;
    const float land = relief.at(plan_of(position)).height;
    // One that is well above the land is on a bridge or an upper floor, which is level.
    const bool on_land = position.y < land + 0.3;
    if (on_land) position.y = land;
    const auto laid = [&](vec3 axis) {
        const float rise = relief.at(plan_of(position + dvec3(axis))).height -
                           relief.at(plan_of(position - dvec3(axis))).height;
        return vec3(axis.x, on_land ? std::clamp(rise / 2, -decal.radius, decal.radius) : 0, axis.z);
    };
    const vec3 ahead = vec3(std::sin(decal.yaw), 0, std::cos(decal.yaw)) * decal.radius;
    instances_.push_back({view.from_eye(position) + vec3(0, lift, 0), laid({ahead.z, 0, -ahead.x}),
                          laid(ahead), vec2(static_cast<float>(decal.motif), opacity)});
}

std::uint32_t Decals::draw(Painter& painter, const View& view, const Relief& relief, const Frame& frame) {
    if (frame.stage == nullptr) return 0;
    const World& world = frame.stage->world();
    instances_.clear();
    if (const auto signs = world.find_signs({view.eye.x, view.eye.z}, decal_range)) {
        // The newest lie on top, but no print covers blood.
        for (const bool prints : {true, false}) {
            for (const Sign& sign : std::views::reverse(*signs)) {
                if ((sign.kind == SignKind::print) == prints)
                    add(view, relief, frame, decal_of(sign, frame.stage->map().species[sign.species]));
            }
        }
    }
    carcasses_.resize(world.carcasses({}));
    carcasses_.resize(world.carcasses(carcasses_));
    for (const Carcass& bait : carcasses_) {
        if (!bait.species)
            add(view, relief, frame, {Motif::bait, bait.position, 0, 0.2F + 0.3F * ramp(0, 5, bait.food)});
    }
    if (instances_.empty()) return 0;
    constexpr std::array<Attribute, 4> attributes{{{3, GL_FLOAT, 0},
                                                   {3, GL_FLOAT, offsetof(DecalInstance, across)},
                                                   {3, GL_FLOAT, offsetof(DecalInstance, along)},
                                                   {2, GL_FLOAT, offsetof(DecalInstance, look)}}};
    set_blend(Blend::over);
    painter.use("decal");
    geometry_.set_instances<DecalInstance>(instances_, attributes);
    geometry_.draw_unindexed(painter.tally, 6, instances_.size());
    return static_cast<std::uint32_t>(instances_.size());
}

}  // namespace veld::render
