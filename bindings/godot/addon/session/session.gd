@tool
extends RefCounted
# One run of a VeldWorld3D: its map, its simulation and its ambience, kept in step with its member nodes.
# A function that returns text returns what was wrong, or nothing. Call each while the API is quiet.

const Actors := preload("actors.gd")
const Features := preload("features.gd")
const Herds := preload("herds.gd")
const Land := preload("land.gd")
const Waves := preload("waves.gd")

var map: VeldMap
var simulation: VeldWorld
var ambience: VeldAmbience
var species_ids := PackedStringArray()
var actors := Actors.new()
var herds := Herds.new()
var waves := Waves.new()
# The node that has the world keep signs, if any.
var signs: VeldSigns3D
# Goes up whenever there is a new map.
var revision := 0

var _world: VeldWorld3D
var _has_animals: bool
var _land := Land.new()
var _features: Features
# Each member's key, by its instance id, and the other way about.
var _keys: Dictionary[int, String] = {}
var _ids: Dictionary[String, int] = {}
# The keys of herds and features that came in play, and so are in saves and not in the map.
var _late: Dictionary[String, bool] = {}
var _cosmetic: Dictionary[String, bool] = {}
var _signs_key := ""
var _species_problems := PackedStringArray()


# A client has only the ground and the ambience.
func _init(world: VeldWorld3D, has_animals: bool) -> void:
	_world = world
	_has_animals = has_animals
	for member: VeldMember3D in world.get_tree().get_nodes_in_group(VeldMember3D.GROUP):
		if member.get_world() == world and not member.is_queued_for_deletion():
			_enrol(member)


func start() -> String:
	var problem := survey()
	if problem.is_empty():
		problem = _make_map()
	if not problem.is_empty():
		return problem
	simulation = VeldWorld.create(map)
	if simulation == null:
		return Veld.last_error()
	if not _has_animals:
		for animal: VeldAnimal in simulation.animals():
			simulation.remove_animal(animal.handle)
	problem = _make_ambience()
	_warn(simulation.warnings())
	_put_all()
	return problem


func survey() -> String:
	var homes: Array[Vector3] = []
	var places: Array[Vector3] = []
	for key in _ids:
		if _member(key) is VeldSigns3D:
			continue
		places.append(_member(key).global_position)
		if _member(key) is VeldHerd3D and _member(key) is not VeldFlock3D and _member(key) is not VeldCritters3D:
			homes.append(places[-1])
	var land := Land.new()
	var problem := land.survey(_world, homes, places)
	if problem.is_empty():
		_land = land
		_features = Features.new(land.navmesh)
	return problem


# Follows the members, given by their instance ids, that have come, changed or gone.
func update(changed: Array[int]) -> String:
	var staying: Array[VeldMember3D] = []
	var has_new_ambience := false
	var waves_before := waves.made.duplicate()
	for id in changed:
		var member := instance_from_id(id) as VeldMember3D
		if member != null and member.get_world() == _world:
			staying.append(member)
		elif _keys.has(id):
			has_new_ambience = _cosmetic.has(_keys[id]) or has_new_ambience
			_drop(_keys[id])
	for member in staying:
		if not _keys.has(member.get_instance_id()):
			_late[_enrol(member)] = true
		has_new_ambience = _put(key_of(member), member) or has_new_ambience
	# Only a map has waves, and a save follows its map.
	var problem := restore(save({}), {}, false) if waves.made != waves_before else ""
	if not has_new_ambience or not problem.is_empty():
		return problem
	problem = _make_map()
	return problem if not problem.is_empty() else _make_ambience()


func reload_species() -> String:
	var before := map
	var problem := _make_map()
	if problem.is_empty() and not simulation.reload_species(map):
		problem = Veld.last_error()
		_use(before)
	if not problem.is_empty():
		return problem
	_put_all()
	return _make_ambience()


