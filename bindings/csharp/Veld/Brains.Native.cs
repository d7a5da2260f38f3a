// The types and functions of veld/c/brains.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    public enum Priority {
        Survival,
        Interest,
        Routine,
        Ambient,
    }

    /// <summary>What became of a row in a think.</summary>
    public enum RowOutcome {
        Fired,
        /// <summary>Its behaviour found no target, or nothing to do.</summary>
        Declined,
        WrongLight,
        /// <summary>The animal's health, hunger or aggression is outside its band.</summary>
        WrongState,
        /// <summary>An earlier row has set the goal or the action.</summary>
        Outranked,
        /// <summary>An earlier row with Last has fired.</summary>
        NotReached,
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct Parameter {
        public IntPtr Key;
        /// <summary>An angle is in radians, though a file gives degrees.</summary>
        public float Value;
    }

    /// <summary>One line of a brain: a behaviour, and when it applies.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal struct BrainRow {
        public uint Size;
        public Priority Priority;
        public IntPtr Behaviour;
        public IntPtr Targets;
        public IntPtr Excluded;
        public IntPtr Parameters;
        public IntPtr Points;
        public uint TargetCount;
        public uint ExcludedCount;
        public uint ParameterCount;
        public uint PointCount;
        /// <summary>Without one, it is the behaviour's own.</summary>
        public Flag HasRange;
        /// <summary>Metres.</summary>
        public float Range;
        /// <summary>Without one, it is the species' own.</summary>
        public Flag HasAngle;
        /// <summary>Radians either side of the heading.</summary>
        public float Angle;
        /// <summary>0 is night and 1 is noon.</summary>
        public Band Light;
        /// <summary>Share of full health.</summary>
        public Band Health;
        public Band Aggression;
        /// <summary>0 to 10.</summary>
        public Band Hunger;
        /// <summary>Its say in the way that the animal goes, against the other rows'.</summary>
        public float Weight;
        /// <summary>Whether firing ends the visit.</summary>
        public Flag Last;

        public static BrainRow Defaults() {
            BrainRow value;
            Native.veld_brain_row_defaults(out value, SizeOf<BrainRow>.Bytes);
            return value;
        }
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_brain_row_defaults(out BrainRow row, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_brain_create(out IntPtr brain, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_brain_parse(byte[] data, UIntPtr length, IntPtr behaviours,
            out IntPtr brain, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_brain_destroy(IntPtr brain);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern IntPtr veld_brain_warnings(IntPtr brain);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_brain_rows(IntPtr brain, [Out] BrainRow[] rows, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_brain_insert(IntPtr brain, uint index, ref BrainRow row,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_brain_replace(IntPtr brain, uint index, ref BrainRow row,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_brain_remove(IntPtr brain, uint index, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_brain_move(IntPtr brain, uint from, uint to, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_brain(IntPtr world, AnimalHandle animal, out IntPtr brain,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_set_brain(IntPtr world, AnimalHandle animal, IntPtr brain,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_reset_brain(IntPtr world, AnimalHandle animal,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_explain(IntPtr world, AnimalHandle animal,
            [Out] RowOutcome[] outcomes, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_tags(IntPtr world, AnimalHandle animal, [Out] Text[] tags,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_set_tags(IntPtr world, AnimalHandle animal, IntPtr[] tags,
            uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_set_owner(IntPtr world, AnimalHandle animal, ref Party owner,
            [Out] byte[] error);
    }
}
