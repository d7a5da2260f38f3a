// The steps from an open file to a `Model`.
#pragma once

#include "mending.h"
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

/// Takes out those whose material shows nothing.
void drop_unseen(const Source& source, std::vector<Patch>& patches);
/// Gives the model its roles, palettes and texture, and each corner its role, shade and place in the texture.
void paint(const Source& source, std::vector<Patch>& patches, Model& model);

/// One of the file's images, as a material uses it.
struct Picture {
    int image = -1;        ///< -1 stands for plain white.
    double cutoff = 0;     ///< The alpha, 0 to 1, below which it is cut out.
    bool blended = false;  ///< Whether `cutoff` is a share of its greatest alpha.

    bool operator==(const Picture&) const = default;
};

/// Lays pictures out in one texture.
class Atlas {
public:
    Atlas(const Source& source, std::vector<Picture> images, Texture& texture);
    /// Moves a triangle from an image's coordinates to the texture's.
    void place(const Picture& picture, std::span<Corner> triangle) const;

private:
    std::vector<Picture> images_;
    std::uint32_t across_ = 1;  ///< Cells along each side.
    std::uint32_t cell_ = 1;    ///< Pixels along a cell's side.
};

/// The patches of one level of detail, joined. It is empty if there are none.
[[nodiscard]] Mesh weld(const std::vector<Patch>& patches, bool minimal);
[[nodiscard]] Mesh simplified(const Mesh& full);

/// What each of the file's animations is called in a rig map.
[[nodiscard]] std::vector<std::string> animation_names(const Source& source);
[[nodiscard]] std::vector<KeyedClip> read_clips(Source& source, const Skeleton& skeleton,
                                                const MendedSkeleton& mended, const RigMap& map,
                                                const Rig& rig);

/// The path of `NAME.rig.json` beside a model, or empty if there is no such file.
[[nodiscard]] std::string rig_map_beside(const std::string& model, const FileSource& files);
/// The turn that stands a file's animal up, facing +Z.
[[nodiscard]] Turn turn_of(const RigMap& map);
/// Gives an empty model if `source` fails.
[[nodiscard]] Model read_model(Source& source, Skeleton& skeleton, const RigMap& map,
                               std::vector<Warning>* warnings);

}  // namespace veld::gltf
