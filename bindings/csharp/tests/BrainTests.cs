// Rewiring animals through the binding: rows, tags, owners and the game's own behaviours.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Veld;

static partial class Tests {
    const string Mules = @"""animals"": [], ""species"": {""mule"": {""extends"": ""automaton"",
        ""brain"": [{""do"": ""bide"", ""patience"": 12, ""target"": ""actor""}]}}";
    static readonly Vec3 heart = new Vec3(100, 0, 100);

    static Map Plain(string members = @"""animals"": []", Behaviours behaviours = null) =>
        Map.Parse(@"{""size"": [200, 200], " + members + "}", "plain.json", behaviours);

    static AnimalHandle Adopt(World world, string species, Vec3 position) {
        Adoption adoption = Adoption.Defaults();
        adoption.Position = position;
        return world.Adopt(species, adoption);
    }

    static Actor ActorAt(Vec3 position, bool perceptible = true) {
        Actor actor = Actor.Defaults();
        actor.Position = position;
        actor.Perceptible = perceptible;
        return actor;
    }

    static Animal Get(World world, AnimalHandle handle) {
        Animal animal;
        Expect(world.TryGetAnimal(handle, out animal), "a living animal");
        return animal;
    }

    static Event Await(World world, EventKind kind, int ticks) {
        for (int i = 0; i < ticks; ++i) {
            world.Step();
            foreach (Event each in world.Events()) {
                if (each.Kind == kind) return each;
            }
        }
        throw new Exception("expected the event " + kind);
    }

    static void Refused(Action action, string words, Status status = Status.BadInput) {
        VeldException refusal = Throws<VeldException>(action);
        Expect(refusal.Status == status && refusal.Message.Contains(words), words + " in: " + refusal.Message);
    }

    static string Names(Brain brain) => string.Join(" ", brain.Rows().Select(row => row.Behaviour));

    /// <summary>Sleeps through its first thinks, and then walks to its target.</summary>
    static bool Bide(Thought thought) {
        thought.SetFloat(7, thought.GetFloat(7) + 1);
        bool rested = thought.GetFloat(7) > thought.Parameters[1];
        thought.Wish.HasGoal = rested && thought.TargetCount > 0;
        thought.Wish.Goal = new Vec2(thought.Targets[0].Position.X, thought.Targets[0].Position.Z);
        thought.Wish.Speed = thought.Parameters[0];
        thought.Wish.HasAction = !rested;
        thought.Wish.Action = AnimalAction.Sleep;
        return true;
    }

    static Map MuleMap(Func<Thought, bool> think) {
        using (var behaviours = new Behaviours()) {
            behaviours.Add("bide", think, new Knobs { { "haste", 4 }, { "patience", 1000 } });
            return Plain(Mules, behaviours);
        }
    }

    public static void RowsAreEditedAndExplained() {
        using (Map map = Plain())
        using (var world = new World(map))
        using (var none = new Brain()) {
            world.AddActor(ActorAt(heart, false));
            AnimalHandle seeker = Adopt(world, "sheep", heart), beacon = Adopt(world, "automaton", new Vec3(108, 0, 100));
            world.SetBrain(beacon, none);
            world.SetTags(beacon, "fanál");
            using (Brain brain = world.Brain(seeker)) {
                brain.RemoveAt(1);
                brain.Add(new Row("seek", "fanál") { Last = true, Priority = Priority.Survival });
                brain.Move(10, 0);
                brain.Insert(0, new Row("sleep") { Priority = Priority.Survival, Light = new Interval { High = 0.1f } });
                Row seek = brain.Rows()[1];
                seek.Range = 30;
                seek.Excluded = new[] { "kin" };
                seek.Parameters["pace"] = 1;
                brain.Replace(1, seek);
                world.SetBrain(seeker, brain);
            }
            Run(world, 120);
            var outcomes = new RowOutcome[3];
            Expect(world.Explain(seeker, outcomes) == 12, "twelve rows");
            Expect(outcomes.SequenceEqual(new[] { RowOutcome.WrongLight, RowOutcome.Fired, RowOutcome.NotReached }), "why");
            Expect(Get(world, seeker).Position.X > 105 && world.Tags(beacon).Single() == "fanál", "it to find the beacon");
            using (Brain brain = world.Brain(seeker)) {
                Row seek = brain.Rows()[1];
                Expect(Names(brain) == "sleep seek flee give_way watch regroup feed rest drink travel graze drift", Names(brain));
                Expect(seek.Range == 30 && seek.Angle == null && seek.Parameters["pace"] == 1 && seek.Excluded[0] == "kin", "a tuned row");
            }
            world.ResetBrain(seeker);
            Expect(world.Explain(seeker, null) == 11, "the species' rows");
        }
    }

