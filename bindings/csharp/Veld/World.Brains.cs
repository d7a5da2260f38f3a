// Rewiring one animal: its rows, its tags and its owner.
using System;

namespace Veld {
    public sealed partial class World {
        /// <summary>A copy of its own rows if it has been given any, and else of its species'. Dispose of it.</summary>
        public Brain Brain(AnimalHandle animal) {
            IntPtr brain;
            Call.Check(Native.veld_world_brain(Handle, animal, out brain, Call.Error));
            return new Brain(brain);
        }

        /// <summary>Gives one animal a copy of the rows.</summary>
        public void SetBrain(AnimalHandle animal, Brain brain) =>
            Call.Check(Native.veld_world_set_brain(Handle, animal, Call.HandleOf(brain), Call.Error));

        /// <summary>Back to its species' rows.</summary>
        public void ResetBrain(AnimalHandle animal) =>
            Call.Check(Native.veld_world_reset_brain(Handle, animal, Call.Error));

        /// <summary>
        /// What would become of each of its rows if it thought now. Writes as many as fit, and returns how many rows
        /// it has.
        /// </summary>
        public int Explain(AnimalHandle animal, RowOutcome[] outcomes) {
            uint count;
            Call.Check(Native.veld_world_explain(
                Handle, animal, outcomes, (uint)Call.Length(outcomes), out count, Call.Error));
            return (int)count;
        }

        /// <summary>Its own, besides its species'.</summary>
        public string[] Tags(AnimalHandle animal) => Utf8.Words(new Results<Text>(
            (IntPtr world, Text[] tags, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_world_tags(world, animal, tags, stride, capacity, out count, error)).Read(Handle));

        /// <summary>At most 8.</summary>
        public void SetTags(AnimalHandle animal, params string[] tags) {
            using (var pins = new Pins()) {
                Call.Check(Native.veld_world_set_tags(
                    Handle, animal, pins.HoldEach(tags), (uint)Call.Length(tags), Call.Error));
            }
        }

        /// <summary>The party's actor, or else its animal, or else nobody.</summary>
        public void SetOwner(AnimalHandle animal, Party owner) =>
            Call.Check(Native.veld_world_set_owner(Handle, animal, ref owner, Call.Error));

        /// <summary>A persistent animal never despawns.</summary>
        public void SetPersistent(AnimalHandle animal, bool persistent) =>
            Call.Check(Native.veld_world_set_persistent(Handle, animal, persistent, Call.Error));
    }
}
