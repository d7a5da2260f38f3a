// Rays against the animals, the carcasses and the ground.
#include <algorithm>

#include "base/float_mode.h"
#include "world/host/view.h"
#include "world/ops/traits.h"
#include "world/store/bodies.h"
#include "world/store/nearby.h"

namespace veld {
namespace {

/// No animal is larger against its species, whatever it has inherited.
constexpr float largest_scale = 1.3F;

/// The distances along a ray, seen from above, between which it is in a box.
std::pair<double, double> stretch_within(const Bounds& box, Vec2 from, Vec2 way, double reach) {
    std::pair<double, double> stretch{0, reach};
    for (const double Vec2::* axis : {&Vec2::x, &Vec2::z}) {
        if (way.*axis == 0) continue;
        const double low = (box.low.*axis - from.*axis) / way.*axis;
        const double high = (box.high.*axis - from.*axis) / way.*axis;
        stretch = {std::max(stretch.first, std::min(low, high)),
                   std::min(stretch.second, std::max(low, high))};
    }
    return stretch;
}

/// The distances along a ray, seen from above, between which it is where any animal may be.
std::pair<double, double> stretch_among_animals(const WorldState& state, Vec2 from, Vec2 way, double reach,
                                                double margin) {
    const CellBox& cells = state.lookups.places.extent();
    const Bounds box = grown({state.frame().metres(CellIndex::centre_of(cells.west, cells.north)),
                              state.frame().metres(CellIndex::centre_of(cells.east, cells.south))},
                             CellIndex::cell_metres + margin);
    return stretch_within(box, from, way, reach);
}

/// Calls `visit(index)` at least once for each animal within `margin` of a ray as far as `reach`, a stretch
/// at a time from the nearest. `visit` may lessen `reach`.
template <class Visit>
void each_along(WorldState& state, Vec2 from, Vec2 way, const double& reach, double margin,
                const Visit& visit) {
    if (state.animals.size() == 0) return;
    update_lookups(state);
    if (length(way) * std::min(reach, 1e30) < CellIndex::cell_metres)
        return each_animal_near(state, from, length(way) * std::min(reach, 1e30) + margin, visit);
    const auto [first, last] = stretch_among_animals(state, from, way, reach, margin);
    const double stride = CellIndex::cell_metres / length(way);
    const double stretches = (last - first) / stride;
    if (stretches > state.animals.size()) {
        for (std::uint32_t index = 0; index < state.animals.size(); ++index) visit(index);
        return;
    }
    for (std::uint32_t done = 0; done <= stretches && first + done * stride <= reach; ++done) {
        const Vec2 near = from + way * (first + done * stride);
        const Vec2 far = from + way * std::min(first + (done + 1) * stride, reach);
        const Bounds box{{std::min(near.x, far.x), std::min(near.z, far.z)},
                         {std::max(near.x, far.x), std::max(near.z, far.z)}};
        each_animal_in(state, grown(box, margin), visit);
    }
}

/// The nearest body along a ray so far.
class BodyRay {
public:
    BodyRay(WorldState& state, Vec3 origin, Vec3 way, double reach)
        : state_(state), origin_(origin), way_(way), reach_(reach) {}

    std::optional<RayHit> cast() {
        float margin = 0;
        for (std::uint32_t species = 0; species < state_.alive.size(); ++species) {
            if (state_.alive[species] == 0) continue;
            for (const BodyForm form :
                 {BodyForm::common, BodyForm::female, BodyForm::male, BodyForm::young}) {
                if (const HitShape* shape =
                        state_.species_table.hit_shape(static_cast<std::uint16_t>(species), form))
                    margin = std::max(margin, largest_scale * shape->reach());
            }
        }
        each_along(state_, from_above(origin_), from_above(way_), reach_, margin, [&](std::uint32_t index) {
            if (passes_near(state_.position(index), margin) && !state_.animals.has(index, flag::dying) &&
                !is_hidden(state_, index))
                try_animal(index);
        });
        for (const CarcassRecord& carcass : state_.carcasses) {
            if (carcass.species != CarcassRecord::bait) try_carcass(carcass);
        }
        return hit_;
    }

private:
    /// How far along the ray it comes nearest to a point.
    [[nodiscard]] double abreast_of(Vec3 point) const {
        return (point.x - origin_.x) * way_.x + (point.y - origin_.y) * way_.y +
               (point.z - origin_.z) * way_.z;
    }
    [[nodiscard]] Vec3 point_at(double distance) const {
        return at_height(from_above(origin_) + from_above(way_) * distance, origin_.y + way_.y * distance);
    }
    [[nodiscard]] bool passes_near(Vec3 point, double margin) const {
        const Vec3 nearest = point_at(std::clamp(abreast_of(point), 0.0, reach_));
        return square(nearest.x - point.x) + square(nearest.y - point.y) + square(nearest.z - point.z) <=
               square(margin);
    }

