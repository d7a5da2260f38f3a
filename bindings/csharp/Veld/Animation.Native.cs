// The types and functions of veld/c/animation.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    /// <summary>All that animation needs to know of an animal at one moment: what a server replicates.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Cue {
        /// <summary>It sets one animal's loops apart from another's.</summary>
        public ulong Id;
        public Vec3 Position;
        /// <summary>An index into the map's species, for the host to choose an animator by.</summary>
        public uint Species;
        /// <summary>Radians: 0 faces +z and a quarter turn faces +x.</summary>
        public float Yaw;
        /// <summary>Radians, after the yaw: positive lifts its nose. With Oriented.</summary>
        public float Pitch;
        /// <summary>Radians, after the pitch: positive lifts its left side. With Oriented.</summary>
        public float Roll;
        public float Scale;
        /// <summary>In any unit. A fall plays startle.</summary>
        public float Health;
        /// <summary>Health a second that it loses with no new hurt.</summary>
        public float Bleeding;
        /// <summary>How far a bite or a flinch has gone, 0 to 1. Below 0, the animator times it.</summary>
        public float ActionPhase;
        /// <summary>The phase of a wingbeat or a hop. Below 0, the animator keeps it.</summary>
        public float Cycle;
        /// <summary>From Position to what it attends to, in the world's axes; 0 for nothing.</summary>
        public Float3 Attention;
        public AnimalAction Action;
        public Mood Mood;
        public Flag Airborne;
        /// <summary>If not, its pitch and roll follow from its path.</summary>
        public Flag Oriented;
        /// <summary>Whether it came here in one jump.</summary>
        public Flag Teleported;
        public Flag Dead;

        public static Cue Defaults() {
            Cue value;
            Native.veld_cue_defaults(out value, SizeOf<Cue>.Bytes);
            return value;
        }
    }

    /// <summary>What feet stand on. With neither, it is the level plane through the animal's position.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal struct FloorSource {
        internal uint Size;
        internal IntPtr World;
        internal IntPtr Height;
        internal IntPtr User;

        public static FloorSource Defaults() {
            FloorSource value;
            Native.veld_floor_source_defaults(out value, SizeOf<FloorSource>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct AnimatorSettings {
        internal uint Size;
        /// <summary>Set this if you play clips yourself. If not, strides lengthen with speed.</summary>
        public Flag FixedStrides;

        public static AnimatorSettings Defaults() {
            AnimatorSettings value;
            Native.veld_animator_settings_defaults(out value, SizeOf<AnimatorSettings>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct ClipInfo {
        public Clip Clip;
        public Flag Loop;
        public float Seconds;
        /// <summary>A gait's: metres a second at which it plays as it is sampled.</summary>
        public float Speed;
        /// <summary>A gait's: metres that the body travels in one cycle.</summary>
        public float Stride;
        /// <summary>A gait's: share of the cycle that a foot is planted.</summary>
        public float Stance;
        /// <summary>A bite's: the phase at which the jaws close.</summary>
        public float Contact;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Motion {
        /// <summary>From model space to the world: scale, turn, and then move here.</summary>
        public Vec3 Position;
        public Rotation Rotation;
        public float Scale;
        /// <summary>The one selected: a one-shot if any is playing, and else Base.</summary>
        public Clip Clip;
        /// <summary>The gait, or the standing loop.</summary>
        public Clip Base;
        /// <summary>Of Clip, 0 to 1.</summary>
        public float Phase;
        /// <summary>Metres a second, smoothed. It drives both the gait and its phase.</summary>
        public float Speed;
        /// <summary>Radians that the head is turned to its left.</summary>
        public float LookYaw;
        /// <summary>Radians that it is lifted.</summary>
        public float LookPitch;
        /// <summary>A bit for each leg that is down, from the lowest.</summary>
        public uint Planted;
        /// <summary>A bit for each that came down in the last advance: the cue for a footstep.</summary>
        public uint Landed;
    }

    /// <summary>A clip that shows. The weights of those before the bite add up to 1, and one-shots lie over them.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Blend {
        public Clip Clip;
        public float Weight;
        /// <summary>0 to 1.</summary>
        public float Phase;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Foot {
        /// <summary>Of the toe, in the world.</summary>
        public Vec3 Position;
        public Flag Planted;
        public Flag Landed;
    }

    /// <summary>What the joints of a pose are given in.</summary>
    public enum PoseSpace {
        /// <summary>Each in its parent's space, as an engine's bones are.</summary>
        Parent,
        Model,
        /// <summary>From a vertex at rest to its place in model space, as a shader needs.</summary>
        Skin,
    }

    internal static partial class Native {
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate double FloorHook(IntPtr user, double x, double y, double z);

        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_cue_defaults(out Cue cue, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_floor_source_defaults(out FloorSource floor, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_animator_settings_defaults(out AnimatorSettings settings, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_cues(IntPtr world, [Out] Cue[] cues, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_carcass_cues(IntPtr world, [Out] Cue[] cues, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_ambience_cues(IntPtr ambience, [Out] Cue[] cues, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animator_create(IntPtr map, uint species, IntPtr model,
            ref AnimatorSettings settings, out IntPtr animator, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_animator_destroy(IntPtr animator);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animator_clips(IntPtr animator, [Out] ClipInfo[] clips, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animator_sample(IntPtr animator, Clip clip, float phase,
            [Out] JointPose[] joints, uint jointCount, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animation_create(IntPtr animator, out IntPtr animation,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_animation_destroy(IntPtr animation);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animation_reset(IntPtr animation, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animation_copy(IntPtr animation, IntPtr from, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animation_blends(IntPtr animation, [Out] Blend[] blends, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animation_feet(IntPtr animation, [Out] Foot[] feet, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animations_advance(IntPtr[] animations, uint count, Cue[] cues,
            uint stride, float seconds, ref FloorSource floor, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animations_motions(IntPtr[] animations, uint count,
            [Out] Motion[] motions, uint stride, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animations_pose(IntPtr[] animations, uint count, PoseSpace space,
            [Out] JointPose[] joints, uint jointCount, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_animations_lock_feet(IntPtr[] animations, uint count,
            [In, Out] JointPose[] joints, uint jointCount, ref FloorSource floor, [Out] byte[] error);
    }
}
