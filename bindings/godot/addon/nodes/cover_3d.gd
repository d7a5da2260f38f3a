@tool
@icon("../icons/cover.svg")
class_name VeldCover3D
extends VeldFeature3D
## A wood or a thicket. What is in it is harder to see, and species that shun forest keep out.


func _init() -> void:
	size = Vector3(20.0, 4.0, 20.0)


func _complete(feature: VeldFeature) -> void:
	feature.kind = Veld.FEATURE_KIND_FOREST
	feature.has_height = false
