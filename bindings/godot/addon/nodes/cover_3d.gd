@tool
@icon("../icons/cover.svg")
class_name VeldCover3D
extends VeldFeature3D
## A wood or a thicket. What is in it is harder to see, and species that shun forest keep out.

## Its extent along X and Z. Y is only for the gizmo.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3(20.0, 4.0, 20.0):
	set(value):
		size = value.maxf(0.01)
		_changed()


func _complete(feature: VeldFeature) -> void:
	feature.kind = Veld.FEATURE_KIND_FOREST
	feature.has_height = false
