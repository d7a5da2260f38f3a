// Measuring a model's meshes.
#pragma once

#include <algorithm>
#include <bitset>
#include <map>
#include <numeric>
#include <tuple>

#include "anatomy/geometry.h"
#include "support/scene.h"
#include "veld/authoring.h"

namespace veld::test {

/// A species from the text of its file.
inline Species species_from(const std::string& json) {
    return must(parse_species(json, "made_up.json"));
}

inline Model model_from(const std::string& json) {
    return must(build_model(species_from(json)));
}

inline std::size_t triangles_in(const Mesh& mesh) {
    return mesh.indices.size() / 3;
}

/// The triangles for whose first vertex `wanted` is true.
inline Mesh triangles_where(const Mesh& mesh, auto wanted) {
    Mesh part;
    for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
        if (!wanted(mesh.vertices[mesh.indices[at - at % 3]])) continue;
        part.indices.push_back(static_cast<std::uint32_t>(part.vertices.size()));
        part.vertices.push_back(mesh.vertices[mesh.indices[at]]);
    }
    return part;
}

struct Extent {
    Float3 low{1e9F, 1e9F, 1e9F};
    Float3 high{-1e9F, -1e9F, -1e9F};

    [[nodiscard]] Float3 size() const { return high - low; }
};

inline Extent extent_of(const Mesh& mesh) {
    Extent box;
    for (const Vertex& vertex : mesh.vertices) {
        for (const auto axis : {&Float3::x, &Float3::y, &Float3::z}) {
            box.low.*axis = std::min(box.low.*axis, vertex.position.*axis);
            box.high.*axis = std::max(box.high.*axis, vertex.position.*axis);
        }
    }
    return box;
}

/// The connected pieces, with the largest first. Vertices at one place become one.
inline std::vector<Mesh> pieces_of(const Mesh& mesh) {
    std::map<std::tuple<float, float, float>, std::uint32_t> places;
    std::vector<std::uint32_t> welded;
    for (const std::uint32_t index : mesh.indices) {
        const Float3 at = mesh.vertices[index].position;
        welded.push_back(places.try_emplace({at.x, at.y, at.z}, index).first->second);
    }
    std::vector<std::uint32_t> leader(mesh.vertices.size());
    std::iota(leader.begin(), leader.end(), 0U);
    const auto piece_of = [&](std::uint32_t index) {
        while (leader[index] != index) index = leader[index] = leader[leader[index]];
        return index;
    };
    for (std::size_t at = 0; at < welded.size(); ++at) {
        const std::uint32_t first = piece_of(welded[at - at % 3]);
        leader[piece_of(welded[at])] = first;
    }
    std::map<std::uint32_t, Mesh> pieces;
    std::map<std::uint32_t, std::uint32_t> moved;
    for (const std::uint32_t index : welded) {
        Mesh& piece = pieces[piece_of(index)];
        const auto [found, fresh] =
            moved.try_emplace(index, static_cast<std::uint32_t>(piece.vertices.size()));
        if (fresh) piece.vertices.push_back(mesh.vertices[index]);
        piece.indices.push_back(found->second);
    }
    std::vector<Mesh> sorted;
    sorted.reserve(pieces.size());
    for (auto& piece : pieces) sorted.push_back(std::move(piece.second));
    std::ranges::stable_sort(sorted, std::greater(), triangles_in);
    return sorted;
}

/// Edges that are not used exactly once in each direction.
inline std::size_t open_edges_of(const Mesh& piece) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> uses;
    for (std::size_t at = 0; at < piece.indices.size(); ++at)
        ++uses[{piece.indices[at], piece.indices[at - at % 3 + (at + 1) % 3]}];
    return static_cast<std::size_t>(std::ranges::count_if(uses, [&](const auto& edge) {
        return edge.second != 1 || !uses.contains({edge.first.second, edge.first.first});
    }));
}

/// Positive if its triangles wind anticlockwise from outside.
inline double volume_of(const Mesh& piece) {
    double volume = 0;
    for (std::size_t at = 0; at < piece.indices.size(); at += 3) {
        const auto corner = [&](std::size_t which) {
            return piece.vertices[piece.indices[at + which]].position;
        };
        volume += dot(corner(0), cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

inline constexpr int shadow_side = 96;
using Shadow = std::bitset<shadow_side * shadow_side>;

/// What it covers of `box`, seen along the axis that is neither `across` nor `up`.
inline Shadow shadow_of(const Mesh& mesh, const Extent& box, float Float3::* across, float Float3::* up) {
    Shadow shadow;
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
        std::array<Vec2f, 3> corners;
        for (std::size_t which = 0; which < 3; ++which) {
            const Float3 place = mesh.vertices[mesh.indices[at + which]].position - box.low;
            corners[which] =
                Vec2f{place.*across / box.size().*across, place.*up / box.size().*up} * (shadow_side - 1);
        }
        const auto [a, b, c] = corners;
        const auto [left, right] = std::minmax({floor_of(a.x), floor_of(b.x), floor_of(c.x)});
        const auto [bottom, top] = std::minmax({floor_of(a.z), floor_of(b.z), floor_of(c.z)});
        for (int y = std::max(bottom, 0); y <= std::min(top, shadow_side - 1); ++y) {
            for (int x = std::max(left, 0); x <= std::min(right, shadow_side - 1); ++x) {
                const Vec2f pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
                const auto [least, most] =
                    std::minmax({cross(b - a, pixel - a), cross(c - b, pixel - b), cross(a - c, pixel - c)});
                if (least > 0 || most < 0) shadow.set(static_cast<std::size_t>(y) * shadow_side + x);
            }
        }
    }
    return shadow;
}

}  // namespace veld::test
