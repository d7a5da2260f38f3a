// Houses, towers, fields, walls, fences, gates and bridges, from their outlines. What a structure is taken
// for follows from its proportions.
#include <optional>

#include "render/land/carving.h"
#include "scenario/drawn_features.h"

namespace veld::render {
namespace {

constexpr std::uint32_t stone = 0x9C968A;
constexpr std::uint32_t timber = 0x6E4E34;
constexpr std::uint32_t planks = 0xA07E54;
constexpr vec3 upward{0, 1, 0};
/// Of one stretch of a wall or a bridge, so that a very long one stays a small mesh.
constexpr float most_pieces = 400;

/// A rectangle, with its length along `axis`.
struct OrientedRect {
    dvec2 middle{};
    dvec2 axis{};
    float length = 0;
    float width = 0;

    [[nodiscard]] dvec2 end(double way) const { return middle + axis * (way * length / 2); }
};

std::optional<OrientedRect> oblong_of(const Trace& trace) {
    const std::vector<dvec2>& corners = trace.points;
    if (trace.feature.shape.kind != ShapeKind::polygon || corners.size() != 4) return std::nullopt;
    dvec2 along = corners[1] - corners[0];
    dvec2 across = corners[3] - corners[0];
    if (glm::length(along) < glm::length(across)) std::swap(along, across);
    if (glm::length(across) < 1e-3 || glm::distance(corners[0] + along + across, corners[2]) > 0.1 ||
        std::abs(glm::dot(glm::normalize(along), across)) > 0.1)
        return std::nullopt;
    return OrientedRect{(corners[0] + corners[2]) / 2.0, glm::normalize(along),
                        static_cast<float>(glm::length(along)), static_cast<float>(glm::length(across))};
}

class Builder {
public:
    Builder(Carving& carving, const Relief& relief, const Trace& trace, dvec2 origin)
        : carving_(&carving),
          relief_(&relief),
          origin_(origin),
          height_(std::max(trace.height(), 0.05F)),
          dice_(whole_below(trace.box.low.x), whole_below(trace.box.low.y), 61) {}

    void wall(dvec2 from, dvec2 to, float width) {
        const auto length = static_cast<float>(glm::distance(from, to));
        const bool rampart = height_ > 2.5F;
        const int pieces =
            static_cast<int>(std::clamp(std::round(length / (rampart ? 2 : 0.9F)), 1.0F, most_pieces));
        for (int piece = 0; piece < pieces; ++piece) {
            vec3 start = on_ground(glm::mix(from, to, static_cast<double>(piece) / pieces));
            vec3 end = on_ground(glm::mix(from, to, (piece + 1.0) / pieces));
            const float low = std::min(start.y, end.y) - 0.6F;
            const float top =
                (start.y + end.y) / 2 + height_ * (rampart ? 0.85F : dice_.between(0.84F, 0.92F));
            start.y = end.y = (low + top) / 2;
            carving_->beam(start, end, {width * dice_.between(0.95F, 1.05F), top - low},
                           Carving::plain(stone, dice_.between(0.88F, 1.04F)));
            start.y = end.y = top + 0.06F * height_;
            carving_->beam(glm::mix(start, end, rampart ? 0.22F : 0.04F),
                           glm::mix(start, end, rampart ? 0.78F : 0.96F),
                           {width * (rampart ? 0.9F : 1.25F), 0.14F * height_},
                           Carving::plain(stone, dice_.between(0.95F, 1.15F)));
        }
    }

    /// Its boards stand close, since it blocks sight as any wall does.
    void fence(dvec2 from, dvec2 to) {
        constexpr int boards = 7;
        const auto length = static_cast<float>(glm::distance(from, to));
        const int bays = static_cast<int>(std::clamp(std::round(length / 2), 1.0F, most_pieces));
        const vec4 wood = Carving::plain(timber);
        const auto post = [&](vec3 foot) {
            carving_->beam(foot - upward * 0.4F, foot + upward * (1.08F * height_), vec2(0.15F), wood);
        };
        vec3 start = on_ground(from);
        post(start);
        for (int bay = 1; bay <= bays; ++bay) {
            const vec3 end = on_ground(glm::mix(from, to, static_cast<double>(bay) / bays));
            post(end);
            for (const float rail : {0.25F * height_, 0.75F * height_})
                carving_->beam(start + upward * rail, end + upward * rail, {0.08F, 0.09F}, wood);
            for (int board = 0; board < boards; ++board) {
                const vec3 left = glm::mix(start, end, (static_cast<float>(board) + 0.1F) / boards);
                const vec3 right = glm::mix(start, end, (static_cast<float>(board) + 0.9F) / boards);
                const vec3 top = upward * (height_ * dice_.between(0.94F, 1));
                carving_->face({left, right, right + top, left + top},
                               Carving::plain(planks, dice_.between(0.88F, 1.1F)));
            }
            start = end;
        }
    }

