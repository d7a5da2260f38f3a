// Drawing a frame.
using System;

namespace Veld {
    public sealed partial class Crowd {
        IntPtr fog;

        /// <summary>Hides what is under the game's fog of war. With null, all can be seen.</summary>
        public void SetVisibility(Func<Vec3, bool> isVisible) {
            NativeHandle crowd = Handle;
            DropFog();
            if (isVisible != null) fog = Callback.Keep(isVisible);
            Call.Check(Native.veld_crowd_set_visibility(crowd, isVisible == null ? IntPtr.Zero : Ambience.askFog, fog, Call.Error));
        }

        void DropFog() {
            if (fog != IntPtr.Zero) Callback.Drop(fog);
            fog = IntPtr.Zero;
        }

        internal override void Destroy(IntPtr owned) {
            Native.veld_crowd_destroy(owned);
            DropFog();
        }
    }
}
