@tool
extends Node3D
# Lends a VeldAnimal3D to each of the animals that are nearest to the camera.

const Body := preload("body.gd")
const SpeciesDrawer := preload("species_drawer.gd")
# One that has a scene counts as this much nearer, so that two do not keep swapping.
const LOYALTY := 0.85

# By the animal's id.
var in_use: Dictionary[int, VeldAnimal3D] = {}

var _world: VeldWorld3D
var _crowd: VeldCrowd
var _spare: Array[VeldAnimal3D] = []


class Candidate:
	var instance: VeldCrowdInstance
	var batch: int
	var distance: float


func _init(world: VeldWorld3D, crowd: VeldCrowd) -> void:
	_world = world
	_crowd = crowd


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for scene in _spare:
			scene.free()


# Returns the ids of those that their scenes draw. There is a drawer for each batch.
func assign(
	batches: Array[VeldCrowdBatch], drawers: Array[SpeciesDrawer], species_ids: PackedStringArray, camera: VeldCrowdCamera
) -> PackedInt64Array:
	var chosen: Dictionary[int, Candidate] = {}
	if _world.nearest_scenes > 0 and not Engine.is_editor_hint():
		for candidate: Candidate in _candidates(batches, camera.position - camera.origin).slice(0, _world.nearest_scenes):
			chosen[candidate.instance.id] = candidate
	for id: int in in_use.keys():
		if not is_instance_valid(in_use[id]):
			in_use.erase(id)
		elif not chosen.has(id) or not in_use[id].has_body(drawers[chosen[id].batch].body):
			_take_back(id)
	for id in chosen:
		var batch := chosen[id].batch
		var is_new := not in_use.has(id)
		if is_new:
			in_use[id] = _lend(drawers[batch].body, species_ids[batches[batch].species])
		in_use[id].follow(_crowd, chosen[id].instance, camera.origin)
		if is_new:
			add_child(in_use[id])
			in_use[id].assigned.emit()
	return PackedInt64Array(chosen.keys())


func _candidates(batches: Array[VeldCrowdBatch], eye: Vector3) -> Array[Candidate]:
	var found: Array[Candidate] = []
	for index in batches.size():
		for instance: VeldCrowdInstance in _crowd.instances_near(index, eye, _world.scene_distance / LOYALTY):
			var candidate := Candidate.new()
			candidate.instance = instance
			candidate.batch = index
			candidate.distance = eye.distance_to(instance.position) * (LOYALTY if in_use.has(instance.id) else 1.0)
			if instance.id < VeldWorld3D.FIRST_COSMETIC_ID and candidate.distance <= _world.scene_distance:
				found.append(candidate)
	found.sort_custom(func(a: Candidate, b: Candidate) -> bool: return a.distance < b.distance)
	return found


func _lend(body: Body, species: String) -> VeldAnimal3D:
	for index in _spare.size():
		if _spare[index].has_body(body):
			return _spare.pop_at(index)
	var packed: PackedScene = _world.animal_scenes.get(species)
	var own := packed.instantiate() if packed != null else null
	var scene := own as VeldAnimal3D if own is VeldAnimal3D else VeldAnimal3D.new()
	if own != null and own != scene:
		scene.add_child(own)
	scene.set_up(body, species, _world.animal_layer)
	return scene


func _take_back(id: int) -> void:
	var scene := in_use[id]
	in_use.erase(id)
	scene.released.emit()
	remove_child(scene)
	_spare.append(scene)
	if _spare.size() > 4 * _world.nearest_scenes:
		_spare[0].queue_free()
		_spare.remove_at(0)
