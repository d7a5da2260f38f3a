// The types and functions of veld/c/roaming.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    /// <summary>How a population's groups appear out of the players' view, and leave when they are far off.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Roaming {
        internal uint Size;
        internal uint AroundCount;
        internal IntPtr Around;
        /// <summary>None appears while this many of the species are alive.</summary>
        public uint Most;
        /// <summary>Mean seconds between tries.</summary>
        public float Interval;
        /// <summary>Metres from every such actor.</summary>
        public float Nearest;
        /// <summary>Metres from one of them.</summary>
        public float Farthest;
        /// <summary>Metres from all of them at which a group leaves.</summary>
        public float Leave;
        /// <summary>A place from which it cannot get this many metres away is an enclosure.</summary>
        public float OpenRange;
        /// <summary>Seconds that the game has in which to veto one.</summary>
        public float Notice;
        /// <summary>In which they appear.</summary>
        public Band Light;

        public static Roaming Defaults() {
            Roaming value;
            Native.veld_roaming_defaults(out value, SizeOf<Roaming>.Bytes);
            return value;
        }
    }

    /// <summary>A roaming group that is about to appear, unless the game vetoes it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SpawnProposal {
        public ulong Number;
        /// <summary>An index into the map's species.</summary>
        public uint Species;
        /// <summary>Members.</summary>
        public uint Count;
        public Vec3 Position;
        /// <summary>The tick in which it appears.</summary>
        public ulong Due;
    }

    /// <summary>A box in which no group appears by roaming.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Exclusion {
        public Vec3 Low;
        public Vec3 High;
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_roaming_defaults(out Roaming roaming, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_spawn_proposals(IntPtr world, [Out] SpawnProposal[] proposals,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_veto_spawn(IntPtr world, ulong number, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_set_exclusions(IntPtr world, Exclusion[] exclusions,
            uint stride, uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_set_persistent(IntPtr world, AnimalHandle animal,
            Flag persistent, [Out] byte[] error);
    }
}
