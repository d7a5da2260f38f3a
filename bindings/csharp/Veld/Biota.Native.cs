// The types and functions of veld/c/biota.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    public enum Biome {
        Water, Ice, Tundra, BorealForest, ColdDesert, Grassland, Shrubland, TemperateForest,
        TemperateRainforest, Desert, Savanna, SeasonalForest, Rainforest, Wetland
    }

    public enum LifeKind {
        Flora, Fauna, Funga
    }

    public enum SizeClass {
        Tiny, Small, Medium, Big, Huge
    }

    public enum LifeRole {
        Tree, Shrub, Grass, Herb, Succulent, Climber, Moss, Herbivore, Omnivore, Insectivore, Carnivore,
        Decomposer, Mycorrhizal, Parasite, Lichen
    }

    public enum BodyPlan {
        None, Quadruped, Hopper, Bird, Bat, Fish, Insect, Crawler, Serpent
    }

    /// <summary>docs/biota.md gives the range and meaning of each.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct BiotaSettings {
        internal uint Size;
        public float FloraTemperatureMin;
        public float FloraTemperatureBest;
        public float FloraMoisture;
        public float FaunaProductivity;
        public float CarnivorePreyMin;
        public float CarnivoreScale;
        public float FungaMoisture;
        public float FungaFloraWeight;
        public float FungaTemperatureMin;
        public float RegionBonus;
        public uint FloraSlots;
        public uint FaunaSlots;
        public uint FungaSlots;
        public uint FloraPoints;
        public uint FaunaPoints;
        public uint FungaPoints;

        public static BiotaSettings Defaults() {
            BiotaSettings value;
            Native.veld_biota_settings_defaults(out value, SizeOf<BiotaSettings>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct CellClimate {
        /// <summary>The year's mean in degrees Celsius, from -100 to 100.</summary>
        public float Temperature;
        /// <summary>0 to 1.</summary>
        public float Moisture;
        /// <summary>Without one, the biome follows from the other two.</summary>
        public Flag HasBiome;
        public Biome Biome;
    }

    /// <summary>Whole cell indices.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct GridPlace {
        public int X;
        public int Z;
    }

    /// <summary>What follows from the climate of a cell. Densities run from 0 to 1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct BiotaCell {
        public Biome Biome;
        public float Flora;
        public float Fauna;
        public float Funga;
        /// <summary>The mean fauna density of the cell and of its neighbours that are not water.</summary>
        public float Prey;
    }

    /// <summary>The members of one family that have one size and one role. Its text lasts as long as the program.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Archetype {
        public Text TaxonClass;
        public Text Order;
        public Text Family;
        public LifeKind Kind;
        public SizeClass SizeClass;
        public LifeRole Role;
        public BodyPlan BodyPlan;
        /// <summary>Bit n is for the biome with the value n.</summary>
        public uint Biomes;
        /// <summary>Degrees Celsius.</summary>
        public float Coldest;
        public float Hottest;
        /// <summary>Moisture, 0 to 1.</summary>
        public float Driest;
        public float Wettest;
    }

    /// <summary>An archetype in a cell, with its duplicates added up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Inhabitant {
        /// <summary>Its index among the archetypes.</summary>
        public uint Archetype;
        /// <summary>The slots that it fills.</summary>
        public uint Count;
        /// <summary>What they cost together.</summary>
        public uint Points;
        /// <summary>Lasts as long as the biota.</summary>
        public Text Label;
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_biota_settings_defaults(out BiotaSettings settings, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_archetypes(
            [Out] Archetype[] archetypes, uint stride, uint capacity, out uint count, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_biota_create(
            CellClimate[] cells, uint stride, uint count, uint[] starts, uint[] neighbours,
            ref BiotaSettings settings, out IntPtr biota, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_biota_create_grid(
            CellClimate[] cells, uint stride, uint columns, uint rows, ref BiotaSettings settings,
            out IntPtr biota, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_biota_create_from_csv(
            byte[] data, UIntPtr length, byte[] file, ref BiotaSettings settings, out IntPtr biota, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_biota_destroy(IntPtr biota);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern IntPtr veld_biota_warnings(IntPtr biota);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_biota_places(
            IntPtr biota, [Out] GridPlace[] places, uint stride, uint capacity, out uint count, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_biota_set_climate(
            IntPtr biota, uint first, CellClimate[] cells, uint stride, uint count, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_biota_set_settings(IntPtr biota, ref BiotaSettings settings, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_biota_cells(
            IntPtr biota, [Out] BiotaCell[] cells, uint stride, uint capacity, out uint count, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_biota_generate(IntPtr biota, ulong seed, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern int veld_biota_has_population(IntPtr biota);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_biota_inhabitants(
            IntPtr biota, uint cell, [Out] Inhabitant[] inhabitants, uint stride, uint capacity,
            out uint count, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_biota_save(IntPtr biota, out IntPtr save, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_biota_load(IntPtr biota, byte[] data, UIntPtr length, byte[] error);
    }
}
