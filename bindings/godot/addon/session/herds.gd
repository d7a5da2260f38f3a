@tool
extends RefCounted
# Puts VeldHerd3D nodes into a map or a running world. Each animal has its node's key in a tag.

const MOST := 1_000_000
const WIDEST := 10_000

# What each node asked for when its animals were made.
var made: Dictionary[String, Array] = {}


static func is_cosmetic(herd: VeldHerd3D, map: VeldMap) -> bool:
	for info: VeldSpeciesInfo in map.species():
		if info.id == herd.species:
			return info.ambient or herd is VeldCritters3D
	return false


static func animals_of(key: String, simulation: VeldWorld) -> Array[VeldAnimal]:
	var found: Array[VeldAnimal] = []
	var is_ours: Dictionary[int, bool] = {}
	for animal: VeldAnimal in simulation.animals():
		if not is_ours.get(animal.group, false):
			is_ours[animal.group] = simulation.tags(animal.handle).has(_tag(key))
		if is_ours[animal.group]:
			found.append(animal)
	return found


# Returns whether there was anything to add.
func add_to_map(key: String, herd: VeldHerd3D, map: VeldMap) -> bool:
	if not _is_sound(herd, map):
		return false
	if herd is VeldCritters3D:
		_scatter(key, herd, map)
	elif not map.add_group(herd.species, _group(key, herd, is_cosmetic(herd, map))):
		herd.report(Veld.last_error())
		return false
	made[key] = _wish(herd)
	return true


func is_current(key: String, herd: VeldHerd3D) -> bool:
	return made.get(key, []) == _wish(herd)


func spawn(key: String, herd: VeldHerd3D, map: VeldMap, simulation: VeldWorld) -> void:
	drop(key, simulation)
	if _is_sound(herd, map):
		simulation.spawn_group(herd.species, _group(key, herd, false))
		herd.report(Veld.last_error())
		made[key] = _wish(herd)


func drop(key: String, simulation: VeldWorld) -> void:
	if made.erase(key):
		for animal in animals_of(key, simulation):
			simulation.remove_animal(animal.handle)


static func _tag(key: String) -> String:
	return "herd_" + key.md5_text().left(12)


static func _wish(herd: VeldHerd3D) -> Array:
	return [herd.species, herd.count, herd.radius, herd.respawn]


static func _is_sound(herd: VeldHerd3D, map: VeldMap) -> bool:
	var problem := herd.check_species(VeldSpecies.ids_of(map))
	var ground := map.info().bounds
	var home := Vector2(herd.global_position.x, herd.global_position.z)
	if problem.is_empty() and not ground.has_point(home):
		problem = "It lies off the ground, which runs from %s to %s in X and Z." % [ground.position, ground.end]
	if problem.is_empty() and (herd.count > MOST or herd.radius > WIDEST):
		problem = "Expected a count of at most %d, and a radius of at most %d m." % [MOST, WIDEST]
	if problem.is_empty() and herd is VeldCritters3D and not VeldSpecies.values_of(map, herd.species).has("critter"):
		problem = "The species \"%s\" is not a critter. Use a VeldHerd3D or a VeldFlock3D." % herd.species
	herd.report(problem)
	return problem.is_empty() and herd.count > 0


static func _group(key: String, herd: VeldHerd3D, cosmetic: bool) -> VeldGroup:
	var group := VeldGroup.new()
	group.count = herd.count
	group.home = Vector2(herd.global_position.x, herd.global_position.z)
	group.y = herd.global_position.y
	group.radius = herd.radius
	group.respawn = herd.respawn
	if not cosmetic:
		group.tags = [_tag(key)]
	return group


static func _scatter(key: String, herd: VeldHerd3D, map: VeldMap) -> void:
	var random := RandomNumberGenerator.new()
	random.seed = key.hash()
	var ground := map.info().bounds.grow(-0.01)
	for index in herd.count:
		var offset := Vector2.from_angle(random.randf() * TAU) * herd.radius * sqrt(random.randf())
		var trigger := VeldCritterTrigger.new()
		trigger.position = (Vector2(herd.global_position.x, herd.global_position.z) + offset).clamp(ground.position, ground.end)
		trigger.level = herd.global_position.y
		trigger.roam = clampf(herd.radius, 1.0, 8.0)
		if not map.add_critter(herd.species, trigger):
			herd.report(Veld.last_error())
