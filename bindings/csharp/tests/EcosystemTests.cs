// Skies, food, roaming, regions, species and authoring through the binding.
using System;
using System.Linq;
using System.Text;
using Veld;

static partial class Tests {
    static uint IndexOf(Map map, string id) => (uint)Array.FindIndex(map.Species(), each => each.Id.ToString() == id);

    public static void AHenSleepsByTheGamesLightOrTheClocks() {
        using (Map map = Plain())
        using (var world = new World(map)) {
            world.AddActor(ActorAt(heart, false));
            AnimalHandle hen = Adopt(world, "chicken", heart);
            Func<bool> sleeps = () => {
                Run(world, 150);
                return Get(world, hen).Action == AnimalAction.Sleep;
            };
            world.SetLight(0);
            Expect(sleeps() && world.Light() == 0, "sleep in the dark");
            world.SetLight(null);
            Expect(!sleeps(), "waking by day");
            world.SetClock(new Clock { Hour = 1 });
            world.SetWeather(new Weather { Rain = 0.5f, Wind = new Vec2(3, -4) });
            Expect(sleeps() && world.Clock().Hour == 1 && world.Weather().Wind.Z == -4, "a windy night");
            Refused(() => world.SetLight(float.NaN), "light");
        }
    }

    public static void AShotDeerBleedsAndIsHarvested() {
        using (Map map = Plain())
        using (var world = new World(map)) {
            world.AddActor(ActorAt(heart, false));
            Animal deer = Get(world, Adopt(world, "deer", heart));
            RayHit hit;
            Expect(world.CastRay(new Vec3(90, 0.2, 100.28), new Vec3(1, 0, 0), 20, out hit) && hit.Zone == Zone.Legs, "a leg");
            Hurt hurt = Hurt.Defaults();
            hurt.Amount = 20;
            hurt.Zone = hit.Zone;
            world.Hurt(deer.Handle, hurt);
            Expect(Get(world, deer.Handle).Health == deer.Health - 10, "half the hurt in a leg");
            Await(world, EventKind.Blood, 90);
            hurt.Zone = Zone.Head;
            world.Hurt(deer.Handle, hurt);
            Expect(Await(world, EventKind.Death, 1).Food > 0 && world.Harvest(deer.Id, 10) == 10, "meat");
            world.KeepCarcass(deer.Id, true);
            Carcass left = world.Carcasses()[0];
            Expect(left.Kept && left.Species == deer.Species && Math.Abs(left.Mass + 10 - deer.Mass) < 0.01, "the rest");
            world.RemoveCarcass(deer.Id);
            Refused(() => world.Harvest(deer.Id, 1), "carcass", Status.StaleHandle);
        }
    }

    public static void AHorseIsTamedRiddenAndTracked() {
        using (Map map = Plain())
        using (var world = new World(map)) {
            world.SetSignSettings(SignSettings.Defaults());
            ActorHandle rider = world.AddActor(ActorAt(heart, false));
            AnimalHandle horse = Adopt(world, "horse", heart);
            world.Feed(horse, rider, 8);
            Expect(Get(world, horse).Tameness == Tameness.Owned && world.Order(horse).Kind == OrderKind.Follow, "it to follow");
            world.Mount(horse, rider);
            Reins reins = Reins.Defaults();
            reins.Direction = new Vec2(1, 0);
            reins.Speed = 4;
            world.Ride(horse, reins);
            Run(world, 150);
            Expect(world.ActorPosition(rider).X > 112 && world.Dismount(horse).X > 112, "the rider to be carried");
            Sign print = world.FindSigns(new Vec2(110, 100), 3)[0];
            Expect(print.Kind == SignKind.Print && print.Gait == SignGait.Trot, "prints of a trot");
            Refused(() => world.PlayLure(Lure.Defaults(), "unicorn"), "species", Status.BadInput);
        }
    }