func save(data: Dictionary) -> PackedByteArray:
	var gates: Dictionary[String, bool] = {}
	for key in _ids:
		if _member(key) is VeldGate3D:
			gates[key] = (_member(key) as VeldGate3D).open
	return Veld.save_game(simulation, ambience, var_to_bytes({
		"format": 1, "data": data, "late": _late, "herds": herds.made, "features": _features.present,
		"actors": actors.handles, "viewers": actors.viewers, "gates": gates, "waves": waves.made, "raiders": waves.raiders,
	}))


# The game's own data is put into `data`. If it fails, nothing has changed.
func restore(bytes: PackedByteArray, data: Dictionary, warns: bool) -> String:
	var loaded := Veld.load_game(map, bytes)
	if loaded.is_empty():
		return Veld.last_error()
	var host: PackedByteArray = loaded["host"]
	var decoded: Variant = bytes_to_var(host) if not host.is_empty() else null
	var kept: Dictionary = decoded if decoded is Dictionary else {}
	if kept.get("format") != 1:
		return "This save was not made by a VeldWorld3D of this version or an earlier one."
	# Only now is it known which of the scene's nodes the save has, and the map must lack.
	var before: Array = [map, _late, herds, waves]
	var came_late := _late
	_late = kept["late"]
	herds = Herds.new()
	herds.made = kept["herds"]
	var scene_waves := waves.made.duplicate()
	for key in waves.made:
		if not _ids.has(key):
			scene_waves.erase(key)
	waves = Waves.new()
	waves.restore(scene_waves, kept, _late)
	var features: Dictionary[String, bool] = kept["features"]
	for key in came_late:
		if not herds.made.has(key) and not features.has(key):
			_late[key] = true
	var problem := _make_map()
	loaded = Veld.load_game(map, bytes) if problem.is_empty() else {}
	if loaded.is_empty():
		problem = problem if not problem.is_empty() else Veld.last_error()
		var old_map: VeldMap = before[0]
		_use(old_map)
		_late = before[1]
		herds = before[2]
		waves = before[3]
		return problem
	simulation = loaded["world"]
	ambience = loaded["ambience"]
	if warns:
		_warn(simulation.warnings())
	_adopt(kept)
	var saved_data: Dictionary = kept["data"]
	data.assign(saved_data)
	return ""


# Has a herd placed afresh by the next update.
func forget(herd: VeldHerd3D) -> void:
	herds.drop(key_of(herd), simulation)
	waves.drop(key_of(herd), simulation)


func key_of(member: VeldMember3D) -> String:
	return _keys.get(member.get_instance_id(), "") if member != null else ""


func find_member(key: String) -> VeldMember3D:
	return _member(key) if _ids.has(key) else null


func animals_of(herd: VeldHerd3D) -> PackedInt64Array:
	if herd is VeldWave3D:
		return waves.animals_of(key_of(herd), simulation)
	var ids := PackedInt64Array()
	for animal in herds.animals_of(key_of(herd), simulation):
		ids.append(animal.id)
	return ids


func _adopt(kept: Dictionary) -> void:
	actors = Actors.new()
	actors.handles = kept["actors"]
	actors.viewers = kept["viewers"]
	for peer: int in actors.viewers.keys():
		actors.stop_watching(peer, simulation)
	var features: Dictionary[String, bool] = kept["features"]
	_features.present.merge(features)
	for key: String in actors.handles.keys() + _features.present.keys():
		if not _ids.has(key):
			actors.drop(key, simulation)
			_features.drop(key, simulation)
	var gates: Dictionary[String, bool] = kept["gates"]
	for key in gates:
		if _ids.has(key) and _member(key) is VeldGate3D:
			(_member(key) as VeldGate3D).open = gates[key]
	_put_all()


func _member(key: String) -> VeldMember3D:
	return instance_from_id(_ids[key]) as VeldMember3D


