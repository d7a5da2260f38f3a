@tool
extends EditorExportPlugin
# Godot exports a picture or a model only as it has imported it, and leaves out files that it does not know.
# This adds, as they are, those that maps and species read.

var _added: Dictionary[String, bool] = {}


func _get_name() -> String:
	return "Veld"


func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	_added.clear()


func _export_file(path: String, type: String, _features: PackedStringArray) -> void:
	var was_quiet := Veld.set_quiet(true)
	Veld.take_files_read()
	if type == "JSON":
		_read_models(VeldMap.load(path))
	elif type == "Resource":
		_read(load(path))
	elif type == "PackedScene" and path.get_extension() in ["tscn", "scn"]:
		_read_scene((load(path) as PackedScene).get_state())
	elif type == "GDScript":
		_read_script(FileAccess.get_file_as_string(path))
	for file in Veld.take_files_read():
		if file != path:
			_add(file)
	Veld.set_quiet(was_quiet)


# A script may name a model for a species that it makes or changes as the game runs.
func _read_script(source: String) -> void:
	for found in RegEx.create_from_string("[\"'](res://[^\"'\\n]+\\.(?:glb|gltf))[\"']").search_all(source):
		VeldModel.load(found.get_string(1), "")
		_add(found.get_string(1))


func _read_scene(scene: SceneState) -> void:
	for node in scene.get_node_count():
		for property in scene.get_node_property_count(node):
			var value: Variant = scene.get_node_property_value(node, property)
			var key := scene.get_node_property_name(node, property)
			if key == &"map_file" and value is String:
				_read_models(VeldMap.load(str(value)))
			elif key == &"species" and value is Array:
				for item: Variant in value:
					_read(item)


func _read(resource: Variant) -> void:
	if resource is not VeldSpecies:
		return
	var species: VeldSpecies = resource
	var map := VeldMap.create(VeldMapSettings.new())
	if species.add_to(map).is_empty():
		_read_models(map)
	# One that extends another of the game's own cannot be added alone.
	var model := str(species.get(&"look/model"))
	if not model.is_empty():
		VeldModel.load(model, str(species.get(&"look/rig_map")))
	_add(species.file)


func _read_models(map: VeldMap) -> void:
	var all := map.species() if map != null else []
	for index in all.size():
		var info: VeldSpeciesInfo = all[index]
		if not info.model.is_empty():
			VeldModel.create(map, index)


func _add(file: String) -> void:
	if file.begins_with("res://") and FileAccess.file_exists(file) and not _added.has(file):
		_added[file] = true
		add_file(file, FileAccess.get_file_as_bytes(file), false)
