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
	"lure": "Crouch (C), and call the deer (L)",
	"shoot": "Keep still until they come, and shoot one",
	"harvest": "Follow its prints and blood",
	"tame": "Feed a horse until it is yours (F)",
	"jump": "Ride your horse over the hurdles",
	"cliff": "Ride on, at the cliff",
	"drive": "Open the gate, and walk the sheep to the haystack",
	"pen": "Send the dog to pen them (G)",
	"raid": "Wait for night (N), and shoot a wolf",
	"save": "F5, and then F9 to load",
}
const CHAPTERS: Dictionary[String, Array] = {
	"Track": ["lure", "shoot", "harvest"], "Tame": ["tame"], "Ride": ["jump", "cliff"], "Herd": ["drive", "pen"],
	"Raid": ["raid"], "Save": ["save"],
}
const TEXT_SECONDS := 0.1

var save_path := "user://valley.save"
var health := FULL_HEALTH
var meat := 0.0
var done := PackedStringArray()
# Where to go for a task.
var places: Dictionary[String, Vector3] = {}

var _until_text := 0.0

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
		"cliff": Land.on_ground(Land.CLIFF),
	}


func _process(delta: float) -> void:
	health = minf(health + delta, FULL_HEALTH)
	hud.sights.visible = not hunter.actor.is_riding()
	_until_text -= delta
	if _until_text <= 0.0:
		_until_text = TEXT_SECONDS
		_write_text()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event.is_action_pressed(&"use"):
		for activity in _activities:
			if activity.use():
				return
	elif event.is_action_pressed(&"wait"):
		if wildlife.hour > raid.hour - 0.01 or wildlife.hour < 5.0:
			_skip_to_morning()
		else:
			wildlife.hour = raid.hour
	elif event.is_action_pressed(&"save"):
		_save()
	elif event.is_action_pressed(&"load"):
		_load()


func finish(task: String) -> void:
	if not done.has(task):
		done.append(task)


# Setting the clock moves no animal, so the raiders would still be at the farm. New ones come the next night.
func _skip_to_morning() -> void:
	wildlife.hour = 8.0
	for wolf in raid.get_animals():
		wildlife.simulation.remove_animal(wildlife.get_animal(wolf).handle)


func _write_text() -> void:
	hud.tasks.text = "\n".join(CHAPTERS.keys().map(_line_for))
	hud.status.text = "%02d:%02d    Health %d    Meat %d kg" % [wildlife.hour, fmod(wildlife.hour, 1.0) * 60.0, health, meat]
	var hint := ""
	for activity in _activities:
		hint = activity.hint() if hint.is_empty() else hint
	hud.hint.text = hint
	var seen := wildlife.cast_ray(hunter.eyes.global_position, hunter.aim()) if Input.is_action_pressed(&"why") else null
	hud.why.text = wildlife.explain(seen.id) if seen != null else ""


# A chapter shows only the first of its tasks that is still to do.
func _line_for(chapter: String) -> String:
	for task: String in CHAPTERS[chapter]:
		if not done.has(task):
			return "%s:  %s%s" % [chapter, TASKS[task], "  ·  " + hunter.bearing_of(places[task]) if places.has(task) else ""]
	return "%s:  done" % chapter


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
		_skip_to_morning()
		hud.tell("You wake in the morning, aching")
