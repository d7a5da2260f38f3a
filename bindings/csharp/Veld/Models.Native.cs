// The types and functions of veld/c/models.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    [StructLayout(LayoutKind.Sequential)]
    public struct Float3 {
        public float X;
        public float Y;
        public float Z;
    }

    /// <summary>A quaternion.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Rotation {
        public float X;
        public float Y;
        public float Z;
        public float W;
    }

    /// <summary>Scales, then turns, then moves. It never grows, so its arrays take no stride.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct JointPose {
        public Rotation Rotation;
        public Float3 Translation;
        public float Scale;
    }

    /// <summary>The motions that an animator chooses among.</summary>
    public enum Clip {
        Idle,
        Graze,
        Alert,
        Crouch,
        Sleep,
        Peck,
        Walk,
        Stalk,
        Trot,
        Run,
        Hop,
        Flap,
        Glide,
        Swim,
        Bite,
        Startle,
        Death,
    }

    /// <summary>What a joint is to the animator. Only the body is needed, and every other role lies below it.</summary>
    public enum JointRole {
        None,
        Body,
        Neck,
        Head,
        Jaw,
        Ear,
        Tail,
        /// <summary>The hip or the shoulder.</summary>
        UpperLeg,
        /// <summary>The knee or the elbow.</summary>
        LowerLeg,
        /// <summary>The hock, the wrist or the ankle.</summary>
        Foot,
        /// <summary>Or a fish's side fin.</summary>
        Wing,
        WingTip,
        Arm,
        ArmTip,
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Joint {
        public Text Name;
        /// <summary>The index of a joint before this one, or -1.</summary>
        public int Parent;
        /// <summary>In its parent's space. The meshes are modelled in this pose.</summary>
        public JointPose Rest;
        public JointRole Role;
        /// <summary>Which ear, leg, wing, arm or joint of the tail: left and then right, front to back.</summary>
        public uint Limb;
        /// <summary>A foot's: where it touches the ground, in model space at rest; 0 to find it.</summary>
        public Float3 Toe;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct ModelInfo {
        public Anatomy Plan;
        public uint JointCount;
        public uint LegCount;
        /// <summary>0 if it has no texture.</summary>
        public uint TextureColumns;
        public uint TextureRows;
    }

    public enum Detail {
        Full,
        Minimal,
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Influence {
        public uint Joint;
        public float Weight;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Vertex {
        public Float3 Position;
        public Float3 Normal;
        /// <summary>The four weights add up to 1.</summary>
        public Influence First;
        public Influence Second;
        public Influence Third;
        public Influence Fourth;
        /// <summary>Across the texture.</summary>
        public float U;
        /// <summary>Down the texture.</summary>
        public float V;
        /// <summary>Times its tint, in linear light, 0 to 1.</summary>
        public float Shade;
        /// <summary>An index into a palette's tints. A triangle has only one.</summary>
        public uint Tint;
    }

    /// <summary>Indices of vertices, anticlockwise as seen from outside.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Triangle {
        public uint A;
        public uint B;
        public uint C;
    }

    /// <summary>A breed or a pelt.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Palette {
        public Text Name;
        /// <summary>How often it is picked, against the others.</summary>
        public float Weight;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Tint {
        /// <summary>Such as coat or belly.</summary>
        public Text Role;
        /// <summary>0xRRGGBB, in sRGB.</summary>
        public uint Colour;
        /// <summary>Whether it gives its own light.</summary>
        public Flag Glows;
    }

    /// <summary>One of a studio's own animations. It plays in place.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KeyedClip {
        internal uint Size;
        public Clip Clip;
        public float Seconds;
        /// <summary>Metres that the body travels in one cycle of a gait; with 0 it is measured.</summary>
        public float Stride;
        internal IntPtr Frames;
        internal uint TransformCount;

        public static KeyedClip Defaults() {
            KeyedClip value;
            Native.veld_keyed_clip_defaults(out value, SizeOf<KeyedClip>.Bytes);
            return value;
        }
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_keyed_clip_defaults(out KeyedClip clip, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern IntPtr veld_clip_name(Clip clip);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_create(IntPtr map, uint species, out IntPtr model,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_load(byte[] path, byte[] rigMap, out IntPtr model,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_from_joints(Anatomy plan, Joint[] joints, uint stride,
            uint count, out IntPtr model, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_from_rig_map(byte[] data, UIntPtr length, byte[] path,
            Joint[] joints, uint stride, uint count, out IntPtr model, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_model_destroy(IntPtr model);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern IntPtr veld_model_warnings(IntPtr model);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_set_clip(IntPtr model, ref KeyedClip clip, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_info(IntPtr model, out ModelInfo info, uint size,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_joints(IntPtr model, [Out] Joint[] joints, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_bind_poses(IntPtr model, [Out] JointPose[] poses, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_vertices(IntPtr model, Detail detail, [Out] Vertex[] vertices,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_triangles(IntPtr model, Detail detail,
            [Out] Triangle[] triangles, uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_palettes(IntPtr model, [Out] Palette[] palettes, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_tints(IntPtr model, uint palette, [Out] Tint[] tints,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_palette_of(IntPtr model, ulong id, out uint palette,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_texture(IntPtr model, out IntPtr pixels, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_model_bake(IntPtr model, IntPtr map, uint species, out IntPtr glb,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_rotation_to_engine(ref Axes axes, ref Rotation rotation,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_rotation_from_engine(ref Axes axes, ref Rotation rotation,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_pose_to_engine(ref Axes axes, [In, Out] JointPose[] joints,
            uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_pose_from_engine(ref Axes axes, [In, Out] JointPose[] joints,
            uint count, [Out] byte[] error);
    }
}
