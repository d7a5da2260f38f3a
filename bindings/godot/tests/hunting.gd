extends "suite.gd"
# Signs, lures and raids.


func test_signs_are_kept_drawn_saved_and_forgotten() -> void:
	field()
	var world := new_world({"seed": 1})
	var signs: VeldSigns3D = put(VeldSigns3D.new(), Vector3(5, 5, 5), {"print_seconds": 30.0}, world)
	var heard: Array[int] = []
	signs.sign_left.connect(func(mark: VeldSign) -> void: heard.append(mark.kind))
	var deer := herd(world, "deer", 2, Vector3.ZERO, 2.0).get_animals()
	look(Vector3(6, 8, 8), Vector3(6, 0, 0))
	world.order_hold(deer[1])
	await reaches(world, deer[0], Vector3(14, 0, 0))
	world.order_hold(deer[0])
	await run(1.0)
	var trail := signs.find_near(Vector3.ZERO, 30.0, deer[0]).filter(func(mark: VeldSign) -> bool: return mark.kind == Veld.SIGN_KIND_PRINT)
	expect(trail.size() >= 6 and heard.count(Veld.SIGN_KIND_PRINT) >= trail.size(), "a print for each stride, but had %d" % trail.size())
	expect(signs.find_near(Vector3(10, 0, 0), 5.0, deer[1]).is_empty(), "none from the one that stood")
	expect(drawn_by(signs)[0] >= 2 * trail.size(), "two feet to be drawn for each")
	var save := world.save_game()
	world.hurt(deer[0], 8.0, null, Veld.ZONE_BELLY)
	expect(await run_until(5.0, func() -> bool: return heard.has(Veld.SIGN_KIND_BLOOD)), "blood")
	world.load_game(save)
	expect(signs.find_near(Vector3.ZERO, 30.0, deer[0]).size() >= trail.size(), "the saved trail")
	signs.print_seconds = 1.0
	await run(2.0)
	expect(not signs.find_near(Vector3.ZERO, 30.0).any(func(mark: VeldSign) -> bool: return mark.kind == Veld.SIGN_KIND_PRINT), "prints to fade")
	put(VeldSigns3D.new(), Vector3.ZERO, {}, world)
	await run(0.1)
	expect_error("A world has one VeldSigns3D")
	signs.free()
	world.simulation.find_signs(Vector2.ZERO, 30.0)
	expect_error("keeps no signs")


func test_marks_lie_on_a_slope() -> void:
	box(Vector3(80, 1, 80), Vector3.ZERO, {"rotation": Vector3(0.0, 0.0, 0.3)})
	var world := new_world({"seed": 1})
	put(VeldSigns3D.new(), Vector3.ZERO, {}, world)
	var deer := herd(world, "deer", 1, Vector3.ZERO, 0.0).get_animals()[0]
	world.order_go(deer, Vector3(8, 3, 8), 3.0)
	await run(3.0)
	var feet := PackedFloat32Array()
	for species in world.get_species_map().species().size():
		feet.append_array([1.0, 0.1, 1.5, 0.5])
	var marks := world.simulation.sign_marks(Vector3.ZERO, 20.0, feet, 2.0, deer)
	expect(marks.size() >= 64, "some marks")
	for at in range(0, marks.size(), 16):
		for column: int in [0, 2, 3]:
			var height := (0.5 / cos(0.3) if column == 3 else 0.0) + tan(0.3) * marks[at + column]
			expect(absf(marks[at + 4 + column] - height) < 0.02 and marks[at + 15] == 1.0, "a highlighted mark in the ground's plane")


