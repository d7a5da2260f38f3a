// What lies on the ground to be eaten: carcasses, bait and forage.
namespace Veld {
    public sealed partial class World {
        readonly Results<Carcass> carcasses = new Results<Carcass>(Native.veld_world_carcasses);

        /// <summary>Oldest first.</summary>
        public Results<Carcass> Carcasses() => carcasses.Read(Handle);

        /// <summary>Returns the kilograms taken. A carcass with nothing left is removed.</summary>
        public float Harvest(ulong carcass, float mass) {
            float taken;
            Call.Check(Native.veld_world_harvest(Handle, carcass, mass, out taken, Call.Error));
            return taken;
        }

        /// <summary>A carcass that is kept neither rots nor is eaten.</summary>
        public void KeepCarcass(ulong carcass, bool keep) =>
            Call.Check(Native.veld_world_keep_carcass(Handle, carcass, keep, Call.Error));

        public void RemoveCarcass(ulong carcass) =>
            Call.Check(Native.veld_world_remove_carcass(Handle, carcass, Call.Error));

        /// <summary>Returns its id, by which it is a carcass like any other.</summary>
        public ulong PlaceBait(Bait bait, string tag = null) {
            using (var pins = new Pins()) {
                bait.Tag = pins.Hold(tag);
                ulong id;
                Call.Check(Native.veld_world_place_bait(Handle, ref bait, out id, Call.Error));
                return id;
            }
        }

        /// <summary>The food that is left in the cell at a place; 0 off the map.</summary>
        public float Forage(Vec2 at) {
            float food;
            Call.Check(Native.veld_world_forage(Handle, at, out food, Call.Error));
            return food;
        }
    }
}
