extends "activity.gd"
# The gate, the sheep and the dog.

const Farm := preload("../scenery/farm.gd")

const PASTURE_RADIUS := 8.0

@export var farm: Farm
@export var pasture: Node3D
@export var gate: VeldGate3D
@export var sheep: VeldHerd3D
@export var dogs: VeldHerd3D

var _wait := 0.0


func _ready() -> void:
	wildlife.animal_arrived.connect(_on_animal_arrived)
	wildlife.animal_gave_up.connect(_on_animal_gave_up)
	wildlife.animal_spawned.connect(_on_animal_spawned)
	wildlife.order_hold(dog())


func _process(delta: float) -> void:
	_wait -= delta
	if _wait <= 0.0:
		_wait = 0.2
		game.hunter.is_driving = Array(sheep.get_animals()).any(_is_just_ahead)
		var grazing := strays().filter(func(id: int) -> bool: return wildlife.get_animal(id).position.distance_to(pasture.global_position) < PASTURE_RADIUS)
		if 4 * grazing.size() >= 3 * sheep.get_animals().size():
			game.finish("drive")
		game.places["drive"] = (pasture if gate.open else gate).global_position


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pen"):
		_send_the_dog()
	elif event.is_action_pressed(&"whistle") and dog() != 0:
		game.sounds.whistle(actor.global_position)
		if wildlife.get_order(dog()) == Veld.ORDER_KIND_RELEASE:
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


func _is_just_ahead(animal: int) -> bool:
	var offset := actor.to_local(wildlife.get_animal(animal).position)
	return offset.length() < REACH and -offset.z > absf(offset.x)


func _is_at_the_gate() -> bool:
	return actor.global_position.distance_to(gate.global_position) < REACH


func _send_the_dog() -> void:
	game.sounds.whistle(actor.global_position)
	if dog() == 0:
		game.hud.tell("You have no dog. Another will come")
	elif strays().is_empty():
		game.hud.tell("The sheep are all in the paddock")
	elif not gate.open:
		game.hud.tell("Open the gate first")
	elif wildlife.order_herd(dog(), strays()[0], farm.paddock_middle()):
		game.hud.tell("\"Away to me!\" Stand clear of the gate")


# Sheep flee from an armed stranger, but are driven by their owner.
func _on_animal_spawned(animal: int, species: String, _at: Vector3) -> void:
	if species in [sheep.species, dogs.species]:
		wildlife.set_trust(animal, actor, 1.0)


func _on_animal_arrived(animal: int, _species: String, _at: Vector3) -> void:
	if animal == dog():
		game.hud.tell("The sheep are in. Shut the gate, and call the dog off (T)")
		game.finish("pen")


func _on_animal_gave_up(animal: int, _species: String, _at: Vector3) -> void:
	if animal == dog():
		game.hud.tell("The dog cannot get them in")
