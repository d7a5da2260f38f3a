// Herds on grounds that the game supplies from C#.
using System;
using System.Linq;
using Veld;

static partial class Tests {
    sealed class Plateau : IGround, IGroundSees, IGroundFindPath {
        public long Sweeps;

        public Bounds Bounds => new Bounds { High = new Vec2(100, 100) };

        public Surface Surface(Vec3 at) => new Surface { Loaded = true, Height = 7 };

        public SweepResult Sweep(Sweep sweep) {
            ++Sweeps;
            var end = new Vec3(sweep.From.X + sweep.Step.X, 7, sweep.From.Z + sweep.Step.Z);
            return new SweepResult { Loaded = true, Position = end };
        }

        public bool Sees(Vec3 eye, Vec3 target) => eye.X < target.X;

        public PathResult FindPath(PathRequest request, Vec3[] corners, int capacity) {
            corners[0] = request.To;
            return new PathResult { Kind = PathKind.Whole, Points = 1, Work = 42 };
        }
    }

    /// <summary>The world outlives its map, and a collection.</summary>
    static World HerdOn(Action<Map> setGround, double height) {
        World world;
        using (Map map = Map.Create(MapSettings.Defaults())) {
            setGround(map);
            map.AddGroup("sheep", GroupOf(6, middle));
            world = new World(map);
        }
        GC.Collect();
        world.MakeNoise(new Vec3(45, height, 50), 30);
        Run(world, 60);
        Animal[] herd = world.Animals().ToArray();
        Expect(herd.Length == 6 && herd.All(sheep => Math.Abs(sheep.Position.Y - height) < 0.01), $"sheep at {height} m");
        return world;
    }

    public static void AHerdLivesOnTheGamesOwnGroundWithoutGarbage() {
        var plateau = new Plateau();
        using (World world = HerdOn(map => map.SetGround(plateau), 7)) {
            var corners = new Vec3[4];
            PathResult path = world.FindPath(new PathRequest { To = new Vec3(1, 2, 3) }, corners);
            Expect(path.Work == 42 && corners[0].Equals(new Vec3(1, 2, 3)), "the game's own path");
            Expect(world.Sees(new Vec3(), corners[0]) && !world.Sees(corners[0], new Vec3()), "its own sight");

            Run(world, 600);
            long sweeps = plateau.Sweeps, before = GC.GetAllocatedBytesForCurrentThread();
            Run(world, 600);
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Expect(garbage == 0 && plateau.Sweeps > sweeps, $"sweeps and no garbage, but found {garbage} bytes");
        }
    }

    public static void AHerdLivesOnLandThatIsPulledInPatches() {
        Func<Patch, bool> fill = patch => {
            for (int i = 0; i < patch.Columns * patch.Rows; ++i) {
                patch.Heights[i] = 3;
                if (patch.Column + i % patch.Columns < 10) patch.Cover[i] = Cover.Forest;
            }
            return true;
        };
        using (World world = HerdOn(map => map.SetLand(fill), 3)) {
            Expect(world.Surface(new Vec3(5, 3, 50)).Forest && !world.Surface(new Vec3(15, 3, 50)).Forest, "a wood");
        }
    }

    public static void AHerdLivesOnVoxels() {
        using (var voxels = new Voxels(VoxelSettings.Defaults())) {
            voxels.Fill(new BlockBox { Extent = new BlockIndex(100, 4, 100) }, Block.Solid);
            voxels.SetBlocks(new BlockBox { Extent = new BlockIndex(2, 1, 1) }, new[] { Block.Air, Block.Water });
            Expect(voxels.BlockAt(new BlockIndex(1, 0, 0)) == Block.Water, "the block that was set");
            HerdOn(map => map.SetVoxels(voxels), 4).Dispose();
        }
    }
}
