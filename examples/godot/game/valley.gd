extends Node3D
# The demo's tasks, its night and its saves. Each of its activities is a child, with a script of its own.

const Activity := preload("activity.gd")
const Controls := preload("controls.gd")
const Hud := preload("hud.gd")
const Hunter := preload("hunter.gd")
const Land := preload("../scenery/land.gd")
const Sounds := preload("sounds.gd")

const FULL_HEALTH := 100.0
const TASKS: Dictionary[String, String] = {
	"lure": "Call the deer (L)",
	"shoot": "Shoot one",
	"harvest": "Follow its prints and blood",
	"tame": "Feed a horse until it is yours (F)",
	"jump": "Ride it over the hurdles",
	"cliff": "Ride on, at the cliff",
	"drive": "Walk the sheep out of the paddock",
	"pen": "Send the dog to pen them (G)",
	"raid": "Wait for night (N), and guard the farm",
	"save": "Save (F5), and load (F9)",
}

var save_path := "user://valley.save"
var health := FULL_HEALTH
var meat := 0.0
var done := PackedStringArray()
# Where to go for a task.
var places: Dictionary[String, Vector3] = {}

@onready var wildlife: VeldWorld3D = $Wildlife
@onready var signs: VeldSigns3D = $Wildlife/Signs
@onready var raid: VeldWave3D = $Wildlife/Raid
@onready var hunter: Hunter = $Hunter
@onready var hud: Hud = $Hud
@onready var sounds: Sounds = $Sounds
# The first that has a use for E gets it.
@onready var _activities: Array[Activity] = [$Herding, $Riding, $Taming, $Hunting]
@onready var _start := hunter.position


func _init() -> void:
	Controls.bind()


func _ready() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	places = {
		"tame": ($Wildlife/Horses as Node3D).position, "jump": ($Hurdles as Node3D).position,
		"cliff": Land.on_ground(Land.CLIFF), "drive": ($Farm/Gate as Node3D).global_position,
	}


func _process(delta: float) -> void:
	health = minf(health + delta, FULL_HEALTH)
	var lines := PackedStringArray()
	for task in TASKS:
		var way := "  ·  " + hunter.bearing_of(places[task]) if places.has(task) and not done.has(task) else ""
		lines.append(("[x]  " if done.has(task) else "[  ]  ") + TASKS[task] + way)
	hud.tasks.text = "\n".join(lines)
	hud.status.text = "%02d:%02d    Health %d    Meat %d kg" % [wildlife.hour, fmod(wildlife.hour, 1.0) * 60.0, health, meat]
	hud.hint.text = ""
	for activity in _activities:
		if hud.hint.text.is_empty():
			hud.hint.text = activity.hint()
	hud.sights.visible = not hunter.actor.is_riding()
	var seen := wildlife.cast_ray(hunter.eyes.global_position, hunter.aim()) if Input.is_action_pressed(&"why") else null
	hud.why.text = wildlife.explain(seen.id) if seen != null else ""


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event.is_action_pressed(&"use"):
		for activity in _activities:
			if activity.use():
				return
	elif event.is_action_pressed(&"wait"):
		wildlife.hour = 8.0 if wildlife.hour > 20.0 or wildlife.hour < 5.0 else raid.hour
	elif event.is_action_pressed(&"save"):
		_save()
	elif event.is_action_pressed(&"load"):
		_load()


func finish(task: String) -> void:
	if not done.has(task):
		done.append(task)


# Veld saves the signs, the trust, the ride, the drive and the raid.
func _save() -> void:
	var data := {
		"position": hunter.position, "yaw": hunter.yaw, "pitch": hunter.pitch, "health": health, "meat": meat,
		"done": done, "places": places, "quarry": signs.highlighted,
	}
	hud.tell("Saved" if wildlife.save_to_file(save_path, data) else "It could not be saved")


func _load() -> void:
	if not FileAccess.file_exists(save_path) or not wildlife.load_from_file(save_path):
		hud.tell("There is no save to load")
		return
	var data := wildlife.loaded_data
	hunter.position = data.get("position", _start)
	hunter.yaw = data.get("yaw", 0.0)
	hunter.pitch = data["pitch"]
	health = data["health"]
	meat = data["meat"]
	done = data["done"]
	places = data.get("places", places)
	signs.highlighted = data.get("quarry", 0)
	finish("save")
	hud.tell("Loaded")


func _on_raid_released(_animals: PackedInt64Array) -> void:
	places["raid"] = raid.target.global_position
	sounds.howl(raid.position)
	hud.tell("Wolves howl, %s. They are making for the farm" % hunter.bearing_of(raid.position))


func _on_animal_hurt(animal: int, _species: String, _at: Vector3) -> void:
	if raid.get_animals().has(animal):
		finish("raid")


func _on_animal_died(_animal: int, species: String, at: Vector3) -> void:
	if species in ["sheep", "pig", "cow", "horse", "dog"]:
		hud.tell("A %s has been killed, %s" % [species, hunter.bearing_of(at)])


func _on_bitten(_animal: int, damage: float) -> void:
	health -= damage
	hud.tell("Bitten!")
	if health <= 0.0:
		health = FULL_HEALTH
		hunter.actor.dismount()
		hunter.position = _start
		wildlife.hour = 8.0
		hud.tell("You wake in the morning, aching")
