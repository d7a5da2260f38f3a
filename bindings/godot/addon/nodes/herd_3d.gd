@tool
@icon("../icons/herd.svg")
class_name VeldHerd3D
extends VeldMember3D
## A herd, a pack or a school, whose home is where this node was when it joined the world.
##
## Freeing the node takes its animals away. Changing it in play replaces them.

## The id of a built-in species, or of one in [member VeldWorldSettings3D.species].
@export var species := "deer":
	set(value):
		species = value.strip_edges()
		_changed()
## How many there are at the start.
@export_range(0, 64, 1, "or_greater") var count := 6:
	set(value):
		count = maxi(value, 0)
		_changed()
## They start within this distance of home. How far they then roam is the species' [code]roam_radius[/code].
@export_range(0.0, 100.0, 0.1, "or_greater", "suffix:m") var radius := 8.0:
	set(value):
		radius = maxf(value, 0.0)
		_changed()
## Whether it regains its losses, one at a time and out of sight.
@export var respawn := true:
	set(value):
		respawn = value
		_changed()


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "species" and Engine.is_editor_hint():
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(_species_ids(true))


func _get_configuration_warnings() -> PackedStringArray:
	var problem := check_species(_species_ids(false))
	if get_world() == null or problem.is_empty():
		return super()
	return [problem]


## Why [member species] is not one of [param ids], or empty if it is.
func check_species(ids: PackedStringArray) -> String:
	if ids.has(species):
		return ""
	var nearest := ""
	for id in ids:
		if id.similarity(species.to_lower()) > maxf(nearest.similarity(species.to_lower()), 0.3):
			nearest = id
	var hint := "Did you mean \"%s\"? " % nearest if not nearest.is_empty() else ""
	return "There is no species \"%s\". %sThese exist: %s." % [species, hint, ", ".join(ids)]


## The ids of its living animals.
func get_animals() -> PackedInt64Array:
	if get_world() == null:
		return []
	return get_world().get_animals_of(self)


func get_gizmo_lines() -> PackedVector3Array:
	return _loop(_ring(Vector2.ONE * radius), 0.0) + PackedVector3Array([Vector3.ZERO, Vector3.UP * 2.0])


func _works_alone() -> bool:
	return false


func _suits(info: VeldSpeciesInfo, _values: Dictionary) -> bool:
	return not info.ambient


func _species_ids(only_suited: bool) -> PackedStringArray:
	var map := get_world().get_species_map() if get_world() != null else VeldSpecies.built_in()
	var ids := PackedStringArray()
	for info: VeldSpeciesInfo in map.species():
		if not only_suited or _suits(info, VeldSpecies.values_of(map, info.id)):
			ids.append(info.id)
	return ids
