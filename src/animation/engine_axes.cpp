// Turns and poses in each engine's axes.
#include "anatomy/geometry.h"
#include "veld/axes.h"

namespace veld {
namespace {

/// Unreal's importer swaps y and z, which is its own inverse, and Unity's mirrors x.
Transform imported(Engine engine, const Transform& joint, double unreal_unit) {
    const auto in_unit = [&](float length) { return static_cast<float>(length * unreal_unit); };
    const auto [turn, place, scale] = joint;
    if (engine == Engine::unreal)
        return {{-turn.x, -turn.z, -turn.y, turn.w},
                Float3{in_unit(place.x), in_unit(place.z), in_unit(place.y)},
                scale};
    return {rotation_to_engine({engine}, turn),
            {engine == Engine::unity ? -place.x : place.x, place.y, place.z},
            scale};
}

}  // namespace

// A turn's axis goes over as a direction does, and a change of hand reverses its sense.
Quaternion rotation_to_engine(const Axes& axes, Quaternion turn) {
    if (axes.engine == Engine::unity) return {turn.x, -turn.y, -turn.z, turn.w};
    if (axes.engine == Engine::unreal) return {-turn.z, turn.x, -turn.y, turn.w};
    return turn;
}

Quaternion rotation_from_engine(const Axes& axes, Quaternion turn) {
    if (axes.engine == Engine::unreal) return {turn.y, -turn.z, -turn.x, turn.w};
    return rotation_to_engine(axes, turn);
}

Transform transform_to_engine(const Axes& axes, const Transform& joint) {
    return imported(axes.engine, joint, 100);
}

Transform transform_from_engine(const Axes& axes, const Transform& joint) {
    return imported(axes.engine, joint, 0.01);
}

}  // namespace veld
