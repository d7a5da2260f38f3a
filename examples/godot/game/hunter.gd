extends CharacterBody3D
# The player: walks, crouches, looks and aims. Animals know of it through its VeldActor3D child.

const Model := preload("../scenery/model.gd")
# Just inside the land's edge, so that it can follow any animal.
const BOUNDS := Vector3(127.0, INF, 127.0)

@onready var actor: VeldActor3D = $VeldActor3D
@onready var eyes: Camera3D = $Eyes
@onready var rifle: Node3D = $Eyes/Rifle


func _ready() -> void:
	var model := Model.new()
	var level := Basis(Vector3.RIGHT, -PI / 2.0)
	model.box(Vector3(0.04, 0.05, 0.62), Vector3(0.0, -0.025, -0.12), Color("6b4226"))
	model.cone(0.012, 0.009, 0.8, Vector3(0.0, 0.008, 0.0), Color("33353a"), level)
	model.cone(0.016, 0.022, 0.24, Vector3(0.0, 0.045, 0.0), Color("24262a"), level)
	model.show_under(rifle)


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion != null and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		var turn := -motion.screen_relative * eyes.fov * 0.00004
		rotate_y(turn.x)
		eyes.rotation.x = clampf(eyes.rotation.x + turn.y, -1.5, 1.5)


func _physics_process(delta: float) -> void:
	var crouches := Input.is_action_pressed(&"crouch")
	var aims := Input.is_action_pressed(&"aim")
	var pace := 1.6 if crouches else (7.0 if Input.is_action_pressed(&"run") else 3.6)
	var wish := Input.get_vector(&"left", &"right", &"forward", &"back") * pace
	velocity = basis * Vector3(wish.x, 0.0 if is_on_floor() else velocity.y - 9.8 * delta, wish.y)
	move_and_slide()
	position = position.clamp(-BOUNDS, BOUNDS)
	eyes.position.y = move_toward(eyes.position.y, 1.05 if crouches else 1.7, 4.0 * delta)
	eyes.fov = move_toward(eyes.fov, 18.0 if aims else 65.0, 400.0 * delta)
	rifle.visible = eyes.fov > 50.0
	if crouches != (actor.stealth > 0.0):
		actor.stealth = 0.6 if crouches else 0.0
