extends CharacterBody3D
# The player: walks, crouches, looks and aims. Animals know of it through its VeldActor3D child, which also
# carries it when it rides. It is then seen from behind.

const Land := preload("../scenery/land.gd")
const Model := preload("../scenery/model.gd")
const Rider := preload("rider.gd")
# Just inside the land's edge, so that it can follow any animal.
const BOUNDS := Vector3(127.0, INF, 127.0)
const CHASE_DISTANCE := 5.0

# Where it looks, in radians.
var yaw := -0.1
var pitch := 0.0
# Whether it walks no faster than sheep do.
var is_driving := false

# The height that the camera turns about when it rides. It is smoothed, or the view would bob with each stride.
var _pivot_height := 0.0

@onready var actor: VeldActor3D = $VeldActor3D
@onready var eyes: Camera3D = $Eyes
@onready var _rifle: Node3D = $Eyes/Rifle
@onready var _rider: Rider = $Rider


func _ready() -> void:
	var model := Model.new()
	var level := Basis(Vector3.RIGHT, -PI / 2.0)
	model.box(Vector3(0.04, 0.05, 0.62), Vector3(0.0, -0.025, -0.12), Color("6b4226"))
	model.cone(0.012, 0.009, 0.8, Vector3(0.0, 0.008, 0.0), Color("33353a"), level)
	model.cone(0.016, 0.022, 0.24, Vector3(0.0, 0.045, 0.0), Color("24262a"), level)
	model.show_under(_rifle)
	actor.mounted.connect(_on_mounted)
	actor.dismounted.connect(_on_dismounted)
	actor.seated.connect(_on_seated)


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion != null and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		var turn := -motion.screen_relative * eyes.fov * 0.00004
		yaw += turn.x
		pitch = clampf(pitch + turn.y, -1.5, 1.5)


func _process(_delta: float) -> void:
	if not actor.is_riding():
		rotation.y = yaw
		eyes.rotation.x = pitch


func _physics_process(delta: float) -> void:
	var is_on_foot := not actor.is_riding()
	var crouches := is_on_foot and Input.is_action_pressed(&"crouch")
	eyes.fov = move_toward(eyes.fov, 18.0 if is_on_foot and Input.is_action_pressed(&"aim") else 65.0, 400.0 * delta)
	_rifle.visible = is_on_foot and eyes.fov > 50.0
	if crouches != (actor.stealth > 0.0):
		actor.stealth = 0.6 if crouches else 0.0
	if not is_on_foot:
		return
	var pace := 7.0 if Input.is_action_pressed(&"run") and not crouches else (1.7 if crouches or is_driving else 3.6)
	var wish := Input.get_vector(&"left", &"right", &"forward", &"back") * pace
	velocity = basis * Vector3(wish.x, 0.0 if is_on_floor() else velocity.y - 9.8 * delta, wish.y)
	move_and_slide()
	position = position.clamp(-BOUNDS, BOUNDS)
	eyes.position.y = move_toward(eyes.position.y, 1.05 if crouches else 1.7, 4.0 * delta)


func aim() -> Vector3:
	return -eyes.global_basis.z


func recoil() -> void:
	var kick := create_tween()
	kick.tween_property(_rifle, ^"rotation:x", 0.18, 0.05)
	kick.tween_property(_rifle, ^"rotation:x", 0.0, 0.5)


# Such as "40 m to the left".
func bearing_of(place: Vector3) -> String:
	var way := Vector2(place.x - position.x, place.z - position.z)
	var quarter := posmod(roundi((atan2(-way.x, -way.y) - yaw) / (PI / 2.0)), 4)
	return "%d m %s" % [way.length(), ["ahead", "to the left", "behind", "to the right"][quarter]]


func _on_mounted(_animal: int) -> void:
	_rider.show()
	_pivot_height = position.y
	pitch = minf(pitch, -0.2)
	velocity = Vector3.ZERO


func _on_dismounted(_animal: int) -> void:
	_rider.hide()
	eyes.transform = Transform3D(Basis.IDENTITY, Vector3.UP * 1.7)


func _on_seated(seat: VeldSeat) -> void:
	var delta := get_process_delta_time()
	var mount := actor.get_world().get_animal(actor.get_mount())
	_rider.sit(seat, mount.speed, mount.jump_phase > 0.0, delta)
	_pivot_height = lerpf(_pivot_height, position.y, 1.0 - exp(-4.0 * delta))
	var turn := Basis.from_euler(Vector3(pitch, yaw, 0.0))
	var at := Vector3(mount.smooth_position.x, _pivot_height + 1.7, mount.smooth_position.z) + turn.z * CHASE_DISTANCE
	at.y = maxf(at.y, Land.height_at(Vector2(at.x, at.z)) + 0.5)
	eyes.global_transform = Transform3D(turn, at)
