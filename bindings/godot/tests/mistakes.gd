extends "suite.gd"
# Each mistake is named once, and the rest goes on.


func test_no_ground() -> void:
	var world := new_world()
	var flock := herd(world, "sheep", 3)
	await run(0.5)
	expect_error("There is no ground")
	expect(world._get_configuration_warnings()[0].contains("StaticBody3D"), "a warning in the tree")
	expect(world.get_animal_positions().is_empty() and flock.get_animals().is_empty(), "no animals")
	expect(world.shoot(Vector3.ZERO, Vector3.LEFT, 1.0) == null and not world.order_hold(1) and world.explain(1) == "", "no answers")
	expect(world.save_game().is_empty(), "no save")
	expect_error("has not started")


func test_an_unknown_species() -> void:
	field()
	var world := new_world()
	var typo := herd(world, "Deers", 3)
	herd(world, "sheep", 2)
	await run(0.5)
	expect_error("Did you mean \"deer\"?")
	expect(typo._get_configuration_warnings()[0].contains("Deers") and world.get_animal_positions().size() == 2, "the sheep")
	typo.species = "deer"
	expect(world.get_animal_positions().size() == 5 and typo._get_configuration_warnings().is_empty(), "the deer too")


func test_misplaced_nodes() -> void:
	field()
	var stray := herd(self, "sheep", 1)
	expect(stray._get_configuration_warnings()[0].contains("VeldWorld3D"), "a warning with no world")
	stray.free()
	var world := new_world()
	herd(world, "sheep", 1, Vector3(500, 0, 0))
	put(VeldCritters3D.new(), Vector3.ZERO, {"species": "wolf"}, world)
	put(VeldObstacle3D.new(), Vector3.ZERO, {"shape": VeldFeature3D.Shape.POLYGON}, world)
	put(VeldActor3D.new(), Vector3.ZERO, {"tags": PackedStringArray(range(20))})
	herd(world, "fish", 4)
	herd(world, "deer", 2)
	await run(0.5)
	for part: String in ["off the ground", "not a critter", "three corners", "tags", "fish"]:
		expect_error(part)
	expect(world.get_animal_positions().size() == 2, "the deer")


func test_a_herd_that_is_too_large() -> void:
	field()
	var world := new_world()
	herd(world, "deer", 100_000_000).name = "Horde"
	herd(world, "sheep", 2)
	await run(0.1)
	expect_error("Horde")
	expect(world.get_animal_positions().size() == 2, "the sheep")


func test_files_that_are_wrong() -> void:
	field()
	new_world({"map_file": "res://nowhere.json"})
	await run(0.1)
	expect_error("res://nowhere.json")
	var elk := VeldSpecies.new()
	elk.file = "res://tests/main.gd"
	var kinds: Array[VeldSpecies] = [elk, null]
	var world := new_world({"species": kinds})
	herd(world, "deer", 2)
	await run(0.1)
	expect_error("main.gd")
	expect(world.get_animal_positions().size() == 2, "the deer")


func next_of(steps: Array[Callable]) -> Callable:
	return steps.pop_front()


func test_a_handler_may_free_load_and_stop() -> void:
	field()
	var world := new_world()
	var flock := herd(world, "sheep", 4)
	look(Vector3(0, 2, 10), Vector3.ZERO)
	herd(world, "deer", 3, Vector3(20, 0, 0))
	var save := world.save_game()
	var steps: Array[Callable] = [world.load_game.bind(save), flock.free, world.stop]
	world.animal_hurt.connect(func(_animal: int, _species: String, _at: Vector3) -> void: next_of(steps).call())
	for step in 3:
		world.hurt(world.get_animals_near(Vector3.ZERO, 50.0)[0], 1.0)
		await run(0.2)
	expect(steps.is_empty() and not world.is_running(), "all three")


func test_the_api_refuses_what_is_wrong() -> void:
	var map := VeldMap.create(VeldMapSettings.new())
	expect(not map.set_heights([1.0, 2.0, 3.0], 200, 200), "too few heights to be refused")
	expect_error("columns times the rows")
	expect(VeldWorld.create(null) == null, "no world of no map")
	expect_error("expected a VeldMap")
	var group := VeldGroup.new()
	group.count = -1
	expect(not map.add_group("deer", group), "a negative count to be refused")
	expect_error("count")


func test_every_script_of_the_add_on_compiles() -> void:
	for folder in DirAccess.get_directories_at("res://addons/veld"):
		for file in DirAccess.get_files_at("res://addons/veld/" + folder):
			if file.ends_with(".gd"):
				expect((load("res://addons/veld/%s/%s" % [folder, file]) as GDScript).get_instance_base_type() != &"", file)
