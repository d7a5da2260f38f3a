// Culling and drawing plants and buildings.
#include "render/land/scenery.h"

namespace veld::render {
namespace {

constexpr double district_side = 64;

bool is_built(FeatureKind kind) {
    using enum FeatureKind;
    return kind == structure || kind == wall || kind == gate || kind == bridge;
}

}  // namespace

Greenery::Greenery() {
    for (std::size_t index = 0; index < beds_.size(); ++index)
        beds_[index].geometry =
            carve_plant(static_cast<PlantKind>(index / plant_details), index % plant_details).upload();
}

void Greenery::add(PlantKind kind, std::size_t detail, const Stand& stand) {
    beds_[static_cast<std::size_t>(kind) * plant_details + detail].stands.push_back(stand);
}

void Greenery::add_tree(const Plant& tree, vec3 position, const View& view, float detail) {
    Stand stand = tree.stand;
    stand.position = position;
    const float pixels = stand.size.y * view.focal / (glm::length(position) + 1e-3F) * detail;
    // One that the eye is inside would fill the picture.
    const bool engulfs = tree.kind < PlantKind::bush &&
                         glm::length(position + vec3(0, 0.65F * stand.size.y, 0)) < 0.55F * stand.size.x;
    if (pixels < 2 || engulfs) return;
    add(tree.kind, (pixels < 50 ? 1 : 0) + (pixels < 10 ? 1 : 0), stand);
}

void Greenery::flush(Painter& painter) {
    for (Bed& bed : beds_) {
        if (bed.stands.empty()) continue;
        set_stands(bed.geometry, bed.stands);
        bed.geometry.draw(painter.tally, bed.stands.size());
        bed.stands.clear();
    }
}

void Greenery::draw_trees(Painter& painter, const View& view, const Land& land, float detail,
                          std::span<const vec3> fires) {
    for (const Chunk* chunk : land.in_view()) {
        const vec3 corner = chunk->corner_from(view);
        for (const Plant& tree : chunk->trees()) {
            const vec3 position = corner + tree.stand.position;
            if (view.sees(position + vec3(0, tree.stand.size.y / 2, 0),
                          0.7F * std::max(tree.stand.size.x, tree.stand.size.y)))
                add_tree(tree, position, view, detail);
        }
    }
    for (const vec3 fire : fires) add(PlantKind::hearth, 0, {fire});
    glEnable(GL_CULL_FACE);
    flush(painter);
    glDisable(GL_CULL_FACE);
}

void Greenery::draw_shadows(Painter& painter, const View& view, const Land& land, float detail,
                            const Cascade& cascade) {
    const mat4& to_map = painter.uniforms.to_clip;
    for (const Chunk* chunk : land.chosen()) {
        const vec3 corner = chunk->corner_from(view);
        for (const Plant& tree : chunk->trees()) {
            const vec3 position = corner + tree.stand.position;
            const vec4 mapped = to_map * vec4(position, 1);
            const float reach = 1 + tree.stand.size.y / cascade.radius;
            if (std::abs(mapped.x) < reach && std::abs(mapped.y) < reach)
                add_tree(tree, position, view, detail);
        }
    }
    flush(painter);
}

void Greenery::draw_grass(Painter& painter, const View& view, const Land& land, const Relief& relief,
                          float reach) {
    constexpr float widest_sown = 70;
    // All of it grows within a quarter of the reach. Beyond, it thins out, and each tuft shrinks away.
    const auto share_at = [&](float range) { return std::min(1.3F, 0.4F * (reach / (range + 1e-3F) - 1)); };
    for (Chunk* chunk : land.in_view()) {
        const float most = share_at(glm::length(chunk->gap(view)));
        if (most <= 0 || chunk->plot().side() > widest_sown) continue;
        const vec3 corner = chunk->corner_from(view);
        for (const Plant& plant : chunk->grass(relief)) {
            if (plant.rank >= most) break;
            Stand stand = plant.stand;
            stand.position += corner;
            const float range = glm::length(stand.position);
            const float share = share_at(range);
            if (plant.rank >= share || !view.sees(stand.position, 0.4F)) continue;
            stand.size *= std::min(1.0F, 4 * (1 - plant.rank / share)) * ramp(reach, 0.7 * reach, range);
            add(plant.kind, range < 0.4F * reach ? 0 : 1, stand);
        }
    }
    flush(painter);
}

void Buildings::survey(const Relief& relief) {
    districts_.clear();
    open_.clear();
    for (const Trace& trace : relief.traces()) {
        open_.push_back(trace.feature.kind == FeatureKind::gate && trace.feature.open);
        if (!is_built(trace.feature.kind)) continue;
        const dvec2 place = trace.box.middle() / district_side;
        District& district = districts_[{whole_below(place.x), whole_below(place.y)}];
        if (district.traces.empty()) {
            district.box = trace.box;
            district.level = relief.at(trace.box.middle()).height;
        }
        district.box = {glm::min(district.box.low, trace.box.low),
                        glm::max(district.box.high, trace.box.high)};
        district.traces.push_back(open_.size() - 1);
    }
}

void Buildings::read_gates(const Relief& relief, const Ground& ground) {
    for (std::size_t index = 0; index < open_.size(); ++index) {
        const Trace& trace = relief.traces()[index];
        if (trace.feature.kind != FeatureKind::gate) continue;
        const bool is_line = trace.feature.shape.kind == ShapeKind::line && trace.points.size() > 1;
        const dvec2 middle = is_line ? (trace.points[0] + trace.points[1]) / 2.0 : trace.box.middle();
        const bool open = ground.surface({middle.x, 0, middle.y}).obstacle <= 0;
        if (open != open_[index]) spoil(trace.box);
        open_[index] = open;
    }
}

void Buildings::spoil(const Box& box) {
    for (auto& [place, district] : districts_) {
        if (district.box.meets(box)) district.geometry.reset();
    }
}

void Buildings::draw(Painter& painter, const View& view, const Relief& relief, float margin) {
    for (auto& [place, district] : districts_) {
        const dvec2 origin = district.box.middle();
        const vec3 middle = view.from_eye({origin.x, district.level, origin.y});
        const float radius = static_cast<float>(glm::length(district.box.size())) * 0.6F + 20;
        if (!view.sees(middle, radius + margin) || radius * view.focal < 8 * glm::length(middle)) continue;
        if (!district.geometry) {
            Carving carving;
            for (const std::size_t index : district.traces)
                carve_building(carving, relief, relief.traces()[index], origin, open_[index]);
            district.geometry = carving.upload();
        }
        set_stands(*district.geometry, std::array{Stand{view.from_eye({origin.x, 0, origin.y})}});
        district.geometry->draw(painter.tally);
    }
}

}  // namespace veld::render
