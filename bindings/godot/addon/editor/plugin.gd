@tool
extends EditorPlugin
# Adds the gizmos and the exporter. The nodes work without it.

var _gizmos: EditorNode3DGizmoPlugin = preload("gizmos.gd").new(get_undo_redo())
var _exporter: EditorExportPlugin = preload("exporter.gd").new()


# The first world in a project switches it on. After that it is the user's to switch.
static func enable_once() -> void:
	var settings := EditorInterface.get_editor_settings()
	if not settings.get_project_metadata("veld", "enabled_once", false):
		settings.set_project_metadata("veld", "enabled_once", true)
		if not EditorInterface.is_plugin_enabled("veld"):
			EditorInterface.set_plugin_enabled("veld", true)
			ProjectSettings.save()


func _enter_tree() -> void:
	add_node_3d_gizmo_plugin(_gizmos)
	add_export_plugin(_exporter)


func _exit_tree() -> void:
	remove_node_3d_gizmo_plugin(_gizmos)
	remove_export_plugin(_exporter)
