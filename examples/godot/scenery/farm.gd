@tool
extends StaticBody3D
# A house, a barn, a haystack, and a fenced paddock with a gap in its east side for the gate.

const Land := preload("land.gd")
const Model := preload("model.gd")
const WOOD := Color("8a6c48")
const PADDOCK: Array[Vector3] = [
	Vector3(18, 0, -2), Vector3(18, 0, -11), Vector3(-2, 0, -11), Vector3(-2, 0, 11), Vector3(18, 0, 11), Vector3(18, 0, 2)
]

var _model := Model.new()


func _ready() -> void:
	_building(Vector3(6.0, 3.2, 9.0), Vector3(-16.0, 0.0, 7.0), Color("e6dcc4"), Color("9c4a34"))
	_building(Vector3(8.0, 4.6, 11.0), Vector3(-15.0, 0.0, -9.0), Color("94392c"), Color("55565c"))
	_model.box(Vector3(0.8, 2.4, 0.8), Vector3(-15.0, 5.2, 9.0), Color("7a736a"))
	_model.box(Vector3(0.12, 3.4, 0.12), Vector3(18.0, 1.7, -2.4), WOOD.darkened(0.3))
	_model.box(Vector3(0.24, 0.3, 0.24), Vector3(18.18, 3.0, -2.4), Color("ffe9a8"))
	_haystack(($Pasture as Node3D).global_position + Vector3.RIGHT * 4.0)
	for index in PADDOCK.size() - 1:
		_fence(PADDOCK[index], PADDOCK[index + 1])
	_model.show_under(self)


func is_in_paddock(at: Vector3) -> bool:
	return AABB(PADDOCK[2], PADDOCK[4] - PADDOCK[2]).has_point(to_local(at) * Vector3(1.0, 0.0, 1.0))


func paddock_middle() -> Vector3:
	return to_global((PADDOCK[2] + PADDOCK[4]) / 2.0)


func _building(size: Vector3, at: Vector3, walls: Color, tiles: Color) -> void:
	var rise := 0.4 * size.x
	var gable := PrismMesh.new()
	gable.size = Vector3(size.x, rise, size.z)
	_model.box(size, at + Vector3.UP * size.y / 2.0, walls)
	_model.add(gable, Transform3D(Basis.IDENTITY, at + Vector3.UP * (size.y + rise / 2.0)), walls)
	for side: float in [-1.0, 1.0]:
		var slope := Basis(Vector3.BACK, -side * atan(0.8))
		_model.box(Vector3(0.64 * size.x + 0.7, 0.2, size.z + 0.8), at + Vector3(side * (size.x / 4.0 + 0.2), size.y + rise / 2.0, 0.0), tiles, slope)
		_model.box(Vector3(0.1, 1.2, 1.2), at + Vector3(size.x / 2.0, 1.9, side * 0.32 * size.z), Color("f0ece0"))
		_model.box(Vector3(0.14, 0.95, 0.95), at + Vector3(size.x / 2.0, 1.9, side * 0.32 * size.z), Color("2f4454"))
	_model.box(Vector3(0.12, 0.68 * size.y, 0.2 * size.z), at + Vector3(size.x / 2.0, 0.34 * size.y, 0.0), Color("54402c"))
	_solid(size, Transform3D(Basis.IDENTITY, at + Vector3.UP * size.y / 2.0))


func _haystack(near: Vector3) -> void:
	var at := to_local(Land.on_ground(Vector2(near.x, near.z)))
	_model.cone(1.1, 1.2, 1.4, at + Vector3.DOWN * 0.1, Color("c9a548"))
	_model.cone(1.3, 0.1, 1.3, at + Vector3.UP * 1.3, Color("d8b858"))
	_solid(Vector3(1.8, 2.4, 1.8), Transform3D(Basis.IDENTITY, at + Vector3.UP * 1.1))


func _fence(from: Vector3, to: Vector3) -> void:
	var turn := Basis.looking_at(to - from)
	var length := from.distance_to(to)
	var spans := ceili(length / 2.4)
	for post in spans + 1:
		_model.box(Vector3(0.15, 1.4, 0.15), from.lerp(to, float(post) / spans) + Vector3.UP * 0.65, WOOD.darkened(0.2))
	for height: float in [0.35, 0.75, 1.15]:
		_model.box(Vector3(0.05, 0.12, length), (from + to) / 2.0 + Vector3.UP * height, WOOD, turn)
	_solid(Vector3(0.2, 1.3, length), Transform3D(turn, (from + to) / 2.0 + Vector3.UP * 0.65))


func _solid(size: Vector3, place: Transform3D) -> void:
	var shape := BoxShape3D.new()
	shape.size = size
	var collider := CollisionShape3D.new()
	collider.shape = shape
	collider.transform = place
	add_child(collider)