# Godot's own names for nodes that were given none differ from run to run.
func _enrol(member: VeldMember3D) -> String:
	var path := _world.get_path_to(member)
	var node: Node = _world
	var key := "herd" if member is VeldHerd3D else ("actor" if member is VeldActor3D else "feature")
	for index in path.get_name_count():
		node = node.get_node(NodePath(path.get_name(index)))
		key += "/" + (str(node.get_index()) if path.get_name(index).begins_with("@") else str(path.get_name(index)))
	while _ids.has(key):
		key += "@"
	_keys[member.get_instance_id()] = key
	_ids[key] = member.get_instance_id()
	return key


func _make_map() -> String:
	var problems := PackedStringArray()
	var made := _world.make_map(problems)
	# A game starts without a species that is wrong, and a running one keeps what it has.
	if made == null or (simulation != null and not problems.is_empty() and problems != _species_problems):
		return problems[0]
	_species_problems = problems
	for problem in problems:
		_world.report(problem)
	if not _land.give_to(made):
		return Veld.last_error()
	_cosmetic.clear()
	for key in _ids:
		var herd := _member(key) as VeldHerd3D
		if herd is VeldWave3D:
			_put_wave(key, herd as VeldWave3D, made)
		elif herd != null and Herds.is_cosmetic(herd, made):
			_cosmetic[key] = herds.add_to_map(key, herd, made)
		elif herd != null and _has_animals and not _late.has(key):
			if not herds.add_to_map(key, herd, made):
				_late[key] = true
		elif _member(key) is VeldFeature3D and not _late.has(key):
			_features.add_to_map(key, _member(key) as VeldFeature3D, made)
	waves.add_to_map(made)
	_use(made)
	return ""


func _use(made: VeldMap) -> void:
	map = made
	species_ids = VeldSpecies.ids_of(map)
	revision += 1


func _make_ambience() -> String:
	ambience = VeldAmbience.create(map, simulation)
	if ambience == null:
		return Veld.last_error()
	_warn(ambience.warnings())
	return ""


func _put_all() -> void:
	for key in _ids:
		_put(key, _member(key))


# Returns whether the ambience must be made again.
func _put(key: String, member: VeldMember3D) -> bool:
	var herd := member as VeldHerd3D
	if member is VeldActor3D:
		actors.put(key, member as VeldActor3D, simulation)
	elif member is VeldFeature3D:
		_features.put(key, member as VeldFeature3D, simulation)
	elif member is VeldSigns3D:
		_put_signs(key, member as VeldSigns3D)
	elif member is VeldWave3D:
		_put_wave(key, member as VeldWave3D, map)
	elif not herds.is_current(key, herd):
		if Herds.is_cosmetic(herd, map):
			herds.drop(key, simulation)
			return true
		if _has_animals:
			_late[key] = true
			herds.spawn(key, herd, map, simulation)
		return _cosmetic.has(key)
	return false


func _put_wave(key: String, wave: VeldWave3D, to: VeldMap) -> void:
	if _has_animals:
		waves.put(key, wave, to)


func _put_signs(key: String, node: VeldSigns3D) -> void:
	if _signs_key not in ["", key]:
		node.report("A world has one VeldSigns3D, and this one has %s already." % signs.name)
		return
	signs = node
	_signs_key = key
	simulation.set_sign_settings(node.describe())
	node.report(Veld.last_error())


func _drop(key: String) -> void:
	if key == _signs_key:
		signs = null
		_signs_key = ""
		var none := VeldSignSettings.new()
		none.most = 0
		simulation.set_sign_settings(none)
	waves.drop(key, simulation)
	actors.drop(key, simulation)
	_features.drop(key, simulation)
	herds.drop(key, simulation)
	_late.erase(key)
	_keys.erase(_ids[key])
	_ids.erase(key)


func _warn(warnings: PackedStringArray) -> void:
	for warning in warnings:
		push_warning("%s: %s" % [_world.name, warning])
