// From cues to motions and poses, for one animal or for many at once.
using System;

namespace Veld {
    /// <summary>How one species moves. It never changes, and needs neither the map nor the model to last.</summary>
    public sealed partial class Animator {
        public Animator(Map map, uint species, Model model, AnimatorSettings? settings = null) {
            AnimatorSettings whole = settings ?? AnimatorSettings.Defaults();
            IntPtr animator;
            Call.Check(Native.veld_animator_create(map.Handle, species, model.Handle, ref whole, out animator, Call.Error));
            Own(animator);
            JointCount = (int)model.Info().JointCount;
        }

        /// <summary>The length of one pose.</summary>
        public int JointCount { get; }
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
        internal static FloorSource Lend(Floor floor, Borrowing borrowing) {
            FloorSource source = FloorSource.Defaults();
            source.World = borrowing.AddressOf(floor?.world);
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
    public sealed partial class Animation {
        [ThreadStatic]
        static IntPtr[] handles;

        Animation[] alone;
        readonly Cue[] oneCue = new Cue[1];
        readonly Motion[] oneMotion = new Motion[1];

        Animation[] Alone => alone ?? (alone = new[] { this });

        public void Advance(Cue cue, float seconds, Floor floor = null) {
            oneCue[0] = cue;
            Advance(Alone, 1, oneCue, seconds, floor);
        }

        public Motion Motion() {
            Motions(Alone, 1, oneMotion);
            return oneMotion[0];
        }

        public void Pose(JointPose[] joints, PoseSpace space = PoseSpace.Parent) => Pose(Alone, 1, joints, space);

        /// <summary>Bends the legs of the game's own pose, so that a foot that is down stays where it landed.</summary>
        public void LockFeet(JointPose[] joints, Floor floor = null) => LockFeet(Alone, 1, joints, floor);

        /// <summary>One whose cue is refused stays as it was, and the others move before this throws.</summary>
        public static void Advance(Animation[] animations, int count, Cue[] cues, float seconds, Floor floor = null) {
            using (Borrowing borrowing = Borrowing.Begin()) {
                IntPtr[] all = HandlesOf(animations, count, borrowing);
                uint length = Call.Count(cues, count);
                FloorSource source = Floor.Lend(floor, borrowing);
                Floor.EndLoan(
                    Native.veld_animations_advance(
                        ref all[0], length, ref Call.Some(cues)[0], SizeOf<Cue>.Bytes, seconds, ref source, Call.Error), source);
            }
        }

        public static void Motions(Animation[] animations, int count, Motion[] motions) {
            using (Borrowing borrowing = Borrowing.Begin()) {
                Call.Check(Native.veld_animations_motions(ref HandlesOf(animations, count, borrowing)[0], Call.Count(motions, count),
                    ref Call.Some(motions)[0], SizeOf<Motion>.Bytes, Call.Error));
            }
        }

        public static void Pose(Animation[] animations, int count, JointPose[] joints, PoseSpace space = PoseSpace.Parent) {
            using (Borrowing borrowing = Borrowing.Begin()) {
                Call.Check(Native.veld_animations_pose(ref HandlesOf(animations, count, borrowing)[0], (uint)count, space,
                    ref Call.Some(joints)[0], (uint)Call.Length(joints), Call.Error));
            }
        }

        public static void LockFeet(Animation[] animations, int count, JointPose[] joints, Floor floor = null) {
            using (Borrowing borrowing = Borrowing.Begin()) {
                IntPtr[] all = HandlesOf(animations, count, borrowing);
                FloorSource source = Floor.Lend(floor, borrowing);
                Floor.EndLoan(
                    Native.veld_animations_lock_feet(
                        ref all[0], (uint)count, ref Call.Some(joints)[0], (uint)Call.Length(joints), ref source, Call.Error),
                    source);
            }
        }

        static IntPtr[] HandlesOf(Animation[] animations, int count, Borrowing borrowing) {
            uint length = Call.Count(animations, count);
            if (handles == null || handles.Length < length) handles = new IntPtr[2 * length + 1];
            for (int i = 0; i < count; ++i) handles[i] = borrowing.AddressOf(animations[i]);
            return handles;
        }
    }
}
