// The lifetimes of native objects, and spans over their results.
using System;
using System.Threading;
using Veld;

static partial class Tests {
    public static void WhatIsForgottenIsFreed() {
        Collect();
        int before = Library.LivingObjects, most = 0;
        // On a thread of its own, since Mono takes whatever is left on a stack for a reference.
        var forgetful = new Thread(() => {
            for (int i = 0; i < 20; ++i) {
                Map map = Map.Parse(Meadow);
                new Ambience(map, new World(map, null, new Hooks { Log = Ignore })).Creatures();
                most = Math.Max(most, Library.LivingObjects);
            }
        });
        forgetful.Start();
        forgetful.Join();
        Collect();
        Expect(most > before && Library.LivingObjects == before, $"{before} objects, not {Library.LivingObjects}");
    }

    static void Ignore(LogLevel level, string message) {}

    static void Collect() {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    public static void AWorldThatIsDisposedOfInAHookLastsUntilItsCallReturns() {
        using (Map map = Map.Parse(Meadow)) {
            World world = null;
            int during = 0;
            Action<Job> quit = job => {
                world?.Dispose();
                during = Library.LivingObjects;
                for (int i = 0; i < job.Count; ++i) job.Run(i);
            };
            Collect();
            world = new World(map, null, new Hooks { RunJob = quit });
            world.SpawnGroup("sheep", GroupOf(1000, middle));
            int before = Library.LivingObjects;
            world.Step();
            Expect(during == before && Library.LivingObjects == before - 1, "it to be freed after the step");
            Throws<ObjectDisposedException>(() => world.Step());
        }
    }

    public static void AnAnimationThatIsDisposedOfByItsFloorLastsUntilItsCallReturns() {
        using (Map map = Map.Parse(Meadow))
        using (var model = new Model(map, 0))
        using (var animator = new Animator(map, 0, model)) {
            Collect();
            var animation = new Animation(animator);
            int before = Library.LivingObjects, during = 0;
            animation.Advance(Cue.Defaults(), 0.1f, new Floor(at => {
                animation.Dispose();
                during = Library.LivingObjects;
                return 0;
            }));
            Expect(during == before && Library.LivingObjects == before - 1, "it to be freed after the call");
        }
    }

#if NETCOREAPP
    public static void SpansShareTheirMemoryAndMakeNoGarbage() {
        using Map map = Map.Parse(Meadow);
        using var world = new World(map);
        Span<ActorMove> moves = stackalloc[] { new ActorMove { Actor = world.AddActor(Actor.Defaults()), Position = new Vec3(45, 0, 50) } };
        Span<Animal> few = stackalloc Animal[3];
        long garbage = 0;
        for (int frame = 0; frame < 100; ++frame) {
            long before = GC.GetAllocatedBytesForCurrentThread();
            world.MoveActors(moves);
            world.Step();
            ReadOnlySpan<Animal> all = world.Animals().AsSpan();
            int count = world.Animals(few);
            if (frame > 0) garbage += GC.GetAllocatedBytesForCurrentThread() - before;
            Expect(count == 12 && all.Length == 12 && few[2].Position.X == all[2].Position.X, "the same animals both ways");
            Expect(all == world.Animals().AsSpan(), "the same memory again");
        }
        Expect(world.Counters().FleeEvents > 0, "the move to frighten them");
        Expect(garbage == 0, $"no garbage, not {garbage} bytes");
    }
#endif
}
