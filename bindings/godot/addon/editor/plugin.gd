@tool
extends EditorPlugin
# Adds the gizmos and the exporter. The nodes work without it.

var _gizmos: EditorNode3DGizmoPlugin = preload("gizmos.gd").new(get_undo_redo())
var _exporter: EditorExportPlugin = preload("exporter.gd").new()


func _enter_tree() -> void:
	add_node_3d_gizmo_plugin(_gizmos)
	add_export_plugin(_exporter)


func _exit_tree() -> void:
	remove_node_3d_gizmo_plugin(_gizmos)
	remove_export_plugin(_exporter)
