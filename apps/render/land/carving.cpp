// The simple solids.
#include "render/land/carving.h"

namespace veld::render {

std::uint32_t Carving::add(vec3 position, vec4 colour) {
    corners_.push_back({position, to_bytes(vec3(colour), colour.a)});
    return static_cast<std::uint32_t>(corners_.size() - 1);
}

void Carving::face(std::initializer_list<vec3> corners, vec4 colour) {
    const auto first = static_cast<std::uint32_t>(corners_.size());
    for (const vec3 corner : corners) {
        const std::uint32_t last = add(corner, colour);
        if (last >= first + 2) join(first, last - 1, last);
    }
}

void Carving::beam(vec3 from, vec3 to, vec2 section, vec4 colour) {
    const vec3 way = glm::normalize(to - from + vec3(1e-5F, 0, 0));
    const vec3 side = glm::normalize(glm::cross(vec3(0, 1, 1e-4F), way));
    const vec3 across = side * (section.x / 2);
    const vec3 over = glm::cross(way, side) * (section.y / 2);
    const auto first = static_cast<std::uint32_t>(corners_.size());
    for (const vec3 end : {from, to}) {
        for (const vec3 corner : {-across - over, across - over, across + over, over - across})
            add(end + corner, colour);
    }
    for (std::uint32_t corner = 0; corner < 4; ++corner) {
        const std::uint32_t next = (corner + 1) % 4;
        join(first + corner, first + next, first + 4 + next);
        join(first + corner, first + 4 + next, first + 4 + corner);
    }
    for (const std::uint32_t corner : {1U, 2U}) {
        join(first, first + corner + 1, first + corner);
        join(first + 4, first + 4 + corner, first + 5 + corner);
    }
}

void Carving::lathe(vec3 foot, std::initializer_list<Ring> rings, int sides, float roughness, vec4 colour) {
    GridRandom dice(static_cast<std::int64_t>(corners_.size()), sides, 51);
    std::vector<std::uint32_t> below;
    float turn = dice.between(0, static_cast<float>(sides));
    for (const Ring& ring : rings) {
        const vec4 shaded(vec3(colour) * ring.shade, colour.a);
        std::vector<std::uint32_t> above;
        for (int side = 0; side < sides; ++side) {
            const float angle = (static_cast<float>(side) + turn) * full_turn / static_cast<float>(sides);
            const float radius = ring.radius * (1 + roughness * dice.between(-1, 1));
            const vec3 corner(radius * std::sin(angle),
                              ring.y + 0.6F * ring.radius * roughness * dice.between(-1, 1),
                              radius * std::cos(angle));
            above.push_back(side > 0 && ring.radius == 0 ? above.front() : add(foot + corner, shaded));
        }
        for (std::size_t side = 0; side < below.size(); ++side) {
            const std::size_t next = (side + 1) % below.size();
            if (below[side] != below[next]) join(below[side], below[next], above[side]);
            if (above[side] != above[next]) join(below[next], above[next], above[side]);
        }
        below = std::move(above);
        turn += 0.5F;
    }
}

Geometry Carving::upload() const {
    constexpr std::array<Attribute, 2> attributes{{{3, GL_FLOAT, 0}, {4, GL_UNSIGNED_BYTE, sizeof(vec3)}}};
    Geometry geometry;
    geometry.set_vertices<Corner>(corners_, attributes);
    geometry.set_indices(indices_);
    return geometry;
}

void set_stands(Geometry& geometry, std::span<const Stand> stands) {
    constexpr std::array<Attribute, 3> attributes{{{4, GL_FLOAT, 0},
                                                   {2, GL_FLOAT, offsetof(Stand, size)},
                                                   {4, GL_UNSIGNED_BYTE, offsetof(Stand, tint)}}};
    geometry.set_instances(stands, attributes);
}

}  // namespace veld::render
