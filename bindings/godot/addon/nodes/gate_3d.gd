@tool
@icon("../icons/gate.svg")
class_name VeldGate3D
extends VeldFeature3D
## A gate, which spans its X axis. Leave this node still, and swing a child of it.

## It has been opened or shut, by the game or by loading a save.
signal toggled(is_open: bool)

## Whether animals can pass. It is saved.
@export var open := false:
	set(value):
		if value != open:
			open = value
			_changed()
			toggled.emit(open)
## Its width, its height and its thickness.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3(4.0, 1.4, 0.3):
	set(value):
		size = value.maxf(0.01)
		_changed()


func _validate_property(property: Dictionary) -> void:
	if property["name"] in ["shape", "polygon"]:
		property["usage"] = PROPERTY_USAGE_NONE


func _complete(feature: VeldFeature) -> void:
	feature.kind = Veld.FEATURE_KIND_GATE
	feature.shape = Veld.SHAPE_KIND_LINE
	feature.points = _placed([Vector2(-size.x / 2.0, 0.0), Vector2(size.x / 2.0, 0.0)])
	feature.width = size.z * global_basis.z.length()
	feature.open = open
