// Posed bodies, drawn with one call for each model at each level of detail.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "render/gl/view.h"
#include "veld/model.h"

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

class Crowd {
public:
    /// `model` must stay as it is, where it is, until `forget`.
    GpuModel& upload(const Model& model);
    void forget() { models_.clear(); }

    void clear();
    /// `pose` has each joint in its parent's space, and is left holding what moves the mesh at rest to where
    /// it is drawn. `root` takes model space to metres from the eye, and `depth` is the metres of water over
    /// it.
    static void add(GpuModel& gpu_model, bool minimal, std::uint32_t palette, const Transform& root,
                    std::span<Transform> pose, float depth = 0);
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
