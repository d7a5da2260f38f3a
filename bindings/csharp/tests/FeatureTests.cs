// Adding, finding, changing and removing features.
using System;
using System.Linq;
using Veld;

static partial class Tests {
    public static void FeaturesAreFoundChangedAndRemovedByTheirHandles() {
        Feature wall = Feature.Defaults();
        wall.Kind = FeatureKind.Wall;
        wall.Radii = new Vec2(3, 3);
        using (Map map = Map.Create(MapSettings.Defaults())) {
            map.AddFeature(wall, new[] { new Vec2(20, 20) }, "clôture");
            using (var world = new World(map)) {
                Func<double, double, bool> solid = (x, z) => world.Surface(new Vec3(x, 0, z)).Obstacle > 0;
                FeatureHandle added = world.CreateFeature(wall, new[] { middle }, "clôture");
                FeatureHandle[] named = world.FindFeatures("clôture");
                Expect(named.Length == 2 && named[1] == added && !added.IsNone, "both, in order");
                Expect(world.FeaturesIn(new Bounds { High = new Vec2(30, 30) }).Single() == named[0], "the map's own");

                MapFeature read = world.GetFeature(added);
                Expect(read.Name == "clôture" && read.Points.Single().X == 50 && read.Feature.Dig, "it as it was given");
                world.ChangeFeature(added, read.Feature, new[] { new Vec2(80, 50) }, read.Name);
                Expect(!solid(50, 50) && solid(80, 50), "it to move");

                foreach (FeatureHandle handle in world.FindFeatures("clôture")) world.RemoveFeature(handle);
                Expect(!solid(20, 20) && !solid(80, 50) && world.GetFeature(added) == null, "both to be gone");
                Expect(Throws<VeldException>(() => world.RemoveFeature(added)).Status == Status.StaleHandle, "a stale handle");
            }
        }
    }

    public static void WaterCanBeDeclaredOnTheGroundAsItIs() {
        Feature flood = Feature.Defaults();
        flood.Kind = FeatureKind.Water;
        flood.Radii = new Vec2(5, 5);
        flood.Dig = false;
        flood.HasHeight = true;
        flood.Height = 0.5;
        using (Map map = Map.Create(MapSettings.Defaults()))
        using (var world = new World(map)) {
            world.AddFeature(flood, new[] { middle });
            Surface surface = world.Surface(new Vec3(50, 0, 50));
            Expect(Math.Abs(surface.Height) < 0.02 && Math.Abs(surface.WaterDepth - 0.5) < 0.02, "water on undug ground");
        }
    }
}
