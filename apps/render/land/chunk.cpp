// A plot's triangles: as few as keep its shape, with a skirt that hides the cracks between levels of detail.
#include "render/land/chunk.h"

namespace veld::render {
namespace {

constexpr float tallest_tree = 14;

struct LandVertex {
    vec3 position;
    vec3 normal;
    float water;
};

/// Whether every `stride`th post is enough.
bool keeps_shape(const Plot& plot, int stride) {
    const bool wet = plot.post(0, 0).spot.wet();
    for (int index = 0; index < (plot_quads + 1) * (plot_quads + 1); ++index) {
        const glm::ivec2 at(index % (plot_quads + 1), index / (plot_quads + 1));
        const glm::ivec2 low = glm::min(at / stride * stride, plot_quads - stride);
        const vec2 share = vec2(at - low) / static_cast<float>(stride);
        const auto row = [&](int z) {
            return glm::mix(plot.post(low.x, z).spot.height, plot.post(low.x + stride, z).spot.height,
                            share.x);
        };
        const Spot& spot = plot.post(at.x, at.y).spot;
        const double allowed = plot.step * (spot.outside > 0 || plot.step > 1.5 ? 0.06 : 0.012);
        if (spot.wet() != wet ||
            std::abs(glm::mix(row(low.y), row(low.y + stride), share.y) - spot.height) > allowed)
            return false;
    }
    return true;
}

/// On dry land it is the level of the water beside it, so that the shore falls where the two cross.
float water_level(const Plot& plot, int x, int z) {
    const Spot& spot = plot.post(x, z).spot;
    if (spot.wet()) return spot.water;
    float level = no_water;
    for (int index = 0; index < 9; ++index)
        level = std::max(level, plot.post(x + index % 3 - 1, z + index / 3 - 1).spot.water);
    return level > no_water ? std::min(level, spot.height) : spot.height;
}

void add_skirt(std::vector<LandVertex>& vertices, std::vector<std::uint32_t>& indices, std::uint32_t quads,
               float drop) {
    const std::uint32_t side = quads + 1;
    std::vector<std::uint32_t> rim;
    for (std::uint32_t edge = 0; edge < 4; ++edge) {
        for (std::uint32_t step = 0; step < quads; ++step)
            rim.push_back(
                std::array{step, step * side + quads, side * side - 1 - step, (quads - step) * side}[edge]);
    }
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (std::uint32_t index = 0; index < rim.size(); ++index) {
        LandVertex hem = vertices[rim[index]];
        hem.position.y -= drop;
        vertices.push_back(hem);
        const std::uint32_t next = (index + 1) % (4 * quads);
        indices.insert(indices.end(),
                       {rim[index], rim[next], first + index, rim[next], first + next, first + index});
    }
}

}  // namespace

Chunk::Chunk(const Relief& relief, dvec2 corner, double step)
    : plot_(relief, corner, step),
      trees_(plant_trees(relief, plot_)),
      texels_(paint_plot(relief, plot_, trees_)) {
    std::erase_if(trees_, [&](const Plant& tree) {
        return !Box{dvec2(0), dvec2(plot_.side())}.holds({tree.stand.position.x, tree.stand.position.z});
    });
    fill_texture(Unit::colours, texture_, GL_RGBA, plot_texels,
                 {texels_.front().data(), texels_.size() * sizeof(Bytes)});
    build_mesh();
    build_floors(relief);
}

void Chunk::build_mesh() {
    int stride = 8;
    while (stride > 1 && !keeps_shape(plot_, stride)) stride /= 2;
    const auto quads = static_cast<std::uint32_t>(plot_quads / stride);
    std::vector<LandVertex> vertices;
    for (int z = 0; z <= plot_quads; z += stride) {
        for (int x = 0; x <= plot_quads; x += stride) {
            const Post& post = plot_.post(x, z);
            vertices.push_back(
                {{post.place.x, post.spot.height, post.place.y}, post.normal, water_level(plot_, x, z)});
            lowest_ = std::min(lowest_, post.spot.height);
            highest_ = std::max(highest_, post.spot.top());
        }
    }
    std::vector<std::uint32_t> land;
    std::vector<std::uint32_t> water;
    const auto join = [&](std::initializer_list<std::uint32_t> corners) {
        land.insert(land.end(), corners);
        if (std::ranges::any_of(
                corners, [&](std::uint32_t at) { return vertices[at].water > vertices[at].position.y; }))
            water.insert(water.end(), corners);
    };
    for (std::uint32_t quad = 0; quad < quads * quads; ++quad) {
        const std::uint32_t a = quad + quad / quads;
        const std::uint32_t b = a + quads + 1;
        const auto rise = [&](std::uint32_t one, std::uint32_t other) {
            return std::abs(vertices[one].position.y - vertices[other].position.y);
        };
        // The fold runs along the slope's contour, which keeps banks and ridges smooth.
        const bool falling = rise(a, b + 1) < rise(a + 1, b);
        join({a, b, falling ? b + 1 : a + 1});
        join({falling ? a : b, b + 1, a + 1});
    }
    add_skirt(vertices, land, quads, static_cast<float>(plot_.step) * 2);
    land_indices_ = land.size();
    water_indices_ = water.size();
    land.insert(land.end(), water.begin(), water.end());
    constexpr std::array<Attribute, 3> attributes{
        {{3, GL_FLOAT, 0}, {3, GL_FLOAT, sizeof(vec3)}, {1, GL_FLOAT, 2 * sizeof(vec3)}}};
    geometry_.set_vertices<LandVertex>(vertices, attributes);
    geometry_.set_indices(land);
}

void Chunk::build_floors(const Relief& relief) {
    Carving floors;
    const auto step = static_cast<float>(plot_.step);
    for (int index = 0; index < plot_quads * plot_quads; ++index) {
        const vec2 place = vec2(index % plot_quads, index / plot_quads) * step;
        const std::optional<float> floor = relief.upper_floor(plot_.corner + dvec2(place));
        if (!floor) continue;
        const vec3 middle(place.x, *floor - 0.15F, place.y);
        floors.beam(middle - vec3(step / 2, 0, 0), middle + vec3(step / 2, 0, 0), {step, 0.3F},
                    Carving::plain(0xB4AA94));
        highest_ = std::max(highest_, *floor);
    }
    if (!floors.empty()) floors_ = floors.upload();
}

std::pair<vec3, vec3> Chunk::extent(const View& view) const {
    const vec3 half(plot_.side() / 2, (highest_ + tallest_tree - lowest_) / 2, plot_.side() / 2);
    return {corner_from(view) + half + vec3(0, lowest_, 0),
            half + vec3(tallest_tree / 2, 0, tallest_tree / 2)};
}

vec3 Chunk::gap(const View& view) const {
    const vec3 corner = corner_from(view);
    return glm::clamp(vec3(0), corner + vec3(0, lowest_, 0),
                      corner + vec3(plot_.side(), highest_, plot_.side()));
}

const std::vector<Plant>& Chunk::grass(const Relief& relief) {
    if (!grass_) grass_ = plant_grass(relief, plot_, texels_);
    return *grass_;
}

void Chunk::draw_land(Painter& painter, const View& view) const {
    bind_texture(Unit::colours, texture_);
    painter.set_part({corner_from(view), plot_.side()});
    geometry_.draw_range(painter.tally, 0, land_indices_);
}

void Chunk::draw_water(Painter& painter, const View& view) const {
    if (water_indices_ == 0) return;
    painter.set_part({corner_from(view), plot_.side()});
    geometry_.draw_range(painter.tally, land_indices_, water_indices_);
}

void Chunk::draw_floors(Painter& painter, const View& view) {
    if (!floors_) return;
    set_stands(*floors_, std::array{Stand{corner_from(view)}});
    floors_->draw(painter.tally);
}

}  // namespace veld::render