    void gate(dvec2 from, dvec2 to, bool open) {
        const vec4 wood = Carving::plain(planks);
        for (const auto& [hinge, other] : {std::pair(from, to), std::pair(to, from)}) {
            const vec3 foot = on_ground(hinge);
            carving_->beam(foot - upward, foot + upward * (1.15F * height_), vec2(0.2F * height_),
                           Carving::plain(timber));
            const vec3 shut = (on_ground(other) - foot) * 0.49F;
            const vec3 leaf = open ? vec3(from.y - to.y, 0, to.x - from.x) * 0.47F + shut * 0.2F : shut;
            for (const float share : {0.2F, 0.43F, 0.66F, 0.9F})
                carving_->beam(foot + upward * (share * height_), foot + leaf + upward * (share * height_),
                               {0.06F, 0.11F * height_}, wood);
            carving_->beam(foot + upward * (0.2F * height_), foot + leaf + upward * (0.9F * height_),
                           {0.09F, 0.09F * height_}, Carving::plain(timber));
            carving_->beam(foot + leaf + upward * 0.1F, foot + leaf + upward * height_, vec2(0.1F),
                           Carving::plain(timber));
        }
    }

    /// As the ground lays its deck: between the heights at its ends, and arched.
    void bridge(std::span<const dvec2> line, float width, float arch) {
        double total = 1e-9;
        for (std::size_t index = 1; index < line.size(); ++index)
            total += glm::distance(line[index - 1], line[index]);
        const float start = relief_->at(line.front()).top();
        const float finish = relief_->at(line.back()).top();
        double gone = 0;
        for (std::size_t index = 1; index < line.size(); ++index) {
            const double length = glm::distance(line[index - 1], line[index]);
            const auto deck = [&](double share) {
                const dvec2 at = glm::mix(line[index - 1], line[index], share);
                const auto along = static_cast<float>((gone + share * length) / total);
                const float level = glm::mix(start, finish, along) + arch * 4 * along * (1 - along);
                return vec3(at.x - origin_.x, std::max(level, relief_->at(at).water + 0.05F),
                            at.y - origin_.y);
            };
            const int bays = static_cast<int>(std::clamp<double>(std::round(length / 2), 1, most_pieces));
            for (int bay = 0; bay < bays && length > 0; ++bay)
                bridge_bay(deck(static_cast<double>(bay) / bays), deck((bay + 1.0) / bays), width,
                           bay + 1 == bays);
            gone += length;
        }
    }

    void structure(const OrientedRect& plan) {
        if (height_ <= 1.2F && plan.width > 4) return field(plan);
        if (height_ > 2 * plan.length) return house(plan, true);
        if (plan.width <= 2.2F || height_ < 2.2F) return wall(plan.end(-1), plan.end(1), plan.width);
        house(plan, false);
    }

    /// Upright sides, and a roof that rises by `pitch` of the height to its middle.
    void prism(std::span<const dvec2> corners, float pitch) {
        vec3 middle(0);
        float low = 1e9F;
        for (const dvec2 corner : corners) {
            middle += on_ground(corner) / static_cast<float>(corners.size());
            low = std::min(low, on_ground(corner).y - 1);
        }
        const float eaves = middle.y + height_ * (1 - pitch);
        const auto at = [&](dvec2 corner, float y) {
            return vec3(corner.x - origin_.x, y, corner.y - origin_.y);
        };
        dvec2 last = corners.back();
        for (const dvec2 next : corners) {
            carving_->face({at(last, low), at(next, low), at(next, eaves), at(last, eaves)},
                           Carving::plain(stone));
            if (pitch > 0)
                carving_->face({at(last, eaves), at(next, eaves), middle + upward * height_},
                               Carving::plain(0xA85A40));
            last = next;
        }
        if (pitch == 0) lid({corners.begin(), corners.end()}, eaves);
    }

private:
    [[nodiscard]] vec3 on_ground(dvec2 at) const {
        return {at.x - origin_.x, relief_->at(at).height, at.y - origin_.y};
    }

