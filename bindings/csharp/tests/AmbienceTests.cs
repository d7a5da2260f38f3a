// Critters, placed by the map and by the game; and what a tool reads.
using Veld;

static partial class Tests {
    public static void CrittersComeFromTheMapAndFromTheGame() {
        using (Map map = Map.Parse(@"{""size"": [100, 100], ""animals"": []}")) {
            CritterTrigger trigger = CritterTrigger.Defaults();
            trigger.Position = middle;
            map.AddCritter("frog", trigger);
            map.AddWaypoint(new Vec2(55, 50));
            using (var world = new World(map))
            using (var ambience = new Ambience(map, world)) {
                trigger.Variant = 2;
                ulong id = ambience.AddCritter(world, "fairy", trigger);
                ambience.Advance(world, 1, middle);
                Creature frog = ambience.Creatures()[0], fairy = ambience.Creatures()[1];
                Expect(frog.Activity == Activity.Hop && frog.Position.X > 51, "the frog on its way");
                Expect(fairy.Id == id && fairy.Activity == Activity.Hover, "the fairy at its post");
                Expect(map.Variants(fairy.Species)[fairy.Variant].Name.ToString() == "flame", "its look");
                byte[] both = ambience.TakeSnapshot();
                ambience.RemoveCritter(id);
                Expect(ambience.Creatures().Count == 1, "the frog alone");
                using (Ambience again = Ambience.Restore(map, world, both))
                    Expect(again.Creatures().Count == 2 && again.Creatures()[1].Id == id, "the fairy back");
            }
        }
    }

    public static void AnAnimalAndItsSpeciesCanBeLookedInto() {
        using (Map map = Map.Parse(
                   @"{""size"": [100, 100], ""animals"": [{""species"": ""deer"", ""x"": 30, ""z"": 60, ""count"": 3}]}"))
        using (var world = new World(map)) {
            Insight deer = world.LookInto(world.Animals()[0].Handle);
            Expect(deer.GroupSize == 3 && deer.GroupHome.Z == 60 && deer.Sight > 0, "its group and its sight");
            Expect(System.Text.Encoding.UTF8.GetString(map.WriteSpecies("wolf")).Contains("\"bite\""), "the wolf's bite");
        }
    }
}
