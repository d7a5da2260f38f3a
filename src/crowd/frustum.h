// What a camera sees, and how large.
#pragma once

#include <algorithm>

#include "anatomy/geometry.h"
#include "veld/crowd.h"

namespace veld {

class CrowdFrustum {
public:
    CrowdFrustum() = default;
    /// Both must be valid.
    CrowdFrustum(const CrowdCamera& camera, const CrowdSettings& settings)
        : eye_(camera.position),
          forward_(unit(camera.forward)),
          right_(unit(cross(forward_, camera.up), unit(cross(forward_, {0, 0, 1}), {1, 0, 0}))),
          up_(cross(right_, forward_)),
          range_(camera.range),
          margin_(settings.margin),
          surround_(std::min(settings.surround, camera.range)),
          orthographic_(camera.orthographic_height > 0) {
        const double half = camera.field_of_view / 2;
        const float rise = orthographic_ ? 0 : static_cast<float>(sine(half) / cosine(half));
        const float aspect = camera.width / camera.height;
        across_ = Side(camera.orthographic_height / 2 * aspect, rise * aspect);
        above_ = Side(camera.orthographic_height / 2, rise);
        focal_ = camera.height / (orthographic_ ? camera.orthographic_height : 2 * rise);
    }

    /// Metres from the eye to a ball that is kept, or else less than 0.
    [[nodiscard]] float distance_to(Vec3 centre, float radius) const {
        const Float3 way = offset_between(eye_, centre);
        const float squared = dot(way, way);
        const float depth = dot(way, forward_);
        const bool seen = across_.beyond(dot(way, right_), depth) <= radius + margin_ &&
                          above_.beyond(dot(way, up_), depth) <= radius + margin_ &&
                          depth >= -radius - margin_;
        return squared < square(range_) && (seen || squared <= square(surround_)) ? std::sqrt(squared) : -1;
    }

    [[nodiscard]] float pixels_a_metre(float distance) const {
        return orthographic_ ? focal_ : focal_ / (distance + 1e-3F);
    }

    /// From 1 down to 0 at the end of its range.
    [[nodiscard]] float opacity_at(float distance) const {
        constexpr float fading_share = 0.05F;
        return std::min((range_ - distance) / (fading_share * range_), 1.0F);
    }

    /// Holds the centre of every ball of this radius that is kept.
    [[nodiscard]] Bounds bounds(float radius) const {
        Vec2f low{-surround_, -surround_};
        Vec2f high{surround_, surround_};
        const float slack = radius + margin_;
        for (const float depth : {-slack, range_}) {
            for (const Vec2f corner : {Vec2f{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
                const Float3 at = forward_ * depth + right_ * (corner.x * across_.reach(depth, slack)) +
                                  up_ * (corner.z * above_.reach(depth, slack));
                low = {std::min(low.x, std::max(at.x, -range_)), std::min(low.z, std::max(at.z, -range_))};
                high = {std::max(high.x, std::min(at.x, range_)), std::max(high.z, std::min(at.z, range_))};
            }
        }
        return {from_above(eye_) + widened(low), from_above(eye_) + widened(high)};
    }

private:
    /// Two opposite planes.
    class Side {
    public:
        Side() = default;
        Side(float half, float spread)
            : half_(half), spread_(spread), cosine_(1 / std::sqrt(1 + square(spread))) {}

        /// Metres outside the nearer one.
        [[nodiscard]] float beyond(float aside, float depth) const {
            return (std::abs(aside) - half_ - depth * spread_) * cosine_;
        }
        /// How far aside a point can be that is `slack` outside it.
        [[nodiscard]] float reach(float depth, float slack) const {
            return half_ + depth * spread_ + slack / cosine_;
        }

    private:
        float half_ = 0;
        float spread_ = 0;
        float cosine_ = 1;
    };

    Vec3 eye_{};
    Float3 forward_{};
    Float3 right_{};
    Float3 up_{};
    float range_ = 0;
    float margin_ = 0;
    float surround_ = 0;
    bool orthographic_ = false;
    float focal_ = 1;
    Side across_;
    Side above_;
};

}  // namespace veld