    /// A flat top for any polygon, as the strips between its corners' rows.
    void lid(const std::vector<dvec2>& corners, float y) {
        std::vector<double> rows(corners.size());
        std::ranges::transform(corners, rows.begin(), [](dvec2 corner) { return corner.y; });
        std::ranges::sort(rows);
        for (std::size_t row = 1; row < rows.size(); ++row) {
            const dvec2 strip(rows[row - 1], rows[row]);
            std::vector<dvec2> edges;
            dvec2 last = corners.back();
            for (const dvec2 next : corners) {
                if ((2 * last.y > strip.x + strip.y) != (2 * next.y > strip.x + strip.y))
                    edges.push_back(last.x + (strip - last.y) * ((next.x - last.x) / (next.y - last.y)));
                last = next;
            }
            std::ranges::sort(edges, {}, [](dvec2 edge) { return edge.x + edge.y; });
            const auto at = [&](std::size_t edge, int end) {
                return vec3(edges[edge][end] - origin_.x, y, strip[end] - origin_.y);
            };
            for (std::size_t edge = 1; edge < edges.size(); edge += 2)
                carving_->face({at(edge - 1, 0), at(edge, 0), at(edge, 1), at(edge - 1, 1)},
                               Carving::plain(stone, 1.08F));
        }
    }

    void bridge_bay(vec3 from, vec3 to, float width, bool last) {
        constexpr int boards = 4;
        const vec3 sunk = upward * -0.06F;
        for (int board = 0; board < boards; ++board) {
            const float share = static_cast<float>(board) / boards;
            carving_->beam(glm::mix(from, to, share) + sunk, glm::mix(from, to, share + 0.235F) + sunk,
                           {width, 0.16F}, Carving::plain(planks, dice_.between(0.88F, 1.08F)));
        }
        const vec3 aside = glm::normalize(glm::cross(upward, to - from)) * (width / 2);
        const vec4 wood = Carving::plain(timber);
        for (const vec3 side : {aside, -aside}) {
            carving_->beam(from + side - upward * 0.2F, to + side - upward * 0.2F, {0.22F, 0.3F}, wood);
            for (const float rail : {0.5F, 0.95F})
                carving_->beam(from + side + upward * rail, to + side + upward * rail, vec2(0.09F),
                               Carving::plain(planks, 0.85F));
            for (const vec3 post : {from + side, to + side}) {
                const float bed = on_ground(origin_ + dvec2(post.x, post.z)).y - 0.5F;
                carving_->beam({post.x, bed, post.z}, post + upward * 1.1F, vec2(0.18F), wood);
                if (!last) break;
            }
        }
    }

    void field(const OrientedRect& plan) {
        const dvec2 across(-plan.axis.y, plan.axis.x);
        const int rows = static_cast<int>(std::min(plan.width / 1.1F, most_pieces));
        for (int row = 0; row < rows; ++row) {
            const dvec2 aside = across * ((row + 0.5) / rows - 0.5) * static_cast<double>(plan.width);
            carving_->beam(on_ground(plan.end(-1) + aside), on_ground(plan.end(1) + aside),
                           {0.8F, 1.3F * height_}, Carving::plain(0xCCAE56, dice_.between(0.9F, 1.05F)));
        }
    }

    /// Windows along a wall that runs from `from` to `to` at the floor, and perhaps a door.
    void openings(vec3 from, vec3 to, vec3 out, float storey, bool door) {
        const int bays = static_cast<int>(std::clamp(glm::distance(from, to) / 2.1F, 1.0F, 40.0F));
        const vec3 along = glm::normalize(to - from);
        for (int bay = 0; bay < bays; ++bay) {
            const vec3 foot = glm::mix(from, to, (static_cast<float>(bay) + 0.5F) / static_cast<float>(bays));
            const auto panel = [&](float y, vec2 size, float proud, vec4 colour) {
                const vec3 middle = foot + upward * y;
                carving_->beam(middle - along * (size.x / 2), middle + along * (size.x / 2), {proud, size.y},
                               colour);
            };
            if (door && bay == bays / 2) {
                panel(0.38F * storey, {1.05F, 0.8F * storey}, 0.14F, Carving::plain(timber, 0.85F));
                continue;
            }
            panel(0.58F * storey, {1.15F, 0.34F * storey}, 0.08F, Carving::plain(0x5A7468));
            const vec3 middle = foot + upward * (0.58F * storey) + out * 0.06F;
            const vec3 up = upward * (0.15F * storey);
            carving_->face({middle - along * 0.3F - up, middle + along * 0.3F - up,
                            middle + along * 0.3F + up, middle - along * 0.3F + up},
                           Carving::window());
        }
    }

