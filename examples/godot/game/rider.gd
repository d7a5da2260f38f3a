extends Node3D
# The player's figure on horseback. Its origin is its hips, and it faces -Z.

const Model := preload("../scenery/model.gd")
const COAT := Color("a8402c")
const BREECHES := Color("d8c8a0")
const LEATHER := Color("3c2a1c")
const SKIN := Color("e0ac84")

var _torso := Node3D.new()
var _saddle := Node3D.new()
var _half_width := 0.0


func _ready() -> void:
	var model := Model.new()
	model.cone(0.16, 0.21, 0.52, Vector3.UP * 0.08, COAT, Basis.from_scale(Vector3(1.0, 1.0, 0.72)))
	model.cone(0.21, 0.05, 0.07, Vector3.UP * 0.6, COAT, Basis.from_scale(Vector3(1.0, 1.0, 0.72)))
	model.lump(Vector3.ONE * 0.24, Vector3(0.0, 0.77, -0.01), SKIN)
	model.cone(0.23, 0.2, 0.025, Vector3.UP * 0.83, LEATHER)
	model.cone(0.12, 0.1, 0.11, Vector3.UP * 0.85, LEATHER)
	for side: float in [-1.0, 1.0]:
		var elbow := Vector3(0.26 * side, 0.3, -0.1)
		var hand := Vector3(0.08 * side, 0.27, -0.36)
		_limb(model, Vector3(0.2 * side, 0.58, 0.0), elbow, 0.06, COAT)
		_limb(model, elbow, hand, 0.05, COAT)
		model.lump(Vector3.ONE * 0.1, hand, SKIN)
	_limb(model, Vector3(-0.2, 0.12, 0.16), Vector3(0.26, 0.92, 0.17), 0.022, LEATHER)
	model.show_under(_torso)
	add_child(_torso)
	add_child(_saddle)


# The saddle and the legs keep to the back, and the trunk leans into the pace.
func sit(seat: VeldSeat, speed: float, jumps: bool, delta: float) -> void:
	if absf(seat.half_width - _half_width) > 0.02:
		_half_width = seat.half_width
		_make_legs()
	_saddle.global_basis = Basis(seat.rotation.normalized()) * Basis(Vector3.UP, PI)
	_torso.rotation.x = lerpf(_torso.rotation.x, -0.7 if jumps else -0.04 * speed, 1.0 - exp(-8.0 * delta))


func _make_legs() -> void:
	for old in _saddle.get_children():
		old.queue_free()
	var model := Model.new()
	model.box(Vector3(0.36, 0.1, 0.52), Vector3.DOWN * 0.02, LEATHER)
	model.lump(Vector3(0.38, 0.26, 0.32), Vector3.UP * 0.1, BREECHES)
	for side: float in [-1.0, 1.0]:
		var knee := Vector3((_half_width + 0.03) * side, -0.2, -0.26)
		var heel := Vector3((_half_width + 0.08) * side, -0.62, -0.12)
		_limb(model, Vector3(0.11 * side, 0.1, 0.0), knee, 0.095, BREECHES)
		_limb(model, knee + Vector3.UP * 0.04, heel, 0.07, LEATHER)
		model.box(Vector3(0.1, 0.08, 0.24), heel + Vector3(0.0, -0.02, -0.06), LEATHER)
	model.show_under(_saddle)


static func _limb(model: Model, from: Vector3, to: Vector3, radius: float, colour: Color) -> void:
	model.cone(radius, 0.8 * radius, from.distance_to(to), from, colour, Basis(Quaternion(Vector3.UP, from.direction_to(to))))
