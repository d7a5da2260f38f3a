// What stands on the land: plants, drawn as instances, and buildings, merged by district.
#pragma once

#include <map>

#include "render/gl/shadows.h"
#include "render/land/land.h"
#include "render/quality.h"

namespace veld::render {

class Greenery {
public:
    Greenery();

    /// The trees, bushes and rocks that are in view, and a hearth for each fire.
    void draw_trees(Painter& painter, const View& view, const Land& land, float detail,
                    std::span<const vec3> fires);
    void draw_shadows(Painter& painter, const View& view, const Land& land, float detail,
                      const Cascade& cascade);
    void draw_grass(Painter& painter, const View& view, const Land& land, const Relief& relief, float reach);

private:
    struct Bed {
        Geometry geometry;
        std::vector<Stand> stands;
    };

    void add(PlantKind kind, std::size_t detail, const Stand& stand);
    void add_tree(const Plant& tree, vec3 position, const View& view, float detail);
    void flush(Painter& painter);

    std::array<Bed, plant_kinds * plant_details> beds_;
};

class Buildings {
public:
    void survey(const Relief& relief);
    /// Opens and shuts the gates as they are in a ground.
    void read_gates(const Relief& relief, const Ground& ground);
    void spoil(const Box& box);
    /// `margin` is as for the land.
    void draw(Painter& painter, const View& view, const Relief& relief, float margin);

private:
    struct District {
        Box box;
        std::vector<std::size_t> traces;
        float level = 0;  ///< Of the ground in its middle.
        std::optional<Geometry> geometry;
    };

    std::map<std::pair<std::int64_t, std::int64_t>, District> districts_;
    std::vector<bool> open_;  ///< For each of the relief's traces.
};

}  // namespace veld::render
