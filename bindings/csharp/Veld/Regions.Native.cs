// The types and functions of veld/c/regions.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    /// <summary>
    /// Squares in which animals live as counts until an anchor comes near. A map has them if it has a climate,
    /// or a population that is counted.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct RegionSettings {
        internal uint Size;
        /// <summary>Metres.</summary>
        public float Side;
        /// <summary>Times the usual rate at which counts spread to emptier neighbours.</summary>
        public float Migration;
        /// <summary>0 for no seasons.</summary>
        public float YearSeconds;
        /// <summary>Share by which what the coldest land supports swings over a year.</summary>
        public float Seasonality;
        /// <summary>With a climate: times the densities of real animals.</summary>
        public float Abundance;

        public static RegionSettings Defaults() {
            RegionSettings value;
            Native.veld_region_settings_defaults(out value, SizeOf<RegionSettings>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct RegionInfo {
        public Bounds Bounds;
        /// <summary>Whether an anchor is near, so that its counts have become animals.</summary>
        public Flag Live;
        /// <summary>Of the species that was asked about.</summary>
        public double Count;
    }

    /// <summary>A box that has been unloaded, and whose bytes have not been loaded again.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct UnloadedRegion {
        public Bounds Box;
        public uint Animals;
        public uint Carcasses;
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_region_settings_defaults(out RegionSettings settings, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_set_regions(IntPtr map, ref RegionSettings settings,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_set_climate(IntPtr map, byte[] data, UIntPtr length, byte[] file,
            ref BiotaSettings settings, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_counted(IntPtr world, uint species, out double count,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_region_count(IntPtr world, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_region(IntPtr world, uint index, uint species,
            out RegionInfo region, uint size, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_unload_region(IntPtr world, Bounds box, out IntPtr bytes,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_load_region(IntPtr world, byte[] data, UIntPtr length,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_abandon_region(IntPtr world, Bounds box, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_unloaded_regions(IntPtr world, [Out] UnloadedRegion[] regions,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
    }
}
