// What could live in a climate.
using System;

namespace Veld {
    /// <summary>Densities of flora, fauna and funga, and a population of archetypes. It needs no world.</summary>
    public sealed partial class Biota {
        /// <summary>The cells around cell i are neighbours[starts[i]] up to neighbours[starts[i + 1]].</summary>
        public static Biota OnGraph(CellClimate[] climate, uint[] starts, uint[] neighbours, BiotaSettings? settings = null) {
            uint count = (uint)Call.Length(climate);
            if ((uint)Call.Length(starts) != count + 1 || starts[count] != (uint)Call.Length(neighbours))
                throw new ArgumentException("expected an offset for each cell, and then the number of neighbours", nameof(starts));
            BiotaSettings whole = settings ?? BiotaSettings.Defaults();
            IntPtr biota;
            Call.Check(Native.veld_biota_create(
                ref Call.Some(climate)[0], SizeOf<CellClimate>.Bytes, count, ref starts[0], ref Call.Some(neighbours)[0],
                ref whole, out biota, Call.Error));
            return new Biota(biota);
        }

        /// <summary>Cell z * columns + x touches the eight around it.</summary>
        public static Biota OnGrid(CellClimate[] climate, uint columns, uint rows, BiotaSettings? settings = null) {
            if ((ulong)Call.Length(climate) != (ulong)columns * rows)
                throw new ArgumentException("expected a cell for each column of each row", nameof(climate));
            BiotaSettings whole = settings ?? BiotaSettings.Defaults();
            IntPtr biota;
            Call.Check(Native.veld_biota_create_grid(
                ref Call.Some(climate)[0], SizeOf<CellClimate>.Bytes, columns, rows, ref whole, out biota, Call.Error));
            return new Biota(biota);
        }

        /// <summary>Replaces the climate from a cell on. Densities follow at once, and the population stays.</summary>
        public void SetClimate(CellClimate[] climate, uint first = 0) =>
            Call.Check(Native.veld_biota_set_climate(
                Handle, first, ref Call.Some(climate)[0], SizeOf<CellClimate>.Bytes, (uint)Call.Length(climate), Call.Error));

        public bool HasPopulation => Native.veld_biota_has_population(Handle) != 0;
    }
}
