// A species' body, and poses in an engine's axes.
using System;
using System.Text;

namespace Veld {
    /// <summary>Joints, meshes and coats. Each call that reads it makes a new array, whose text lasts as it does.</summary>
    public sealed class Model : NativeObject {
        /// <summary>A species' body, by its index: the glTF file that its look names, or else a generated one.</summary>
        public Model(Map map, uint species) {
            IntPtr model;
            Call.Check(Native.veld_model_create(map.Handle, species, out model, Call.Error));
            Handle = model;
        }

        Model(IntPtr handle) {
            Handle = handle;
        }

        /// <summary>A .glb or a .gltf file. With no rig map, NAME.rig.json beside it is read.</summary>
        public static Model Load(string path, string rigMap = null) {
            IntPtr model;
            Call.Check(Native.veld_model_load(Utf8.Encode(path), Utf8.Encode(rigMap), out model, Call.Error));
            return new Model(model);
        }

        /// <summary>The game's own skeleton, with no meshes. Each joint gives its role.</summary>
        public static Model FromJoints(Anatomy plan, Joint[] joints) {
            IntPtr model;
            Call.Check(Native.veld_model_from_joints(
                plan, joints, SizeOf<Joint>.Bytes, (uint)Call.Length(joints), out model, Call.Error));
            return new Model(model);
        }

        /// <summary>The same, with the roles from a rig map's JSON. There is a name for each joint.</summary>
        public static Model FromRigMap(string json, Joint[] joints, string[] names, string path = null) {
            if (names.Length != joints.Length) throw new ArgumentException("expected one for each joint", nameof(names));
            using (var pins = new Pins()) {
                var named = (Joint[])joints.Clone();
                for (int i = 0; i < named.Length; ++i)
                    named[i].Name = new Text { Data = pins.Hold(names[i]), Length = (uint)Encoding.UTF8.GetByteCount(names[i]) };
                byte[] bytes = Encoding.UTF8.GetBytes(json);
                IntPtr model;
                Call.Check(Native.veld_model_from_rig_map(bytes, Call.Length(bytes), Utf8.Encode(path), named,
                    SizeOf<Joint>.Bytes, (uint)named.Length, out model, Call.Error));
                return new Model(model);
            }
        }

        /// <summary>Likely mistakes that were found in making it.</summary>
        public string[] Warnings() => Utf8.Lines(Utf8.Decode(Native.veld_model_warnings(Handle)));

        /// <summary>The frames are every joint in its parent's space, at two or more even times from start to end.</summary>
        public void SetClip(KeyedClip clip, JointPose[] frames) {
            using (var pins = new Pins()) {
                clip.Frames = pins.Hold(frames);
                clip.TransformCount = (uint)Call.Length(frames);
                Call.Check(Native.veld_model_set_clip(Handle, ref clip, Call.Error));
            }
        }

        public ModelInfo Info() {
            ModelInfo info;
            Call.Check(Native.veld_model_info(Handle, out info, SizeOf<ModelInfo>.Bytes, Call.Error));
            return info;
        }

        public Joint[] Joints() => All<Joint>(Native.veld_model_joints);

        /// <summary>From model space to each joint's at rest.</summary>
        public JointPose[] BindPoses() => All<JointPose>(Native.veld_model_bind_poses);

        public Vertex[] Vertices(Detail detail = Detail.Full) =>
            All((IntPtr model, Vertex[] items, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_model_vertices(model, detail, items, stride, capacity, out count, error));

        public Triangle[] Triangles(Detail detail = Detail.Full) =>
            All((IntPtr model, Triangle[] items, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_model_triangles(model, detail, items, stride, capacity, out count, error));

        /// <summary>A critter's go in the order of its variants.</summary>
        public Palette[] Palettes() => All<Palette>(Native.veld_model_palettes);

        public Tint[] Tints(uint palette) =>
            All((IntPtr model, Tint[] items, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_model_tints(model, palette, items, stride, capacity, out count, error));

        /// <summary>Which palette an animal wears. It depends only on the id and the weights.</summary>
        public uint PaletteOf(ulong id) {
            uint palette;
            Call.Check(Native.veld_model_palette_of(Handle, id, out palette, Call.Error));
            return palette;
        }

        /// <summary>Red, green, blue and alpha bytes in sRGB, row by row from the top. Empty if it has none.</summary>
        public byte[] Texture() {
            IntPtr pixels;
            Call.Check(Native.veld_model_texture(Handle, out pixels, Call.Error));
            return Call.Take(pixels);
        }

        /// <summary>A .glb file, with the clips that a species plays on it.</summary>
        public byte[] Bake(Map map, uint species) {
            IntPtr glb;
            Call.Check(Native.veld_model_bake(Handle, map.Handle, species, out glb, Call.Error));
            return Call.Take(glb);
        }

        internal override void Destroy(IntPtr owned) => Native.veld_model_destroy(owned);

        T[] All<T>(Results<T>.Reader reader) where T : struct => new Results<T>(reader).Read(Handle).ToArray();
    }

    /// <summary>Between Veld's turns and poses and an engine's. The origin does not affect them.</summary>
    public static class PoseConversions {
        public static Rotation RotationToEngine(this Axes axes, Rotation rotation) {
            Call.Check(Native.veld_rotation_to_engine(ref axes, ref rotation, Call.Error));
            return rotation;
        }

        public static Rotation RotationFromEngine(this Axes axes, Rotation rotation) {
            Call.Check(Native.veld_rotation_from_engine(ref axes, ref rotation, Call.Error));
            return rotation;
        }

        /// <summary>Converts the first so many joints in place.</summary>
        public static void PoseToEngine(this Axes axes, JointPose[] joints, int count) =>
            Call.Check(Native.veld_pose_to_engine(ref axes, joints, Call.Count(joints, count), Call.Error));

        public static void PoseFromEngine(this Axes axes, JointPose[] joints, int count) =>
            Call.Check(Native.veld_pose_from_engine(ref axes, joints, Call.Count(joints, count), Call.Error));
    }
}
