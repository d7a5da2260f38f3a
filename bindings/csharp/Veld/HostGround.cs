// The game's own ground: land a patch at a time, or an answer to each of Veld's questions.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    /// <summary>A rectangle of cells to fill in. Each array starts as zeros, row by row, Columns to a row.</summary>
    public sealed class Patch {
        const int MostCells = 36 * 36;

        /// <summary>Metres, at the cell's centre: the land, or the bed under water.</summary>
        public readonly float[] Heights = new float[MostCells];
        /// <summary>Metres of water above the height.</summary>
        public readonly float[] WaterDepths = new float[MostCells];
        /// <summary>Metres that something solid stands above the height.</summary>
        public readonly float[] Obstacles = new float[MostCells];
        public readonly Cover[] Cover = new Cover[MostCells];

        internal Patch() {}

        /// <summary>Of its first cell, counted along x from the map's origin.</summary>
        public int Column { get; internal set; }
        /// <summary>The same along z.</summary>
        public int Row { get; internal set; }
        public int Columns { get; internal set; }
        public int Rows { get; internal set; }
    }

    /// <summary>
    /// The same question must get the same answer until World.GroundChanged is called. Each method answers for
    /// the World method of its name. Implement the next five too, where your engine has a better answer than
    /// Veld can work out from these.
    /// </summary>
    public interface IGround {
        Bounds Bounds { get; }
        Surface Surface(Vec3 at);
        SweepResult Sweep(Sweep sweep);
    }

    public interface IGroundIsOpen {
        bool IsOpen(Passability body, Vec3 at);
    }

    public interface IGroundFreeRun {
        double FreeRun(Sweep sweep);
    }

    public interface IGroundSees {
        bool Sees(Vec3 eye, Vec3 target);
    }

    public interface IGroundConnected {
        bool Connected(Passability body, Vec3 from, Vec3 to);
    }

    public interface IGroundFindPath {
        /// <summary>Write no more than capacity corners.</summary>
        PathResult FindPath(PathRequest request, Vec3[] corners, int capacity);
    }

    public sealed partial class Map {
        /// <summary>
        /// The land takes the place of the map's heights. Fill returns false if any of the patch is not loaded.
        /// The hash stands for the land in ContentHash.
        /// </summary>
        public void SetLand(Func<Patch, bool> fill, ulong contentHash = 0, bool threadSafe = false) {
            if (fill == null) throw new ArgumentNullException(nameof(fill));
            NativeHandle map = Handle;
            LandSource source = GroundHooks.Lend(fill);
            source.ContentHash = contentHash;
            source.ThreadSafe = threadSafe;
            Callback.CheckLoan(Native.veld_map_set_land(map, ref source, Call.Error), source.User);
        }

        /// <summary>The default level is the y of a place that is given with none, such as a spawn area.</summary>
        public void SetGround(IGround ground, ulong contentHash = 0, bool threadSafe = false, double defaultLevel = 0) {
            if (ground == null) throw new ArgumentNullException(nameof(ground));
            NativeHandle map = Handle;
            HostGround host = GroundHooks.Lend(ground);
            host.ContentHash = contentHash;
            host.ThreadSafe = threadSafe;
            host.DefaultLevel = defaultLevel;
            Callback.CheckLoan(Native.veld_map_set_ground(map, ref host, Call.Error), host.User);
        }
    }
}
