// The types and functions of veld/c/behaviours.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    /// <summary>One of a row's targets that the animal has noticed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Neighbour {
        public Party Party;
        public Vec3 Position;
        /// <summary>Metres a second.</summary>
        public Vec3 Velocity;
        /// <summary>Metres.</summary>
        public float Distance;
        /// <summary>1 is an armed person.</summary>
        public float Strength;
    }

    /// <summary>All that a behaviour is told. It lasts only for the call.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Situation {
        public Party Self;
        public Vec3 Position;
        /// <summary>Radians.</summary>
        public float Yaw;
        /// <summary>Share of full.</summary>
        public float Health;
        /// <summary>0 to 10.</summary>
        public float Hunger;
        /// <summary>0 is night and 1 is noon.</summary>
        public float Light;
        /// <summary>Seconds.</summary>
        public double Time;
        public Vec2 Home;
        /// <summary>Of its group.</summary>
        public Vec2 Centre;
        public Traits Traits;
        /// <summary>Whether this row led the last think.</summary>
        public Flag Leading;
        /// <summary>Whether it has reached its last goal.</summary>
        public Flag Arrived;
        /// <summary>Whether it could not.</summary>
        public Flag Blocked;
        /// <summary>From 0 up to 1, out of the animal's own stream.</summary>
        public float Random;
        internal uint TargetCount;
        internal uint ParameterCount;
        internal IntPtr Targets;
        internal IntPtr Parameters;
    }

    /// <summary>
    /// What a behaviour asks for. It starts as zeros. A part that is not finite or not in range is ignored.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Wish {
        /// <summary>It counts unless an earlier row has set a goal.</summary>
        public Flag HasGoal;
        /// <summary>Metres a second toward the goal. With 0 it goes at its calm speed.</summary>
        public float Speed;
        /// <summary>Where to go, by a path.</summary>
        public Vec2 Goal;
        /// <summary>Blended with the other rows' by weight, until the next think.</summary>
        public Vec3 Velocity;
        public Flag HasAction;
        public AnimalAction Action;
        public Flag HasBite;
        /// <summary>An index into the targets.</summary>
        public uint Bite;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct CustomBehaviour {
        public uint Size;
        public uint ParameterCount;
        public IntPtr Name;
        public IntPtr Parameters;
        public IntPtr User;
        public IntPtr Think;
        public IntPtr Finished;

        public static CustomBehaviour Defaults() {
            CustomBehaviour value;
            Native.veld_custom_behaviour_defaults(out value, SizeOf<CustomBehaviour>.Bytes);
            return value;
        }
    }

    internal static partial class Native {
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate int ThinkHook(IntPtr user, ref Situation situation, IntPtr state, out Wish wish);

        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_custom_behaviour_defaults(out CustomBehaviour behaviour, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_behaviours_create(out IntPtr behaviours, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_behaviours_destroy(IntPtr behaviours);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_behaviours_add(IntPtr behaviours, ref CustomBehaviour behaviour,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_situation_targets(ref Situation situation, [Out] Neighbour[] targets,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
    }
}
