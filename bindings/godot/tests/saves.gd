extends "suite.gd"
# Saving a scene, and loading into the same one or an edited one.


func scene(parent: Node3D) -> VeldWorld3D:
	var world: VeldWorld3D = put(VeldWorld3D.new(), Vector3.ZERO, {"day_seconds": 600.0}, parent)
	herd(world, "sheep", 6).name = "Sheep"
	herd(world, "wolf", 3, Vector3(30, 0, 0)).name = "Wolves"
	put(VeldFlock3D.new(), Vector3.ZERO, {"name": "Birds", "species": "starling", "count": 20}, world)
	put(VeldGate3D.new(), Vector3(0, 0, 20), {"name": "Gate"}, world)
	put(VeldActor3D.new(), Vector3(-40, 0, 0), {"name": "Player"}, world)
	return world


func test_a_loaded_game_goes_on_as_the_saved_one_did() -> void:
	field()
	var world := scene(self)
	world.set_process(false)
	world.advance(0.1)
	(world.get_node(^"Gate") as VeldGate3D).open = true
	put(VeldObstacle3D.new(), Vector3(10, 0, 0), {"name": "Cart"}, world)
	herd(world, "deer", 2, Vector3(0, 0, -30)).name = "Deer"
	for frame in 100:
		world.advance(0.1)
	expect(world.save_to_file("user://saves.save", {"gold": 7}), "a save")
	for frame in 100:
		world.advance(0.1)
	var expected := world.simulation.hash()
	world.free()

	# This time the game has made the late nodes before the world starts.
	world = scene(self)
	world.set_process(false)
	put(VeldObstacle3D.new(), Vector3(10, 0, 0), {"name": "Cart"}, world)
	herd(world, "deer", 2, Vector3(0, 0, -30)).name = "Deer"
	expect(world.load_from_file("user://saves.save") and world.loaded_data == {"gold": 7}, "the game's data")
	expect((world.get_node(^"Gate") as VeldGate3D).open, "the gate to be open")
	for frame in 100:
		world.advance(0.1)
	expect(world.simulation.hash() == expected, "the same hash")


func test_a_herd_that_is_added_after_loading_is_not_made_twice() -> void:
	field()
	var world := new_world()
	await run(0.1)
	var deer := put(VeldHerd3D.new(), Vector3.ZERO, {"name": "Deer"}, world) as VeldHerd3D
	var ids := deer.get_animals()
	var save := world.save_game()
	world.free()
	world = new_world()
	world.load_game(save)
	deer = put(VeldHerd3D.new(), Vector3.ZERO, {"name": "Deer"}, world)
	expect(deer.get_animals() == ids and world.get_animal_positions().size() == 6, "the saved deer")


func test_a_herd_that_came_after_the_save_is_no_edit() -> void:
	field()
	var world := scene(self)
	var save := world.save_game()
	var count := world.get_animal_positions().size()
	var deer := herd(world, "deer", 3, Vector3(0, 0, -40))
	expect(world.load_game(save) and deer.get_animals().size() == 3, "it to be there while its node is")
	deer.free()
	await run(1.0)
	expect(world.get_animal_positions().size() == count, "it to go with its node")


func test_a_save_follows_an_edited_scene() -> void:
	field()
	var world := scene(self)
	var sheep := (world.get_node(^"Sheep") as VeldHerd3D).get_animals()
	put(VeldObstacle3D.new(), Vector3(10, 0, 30), {}, world)
	var save := world.save_game()
	world.free()
	world = scene(self)
	var rabbits := herd(world, "rabbit", 4, Vector3(0, 0, -40))
	expect(world.load_game(save), "it to load")
	expect_error("rabbit")
	await run(1.0)
	expect(rabbits.get_animals().size() == 4 and (world.get_node(^"Sheep") as VeldHerd3D).get_animals() == sheep, "old and new")
	expect(world.simulation.surface(Vector3(10, 0, 30)).obstacle == 0.0, "no obstacle without its node")


func test_a_damaged_save_changes_nothing() -> void:
	field()
	var world := scene(self)
	var save := world.save_game()
	await run(1.0)
	var before := world.simulation.hash()
	expect(not world.load_game(save.slice(0, -9)) and not world.load_from_file("user://none.save"), "refusals")
	expect_error("damaged")
	expect_error("no such file")
	expect(world.simulation.hash() == before, "the same world")
	world.level_id = "cave"
	expect(world.start() and not world.load_game(save), "another level to refuse it")
	expect_error("cave")
