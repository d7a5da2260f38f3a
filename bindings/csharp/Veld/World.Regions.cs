// Animals that come and go: roaming groups, counts, and parts of a world that the game unloads.
using System;

namespace Veld {
    public sealed partial class World {
        readonly Results<SpawnProposal> newcomers = new Results<SpawnProposal>(Native.veld_world_spawn_proposals);

        /// <summary>The roaming groups that are about to appear.</summary>
        public Results<SpawnProposal> SpawnProposals() => newcomers.Read(Handle);

        public void VetoSpawn(ulong number) => Call.Check(Native.veld_world_veto_spawn(Handle, number, Call.Error));

        /// <summary>The first count replace those set before.</summary>
        public void SetExclusions(Exclusion[] exclusions, int count) =>
            Call.Check(Native.veld_world_set_exclusions(
                Handle, exclusions, SizeOf<Exclusion>.Bytes, Call.Count(exclusions, count), Call.Error));

        /// <summary>How many of a species live as counts. Alive has the rest.</summary>
        public double Counted(uint species) {
            double count;
            Call.Check(Native.veld_world_counted(Handle, species, out count, Call.Error));
            return count;
        }

        public uint RegionCount() {
            uint count;
            Call.Check(Native.veld_world_region_count(Handle, out count, Call.Error));
            return count;
        }

        /// <summary>They go along x, and then z.</summary>
        public RegionInfo Region(uint index, uint species) {
            RegionInfo region;
            Call.Check(Native.veld_world_region(
                Handle, index, species, out region, SizeOf<RegionInfo>.Bytes, Call.Error));
            return region;
        }

        /// <summary>
        /// Takes the animals and carcasses in a box out of the world, as bytes for the game to keep. The low edges are
        /// in the box and the high ones are not. Their handles are stale until they are loaded.
        /// </summary>
        public byte[] UnloadRegion(Bounds box) {
            IntPtr bytes;
            Call.Check(Native.veld_world_unload_region(Handle, box, out bytes, Call.Error));
            return Call.Take(bytes);
        }

        /// <summary>Puts them back, with the same ids and handles. Bytes that are already loaded are refused.</summary>
        public void LoadRegion(byte[] bytes) =>
            Call.Check(Native.veld_world_load_region(Handle, bytes, Call.Length(bytes), Call.Error));

        /// <summary>Gives up every unloaded region within a box, for when the bytes are lost. Their groups refill.</summary>
        public void AbandonRegion(Bounds box) => Call.Check(Native.veld_world_abandon_region(Handle, box, Call.Error));

        /// <summary>Oldest first.</summary>
        public UnloadedRegion[] UnloadedRegions() =>
            new Results<UnloadedRegion>(Native.veld_world_unloaded_regions).Read(Handle).ToArray();
    }
}
