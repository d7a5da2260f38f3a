@tool
extends RefCounted
# The first world in a project switches the plug-in on. After that it is the user's to switch.


static func enable_plugin() -> void:
	var settings := EditorInterface.get_editor_settings()
	if not settings.get_project_metadata("veld", "enabled_once", false):
		settings.set_project_metadata("veld", "enabled_once", true)
		if not EditorInterface.is_plugin_enabled("veld/editor"):
			EditorInterface.set_plugin_enabled.call_deferred("veld/editor", true)
			ProjectSettings.save.call_deferred()
