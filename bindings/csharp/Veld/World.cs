// Making a world, running it and reading it.
using System;
using System.Collections.Generic;

namespace Veld {
    /// <summary>The deterministic simulation of ground animals. Use it from one thread at a time.</summary>
    public sealed partial class World {
        readonly WordBuffer actorTags = new WordBuffer();
        readonly Dictionary<long, string> texts = new Dictionary<long, string>();

        /// <summary>Spawns the map's first population.</summary>
        public World(Map map, WorldSettings? settings = null, Hooks hooks = default(Hooks)) {
            Lease = new Lease(hooks);
            try {
                using (var pins = new Pins()) {
                    WorldSettings whole = Lease.Settings(settings, pins);
                    IntPtr world;
                    Call.Check(Native.veld_world_create(map.Handle, ref whole, out world, Call.Error));
                    Own(world);
                    Lease.Guard(this);
                }
            } catch {
                Lease.End();
                throw;
            }
        }

        internal World(IntPtr handle, Lease lease) {
            Own(handle);
            Lease = lease.Guard(this);
        }

        internal Lease Lease { get; }

        /// <summary>
        /// Takes the species of a map that has been read again. Indices then follow that map, so make any Ambience
        /// anew. It fails if a species in use is missing. Earlier snapshots can no longer be restored.
        /// </summary>
        public void ReloadSpecies(Map map) {
            Call.Check(Native.veld_world_reload_species(Handle, map.Handle, Call.Error));
            texts.Clear();
        }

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

        /// <summary>The first animal or carcass that a shot meets within reach, unless the ground or a solid stops it.</summary>
        public bool CastRay(Vec3 origin, Vec3 direction, double reach, out RayHit hit) {
            Call.Check(Native.veld_world_cast_ray(
                Handle, origin, direction, reach, out hit, SizeOf<RayHit>.Bytes, Call.Error));
            return hit.Zone != Zone.Unknown;
        }

        /// <summary>The same through the ground and solids, for picking with a cursor.</summary>
        public bool Pick(Vec3 origin, Vec3 direction, double reach, out RayHit hit) {
            Call.Check(Native.veld_world_pick(Handle, origin, direction, reach, out hit, SizeOf<RayHit>.Bytes, Call.Error));
            return hit.Zone != Zone.Unknown;
        }

        /// <summary>At most 8 tags, besides "actor", which all have.</summary>
        public ActorHandle AddActor(Actor actor, params string[] tags) {
            NativeHandle world = Handle;
            Attach(ref actor, tags);
            ActorHandle handle;
            Call.Check(Native.veld_world_add_actor(world, ref actor, out handle, Call.Error));
            return handle;
        }

        /// <summary>Changes everything about it but its handle, so give its tags again.</summary>
        public void UpdateActor(ActorHandle handle, Actor actor, params string[] tags) {
            NativeHandle world = Handle;
            Attach(ref actor, tags);
            Call.Check(Native.veld_world_update_actor(world, handle, ref actor, Call.Error));
        }

        // A game may set an actor's stealth every frame, so the tags go through memory that is used again.
        void Attach(ref Actor actor, string[] tags) {
            actor.Tags = actorTags.Hold(tags);
            actor.TagCount = (uint)Call.Length(tags);
        }

        /// <summary>A copy of a feature, or null if it is gone.</summary>
        public MapFeature GetFeature(FeatureHandle handle) {
            Feature feature;
            Status status = Native.veld_world_feature(Handle, handle, out feature, SizeOf<Feature>.Bytes, Call.Error);
            if (status == Status.StaleHandle) return null;
            Call.Check(status);
            return new MapFeature(feature);
        }

        /// <summary>From 0 for night to 1 for noon, in place of the clock's; or null, to go back to the clock.</summary>
        public void SetLight(float? light) =>
            Call.Check(light.HasValue ? Native.veld_world_set_light(Handle, light.Value, Call.Error)
                                      : Native.veld_world_reset_light(Handle, Call.Error));

        internal override void Destroy(IntPtr owned) {
            Native.veld_world_destroy(owned);
            actorTags.Free();
            Lease.End(this);
        }
    }
}
