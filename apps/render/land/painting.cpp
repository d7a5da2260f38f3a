// The colours of the land, in sRGB: by climate, slope, cover and depth, with shores, roads and shade on top.
#include "render/land/plot.h"

namespace veld::render {
namespace {

constexpr std::uint32_t sand = 0xD2C296;
constexpr std::uint32_t shallows = 0x62B0A0;
constexpr std::uint32_t deeps = 0x1F6690;
constexpr std::size_t texel_count = std::size_t{plot_texels} * plot_texels;

vec3 grass_colour(const Relief& relief, dvec2 at, double step) {
    // A pattern much finer than the posts would only be speckle.
    const auto pattern = [&](double size, std::uint64_t salt) {
        return step < size / 2 ? patches(at, size, salt) - 0.5F : 0.0F;
    };
    const CellClimate climate = relief.climate_at(at);
    const float broad = pattern(5000, 29) * 0.9F + pattern(700, 31) * 0.5F + pattern(150, 33) * 0.6F;
    const float moisture =
        climate.moisture +
        (broad * 0.2F + pattern(34, 35) * 0.42F + pattern(8, 37) * 0.22F) * ramp(0, 0.3, climate.moisture);
    vec3 colour = glm::mix(rgb(0xDCC08A), rgb(0xBCAC5E), ramp(0.06, 0.26, moisture));
    colour = glm::mix(colour, rgb(0x80A24E), ramp(0.28, 0.56, moisture));
    colour = glm::mix(colour, rgb(0x568C48), ramp(0.54, 0.85, moisture));
    const float warmth = climate.temperature + 5 * broad;
    colour = glm::mix(colour, rgb(0x8E9674), ramp(5, -2, warmth));
    return glm::mix(colour, rgb(0xE8EEF2), ramp(-5.5, -7, warmth)) * (1 + 0.1F * pattern(3.1, 39));
}

vec3 bed_colour(float depth) {
    return glm::mix(glm::mix(rgb(sand) * 0.88F, rgb(shallows), depth / (depth + 0.35F)), rgb(deeps),
                    depth * depth / (depth * depth + 5));
}

vec3 post_colour(const Relief& relief, const Plot& plot, const Post& post) {
    const Spot& spot = post.spot;
    if (spot.wet() && spot.height >= relief.sea_level()) return bed_colour(spot.water - spot.height);
    const dvec2 at = plot.corner + dvec2(post.place);
    vec3 colour = grass_colour(relief, at, plot.step);
    if (spot.forest) colour = glm::mix(colour, rgb(0x446C38), plot.step > 6 ? 0.85F : 0.5F);
    const float mottle = noise(at / std::max(5.0, 2 * plot.step), 41);
    const vec3 rock = glm::mix(rgb(0x86807A), rgb(0xA29886), mottle);
    colour = glm::mix(colour, rgb(0x9A9462), 0.55F * ramp(0.93, 0.82, post.normal.y));
    colour = glm::mix(colour, rock, spot.bare ? 1 : ramp(0.82, 0.72, post.normal.y + 0.08 * (mottle - 0.5)));
    // The country beyond the map is a little duller, so that the edge can be made out.
    return spot.outside > 0 ? colour * vec3(0.93F, 0.94F, 0.97F) : colour;
}

class LandColours {
public:
    LandColours(const Relief& relief, const Plot& plot)
        : plot_(&plot), texel_(plot.side() / (plot_texels - 1.0)), colours_(texel_count) {
        constexpr int posts = plot_quads + 1;
        std::vector<vec4> corners;
        for (int index = 0; index < posts * posts; ++index) {
            const Post& post = plot.post(index % posts, index / posts);
            corners.emplace_back(post_colour(relief, plot, post), post.spot.road ? 1 : 0);
        }
        for (int index = 0; index < plot_texels * plot_texels; ++index) {
            const vec2 cell = vec2(index % plot_texels, index / plot_texels) / 4.0F;
            const glm::ivec2 low = glm::min(glm::ivec2(cell), plot_quads - 1);
            const vec2 share = cell - vec2(low);
            const vec4* first = &corners[low.y * posts + low.x];
            colours_[index] = glm::mix(glm::mix(first[0], first[1], share.x),
                                       glm::mix(first[posts], first[posts + 1], share.x), share.y);
        }
    }

    /// Calls `visit(index, place)` for each texel in a box.
    template <class Visit>
    void each_in(const Box& box, const Visit& visit) const {
        if (!box.meets(plot_->box())) return;
        const glm::ivec2 first(glm::ceil((plot_->box().nearest(box.low) - plot_->corner) / texel_));
        const glm::ivec2 last = glm::min(
            glm::ivec2((plot_->box().nearest(box.high) - plot_->corner) / texel_ + 1e-6), plot_texels - 1);
        for (int z = first.y; z <= last.y; ++z) {
            for (int x = first.x; x <= last.x; ++x)
                visit(z * plot_texels + x, plot_->corner + dvec2(x, z) * texel_);
        }
    }

