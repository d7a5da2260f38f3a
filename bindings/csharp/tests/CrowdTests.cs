// Drawing a frame, and reading files through the game.
using System;
using System.Text;
using Veld;

static partial class Tests {
    public static void ACrowdDrawsAndIsShotWithoutGarbage() {
        using (Map map = Plain())
        using (var world = new World(map))
        using (var crowd = new Crowd(map)) {
            Animal deer = Get(world, Adopt(world, "deer", heart));
            CrowdCamera camera = CrowdCamera.Defaults();
            camera.Position = new Vec3(100, 1, 70);
            long joints = 0;
            Action play = () => {
                for (int frame = 0; frame < 300; ++frame) {
                    world.Advance(1 / 60.0);
                    crowd.Update(world, null, camera, 1 / 60.0);
                    uint index = 0;
                    foreach (CrowdBatch batch in crowd.Batches()) joints += crowd.Instances(index).Count * crowd.Joints(index++, batch.FixedPoses).Count;
                }
            };
            play();
            long before = GC.GetAllocatedBytesForCurrentThread();
            play();
            Expect(GC.GetAllocatedBytesForCurrentThread() == before && joints > 0, "poses, and no garbage");
            Vec3 at = Get(world, deer.Handle).SmoothPosition;
            Expect(crowd.CastRay(new Vec3(at.X, 9, at.Z), new Vec3(0, -1, 0), 20).Id == deer.Id, "a hit");
        }
    }

    public static void AMapsFilesAreReadThroughTheGame() {
        Func<string, byte[]> read = path =>
            path == "pack://maps/glen.json" ? Encoding.UTF8.GetBytes("{\"size\": [50, 50], \"species\": {\"elk\": \"elk.json\"}}")
            : path == "pack://maps/elk.json" ? Encoding.UTF8.GetBytes("{\"extends\": \"deer\"}") : null;
        using (Map map = Map.LoadFrom("pack://maps/glen.json", read))
            Expect(map.SpeciesSetting(IndexOf(map, "elk"), "body.mass") == 75, "an elk");
    }
}
