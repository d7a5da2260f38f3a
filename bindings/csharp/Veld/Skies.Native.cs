// The types and functions of veld/c/skies.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    [StructLayout(LayoutKind.Sequential)]
    public struct Clock {
        /// <summary>0 to 24, at this moment.</summary>
        public float Hour;
        /// <summary>Length of a whole day; 0 holds the hour still.</summary>
        public float DaySeconds;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Weather {
        /// <summary>0 to 1.</summary>
        public float Rain;
        /// <summary>Metres a second.</summary>
        public Vec2 Wind;
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_set_light(IntPtr world, float light, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_reset_light(IntPtr world, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_set_clock(IntPtr world, Clock clock, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_set_weather(IntPtr world, Weather weather, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_light(IntPtr world, out float light, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_clock(IntPtr world, out Clock clock, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_weather(IntPtr world, out Weather weather, [Out] byte[] error);
    }
}
