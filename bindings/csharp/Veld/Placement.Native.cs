// The types and functions of veld/c/placement.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    /// <summary>Bits: the rules of placement that a site breaks.</summary>
    [Flags]
    public enum Objections : uint { None = 0, Blocked = 1, Water = 2, Road = 4, Structure = 8, Actor = 16, KeepOut = 32 }

    [StructLayout(LayoutKind.Sequential)]
    public struct SiteScore {
        public Vec2 Position;
        /// <summary>The sum of terms.</summary>
        public double Score;
        /// <summary>Each of the species' preferences, times how far the site meets it.</summary>
        public Preferences Terms;
        /// <summary>With any, no group is placed here.</summary>
        public Objections Objections;
    }

    public enum SiteFate {
        Chosen,
        /// <summary>It has objections.</summary>
        Rejected,
        /// <summary>It is too near a better site that was chosen.</summary>
        Crowded,
        /// <summary>Every group had a better site.</summary>
        Outscored,
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct PlacementCandidate {
        public SiteScore Site;
        /// <summary>Drawn from the map's seed, and added to the score.</summary>
        public double Luck;
        public SiteFate Fate;
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_describe_objections(Objections objections, out IntPtr lines,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_score_sites(IntPtr map, IntPtr world, byte[] species, Vec2[] points,
            uint count, [Out] SiteScore[] scores, uint stride, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_survey_placement(IntPtr map, IntPtr world, byte[] species,
            [Out] PlacementCandidate[] candidates, uint stride, uint capacity, out uint count, [Out] byte[] error);
    }
}
