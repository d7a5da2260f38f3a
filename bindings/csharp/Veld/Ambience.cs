// Birds, critters, and the game's fog of war.
using System;

namespace Veld {
    /// <summary>Cosmetic life. It reads a world, and can change no result of it.</summary>
    public sealed partial class Ambience {
        internal static readonly IntPtr askFog = Callback.Address<Native.VisibilityHook>(AskFog);

        readonly Lease lease;
        Results<Creature> visible;

        /// <summary>The world must have been made from the map.</summary>
        public Ambience(Map map, World world) {
            IntPtr ambience;
            Call.Check(Native.veld_ambience_create(map.Handle, world.Handle, out ambience, Call.Error));
            Own(ambience);
            lease = world.Lease.Share().Guard(this);
        }

        internal Ambience(IntPtr handle, Lease lease) {
            Own(handle);
            this.lease = lease.Guard(this);
        }

        /// <summary>Makes a new one from those bytes. Restore the world first.</summary>
        public static Ambience Restore(Map map, World world, byte[] snapshot) {
            IntPtr ambience;
            Call.Check(Native.veld_ambience_restore(
                map.Handle, world.Handle, ref Call.Some(snapshot)[0], Call.Length(snapshot), out ambience, Call.Error));
            return new Ambience(ambience, world.Lease.Share());
        }

        /// <summary>Those to draw: near the focus and not under fog. Keep the delegate between frames.</summary>
        public Results<Creature> VisibleCreatures(Func<Vec3, bool> isVisible = null) {
            if (visible == null) visible = new Results<Creature>();
            IntPtr hook = isVisible == null ? IntPtr.Zero : askFog;
            IntPtr fog = isVisible == null ? IntPtr.Zero : Callback.Keep(isVisible);
            try {
                uint count;
                do Call.Check(Native.veld_ambience_visible_creatures(
                    Handle, hook, fog, ref visible.Items[0], SizeOf<Creature>.Bytes, (uint)visible.Items.Length, out count, Call.Error));
                while (!visible.Took(count));
                return visible;
            } finally {
                if (isVisible != null) Callback.Drop(fog);
            }
        }

        internal override void Destroy(IntPtr owned) {
            Native.veld_ambience_destroy(owned);
            lease.End(this);
        }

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
