// One square of land at one level of detail, worked out with no OpenGL: its heights, its plants and its
// colours.
#pragma once

#include "render/land/relief.h"

namespace veld::render {

/// Quads along a plot's side.
inline constexpr int plot_quads = 32;
inline constexpr int plot_texels = 4 * plot_quads + 1;

enum class PlantKind : std::uint8_t { oak, poplar, pine, acacia, bush, rock, tuft, flower, hearth };
inline constexpr std::size_t plant_kinds = 9;

/// An instance of prop.glsl or grass.glsl.
struct Stand {
    vec3 position{};
    float yaw = 0;
    vec2 size{1};                  ///< Across and up.
    Bytes tint{128, 128, 128, 0};  ///< With its give in the wind.
};

struct Plant {
    Stand stand;  ///< From the plot's corner.
    PlantKind kind = PlantKind::oak;
    float rank = 0;  ///< 0 to 1. The higher, the sooner it is left out with distance.
};

struct Post {
    Spot spot;
    vec2 place{};  ///< From the corner. Beside a shore it is moved off the grid, on to the water's edge.
    vec3 normal{0, 1, 0};
};

class Plot {
public:
    Plot(const Relief& relief, dvec2 low_corner, double spacing);

    /// Each index runs from -1 to one past the far side.
    [[nodiscard]] const Post& post(int x, int z) const { return posts_[(z + 1) * posts_a_side + x + 1]; }
    [[nodiscard]] const Post& post_near(vec2 place) const;
    [[nodiscard]] float height_at(vec2 place) const;
    [[nodiscard]] Box box() const { return {corner, corner + step * plot_quads}; }
    [[nodiscard]] float side() const { return static_cast<float>(step * plot_quads); }

    dvec2 corner;
    double step;

private:
    static constexpr int posts_a_side = plot_quads + 3;

    Post& changed_post(int x, int z) { return posts_[(z + 1) * posts_a_side + x + 1]; }
    void smooth_shores(const Relief& relief);

    std::vector<Post> posts_;
};

/// planting.cpp: the trees, bushes and rocks on a plot, and those beside it whose shade reaches it.
[[nodiscard]] std::vector<Plant> plant_trees(const Relief& relief, const Plot& plot);
/// In order of rank. `texels` are the plot's.
[[nodiscard]] std::vector<Plant> plant_grass(const Relief& relief, const Plot& plot,
                                             std::span<const Bytes> texels);

/// painting.cpp: the texture of land.glsl, with a texel at each post and three between.
[[nodiscard]] std::vector<Bytes> paint_plot(const Relief& relief, const Plot& plot,
                                            std::span<const Plant> trees);

}  // namespace veld::render
