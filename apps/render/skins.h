// Posed bodies, drawn with one call for each model at each level of detail.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "render/gl/view.h"
#include "veld/crowd.h"

namespace veld::render {

inline vec3 to_glm(Float3 at) {
    return {at.x, at.y, at.z};
}
inline Float3 to_float3(vec3 at) {
    return {at.x, at.y, at.z};
}

/// The part of a model that gives its own light.
struct Lamp {
    std::uint16_t role = 0;
    std::uint8_t joint = 0;
    vec3 position{};  ///< At rest.
};

/// A model on the GPU, and those who wear it in this frame.
struct GpuModel {
    explicit GpuModel(const Model& of);

    const Model* model;
    std::uint32_t revision = 0;
    vec3 low{};  ///< The box round it at rest.
    vec3 high{};
    float radius = 0;  ///< Of a ball about its origin that holds it in any pose.
    std::optional<Lamp> lamp;
    std::vector<Transform> binds;
    std::vector<vec4> colours;  ///< Each palette's, by role.
    TextureObject texture;

    struct Level {
        Geometry geometry;
        std::vector<vec4> poses;
        std::size_t first = 0;  ///< Texel, once they are sent.
    };
    std::array<Level, 2> levels;  ///< Full, and then minimal.
};

class Skins {
public:
    /// `model` must stay where it is until `forget`, and as it is for as long as its revision.
    GpuModel& upload(const Model& model, std::uint32_t revision = 0);
    void forget() { models_.clear(); }

    void clear();
    /// The instance's position is in metres from the eye, `pose` is as a crowd gives it, and `depth` is the
    /// metres of water over it.
    static void add(GpuModel& gpu_model, Detail detail, const CrowdInstance& instance,
                    std::span<const Transform> pose, float depth = 0);
    /// After the last `add`, and before the first `draw`.
    void send();
    void draw(Painter& painter) const;

private:
    std::vector<std::unique_ptr<GpuModel>> models_;
    std::vector<vec4> texels_;
    Buffer buffer_;
    TextureObject texture_;
};

}  // namespace veld::render
