@tool
extends RefCounted
# Keeps the ground in step with VeldFeature3D nodes. On a terrain each is a feature that is named by its key.

# The keys of those that are in the ground.
var present: Dictionary[String, bool] = {}

var _navmesh: VeldNavmesh
# On a navmesh: the number of each, and what it last was.
var _numbers: Dictionary[String, int] = {}
var _baked: Dictionary[String, Array] = {}


func _init(navmesh: VeldNavmesh) -> void:
	_navmesh = navmesh


func add_to_map(key: String, node: VeldFeature3D, map: VeldMap) -> void:
	if _navmesh != null:
		put(key, node, null)
		return
	var feature := _describe(key, node)
	if feature != null:
		# A gate is opened afterwards, so that opening it does not make this another map.
		feature.open = false
		map.add_feature(feature)
		node.report(Veld.last_error())


func put(key: String, node: VeldFeature3D, simulation: VeldWorld) -> void:
	var feature := _describe(key, node)
	if feature == null:
		drop(key, simulation)
		return
	present[key] = true
	if _navmesh != null:
		_bake(key, feature, node, simulation)
		return
	var handles := simulation.find_features(feature.name)
	if handles.is_empty():
		simulation.create_feature(feature)
	elif _essence(simulation.feature(handles[0])) != _essence(feature):
		simulation.change_feature(handles[0], feature)
	node.report(Veld.last_error())


func drop(key: String, simulation: VeldWorld) -> void:
	if not present.erase(key):
		return
	if _navmesh == null:
		for handle in simulation.find_features(_name(key)):
			simulation.remove_feature(handle)
	elif _baked.erase(key):
		simulation.ground_changed(_navmesh.remove_feature(_numbers[key]))
		_numbers.erase(key)


static func _name(key: String) -> String:
	return "node_" + key.md5_text().left(12)


static func _describe(key: String, node: VeldFeature3D) -> VeldFeature:
	var problem := node.check_outline()
	if not problem.is_empty():
		node.report(problem)
		return null
	var feature := node.describe()
	feature.name = _name(key)
	return feature


static func _essence(feature: VeldFeature) -> Array:
	var height := feature.height if feature.has_height else 0.0
	return [feature.kind, feature.points, feature.width, height, feature.open]


func _bake(key: String, feature: VeldFeature, node: VeldFeature3D, simulation: VeldWorld) -> void:
	var essence := _essence(feature) + [node.global_position.y]
	if _baked.get(key, []) == essence:
		return
	var number: int = _numbers.get_or_add(key, node.get_instance_id())
	var changed := _navmesh.set_feature(number, feature, node.global_position.y)
	var problem := Veld.last_error()
	node.report(problem)
	if problem.is_empty():
		_baked[key] = essence
		if simulation != null:
			simulation.ground_changed(changed)
