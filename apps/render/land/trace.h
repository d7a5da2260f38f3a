// The outline of a feature, and how far inside it points lie.
#pragma once

#include <vector>

#include "render/gl/maths.h"
#include "veld/terrain.h"

namespace veld::render {

class Trace {
public:
    explicit Trace(const Feature& of);

    /// Metres from its outline: positive inside.
    [[nodiscard]] double inset(dvec2 at) const;
    /// Of a polygon, or at even steps round an ellipse.
    [[nodiscard]] std::vector<dvec2> corners(int round_an_ellipse) const;
    /// Each stretch of a line alone, or else the whole of it.
    [[nodiscard]] std::vector<Trace> pieces() const;
    /// Metres, with a solid's default.
    [[nodiscard]] float height() const { return static_cast<float>(feature.height.value_or(2)); }

    Feature feature;
    std::vector<dvec2> points;
    Box box;

private:
    dvec2 axis_;
};

[[nodiscard]] bool same_features(const Feature& one, const Feature& other);

}  // namespace veld::render
