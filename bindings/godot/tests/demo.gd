extends "suite.gd"
# Plays the demo with its own controls, and does all that it asks.

const Valley := preload("res://game/valley.gd")

var _game: Valley


func test_the_valley_can_be_played_through() -> void:
	_game = (load("res://valley.tscn") as PackedScene).instantiate()
	_game.save_path = "user://demo_%d.save" % OS.get_process_id()
	add_child(_game)
	await run(1.0)
	await _hunt()
	await _open_the_gate()
	await _meet_the_wolves()
	expect(_game.done.size() == Valley.TASKS.size(), "every task to be done, but had %s" % _game.done)
	DirAccess.remove_absolute(_game.save_path)


func _hunt() -> void:
	var world := _game.wildlife
	var deer := (world.get_node(^"Deer") as VeldHerd3D).get_animals()[0]
	var place := func() -> Vector3: return world.get_animal(deer).position
	await _walk(func() -> Vector3: return Vector3(-14, 0, 0), 3.0)
	Input.action_press(&"crouch")
	await _walk(place, 34.0)
	Input.action_press(&"why")
	for shot in 8:
		if not _game.done.has("shoot") and await run_until(60.0, _aim_at_a_deer):
			await _press(&"fire")
			await run(1.0)
	Input.action_release(&"why")
	Input.action_release(&"crouch")
	expect(await run_until(90.0, func() -> bool: return not world.get_carcasses().is_empty()), "a deer to bleed to death")
	expect(_game.blood.drops.size() > 3, "a trail")
	for drop in _game.blood.drops.duplicate():
		await _walk(func() -> Vector3: return drop, 2.5)
	var carcass := world.get_carcasses()[0].position
	expect(carcass.distance_to(_game.hunter.position) < 12.0, "the trail to end near its carcass")
	await _walk(func() -> Vector3: return carcass, 2.0)
	await _press(&"use")
	expect(_game.meat > 50.0, "its meat")


# A shot that misses would send the herd off, so it waits for a grown one that stands in the clear.
func _aim_at_a_deer() -> bool:
	var world := _game.wildlife
	for id in (world.get_node(^"Deer") as VeldHerd3D).get_animals():
		var deer := world.get_animal(id)
		var chest := deer.smooth_position + Vector3.UP * 0.85
		var is_lying := deer.activity == Veld.ANIMAL_ACTIVITY_REST or deer.activity == Veld.ANIMAL_ACTIVITY_SLEEP
		if deer.growth >= 1.0 and deer.speed < 0.1 and not is_lying and world.simulation.is_clear_shot(_game.hunter.eyes.global_position, chest):
			_face(chest)
			return true
	return false


func _open_the_gate() -> void:
	await _walk(func() -> Vector3: return Vector3(-14, 0, -14), 3.0)
	await _walk(func() -> Vector3: return _game.gate.global_position + Vector3(2, 0, 0), 1.0)
	await _press(&"use")
	await _walk(func() -> Vector3: return Vector3(-10, 0, 45), 2.0)
	var sheep := (_game.wildlife.get_node(^"Sheep") as VeldHerd3D).get_animals()[0]
	expect(await reaches(_game.wildlife, sheep, Valley.Land.on_ground(Vector2(-12, 18))), "a sheep to leave by the gate")


func _meet_the_wolves() -> void:
	await _press(&"wait")
	await _press(&"save")
	var saved := _game.wildlife.get_animal_positions().size()
	expect(await run_until(60.0, func() -> bool: return _game.done.has("wolves")), "the wolves to come")
	await _press(&"wait")
	_game.gate.open = false
	await _press(&"load")
	expect(_game.gate.open and _game.wildlife.hour > 21.0, "the saved night")
	expect(_game.wildlife.get_animal_positions().size() == saved, "the saved animals")
	expect(await run_until(60.0, func() -> bool: return _game.done.has("wolves")), "the wolves to come again")


func _press(action: StringName) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = is_down
		Input.parse_input_event(event)
		await run(0.05)


func _face(target: Vector3) -> void:
	var way := target - _game.hunter.eyes.global_position
	_game.hunter.rotation.y = atan2(-way.x, -way.z)
	_game.hunter.eyes.rotation.x = asin(way.normalized().y)


func _walk(goal: Callable, within: float) -> void:
	Input.action_press(&"forward")
	# Where it was when it last got on, and the frames since.
	var progress := {"at": _game.hunter.position, "frames": 0}
	var arrived := await run_until(150.0, func() -> bool:
		var target: Vector3 = goal.call()
		_face(target)
		var last: Vector3 = progress.at
		var frames: int = progress.frames
		progress.frames = frames + 1
		if _game.hunter.position.distance_to(last) > 3.0:
			progress.merge({"at": _game.hunter.position, "frames": 0}, true)
		elif frames > 240:
			# It is wedged, and tries other ways in turn.
			_game.hunter.rotation.y += 2.1 * floorf(frames / 240.0)
		# It sidles round trees.
		Input.action_press(&"right", 1.0 if _game.hunter.is_on_wall() else 0.0)
		return Vector2(target.x - _game.hunter.position.x, target.z - _game.hunter.position.z).length() < within)
	Input.action_release(&"forward")
	Input.action_release(&"right")
	expect(arrived, "to reach %s from %s" % [goal.call(), _game.hunter.position])
