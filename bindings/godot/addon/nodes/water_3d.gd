@tool
@icon("../icons/water.svg")
class_name VeldWater3D
extends VeldFeature3D
## A pond, a river or a sea, whose surface is at this node's height.
##
## It fills the ground that lies lower within its outline, so the outline may overlap the banks.

## Its extent along X and Z. Y plays no part.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3(20.0, 0.01, 20.0):
	set(value):
		size = value.maxf(0.01)
		_changed()


func _complete(feature: VeldFeature) -> void:
	feature.kind = Veld.FEATURE_KIND_WATER
	feature.dig = false
	feature.height = global_position.y
