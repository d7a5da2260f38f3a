// From a recipe to the two meshes of a model.
#include <algorithm>
#include <map>
#include <utility>

#include "anatomy/motion_style.h"
#include "meshgen/skin_recipe.h"

namespace veld::skin {
namespace {

constexpr float most_full_triangles = 3600;
constexpr float most_minimal_triangles = 1600;
/// Squares of the grid that cover half of the skin, for each triangle of the budget.
constexpr float cells_per_triangle = 1.7F;
/// Cells of surface that a border between colours counts as.
constexpr float border_cells = 3;

/// Of both halves, roughly.
float area_of(const SkinRecipe& recipe) {
    const Sdf plain(recipe.masses);
    const float cell = length(plain.high - plain.low) / 48;
    const Shell rough = cast(Sdf(recipe.masses, cell), cell);
    float area = 0;
    for (const Face& face : rough.faces) area += length(rough.facing(face));
    return area;
}

/// Sets normals, and darkens hollows.
void light(Shell& half, const Sdf& sdf, float cell, float smoothness) {
    half.smooth();
    for (Point& point : half.points) {
        if (point.at.x == 0) point.normal = unit({0, point.normal.y, point.normal.z});
        point.normal = unit(mix(point.normal, sdf.normal(point.at, 1.2F * cell), smoothness), point.normal);
        const float here = sdf(point.at);
        float openness = 0;
        for (const float cells : {2.5F, 6.0F}) {
            const Float3 above = point.at + point.normal * (cells * cell);
            openness +=
                saturate((sdf({std::abs(above.x), above.y, above.z}) - here) / (0.9F * cells * cell)) / 2;
        }
        point.shade = mix(0.45F, 1.0F, openness);
    }
}

/// Skin between the open jaws goes with the lower one by how far round it lies, so that a cheek shuts to a
/// line.
void weigh_cheeks(Shell& shell, const SkinRecipe& recipe) {
    if (recipe.gape == 0 || recipe.parts.hooves == 0) return;
    const Basis hinge{recipe.frame[recipe.rig.jaw], recipe.frame.skull.unit, recipe.frame.skull.ahead};
    for (Point& point : shell.points) {
        float& head = point.weights[static_cast<std::size_t>(recipe.rig.head)];
        float& jaw = point.weights[static_cast<std::size_t>(recipe.rig.jaw)];
        const Float3 local = hinge.local(point.at);
        const float both = head + jaw;
        const float round = saturate(static_cast<float>(arc_tangent(-local.y, local.z)) / recipe.gape);
        jaw = mix(jaw, both * round, saturate(2 * (local.z - 0.3F)));
        head = both - jaw;
    }
}

void close_jaw(Shell& shell, const SkinRecipe& recipe) {
    if (recipe.gape == 0) return;
    const Float3 hinge = recipe.frame[recipe.rig.jaw];
    // A little past shut, since the lips are rounded.
    const Basis closed{{}, 1, lifted(1.1 * recipe.gape)};
    for (Point& point : shell.points) {
        const float share = point.weights[static_cast<std::size_t>(recipe.rig.jaw)];
        point.at = mix(point.at, hinge + closed.way(point.at - hinge), share);
        point.normal = unit(mix(point.normal, closed.way(point.normal), share));
    }
}

Vertex vertex_of(const Point& point, float scale) {
    Vertex vertex{point.at * scale, point.normal};
    vertex.shade = point.shade;
    Weights weights = point.weights;
    float total = 0;
    for (std::size_t slot = 0; slot < vertex.weights.size(); ++slot) {
        const auto heaviest = static_cast<std::size_t>(std::ranges::max_element(weights) - weights.begin());
        const float weight = std::exchange(weights[heaviest], 0);
        if (weight < 0.02F) break;
        vertex.joints[slot] = static_cast<std::uint8_t>(heaviest);
        total += vertex.weights[slot] = weight;
    }
    for (float& weight : vertex.weights) weight /= total;
    return vertex;
}

/// A point becomes a vertex for each hue that meets there. Hues are added to `hues` as they are found.
Mesh mesh_of(const Shell& shell, float scale, std::vector<Hue>& hues) {
    Mesh mesh;
    std::map<std::pair<std::uint32_t, Hue>, std::uint32_t> made;
    for (const Face& face : shell.faces) {
        const auto role = static_cast<std::uint16_t>(std::ranges::find(hues, face.hue) - hues.begin());
        if (role == hues.size()) hues.push_back(face.hue);
        for (const std::uint32_t corner : face.corners) {
            const auto [found, fresh] =
                made.try_emplace({corner, face.hue}, static_cast<std::uint32_t>(mesh.vertices.size()));
            if (fresh) mesh.vertices.emplace_back(vertex_of(shell.points[corner], scale)).role = role;
            mesh.indices.push_back(found->second);
        }
    }
    return mesh;
}

}  // namespace

std::vector<Hue> finish(const SkinRecipe& recipe, Model& model) {
    const float scale = recipe.shape.height / recipe.frame.height;
    const float area = area_of(recipe);
    // A small creature is seen small, and in numbers.
    const float root = std::sqrt(std::sqrt(area * square(scale)));
    const float full = std::clamp(3500 * root, 900.0F, most_full_triangles);
    const float minimal = std::min(1020 * root * root * root, most_minimal_triangles);

    const float cell = std::sqrt(area / 2 / (cells_per_triangle * std::max(full, 1400.0F)));
    const Sdf sdf(recipe.masses, 0.95F * cell);
    const bool soft = recipe.parts.clockwork == 0;
    Shell half = cast(sdf, cell);
    weigh(half, sdf, recipe.frame, cell);
    share_weights(half, recipe.frame, soft);
    weigh_cheeks(half, recipe);
    for (const Patch& patch : recipe.patches) paint(half, patch.region, patch.hue);

    std::vector<Hue> hues{Hue::coat};
    const auto mesh_within = [&](float budget, Shell trimmings, std::size_t least, float smoothness) {
        const float spare = budget - static_cast<float>(trimmings.faces.size());
        const std::size_t faces = std::max(static_cast<std::size_t>(std::max(spare, 0.0F)), least);
        thin(half, faces / 2, border_cells * cell);
        light(half, sdf, cell, smoothness);
        Shell whole = half;
        whole.append(mirrored(half, recipe.frame.across));
        share_weights(trimmings, recipe.frame, soft);
        whole.append(trimmings);
        close_jaw(whole, recipe);
        if (!motion_style_of(recipe.shape.plan).swims) {
            for (Point& point : whole.points) point.at.y = std::max(point.at.y, 0.0F);
        }
        return mesh_of(whole, scale, hues);
    };
    model.full = mesh_within(full, recipe.full, std::max<std::size_t>(3 * recipe.least_triangles, 400), 0.6F);
    model.minimal = mesh_within(minimal, recipe.minimal, recipe.least_triangles, 0.3F);
    return hues;
}

}  // namespace veld::skin
