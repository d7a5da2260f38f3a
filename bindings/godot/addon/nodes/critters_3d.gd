@tool
@icon("../icons/critters.svg")
class_name VeldCritters3D
extends VeldHerd3D
## Cosmetic small life that is scattered within [member VeldHerd3D.radius]: butterflies, frogs or fireflies.
##
## Critters move only near the camera, change nothing and cannot be shot.


func _init() -> void:
	species = "butterfly"


func _suits(_info: VeldSpeciesInfo, values: Dictionary) -> bool:
	return values.has("critter")