    void house(const OrientedRect& plan, bool tower) {
        constexpr std::array<std::uint32_t, 3> plasters{0xEADFC6, 0xE2CFA8, 0xDCD6C8};
        constexpr std::array<std::uint32_t, 4> roofs{0xB05A3E, 0x9A4C3A, 0xBC7448, 0x6A6E7A};
        const vec4 plaster = Carving::plain(
            tower ? stone : plasters[static_cast<std::size_t>(dice_.roll() * plasters.size())]);
        const std::uint32_t tiles = roofs[static_cast<std::size_t>(dice_.roll() * roofs.size())];
        const vec3 floor = on_ground(plan.middle);
        const vec3 axis(plan.axis.x, 0, plan.axis.y);
        const vec3 aside(-axis.z, 0, axis.x);
        const vec3 along = axis * (plan.length / 2);
        const vec3 across = aside * (plan.width / 2);
        const float storey = std::max(0.55F * height_, height_ - 0.45F * plan.width);
        const vec3 eaves = floor + upward * storey;
        const vec3 ridge = floor + upward * height_;
        const vec3 waist = floor + upward * (storey / 2);
        carving_->beam(waist - along, waist + along, {plan.width, storey}, plaster);
        carving_->beam(floor - along * 1.02F - upward * 1.2F, floor + along * 1.02F - upward * 1.2F,
                       {plan.width + 0.12F, 3.2F}, Carving::plain(stone, 0.9F));
        for (const float side : {-1.0F, 1.0F}) {
            const vec3 drop = (eaves + across * side - ridge) * 1.16F;
            const vec3 gable = eaves + along * side;
            carving_->face({gable - across, gable + across, ridge + along * side}, plaster);
            constexpr int courses = 4;
            for (int course = 0; course < courses; ++course) {
                const vec3 top = ridge + drop * (static_cast<float>(course) / courses);
                carving_->beam(top, top + drop * (1.08F / courses) + upward * 0.06F,
                               {plan.length + 0.7F, 0.14F},
                               Carving::plain(tiles, dice_.between(0.94F, 1.06F)));
            }
            for (const vec3 corner : {along * side + across, along * side - across})
                carving_->beam(floor + corner, eaves + corner, vec2(0.24F), Carving::plain(timber));
            carving_->beam(gable - across, gable + across, {0.14F, 0.18F}, Carving::plain(timber));
            const float low_storey = std::min(storey, 2.7F);
            openings(floor - along + across * side, floor + along + across * side, aside * side, low_storey,
                     side > 0);
            const vec3 sill = floor + along * side + upward * (tower ? storey - low_storey : 0);
            openings(sill - across, sill + across, axis * side, low_storey, false);
        }
        carving_->beam(ridge - along - axis * 0.4F, ridge + along + axis * 0.4F, vec2(0.26F),
                       Carving::plain(tiles, 0.8F));
        const vec3 chimney = along * 0.55F + across * 0.3F;
        if (!tower)
            carving_->beam(eaves + chimney, ridge + chimney + upward * 0.5F, vec2(0.6F),
                           Carving::plain(stone));
    }

    Carving* carving_;
    const Relief* relief_;
    dvec2 origin_;
    float height_;
    GridRandom dice_;
};

}  // namespace

void carve_building(Carving& carving, const Relief& relief, const Trace& trace, dvec2 origin, bool open) {
    Builder builder(carving, relief, trace, origin);
    const Feature& feature = trace.feature;
    const std::optional<OrientedRect> oblong = oblong_of(trace);
    const bool is_line = feature.shape.kind == ShapeKind::line;
    if (oblong && feature.kind == FeatureKind::structure) return builder.structure(*oblong);
    if (!oblong && !is_line) {
        const bool round = feature.kind == FeatureKind::structure && feature.shape.kind == ShapeKind::ellipse;
        if (!open && feature.kind != FeatureKind::bridge) builder.prism(trace.corners(12), round ? 0.35F : 0);
        return;
    }
    const std::vector<dvec2> line = oblong ? std::vector{oblong->end(-1), oblong->end(1)} : trace.points;
    const float width = oblong ? oblong->width : static_cast<float>(feature.shape.width);
    if (feature.kind == FeatureKind::bridge)
        return builder.bridge(line, width, is_line ? static_cast<float>(feature.height.value_or(0)) : 0);
    for (std::size_t index = 1; index < line.size(); ++index) {
        if (line[index - 1] == line[index]) continue;
        if (feature.kind == FeatureKind::gate) {
            builder.gate(line[index - 1], line[index], open);
        } else if (width <= scenario::widest_fence) {
            builder.fence(line[index - 1], line[index]);
        } else {
            builder.wall(line[index - 1], line[index], width);
        }
    }
}

}  // namespace veld::render
