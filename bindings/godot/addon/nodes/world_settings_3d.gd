@tool
@abstract
class_name VeldWorldSettings3D
extends Node3D
## The settings of a [VeldWorld3D], and the map that they make.

enum GroundSource {
	AUTOMATIC,  ## The map file's if there is one. Otherwise heights, or floors if one lies over another.
	HEIGHTS,  ## One height for each place, from the colliders. It is the fastest.
	FLOORS,  ## A navigation mesh that Veld builds from the colliders, for caves, bridges and storeys.
	NAVIGATION_MESH,  ## The scene's [NavigationRegion3D] nodes.
	MAP_FILE,  ## The land in [member map_file].
}

## The seed of every random choice. With 0, a map file keeps its own.
@warning_ignore("shadowed_global_identifier")
@export var seed := 0
## New species, and changes to the built-in ones.
@export var species: Array[VeldSpecies] = []:
	set(value):
		species = value
		_on_species_changed()
## A map from Veld's studio, with its own land, species, wildlife and clock. Herds are added to it.
@export_file_path("*.json") var map_file := "":
	set(value):
		map_file = value
		_on_species_changed()
## What saves know this level by. A save from a level with another id is refused. A map file has its own.
@export var level_id := "level"
## If false, call [method start] once your level has been built.
@export var auto_start := true

@export_group("Ground")
## What animals walk on.
@export var ground_source := GroundSource.AUTOMATIC:
	set(value):
		ground_source = value
		update_configuration_warnings()
## The layers whose static bodies, CSG shapes and grid maps are ground.
@export_flags_3d_physics var ground_mask := 0xffffffff:
	set(value):
		ground_mask = value
		update_configuration_warnings()
## The ground's resolution. With 0 it is picked to suit.
@export_range(0.0, 8.0, 0.05, "suffix:m") var cell_size := 0.0
## A terrain add-on's node. It, or its [code]data[/code], must have [code]get_height(position: Vector3)[/code].
@export var terrain: Node
## The part of [member terrain] or [member height_function] that animals may use, in X and Z.
@export var terrain_area := Rect2(-256.0, -256.0, 512.0, 512.0)

@export_group("Clock")
## The [member hour] at the start.
@export_range(0.0, 24.0, 0.1) var start_hour := 12.0
## The length of a whole day. With 0 the hour stands still.
@export_range(0.0, 7200.0, 1.0, "or_greater", "suffix:s") var day_seconds := 0.0:
	set(value):
		day_seconds = value
		_on_day_changed()

@export_group("Drawing")
## Animals have faded out at this distance from the camera.
@export_range(10.0, 2000.0, 1.0, "suffix:m") var view_distance := 300.0
## Raise it to keep full meshes and planted feet farther from the camera.
@export_range(0.1, 8.0, 0.05) var detail := 1.0
## The most that have planted feet at once. The rest play from their species' table of poses.
@export_range(0, 1024) var most_animated := 64
## Whether animals cast shadows.
@export var cast_shadows := true
## The layers that animals are drawn on.
@export_flags_3d_render var render_layers := 1
## Whether what the camera sees is kept awake. If false, only actors shape the simulation.
@export var camera_wakes_animals := true

@export_group("Nearest Animals")
## How many of the nearest animals are lent a [VeldAnimal3D], with a skeleton and colliders.
@export_range(0, 64) var nearest_scenes := 0
## The distance from the camera within which they are.
@export_range(1.0, 200.0, 0.5, "suffix:m") var scene_distance := 20.0
## The layers of their colliders.
@export_flags_3d_physics var animal_layer := 1
## Your own scene for a species, by its id.
@export var animal_scenes: Dictionary[String, PackedScene] = {}

## In place of [member terrain]: takes a [Vector3] and returns the ground's height there, or NAN for a hole.
var height_function := Callable()
## The camera that animals are drawn for. If null, the viewport's.
var camera: Camera3D

var _species_map: VeldMap
var _problem := ""


## Prints a mistake once, and shows it in the scene tree. Returns whether the text is empty.
func report(problem: String) -> bool:
	if problem.is_empty():
		return true
	if problem != _problem:
		push_error("%s: %s" % [name, problem])
	_problem = problem
	update_configuration_warnings()
	return false


## A map with this world's species and no ground, for looking them up.
func get_species_map() -> VeldMap:
	if _species_map == null:
		var was_quiet := Veld.set_quiet(true)
		_species_map = make_map(PackedStringArray())
		Veld.set_quiet(was_quiet)
	return _species_map if _species_map != null else VeldSpecies.built_in()


## A new map from the file or the settings, with the species. Mistakes are added to [param problems].
func make_map(problems: PackedStringArray) -> VeldMap:
	var settings := VeldMapSettings.new()
	settings.id = level_id
	settings.hour = start_hour
	settings.day_seconds = day_seconds
	var map := VeldMap.create(settings) if map_file.is_empty() else VeldMap.load(map_file)
	if map == null:
		problems.append(Veld.last_error())
		return null
	if seed != 0:
		map.set_seed(seed)
	for each in species:
		if each == null:
			continue
		if not each.changed.is_connected(_on_species_changed):
			each.changed.connect(_on_species_changed)
		var problem := each.add_to(map)
		if not problem.is_empty():
			problems.append(problem)
	return map


@abstract func _on_species_changed() -> void


@abstract func _on_day_changed() -> void
