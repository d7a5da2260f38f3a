@tool
@abstract
class_name VeldWorldRunner3D
extends VeldWorldSettings3D
## The part of a [VeldWorld3D] that starts, steps, saves and loads its simulation.

## It has started, or a save has been loaded.
signal started

const Events := preload("../session/events.gd")
const Rides := preload("../session/rides.gd")
const Session := preload("../session/session.gd")
const View := preload("../drawing/view.gd")

const GROUP := &"veld_worlds"

## Brings the animals to life in the editor's viewport, or puts them away.
@export_tool_button("Play or Stop Animals", "Play") var preview := _toggle_preview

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
var _rides := Rides.new()
var _changed: Dictionary[int, bool] = {}
var _species_changed := false
var _should_start := true
var _has_failed_to_start := false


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
	var ground := Session.Land.check(_world())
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
	var session := Session.new(_world(), playback == null)
	_has_failed_to_start = not _quietly(session.start)
	if _has_failed_to_start:
		return false
	_problem = "" if _problem == before else _problem
	_session = session
	_view = View.new(_world(), session)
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
	_rides.end_all()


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
		Events.announce(_world(), session)
	if session == _session and eye != null:
		_quietly(_view.draw.bind(eye, seconds))
	if session == _session:
		_rides.carry(_world())
	if session == _session and eye != null:
		Events.announce_footsteps(_world(), _view.crowds(), session.species_ids)


## The camera that animals are drawn for at present, or null.
func find_camera() -> Camera3D:
	return _view.find_camera() if is_running() else null


## Surveys the colliders again, after the level has changed, and keeps the animals. It takes as long as
## starting does: for what changes often, use a [VeldObstacle3D].
func refresh_ground() -> bool:
	var save := save_game(loaded_data)
	return not save.is_empty() and _quietly(_session.survey) and _load(save, false)


## All of the wildlife, with the gates and any [param data] of your own that is not an object.
func save_game(data: Dictionary = {}) -> PackedByteArray:
	return _session.save(data) if _is_ready() else PackedByteArray()


## Loads a save, and puts its data into [member loaded_data]. The scene may have been edited since. If it
## fails, the game goes on as it was.
func load_game(save: PackedByteArray) -> bool:
	if not _is_ready() or not _load(save, true):
		return false
	_view.clear()
	_rides.adopt(_world(), _session.actors)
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


## Keeps awake the animals within [param distance] of another peer's player. A distance of 0 ends that.
func watch_for_peer(peer: int, from: Vector3, distance: float) -> void:
	if is_running() and distance > 0.0:
		_session.actors.watch(peer, from, 0.0, Vector2(PI, distance), _session.simulation)
	elif is_running():
		_session.actors.stop_watching(peer, _session.simulation)


## For members, when they come, change or go.
func notice(member: VeldMember3D) -> void:
	if is_running():
		_changed[member.get_instance_id()] = true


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
		_rides.end_those_gone(_world())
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


func _on_species_changed() -> void:
	_species_changed = true
	_species_map = null
	if is_running():
		_problem = ""
	if Engine.is_editor_hint() and is_inside_tree():
		update_configuration_warnings()
		get_tree().call_group(VeldMember3D.GROUP, &"update_configuration_warnings")


func _on_day_changed() -> void:
	if is_running():
		_set_clock(hour, day_seconds)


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


func _world() -> VeldWorld3D:
	return self as VeldWorld3D
