// What a debugger shows of one animal: the type and the function of veld/c/insight.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    [StructLayout(LayoutKind.Sequential)]
    public struct Insight {
        /// <summary>Its own, after its heritage, its wounds and its hunger.</summary>
        public Traits Traits;
        /// <summary>Metres: what the light and its sleep leave of its alert radius, in the open.</summary>
        public float Sight;
        /// <summary>Metres at which it scents a body that is straight upwind, in this weather.</summary>
        public float Smell;
        public Flag HasGoal;
        public Flag HasRingSlot;
        /// <summary>Where it is walking to.</summary>
        public Vec2 Goal;
        /// <summary>Its place on the ring around its target.</summary>
        public Vec2 RingSlot;
        /// <summary>Metres.</summary>
        public float RingRadius;
        public uint GroupSize;
        /// <summary>That respawns and births bring it back to.</summary>
        public uint GroupFullSize;
        /// <summary>Whether it starts no hunt for now.</summary>
        public Flag GroupResting;
        public Vec3 GroupHome;
        public Vec2 GroupCentre;
        /// <summary>The place that it is alarmed by, if GroupAlarmed.</summary>
        public Vec2 GroupAlarm;
        public Flag GroupAlarmed;
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_look_into(IntPtr world, AnimalHandle animal, out Insight insight,
            uint size, [Out] byte[] error);
    }

    public sealed partial class World {
        public Insight LookInto(AnimalHandle animal) {
            Insight insight;
            Call.Check(Native.veld_world_look_into(Handle, animal, out insight, SizeOf<Insight>.Bytes, Call.Error));
            return insight;
        }
    }
}
