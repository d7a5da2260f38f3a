@tool
@icon("../icons/world.svg")
class_name VeldWorld3D
extends Node3D
## Simulates and draws a scene's wildlife.
##
## With no settings it takes its ground from the scene's static colliders. Give it [VeldHerd3D] children, and
## give your player a [VeldActor3D]. An animal is known by its id, which is never used twice and passes to
## its carcass. Positions are global, and this node's own transform plays no part.
## [br][br]A method that fails prints why, and returns false, null or an empty value.

## It has started, or a save has been loaded.
signal started
## Any event, in full. The signals below are the common ones, and a client has only those.
signal event_happened(event: VeldEvent)
## An animal has appeared or been born.
signal animal_spawned(animal: int, species: String, position: Vector3)
## An animal has begun to run.
signal animal_fled(animal: int, species: String, position: Vector3)
## An animal has alarmed its herd or called its pack.
signal animal_called(animal: int, species: String, position: Vector3)
## An animal has begun a bite. See also [signal VeldActor3D.bitten].
signal animal_attacked(animal: int, species: String, position: Vector3)
## An animal has lost health.
signal animal_hurt(animal: int, species: String, position: Vector3)
## A wounded animal has left blood here, as it does about once a second.
signal animal_bled(animal: int, species: String, position: Vector3)
## An animal has died. Its carcass has the same id.
signal animal_died(animal: int, species: String, position: Vector3)
## An animal has reached the place that it was ordered to.
signal animal_arrived(animal: int, species: String, position: Vector3)
## A cosmetic flock has burst away.
signal flock_scattered(bird: int, species: String, position: Vector3)
## A foot has come down near the camera. [param speed] is the animal's, in metres a second.
signal footstep(animal: int, species: String, position: Vector3, speed: float)

enum GroundSource {
	AUTOMATIC,  ## The map file's if there is one. Otherwise heights, or floors if one lies over another.
	HEIGHTS,  ## One height for each place, from the colliders. It is the fastest.
	FLOORS,  ## A navigation mesh that Veld builds from the colliders, for caves, bridges and storeys.
	NAVIGATION_MESH,  ## The scene's [NavigationRegion3D] nodes.
	MAP_FILE,  ## The land in [member map_file].
}

const Events := preload("../session/events.gd")
const Explanation := preload("../session/explanation.gd")
const Session := preload("../session/session.gd")
const View := preload("../drawing/view.gd")

const GROUP := &"veld_worlds"
## Cosmetic birds and critters have ids from this one up.
const FIRST_COSMETIC_ID := 1_000_000_000

## Brings the animals to life in the editor's viewport, or puts them away.
@export_tool_button("Play or Stop Animals", "Play") var preview := _toggle_preview
## The seed of every random choice. With 0, a map file keeps its own.
@warning_ignore("shadowed_global_identifier")
@export var seed := 0
## New species, and changes to the built-in ones.
@export var species: Array[VeldSpecies] = []:
	set(value):
		species = value
		_on_species_changed()
## A map from Veld's studio, with its own land, species, wildlife and clock. Herds are added to it.
@export_file_path("*.json") var map_file := "":
	set(value):
		map_file = value
		_on_species_changed()
## What saves know this level by. A save from a level with another id is refused. A map file has its own.
@export var level_id := "level"
## If false, call [method start] once your level has been built.
@export var auto_start := true

@export_group("Ground")
## What animals walk on.
@export var ground_source := GroundSource.AUTOMATIC:
	set(value):
		ground_source = value
		update_configuration_warnings()
## The layers whose static bodies, CSG shapes and grid maps are ground.
@export_flags_3d_physics var ground_mask := 0xffffffff:
	set(value):
		ground_mask = value
		update_configuration_warnings()
## The ground's resolution. With 0 it is picked to suit.
@export_range(0.0, 8.0, 0.05, "suffix:m") var cell_size := 0.0
## A terrain add-on's node. It, or its [code]data[/code], must have [code]get_height(position: Vector3)[/code].
@export var terrain: Node
## The part of [member terrain] or [member height_function] that animals may use, in X and Z.
@export var terrain_area := Rect2(-256.0, -256.0, 512.0, 512.0)

