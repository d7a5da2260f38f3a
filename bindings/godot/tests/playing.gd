extends "suite.gd"
# Plays the demo with its own keys. With a display and a folder in $VELD_PICTURES, it keeps what it sees.

const Valley := preload("res://game/valley.gd")
const Controls := preload("res://game/controls.gd")

var game: Valley
var world: VeldWorld3D


func open_the_valley() -> void:
	game = (load("res://valley.tscn") as PackedScene).instantiate()
	game.save_path = "user://demo_%d.save" % OS.get_process_id()
	add_child(game)
	world = game.wildlife
	RenderingServer.render_loop_enabled = false
	await run(1.0)


func _exit_tree() -> void:
	if game != null:
		for action in Controls.KEYS:
			hold(action, false)
		DirAccess.remove_absolute(game.save_path)


func picture(title: String) -> void:
	if not OS.has_environment("VELD_PICTURES") or DisplayServer.get_name() == "headless":
		return
	RenderingServer.force_draw(false)
	get_viewport().get_texture().get_image().save_png(OS.get_environment("VELD_PICTURES").path_join(title + ".png"))


func animals(herd_name: NodePath) -> PackedInt64Array:
	return (world.get_node(herd_name) as VeldHerd3D).get_animals()


func middle(ids: PackedInt64Array) -> Vector3:
	var positions := PackedVector3Array()
	for id in ids:
		positions.append(world.get_animal(id).position)
	return middle_of(positions)


func does(task: String, seconds: float) -> bool:
	var is_done := await run_until(seconds, func() -> bool: return game.done.has(task))
	expect(is_done, "to do this: " + Valley.TASKS[task])
	return is_done


func hold(action: StringName, is_down: bool) -> void:
	var event: InputEvent = InputEventAction.new()
	if Controls.KEYS.has(action):
		event = InputEventKey.new()
		event.set(&"physical_keycode", Controls.KEYS[action])
	else:
		event.set(&"action", action)
	event.set(&"pressed", is_down)
	if Input.is_action_pressed(action) != is_down:
		Input.parse_input_event(event)
		Input.flush_buffered_events()


func press(action: StringName) -> void:
	for is_down: bool in [true, false]:
		hold(action, is_down)
		await run(0.05)


# With no display the mouse cannot be captured, so this turns the view itself.
func face(target: Vector3) -> void:
	var way := target - (game.hunter.position if game.hunter.actor.is_riding() else game.hunter.eyes.global_position)
	game.hunter.yaw = atan2(-way.x, -way.z)
	game.hunter.pitch = -0.2 if game.hunter.actor.is_riding() else asin(way.normalized().y)


func metres_to(place: Vector3) -> float:
	return Vector2(place.x - game.hunter.position.x, place.z - game.hunter.position.z).length()


# `goal` is a place, or a function that gives one.
func walk(goal: Variant, within: float) -> void:
	var place: Callable = goal if goal is Callable else func() -> Variant: return goal
	hold(&"forward", true)
	# Where it was when it last got on, and the frames since.
	var progress := {"at": game.hunter.position, "frames": 0}
	var arrived := await run_until(90.0, func() -> bool:
		var target: Vector3 = place.call()
		face(target)
		var last: Vector3 = progress.at
		var frames: int = progress.frames
		progress.frames = frames + 1
		if game.hunter.position.distance_to(last) > 3.0:
			progress.merge({"at": game.hunter.position, "frames": 0}, true)
		elif frames > 240:
			# It is wedged, and tries other ways in turn.
			game.hunter.yaw += 2.1 * floorf(frames / 240.0)
		# It sidles round trees.
		hold(&"right", game.hunter.is_on_wall() and not game.hunter.actor.is_riding())
		return metres_to(target) < within)
	hold(&"forward", false)
	hold(&"right", false)
	await run(0.03)
	expect(arrived, "to reach %s from %s" % [place.call(), game.hunter.position])


# Fires at the first of them that is grown, all but still, and in the clear, until the task is done.
func shoot_one(of: Callable, height: float, within: float, task: String) -> bool:
	var take_aim := func() -> bool:
		for id: int in of.call():
			var animal := world.get_animal(id)
			var chest := animal.smooth_position + Vector3.UP * height * animal.scale
			var is_lying := animal.activity == Veld.ANIMAL_ACTIVITY_REST or animal.activity == Veld.ANIMAL_ACTIVITY_SLEEP
			var is_clear := metres_to(chest) < within and world.simulation.is_clear_shot(game.hunter.eyes.global_position, chest)
			if animal.growth >= 1.0 and animal.speed < 2.0 and not is_lying and not animal.swimming and is_clear:
				face(chest)
				return true
		return false
	for shot in 6:
		if game.done.has(task) or not await run_until(60.0, take_aim):
			break
		await get_tree().process_frame
		picture(task)
		await press(&"fire")
		await run(1.0)
	return await does(task, 0.1)
