// Changing a world's ground, and asking it questions.
using System;

namespace Veld {
    public sealed partial class World {
        /// <summary>Tells of a change to the game's own ground, or that part was loaded or unloaded.</summary>
        public void GroundChanged(Bounds box) =>
            Call.Check(Native.veld_world_ground_changed(Handle, box, Call.Error));

        /// <summary>Fails for a map with a ground of its own. Animals in the way are moved clear.</summary>
        public void AddFeature(Feature feature, Vec2[] points, string name = null) {
            using (var pins = new Pins()) {
                pins.Attach(ref feature, points, name);
                Call.Check(Native.veld_world_add_feature(Handle, ref feature, Call.Error));
            }
        }

        /// <summary>As AddFeature, and gives the handle by which the feature is changed or removed.</summary>
        public FeatureHandle CreateFeature(Feature feature, Vec2[] points, string name = null) {
            using (var pins = new Pins()) {
                FeatureHandle handle;
                pins.Attach(ref feature, points, name);
                Call.Check(Native.veld_world_create_feature(Handle, ref feature, out handle, Call.Error));
                return handle;
            }
        }

        /// <summary>Takes away one that was added, or one of the map's, as if it had never been.</summary>
        public void RemoveFeature(FeatureHandle handle) =>
            Call.Check(Native.veld_world_remove_feature(Handle, handle, Call.Error));

        /// <summary>Replaces it whole, name included. It keeps its handle, and its place in the order.</summary>
        public void ChangeFeature(FeatureHandle handle, Feature feature, Vec2[] points, string name = null) {
            using (var pins = new Pins()) {
                pins.Attach(ref feature, points, name);
                Call.Check(Native.veld_world_change_feature(Handle, handle, ref feature, Call.Error));
            }
        }

        /// <summary>A copy of a feature, or null if it is gone.</summary>
        public MapFeature GetFeature(FeatureHandle handle) {
            Feature feature;
            Status status = Native.veld_world_feature(Handle, handle, out feature, SizeOf<Feature>.Bytes, Call.Error);
            if (status == Status.StaleHandle) return null;
            Call.Check(status);
            return new MapFeature(feature);
        }

        /// <summary>The features of that name, in the order in which they apply.</summary>
        public FeatureHandle[] FindFeatures(string name) => new Results<FeatureHandle>(
            (IntPtr world, FeatureHandle[] found, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_world_find_features(world, Utf8.Encode(name), found, stride, capacity, out count, error))
            .Read(Handle).ToArray();

        /// <summary>The features whose bounds overlap a box, in the order in which they apply.</summary>
        public FeatureHandle[] FeaturesIn(Bounds box) => new Results<FeatureHandle>(
            (IntPtr world, FeatureHandle[] found, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_world_features_in(world, box, found, stride, capacity, out count, error))
            .Read(Handle).ToArray();

        /// <summary>Opens or shuts every gate of that name.</summary>
        public void SetGate(string name, bool open) =>
            Call.Check(Native.veld_world_set_gate(Handle, Utf8.Encode(name), open ? 1 : 0, Call.Error));

        /// <summary>The surface nearest in height to a point.</summary>
        public Surface Surface(Vec3 at) {
            Surface surface;
            Call.Check(Native.veld_world_surface(Handle, at, out surface, SizeOf<Surface>.Bytes, Call.Error));
            return surface;
        }

        /// <summary>Whether the body may stand here.</summary>
        public bool IsOpen(Passability body, Vec3 at) {
            Flag open;
            Call.Check(Native.veld_world_is_open(Handle, ref body, at, out open, Call.Error));
            return open;
        }

        /// <summary>Moves a body as far as it can go, sliding along what it meets.</summary>
        public SweepResult Sweep(Sweep sweep) {
            SweepResult result;
            Call.Check(Native.veld_world_sweep(
                Handle, ref sweep, out result, SizeOf<SweepResult>.Bytes, Call.Error));
            return result;
        }

        /// <summary>The share of the step, 0 to 1, that the body can walk in a straight line.</summary>
        public double FreeRun(Sweep sweep) {
            double share;
            Call.Check(Native.veld_world_free_run(Handle, ref sweep, out share, Call.Error));
            return share;
        }

        /// <summary>Whether nothing solid lies between two points.</summary>
        public bool Sees(Vec3 eye, Vec3 target) {
            Flag sees;
            Call.Check(Native.veld_world_sees(Handle, eye, target, out sees, Call.Error));
            return sees;
        }

        /// <summary>Whether the body can walk between two points without a very long way round.</summary>
        public bool Connected(Passability body, Vec3 from, Vec3 to) {
            Flag connected;
            Call.Check(Native.veld_world_connected(Handle, ref body, from, to, out connected, Call.Error));
            return connected;
        }

        public Path FindPath(PathRequest request, Vec3[] corners) {
            Path path;
            Call.Check(Native.veld_world_find_path(
                Handle, ref request, corners, SizeOf<Vec3>.Bytes, (uint)Call.Length(corners),
                out path, Call.Error));
            return path;
        }
    }
}
