// Making a world, running it and reading it.
using System;
using System.Collections.Generic;

namespace Veld {
    /// <summary>The deterministic simulation of ground animals. Use it from one thread at a time.</summary>
    public sealed partial class World : NativeObject {
        readonly Results<Animal> animals = new Results<Animal>(Native.veld_world_animals);
        readonly Results<Event> events = new Results<Event>(Native.veld_world_events);
        readonly Results<DebugLine> lines = new Results<DebugLine>(Native.veld_world_debug_lines);
        readonly Results<DebugCircle> circles = new Results<DebugCircle>(Native.veld_world_debug_circles);
        readonly Results<DebugLabel> labels = new Results<DebugLabel>(Native.veld_world_debug_labels);
        readonly Dictionary<long, string> texts = new Dictionary<long, string>();

        /// <summary>Spawns the map's first population.</summary>
        public World(Map map, WorldSettings? settings = null, Hooks hooks = default(Hooks)) {
            Lease = new Lease(hooks);
            try {
                using (var pins = new Pins()) {
                    WorldSettings whole = Lease.Settings(settings, pins);
                    IntPtr world;
                    Call.Check(Native.veld_world_create(map.Handle, ref whole, out world, Call.Error));
                    Handle = world;
                }
            } catch {
                Lease.End();
                throw;
            }
        }

        internal World(IntPtr handle, Lease lease) {
            Handle = handle;
            Lease = lease;
        }

        internal Lease Lease { get; }

        /// <summary>What could not be placed when it was made or loaded.</summary>
        public string[] Warnings() => Utf8.Lines(Utf8.Decode(Native.veld_world_warnings(Handle)));

        /// <summary>Runs one tick.</summary>
        public void Step() => Call.Check(Native.veld_world_step(Handle, Call.Error));

        /// <summary>Runs as many whole ticks as the seconds and the remainder from earlier calls make up.</summary>
        public void Advance(double seconds) =>
            Call.Check(Native.veld_world_advance(Handle, seconds, Call.Error));

        /// <summary>
        /// Takes the species of a map that has been read again. Indices then follow that map, so make any Ambience
        /// anew. It fails if a species in use is missing. Earlier snapshots can no longer be restored.
        /// </summary>
        public void ReloadSpecies(Map map) {
            Call.Check(Native.veld_world_reload_species(Handle, map.Handle, Call.Error));
            texts.Clear();
        }

        public WorldInfo Info() {
            WorldInfo info;
            Call.Check(Native.veld_world_info(Handle, out info, SizeOf<WorldInfo>.Bytes, Call.Error));
            return info;
        }

        public Counters Counters() {
            Counters counters;
            Call.Check(Native.veld_world_counters(Handle, out counters, SizeOf<Counters>.Bytes, Call.Error));
            return counters;
        }

        /// <summary>Equal inputs at equal ticks give equal hashes on every machine.</summary>
        public ulong Hash() {
            ulong hash;
            Call.Check(Native.veld_world_hash(Handle, out hash, Call.Error));
            return hash;
        }

        /// <summary>The living animals, in an order that only spawns and deaths change.</summary>
        public Results<Animal> Animals() => animals.Read(Handle);

        /// <summary>What happened in the last Step or Advance, and through the calls before it.</summary>
        public Results<Event> Events() => events.Read(Handle);

        /// <summary>False when the animal is gone.</summary>
        public bool TryGetAnimal(AnimalHandle handle, out Animal animal) {
            Call.Check(Native.veld_world_animal(Handle, handle, out animal, SizeOf<Animal>.Bytes, Call.Error));
            return !animal.Handle.IsNone;
        }

        /// <summary>A behaviour, a detail or a label of this world's. Each string is made only once.</summary>
        public string Read(Text text) {
            if (text.Length == 0) return "";
            long key = (long)text.Data ^ ((long)text.Length << 48);
            string known;
            if (!texts.TryGetValue(key, out known)) texts.Add(key, known = text.ToString());
            return known;
        }

        /// <summary>The living members of a species, given by its index.</summary>
        public int Alive(uint species) {
            uint count;
            Call.Check(Native.veld_world_alive(Handle, species, out count, Call.Error));
            return (int)count;
        }

        /// <summary>For an id from a save or from the network. The handle may name none.</summary>
        public AnimalHandle FindAnimal(ulong id) {
            AnimalHandle handle;
            Call.Check(Native.veld_world_find_animal(Handle, id, out handle, Call.Error));
            return handle;
        }

        /// <summary>Writes as many as fit, nearest first, and returns how many there are.</summary>
        public int FindInRadius(Vec2 centre, double radius, AnimalHandle[] found) {
            uint count;
            Call.Check(Native.veld_world_find_in_radius(
                Handle, centre, radius, found, SizeOf<AnimalHandle>.Bytes, (uint)Call.Length(found), out count,
                Call.Error));
            return (int)count;
        }

        /// <summary>The first animal that a ray meets within reach, in metres. The ground is ignored.</summary>
        public bool CastRay(Vec3 origin, Vec3 direction, double reach, out RayHit hit) {
            Call.Check(Native.veld_world_cast_ray(
                Handle, origin, direction, reach, out hit, SizeOf<RayHit>.Bytes, Call.Error));
            return !hit.Animal.IsNone;
        }

        /// <summary>Makes the shapes that DebugLines, DebugCircles and DebugLabels give.</summary>
        public void Draw(DebugLayers layers, Vec2 centre, double radius) =>
            Call.Check(Native.veld_world_draw(Handle, ref layers, centre, radius, Call.Error));

        public Results<DebugLine> DebugLines() => lines.Read(Handle);
        public Results<DebugCircle> DebugCircles() => circles.Read(Handle);
        public Results<DebugLabel> DebugLabels() => labels.Read(Handle);

        internal override void Destroy(IntPtr owned) {
            Native.veld_world_destroy(owned);
            actorTags.Free();
            Lease.End();
        }
    }
}
