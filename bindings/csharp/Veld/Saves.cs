// Keeping a world: saved games, snapshots for rollback, and input logs.
using System;
using System.Collections.Generic;

namespace Veld {
    /// <summary>A copy of a world's state. Once it has been used, taking it again allocates nothing.</summary>
    public sealed partial class Snapshot {
        // Its memory is from the allocator of a world that filled it.
        readonly List<Lease> leases = new List<Lease>();

        internal void Hold(Lease lease) {
            if (!leases.Contains(lease)) leases.Add(lease.Share().Guard(this));
        }

        internal override void Destroy(IntPtr owned) {
            Native.veld_snapshot_destroy(owned);
            foreach (Lease lease in leases) lease.End(this);
        }
    }

    /// <summary>Disposing of it disposes of both the world and the ambience.</summary>
    public sealed class LoadedGame : IDisposable {
        internal LoadedGame() {}

        public World World { get; internal set; }
        /// <summary>New, if the save had none.</summary>
        public Ambience Ambience { get; internal set; }
        /// <summary>The game's own data, as it was given to Save.</summary>
        public byte[] Host { get; internal set; }

        public void Dispose() {
            Ambience.Dispose();
            World.Dispose();
        }
    }

    public sealed partial class World {
        /// <summary>
        /// Makes a new world, in which the handles that were valid at the save are valid again. With anyMapId it loads
        /// a save whose map had another id, as after a map with no id has been renamed.
        /// </summary>
        public static LoadedGame Load(
            Map map, byte[] save, WorldSettings? settings = null, Hooks hooks = default(Hooks), bool anyMapId = false) {
            var lease = new Lease(hooks);
            try {
                using (var pins = new Pins()) {
                    WorldSettings whole = lease.Settings(settings, pins);
                    IntPtr world, ambience, host;
                    UIntPtr length = Call.Length(save);
                    Call.Check(anyMapId
                        ? Native.veld_load_game_any_map_id(
                            map.Handle, ref Call.Some(save)[0], length, ref whole, out world, out ambience, out host, Call.Error)
                        : Native.veld_load_game(
                            map.Handle, ref Call.Some(save)[0], length, ref whole, out world, out ambience, out host, Call.Error));
                    return new LoadedGame {
                        World = new World(world, lease.Share()),
                        Ambience = new Ambience(ambience, lease.Share()),
                        Host = Call.Take(host),
                    };
                }
            } finally {
                lease.End();
            }
        }

        public void TakeSnapshot(Snapshot snapshot) {
            NativeHandle world = Handle, into = snapshot.Handle;
            snapshot.Hold(Lease);
            Call.Check(Native.veld_world_take_snapshot(world, into, Call.Error));
        }

        /// <summary>Runs a log from StopRecording again.</summary>
        public static Replay Replay(Map map, byte[] log, WorldSettings? settings = null, Hooks hooks = default(Hooks)) {
            var lease = new Lease(hooks);
            try {
                using (var pins = new Pins()) {
                    WorldSettings whole = lease.Settings(settings, pins);
                    Replay replay;
                    Call.Check(Native.veld_replay(
                        map.Handle, ref Call.Some(log)[0], Call.Length(log), ref whole, out replay, SizeOf<Replay>.Bytes, Call.Error));
                    return replay;
                }
            } finally {
                lease.End();
            }
        }
    }
}
