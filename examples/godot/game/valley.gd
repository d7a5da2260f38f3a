extends Node3D
# The demo's rules. Everything that it asks of Veld goes through `wildlife`.

const Blood := preload("blood.gd")
const Controls := preload("controls.gd")
const Hud := preload("hud.gd")
const Hunter := preload("hunter.gd")
const Land := preload("../scenery/land.gd")
const Sounds := preload("sounds.gd")

# Enough that a deer bleeds to death from any wound to its trunk.
const DAMAGE := 20.0
const RELOAD_SECONDS := 0.9
const REACH := 4.0
const FULL_HEALTH := 100.0
const ZONES: Array[String] = ["body", "head", "chest", "belly", "leg"]
const TASKS: Dictionary[String, String] = {
	"shoot": "Stalk the deer beyond the pond, and shoot one",
	"harvest": "Follow its blood, and take the meat (E)",
	"gate": "Open the paddock's gate (E)",
	"wolves": "Wait for the night (N), and meet the wolves",
	"save": "Save (F5), and load (F9)",
}

var save_path := "user://valley.save"
var health := FULL_HEALTH
var meat := 0.0
var done := PackedStringArray()

var _reload_left := 0.0

@onready var wildlife: VeldWorld3D = $Wildlife
@onready var hunter: Hunter = $Hunter
@onready var gate: VeldGate3D = $Farm/Gate
@onready var blood: Blood = $Blood
@onready var _hud: Hud = $Hud
@onready var _sounds: Sounds = $Sounds
@onready var _start := hunter.transform


func _init() -> void:
	Controls.bind()


func _ready() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func _process(delta: float) -> void:
	_reload_left -= delta
	health = minf(health + delta, FULL_HEALTH)
	_follow_the_night()
	var lines := PackedStringArray()
	for task in TASKS:
		lines.append(("[x]  " if done.has(task) else "[  ]  ") + TASKS[task])
	_hud.tasks.text = "\n".join(lines)
	_hud.status.text = "%02d:%02d    Health %d    Meat %d kg" % [wildlife.hour, fmod(wildlife.hour, 1.0) * 60.0, health, meat]
	var seen := wildlife.cast_ray(hunter.eyes.global_position, _aim()) if Input.is_action_pressed(&"why") else null
	_hud.why.text = wildlife.explain(seen.id) if seen != null else ""


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event.is_action_pressed(&"fire"):
		if event is InputEventMouseButton and Input.mouse_mode != Input.MOUSE_MODE_CAPTURED:
			Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
		elif _reload_left <= 0.0:
			_fire()
	elif event.is_action_pressed(&"use"):
		_use()
	elif event.is_action_pressed(&"wait"):
		wildlife.hour = 8.0 if _is_night() else 21.5
	elif event.is_action_pressed(&"save"):
		_save()
	elif event.is_action_pressed(&"load"):
		_load()


func _aim() -> Vector3:
	return -hunter.eyes.global_basis.z


func _fire() -> void:
	_reload_left = RELOAD_SECONDS
	var hit := wildlife.shoot(hunter.eyes.global_position, _aim(), DAMAGE, hunter.actor)
	wildlife.make_noise(hunter.global_position, 50.0)
	_sounds.shot(hunter.global_position)
	var recoil := create_tween()
	recoil.tween_property(hunter.rifle, ^"rotation:x", 0.18, 0.05)
	recoil.tween_property(hunter.rifle, ^"rotation:x", 0.0, 0.5)
	if hit != null and not hit.dead:
		var species := wildlife.get_species_id(hit.species)
		_hud.tell("A %s, in the %s, at %d m" % [species.replace("_", " "), ZONES[hit.zone], hit.distance])
		if species == "deer":
			_finish("shoot")


func _use() -> void:
	if hunter.global_position.distance_to(gate.global_position) < REACH:
		gate.open = not gate.open
		_finish("gate")
		return
	for carcass in wildlife.get_carcasses():
		if carcass.position.distance_to(hunter.global_position) < REACH:
			meat += wildlife.harvest(carcass.id, carcass.mass)
			_hud.tell("You take the meat")
			_finish("harvest")
			return


func _is_night() -> bool:
	return wildlife.hour > 20.0 or wildlife.hour < 5.0


# A herd can come and go in play like any node. A save knows it by its name.
func _follow_the_night() -> void:
	var pack := wildlife.get_node_or_null(^"NightWolves") as VeldHerd3D
	if pack != null and not _is_night():
		pack.free()
	elif pack == null and _is_night():
		var here := Vector2(hunter.position.x, hunter.position.z)
		pack = VeldHerd3D.new()
		pack.name = "NightWolves"
		pack.species = "night_wolf"
		pack.count = 4
		pack.radius = 4.0
		pack.respawn = false
		pack.position = Land.on_ground(here + here.direction_to(Land.WOOD) * 24.0)
		wildlife.add_child(pack)
		_sounds.howl(pack.position)
		_hud.tell("Something howls")


func _save() -> void:
	var data := {
		"hunter": hunter.transform, "pitch": hunter.eyes.rotation.x, "health": health, "meat": meat, "done": done, "blood": blood.drops
	}
	_hud.tell("Saved" if wildlife.save_to_file(save_path, data) else "It could not be saved")


func _load() -> void:
	if not FileAccess.file_exists(save_path) or not wildlife.load_from_file(save_path):
		_hud.tell("There is no save to load")
		return
	var data := wildlife.loaded_data
	hunter.transform = data["hunter"]
	hunter.eyes.rotation.x = data["pitch"]
	health = data["health"]
	meat = data["meat"]
	done = data["done"]
	blood.drops = data["blood"]
	_follow_the_night()
	_finish("save")
	_hud.tell("Loaded")


func _finish(task: String) -> void:
	if not done.has(task):
		done.append(task)


func _on_bitten(_animal: int, damage: float) -> void:
	health -= damage
	_finish("wolves")
	_hud.tell("Bitten!")
	if health <= 0.0:
		health = FULL_HEALTH
		hunter.transform = _start
		wildlife.hour = 8.0
		_hud.tell("You wake in the morning, aching")
