// Loose triangles into meshes: normals, shared vertices and a level of detail.
#include <cstddef>

#include <meshoptimizer.h>

#include "parts.h"

namespace veld::gltf {
namespace {

constexpr std::size_t minimal_triangles = 1600;
constexpr float minimal_error = 0.02F;  // As a share of the model's size.

/// For each vertex, the first that is the same in the `size` bytes from `offset`.
std::vector<std::uint32_t> first_alike(const Mesh& mesh, std::size_t offset, std::size_t size) {
    std::vector<std::uint32_t> indices(mesh.indices.size());
    meshopt_generateShadowIndexBuffer(indices.data(), mesh.indices.data(), indices.size(),
                                      reinterpret_cast<const char*>(mesh.vertices.data()) + offset,
                                      mesh.vertices.size(), size, sizeof(Vertex));
    return indices;
}

void drop_unused_vertices(Mesh& mesh) {
    mesh.vertices.resize(meshopt_optimizeVertexFetch(mesh.vertices.data(), mesh.indices.data(),
                                                     mesh.indices.size(), mesh.vertices.data(),
                                                     mesh.vertices.size(), sizeof(Vertex)));
}

/// glTF asks for flat shading where there are no normals.
void make_normals(std::span<Vertex> triangle) {
    const Point first = point_of(triangle[0].position);
    const Point across =
        glm::cross(point_of(triangle[1].position) - first, point_of(triangle[2].position) - first);
    for (Vertex& vertex : triangle) {
        if (point_of(vertex.normal) != Point(0)) continue;
        vertex.normal = glm::length(across) > 1e-30 ? plain(glm::normalize(across)) : Float3{0, 1, 0};
    }
}

/// Flat shading makes every edge a seam, which the simplifier would keep, so it sees one smooth normal.
Mesh smoothed(const Mesh& full) {
    Mesh mesh = full;
    const std::vector<std::uint32_t> places = first_alike(mesh, offsetof(Vertex, position), sizeof(Float3));
    std::vector<Point> sums(mesh.vertices.size(), Point(0));
    for (std::size_t i = 0; i < places.size(); ++i)
        sums[places[i]] += point_of(full.vertices[full.indices[i]].normal);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Point sum = sums[places[i]];
        if (glm::length(sum) > 0.5) mesh.vertices[mesh.indices[i]].normal = plain(glm::normalize(sum));
    }
    return mesh;
}

constexpr std::size_t vertex_bytes = offsetof(Vertex, role) + sizeof(Vertex::role);  // Without its padding.

}  // namespace

Mesh weld(const std::vector<Patch>& patches, bool minimal) {
    Mesh mesh;
    for (const Patch& patch : patches) {
        if (patch.minimal != minimal) continue;
        for (const Corner& corner : patch.corners) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back(corner.vertex);
        }
    }
    if (mesh.vertices.empty()) return mesh;
    for (std::size_t first = 0; first < mesh.vertices.size(); first += 3)
        make_normals(std::span(mesh.vertices).subspan(first, 3));
    mesh.indices = first_alike(mesh, 0, vertex_bytes);
    drop_unused_vertices(mesh);
    return mesh;
}

Mesh simplified(const Mesh& full) {
    if (full.indices.size() <= 3 * minimal_triangles) return full;
    Mesh mesh = smoothed(full);
    mesh.indices = first_alike(mesh, 0, vertex_bytes);
    drop_unused_vertices(mesh);  // The simplifier would take them for seams.
    const std::vector<std::uint32_t> indices = mesh.indices;
    mesh.indices.resize(meshopt_simplify(mesh.indices.data(), indices.data(), indices.size(),
                                         &mesh.vertices.front().position.x, mesh.vertices.size(),
                                         sizeof(Vertex), 3 * minimal_triangles, minimal_error, 0, nullptr));
    if (mesh.indices.empty()) return full;
    // A collapse along a seam can bring in a corner from its other side.
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        Vertex vertex = mesh.vertices[mesh.indices[corner]];
        const std::uint16_t role = mesh.vertices[mesh.indices[corner - corner % 3]].role;
        if (std::exchange(vertex.role, role) == role) continue;
        mesh.indices[corner] = static_cast<std::uint32_t>(mesh.vertices.size());
        mesh.vertices.push_back(vertex);
    }
    drop_unused_vertices(mesh);
    return mesh;
}

}  // namespace veld::gltf
