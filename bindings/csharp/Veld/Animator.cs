// From cues to motions and poses, for one animal or for many at once.
using System;

namespace Veld {
    /// <summary>How one species moves. It never changes, and needs neither the map nor the model to last.</summary>
    public sealed class Animator : NativeObject {
        public Animator(Map map, uint species, Model model, AnimatorSettings? settings = null) {
            AnimatorSettings whole = settings ?? AnimatorSettings.Defaults();
            IntPtr animator;
            Call.Check(Native.veld_animator_create(map.Handle, species, model.Handle, ref whole, out animator, Call.Error));
            Handle = animator;
            JointCount = (int)model.Info().JointCount;
        }

        /// <summary>The length of one pose.</summary>
        public int JointCount { get; }

        /// <summary>The clips that it plays.</summary>
        public ClipInfo[] Clips() => new Results<ClipInfo>(Native.veld_animator_clips).Read(Handle).ToArray();

        /// <summary>One of them alone, in place on the plane y = 0, with each joint in its parent's space.</summary>
        public void Sample(Clip clip, float phase, JointPose[] joints) =>
            Call.Check(Native.veld_animator_sample(Handle, clip, phase, joints, (uint)Call.Length(joints), Call.Error));

        internal override void Destroy(IntPtr owned) => Native.veld_animator_destroy(owned);
    }

    /// <summary>What feet stand on. Null is the level plane through the animal's position.</summary>
    public sealed class Floor {
        static readonly IntPtr askHeight = Callback.Address<Native.FloorHook>(AskHeight);

        readonly World world;
        readonly Func<Vec3, double> height;

        /// <summary>A world's ground.</summary>
        public Floor(World world) {
            if (world == null) throw new ArgumentNullException(nameof(world));
            this.world = world;
        }

        /// <summary>The height of the surface nearest to a point, or the point's own Y where that is not known.</summary>
        public Floor(Func<Vec3, double> height) {
            if (height == null) throw new ArgumentNullException(nameof(height));
            this.height = height;
        }

        /// <summary>For one call, whose status then goes to EndLoan.</summary>
        internal static FloorSource Lend(Floor floor) {
            FloorSource source = FloorSource.Defaults();
            source.World = Call.HandleOf(floor?.world);
            if (floor?.height == null) return source;
            source.Height = askHeight;
            source.User = Callback.Keep(floor.height);
            return source;
        }

        internal static void EndLoan(Status status, FloorSource source) {
            if (source.User != IntPtr.Zero) Callback.Drop(source.User);
            Call.Check(status);
        }

        [MonoPInvokeCallback(typeof(Native.FloorHook))]
        static double AskHeight(IntPtr user, double x, double y, double z) {
            try {
                return Callback.Target<Func<Vec3, double>>(user)(new Vec3(x, y, z));
            } catch (Exception failure) {
                Library.Report(failure);
                return y;
            }
        }
    }

    /// <summary>
    /// One animal's motion. The static calls take the first so many of an array, of any species, and cross to C
    /// once. Their joints hold each one's pose after the last one's.
    /// </summary>
    public sealed class Animation : NativeObject {
        const int MostLegs = 6;

        [ThreadStatic]
        static IntPtr[] handles;

        readonly Results<Blend> blends = new Results<Blend>(Native.veld_animation_blends, (int)Clip.Death + 1);
        readonly Results<Foot> feet = new Results<Foot>(Native.veld_animation_feet, MostLegs);
        readonly Animation[] alone;
        readonly Cue[] oneCue = new Cue[1];
        readonly Motion[] oneMotion = new Motion[1];

        public Animation(Animator animator) {
            IntPtr animation;
            Call.Check(Native.veld_animation_create(animator.Handle, out animation, Call.Error));
            Handle = animation;
            alone = new[] { this };
        }

        /// <summary>Makes it as it was when it was created, for another animal.</summary>
        public void Reset() => Call.Check(Native.veld_animation_reset(Handle, Call.Error));

        /// <summary>Makes it the same as another, for a rollback.</summary>
        public void CopyFrom(Animation other) => Call.Check(Native.veld_animation_copy(Handle, other.Handle, Call.Error));

        /// <summary>The clips whose weight is above 0.</summary>
        public Results<Blend> Blends() => blends.Read(Handle);

        public Results<Foot> Feet() => feet.Read(Handle);

        public void Advance(Cue cue, float seconds, Floor floor = null) {
            oneCue[0] = cue;
            Advance(alone, 1, oneCue, seconds, floor);
        }

        public Motion Motion() {
            Motions(alone, 1, oneMotion);
            return oneMotion[0];
        }

        public void Pose(JointPose[] joints, PoseSpace space = PoseSpace.Parent) => Pose(alone, 1, joints, space);

        /// <summary>Bends the legs of the game's own pose, so that a foot that is down stays where it landed.</summary>
        public void LockFeet(JointPose[] joints, Floor floor = null) => LockFeet(alone, 1, joints, floor);

        /// <summary>One whose cue is refused stays as it was, and the others move before this throws.</summary>
        public static void Advance(Animation[] animations, int count, Cue[] cues, float seconds, Floor floor = null) {
            IntPtr[] all = HandlesOf(animations, count);
            uint length = Call.Count(cues, count);
            FloorSource source = Floor.Lend(floor);
            Floor.EndLoan(
                Native.veld_animations_advance(all, length, cues, SizeOf<Cue>.Bytes, seconds, ref source, Call.Error), source);
        }

        public static void Motions(Animation[] animations, int count, Motion[] motions) =>
            Call.Check(Native.veld_animations_motions(
                HandlesOf(animations, count), Call.Count(motions, count), motions, SizeOf<Motion>.Bytes, Call.Error));

        public static void Pose(Animation[] animations, int count, JointPose[] joints, PoseSpace space = PoseSpace.Parent) =>
            Call.Check(Native.veld_animations_pose(
                HandlesOf(animations, count), (uint)count, space, joints, (uint)Call.Length(joints), Call.Error));

        public static void LockFeet(Animation[] animations, int count, JointPose[] joints, Floor floor = null) {
            IntPtr[] all = HandlesOf(animations, count);
            FloorSource source = Floor.Lend(floor);
            Floor.EndLoan(
                Native.veld_animations_lock_feet(all, (uint)count, joints, (uint)Call.Length(joints), ref source, Call.Error),
                source);
        }

        internal override void Destroy(IntPtr owned) => Native.veld_animation_destroy(owned);

        static IntPtr[] HandlesOf(Animation[] animations, int count) {
            uint length = Call.Count(animations, count);
            if (handles == null || handles.Length < length) handles = new IntPtr[2 * length];
            for (int i = 0; i < count; ++i) handles[i] = Call.HandleOf(animations[i]);
            return handles;
        }
    }

    public sealed partial class World {
        readonly Results<Cue> cues = new Results<Cue>(Native.veld_world_cues);
        readonly Results<Cue> carcassCues = new Results<Cue>(Native.veld_world_carcass_cues);

        /// <summary>In the order of the animals.</summary>
        public Results<Cue> Cues() => cues.Read(Handle);

        /// <summary>Each has its animal's id, so that the same Animation goes on into death.</summary>
        public Results<Cue> CarcassCues() => carcassCues.Read(Handle);
    }
}
