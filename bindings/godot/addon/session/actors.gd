@tool
extends RefCounted
# Keeps a world's actors in step with VeldActor3D nodes, and with the cameras that watch it.

# By key.
var handles: Dictionary[String, int] = {}
# By peer, with 0 for this game's own camera.
var viewers: Dictionary[int, int] = {}

var _nodes: Dictionary[int, VeldActor3D] = {}
var _views: Dictionary[int, Vector2] = {}


func put(key: String, node: VeldActor3D, simulation: VeldWorld) -> void:
	var actor := VeldActor.new()
	actor.tags = node.tags + PackedStringArray(["tamer"] if node.tamer and not node.tags.has("tamer") else [])
	actor.position = _feet(node, simulation)
	actor.yaw = yaw_of(node.global_basis)
	for property: StringName in [&"strength", &"stealth", &"radius", &"height", &"perceptible", &"anchor"]:
		actor.set(property, node.get(property))
	if handles.has(key):
		simulation.update_actor(handles[key], actor)
	else:
		var handle := simulation.add_actor(actor)
		if Veld.last_error().is_empty():
			handles[key] = handle
	node.report(Veld.last_error())
	if handles.has(key):
		_nodes[handles[key]] = node


func drop(key: String, simulation: VeldWorld) -> void:
	if handles.has(key):
		simulation.remove_actor(handles[key])
		_nodes.erase(handles[key])
		handles.erase(key)


func node_of(handle: int) -> VeldActor3D:
	return _nodes[handle] if is_instance_valid(_nodes.get(handle)) else null


func nodes() -> Array[VeldActor3D]:
	return _nodes.values()


func first_position(otherwise: Vector3) -> Vector3:
	return nodes()[0].global_position if not _nodes.is_empty() else otherwise


func move(simulation: VeldWorld) -> void:
	for handle in _nodes:
		var node := _nodes[handle]
		if not _move(handle, _feet(node, simulation), yaw_of(node.global_basis), simulation):
			node.report(Veld.last_error())


# Keeps awake what a camera sees. `view` is its angle to either side, and its range.
func watch(peer: int, position: Vector3, yaw: float, view: Vector2, simulation: VeldWorld) -> void:
	# With no anchor at all, every animal is awake already.
	if handles.is_empty():
		stop_watching(peer, simulation)
		return
	if viewers.has(peer) and _views.get(peer) == view:
		_move(viewers[peer], position, yaw, simulation)
		return
	var viewer := VeldActor.new()
	viewer.perceptible = false
	viewer.strength = 0.0
	viewer.position = position
	viewer.yaw = yaw
	viewer.view.angle = view.x
	viewer.view.range = view.y
	_views[peer] = view
	if viewers.has(peer):
		simulation.update_actor(viewers[peer], viewer)
		return
	var handle := simulation.add_actor(viewer)
	if Veld.last_error().is_empty():
		viewers[peer] = handle


func stop_watching(peer: int, simulation: VeldWorld) -> void:
	if viewers.has(peer):
		simulation.remove_actor(viewers[peer])
		viewers.erase(peer)


static func yaw_of(basis: Basis) -> float:
	return atan2(-basis.z.x, -basis.z.z)


static func _move(handle: int, position: Vector3, yaw: float, simulation: VeldWorld) -> bool:
	var step := VeldActorMove.new()
	step.actor = handle
	step.position = position
	step.yaw = yaw
	return simulation.move_actors([step])


# A character's origin is as often at its middle or its eyes as at its feet.
static func _feet(node: VeldActor3D, simulation: VeldWorld) -> Vector3:
	var position := node.global_position
	var surface := simulation.surface(position)
	if surface == null or not surface.loaded:
		return position
	var top := surface.height + surface.obstacle
	var floor_height := top if position.y > top - 0.1 else surface.height
	if position.y - floor_height <= node.height + 0.2:
		position.y = floor_height
	return position
