@tool
@icon("../icons/species.svg")
class_name VeldSpecies
extends Resource
## A new species, or changes to a built-in one. Put it in [member VeldWorldSettings3D.species].
##
## It has a property for each key of a species file, such as [code]flee_speed[/code] and
## [code]body/mass[/code], and stores those that you change. A change takes effect in a running game.
## [codeblock]
## var elk := VeldSpecies.new()
## elk.id = "elk"
## elk.base = "deer"
## elk.set("body/height", 1.9)
## [/codeblock]

const Settings := preload("../session/species_settings.gd")

## What herds call it. With a built-in species' id, it changes that species.
@export var id := "":
	set(value):
		id = value.strip_edges()
		_rebase()
## The species that it starts from, if it is new.
@export var base := "":
	set(value):
		base = value.strip_edges()
		_rebase()
## A species file to start from. Its name is the id, unless [member id] is set.
@export_file_path("*.json") var file := "":
	set(value):
		file = value
		_rebase()

static var _built_in: VeldMap

var _changes: Dictionary[String, Variant] = {}
var _inherited := {}


## A map with only the built-in species.
static func built_in() -> VeldMap:
	if _built_in == null:
		_built_in = VeldMap.create(VeldMapSettings.new())
	return _built_in


## The ids of a map's species, in the order of their indices.
static func ids_of(map: VeldMap) -> PackedStringArray:
	var ids := PackedStringArray()
	for info: VeldSpeciesInfo in map.species():
		ids.append(info.id)
	return ids


## Every value of one of a map's species, as its file would have them.
static func values_of(map: VeldMap, species: String) -> Dictionary:
	return JSON.parse_string(map.write_species(species).get_string_from_utf8())


## The id that it has in a world.
func get_id() -> String:
	if not id.is_empty():
		return id
	return file.get_file().get_basename() if not file.is_empty() else base


## Gives it to a map. Returns what is wrong with it, or nothing.
func add_to(map: VeldMap) -> String:
	return _add(map, _changes)


func _add(map: VeldMap, changes: Dictionary[String, Variant]) -> String:
	if not get_id().is_valid_filename():
		return "A species needs an id that could be a file's name, such as \"elk\"."
	if not file.is_empty() and not FileAccess.file_exists(file):
		return "%s: there is no such file." % file
	var was_quiet := Veld.set_quiet(true)
	var path := (file.get_base_dir() if not file.is_empty() else "res://").path_join(get_id() + ".json")
	var text := VeldJsonFile.parse(FileAccess.get_file_as_bytes(file) if not file.is_empty() else "{}".to_utf8_buffer(), file)
	var problem := Veld.last_error()
	var parent := base if base != get_id() else ""
	# Given a brain and no parent, some built-in species start from nothing.
	if parent.is_empty() and file.is_empty() and get_id() in ids_of(built_in()):
		parent = get_id()
	if problem.is_empty() and not parent.is_empty():
		text.set_value("extends", Veld.text_to_json(parent))
		problem = Veld.last_error()
	for key in changes:
		if problem.is_empty() and not text.set_value(key.replace("/", "."), Settings.to_json(key, changes[key])):
			problem = "%s: %s: %s" % [get_id(), key, Veld.last_error()]
	if problem.is_empty():
		var warnings := map.add_species(text.bytes(), path)
		problem = Veld.last_error()
		for warning in warnings:
			push_warning(warning)
	Veld.set_quiet(was_quiet)
	return problem


func _rebase() -> void:
	_inherited = {}
	notify_property_list_changed()
	emit_changed()


func _inherited_value(key: String) -> Variant:
	if _inherited.is_empty():
		var map := VeldMap.create(VeldMapSettings.new())
		_inherited = values_of(map, get_id()) if _add(map, {}).is_empty() else {"description": ""}
	return Settings.value_in(_inherited, key)


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "base" and Engine.is_editor_hint():
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(ids_of(built_in()))


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	for key in Settings.all():
		var property := Settings.property_of(key)
		property["usage"] = PROPERTY_USAGE_DEFAULT if _changes.has(key) else PROPERTY_USAGE_EDITOR
		properties.append(property)
	return properties


func _get(property: StringName) -> Variant:
	if not Settings.all().has(property):
		return null
	return _changes[property] if _changes.has(property) else _inherited_value(property)


func _set(property: StringName, value: Variant) -> bool:
	if not Settings.all().has(property):
		return false
	# The inspector reverts a property by setting it to what it inherits.
	if not _inherited.is_empty() and Settings.to_json(property, value) == Settings.to_json(property, _inherited_value(property)):
		_changes.erase(property)
	else:
		_changes[property] = value
	emit_changed()
	return true


func _property_can_revert(property: StringName) -> bool:
	return _changes.has(property)


func _property_get_revert(property: StringName) -> Variant:
	return _inherited_value(property) if Settings.all().has(property) else null