@export_group("Clock")
## The [member hour] at the start.
@export_range(0.0, 24.0, 0.1) var start_hour := 12.0
## The length of a whole day. With 0 the hour stands still.
@export_range(0.0, 7200.0, 1.0, "or_greater", "suffix:s") var day_seconds := 0.0:
	set(value):
		day_seconds = value
		if is_running():
			_set_clock(hour, day_seconds)

@export_group("Drawing")
## Animals have faded out at this distance from the camera.
@export_range(10.0, 2000.0, 1.0, "suffix:m") var view_distance := 300.0
## Raise it to keep full meshes and planted feet farther from the camera.
@export_range(0.1, 8.0, 0.05) var detail := 1.0
## The most that have planted feet at once. The rest play from their species' table of poses.
@export_range(0, 1024) var most_animated := 64
## Whether animals cast shadows.
@export var cast_shadows := true
## The layers that animals are drawn on.
@export_flags_3d_render var render_layers := 1
## Whether what the camera sees is kept awake. If false, only actors shape the simulation.
@export var camera_wakes_animals := true

@export_group("Nearest Animals")
## How many of the nearest animals are lent a [VeldAnimal3D], with a skeleton and colliders.
@export_range(0, 64) var nearest_scenes := 0
## The distance from the camera within which they are.
@export_range(1.0, 200.0, 0.5, "suffix:m") var scene_distance := 20.0
## The layers of their colliders.
@export_flags_3d_physics var animal_layer := 1
## Your own scene for a species, by its id.
@export var animal_scenes: Dictionary[String, PackedScene] = {}

## In place of [member terrain]: takes a [Vector3] and returns the ground's height there, or NAN for a hole.
var height_function := Callable()
## The camera that animals are drawn for. If null, the viewport's.
var camera: Camera3D
## The game's own data, from the last save that was loaded.
var loaded_data := {}
## The time of day, from 0 to 24. Animals sleep, and see less, at night.
var hour: float:
	get:
		return _session.simulation.clock().hour if is_running() else start_hour
	set(value):
		if _prepare():
			_set_clock(value, _session.simulation.clock().day_seconds)
## Veld's whole API for this world, or null until it has started. Loading a save replaces it.
var simulation: VeldWorld:
	get:
		return _session.simulation if _prepare() else null
## Set by a [VeldReplicator] on a client, which then draws the server's animals and has none of its own.
var playback: VeldCuePlayback:
	set(value):
		var is_new_role := (value == null) != (playback == null)
		playback = value
		if is_new_role and is_running():
			start()

var _session: Session
var _view: View
var _changed: Dictionary[int, bool] = {}
var _species_changed := false
var _species_map: VeldMap
var _should_start := true
var _has_failed_to_start := false
var _problem := ""


func _init() -> void:
	# After whatever moves the camera.
	process_priority = 100


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(GROUP)
			get_tree().node_added.connect(_on_node_added_or_removed)
			if Engine.is_editor_hint():
				get_tree().node_removed.connect(_on_node_added_or_removed)
				load("res://addons/veld/editor/first_use.gd").call(&"enable_plugin")
		NOTIFICATION_EXIT_TREE:
			get_tree().node_added.disconnect(_on_node_added_or_removed)
			if Engine.is_editor_hint():
				get_tree().node_removed.disconnect(_on_node_added_or_removed)
				stop()
		NOTIFICATION_READY:
			set_process(true)
			# The rest of the scene may build its ground in _ready.
			_prepare.call_deferred()
		NOTIFICATION_PROCESS:
			advance(get_process_delta_time())


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	var was_quiet := Veld.set_quiet(true)
	make_map(warnings)
	Veld.set_quiet(was_quiet)
	var ground := Session.Land.check(self)
	if auto_start and not ground.is_empty():
		warnings.append(ground)
	if warnings.is_empty() and not _problem.is_empty():
		warnings.append(_problem)
	return warnings


## Surveys the ground and places the animals, afresh if it was running.
func start() -> bool:
	if not is_inside_tree():
		return report("Add it to the scene tree before starting it.")
	stop()
	if _is_being_freed():
		return false
	var before := _problem
	var session := Session.new(self, playback == null)
	_has_failed_to_start = not _quietly(session.start)
	if _has_failed_to_start:
		return false
	_problem = "" if _problem == before else _problem
	_session = session
	_view = View.new(self, session)
	add_child(_view, false, INTERNAL_MODE_BACK)
	started.emit()
	return true


