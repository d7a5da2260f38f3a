@tool
@icon("../icons/signs.svg")
class_name VeldSigns3D
extends VeldMember3D
## Makes animals leave prints, droppings, beds and blood, and draws those near the camera in one draw call.
##
## A world has one. Signs fade, faster in rain, and are saved. Hide the node to keep them without drawing
## them, and free it to forget them. Its own transform plays no part.

## An animal has left a sign. A herd on the move leaves dozens a second.
signal sign_left(mark: VeldSign)

const Marks := preload("../drawing/marks.gd")

## How many are kept. Five eighths are for prints, and an eighth for each other kind. The oldest go first.
@export_range(8, 65536, 1, "or_greater") var most := 8192:
	set(value):
		most = maxi(value, 8)
		_changed()

@export_group("Lifetimes")
## How long a print lasts in dry weather.
@export_range(1.0, 7200.0, 1.0, "or_greater", "suffix:s") var print_seconds := 1200.0:
	set(value):
		print_seconds = value
		_changed()
## How long droppings do.
@export_range(1.0, 7200.0, 1.0, "or_greater", "suffix:s") var dropping_seconds := 7200.0:
	set(value):
		dropping_seconds = value
		_changed()
## How long the place where an animal has lain does.
@export_range(1.0, 7200.0, 1.0, "or_greater", "suffix:s") var bed_seconds := 3600.0:
	set(value):
		bed_seconds = value
		_changed()
## How long blood does.
@export_range(1.0, 7200.0, 1.0, "or_greater", "suffix:s") var blood_seconds := 1800.0:
	set(value):
		blood_seconds = value
		_changed()
## How many times as fast they all fade in a downpour.
@export_range(1.0, 100.0, 0.5) var rain_wear := 8.0:
	set(value):
		rain_wear = value
		_changed()

@export_group("Drawing")
## They have faded out at this distance from the camera.
@export_range(1.0, 200.0, 1.0, "suffix:m") var view_distance := 30.0
## Times their true size that prints, droppings and blood are drawn. True prints are hard to see.
@export_range(0.5, 5.0, 0.1) var mark_scale := 1.5
## The colour of the signs of [member highlighted], but for its blood.
@export var highlight_colour := Color("ffd24a")
## In place of the add-on's [code]drawing/marks.gdshader[/code], which says what each instance holds.
@export var material: Material

## The id of an animal whose trail stands out, or 0.
var highlighted := 0

var _marks := Marks.new()


func _init() -> void:
	# After the world has stepped.
	process_priority = 101
	add_child(_marks, false, INTERNAL_MODE_BACK)


func _process(delta: float) -> void:
	if is_visible_in_tree():
		_marks.follow(self, _world if _is_kept() else null, delta)


## The signs within [param radius] metres, seen from above, newest first. With an [param animal], only its own.
func find_near(centre: Vector3, radius: float, animal: int = 0) -> Array[VeldSign]:
	var found: Array[VeldSign] = []
	if _is_kept():
		found.assign(_world.simulation.find_signs(Vector2(centre.x, centre.z), radius))
	if animal != 0:
		found.assign(found.filter(func(mark: VeldSign) -> bool: return mark.id == animal))
	return found


## What it is to the simulation.
func describe() -> VeldSignSettings:
	var settings := VeldSignSettings.new()
	settings.most = most
	settings.print_seconds = print_seconds
	settings.dropping_seconds = dropping_seconds
	settings.bed_seconds = bed_seconds
	settings.blood_seconds = blood_seconds
	settings.rain_wear = rain_wear
	return settings


func get_gizmo_lines() -> PackedVector3Array:
	return []


func _works_alone() -> bool:
	return false


# Asking for the simulation has the world take in this node, and report what is wrong with it.
func _is_kept() -> bool:
	return get_world() != null and _world.simulation != null and _problem.is_empty()
