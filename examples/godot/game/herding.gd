extends "activity.gd"
# The gate, the sheep and the dog.

const Farm := preload("../scenery/farm.gd")

@export var farm: Farm
@export var gate: VeldGate3D
@export var sheep: VeldHerd3D
@export var dogs: VeldHerd3D

var _wait := 0.0


func _ready() -> void:
	wildlife.animal_arrived.connect(_on_animal_arrived)
	wildlife.animal_gave_up.connect(_on_animal_gave_up)
	# Sheep flee from an armed stranger, but are driven by their owner.
	for id in sheep.get_animals() + dogs.get_animals():
		wildlife.set_trust(id, actor, 1.0)
	wildlife.order_hold(dog())


func _process(delta: float) -> void:
	_wait -= delta
	if _wait <= 0.0:
		_wait = 0.5
		if 3 * strays().size() >= 2 * sheep.count:
			game.finish("drive")


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pen"):
		_send_the_dog()
	elif event.is_action_pressed(&"whistle") and dog() != 0:
		game.sounds.whistle(actor.global_position)
		if wildlife.get_animal(dog()).position.distance_to(actor.global_position) < REACH and wildlife.get_animal(dog()).behaviour != "hold":
			wildlife.order_hold(dog())
			game.hud.tell("\"Stay\"")
		else:
			# Left to itself, it keeps by its owner and follows blood.
			wildlife.order_release(dog())
			game.hud.tell("\"Heel!\"")


func hint() -> String:
	if _is_at_the_gate():
		return "E  shut the gate" if gate.open else "E  open the gate"
	if gate.open and not game.done.has("drive") and farm.is_in_paddock(actor.global_position):
		return "Get behind the sheep, and walk at them"
	return ""


func use() -> bool:
	if _is_at_the_gate():
		gate.open = not gate.open
	return _is_at_the_gate()


func dog() -> int:
	return dogs.get_animals()[0] if not dogs.get_animals().is_empty() else 0


# The sheep that are out of the paddock.
func strays() -> Array[int]:
	var found: Array[int] = []
	for id in sheep.get_animals():
		if not farm.is_in_paddock(wildlife.get_animal(id).position):
			found.append(id)
	return found


func _is_at_the_gate() -> bool:
	return actor.global_position.distance_to(gate.global_position) < REACH


func _send_the_dog() -> void:
	game.sounds.whistle(actor.global_position)
	if strays().is_empty():
		game.hud.tell("The sheep are all in the paddock")
	elif not gate.open:
		game.hud.tell("Open the gate first")
	elif wildlife.order_herd(dog(), strays()[0], farm.paddock_middle()):
		game.hud.tell("\"Away to me!\" Stand clear of the gate")


func _on_animal_arrived(animal: int, _species: String, _at: Vector3) -> void:
	if animal == dog():
		game.hud.tell("The sheep are in. Shut the gate, and call the dog off (T)")
		game.finish("pen")


func _on_animal_gave_up(animal: int, _species: String, _at: Vector3) -> void:
	if animal == dog():
		game.hud.tell("The dog cannot get them in")
