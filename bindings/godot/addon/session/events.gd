@tool
extends RefCounted
# Turns a world's events into signals.

const Session := preload("session.gd")
const SIGNALS: Dictionary[int, StringName] = {
	Veld.EVENT_KIND_SPAWN: &"animal_spawned",
	Veld.EVENT_KIND_BIRTH: &"animal_spawned",
	Veld.EVENT_KIND_FLEE: &"animal_fled",
	Veld.EVENT_KIND_ALARM: &"animal_called",
	Veld.EVENT_KIND_CALL: &"animal_called",
	Veld.EVENT_KIND_BITE_START: &"animal_attacked",
	Veld.EVENT_KIND_HURT: &"animal_hurt",
	Veld.EVENT_KIND_BLOOD: &"animal_bled",
	Veld.EVENT_KIND_DEATH: &"animal_died",
	Veld.EVENT_KIND_ARRIVED: &"animal_arrived",
	Veld.EVENT_KIND_SCATTER: &"flock_scattered",
}


static func announce(world: VeldWorld3D, session: Session) -> void:
	var events := session.herds.without_strays(session.simulation.events(), session.simulation) if world.playback == null else []
	if session.ambience != null:
		events += session.ambience.events()
	# A handler may load a save or change the species.
	var species_ids := session.species_ids
	var actors := session.actors
	for event: VeldEvent in events:
		world.event_happened.emit(event)
		if SIGNALS.has(event.kind):
			world.emit_signal(SIGNALS[event.kind], event.subject.id, species_ids[event.species], event.position)
		elif event.kind == Veld.EVENT_KIND_BITE and actors.node_of(event.target.actor) != null:
			actors.node_of(event.target.actor).bitten.emit(event.subject.id, event.amount)


static func announce_footsteps(world: VeldWorld3D, crowds: Array[VeldCrowd], species_ids: PackedStringArray) -> void:
	if not world.footstep.has_connections():
		return
	for crowd in crowds:
		for step: VeldFootstep in crowd.footsteps():
			world.footstep.emit(step.id, species_ids[step.species], step.position, step.speed)
