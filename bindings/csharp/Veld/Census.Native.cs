// The types and functions of veld/c/census.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    public enum HeatKind {
        /// <summary>The mean number of animals in a cell.</summary>
        Presence,
        /// <summary>Metres travelled in it.</summary>
        Routes,
        /// <summary>Deaths by a bite in it, where the victim or the killer matches.</summary>
        Kills,
        /// <summary>The mean kilograms in it.</summary>
        Mass
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct CensusSettings {
        internal uint Size;
        /// <summary>Along the area's longer side, 1 to 2,048.</summary>
        public uint Cells;
        /// <summary>That the heat maps cover. All zeros stands for the map's terrain.</summary>
        public Bounds Area;
        /// <summary>Least seconds between looks at the animals.</summary>
        public float Interval;
        /// <summary>Most animals to look at for each simulated second.</summary>
        public uint Budget;
        /// <summary>Of the ratio. When there would be more, every other one is dropped.</summary>
        public uint MostSamples;

        public static CensusSettings Defaults() {
            CensusSettings settings;
            Native.veld_census_settings_defaults(out settings, SizeOf<CensusSettings>.Bytes);
            return settings;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct CensusMember {
        public AnimalHandle Handle;
        public ulong Id;
        public uint Group;
        public uint Species;
        public Vec3 Position;
        /// <summary>Kilograms.</summary>
        public double Mass;
        /// <summary>As a filter spells it.</summary>
        public Text Sex;
    }

    /// <summary>Of the members that match.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct CensusGroup {
        public uint Group;
        public uint Species;
        public uint Members;
        public double Mass;
        public Vec2 Centre;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct CensusTally {
        public uint Alive;
        public uint Groups;
        /// <summary>Kilograms, of those alive.</summary>
        public double Mass;
        /// <summary>Those that live as counts in regions.</summary>
        public double Counted;
        /// <summary>At their species' mass.</summary>
        public double CountedMass;
    }

    /// <summary>Both numbers include the animals that live as counts.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct RatioSample {
        public double Time;
        public double Predators;
        public double Prey;
    }

    /// <summary>Square cells, along x and then z.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct HeatGrid {
        public Vec2 Origin;
        /// <summary>Metres.</summary>
        public double Cell;
        public uint Columns;
        public uint Rows;
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_census_settings_defaults(out CensusSettings settings, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_census_create(
            IntPtr map, IntPtr world, byte[] filter, ref CensusSettings settings, out IntPtr census, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_census_destroy(IntPtr census);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_census_count(
            IntPtr census, IntPtr world, out CensusTally total, uint size, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_census_members(
            IntPtr census, [Out] CensusMember[] members, uint stride, uint capacity, out uint count, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_census_groups(
            IntPtr census, [Out] CensusGroup[] groups, uint stride, uint capacity, out uint count, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_census_species(
            IntPtr census, [Out] CensusTally[] tallies, uint stride, uint capacity, out uint count, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_census_observe(IntPtr census, IntPtr world, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_census_ratios(
            IntPtr census, [Out] RatioSample[] samples, uint stride, uint capacity, out uint count, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_census_grid(IntPtr census, out HeatGrid grid, uint size, byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_census_heat(
            IntPtr census, HeatKind kind, [Out] double[] values, uint stride, uint capacity, out uint count, byte[] error);
    }
}
