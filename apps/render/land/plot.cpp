// Sampling a plot's heights.
#include "render/land/plot.h"

namespace veld::render {

Plot::Plot(const Relief& relief, dvec2 low_corner, double spacing)
    : corner(low_corner), step(spacing), posts_(std::size_t{posts_a_side} * posts_a_side) {
    for (int z = -1; z <= plot_quads + 1; ++z) {
        for (int x = -1; x <= plot_quads + 1; ++x) {
            const dvec2 place = dvec2(x, z) * step;
            changed_post(x, z) = {relief.at(corner + place, step), vec2(place)};
        }
    }
    for (int z = 0; z <= plot_quads; ++z) {
        for (int x = 0; x <= plot_quads; ++x) {
            changed_post(x, z).normal =
                glm::normalize(vec3(post(x - 1, z).spot.height - post(x + 1, z).spot.height, 2 * step,
                                    post(x, z - 1).spot.height - post(x, z + 1).spot.height));
        }
    }
    smooth_shores(relief);
}

/// The ground knows only whole cells, which would make every bank a staircase.
void Plot::smooth_shores(const Relief& relief) {
    std::vector<const Trace*> waters;
    for (const Trace& trace : relief.markings()) {
        if (trace.feature.kind == FeatureKind::water && trace.box.meets(box().grown(2 * step)))
            waters.push_back(&trace);
    }
    if (waters.empty()) return;
    const auto inset = [&](dvec2 at) {
        double deepest = -1e9;
        for (const Trace* water : waters) deepest = std::max(deepest, water->inset(at));
        return deepest;
    };
    const auto beside_shore = [&](int x, int z) {
        const bool wet = post(x, z).spot.wet();
        return post(x - 1, z).spot.wet() != wet || post(x + 1, z).spot.wet() != wet ||
               post(x, z - 1).spot.wet() != wet || post(x, z + 1).spot.wet() != wet;
    };
    std::vector<Post*> shore;
    for (int z = 0; z <= plot_quads; ++z) {
        for (int x = 0; x <= plot_quads; ++x) {
            if (beside_shore(x, z) && post(x, z).spot.outside == 0) shore.push_back(&changed_post(x, z));
        }
    }
    for (Post* moved : shore) {
        constexpr double nudge = 0.01;
        const dvec2 at = corner + dvec2(moved->place);
        const double inside = inset(at);
        if (std::abs(inside) > step / 2) continue;
        const dvec2 inward =
            dvec2(inset(at + dvec2(nudge, 0)) - inside, inset(at + dvec2(0, nudge)) - inside) / nudge;
        moved->place -= vec2(inward * inside);
        moved->spot.height = moved->spot.top();
        moved->spot.water = no_water;
    }
}

const Post& Plot::post_near(vec2 place) const {
    const glm::ivec2 index = glm::clamp(glm::ivec2(place / static_cast<float>(step) + 0.5F), 0, plot_quads);
    return post(index.x, index.y);
}

float Plot::height_at(vec2 place) const {
    const vec2 cell = glm::clamp(place / static_cast<float>(step), 0.0F, static_cast<float>(plot_quads));
    const glm::ivec2 low(cell);
    const vec2 share = cell - vec2(low);
    const auto along = [&](int z) {
        return glm::mix(post(low.x, z).spot.height, post(low.x + 1, z).spot.height, share.x);
    };
    return glm::mix(along(low.y), along(low.y + 1), share.y);
}

}  // namespace veld::render
