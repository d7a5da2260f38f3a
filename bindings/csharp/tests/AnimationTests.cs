// Models, and the animator at its three levels.
using System;
using System.IO;
using System.Linq;
using Veld;

static partial class Tests {
    public static void AModelGivesItsMeshesAndCoats() {
        using (Map map = Map.Parse(Meadow))
        using (var model = new Model(map, IndexOf(map, "sheep"))) {
            Vertex[] vertices = model.Vertices();
            Tint[] tints = model.Tints(model.PaletteOf(7));
            Expect(model.Info().LegCount == 4 && model.Joints().Length == 24 && model.BindPoses().Length == 24, "a quadruped");
            Expect(model.Triangles().Max(each => Math.Max(each.A, Math.Max(each.B, each.C))) == vertices.Length - 1, "indices of its vertices");
            Expect(model.Triangles(Detail.Minimal).Length < model.Triangles().Length, "a lighter mesh");
            Expect(vertices.All(each => each.Tint < tints.Length && each.First.Weight > 0), "a tint and a joint for each vertex");
            Expect(model.Palettes().Length > 1 && model.Texture().Length == 0, "breeds, and no texture");
            Expect(map.Species()[IndexOf(map, "sheep")].Model.ToString() == "", "no model of its own");
            Expect(Library.NameOf(Clip.Trot) == "trot", "a clip's name");
        }
    }

    public static void TheGamesOwnSkeletonAndClipGetFeetThatHoldOnASlope() {
        const string RigMap = @"{""body"": ""body"", ""legs"": [LEGS]}";
        using (Map map = Map.Parse(Meadow))
        using (var generated = new Model(map, IndexOf(map, "wolf")))
        using (var source = new Animator(map, IndexOf(map, "wolf"), generated)) {
            // Veld's wolf stands in for the game's.
            Joint[] joints = generated.Joints();
            string[] names = joints.Select(joint => joint.Role == JointRole.Body ? "body" : $"{joint.Role}{joint.Limb}").ToArray();
            var legs = Enumerable.Range(0, 4).Select(i => $@"{{""upper"": ""UpperLeg{i}"", ""lower"": ""LowerLeg{i}"", ""foot"": ""Foot{i}""}}");
            using (Model mapped = Model.FromRigMap(RigMap.Replace("LEGS", string.Join(",", legs)), joints, names))
                Expect(mapped.Info().LegCount == 4 && mapped.Warnings().Length == 0, "four legs from a rig map");
            Expect(Throws<VeldException>(() => Model.FromRigMap(@"{""body"": ""bodi""}", joints, names, "own.json")).Message ==
                "own.json:1: body: the model has no joint \"bodi\"; did you mean \"body\"?", "a mistake to be named");

            var pose = new JointPose[joints.Length];
            ClipInfo walk = source.Clips().Single(each => each.Clip == Clip.Walk);
            KeyedClip keyed = KeyedClip.Defaults();
            keyed.Clip = Clip.Walk;
            keyed.Seconds = walk.Seconds;
            var frames = Enumerable.Range(0, 61).SelectMany(frame => {
                source.Sample(Clip.Walk, frame / 60f, pose);
                return pose.ToArray();
            });
            AnimatorSettings settings = AnimatorSettings.Defaults();
            settings.FixedStrides = true;
            using (Model own = Model.FromJoints(Anatomy.Quadruped, joints)) {
                own.SetClip(keyed, frames.ToArray());
                using (var animator = new Animator(map, IndexOf(map, "wolf"), own, settings))
                using (var animation = new Animation(animator)) WalkUphill(source, animation, walk.Speed, pose);
            }
        }
    }

