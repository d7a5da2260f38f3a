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
	Veld.EVENT_KIND_UNREACHABLE: &"animal_gave_up",
	Veld.EVENT_KIND_CONTACT_CALL: &"animal_answered",
	Veld.EVENT_KIND_SCATTER: &"flock_scattered",
}
const TAMENESS: Dictionary[String, int] = {
	"wary": Veld.TAMENESS_WARY, "tolerant": Veld.TAMENESS_TOLERANT, "owned": Veld.TAMENESS_OWNED,
}


# The kind of event whose signal it has. A call that answers no lure is one like any other.
static func kind_of(event: VeldEvent) -> int:
	return Veld.EVENT_KIND_CALL if event.kind == Veld.EVENT_KIND_CONTACT_CALL and event.detail != "answer" else event.kind


static func announce(world: VeldWorld3D, session: Session) -> void:
	var events := session.herds.without_strays(session.simulation.events(), session.simulation) if world.playback == null else []
	if session.ambience != null:
		events += session.ambience.events()
	# A handler may load a save or change the species.
	var species_ids := session.species_ids
	var actors := session.actors
	var waves := session.waves.note_releases(events, session.simulation)
	var signs := session.signs
	var left: Array = session.simulation.new_signs() if is_instance_valid(signs) and signs.sign_left.has_connections() else []
	for event: VeldEvent in events:
		world.event_happened.emit(event)
		if SIGNALS.has(event.kind):
			world.emit_signal(SIGNALS[kind_of(event)], event.subject.id, species_ids[event.species], event.position)
		elif event.target.actor != 0 and actors.node_of(event.target.actor) != null:
			_tell(actors.node_of(event.target.actor), event)
	for key in waves:
		var wave := session.find_member(key) as VeldWave3D
		if wave != null:
			wave.released.emit(wave.get_animals())
	for mark: VeldSign in left:
		if is_instance_valid(signs):
			signs.sign_left.emit(mark)


static func announce_footsteps(world: VeldWorld3D, crowds: Array[VeldCrowd], species_ids: PackedStringArray) -> void:
	if not world.footstep.has_connections():
		return
	for crowd in crowds:
		for step: VeldFootstep in crowd.footsteps():
			world.footstep.emit(step.id, species_ids[step.species], step.position, step.speed)


static func _tell(actor: VeldActor3D, event: VeldEvent) -> void:
	match event.kind:
		Veld.EVENT_KIND_BITE:
			actor.bitten.emit(event.subject.id, event.amount)
		Veld.EVENT_KIND_TRUST:
			actor.tameness_changed.emit(event.subject.id, TAMENESS[event.detail])
		Veld.EVENT_KIND_SHY:
			actor.mount_shied.emit(event.subject.id, event.detail == "threw")
		Veld.EVENT_KIND_REFUSE:
			actor.mount_refused.emit(event.subject.id)
