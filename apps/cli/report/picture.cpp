// Paints the relief, the scenery and the animals' trails into pixels.
#include "cli/report/picture.h"

#include <cmath>
#include <numbers>

#include "cli/report/relief.h"
#include "scenario/geometry.h"
#include "veld/files.h"

namespace veld::cli::report {
namespace {

/// Pixels along the longer side of the page's relief.
constexpr double relief_side = 800;

class Canvas {
public:
    Canvas(const Survey& survey, double side, bool contours)
        : grid_(Grid::over(survey.grid.size(), side)),
          rasteriser_(grid_),
          pixels_(paint_relief(survey, grid_, contours)) {}

    /// Metres.
    [[nodiscard]] double pixel() const { return grid_.pixel.x; }

    void paint(const Figure& figure, Paint colour, double opacity) {
        rasteriser_.trace(figure, [&](std::size_t i, float cover) {
            pixels_[i] = pixels_[i].under(colour, cover * opacity);
        });
    }

    [[nodiscard]] std::string png() const {
        // Steps too fine to see give the compressor runs of one colour.
        constexpr int step = 4;
        std::vector<std::uint8_t> bytes;
        bytes.reserve(3 * pixels_.size());
        for (const Paint& colour : pixels_) {
            for (const float part : {colour.red, colour.green, colour.blue}) {
                bytes.push_back(static_cast<std::uint8_t>(static_cast<int>(part + 1) / step * step));
            }
        }
        return encode_png(bytes, grid_.columns);
    }

private:
    Grid grid_;
    Rasteriser rasteriser_;
    std::vector<Paint> pixels_;
};

Vec2 position_of(const Pose& pose) {
    return {pose.x / centimetres_per_metre, pose.z / centimetres_per_metre};
}

void paint_trail(Canvas& canvas, const std::vector<Key>& keys, Paint colour) {
    Figure trail{{position_of(keys.front().pose)}, 1.3 * canvas.pixel()};
    for (const Key& key : keys) {
        const Vec2 at = position_of(key.pose);
        if (scenario::distance(at, trail.points.back()) > 2 * canvas.pixel()) trail.points.push_back(at);
    }
    canvas.paint(trail, colour, 0.3);
}

void paint_animal(Canvas& canvas, const Pose& pose, Paint colour, double radius) {
    const double yaw = pose.yaw * std::numbers::pi / 128;
    const double width = std::max(1.6 * radius, 4.5 * canvas.pixel());
    const Vec2 ahead{std::sin(yaw) * width, std::cos(yaw) * width};
    const Vec2 at = position_of(pose);
    const Figure body{{scenario::along(at, ahead, -0.45), scenario::along(at, ahead, 0.35)}, width};
    const Figure head{{scenario::along(at, ahead, 0.95)}, 0.7 * width};
    const bool dark = colour.green < 110;
    for (const Figure& part : {body, head}) {
        canvas.paint(rim_of(part, canvas.pixel()), dark ? palette::sunlight : palette::shadow, 0.75);
    }
    canvas.paint(head, colour.under(palette::shadow, 0.4), 1);
    canvas.paint(body, colour, 1);
}

}  // namespace

std::string relief_png(const Survey& survey) {
    return Canvas(survey, relief_side, false).png();
}

std::string map_png(const Map& map, const Survey& survey, const Scenery& scenery,
                    const Recording& recording) {
    Canvas canvas(survey, picture_side, true);
    for (const Mark& mark : scenery.marks) {
        if (mark.until == never) canvas.paint(mark.figure, mark.paint, mark.opacity);
    }
    for (const auto& [body, track] : recording.tracks()) {
        if (body.kind == BodyKind::animal)
            paint_trail(canvas, track.keys, Paint::of(map.species[body.species].colour));
    }
    for (const auto& [body, track] : recording.tracks()) {
        if (body.kind != BodyKind::animal || track.keys.back().tick != recording.ticks()) continue;
        const Species& species = map.species[body.species];
        paint_animal(canvas, track.keys.back().pose, Paint::of(species.colour), species.passability.radius);
    }
    return canvas.png();
}

}  // namespace veld::cli::report
