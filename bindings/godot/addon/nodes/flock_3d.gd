@tool
@icon("../icons/flock.svg")
class_name VeldFlock3D
extends VeldHerd3D
## Birds that roost here: a murmuration of starlings, songbirds, doves or a hawk.
##
## Starlings and songbirds are cosmetic. They cost little, change nothing and cannot be shot.


func _init() -> void:
	species = "starling"
	count = 120


func _suits(info: VeldSpeciesInfo, values: Dictionary) -> bool:
	return values.has("flight") or info.habitat == Veld.HABITAT_AIR
