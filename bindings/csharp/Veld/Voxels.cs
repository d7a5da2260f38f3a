// A ground of blocks, with caves and overhangs.
using System;

namespace Veld {
    /// <summary>Change blocks only between ticks, and then pass BoundsOf(box) to World.GroundChanged.</summary>
    public sealed class Voxels : NativeObject {
        /// <summary>All air, which takes no memory. A column with nothing solid in it counts as not loaded.</summary>
        public Voxels(VoxelSettings settings) {
            IntPtr voxels;
            Call.Check(Native.veld_voxels_create(ref settings, out voxels, Call.Error));
            Handle = voxels;
        }

        public void Fill(BlockBox box, Block block) =>
            Call.Check(Native.veld_voxels_fill(Handle, ref box, block, Call.Error));

        /// <summary>One block for each in the box. X varies fastest, then Z, then Y.</summary>
        public void SetBlocks(BlockBox box, Block[] blocks) =>
            Call.Check(Native.veld_voxels_set_blocks(Handle, ref box, blocks, Call.Length(blocks), Call.Error));

        /// <summary>Air outside the ground.</summary>
        public Block BlockAt(BlockIndex at) {
            Block block;
            Call.Check(Native.veld_voxels_block(Handle, at, out block, Call.Error));
            return block;
        }

        /// <summary>In metres, with the blocks around it, whose ways a change in the box may open or close.</summary>
        public Bounds BoundsOf(BlockBox box) {
            Bounds bounds;
            Call.Check(Native.veld_voxels_bounds_of(Handle, ref box, out bounds, Call.Error));
            return bounds;
        }

        /// <summary>Bytes.</summary>
        public ulong MemoryUsed() {
            ulong bytes;
            Call.Check(Native.veld_voxels_memory_used(Handle, out bytes, Call.Error));
            return bytes;
        }

        internal override void Destroy(IntPtr owned) => Native.veld_voxels_destroy(owned);
    }

    public sealed partial class Map {
        /// <summary>The map and its worlds share the voxels, and keep them alive.</summary>
        public void SetVoxels(Voxels voxels) => Call.Check(Native.veld_map_set_voxels(Handle, voxels.Handle, Call.Error));
    }
}
