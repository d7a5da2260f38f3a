// A ground of blocks, with caves and overhangs. It gives the same answers on every machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "veld/ground.h"
#include "veld/hooks.h"
#include "veld/result.h"

namespace veld {

enum class Block : std::uint8_t {
    air,
    solid,
    water,    ///< Waded if the column of it is no deeper than the species' `wading_depth`.
    foliage,  ///< Forest for whoever stands in it. No bar to sight.
    barrier,  ///< A solid that nothing stands on: a fence, a cactus or lava.
};

/// A block's place, counted from the origin; or a count of blocks along each axis.
struct BlockIndex {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;
};

struct BlockBox {
    BlockIndex first{};
    BlockIndex size{1, 1, 1};
};

struct VoxelSettings {
    Vec3 origin{};                  ///< The lowest corner of block (0, 0, 0).
    BlockIndex size{256, 64, 256};  ///< At most 262144 along x and z, and 4096 along y.
    double block = 1;               ///< Metres along a block's edge, 0.1 to 16.
    Allocator allocator{};
};

/// A body needs its height in headroom, jumps up or down one block whatever its `step_up`, and drops no
/// further than that or its `drop`. A column with nothing solid in it counts as not loaded.
///
/// Queries are safe from any thread. Change blocks only between ticks, and then pass `bounds_of(box)` to
/// `World::ground_changed`.
class Voxels : public Ground {
public:
    /// All air, which takes no memory.
    [[nodiscard]] static Result<std::shared_ptr<Voxels>> create(const VoxelSettings& settings);

    /// The box must lie inside the ground.
    virtual Status fill(const BlockBox& box, Block block) = 0;
    /// One block for each in the box. x varies fastest, then z, then y.
    virtual Status set_blocks(const BlockBox& box, std::span<const Block> blocks) = 0;
    /// Air outside the ground.
    [[nodiscard]] virtual Block block(BlockIndex at) const = 0;

    /// In metres, with the blocks around it, whose ways a change in the box may open or close.
    [[nodiscard]] virtual Bounds bounds_of(const BlockBox& box) const = 0;
    [[nodiscard]] virtual std::size_t memory_used() const = 0;  ///< Bytes held from the allocator.
};

}  // namespace veld
