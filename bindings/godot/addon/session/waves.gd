@tool
extends RefCounted
# Puts VeldWave3D nodes into a map, and knows which animals each has released.

const Herds := preload("herds.gd")

# By key: its node's settings, and the places of its den and its target when it was given those.
var made: Dictionary[String, Dictionary] = {}
# By key: the ids of those that it has released.
var raiders: Dictionary[String, PackedInt64Array] = {}


func put(key: String, node: VeldWave3D, map: VeldMap) -> void:
	var settings := {
		"species": node.species, "count": node.count, "radius": node.radius, "schedule": node.schedule,
		"hour": node.hour, "delay": node.delay, "stay": node.stay, "target": node.get_target_path(),
	}
	if made.has(key) and made[key]["settings"] == settings:
		return
	made.erase(key)
	var problem := node.check_wave(map)
	if not problem.is_empty():
		node.report(problem)
	elif Herds.is_sound(node, map):
		var toward := node.target.global_position if not node.get_target_path().is_empty() else Vector3.INF
		made[key] = {"settings": settings, "den": node.global_position, "toward": toward}


func drop(key: String, simulation: VeldWorld) -> void:
	for id in animals_of(key, simulation):
		simulation.remove_animal(simulation.find_animal(id))
	made.erase(key)
	raiders.erase(key)


func add_to_map(map: VeldMap) -> void:
	for key in made:
		var settings: Dictionary = made[key]["settings"]
		var species: String = settings["species"]
		var den: Vector3 = made[key]["den"]
		var toward: Vector3 = made[key]["toward"]
		var wave := VeldWave.new()
		wave.label = _label(key)
		wave.pack_size = settings["count"]
		wave.den.centre = Vector2(den.x, den.z)
		wave.den.radius = settings["radius"]
		wave.stay = settings["stay"]
		wave.repeat = settings["schedule"] == VeldWave3D.Schedule.EVERY_DAY
		if settings["schedule"] == VeldWave3D.Schedule.AFTER_DELAY:
			wave.timing = settings["delay"]
		else:
			wave.hour = settings["hour"]
		if toward.is_finite():
			wave.toward = Vector2(toward.x, toward.z)
		map.add_wave(species, wave)


# Takes the scene's waves, and what a save knows. One that came in play is kept for its node, which may be
# made again later.
func restore(scene: Dictionary[String, Dictionary], kept: Dictionary, late: Dictionary[String, bool]) -> void:
	var saved: Dictionary = kept.get("waves", {})
	var released: Dictionary = kept.get("raiders", {})
	made = scene.duplicate()
	raiders.assign(released)
	for key: String in saved:
		if late.has(key):
			made[key] = saved[key]


func animals_of(key: String, simulation: VeldWorld) -> PackedInt64Array:
	var living := PackedInt64Array()
	for id: int in raiders.get(key, []):
		if Herds.find_living(id, simulation) != 0:
			living.append(id)
	return living


# Returns the keys of the waves that these events have released.
func note_releases(events: Array, simulation: VeldWorld) -> PackedStringArray:
	var keys := PackedStringArray()
	for event: VeldEvent in events if not made.is_empty() else []:
		if event.kind != Veld.EVENT_KIND_WAVE:
			continue
		for key in made:
			if event.detail == _label(key):
				_enlist(key, Herds.find_living(event.subject.id, simulation), simulation)
				keys.append(key)
	return keys


func _enlist(key: String, leader: int, simulation: VeldWorld) -> void:
	var ids := animals_of(key, simulation)
	var group := simulation.animal(leader).group if leader != 0 else 0
	for animal: VeldAnimal in simulation.animals():
		if animal.group == group and not ids.has(animal.id):
			ids.append(animal.id)
	raiders[key] = ids


static func _label(key: String) -> String:
	return key.trim_prefix("herd/")
