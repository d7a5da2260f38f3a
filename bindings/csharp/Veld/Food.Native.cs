// The types and functions of veld/c/food.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    [StructLayout(LayoutKind.Sequential)]
    public struct Carcass {
        /// <summary>The animal's own. Bait gets a new one.</summary>
        public ulong Id;
        /// <summary>False for bait.</summary>
        public Flag HasSpecies;
        /// <summary>An index into the map's species.</summary>
        public uint Species;
        public Vec3 Position;
        /// <summary>Radians.</summary>
        public float Yaw;
        /// <summary>Kilograms that are left.</summary>
        public float Mass;
        public float Food;
        public float SecondsLeft;
        /// <summary>Whether the game has stopped it from rotting and being eaten.</summary>
        public Flag Kept;
    }

    /// <summary>A "feed" row finds it by the tag "bait", or by its own.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Bait {
        internal uint Size;
        public Vec3 Position;
        public float Food;
        /// <summary>That it lasts.</summary>
        public float Seconds;
        internal IntPtr Tag;

        public static Bait Defaults() {
            Bait value;
            Native.veld_bait_defaults(out value, SizeOf<Bait>.Bytes);
            return value;
        }
    }

    /// <summary>What hungry grazers eat. Each cell holds some, and regrows a share of what it lacks.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct ForageSettings {
        internal uint Size;
        /// <summary>Metres.</summary>
        public float Cell;
        /// <summary>Food in a full cell.</summary>
        public float Capacity;
        /// <summary>The share, each second.</summary>
        public float Regrowth;

        public static ForageSettings Defaults() {
            ForageSettings value;
            Native.veld_forage_settings_defaults(out value, SizeOf<ForageSettings>.Bytes);
            return value;
        }
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_bait_defaults(out Bait bait, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_forage_settings_defaults(out ForageSettings settings, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_set_forage(IntPtr map, ref ForageSettings settings,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_forage(IntPtr world, Vec2 at, out float food,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_carcasses(IntPtr world, [Out] Carcass[] carcasses, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_harvest(IntPtr world, ulong carcass, float mass,
            out float taken, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_keep_carcass(IntPtr world, ulong carcass, Flag keep,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_remove_carcass(IntPtr world, ulong carcass,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_place_bait(IntPtr world, ref Bait bait, out ulong id,
            [Out] byte[] error);
    }
}
