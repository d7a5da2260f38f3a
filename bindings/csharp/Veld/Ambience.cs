// Birds, critters, and the game's fog of war.
using System;

namespace Veld {
    /// <summary>Cosmetic life. It reads a world, and can change no result of it.</summary>
    public sealed class Ambience : NativeObject {
        static readonly IntPtr askFog = Callback.Address<Native.VisibilityHook>(AskFog);

        readonly Results<Creature> creatures = new Results<Creature>(Native.veld_ambience_creatures);
        readonly Results<Event> events = new Results<Event>(Native.veld_ambience_events);
        readonly Results<Cue> cues = new Results<Cue>(Native.veld_ambience_cues);
        readonly Lease lease;
        Results<Creature> visible;
        IntPtr fog;

        /// <summary>The world must have been made from the map.</summary>
        public Ambience(Map map, World world) {
            IntPtr ambience;
            Call.Check(Native.veld_ambience_create(map.Handle, world.Handle, out ambience, Call.Error));
            Handle = ambience;
            lease = world.Lease.Share();
        }

        internal Ambience(IntPtr handle, Lease lease) {
            Handle = handle;
            this.lease = lease;
        }

        /// <summary>The birds and critters alone, to keep beside a Snapshot, which holds none.</summary>
        public byte[] TakeSnapshot() {
            IntPtr snapshot;
            Call.Check(Native.veld_ambience_snapshot(Handle, out snapshot, Call.Error));
            return Call.Take(snapshot);
        }

        /// <summary>Makes a new one from those bytes. Restore the world first.</summary>
        public static Ambience Restore(Map map, World world, byte[] snapshot) {
            IntPtr ambience;
            Call.Check(Native.veld_ambience_restore(
                map.Handle, world.Handle, snapshot, Call.Length(snapshot), out ambience, Call.Error));
            return new Ambience(ambience, world.Lease.Share());
        }

        /// <summary>What could not be placed when it was made.</summary>
        public string[] Warnings() => Utf8.Lines(Utf8.Decode(Native.veld_ambience_warnings(Handle)));

        /// <summary>Moves everything on by up to a second. The focus is what the camera looks at.</summary>
        public void Advance(World world, double seconds, Vec2 focus) =>
            Call.Check(Native.veld_ambience_advance(Handle, world.Handle, seconds, focus, Call.Error));

        /// <summary>Gives its id, which for a pooled species names the trigger and not a bird.</summary>
        public ulong AddCritter(World world, string species, CritterTrigger trigger) {
            ulong id;
            Call.Check(Native.veld_ambience_add_critter(
                Handle, world.Handle, Utf8.Encode(species), ref trigger, out id, Call.Error));
            return id;
        }

        public void RemoveCritter(ulong id) => Call.Check(Native.veld_ambience_remove_critter(Handle, id, Call.Error));

        public Results<Creature> Creatures() => creatures.Read(Handle);

        /// <summary>In the order of the creatures.</summary>
        public Results<Cue> Cues() => cues.Read(Handle);

        /// <summary>Those to draw: near the focus and not under fog. Keep the delegate between frames.</summary>
        public Results<Creature> VisibleCreatures(Func<Vec3, bool> isVisible = null) {
            if (visible == null) visible = new Results<Creature>(ReadVisible);
            fog = isVisible == null ? IntPtr.Zero : Callback.Keep(isVisible);
            try {
                return visible.Read(Handle);
            } finally {
                if (isVisible != null) Callback.Drop(fog);
            }
        }

        /// <summary>What happened in the last Advance.</summary>
        public Results<Event> Events() => events.Read(Handle);

        public AmbienceCounters Counters() {
            AmbienceCounters counters;
            Call.Check(Native.veld_ambience_counters(Handle, out counters, SizeOf<AmbienceCounters>.Bytes, Call.Error));
            return counters;
        }

        internal override void Destroy(IntPtr owned) {
            Native.veld_ambience_destroy(owned);
            lease.End();
        }

        Status ReadVisible(IntPtr owner, Creature[] items, uint stride, uint capacity, out uint count, byte[] error) =>
            Native.veld_ambience_visible_creatures(
                owner, fog == IntPtr.Zero ? IntPtr.Zero : askFog, fog, items, stride, capacity, out count, error);

        [MonoPInvokeCallback(typeof(Native.VisibilityHook))]
        static int AskFog(IntPtr user, ref Vec3 position) {
            try {
                return Callback.Target<Func<Vec3, bool>>(user)(position) ? 1 : 0;
            } catch (Exception failure) {
                Library.Report(failure);
                return 0;
            }
        }
    }
}
