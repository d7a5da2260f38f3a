// All that changes from one picture to the next. Colours are 0xRRGGBB, in sRGB.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/camera.h"
#include "scenario/animated_scene.h"
#include "veld/debug_drawing.h"

namespace veld::render {

/// Marks in the world. Land and bodies in front of them leave them faint.
class Overlay {
public:
    struct Line {
        Vec3 from{};
        Vec3 to{};
        std::uint32_t colour = 0;
        float opacity = 1;
        float width = 2;      ///< Pixels.
        bool draped = false;  ///< Whether it follows the ground; the y of its ends is then only a hint.
    };
    /// It follows the ground.
    struct Disc {
        Vec3 centre{};
        double radius = 1;
        std::uint32_t colour = 0;
        float fill = 0;   ///< The opacity of its inside.
        float width = 2;  ///< Of its rim, in pixels; 0 for none.
    };

    std::vector<Line> lines;
    std::vector<Disc> discs;

    /// Its lines and circles. Labels are the caller's to write, at `Camera::project`.
    void add(const DebugDrawing& drawing);
    void clear();
};

/// Colours stretched over the land and the water, such as a heat map.
struct Drape {
    Bounds bounds{};
    std::uint32_t columns = 0;
    /// Red, green, blue and opacity bytes, along x and then z.
    std::vector<std::uint8_t> pixels{};
    bool smooth = false;  ///< Whether its cells blend into each other.
};

/// What a player has seen of the land. Outside its bounds, and with no cells, everything is in sight.
struct FogOfWar {
    static constexpr std::uint8_t unexplored = 0;
    static constexpr std::uint8_t explored = 128;  ///< The land shows, dimmed, and creatures do not.
    static constexpr std::uint8_t in_sight = 255;

    Bounds bounds{};
    std::uint32_t columns = 0;
    std::vector<std::uint8_t> cells{};  ///< Along x and then z.

    /// All unexplored, in cells of about a metre where the land is small enough.
    [[nodiscard]] static FogOfWar over(const Bounds& bounds);
    /// What was in sight becomes explored. Call it before each round of `reveal`.
    void fade();
    void reveal(Vec2 centre, double radius);
    [[nodiscard]] bool shows(Vec3 position) const;
};

struct Frame {
    Camera camera{};  ///< Its size is that of the viewport.
    std::span<const scenario::Figure> figures{};
    scenario::ModelLibrary* wardrobe = nullptr;  ///< The figures' models, and the crowd that poses them.
    const Ground* ground = nullptr;              ///< What their feet stand on.
    const scenario::Stage* stage = nullptr;      ///< Whose signs and bait lie on the ground.
    std::vector<Vec3> fires{};                   ///< Campfires, on the ground.
    double hour = 13;
    Weather weather{};
    double time = 0;  ///< Seconds. It moves the figures, the wind, the rain, the water and the flames.
    const FogOfWar* fog = nullptr;
    const Drape* drape = nullptr;
    const Overlay* overlay = nullptr;
    int left = 0;  ///< The viewport's corner, in pixels from the bottom left of the framebuffer.
    int bottom = 0;
    /// Whether to make all the land that is in view before drawing. If not, it sharpens over a few frames.
    bool patient = false;
};

}  // namespace veld::render
