// Spots, lines and discs.
#include "render/marks.h"

namespace veld::render {
namespace {

/// Marks are drawn this share of the way from the eye, to keep clear of the ground that they lie on.
constexpr float mark_nearness = 0.985F;

dvec3 laid_on(const Relief& relief, dvec2 place, double step) {
    return {place.x, relief.at(place, step).top() + 0.03, place.y};
}

vec4 mark_on_screen(const View& view, dvec3 point) {
    return view.to_clip * vec4(view.from_eye(point) * mark_nearness, 1);
}

}  // namespace

void Marks::add_halo(const View& view, vec3 centre, float radius, vec3 colour, float strength) {
    constexpr float least_share = 0.009F;
    const float range = glm::length(centre);
    const float shown = std::max(radius, least_share * 2 * view.spread.y * range);
    // It is brought forward, or the ground would cut it.
    const float nearer = std::max(0.5F, 1 - shown / (range + 1e-3F));
    halos_.push_back({centre * nearer, view.right * (shown * nearer), view.up * (shown * nearer),
                      to_bytes(colour, strength * std::sqrt(radius / shown))});
}

void Marks::draw_blots(Painter& painter, std::vector<SpotInstance>& blots, float tightness) {
    if (blots.empty()) return;
    constexpr std::array<Attribute, 4> attributes{{{3, GL_FLOAT, 0},
                                                   {3, GL_FLOAT, offsetof(SpotInstance, across)},
                                                   {3, GL_FLOAT, offsetof(SpotInstance, along)},
                                                   {4, GL_UNSIGNED_BYTE, offsetof(SpotInstance, colour)}}};
    painter.use_plain("spot");
    painter.set_part({tightness, 0, 0, 0});
    blots_.set_instances<SpotInstance>(blots, attributes);
    blots_.draw_unindexed(painter.tally, 6, blots.size());
    blots.clear();
}

void Marks::draw_shades(Painter& painter) {
    set_blend(Blend::over);
    draw_blots(painter, shades_, 0);
}

void Marks::draw_halos(Painter& painter) {
    set_blend(Blend::add);
    draw_blots(painter, halos_, 22);
}

void Marks::add_stroke(const View& view, dvec3 from, dvec3 to, float width, Bytes colour) {
    vec4 start = mark_on_screen(view, from);
    vec4 end = mark_on_screen(view, to);
    if (start.w < end.w) std::swap(start, end);
    if (!(start.w > view.nearest)) return;
    if (end.w < view.nearest) end = glm::mix(start, end, (start.w - view.nearest) / (start.w - end.w));
    const vec2 run = (vec2(end) / end.w - vec2(start) / start.w) * view.pixels;
    const vec4 aside(vec2(-run.y, run.x) / (glm::length(run) + 1e-6F) * width / view.pixels, 0, 0);
    for (const vec4 corner : {start - aside * start.w, start + aside * start.w, end + aside * end.w,
                              start - aside * start.w, end + aside * end.w, end - aside * end.w})
        dots_.push_back({corner, colour});
}

void Marks::add_disc(const View& view, const Relief& relief, const Overlay::Disc& disc) {
    const dvec2 centre = plan_of(to_glm(disc.centre));
    const int sides = static_cast<int>(std::clamp(disc.radius * 6, 20.0, 96.0));
    const int rings = disc.fill > 0 ? static_cast<int>(std::clamp(disc.radius / 1.5, 1.0, 16.0)) : 0;
    const auto point = [&](int side, double share) {
        const double angle = full_turn * static_cast<double>(side) / sides;
        return laid_on(relief, centre + dvec2(std::cos(angle), std::sin(angle)) * (share * disc.radius),
                       disc.radius / 16);
    };
    for (int side = 0; side < sides; ++side) {
        for (int ring = 0; ring < rings; ++ring) {
            constexpr std::array<std::array<int, 2>, 6> corners{
                {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}};
            for (const auto& [round, out] : corners) {
                dots_.push_back(
                    {mark_on_screen(view, point(side + round, static_cast<double>(ring + out) / rings)),
                     to_bytes(rgb(disc.colour), disc.fill)});
            }
        }
        if (disc.width > 0)
            add_stroke(view, point(side, 1), point(side + 1, 1), disc.width, to_bytes(rgb(disc.colour), 1));
    }
}

void Marks::draw_overlay(Painter& painter, const View& view, const Relief& relief, const Overlay& overlay) {
    dots_.clear();
    for (const Overlay::Disc& disc : overlay.discs) add_disc(view, relief, disc);
    for (const Overlay::Line& line : overlay.lines) {
        const dvec3 from = to_glm(line.from);
        const dvec3 to = to_glm(line.to);
        const double length = glm::distance(from, to);
        const int pieces = line.draped ? static_cast<int>(std::clamp(length, 1.0, 128.0)) : 1;
        const auto point = [&](int piece) {
            const dvec3 at = glm::mix(from, to, static_cast<double>(piece) / pieces);
            return line.draped ? laid_on(relief, plan_of(at), length / pieces) : at;
        };
        for (int piece = 0; piece < pieces; ++piece)
            add_stroke(view, point(piece), point(piece + 1), line.width,
                       to_bytes(rgb(line.colour), line.opacity));
    }
    if (dots_.empty()) return;
    constexpr std::array<Attribute, 2> attributes{{{4, GL_FLOAT, 0}, {4, GL_UNSIGNED_BYTE, sizeof(vec4)}}};
    strokes_.set_vertices<Dot>(dots_, attributes);
    set_blend(Blend::over);
    painter.use_plain("overlay");
    for (const bool hidden : {true, false}) {
        glDepthFunc(hidden ? GL_GREATER : GL_LEQUAL);
        painter.set_part({hidden ? 0.3F : 1.0F, 0, 0, 0});
        strokes_.draw_unindexed(painter.tally, dots_.size());
    }
}

}  // namespace veld::render
