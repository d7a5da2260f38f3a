// The binding at work. Each public method is a test.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading.Tasks;
using Veld;

static partial class Tests {
    const string Meadow = @"{""size"": [100, 100],
        ""animals"": [{""species"": ""sheep"", ""x"": 50, ""z"": 50, ""count"": 12}],
        ""wildlife"": {""birds"": {""groups"": 1, ""flyover_interval_min"": 0, ""flyover_interval_max"": 0,
                                   ""spawn_areas"": [{""x"": 50, ""z"": 50, ""radius"": 5}]}}}";
    static readonly Vec2 middle = new Vec2(50, 50);

    static int Main() {
        int failures = 0;
        foreach (MethodInfo test in typeof(Tests).GetMethods(BindingFlags.Static | BindingFlags.Public)) {
            try {
                test.Invoke(null, null);
                Console.WriteLine($"passed: {test.Name}");
            } catch (TargetInvocationException failure) {
                Console.WriteLine($"FAILED: {test.Name}: {failure.InnerException}");
                ++failures;
            }
        }
        return failures;
    }

    static void Expect(bool condition, string what) {
        if (!condition) throw new Exception("expected " + what);
    }

    static T Throws<T>(Action action) where T : Exception {
        try {
            action();
        } catch (T exception) {
            return exception;
        }
        throw new Exception("expected " + typeof(T).Name);
    }

    static ulong Run(World world, int ticks) {
        for (int i = 0; i < ticks; ++i) world.Step();
        return world.Hash();
    }

    static Group GroupOf(uint count, Vec2 home) {
        Group group = Group.Defaults();
        group.Count = count;
        group.Home = home;
        return group;
    }

    public static void AFrameMakesNoGarbage() {
        const int Frames = 3000;
        var hooks = new Hooks { RunJob = job => { for (int i = 0; i < job.Count; ++i) job.Run(i); } };
        using (Map map = Map.Parse(Meadow))
        using (var world = new World(map, null, hooks))
        using (var ambience = new Ambience(map, world))
        using (var start = new Snapshot())
        using (var latest = new Snapshot()) {
            var moves = new[] { new ActorMove { Actor = world.AddActor(Actor.Defaults(), "player") } };
            world.SetControl(world.Animals()[0].Handle, new Control { Mover = Mover.HostVelocity });
            var reports = new MoveReport[1];
            var found = new AnimalHandle[8];
            Func<Vec3, bool> fog = position => position.X > 0;
            Axes axes = Axes.Defaults();
            axes.Engine = Engine.Unity;
            long animals = 0, events = 0, birds = 0, shapes = 0, proposals = 0;

            Action play = () => {
                for (int frame = 0; frame < Frames; ++frame) {
                    moves[0].Position = new Vec3(30 + frame % 1200 / 30.0, 0, 50);
                    world.MoveActors(moves, 1);
                    world.Advance(1 / 60.0);
                    ambience.Advance(world, 1 / 60.0, middle);
                    foreach (MoveProposal proposal in world.MoveProposals()) {
                        reports[0] = new MoveReport { Animal = proposal.Animal, Position = new Vec3(50, 0, 50) };
                        world.ReportMoves(reports, 1);
                        ++proposals;
                    }
                    foreach (Animal animal in world.Animals()) {
                        axes.PointToEngine(animal.SmoothPosition);
                        if (world.Read(animal.Behaviour) != "") ++animals;
                    }
                    events += world.Events().Count + ambience.Events().Count;
                    birds += ambience.VisibleCreatures(fog).Count;
                    RayHit hit;
                    world.CastRay(new Vec3(0, 0.5, 50), new Vec3(1, 0, 0), 100, out hit);
                    world.FindInRadius(middle, 10, found);
                    world.Draw(DebugLayers.Defaults(), middle, 100);
                    shapes += world.DebugLines().Count + world.DebugCircles().Count + world.DebugLabels().Count;
                    world.Hash();
                    world.TakeSnapshot(latest);
                }
            };
            // The first play meets each text and the longest of each array. The second repeats it.
            world.TakeSnapshot(start);
            play();
            world.Restore(start);
            long before = GC.GetAllocatedBytesForCurrentThread();
            play();
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;

            Expect(garbage == 0, $"no garbage in {Frames} frames, but found {garbage} bytes");
            Expect(new[] { animals, events, birds, shapes, proposals }.All(count => count > 0), "busy frames");
            before = GC.GetAllocatedBytesForCurrentThread();
            GC.KeepAlive(new object());
            Expect(GC.GetAllocatedBytesForCurrentThread() > before, "the measure to notice one object");
        }
    }

    public static void MistakesAreExceptionsThatNameTheCause() {
        VeldException bad = Throws<VeldException>(() => Map.Parse("{\n\"size\": \"wide\"}", "prés.json"));
        Expect(bad.Status == Status.BadInput && bad.Message.StartsWith("prés.json:2: size"), bad.Message);
        using (Map map = Map.Parse(Meadow)) {
            var world = new World(map);
            Expect(Throws<VeldException>(() => world.RemoveActor(new ActorHandle())).Status == Status.StaleHandle, "stale");
            Expect(Throws<VeldException>(() => world.AddActor(new Actor())).Message.Contains("defaults"), "advice");
            Throws<ArgumentOutOfRangeException>(() => world.MoveActors(new ActorMove[1], 2));
            world.Dispose();
            world.Dispose();
            Throws<ObjectDisposedException>(world.Step);
        }
    }

    public static void AMapMadeInCodeHasItsSpeciesHeightsAndGates() {
        using (Map map = Map.Create(MapSettings.Defaults(), "pen", @"{""goat"": {""extends"": ""sheep""}}")) {
            map.SetHeights(new float[] { 5, 5, 5, 5 }, 2);
            map.AddGroup("goat", GroupOf(100, new Vec2(25, 50)));
            Feature gate = Feature.Defaults();
            gate.Kind = FeatureKind.Gate;
            gate.Shape = ShapeKind.Line;
            gate.Width = 2;
            map.AddFeature(gate, new[] { new Vec2(70, 0), new Vec2(70, 100) }, "east");
            using (var world = new World(map)) {
                Expect(world.Animals().Count == 100, "more animals than a buffer starts with");
                Animal goat = world.Animals()[99];
                Species species = map.Species()[goat.Species];
                Expect(species.Id.ToString() == "goat" && Math.Abs(goat.Position.Y - 5) < 0.01, "a goat on the plateau");
                Expect(!world.IsOpen(map.Passability(goat.Species), new Vec3(70, 5, 50)), "a shut gate");
                world.SetGate("east", true);
                Expect(world.IsOpen(map.Passability(goat.Species), new Vec3(70, 5, 50)), "an open gate");
            }
        }
    }

    public static void SavesAndLogsLeadToTheSameHash() {
        using (Map map = Map.Parse(Meadow))
        using (var world = new World(map)) {
            Run(world, 30);
            byte[] save = world.Save(null, new byte[] { 1, 0, 2 });
            world.StartRecording();
            ulong hash = Run(world, 60);
            Replay replay = World.Replay(map, world.StopRecording());
            Expect(!replay.Differs && replay.Hash == hash, "the replay to agree");
            using (LoadedGame game = World.Load(map, save)) {
                Expect(Run(game.World, 60) == hash, "the loaded game to agree");
                Expect(game.Host.SequenceEqual(new byte[] { 1, 0, 2 }), "the game's own bytes");
            }
            save[save.Length / 2] ^= 1;
            Expect(Throws<VeldException>(() => World.Load(map, save)).Status == Status.Damaged, "damage to show");
        }
    }

    sealed class Heap : IAllocator {
        public readonly Dictionary<IntPtr, IntPtr> Blocks = new Dictionary<IntPtr, IntPtr>();

        public IntPtr Allocate(long bytes, int alignment) {
            IntPtr whole = Marshal.AllocHGlobal((IntPtr)(bytes + alignment));
            var block = (IntPtr)(((long)whole + alignment) / alignment * alignment);
            Blocks.Add(block, whole);
            return block;
        }

        public void Release(IntPtr block, long bytes, int alignment) {
            Marshal.FreeHGlobal(Blocks[block]);
            Blocks.Remove(block);
        }
    }

    public static void HooksOutliveTheirWorldAndChangeNoResult() {
        var heap = new Heap();
        int jobs = 0, messages = 0;
        var hooks = new Hooks {
            Allocator = heap,
            RunJob = job => {
                ++jobs;
                Parallel.For(0, job.Count, job.Run);
            },
            Log = (level, message) => ++messages,
        };
        using (Map map = Map.Parse(Meadow))
        using (var snapshot = new Snapshot()) {
            for (int i = 0; i < 60; ++i) map.AddGroup("sheep", GroupOf(40, new Vec2(10 + i % 8 * 11, 10 + i / 8 * 11)));
            using (var plain = new World(map))
            using (var hooked = new World(map, null, hooks)) {
                GC.Collect();
                Expect(Run(hooked, 20) == Run(plain, 20) && jobs > 0, "the same hash from threads");
                hooked.Advance(60);
                Expect(messages > 0, "word of the time that was dropped");
                hooked.TakeSnapshot(snapshot);
            }
            GC.Collect();
            Expect(heap.Blocks.Count > 0, "the snapshot to hold memory");
        }
        Expect(heap.Blocks.Count == 0, "all memory back");
    }

    public static void AnExceptionInACallbackIsReportedAndDoesNotCrossC() {
        var heard = new List<Exception>();
        Library.CallbackFailed += heard.Add;
        using (Map map = Map.Parse(Meadow))
        using (var world = new World(map))
        using (var ambience = new Ambience(map, world)) {
            ambience.Advance(world, 0.1, middle);
            int birds = ambience.VisibleCreatures().Count;
            Expect(ambience.VisibleCreatures(position => { throw new FormatException(); }).Count == 0, "no birds");
            Expect(birds > 0 && heard.Count == birds && heard[0] is FormatException, "a report for each bird");
        }
        Library.CallbackFailed -= heard.Add;
    }
}
