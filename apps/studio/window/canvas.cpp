// Shapes in the world, drawn by ImGui behind its windows.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "scenario/geometry.h"
#include "studio/control_list.h"
#include "studio/window/theme.h"

namespace veld::studio {
namespace {

ImVec2 point_of(Pixel pixel) {
    return {pixel.x, pixel.y};
}

/// With more points between, so that it follows the ground.
std::vector<Vec3> draped(const Canvas& canvas, std::span<const Vec2> points, bool closed) {
    constexpr double piece_metres = 2;
    constexpr double most_pieces = 32;
    std::vector<Vec3> all;
    for (std::size_t index = 0; index + (closed ? 0 : 1) < points.size(); ++index) {
        const Vec2 way = scenario::between(points[index], points[(index + 1) % points.size()]);
        const int pieces =
            static_cast<int>(std::clamp(scenario::size_of(way) / piece_metres, 1.0, most_pieces));
        for (int piece = 0; piece < pieces; ++piece)
            all.push_back(canvas.on_ground(scenario::along(points[index], way, 1.0 * piece / pieces)));
    }
    if (!closed) all.push_back(canvas.on_ground(points.back()));
    return all;
}

void trace(const Canvas& canvas, const Lens& lens, std::span<const Vec3> points, const Pen& pen,
           bool closed) {
    std::vector<ImVec2> pixels;
    for (const Vec3 point : points) {
        if (const std::optional<Pixel> pixel = lens.project(point)) pixels.push_back(point_of(*pixel));
    }
    if (pixels.size() < points.size()) {
        for (std::size_t index = 0; index + (closed ? 0 : 1) < points.size(); ++index)
            canvas.line(points[index], points[(index + 1) % points.size()], pen);
        return;
    }
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const int count = static_cast<int>(pixels.size());
    if (pen.fill > 0 && closed) list.AddConvexPolyFilled(pixels.data(), count, paint(pen.colour, pen.fill));
    if (pen.width > 0) {
        list.AddPolyline(pixels.data(), count, paint(pen.colour, pen.opacity),
                         closed ? ImDrawFlags_Closed : 0, scaled(pen.width));
    }
}

}  // namespace

Vec3 Canvas::on_ground(Vec2 at) const {
    return top_at(*ground_, at);
}

void Canvas::line(Vec3 from, Vec3 to, const Pen& pen) const {
    if (const auto ends = lens_->project(from, to)) {
        ImGui::GetBackgroundDrawList()->AddLine(point_of(ends->first), point_of(ends->second),
                                                paint(pen.colour, pen.opacity), scaled(pen.width));
    }
}

void Canvas::path(std::span<const Vec2> points, const Pen& pen, bool closed) const {
    if (points.size() >= 2) trace(*this, *lens_, draped(*this, points, closed), pen, closed);
}

void Canvas::ring(Vec2 centre, double radius, const Pen& pen) const {
    constexpr int sides = 48;
    std::vector<Vec3> points(sides);
    for (int side = 0; side < sides; ++side)
        points[side] = on_ground(toward(centre, -2 * std::numbers::pi * side / sides, radius));
    trace(*this, *lens_, points, pen, true);
}

void Canvas::dot(Vec3 at, float size, const Pen& pen) const {
    const std::optional<Pixel> pixel = lens_->project(at);
    if (!pixel || !lens_->contains(*pixel)) return;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddCircleFilled(point_of(*pixel), scaled(size + 1.5F), paint(ink::bar, pen.opacity));
    list.AddCircleFilled(point_of(*pixel), scaled(size), paint(pen.colour, pen.opacity));
}

void Canvas::label(Vec3 at, std::string_view text, std::uint32_t colour) const {
    const std::optional<Pixel> pixel = lens_->project(at);
    if (!pixel || text.empty()) return;
    const ImFont* font = small_font();
    const float height = font->FontSize * ImGui::GetIO().FontGlobalScale;
    const std::string words(text);
    const ImVec2 size = font->CalcTextSizeA(height, FLT_MAX, 0, words.c_str());
    const Pixel pad{scaled(5), scaled(2)};
    const Pixel low{std::floor(pixel->x - size.x / 2 - pad.x),
                    std::floor(pixel->y - scaled(9) - size.y - 2 * pad.y)};
    const Pixel high{low.x + size.x + 2 * pad.x, low.y + size.y + 2 * pad.y};
    const auto covers = [&](const std::pair<Pixel, Pixel>& plate) {
        return low.x < plate.second.x && high.x > plate.first.x && low.y < plate.second.y &&
               high.y > plate.first.y;
    };
    if (!lens_->contains(low) || !lens_->contains(high) || std::ranges::any_of(plates_, covers)) return;
    plates_.emplace_back(low, high);
    list_text(text);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(point_of(low), point_of(high), paint(ink::bar, 0.8F), scaled(4));
    list.AddText(font, height, {low.x + pad.x, low.y + pad.y}, paint(colour), words.c_str());
}

}  // namespace veld::studio
