extends "playing.gd"
# Does all that the demo asks.

const Herding := preload("res://game/herding.gd")


func test_a_deer_is_called_shot_and_tracked() -> void:
	await open_the_valley()
	picture("start")
	hold(&"crouch", true)
	await press(&"lure")
	await does("lure", 30.0)
	picture("lure")
	if not await shoot_one(animals.bind(^"Deer"), 0.65, 30.0, "shoot"):
		return
	hold(&"crouch", false)
	var quarry := game.signs.highlighted
	await press(&"whistle")
	await run(5.0)
	hold(&"run", true)
	await walk(game.places["harvest"], 4.0)
	picture("first-blood")
	var kinds := await _follow_the_trail(quarry)
	hold(&"run", false)
	expect(kinds.has(Veld.SIGN_KIND_PRINT) and kinds.has(Veld.SIGN_KIND_BLOOD), "prints and blood")
	expect(await run_until(90.0, func() -> bool: return world.get_animal(quarry) == null), "it to bleed to death")
	await _follow_the_trail(quarry)
	await run(0.3)
	picture("carcass")
	await press(&"use")
	expect(game.done.has("harvest") and game.meat > 50.0, "its meat, at the end of the trail")


# Goes to the newest sign in sight, until there is no newer. Returns the kinds that it saw.
func _follow_the_trail(quarry: int) -> Dictionary[int, bool]:
	var kinds: Dictionary[int, bool] = {}
	for leg in 60:
		var marks := game.signs.find_near(game.hunter.position, 10.0, quarry)
		if marks.is_empty() or metres_to(marks[0].position) < 2.5:
			break
		for mark in marks:
			kinds[mark.kind] = true
		await walk(marks[0].position, 2.5)
		if leg == 1:
			game.hunter.pitch = -0.35
			await run(0.15)
			picture("trail")
	return kinds


func test_a_horse_is_tamed_and_ridden_over_the_hurdles_to_the_cliff() -> void:
	await open_the_valley()
	var actor := game.hunter.actor
	var horse := 0
	for id in animals(^"Horses"):
		horse = id if world.get_animal(id).growth >= 1.0 else horse
	expect(not actor.can_mount(horse), "a wild horse")
	await walk(func() -> Vector3: return world.get_animal(horse).position, 12.0)
	await press(&"feed")
	picture("apple")
	var has_eaten := func(id: int) -> bool: return world.get_trust(id, actor) > 0.0
	expect(await run_until(30.0, func() -> bool: return Array(animals(^"Horses")).any(has_eaten)), "a horse to eat a thrown apple")
	for apple in 12:
		if not actor.can_mount(horse):
			await walk(func() -> Vector3: return world.get_animal(horse).position + Vector3.UP, 3.0)
			picture("feed")
			await press(&"feed")
	await does("tame", 1.0)
	await press(&"use")
	expect(actor.get_mount() == horse, "to mount")
	await walk(Vector3(30, 0, 52), 4.0)
	await _look_from_the_side("stand")
	face(game.places["cliff"])
	hold(&"forward", true)
	await run_until(15.0, func() -> bool: return world.get_animal(horse).jump_phase > 0.3)
	await _look_from_the_side("jump")
	await does("jump", 1.0)
	await press(&"save")
	await press(&"use")
	await press(&"load")
	expect(actor.is_riding() and game.done.has("save"), "to be loaded in the saddle")
	hold(&"run", true)
	await run(1.5)
	picture("gallop")
	await does("cliff", 15.0)
	hold(&"forward", false)
	hold(&"run", false)
	await run(1.0)
	picture("cliff")
	await _look_from_the_side("cliff-side")
	await press(&"use")
	await run(1.0)
	expect(game.hunter.is_on_floor() and game.hunter.position.y > Valley.Land.CLIFF_TOP - 1.0, "to stand on the cliff")


func _look_from_the_side(title: String) -> void:
	game.hunter.yaw += 1.4
	await run(0.03)
	picture(title)
	game.hunter.yaw -= 1.4


func test_sheep_are_walked_out_penned_by_the_dog_and_raided() -> void:
	await open_the_valley()
	var herding: Herding = game.get_node(^"Herding")
	var gate := herding.gate.global_position
	hold(&"run", true)
	await walk(gate + Vector3(2.5, 0, -1), 1.0)
	await press(&"use")
	await run(1.0)
	for corner: Vector3 in [Vector3(-2, 0, 0), Vector3(-2, 0, -9), Vector3(-18, 0, -9)]:
		await walk(gate + corner, 1.0)
	hold(&"run", false)
	await _drive(func() -> PackedInt64Array: return Array(animals(^"Sheep")).filter(func(id: int) -> bool: return not herding.strays().has(id)), gate)
	await _drive(animals.bind(^"Sheep"), herding.pasture.global_position)
	await does("drive", 1.0)
	picture("driven")
	hold(&"run", true)
	await walk(gate + Vector3(9, 0, -9), 1.0)
	hold(&"run", false)
	await press(&"pen")
	for look_up in 24:
		face(middle(animals(^"Sheep")))
		if not await run_until(5.0, func() -> bool: return game.done.has("pen")) and look_up < 4:
			picture("pen-%d" % look_up)
	await does("pen", 0.1)
	expect(herding.strays().is_empty(), "all of the sheep in the paddock")
	await press(&"whistle")
	await press(&"wait")
	await run(0.5)
	await press(&"save")
	await press(&"load")
	expect(game.raid.get_animals().size() == 4, "one pack")
	expect(await run_until(60.0, func() -> bool: return middle(game.raid.get_animals()).distance_to(gate) < 9.0), "the wolves to come")
	await shoot_one(game.raid.get_animals, 0.55, 30.0, "raid")


# Keeps behind some sheep and walks at them, until there are none or the task is done.
func _drive(sheep: Callable, to: Vector3) -> void:
	var herding: Herding = game.get_node(^"Herding")
	var gate := herding.gate.global_position
	var is_behind := false
	for step in 240:
		var ids: PackedInt64Array = sheep.call()
		if ids.is_empty() or game.done.has("drive"):
			break
		var flock := middle(ids)
		var way := flock.direction_to(to)
		var behind := flock - way * 5.0
		var is_in_line := game.hunter.position.direction_to(flock).dot(way) > (0.7 if is_behind else 0.9)
		is_behind = is_in_line and metres_to(flock) > (1.5 if is_behind else 4.0)
		var is_fenced_off := herding.farm.is_in_paddock(game.hunter.position) and flock.x > gate.x
		face((gate + Vector3.RIGHT * 0.5 if is_fenced_off else (flock if is_behind else behind)) + Vector3.UP)
		hold(&"forward", true)
		await run(0.25)
		if step == 24:
			picture("drive")
	hold(&"forward", false)
