// Between Veld's axes and units and an engine's, around an origin that the host can shift.
#pragma once

#include <cstdint>
#include <span>

#include "veld/result.h"
#include "veld/terrain.h"

namespace veld {

struct Quaternion;
struct Transform;

enum class Engine : std::uint8_t {
    godot,   ///< Veld's own axes. Yaw is radians about +Y, for models that face +Z.
    unity,   ///< Left-handed, Y up, +Z forward, metres. Yaw is degrees about +Y.
    unreal,  ///< Left-handed, Z up, +X forward, centimetres. Yaw is degrees about +Z.
};

struct Axes {
    Engine engine = Engine::godot;
    /// The point of Veld's world that is the engine's (0, 0, 0). An engine that shifts its origin changes
    /// this and nothing else.
    Vec3 origin{};
};

[[nodiscard]] Vec3 point_to_engine(const Axes& axes, Vec3 point);
[[nodiscard]] Vec3 point_from_engine(const Axes& axes, Vec3 point);
/// Converts a velocity or an offset, which the origin does not affect.
[[nodiscard]] Vec3 vector_to_engine(const Axes& axes, Vec3 vector);
[[nodiscard]] Vec3 vector_from_engine(const Axes& axes, Vec3 vector);
[[nodiscard]] double yaw_to_engine(const Axes& axes, double yaw);
[[nodiscard]] double yaw_from_engine(const Axes& axes, double yaw);
[[nodiscard]] Quaternion rotation_to_engine(const Axes& axes, Quaternion turn);
[[nodiscard]] Quaternion rotation_from_engine(const Axes& axes, Quaternion turn);
/// For a joint of a pose, in its parent's space or in model space, on a model that the engine imported from
/// glTF. In Unreal such a model faces +Y, as the mannequin does, so give its mesh component a yaw of -90
/// degrees.
[[nodiscard]] Transform transform_to_engine(const Axes& axes, const Transform& joint);
[[nodiscard]] Transform transform_from_engine(const Axes& axes, const Transform& joint);

/// A terrain as an engine has it, in that engine's axes and units.
struct EngineHeights {
    Vec3 corner{};  ///< Where the first sample lies, if it is 0. In Unity that is the terrain's position.
    /// From the first sample to the last, and upward what a sample of 1 stands for. In Unity that is its
    /// size.
    Vec3 size{};
    std::uint32_t columns = 0;  ///< Samples along the engine's x.
    std::span<const float> samples{};
};

/// Sets a terrain's origin, size and heightmap, so that each height lies under the same place as in the
/// engine.
Status set_heights(Terrain& terrain, const Axes& axes, const EngineHeights& heights);

}  // namespace veld
