@tool
@icon("../icons/obstacle.svg")
class_name VeldObstacle3D
extends VeldFeature3D
## A solid that players can build, move and knock down. One that never changes needs only its collider.

## If false, animals cannot pass it but sight and shots do, as with a wire fence. It is then never jumped.
@export var opaque := true:
	set(value):
		opaque = value
		_changed()
## Its width, its height and its depth. It stands on the node.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3(4.0, 2.0, 4.0):
	set(value):
		size = value.maxf(0.01)
		_changed()


func _complete(feature: VeldFeature) -> void:
	feature.kind = Veld.FEATURE_KIND_WALL if opaque else Veld.FEATURE_KIND_BLOCK
