@tool
@icon("../icons/place.svg")
class_name VeldPlace3D
extends VeldFeature3D
## Marks where animals rest, hide, roost or drink. Without any, they find such places from the land.

enum Kind {
	BED, ## Where herds within reach lie down.
	DEN, ## Where packs within reach rest.
	BURROW, ## Where rabbits nearby hide.
	PERCH, ## Where birds within reach roost.
	WATER_HOLE, ## Somewhere to drink that needs no water, such as a trough.
}

## The species whose [code]places/shelter[/code] is this kind use it. Any species drinks at a water hole.
@export var kind := Kind.BED:
	set(value):
		kind = value
		_changed()

## Only for the gizmo: animals make for its middle.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3(2.0, 0.5, 2.0):
	set(value):
		size = value.maxf(0.01)
		_changed()


func _complete(feature: VeldFeature) -> void:
	feature.kind = Veld.FEATURE_KIND_BED + kind
	feature.has_height = false
