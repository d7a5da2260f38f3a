@tool
@abstract
class_name VeldMember3D
extends Node3D
## A node that belongs to a [VeldWorld3D]: a herd, a wave, an actor, its signs or a feature of the ground.
##
## It may be added, changed and freed in play. Saves know it by its path from the world.

const GROUP := &"veld_members"

var _world: VeldWorld3D
var _problem := ""


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(GROUP)
			set_notify_transform(Engine.is_editor_hint() or _follows_transform())
			_changed()
		NOTIFICATION_EXIT_TREE:
			if is_instance_valid(_world):
				_world.notice(self)
			_world = null
		NOTIFICATION_TRANSFORM_CHANGED:
			_changed()


func _get_configuration_warnings() -> PackedStringArray:
	if get_world() == null:
		# A scene of its own may be meant for a level that has the world.
		return [] if _works_alone() else ["Make this a child of a VeldWorld3D."]
	return [] if _problem.is_empty() else [_problem]


## The world that it lies under, or else the first one in its 3D scene, or else null.
func get_world() -> VeldWorld3D:
	if not is_inside_tree():
		return null
	if is_instance_valid(_world) and _world.is_inside_tree():
		return _world
	var above := get_parent()
	while above != null and above is not VeldWorld3D:
		above = above.get_parent()
	_world = above as VeldWorld3D
	for other: VeldWorld3D in get_tree().get_nodes_in_group(VeldWorld3D.GROUP):
		if _world == null and other.get_world_3d() == get_world_3d():
			_world = other
	return _world


## Prints a mistake once, and shows it in the scene tree. Empty text clears it.
func report(problem: String) -> void:
	if problem != _problem and not problem.is_empty():
		push_error("%s: %s" % [name, problem])
	_problem = problem
	update_configuration_warnings()


## Pairs of points that outline it in the editor.
@abstract func get_gizmo_lines() -> PackedVector3Array


func _follows_transform() -> bool:
	return false


func _works_alone() -> bool:
	return true


func _changed() -> void:
	if get_world() != null:
		_world.notice(self)
	if Engine.is_editor_hint():
		update_gizmos()
		update_configuration_warnings()


static func _ring(radii: Vector2, count: int = 32) -> PackedVector2Array:
	var corners := PackedVector2Array()
	for index in count:
		corners.append(Vector2.from_angle(TAU * index / count) * radii)
	return corners


static func _loop(corners: PackedVector2Array, y: float) -> PackedVector3Array:
	var lines := PackedVector3Array()
	for index in corners.size():
		for corner: Vector2 in [corners[index - 1], corners[index]]:
			lines.append(Vector3(corner.x, y, corner.y))
	return lines