## Takes everything away, until [method start] is called.
func stop() -> void:
	if _view != null:
		_view.hide()
		_view.queue_free()
	_view = null
	_session = null
	_should_start = false
	_has_failed_to_start = false
	_species_changed = false
	_changed.clear()


## Whether it has started.
func is_running() -> bool:
	return _session != null


## Simulates and draws. It is called in every frame, unless you [method Node.set_process] to false.
func advance(seconds: float) -> void:
	if not _prepare():
		return
	var session := _session
	var eye := _view.find_camera()
	_quietly(_step.bind(seconds, eye))
	if session == _session:
		Events.announce(self, session)
	if session == _session and eye != null:
		_quietly(_view.draw.bind(eye, seconds))
		Events.announce_footsteps(self, _view.crowds(), session.species_ids)


## Surveys the colliders again, after the level has changed, and keeps the animals. It takes as long as
## starting does: for what changes often, use a [VeldObstacle3D].
func refresh_ground() -> bool:
	var save := save_game(loaded_data)
	return not save.is_empty() and _quietly(_session.survey) and _load(save, false)


## Where each living animal is. Cosmetic birds and critters are left out.
func get_animal_positions() -> PackedVector3Array:
	if playback != null:
		return playback.animal_positions()
	return _session.simulation.animal_positions() if _prepare() else PackedVector3Array()


## All that is known of a living animal, or null.
func get_animal(animal: int) -> VeldAnimal:
	var handle := _handle_of(animal)
	return _session.simulation.animal(handle) if handle != 0 else null


## The ids of the living animals within [param radius] metres, seen from above, nearest first.
func get_animals_near(centre: Vector3, radius: float) -> PackedInt64Array:
	var ids := PackedInt64Array()
	if _prepare():
		for handle in _session.simulation.find_in_radius(Vector2(centre.x, centre.z), radius):
			ids.append(_session.simulation.animal(handle).id)
	return ids


## The ids of a herd's living animals.
func get_animals_of(herd: VeldHerd3D) -> PackedInt64Array:
	var ids := PackedInt64Array()
	if _prepare():
		for animal in _session.herds.animals_of(_session.key_of(herd), _session.simulation):
			ids.append(animal.id)
	return ids


## The id, such as [code]"deer"[/code], of the species that an animal, an event or a hit gives by its index.
func get_species_id(index: int) -> String:
	return _session.species_ids[index] if _prepare() and index >= 0 and index < _session.species_ids.size() else ""


## The scene that an animal has been lent, or null.
func get_animal_scene(animal: int) -> VeldAnimal3D:
	return _view.scene_of(animal) if is_running() else null


## The first animal or carcass along a ray, as it is drawn, or null. The ground and solids stop the ray.
func cast_ray(from: Vector3, direction: Vector3, reach: float = 300.0) -> VeldCrowdHit:
	return _view.cast_ray(from, direction, reach) if _prepare() else null


## Hurts the first animal along a ray, by [param damage] times what its species says of the part that is hit.
## It makes no sound: see [method make_noise].
func shoot(from: Vector3, direction: Vector3, damage: float, by: VeldActor3D = null, reach: float = 300.0) -> VeldCrowdHit:
	var hit := cast_ray(from, direction, reach)
	var handle := _handle_of(hit.id) if hit != null and not hit.dead else 0
	if handle != 0:
		var wound := _wound(damage, by, hit.zone)
		wound.from = from
		_session.simulation.hurt(handle, wound)
	return hit


## Takes health from an animal, which blames [param by]. Returns false if it is not alive.
func hurt(animal: int, damage: float, by: VeldActor3D = null, zone: int = Veld.ZONE_UNKNOWN) -> bool:
	var handle := _handle_of(animal)
	return handle != 0 and _session.simulation.hurt(handle, _wound(damage, by, zone))


## Wakes and alarms the animals within [param radius] metres, times their hearing.
func make_noise(at: Vector3, radius: float) -> bool:
	return _prepare() and _session.simulation.make_noise(at, radius)


## Sends an animal to a place, where it waits. With a [param speed] of 0 it walks.
func order_go(animal: int, to: Vector3, speed: float = 0.0) -> bool:
	return _order(animal, {"kind": Veld.ORDER_KIND_GO, "position": to, "speed": speed})


