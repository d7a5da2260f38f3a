// The types and functions of veld/c/map_contents.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    [StructLayout(LayoutKind.Sequential)]
    public struct MapInfo {
        /// <summary>What saves know the map by.</summary>
        public Text Id;
        public Text Name;
        /// <summary>Of its land, or of the ground that takes its place.</summary>
        public Bounds Bounds;
        /// <summary>The land's resolution in metres.</summary>
        public double Cell;
        /// <summary>Metres in one unit of the file's coordinates.</summary>
        public double Unit;
        public ulong Seed;
    }

    /// <summary>One group that is put exactly where it is wanted.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct PlacedGroup {
        public Text Species;
        public Vec2 Home;
        public uint Count;
        /// <summary>Metres from home within which the members start.</summary>
        public float Radius;
        /// <summary>The name of a scripted actor, or empty. A world does not act on it.</summary>
        public Text Owner;
    }

    public enum ActorKind { Soldier, Player, Civilian, Campfire, Marker }

    /// <summary>
    /// One of the people who stand in for a game's. A world does not act on them, but placement keeps away.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct ScriptedActor {
        public Text Name;
        public ActorKind Kind;
        /// <summary>1 is an armed person.</summary>
        public float Strength;
        public Vec2 Position;
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_info(IntPtr map, out MapInfo info, uint size, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_features(IntPtr map, [Out] Feature[] features, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_groups(IntPtr map, [Out] PlacedGroup[] groups, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_spawn_areas(IntPtr map, byte[] species, [Out] SpawnArea[] areas,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_scripted_actors(IntPtr map, [Out] ScriptedActor[] actors, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
    }
}
