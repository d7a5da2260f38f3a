// Critters, placed by the map and by the game.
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
                ambience.RemoveCritter(id);
                Expect(ambience.Creatures().Count == 1, "the frog alone");
            }
        }
    }
}