## Makes an animal keep near an actor.
func order_follow(animal: int, actor: VeldActor3D, distance: float = 3.0) -> bool:
	return _order(animal, {"kind": Veld.ORDER_KIND_FOLLOW, "actor": get_actor_handle(actor), "distance": distance})


## Makes an animal stand still.
func order_hold(animal: int) -> bool:
	return _order(animal, {"kind": Veld.ORDER_KIND_HOLD})


## Ends an animal's order.
func order_release(animal: int) -> bool:
	return _order(animal, {"kind": Veld.ORDER_KIND_RELEASE})


## The carcasses and the bait, oldest first.
func get_carcasses() -> Array[VeldCarcass]:
	var carcasses: Array[VeldCarcass] = []
	if _prepare():
		carcasses.assign(_session.simulation.carcasses())
	return carcasses


## Takes up to [param mass] kilograms from a carcass, and returns how many. One with none left is removed.
func harvest(carcass: int, mass: float) -> float:
	return _session.simulation.harvest(carcass, mass) if _prepare() else 0.0


## Puts a carcass somewhere else, as when it is dragged. At a [param yaw] of 0 it faces +Z.
func move_carcass(carcass: int, to: Vector3, yaw: float) -> bool:
	return _prepare() and _session.simulation.move_carcass(carcass, to, yaw)


## Why an animal is doing what it does, in a few lines for a designer. Empty if it is not alive.
func explain(animal: int) -> String:
	var handle := _handle_of(animal)
	return Explanation.of(_session.simulation, handle, _session.species_ids) if handle != 0 else ""


## All of the wildlife, with the gates and any [param data] of your own that is not an object.
func save_game(data: Dictionary = {}) -> PackedByteArray:
	return _session.save(data) if _is_ready() else PackedByteArray()


## Loads a save, and puts its data into [member loaded_data]. The scene may have been edited since. If it
## fails, the game goes on as it was.
func load_game(save: PackedByteArray) -> bool:
	if not _is_ready() or not _load(save, true):
		return false
	_view.clear()
	started.emit()
	return true


## Replaces the file whole, or leaves it as it was.
func save_to_file(path: String, data: Dictionary = {}) -> bool:
	var save := save_game(data)
	return not save.is_empty() and Veld.write_file(ProjectSettings.globalize_path(path), save)


## See [method load_game].
func load_from_file(path: String) -> bool:
	if not FileAccess.file_exists(path):
		return report("%s: there is no such file." % path)
	return load_game(FileAccess.get_file_as_bytes(path))


## The actors that are in this world.
func get_actors() -> Array[VeldActor3D]:
	if _prepare():
		return _session.actors.nodes()
	return []


## An actor's handle for [member simulation], or 0.
func get_actor_handle(actor: VeldActor3D) -> int:
	return _session.actors.handles.get(_session.key_of(actor), 0) if _prepare() else 0


## Keeps awake the animals within [param distance] of another peer's player. A distance of 0 ends that.
func watch_for_peer(peer: int, from: Vector3, distance: float) -> void:
	if is_running() and distance > 0.0:
		_session.actors.watch(peer, from, 0.0, Vector2(PI, distance), _session.simulation)
	elif is_running():
		_session.actors.stop_watching(peer, _session.simulation)


## Prints a mistake once, and shows it in the scene tree. Returns whether the text is empty.
func report(problem: String) -> bool:
	if problem.is_empty():
		return true
	if problem != _problem:
		push_error("%s: %s" % [name, problem])
	_problem = problem
	update_configuration_warnings()
	return false


## For members, when they come, change or go.
func notice(member: VeldMember3D) -> void:
	if is_running():
		_changed[member.get_instance_id()] = true


## A map with this world's species and no ground, for looking them up.
func get_species_map() -> VeldMap:
	if _species_map == null:
		var was_quiet := Veld.set_quiet(true)
		_species_map = make_map(PackedStringArray())
		Veld.set_quiet(was_quiet)
	return _species_map if _species_map != null else VeldSpecies.built_in()


