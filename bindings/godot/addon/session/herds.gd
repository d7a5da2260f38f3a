@tool
extends RefCounted
# Puts VeldHerd3D nodes into a map or a running world. Each animal has a tag that stands for its node.

const TAG_PREFIX := "veld_herd_"
const MOST := 1_000_000
const WIDEST := 10_000

# By key: what the node asked for when its animals were made, and their tag.
var made: Dictionary[String, Array] = {}


static func is_cosmetic(herd: VeldHerd3D, map: VeldMap) -> bool:
	for info: VeldSpeciesInfo in map.species():
		if info.id == herd.species:
			return info.ambient or herd is VeldCritters3D
	return false


func animals_of(key: String, simulation: VeldWorld) -> Array[VeldAnimal]:
	var found: Array[VeldAnimal] = []
	if not made.has(key):
		return found
	var tag: String = made[key][1]
	var is_ours: Dictionary[int, bool] = {}
	for animal: VeldAnimal in simulation.animals():
		if animal.health <= 0.0:
			continue
		if not is_ours.get(animal.group, false):
			is_ours[animal.group] = simulation.tags(animal.handle).has(tag)
		if is_ours[animal.group]:
			found.append(animal)
	return found


# Returns whether there was anything to add.
func add_to_map(key: String, herd: VeldHerd3D, map: VeldMap) -> bool:
	if not is_sound(herd, map):
		return false
	if herd is VeldCritters3D:
		_scatter(key, herd, map)
	elif not map.add_group(herd.species, _group(herd, "" if is_cosmetic(herd, map) else _tag(key))):
		herd.report(Veld.last_error())
		return false
	made[key] = [_wish(herd), _tag(key)]
	return true


func is_current(key: String, herd: VeldHerd3D) -> bool:
	return made.has(key) and made[key][0] == _wish(herd)


func spawn(key: String, herd: VeldHerd3D, map: VeldMap, simulation: VeldWorld) -> void:
	drop(key, simulation)
	if is_sound(herd, map):
		var tag := _tag(key + str(simulation.counters().spawns))
		simulation.spawn_group(herd.species, _group(herd, tag))
		herd.report(Veld.last_error())
		made[key] = [_wish(herd), tag]


func drop(key: String, simulation: VeldWorld) -> void:
	for animal in animals_of(key, simulation):
		simulation.remove_animal(animal.handle)
	made.erase(key)


# A group whose node has gone may still be owed its earlier losses. This takes those away as they come, and
# returns the other events.
func without_strays(events: Array, simulation: VeldWorld) -> Array:
	return events.filter(func(event: VeldEvent) -> bool:
		if event.kind != Veld.EVENT_KIND_SPAWN or find_living(event.subject.id, simulation) == 0:
			return true
		for tag in simulation.tags(event.subject.animal):
			if tag.begins_with(TAG_PREFIX) and not _is_in_use(tag):
				simulation.remove_animal(event.subject.animal)
				return false
		return true)


# An animal's handle, or 0. One that has just been killed stays in the world until the next tick.
static func find_living(id: int, simulation: VeldWorld) -> int:
	var handle := simulation.find_animal(id)
	return handle if handle != 0 and simulation.animal(handle).health > 0.0 else 0


func _is_in_use(tag: String) -> bool:
	for key in made:
		if made[key][1] == tag:
			return true
	return false


static func _tag(key: String) -> String:
	return TAG_PREFIX + key.md5_text().left(12)


static func _wish(herd: VeldHerd3D) -> Array:
	return [herd.species, herd.count, herd.radius, herd.respawn]


static func is_sound(herd: VeldHerd3D, map: VeldMap) -> bool:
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


static func _group(herd: VeldHerd3D, tag: String) -> VeldGroup:
	var group := VeldGroup.new()
	group.count = herd.count
	group.home = Vector2(herd.global_position.x, herd.global_position.z)
	group.y = herd.global_position.y
	group.radius = herd.radius
	group.respawn = herd.respawn
	if not tag.is_empty():
		group.tags = [tag]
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
