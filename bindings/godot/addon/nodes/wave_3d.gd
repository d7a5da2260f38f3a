@tool
@icon("../icons/wave.svg")
class_name VeldWave3D
extends VeldHerd3D
## A pack that comes out of a den here at a set time, and may raid a place and go home again.
##
## Freeing the node takes its animals away. Adding, changing or freeing one in play replaces
## [member VeldWorldRunner3D.simulation], and takes as long as loading a save.

## It has come out of its den.
signal released(animals: PackedInt64Array)

enum Schedule {
	EVERY_DAY,  ## At [member hour]. Those that still live come again, with new ones for the dead.
	ONCE,  ## When the clock next reads [member hour].
	AFTER_DELAY,  ## Once, [member delay] after the world started, or at once if that has passed.
}

const LARGEST := 64

## When it comes.
@export var schedule := Schedule.EVERY_DAY:
	set(value):
		schedule = value
		_changed()
		notify_property_list_changed()
## The time of day. It still comes if the clock is set to within two hours after this.
@export_range(0.0, 24.0, 0.1) var hour := 22.0:
	set(value):
		hour = fposmod(value, 24.0)
		_changed()
## From the start of the world.
@export_range(0.0, 3600.0, 1.0, "or_greater", "suffix:s") var delay := 60.0:
	set(value):
		delay = maxf(value, 0.0)
		_changed()
## What it raids. It goes to where that was when the wave joined the world or was last changed. With none, it
## lives about its den.
@export var target: Node3D:
	set(value):
		target = value
		_changed()
## How long it stays at [member target]; at most a quarter of a day.
@export_range(1.0, 1800.0, 1.0, "suffix:s") var stay := 120.0:
	set(value):
		stay = maxf(value, 1.0)
		_changed()


func _init() -> void:
	species = "wolf"
	count = 4
	radius = 4.0


func _validate_property(property: Dictionary) -> void:
	var unused := "hour" if schedule == Schedule.AFTER_DELAY else "delay"
	if property["name"] in ["respawn", unused]:
		property["usage"] = PROPERTY_USAGE_NO_EDITOR


## What is wrong with it as one of a map's waves, or empty if nothing is.
func check_wave(map: VeldMap) -> String:
	if count > LARGEST:
		return "A wave has at most %d animals." % LARGEST
	for info: VeldSpeciesInfo in map.species():
		if info.id == species and info.ambient:
			return "The species \"%s\" is cosmetic, and cannot come as a wave." % species
	if not get_target_path().is_empty() and not map.info().bounds.has_point(Vector2(target.global_position.x, target.global_position.z)):
		return "Its target, %s, lies off the ground." % target.name
	return ""


## The path from here to [member target], or an empty one if that is not in the scene.
func get_target_path() -> NodePath:
	return get_path_to(target) if is_inside_tree() and is_instance_valid(target) and target.is_inside_tree() else ^""


func get_gizmo_lines() -> PackedVector3Array:
	if get_target_path().is_empty():
		return super()
	return super() + PackedVector3Array([Vector3.UP, to_local(target.global_position) + Vector3.UP])
