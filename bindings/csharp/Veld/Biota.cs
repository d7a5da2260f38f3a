// What could live in a climate.
using System;

namespace Veld {
    /// <summary>Densities of flora, fauna and funga, and a population of archetypes. It needs no world.</summary>
    public sealed class Biota : NativeObject {
        readonly Results<BiotaCell> cells = new Results<BiotaCell>(Native.veld_biota_cells);
        readonly Results<GridPlace> places = new Results<GridPlace>(Native.veld_biota_places);
        readonly Results<Inhabitant> inhabitants;
        uint askedCell;

        Biota(IntPtr handle) {
            Handle = handle;
            inhabitants = new Results<Inhabitant>(ReadInhabitants);
        }

        /// <summary>The cells around cell i are neighbours[starts[i]] up to neighbours[starts[i + 1]].</summary>
        public static Biota OnGraph(CellClimate[] climate, uint[] starts, uint[] neighbours, BiotaSettings? settings = null) {
            uint count = (uint)Call.Length(climate);
            if ((uint)Call.Length(starts) != count + 1 || starts[count] != (uint)Call.Length(neighbours))
                throw new ArgumentException("expected an offset for each cell, and then the number of neighbours", nameof(starts));
            BiotaSettings knobs = settings ?? BiotaSettings.Defaults();
            IntPtr biota;
            Call.Check(Native.veld_biota_create(
                climate, SizeOf<CellClimate>.Bytes, count, starts, neighbours, ref knobs, out biota, Call.Error));
            return new Biota(biota);
        }

        /// <summary>Cell z * columns + x touches the eight around it.</summary>
        public static Biota OnGrid(CellClimate[] climate, uint columns, uint rows, BiotaSettings? settings = null) {
            if ((ulong)Call.Length(climate) != (ulong)columns * rows)
                throw new ArgumentException("expected a cell for each column of each row", nameof(climate));
            BiotaSettings knobs = settings ?? BiotaSettings.Defaults();
            IntPtr biota;
            Call.Check(Native.veld_biota_create_grid(
                climate, SizeOf<CellClimate>.Bytes, columns, rows, ref knobs, out biota, Call.Error));
            return new Biota(biota);
        }

        /// <summary>From a climate file's bytes. The name is for messages.</summary>
        public static Biota FromCsv(byte[] csv, string name = null, BiotaSettings? settings = null) {
            BiotaSettings knobs = settings ?? BiotaSettings.Defaults();
            IntPtr biota;
            Call.Check(Native.veld_biota_create_from_csv(
                csv, Call.Length(csv), Utf8.Encode(name), ref knobs, out biota, Call.Error));
            return new Biota(biota);
        }

        /// <summary>The table grows only at the end, so an index means the same in every version.</summary>
        public static Archetype[] Archetypes() {
            uint count;
            Call.Check(Native.veld_archetypes(null, SizeOf<Archetype>.Bytes, 0, out count, Call.Error));
            var table = new Archetype[count];
            Call.Check(Native.veld_archetypes(table, SizeOf<Archetype>.Bytes, count, out count, Call.Error));
            return table;
        }

        /// <summary>From reading its climate file.</summary>
        public string[] Warnings() => Utf8.Lines(Utf8.Decode(Native.veld_biota_warnings(Handle)));

        /// <summary>Where each cell of a climate file lies. Any other biota has none.</summary>
        public Results<GridPlace> Places() => places.Read(Handle);

        public Results<BiotaCell> Cells() => cells.Read(Handle);

        /// <summary>Replaces the climate from a cell on. Densities follow at once, and the population stays.</summary>
        public void SetClimate(CellClimate[] climate, uint first = 0) =>
            Call.Check(Native.veld_biota_set_climate(
                Handle, first, climate, SizeOf<CellClimate>.Bytes, (uint)Call.Length(climate), Call.Error));

        public void SetSettings(BiotaSettings settings) =>
            Call.Check(Native.veld_biota_set_settings(Handle, ref settings, Call.Error));

        /// <summary>Replaces the population.</summary>
        public void Generate(ulong seed) => Call.Check(Native.veld_biota_generate(Handle, seed, Call.Error));

        public bool HasPopulation => Native.veld_biota_has_population(Handle) != 0;

        /// <summary>Flora, then fauna, then funga, with duplicates added up.</summary>
        public Results<Inhabitant> Inhabitants(uint cell) {
            askedCell = cell;
            return inhabitants.Read(Handle);
        }

        /// <summary>The population alone. No population gives no bytes.</summary>
        public byte[] Save() {
            IntPtr save;
            Call.Check(Native.veld_biota_save(Handle, out save, Call.Error));
            return Call.Take(save);
        }

        /// <summary>Takes a save made on the same graph. No bytes give no population.</summary>
        public void Load(byte[] save) => Call.Check(Native.veld_biota_load(Handle, save, Call.Length(save), Call.Error));

        internal override void Destroy(IntPtr owned) => Native.veld_biota_destroy(owned);

        Status ReadInhabitants(IntPtr owner, Inhabitant[] items, uint stride, uint capacity, out uint count, byte[] error) =>
            Native.veld_biota_inhabitants(owner, askedCell, items, stride, capacity, out count, error);
    }
}