## A new map from the file or the settings, with the species. Mistakes are added to [param problems].
func make_map(problems: PackedStringArray) -> VeldMap:
	var settings := VeldMapSettings.new()
	settings.id = level_id
	settings.hour = start_hour
	settings.day_seconds = day_seconds
	var map := VeldMap.create(settings) if map_file.is_empty() else VeldMap.load(map_file)
	if map == null:
		problems.append(Veld.last_error())
		return null
	if seed != 0:
		map.set_seed(seed)
	for each in species:
		if each == null:
			continue
		if not each.changed.is_connected(_on_species_changed):
			each.changed.connect(_on_species_changed)
		var problem := each.add_to(map)
		if not problem.is_empty():
			problems.append(problem)
	return map


# Starts if it is due to, and follows the members. Returns whether it is running.
func _prepare() -> bool:
	if not is_inside_tree():
		return is_running()
	if _should_start and auto_start and not Engine.is_editor_hint():
		start()
	if is_running() and not _changed.is_empty():
		var changed: Array[int] = _changed.keys()
		_changed.clear()
		# In play a herd keeps its home, but in the editor it follows its node.
		for id: int in changed if Engine.is_editor_hint() else []:
			_session.forget(instance_from_id(id) as VeldHerd3D)
		_quietly(_session.update.bind(changed))
	if is_running() and _species_changed:
		_species_changed = false
		_quietly(_session.reload_species)
	return is_running()


func _is_being_freed() -> bool:
	var node: Node = self
	while node != null and not node.is_queued_for_deletion():
		node = node.get_parent()
	return node != null


func _is_ready() -> bool:
	return _prepare() or report("It has not started. " + _problem)


func _load(save: PackedByteArray, warns: bool) -> bool:
	var data := {}
	if not _quietly(_session.restore.bind(save, data, warns)):
		return false
	loaded_data = data
	return true


func _step(seconds: float, eye: Camera3D) -> String:
	var focus := eye.global_position if eye != null else _session.actors.first_position(global_position)
	_session.actors.move(_session.simulation)
	if eye != null and camera_wakes_animals:
		var yaw := Session.Actors.yaw_of(eye.global_basis)
		_session.actors.watch(0, focus, yaw, Vector2(View.half_angle_of(eye), view_distance), _session.simulation)
	else:
		_session.actors.stop_watching(0, _session.simulation)
	if _session.simulation.advance(seconds) and _session.ambience != null:
		_session.ambience.advance(_session.simulation, minf(seconds, 1.0), _view.focus_of(eye, focus))
	return Veld.last_error()


# Runs something that returns what was wrong, so that a mistake is printed once and with this node's name.
func _quietly(work: Callable) -> bool:
	var was_quiet := Veld.set_quiet(true)
	var problem: String = work.call()
	Veld.set_quiet(was_quiet)
	return report(problem)


func _set_clock(new_hour: float, seconds_a_day: float) -> void:
	var clock := VeldClock.new()
	clock.hour = fposmod(new_hour, 24.0)
	clock.day_seconds = seconds_a_day
	_session.simulation.set_clock(clock)


func _handle_of(animal: int) -> int:
	return Session.Herds.find_living(animal, _session.simulation) if _prepare() else 0


func _wound(damage: float, by: VeldActor3D, zone: int) -> VeldHurt:
	var wound := VeldHurt.new()
	wound.amount = damage
	wound.by = get_actor_handle(by)
	wound.zone = zone
	return wound


func _order(animal: int, fields: Dictionary[StringName, Variant]) -> bool:
	var order := VeldOrder.new()
	for field in fields:
		order.set(field, fields[field])
	var handle := _handle_of(animal)
	return handle != 0 and _session.simulation.give_order(handle, order)


func _on_species_changed() -> void:
	_species_changed = true
	_species_map = null
	if is_running():
		_problem = ""
	if Engine.is_editor_hint() and is_inside_tree():
		update_configuration_warnings()
		get_tree().call_group(VeldMember3D.GROUP, &"update_configuration_warnings")


# A world that found no ground tries again when some may have come.
func _on_node_added_or_removed(node: Node) -> void:
	if is_running() or not (node is CollisionShape3D or node is CSGShape3D or node is NavigationRegion3D or node.is_class("GridMap")):
		return
	_should_start = _should_start or _has_failed_to_start
	if Engine.is_editor_hint():
		_problem = ""
		update_configuration_warnings.call_deferred()


func _toggle_preview() -> void:
	_problem = ""
	if is_running():
		stop()
	else:
		start()
