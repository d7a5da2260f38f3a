extends "activity.gd"
# Calling, shooting and tracking.

# Enough that a deer bleeds to death from any wound to its trunk.
const DAMAGE := 20.0
const RELOAD_SECONDS := 0.9
const ZONES: Array[String] = ["body", "head", "chest", "belly", "leg"]
const SIGNS: Array[String] = ["Prints", "Droppings", "The bed", "Blood"]
const GAITS: Array[String] = ["", ", walking", ", trotting", ", running", ", limping"]

@export var signs: VeldSigns3D

var _reload_left := 0.0


func _ready() -> void:
	wildlife.animal_answered.connect(_on_animal_answered)


func _process(delta: float) -> void:
	_reload_left -= delta
	# From the place of the shot on, only the trail shows the way.
	if game.places.has("harvest") and game.places["harvest"].distance_to(actor.global_position) < 2.0 * REACH:
		game.places.erase("harvest")
		game.hud.tell("Its prints are yellow. The dog can follow the blood too (T)")


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"lure"):
		wildlife.play_lure("deer", actor.global_position)
		game.sounds.bleat(actor.global_position)
		game.hud.tell("You call like a deer. Crouch, and keep still")
	elif event.is_action_pressed(&"fire"):
		if event is InputEventMouseButton and Input.mouse_mode != Input.MOUSE_MODE_CAPTURED:
			Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
		elif _reload_left <= 0.0 and not actor.is_riding():
			_fire()


# It reads the sign that the player looks at.
func hint() -> String:
	if _carcass_in_reach() != null:
		return "E  take the meat"
	var aim := game.hunter.aim()
	var metres := game.hunter.eyes.position.y / maxf(-aim.y, 0.01)
	if metres > 7.0:
		return ""
	var spot := game.hunter.eyes.global_position + aim * metres
	var found := signs.find_near(spot, 1.2, signs.highlighted)
	if found.is_empty():
		found = signs.find_near(spot, 0.6)
	if found.is_empty():
		return ""
	var mark := found[0]
	var age := "%d s" % mark.age if mark.age < 90.0 else "%d min" % (mark.age / 60.0)
	var whose := "your" if mark.id == signs.highlighted else "a"
	return "%s of %s %s%s, %s old" % [SIGNS[mark.kind], whose, wildlife.get_species_id(mark.species), GAITS[mark.gait], age]


func use() -> bool:
	var carcass := _carcass_in_reach()
	if carcass != null:
		game.meat += wildlife.harvest(carcass.id, carcass.mass)
		game.hud.tell("You take the meat")
		game.finish("harvest")
		signs.highlighted = 0
	return carcass != null


func _carcass_in_reach() -> VeldCarcass:
	for carcass in wildlife.get_carcasses():
		if carcass.has_species and carcass.position.distance_to(actor.global_position) < REACH:
			return carcass
	return null


func _fire() -> void:
	_reload_left = RELOAD_SECONDS
	var hit := wildlife.shoot(game.hunter.eyes.global_position, game.hunter.aim(), DAMAGE, actor)
	wildlife.make_noise(actor.global_position, 50.0)
	game.sounds.shot(actor.global_position)
	game.hunter.recoil()
	if hit != null and not hit.dead:
		var species := wildlife.get_species_id(hit.species)
		game.hud.tell("A %s, in the %s, at %d m" % [species.replace("_", " "), ZONES[hit.zone], hit.distance])
		signs.highlighted = hit.id
		if species == "deer":
			game.finish("shoot")
			game.places["harvest"] = hit.position
		elif species == game.raid.species:
			game.finish("raid")


func _on_animal_answered(_animal: int, species: String, at: Vector3) -> void:
	game.sounds.bleat(at)
	game.hud.tell("A %s answers, %s" % [species, game.hunter.bearing_of(at)])
	if species == "deer":
		game.finish("lure")