    public static void AnAutomatonDefendsItsOwner() {
        using (Map map = Plain())
        using (var world = new World(map)) {
            ActorHandle builder = world.AddActor(ActorAt(heart)), bandit = world.AddActor(ActorAt(new Vec3(106, 0, 100)));
            AnimalHandle guard = Adopt(world, "automaton", new Vec3(102, 0, 100));
            world.SetOwner(guard, new Party { Actor = builder });
            world.ReportAttack(builder, bandit);
            Expect(Await(world, EventKind.Bite, 200).Target.Actor == bandit, "a bite on the bandit");
            Expect(Get(world, guard).Owner.Actor == builder, "an owner");
        }
    }

    public static void ABehavioursStateSurvivesASave() {
        using (Map map = MuleMap(Bide))
        using (var world = new World(map)) {
            GC.Collect();
            world.AddActor(ActorAt(new Vec3(110, 0, 100)));
            AnimalHandle mule = Adopt(world, "mule", heart);
            Run(world, 50);
            Expect(Get(world, mule).Action == AnimalAction.Sleep, "sleep at first");
            byte[] save = world.Save();
            var threads = new Hooks { RunJob = job => Parallel.For(0, job.Count, job.Run) };
            using (LoadedGame game = World.Load(map, save, null, threads)) {
                Expect(Run(game.World, 150) == Run(world, 150), "the loaded game to agree");
                Expect(Get(game.World, mule).Position.X > 107, "a walk once its patience is used up");
            }
        }
    }

    public static void BehavioursAndTheirCallsMakeNoGarbage() {
        int thinks = 0;
        using (Map map = MuleMap(thought => ++thinks > 0 && Bide(thought)))
        using (var world = new World(map)) {
            string[] tags = { "player", "poutník" };
            Actor actor = ActorAt(new Vec3(110, 0, 100));
            ActorHandle player = world.AddActor(actor, tags);
            AnimalHandle mule = Adopt(world, "mule", heart);
            ulong bait = world.PlaceBait(Bait.Defaults());
            var outcomes = new RowOutcome[4];
            var exclusions = new Exclusion[1];
            Action play = () => {
                for (int frame = 0; frame < 300; ++frame) {
                    world.UpdateActor(player, actor, tags);
                    world.SetLight(world.Light());
                    world.SetClock(world.Clock());
                    world.SetWeather(world.Weather());
                    world.SetExclusions(exclusions, 1);
                    world.Step();
                    world.Explain(mule, outcomes);
                    world.KeepCarcass(world.Carcasses()[0].Id, true);
                    world.Harvest(bait, 0);
                    world.SpawnProposals();
                    world.Forage(middle);
                    world.Counted(0);
                }
            };
            play();
            thinks = 0;
            long before = GC.GetAllocatedBytesForCurrentThread();
            play();
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Expect(garbage == 0 && thinks > 300, $"no garbage, but found {garbage} bytes in {thinks} thinks");
        }
    }

    public static void ABehaviourThatThrowsIsReportedAndDoesNotFire() {
        var heard = new List<Exception>();
        Library.CallbackFailed += heard.Add;
        using (Map map = MuleMap(thought => { throw new FormatException(); }))
        using (var world = new World(map)) {
            world.AddActor(ActorAt(heart, false));
            AnimalHandle mule = Adopt(world, "mule", heart);
            Run(world, 30);
            Expect(heard.Count > 0 && world.Read(Get(world, mule).Behaviour) == "idle", "a report, and an idle mule");
        }
        Library.CallbackFailed -= heard.Add;
    }

    public static void MistakesInRewiringAreExceptions() {
        using (var behaviours = new Behaviours())
        using (Map map = Map.Parse(Meadow))
        using (var world = new World(map))
        using (Brain brain = Brain.Parse(@"[{""do"": ""follow_path"", ""points"": [[1, 2], [3, 4]], ""wieght"": 1}]")) {
            AnimalHandle sheep = world.Animals()[0].Handle;
            Expect(brain.Warnings().Single().Contains("wieght") && brain.Rows()[0].Points[1].Z == 4, "a warning and points");
            Refused(() => Plain(Mules), "bide");
            Refused(() => Brain.Parse(@"[{""do"": ""bide""}]", behaviours), "bide");
            behaviours.Add("bide", Bide);
            Brain.Parse(@"[{""do"": ""bide""}]", behaviours).Dispose();
            Refused(() => behaviours.Add("bide", Bide), "name");
            Refused(() => behaviours.Add("other", Bide, new Knobs { { "range", 1 } }), "range");
            Throws<ArgumentNullException>(() => behaviours.Add("other", null));
            Refused(() => brain.Add(new Row(null)), "row.behaviour");
            Refused(() => brain.RemoveAt(-1), "index");
            Refused(() => world.SetBrain(sheep, null), "brain");
            Refused(() => world.SetTags(sheep, "a", null), "tags");
            Refused(() => world.Brain(new AnimalHandle()), "animal", Status.StaleHandle);
        }
    }
}
