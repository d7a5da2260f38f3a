@tool
extends EditorNode3DGizmoPlugin
# Outlines Veld's nodes in the viewport, with handles for a herd's radius and a feature's size.

const COLOURS: Dictionary[String, Color] = {
	"herd": Color("f2b84b"), "actor": Color("fc7f7f"), "solid": Color("d8d8d8"), "water": Color("5fb2ff"), "cover": Color("7be07b"),
}
const AXES: Array[Vector3] = [Vector3.RIGHT, Vector3.UP, Vector3.BACK]

var _history: EditorUndoRedoManager


func _init(history: EditorUndoRedoManager) -> void:
	_history = history
	for kind in COLOURS:
		create_material(kind, COLOURS[kind], false, true)
	create_handle_material("handles")


func _get_gizmo_name() -> String:
	return "Veld"


func _has_gizmo(node: Node3D) -> bool:
	return node is VeldMember3D


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	gizmo.clear()
	var member := gizmo.get_node_3d() as VeldMember3D
	var lines := member.get_gizmo_lines()
	if not lines.is_empty():
		gizmo.add_lines(lines, get_material(_kind_of(member), gizmo))
		gizmo.add_collision_segments(lines)
	var handles := PackedVector3Array()
	if member is VeldHerd3D:
		handles.append(Vector3.RIGHT * (member as VeldHerd3D).radius)
	elif member is VeldFeature3D and (member as VeldFeature3D).shape != VeldFeature3D.Shape.POLYGON:
		for axis in AXES:
			handles.append(axis * (member as VeldFeature3D).get_extent() * Vector3(0.5, 1.0, 0.5))
	if not handles.is_empty():
		gizmo.add_handles(handles, get_material("handles", gizmo), [])


func _get_handle_name(gizmo: EditorNode3DGizmo, _handle: int, _secondary: bool) -> String:
	return "radius" if gizmo.get_node_3d() is VeldHerd3D else "size"


func _get_handle_value(gizmo: EditorNode3DGizmo, handle: int, secondary: bool) -> Variant:
	return gizmo.get_node_3d().get(_get_handle_name(gizmo, handle, secondary))


func _set_handle(gizmo: EditorNode3DGizmo, handle: int, _secondary: bool, camera: Camera3D, cursor: Vector2) -> void:
	const FAR := 4096.0
	var node := gizmo.get_node_3d()
	var from := camera.project_ray_origin(cursor)
	var to := from + camera.project_ray_normal(cursor) * FAR
	var nearest := Geometry3D.get_closest_points_between_segments(Vector3.ZERO, AXES[handle] * FAR, node.to_local(from), node.to_local(to))
	var length := snappedf(nearest[0].length(), 0.1)
	if node is VeldHerd3D:
		(node as VeldHerd3D).radius = length
	else:
		var size := (node as VeldFeature3D).get_extent()
		size[handle] = length if AXES[handle] == Vector3.UP else 2.0 * length
		node.set(&"size", size)


func _commit_handle(gizmo: EditorNode3DGizmo, handle: int, secondary: bool, before: Variant, cancel: bool) -> void:
	var node := gizmo.get_node_3d()
	var property := _get_handle_name(gizmo, handle, secondary)
	if cancel:
		node.set(property, before)
		return
	_history.create_action("Change " + property.capitalize())
	_history.add_do_property(node, property, node.get(property))
	_history.add_undo_property(node, property, before)
	_history.commit_action()


static func _kind_of(member: VeldMember3D) -> String:
	if member is VeldHerd3D:
		return "herd"
	if member is VeldActor3D:
		return "actor"
	if member is VeldWater3D:
		return "water"
	return "cover" if member is VeldCover3D or member is VeldPlace3D else "solid"
