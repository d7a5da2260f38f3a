// Turns and poses in each engine's axes.
#include "veld/axes.h"
#include "veld/model.h"

namespace veld {
namespace {

Float3 carried(const Axes& axes, Vec3 (*convert)(const Axes&, Vec3), Float3 offset) {
    const Vec3 moved = convert(axes, {offset.x, offset.y, offset.z});
    return {static_cast<float>(moved.x), static_cast<float>(moved.y), static_cast<float>(moved.z)};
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
    return {rotation_to_engine(axes, joint.rotation), carried(axes, vector_to_engine, joint.translation),
            joint.scale};
}

Transform transform_from_engine(const Axes& axes, const Transform& joint) {
    return {rotation_from_engine(axes, joint.rotation), carried(axes, vector_from_engine, joint.translation),
            joint.scale};
}

}  // namespace veld