func test_deer_answer_a_lure_and_come_to_it() -> void:
	field(200.0)
	var world := new_world({"seed": 1})
	var deer := herd(world, "deer", 3, Vector3(-30, 0, 0)).get_animals()
	var answers: Array[int] = []
	world.animal_answered.connect(func(id: int, _species: String, _at: Vector3) -> void: answers.append(id))
	expect(world.play_lure("deer", Vector3(40, 0, 0)), "a lure")
	expect(await run_until(90.0, func() -> bool: return not world.get_animals_near(Vector3(40, 0, 0), 25.0).is_empty()), "a deer to come")
	expect(not answers.is_empty() and deer.has(answers[0]), "an answer")
	expect(not world.play_lure("dear", Vector3.ZERO), "no lure for no species")
	expect_error("dear")
	var at := world.get_animal(deer[0]).position
	world.hurt(deer[0], 1000.0, put(VeldActor3D.new(), Vector3(90, 0, 0), {}, world) as VeldActor3D)
	await run(0.2)
	expect(world.get_hunting_pressure(at) >= 0.9, "a kill to count")


func test_a_wave_raids_its_target_each_night_and_goes_home() -> void:
	field(200.0)
	var world := new_world({"seed": 1})
	var farm := put(Node3D.new(), Vector3(25, 0, 0))
	var wave: VeldWave3D = put(VeldWave3D.new(), Vector3(-25, 0, 0), {"name": "Raid", "target": farm, "stay": 5.0}, world)
	var packs: Array[PackedInt64Array] = []
	wave.released.connect(func(animals: PackedInt64Array) -> void: packs.append(animals))
	var is_at := func(place: Node3D) -> bool: return middle_of(world.get_animal_positions()).distance_to(place.position) < 10.0
	await run(0.5)
	expect(world.get_animal_positions().is_empty(), "no wolves by day")
	world.hour = 22.5
	await run(3.0)
	expect(packs.size() == 1 and packs[0].size() == 4 and wave.get_animals() == packs[0], "one pack")
	expect(world.load_game(world.save_game()) and wave.get_animals() == packs[0], "the saved pack")
	expect(await run_until(60.0, is_at.bind(farm)), "them to reach the farm")
	expect(await run_until(70.0, is_at.bind(wave)), "them to go home")
	world.hurt(packs[0][0], 1000.0)
	for hour: float in [12.0, 22.0]:
		world.hour = hour
		await run(0.3)
	expect(packs.size() == 2 and packs[1].size() == 4 and packs[1].has(packs[0][1]), "the survivors and a new one")
	wave.free()
	await run(0.2)
	expect(world.get_animal_positions().is_empty(), "them to go with their node")


func test_a_wave_that_is_added_in_play_comes_once() -> void:
	field()
	var world := new_world({"seed": 1})
	var sheep := herd(world, "sheep", 3, Vector3(-50, 0, -50)).get_animals()
	await run(0.5)
	var settings := {"name": "Ambush", "schedule": VeldWave3D.Schedule.AFTER_DELAY, "delay": 0.0, "count": 2}
	var wave: VeldWave3D = put(VeldWave3D.new(), Vector3(40, 0, 40), settings, world)
	await run(0.3)
	var wolves := wave.get_animals()
	expect(wolves.size() == 2 and world.get_animal(sheep[0]) != null, "wolves at once, and the same sheep")
	var save := world.save_game()
	wave.free()
	expect(world.load_game(save), "a load")
	wave = put(VeldWave3D.new(), Vector3(40, 0, 40), settings, world)
	await run(0.3)
	expect(wave.get_animals() == wolves and world.get_animal_positions().size() == 5, "its node to find the saved pack")


func test_a_wrong_wave_says_why() -> void:
	field()
	var world := new_world()
	var far := put(Node3D.new(), Vector3(500, 0, 0), {"name": "Town"})
	var mistakes := {"Did you mean \"wolf\"": {"species": "wolfe"}, "at most 64": {"count": 65}, "cosmetic": {"species": "starling"}, "Town, lies off": {"target": far}}
	for part: String in mistakes:
		var settings: Dictionary = mistakes[part]
		put(VeldWave3D.new(), Vector3.ZERO, settings, world)
		await run(0.05)
		expect_error(part)
	expect(world.is_running(), "the world to go on")