    public static void BaitIsEatenAndForageFollowsTheMap() {
        using (Map map = Plain(@"""animals"": [],
            ""species"": {""fox"": {""extends"": ""wolf"", ""brain"": [{""do"": ""feed"", ""target"": ""egg""}]}}")) {
            ForageSettings forage = ForageSettings.Defaults();
            forage.Capacity = 3;
            map.SetForage(forage);
            using (var world = new World(map)) {
                world.AddActor(ActorAt(heart, false));
                Adopt(world, "fox", heart);
                Bait bait = Bait.Defaults();
                bait.Position = new Vec3(108, 0, 100);
                bait.Food = 1;
                ulong egg = world.PlaceBait(bait, "egg");
                Expect(Await(world, EventKind.CarcassGone, 900).Subject.Id == egg, "the egg to go");
                Expect(world.Forage(middle) == 3, "a full cell");
            }
        }
    }

    public static void RoamersObeyVetoesExclusionsAndPersistence() {
        using (Map map = Plain()) {
            Population population = Population.Defaults();
            population.Groups = 0;
            population.Cap = 3;
            Roaming roaming = Roaming.Defaults();
            roaming.Interval = 0.2f;
            roaming.Nearest = 20;
            roaming.Farthest = 40;
            roaming.Leave = 60;
            map.SetPopulation("deer", population, roaming: roaming, around: new[] { "hiker" });
            using (var world = new World(map)) {
                Actor hiker = ActorAt(new Vec3(50, 0, 50));
                ActorHandle player = world.AddActor(hiker, "hiker");
                int vetoes = 0;
                for (int tick = 0; tick < 120; ++tick) {
                    world.Step();
                    vetoes += world.SpawnProposals().Count;
                    foreach (SpawnProposal proposal in world.SpawnProposals()) world.VetoSpawn(proposal.Number);
                }
                world.SetExclusions(new[] { new Exclusion { Low = new Vec3(0, -9, 0), High = new Vec3(200, 9, 200) } }, 1);
                Run(world, 120);
                Expect(vetoes > 0 && world.Animals().Count == 0, "no deer yet");
                world.SetExclusions(null, 0);
                AnimalHandle pet = Await(world, EventKind.Spawn, 120).Subject.Animal;
                world.SetPersistent(pet, true);
                hiker.Position = new Vec3(190, 0, 190);
                world.UpdateActor(player, hiker, "lost", "hiker");
                Await(world, EventKind.Despawn, 300);
                Expect(Get(world, pet).Persistent && world.Counters().Despawns == 2, "only the pet to stay");
            }
        }
    }

    public static void CountsComeToLifeAndARegionIsUnloadedAndLoaded() {
        using (Map map = Plain()) {
            RegionSettings regions = RegionSettings.Defaults();
            regions.Side = 100;
            Population population = Population.Defaults();
            population.Groups = 0;
            population.Counted = 80;
            map.SetRegions(regions);
            map.SetPopulation("deer", population);
            uint deer = IndexOf(map, "deer");
            using (var world = new World(map)) {
                Expect(world.RegionCount() == 4 && Math.Abs(world.Counted(deer) - 80) < 0.01, "counts");
                world.AddActor(ActorAt(new Vec3(150, 0, 50), false));
                AnimalHandle first = Await(world, EventKind.Spawn, 300).Subject.Animal;
                Expect(world.Region(1, deer).Live, "a live region");
                byte[] kept = world.UnloadRegion(world.Info().Bounds);
                Expect(world.Animals().Count == 0, "an empty world");
                Refused(() => world.LoadRegion(null), "", Status.Damaged);
                world.LoadRegion(kept);
                Get(world, first);
                Refused(() => world.Region(4, deer), "index");
            }
        }
    }

    public static void AClimateStocksAMap() {
        using (Map map = Plain()) {
            Refused(() => map.SetClimate(null, "none.csv"), "none.csv");
            map.SetClimate(Encoding.UTF8.GetBytes("x,z,temperature,rainfall\n0,0,25,900\n1,0,12,900\n"));
            using (var world = new World(map))
                Expect(Enumerable.Range(0, map.Species().Length).Any(index => world.Counted((uint)index) > 0), "counts");
        }
    }

    public static void SpeciesAreDescribedAndReloaded() {
        using (Map map = Plain())
        using (Map edited = Plain(@"""species"": {""yak"": {""extends"": ""sheep"", ""brain"": [{""do"": ""sleep""}]}}"))
        using (var world = new World(map)) {
            Species fish = map.Species()[IndexOf(map, "fish")];
            Expect(fish.Habitat == Habitat.Water && map.SpeciesSetting(IndexOf(map, "fish"), "census.body") == (double)BodyPlan.Fish &&
                   !world.IsOpen(map.Passability(IndexOf(map, "fish")), heart), "a swimmer");
            Expect(map.SpeciesTags(IndexOf(map, "sheep")).Contains("prey"), "a tag");
            world.ReloadSpecies(edited);
            world.AddActor(ActorAt(heart, false));
            world.SpawnGroup("yak", GroupOf(1, new Vec2(100, 100)), tags: new[] { "branded" });
            Run(world, 30);
            Animal yak = world.Animals()[0];
            Expect(world.Read(yak.Behaviour) == "sleep" && world.Tags(yak.Handle).Single() == "branded", "a sleeping yak");
            Refused(() => world.ReloadSpecies(map), "yak", Status.Mismatch);
        }
    }

    public static void DerivedSpawnAreasAreWrittenIntoTheFile() {
        byte[] file = Encoding.UTF8.GetBytes(@"{""size"": [200, 200], ""wildlife"": {""sheep"": {""groups"": 1}}}");
        string[] warnings;
        using (Map map = Map.Parse(file))
        using (Map placed = map.PlaceWildlife(out warnings)) {
            Expect(Encoding.UTF8.GetString(placed.WriteSpawnAreas(file)).Contains("spawn_areas"), "areas");
            Expect(warnings.Length == 0 && placed.Check().Length == 0, "no warnings");
        }
    }
}
