@tool
@abstract
class_name VeldFeature3D
extends VeldMember3D
## A part of the ground that may come, move and go in play.
##
## It draws nothing. Colliders under it in the scene tree are left out of the world's ground, so put the
## mesh and the body that stand for it there.

enum Shape {
	BOX,  ## [code]size[/code] gives its sides.
	ELLIPSE,  ## [code]size[/code] gives its diameters.
	POLYGON,  ## [member polygon] gives its corners.
}

## Its outline, seen from above.
@export var shape := Shape.BOX:
	set(value):
		shape = value
		_changed()
## The X and Z of each corner.
@export var polygon := PackedVector2Array():
	set(value):
		polygon = value
		_changed()


func _get_configuration_warnings() -> PackedStringArray:
	var problem := check_outline()
	if problem.is_empty():
		return super()
	return [problem]


## What is wrong with its outline, or empty if nothing is.
func check_outline() -> String:
	return "A polygon needs three corners or more." if shape == Shape.POLYGON and polygon.size() < 3 else ""


## Its [code]size[/code], which each kind declares so as to have its own default.
func get_extent() -> Vector3:
	return get(&"size")


## What it is to the simulation, in global coordinates.
func describe() -> VeldFeature:
	var feature := VeldFeature.new()
	feature.shape = Veld.SHAPE_KIND_POLYGON
	feature.points = _placed(_corners())
	feature.height = get_extent().y * global_basis.y.length()
	_complete(feature)
	return feature


func get_gizmo_lines() -> PackedVector3Array:
	var lines := _loop(_corners(), 0.0) + _loop(_corners(), get_extent().y)
	for corner in _corners():
		lines.append_array([Vector3(corner.x, 0.0, corner.y), Vector3(corner.x, get_extent().y, corner.y)])
	return lines


@abstract func _complete(feature: VeldFeature) -> void


func _follows_transform() -> bool:
	return true


func _corners() -> PackedVector2Array:
	var half := Vector2(get_extent().x, get_extent().z) / 2.0
	match shape:
		Shape.ELLIPSE:
			return _ring(half)
		Shape.POLYGON:
			return polygon
	return [-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)]


func _placed(corners: PackedVector2Array) -> PackedVector2Array:
	var points := PackedVector2Array()
	for corner in corners:
		var point := global_transform * Vector3(corner.x, 0.0, corner.y)
		points.append(Vector2(point.x, point.z))
	return points