    /// For each texel, the metres that it lies inside features of one kind; at least `-reach`.
    [[nodiscard]] std::vector<float> insets(const Relief& relief, FeatureKind kind, double reach) const {
        std::vector<float> field;
        for (const Trace& trace : relief.markings()) {
            if (trace.feature.kind != kind) continue;
            each_in(trace.box.grown(reach), [&](int index, dvec2 at) {
                if (field.empty()) field.assign(texel_count, static_cast<float>(-reach));
                field[index] = std::max(field[index], static_cast<float>(trace.inset(at)));
            });
        }
        return field;
    }

    void lay_roads(const Relief& relief) {
        const double verge = std::max(4 * texel_, 1.0);
        const std::vector<float> roads = insets(relief, FeatureKind::road, verge);
        for (std::size_t index = 0; index < roads.size(); ++index) {
            colours_[index].a =
                std::max(colours_[index].a, static_cast<float>(0.5 + roads[index] / verge / 2));
            tint(index, rgb(0xA8A462), 0.5F * ramp(-1, 0.2, roads[index]));
        }
    }

    void lay_sea(float level) {
        if (level == no_water) return;
        each_in(plot_->box(), [&](int index, dvec2 at) {
            const float above = plot_->height_at(vec2(at - plot_->corner)) - level;
            tint(index,
                 above < 0 ? bed_colour(-above) : rgb(sand) * glm::mix(0.9F, 1.06F, ramp(0, 0.3, above)),
                 ramp(1.1, 0.6, above));
        });
    }

    void lay_shores(const Relief& relief) {
        const std::vector<float> waters = insets(relief, FeatureKind::water, 2 + texel_);
        for (std::size_t index = 0; index < waters.size(); ++index) {
            const float inside = waters[index];
            const vec2 place = vec2(index % plot_texels, index / plot_texels) * static_cast<float>(texel_);
            const Spot& spot = plot_->post_near(place).spot;
            // A river flows on beyond the map, so its outline there is no shore.
            if (spot.outside > 0 && spot.wet()) continue;
            tint(index, rgb(sand) * 0.93F,
                 ramp(-1.3, -0.5, inside) * ramp(0.8, 0, inside) * ramp(3, 1, texel_));
            // Far off, a stream can slip between the posts.
            if (plot_->step > 1.5 && !spot.wet())
                tint(index, glm::mix(rgb(shallows), rgb(deeps), 0.5F),
                     ramp(0, texel_, inside) * ramp(2 * plot_->step, plot_->step, inside));
            colours_[index].a = std::min(colours_[index].a, ramp(0.5, -0.5, inside));
        }
    }

    void cast_shade(const Relief& relief, std::span<const Plant> trees) {
        const vec3 dark = rgb(0x24402C);
        for (const FeatureKind kind : {FeatureKind::structure, FeatureKind::wall}) {
            const double reach = kind == FeatureKind::wall ? 0.7 : 1.8;
            const std::vector<float> built = insets(relief, kind, reach);
            for (std::size_t index = 0; index < built.size(); ++index)
                tint(index, rgb(0x4C4C38), 0.55F * ramp(-reach, 0.3, built[index]));
        }
        for (const Plant& tree : trees) {
            const dvec2 foot = plot_->corner + dvec2(tree.stand.position.x, tree.stand.position.z);
            const double radius = tree.stand.size.x * (tree.kind >= PlantKind::bush ? 0.85 : 0.5);
            each_in(Box{foot, foot}.grown(radius), [&](int index, dvec2 at) {
                tint(index, dark, 0.36F * ramp(radius, 0.3 * radius, glm::distance(at, foot)));
            });
        }
    }

    [[nodiscard]] std::vector<Bytes> bytes() const {
        std::vector<Bytes> all(texel_count);
        std::ranges::transform(colours_, all.begin(),
                               [](vec4 colour) { return to_bytes(vec3(colour), colour.a); });
        return all;
    }

private:
    void tint(std::size_t index, vec3 colour, float share) {
        colours_[index] = {glm::mix(vec3(colours_[index]), colour, share), colours_[index].a};
    }

    const Plot* plot_;
    double texel_;
    std::vector<vec4> colours_;
};

}  // namespace

std::vector<Bytes> paint_plot(const Relief& relief, const Plot& plot, std::span<const Plant> trees) {
    LandColours colours(relief, plot);
    colours.lay_roads(relief);
    colours.lay_sea(relief.sea_level());
    colours.lay_shores(relief);
    colours.cast_shade(relief, trees);
    return colours.bytes();
}

}  // namespace veld::render
