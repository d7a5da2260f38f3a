// Distances to masses, and to their smooth union.
#include "meshgen/sdf.h"

#include <algorithm>

namespace veld::skin {
namespace {

Float3 lesser(Float3 a, Float3 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}

Float3 greater(Float3 a, Float3 b) {
    return -lesser(-a, -b);
}

/// The lesser, rounded off where the two are within `gap`.
float melted(float a, float b, float gap) {
    const float overlap = gap - std::abs(a - b);
    return std::min(a, b) - (overlap > 0 ? square(overlap) / (4 * gap) : 0);
}

}  // namespace

Solid::Solid(const Mass& mass, float finest)
    : blend_(mass.blend),
      narrowing_(1 / mass.width),
      squareness_(mass.squareness),
      care_(mass.care),
      bevel_(finest),
      cut_(mass.cut) {
    const auto radius_of = [&](const Knot& knot) {
        return std::max(knot.radius, finest * std::max(1.0F, narrowing_));
    };
    const auto narrowed = [&](Float3 at) { return Float3{at.x * narrowing_, at.y, at.z}; };
    for (std::size_t index = 0; index < mass.knots.size(); ++index) {
        const Knot& knot = mass.knots[index];
        const Float3 extent = Float3{mass.width, 1, 1} * (radius_of(knot) * (1 + 0.2F * squareness_));
        low_ = lesser(low_, knot.at - extent);
        high_ = greater(high_, knot.at + extent);
        if (index > 0 && index + 1 == mass.knots.size()) break;
        const Knot& next = mass.knots[std::min(index + 1, mass.knots.size() - 1)];
        const Float3 span = narrowed(next.at - knot.at);
        const float size = std::max(length(span), 1e-5F);
        const float taper = (radius_of(next) - radius_of(knot)) / size;
        const float lean = taper / std::sqrt(std::max(1 - square(taper), 1e-6F));
        stretches_.push_back({narrowed(knot.at), unit(span), size, radius_of(knot), taper, lean, knot.joint});
    }
}

Solid::Nearest Solid::nearest(Float3 point) const {
    const Float3 narrowed{point.x * narrowing_, point.y, point.z};
    Nearest best{.care = care_};
    Float3 outward;
    for (const Stretch& stretch : stretches_) {
        const Float3 offset = narrowed - stretch.from;
        const float ahead = dot(offset, stretch.along);
        const float aside = std::sqrt(std::max(dot(offset, offset) - square(ahead), 0.0F));
        const float along = std::clamp(ahead + aside * stretch.lean, 0.0F, stretch.length);
        const Float3 out = offset - stretch.along * along;
        float far = length(out);
        if (squareness_ > 0) {
            const Float3 squares{square(out.x), square(out.y), square(out.z)};
            far = mix(far, std::sqrt(length(squares)), squareness_);
        }
        const float radius = stretch.radius + stretch.taper * along;
        if (far - radius >= best.distance) continue;
        best = {far - radius, radius, stretch.joint, care_};
        outward = out;
    }
    if (narrowing_ != 1) {
        const float steepness = length(Float3{outward.x * narrowing_, outward.y, outward.z});
        if (steepness > 0) best.distance *= length(outward) / steepness;
    }
    if (cut_) best.distance = -melted(-best.distance, -cut_->above(point), bevel_);
    return best;
}

bool Solid::farther_than(Float3 point, float distance) const {
    const auto past = [&](float Float3::* axis) {
        return point.*axis - std::clamp(point.*axis, low_.*axis, high_.*axis);
    };
    const Float3 outside{past(&Float3::x), past(&Float3::y), past(&Float3::z)};
    return dot(outside, outside) > square(std::max(distance, 0.0F));
}

Sdf::Sdf(const std::vector<Mass>& masses, float finest) {
    for (const Mass& mass : masses) {
        const Solid& solid = solids_.emplace_back(mass, finest);
        const Float3 swelling = Float3{1, 1, 1} * (mass.blend / 2);
        low = lesser(low, solid.low_ - swelling);
        high = greater(high, solid.high_ + swelling);
    }
}

float Sdf::operator()(Float3 point) const {
    float distance = 1e9F;
    for (const Solid& solid : solids_) {
        if (!solid.farther_than(point, distance + solid.blend_))
            distance = melted(distance, solid(point), solid.blend_);
    }
    return distance;
}

Solid::Nearest Sdf::nearest(Float3 point) const {
    Solid::Nearest best;
    for (const Solid& solid : solids_) {
        if (solid.farther_than(point, best.distance)) continue;
        const Solid::Nearest found = solid.nearest(point);
        if (found.distance < best.distance) best = found;
    }
    return best;
}

Float3 Sdf::normal(Float3 point, float step) const {
    const auto slope = [&](Float3 way) {
        const auto folded = [&](Float3 at) { return (*this)({std::abs(at.x), at.y, at.z}); };
        return folded(point + way) - folded(point - way);
    };
    return unit({slope({step, 0, 0}), slope({0, step, 0}), slope({0, 0, step})});
}

Float3 Sdf::surface(Float3 inside, Float3 way) const {
    constexpr int steps = 40;
    constexpr float least_step = 0.002F;
    way = unit(way);
    for (int step = 0; step < steps; ++step) {
        const float depth = -(*this)(inside);
        if (depth <= 0) return step == 0 ? inside : inside + way * depth;
        inside = inside + way * std::max(depth, least_step);
    }
    return inside;
}

}  // namespace veld::skin
