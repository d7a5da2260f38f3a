extends "activity.gd"
# Getting on and off a horse, and the reins.

const Land := preload("../scenery/land.gd")

# Metres a second.
const WALK := 1.5
const TROT := 4.0
const CANTER := 8.0
const GALLOP := 13.0

# Seconds for which the player has been riding on. A trot becomes a canter.
var _urged := 0.0


func _ready() -> void:
	actor.mount_refused.connect(_on_mount_refused)
	actor.mount_shied.connect(func(_animal: int, threw: bool) -> void: game.hud.tell("You are thrown!" if threw else "Your horse shies"))


func _physics_process(delta: float) -> void:
	if not actor.is_riding():
		return
	var wish := Input.get_vector(&"left", &"right", &"forward", &"back")
	_urged = _urged + delta if wish != Vector2.ZERO else 0.0
	var pace := CANTER if _urged > 2.0 else TROT
	if Input.is_action_pressed(&"crouch") or Input.is_action_pressed(&"run"):
		pace = WALK if Input.is_action_pressed(&"crouch") else GALLOP
	actor.ride(Vector3(wish.x, 0.0, wish.y).rotated(Vector3.UP, game.hunter.yaw), pace * wish.length())
	var horse := wildlife.get_animal(actor.get_mount())
	if horse != null and horse.jump_phase > 0.5:
		game.finish("jump")


func hint() -> String:
	if actor.is_riding():
		return "W  ride where you look     Shift  gallop     C  walk     E  get off"
	return "E  ride" if _mount_in_reach() != 0 else ""


func use() -> bool:
	var horse := actor.get_mount()
	if horse != 0:
		return actor.dismount() and wildlife.order_follow(horse, actor, 6.0)
	return _mount_in_reach() != 0 and actor.mount(_mount_in_reach())


func _mount_in_reach() -> int:
	for id in wildlife.get_animals_near(actor.global_position, REACH):
		if actor.can_mount(id):
			return id
	return 0


func _on_mount_refused(_animal: int) -> void:
	game.hud.tell("Your horse refuses")
	if actor.global_position.y > Land.CLIFF_TOP - 1.0 and absf(actor.global_position.x - Land.CLIFF.x) < 5.0:
		game.finish("cliff")
