// The map says where they are, and the world whether they are open.
#include "studio/logic/gates.h"

#include <algorithm>

#include "scenario/geometry.h"

namespace veld::studio {

Vec2 Gateway::middle() const {
    const std::vector<Vec2>& points = feature.shape.points;
    return scenario::along(points.front(), scenario::between(points.front(), points.back()), 0.5);
}

std::vector<Gateway> gates_of(const scenario::Stage& stage) {
    std::vector<Gateway> gates;
    for (const Feature& mapped : stage.map().terrain.features) {
        if (mapped.kind != FeatureKind::gate) continue;
        const Vec2 at = mapped.shape.points.front();
        for (const FeatureHandle handle :
             stage.world().features_in({{at.x - 1, at.z - 1}, {at.x + 1, at.z + 1}})) {
            std::optional<Feature> feature = stage.world().feature(handle);
            if (feature && feature->kind == FeatureKind::gate &&
                std::ranges::count(gates, handle, &Gateway::handle) == 0)
                gates.push_back({handle, *std::move(feature)});
        }
    }
    return gates;
}

Status swing_gate(World& world, FeatureHandle gate) {
    std::optional<Feature> feature = world.feature(gate);
    if (!feature) return Error{ErrorCode::stale_handle, "That gate is gone."};
    feature->open = !feature->open;
    return feature->name.empty() ? world.change_feature(gate, *feature)
                                 : world.set_gate(feature->name, feature->open);
}

}  // namespace veld::studio
