// Counting and mapping a world's animals.
using System;

namespace Veld {
    /// <summary>The animals that match one filter. It only reads the world, so it changes no result.</summary>
    public sealed class Census : NativeObject {
        readonly Results<CensusMember> members = new Results<CensusMember>(Native.veld_census_members);
        readonly Results<CensusGroup> groups = new Results<CensusGroup>(Native.veld_census_groups);
        readonly Results<CensusTally> species = new Results<CensusTally>(Native.veld_census_species);
        readonly Results<RatioSample> ratios = new Results<RatioSample>(Native.veld_census_ratios);
        readonly Results<double> heat;
        HeatKind askedKind;

        /// <summary>The filter is text such as "type=predator habitat=land,water", or null for every animal.</summary>
        public Census(Map map, World world, string filter = null, CensusSettings? settings = null) {
            CensusSettings whole = settings ?? CensusSettings.Defaults();
            IntPtr census;
            Call.Check(Native.veld_census_create(
                map.Handle, world.Handle, Utf8.Encode(filter), ref whole, out census, Call.Error));
            Handle = census;
            heat = new Results<double>(ReadHeat);
        }

        /// <summary>Counts the matching animals now, and keeps them for Members, Groups and Species.</summary>
        public CensusTally Count(World world) {
            CensusTally total;
            Call.Check(Native.veld_census_count(Handle, world.Handle, out total, SizeOf<CensusTally>.Bytes, Call.Error));
            return total;
        }

        /// <summary>By id.</summary>
        public Results<CensusMember> Members() => members.Read(Handle);

        /// <summary>By number.</summary>
        public Results<CensusGroup> Groups() => groups.Read(Handle);

        /// <summary>One for each of the map's species.</summary>
        public Results<CensusTally> Species() => species.Read(Handle);

        /// <summary>For the ratio and the heat maps, call it after every Step or Advance.</summary>
        public void Observe(World world) => Call.Check(Native.veld_census_observe(Handle, world.Handle, Call.Error));

        public Results<RatioSample> Ratios() => ratios.Read(Handle);

        public HeatGrid Grid() {
            HeatGrid grid;
            Call.Check(Native.veld_census_grid(Handle, out grid, SizeOf<HeatGrid>.Bytes, Call.Error));
            return grid;
        }

        /// <summary>A value for each cell of the grid.</summary>
        public Results<double> Heat(HeatKind kind) {
            askedKind = kind;
            return heat.Read(Handle);
        }

        internal override void Destroy(IntPtr owned) => Native.veld_census_destroy(owned);

        Status ReadHeat(IntPtr owner, double[] items, uint stride, uint capacity, out uint count, byte[] error) =>
            Native.veld_census_heat(owner, askedKind, items, stride, capacity, out count, error);
    }
}
