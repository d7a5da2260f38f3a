// The census through the binding.
using System;
using System.Linq;
using Veld;

static partial class Tests {
    public static void ACensusCountsAndMapsTheAnimalsThatMatch() {
        CensusSettings settings = CensusSettings.Defaults();
        settings.Cells = 10;
        using (Map map = Map.Parse(Meadow))
        using (var world = new World(map))
        using (var all = new Census(map, world, null, settings))
        using (var ewes = new Census(map, world, "species=sheep sex=female")) {
            for (int tick = 0; tick < 60; ++tick) {
                world.Step();
                all.Observe(world);
            }
            CensusTally total = all.Count(world);
            Expect(total.Alive == 12 && all.Groups()[0].Members == 12, "one group of twelve");
            Expect(Math.Abs(all.Members().ToArray().Sum(member => member.Mass) - total.Mass) < 1e-6, "their mass");
            Expect(all.Species().ToArray().Sum(tally => tally.Alive) == 12, "a tally for their species");
            int females = all.Members().ToArray().Count(member => member.Sex.ToString() == "female");
            Expect(females > 0 && ewes.Count(world).Alive == females, "the females");
            Expect(all.Ratios().Count == 3 && all.Ratios()[2].Prey == 12, "a sample each second");
            Expect(all.Grid().Cell == 10 && all.Heat(HeatKind.Kills).Count == 100, "ten cells by ten");
            Expect(Math.Abs(all.Heat(HeatKind.Presence).ToArray().Sum() - 12) < 1e-6, "twelve on the map");
            Expect(Throws<VeldException>(() => new Census(map, world, "type=pray")).Message.Contains("\"prey\""), "a hint");
        }
    }
}
