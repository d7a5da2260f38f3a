@tool
@icon("../icons/flock.svg")
class_name VeldFlock3D
extends VeldHerd3D
## Birds that roost here: doves, a hawk, songbirds, or some hundreds of starlings in a murmuration.
##
## Starlings and songbirds are cosmetic. They cost little, change nothing and cannot be shot.


func _init() -> void:
	species = "dove"


func _suits(info: VeldSpeciesInfo, values: Dictionary) -> bool:
	return values.has("flight") or info.habitat == Veld.HABITAT_AIR