    static void WalkUphill(Animator clips, Animation animation, float speed, JointPose[] pose) {
        var floor = new Floor(at => 0.3 * at.Z);
        Cue cue = Cue.Defaults();
        var landings = new Vec3[4];
        int steps = 0;
        for (int frame = 0; frame < 300; ++frame) {
            cue.Position.Z += speed / 60;
            cue.Position.Y = 0.3 * cue.Position.Z;
            animation.Advance(cue, 1 / 60f, floor);
            Motion motion = animation.Motion();
            clips.Sample(motion.Clip, motion.Phase, pose);
            animation.LockFeet(pose, floor);
            for (int leg = 0; leg < 4; ++leg) {
                Foot foot = animation.Feet()[leg];
                if (foot.Landed || frame <= 60) landings[leg] = foot.Position;
                if (frame <= 60 || !foot.Planted) continue;
                if (foot.Landed) ++steps;
                Expect(Math.Abs(foot.Position.Z - landings[leg].Z) < 0.01, "a planted foot to stay");
                Expect(Math.Abs(foot.Position.Y - 0.3 * foot.Position.Z) < 0.01, "a planted foot on the slope");
            }
        }
        Expect(steps >= 12 && animation.Motion().Clip == Clip.Walk, $"a walk, but found {steps} steps");
    }

    public static void AnimatingAHerdMakesNoGarbage() {
        using (Map map = Map.Parse(Meadow))
        using (var world = new World(map))
        using (var ambience = new Ambience(map, world))
        using (var model = new Model(map, IndexOf(map, "sheep")))
        using (var animator = new Animator(map, IndexOf(map, "sheep"), model)) {
            Animation[] herd = Enumerable.Range(0, 12).Select(i => new Animation(animator)).ToArray();
            var cues = new Cue[herd.Length];
            var motions = new Motion[herd.Length];
            var poses = new JointPose[herd.Length * animator.JointCount];
            Floor[] floors = { new Floor(world), new Floor(at => 0), null };
            Axes axes = Axes.Defaults();
            axes.Engine = Engine.Unity;
            long steps = 0, others = 0;
            Action play = () => {
                for (int frame = 0; frame < 900; ++frame) {
                    world.Advance(1 / 30.0);
                    int count = 0;
                    foreach (Cue cue in world.Cues()) cues[count++] = cue;
                    Animation.Advance(herd, count, cues, 1 / 30f, floors[frame % 3]);
                    Animation.Motions(herd, count, motions);
                    Animation.Pose(herd, count, poses);
                    Animation.LockFeet(herd, count, poses, floors[frame % 3]);
                    axes.PoseToEngine(poses, poses.Length);
                    axes.RotationToEngine(herd[0].Motion().Rotation);
                    herd[0].Pose(poses, PoseSpace.Skin);
                    foreach (Motion motion in motions) steps += motion.Landed == 0 ? 0 : 1;
                    others += herd[0].Blends().Count + herd[0].Feet().Count + ambience.Cues().Count + world.CarcassCues().Count;
                }
            };
            play();
            long before = GC.GetAllocatedBytesForCurrentThread();
            play();
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Expect(garbage == 0, $"no garbage, but found {garbage} bytes");
            Expect(steps > 100 && others > 0, $"footsteps, but found {steps}");
            foreach (Animation animation in herd) animation.Dispose();
            Throws<ObjectDisposedException>(() => Animation.Motions(herd, 1, motions));
        }
    }

    public static void ABakedModelLoadsAgain() {
        string path = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName());
        using (Map map = Map.Parse(Meadow))
        using (var model = new Model(map, IndexOf(map, "fish"))) {
            try {
                File.WriteAllBytes(path + ".glb", model.Bake(map, IndexOf(map, "fish")));
                File.WriteAllText(path + ".rig.json", $@"{{""body"": ""{model.Joints().Single(joint => joint.Role == JointRole.Body).Name}""}}");
                using (Model read = Model.Load(path + ".glb"))
                    Expect(read.Triangles().Length == model.Triangles().Length, "the same triangles");
            } catch (VeldException refusal) when (refusal.Message == "this build has no glTF") {
                Console.WriteLine("skipped: " + refusal.Message);
            } finally {
                File.Delete(path + ".glb");
                File.Delete(path + ".rig.json");
            }
        }
    }
}
