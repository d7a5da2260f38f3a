// The steps from an open file to a `Model`.
#pragma once

#include "skeleton.h"
#include "veld/rig_map.h"

namespace veld::gltf {

/// One corner of a triangle, at rest in the file's space.
struct Corner {
    Vertex vertex{};  ///< A normal of 0 is still to be made.
    Float3 colour{1, 1, 1};
};

/// A primitive as loose triangles.
struct Patch {
    const tinygltf::Primitive* primitive = nullptr;
    std::string key{};
    bool minimal = false;
    std::vector<Corner> corners{};
};

[[nodiscard]] std::vector<Patch> read_patches(Source& source, const Skeleton& skeleton, const RigMap& map);

/// Gives the model its roles, palettes and texture, and each corner its role, shade and place in the texture.
void paint(const Source& source, std::vector<Patch>& patches, Model& model);

/// Lays these of the file's images out in one texture. -1 stands for plain white.
class Atlas {
public:
    Atlas(const Source& source, std::vector<int> images, Texture& texture);
    /// Moves a triangle from an image's coordinates to the texture's.
    void place(int image, std::span<Corner> triangle) const;

private:
    std::vector<int> images_;
    std::uint32_t across_ = 1;  ///< Cells along each side.
    std::uint32_t cell_ = 1;    ///< Pixels along a cell's side.
};

/// The patches of one level of detail, joined. It is empty if there are none.
[[nodiscard]] Mesh weld(const std::vector<Patch>& patches, bool minimal);
[[nodiscard]] Mesh simplified(const Mesh& full);

[[nodiscard]] std::vector<KeyedClip> read_clips(Source& source, const Skeleton& skeleton, const RigMap& map,
                                                const Rig& rig);

}  // namespace veld::gltf