    void try_animal(std::uint32_t index) {
        const Animal animal = view_of(state_, index);
        const Animals& animals = state_.animals;
        Stance stance{.id = animal.id,
                      .form = form_of(animal.sex, animal.growth),
                      .action = animal.action,
                      .mood = animal.mood,
                      .speed = animal.speed / std::sqrt(animal.scale),
                      .airborne = animal.airborne,
                      .swimming = animal.swimming,
                      .jumping = animal.jump_phase > 0};
        const bool afoot = !animal.airborne && !state_.species_of(index).swims();
        const float rise =
            afoot ? dot(Vec2f{animals.rise_x[index], animals.rise_z[index]}, animals.heading(index))
                  : animal.climb / (animal.speed + 1);
        const Transform place{
            motions::attitude(animal.yaw, motions::elevation_of({0, rise, 1})), {}, animal.scale};
        if (animal.attention)
            stance.attention =
                transform_point(inverse(place), offset_between(animal.position, *animal.attention));
        try_body({.animal = animal.handle}, animal.species, animal.position, place, stance);
    }

    void try_carcass(const CarcassRecord& carcass) {
        const Transform place{motions::attitude(carcass.yaw, 0), {}, carcass.scale};
        const Carcass seen = view_of(state_, carcass);
        try_body({.carcass = carcass.id}, carcass.species, seen.position, place,
                 {.id = carcass.id, .form = form_of(seen.sex, seen.growth), .dead = true});
    }

    void try_body(RayHit body, std::uint16_t species, Vec3 position, const Transform& place,
                  const Stance& stance) {
        const HitShape* shape = state_.species_table.hit_shape(species, stance.form);
        if (shape == nullptr || !passes_near(position, place.scale * shape->reach())) return;
        // From just outside the body, so that floats are exact however long the ray.
        const double start = std::max(abreast_of(position) - place.scale * shape->reach(), 0.0);
        const Transform into = inverse(place);
        const auto met =
            shape->cast_ray(stance, transform_point(into, offset_between(position, point_at(start))),
                            rotated(into.rotation, offset_between({}, way_)));
        if (!met) return;
        body.distance = start + met->distance * place.scale;
        if (body.distance > reach_ || (hit_ && body.distance == reach_ && stance.id >= id_)) return;
        body.position = point_at(body.distance);
        body.zone = met->zone;
        reach_ = body.distance;
        id_ = stance.id;
        hit_ = body;
    }

    WorldState& state_;
    Vec3 origin_;
    Vec3 way_;
    double reach_;
    std::uint64_t id_ = 0;
    std::optional<RayHit> hit_;
};

/// A sight line may graze a terrain, which a shot may not.
bool clears_terrain(const Heightfield& terrain, Vec3 from, Vec3 to) {
    constexpr double slack = 0.03;  // Metres.
    const Vec2 span = from_above(to) - from_above(from);
    const std::int32_t samples = floor_of(2 * length(span) / terrain.cell());
    for (std::int32_t sample = 1; sample < samples; ++sample) {
        const double share = static_cast<double>(sample) / samples;
        const Vec3 at = at_height(from_above(from) + span * share, mix(from.y, to.y, share));
        const Surface surface = terrain.surface(at);
        if (surface.loaded && !surface.bridge && at.y < surface.height - slack) return false;
    }
    return true;
}

}  // namespace

bool World::is_clear_shot(Vec3 from, Vec3 to) const {
    const StandardFloats floats;
    if (!is_position(from) || !is_position(to)) return false;
    // Nothing stands beyond the ground's bounds.
    const Bounds bounds = state_->ground->bounds();
    const Vec2 span = from_above(to) - from_above(from);
    const auto [first, last] = stretch_within(bounds, from_above(from), span, 1);
    if (first >= last) return true;
    const auto along = [&](double share) {
        return at_height(from_above(from) + span * share, mix(from.y, to.y, share));
    };
    return state_->ground->sees(along(first), along(last)) &&
           (state_->own_ground || clears_terrain(state_->terrain, along(first), along(last)));
}

std::optional<RayHit> World::pick(Vec3 origin, Vec3 direction, double reach) const {
    const StandardFloats floats;
    const double size = std::sqrt(square(direction.x) + square(direction.y) + square(direction.z));
    if (!is_position(origin) || !is_position(direction) || size == 0 || !(reach >= 0)) return std::nullopt;
    return BodyRay(*state_, origin, {direction.x / size, direction.y / size, direction.z / size}, reach)
        .cast();
}

std::optional<RayHit> World::cast_ray(Vec3 origin, Vec3 direction, double reach) const {
    const std::optional<RayHit> hit = pick(origin, direction, reach);
    return hit && is_clear_shot(origin, hit->position) ? hit : std::nullopt;
}

}  // namespace veld
