// What the game does to a world: its own characters, and the animals that it shares.
using System;

namespace Veld {
    public sealed partial class World {
        readonly Results<MoveProposal> proposals = new Results<MoveProposal>(Native.veld_world_move_proposals);
        readonly WordBuffer actorTags = new WordBuffer();

        /// <summary>At most 8 tags, besides "actor", which all have.</summary>
        public ActorHandle AddActor(Actor actor, params string[] tags) {
            IntPtr world = Handle;
            Attach(ref actor, tags);
            ActorHandle handle;
            Call.Check(Native.veld_world_add_actor(world, ref actor, out handle, Call.Error));
            return handle;
        }

        /// <summary>Changes everything about it but its handle, so give its tags again.</summary>
        public void UpdateActor(ActorHandle handle, Actor actor, params string[] tags) {
            IntPtr world = Handle;
            Attach(ref actor, tags);
            Call.Check(Native.veld_world_update_actor(world, handle, ref actor, Call.Error));
        }

        // A game may set an actor's stealth every frame, so the tags go through memory that is used again.
        void Attach(ref Actor actor, string[] tags) {
            actor.Tags = actorTags.Hold(tags);
            actor.TagCount = (uint)Call.Length(tags);
        }

        /// <summary>Tells of one of the game's characters attacking another, for animals that the victim owns.</summary>
        public void ReportAttack(ActorHandle victim, ActorHandle by) =>
            Call.Check(Native.veld_world_report_attack(Handle, victim, by, Call.Error));

        public void RemoveActor(ActorHandle actor) =>
            Call.Check(Native.veld_world_remove_actor(Handle, actor, Call.Error));

        public void MoveActor(ActorHandle actor, Vec3 position) =>
            Call.Check(Native.veld_world_move_actor(Handle, actor, position, Call.Error));

        /// <summary>Makes all of the first count moves, or none.</summary>
        public void MoveActors(ActorMove[] moves, int count) =>
            Call.Check(Native.veld_world_move_actors(
                Handle, moves, SizeOf<ActorMove>.Bytes, Call.Count(moves, count), Call.Error));

        public bool IsLegalTarget(AnimalHandle animal, Engagement engagement) {
            Flag legal;
            Call.Check(Native.veld_world_is_legal_target(Handle, animal, engagement, out legal, Call.Error));
            return legal;
        }

        /// <summary>Takes health at once. An animal left with none is removed by the next tick.</summary>
        public void Hurt(AnimalHandle animal, Hurt hurt) =>
            Call.Check(Native.veld_world_hurt(Handle, animal, ref hurt, Call.Error));

        /// <summary>Wakes and alarms every group within the radius, in metres, times its hearing.</summary>
        public void MakeNoise(Vec3 position, float radius) =>
            Call.Check(Native.veld_world_make_noise(Handle, position, radius, Call.Error));

        /// <summary>Returns the group's number. The circuit and the tags are as for Map.AddGroup.</summary>
        public uint SpawnGroup(string species, Group group, Vec2[] circuit = null, string[] tags = null) {
            using (var pins = new Pins()) {
                pins.Attach(ref group, circuit, tags);
                uint number;
                Call.Check(Native.veld_world_spawn_group(
                    Handle, Utf8.Encode(species), ref group, out number, Call.Error));
                return number;
            }
        }

        /// <summary>Takes in one animal that the game has placed.</summary>
        public AnimalHandle Adopt(string species, Adoption adoption) {
            AnimalHandle handle;
            Call.Check(Native.veld_world_adopt(
                Handle, Utf8.Encode(species), ref adoption, out handle, Call.Error));
            return handle;
        }

        /// <summary>Its group does not make the loss good.</summary>
        public void RemoveAnimal(AnimalHandle animal) =>
            Call.Check(Native.veld_world_remove_animal(Handle, animal, Call.Error));

        /// <summary>Goes to the nearest open ground, unless the game moves this animal.</summary>
        public void Teleport(AnimalHandle animal, Vec3 position, float yaw) =>
            Call.Check(Native.veld_world_teleport(Handle, animal, position, yaw, Call.Error));

        public void SetUserValue(AnimalHandle animal, ulong user) =>
            Call.Check(Native.veld_world_set_user_value(Handle, animal, user, Call.Error));

        public void GiveOrder(AnimalHandle animal, Order order) =>
            Call.Check(Native.veld_world_give_order(Handle, animal, ref order, Call.Error));

        public void SetControl(AnimalHandle animal, Control control) =>
            Call.Check(Native.veld_world_set_control(Handle, animal, control, Call.Error));

        /// <summary>One for each awake animal that the game moves, from the last tick.</summary>
        public Results<MoveProposal> MoveProposals() => proposals.Read(Handle);

        /// <summary>Answers proposals. An animal that is not reported has stayed where it was.</summary>
        public void ReportMoves(MoveReport[] reports, int count) =>
            Call.Check(Native.veld_world_report_moves(
                Handle, reports, SizeOf<MoveReport>.Bytes, Call.Count(reports, count), Call.Error));
    }
}
