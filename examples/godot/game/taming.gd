extends "activity.gd"
# Feeding animals, from the hand or from the ground.

const Land := preload("../scenery/land.gd")
const Model := preload("../scenery/model.gd")

# Food in an apple. A horse is won with 8.
const APPLE := 2.0
const THROW := 9.0
const NEWS: Array[String] = ["The %s no longer trusts you", "The %s is at ease with you", "The %s is yours"]

# By the id of the bait.
var _apples: Dictionary[int, Node3D] = {}


func _ready() -> void:
	actor.tameness_changed.connect(_on_tameness_changed)


# Bait is not drawn by Veld, and may be eaten, rot, or come with a save.
func _process(_delta: float) -> void:
	var gone := _apples.duplicate()
	for bait in wildlife.get_carcasses():
		if not bait.has_species and not gone.erase(bait.id):
			_apples[bait.id] = _draw_apple(bait.position)
	for id: int in gone:
		_apples[id].queue_free()
		_apples.erase(id)


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed(&"feed") or actor.is_riding():
		return
	var animal := _animal_in_reach()
	if animal != null:
		wildlife.feed(animal.id, actor, APPLE)
		game.hud.tell("The %s takes your apple" % name_of(animal))
	else:
		var at := actor.global_position - actor.global_basis.z * THROW
		wildlife.place_bait(Land.on_ground(Vector2(at.x, at.z)), APPLE, actor)
		game.hud.tell("You throw an apple. Whatever eats it will trust you more")


func hint() -> String:
	var animal := _animal_in_reach()
	if animal == null or animal.tameness == Veld.TAMENESS_OWNED:
		return ""
	return "F  feed the %s (trust %d%%)" % [name_of(animal), 100.0 * wildlife.get_trust(animal.id, actor)]


func use() -> bool:
	return false


# The one most nearly ahead, of those that can be tamed.
func _animal_in_reach() -> VeldAnimal:
	var best: VeldAnimal
	var best_facing := 0.6
	for id in wildlife.get_animals_near(actor.global_position, REACH):
		var animal := wildlife.get_animal(id)
		var facing := actor.global_position.direction_to(animal.position).dot(-actor.global_basis.z)
		if facing > best_facing and wildlife.get_species_map().species_setting(animal.species, "taming.food") > 0.0:
			best = animal
			best_facing = facing
	return best


func _draw_apple(at: Vector3) -> Node3D:
	var model := Model.new()
	model.lump(Vector3.ONE * 0.2, Vector3.UP * 0.09, Color("d8301c"))
	var apple := Node3D.new()
	apple.position = at
	model.show_under(apple)
	add_child(apple)
	return apple


func _on_tameness_changed(id: int, tameness: int) -> void:
	var animal := wildlife.get_animal(id)
	# The farm's sheep and dogs are given to the player, which is no news.
	if animal == null or (tameness == Veld.TAMENESS_OWNED and name_of(animal) in ["sheep", "dog"]):
		return
	game.hud.tell(NEWS[tameness] % name_of(animal))
	if tameness == Veld.TAMENESS_OWNED and name_of(animal) == "horse":
		game.finish("tame")
