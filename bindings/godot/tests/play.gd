extends "suite.gd"
# What a game does with a running world.


func count_of(world: VeldWorld3D) -> int:
	return world.get_animal_positions().size()


func test_a_seed_decides_everything() -> void:
	field()
	var world := new_world()
	herd(world, "deer", 5)
	var runs: Array[PackedVector3Array] = []
	for each: int in [3, 3, 4]:
		world.seed = each
		world.start()
		await run(3.0)
		runs.append(world.get_animal_positions())
	expect(runs[0] == runs[1] and runs[0] != runs[2], "equal runs only for equal seeds")


func test_herds_come_change_and_go() -> void:
	field()
	var world := new_world()
	var sheep := herd(world, "sheep", 5)
	await run(0.1)
	var deer := herd(world, "deer", 3, Vector3(30, 0, 0))
	expect(count_of(world) == 8, "eight")
	sheep.count = 2
	expect(count_of(world) == 5 and sheep.get_animals().size() == 2, "five")
	deer.free()
	expect(count_of(world) == 2, "two")
	remove_child(world)
	add_child(world)
	await run(0.1)
	expect(count_of(world) == 2, "them to outlast leaving the tree")


func test_a_herd_that_has_gone_or_changed_does_not_regain_its_losses() -> void:
	field()
	var sheep := VeldSpecies.new()
	sheep.id = "sheep"
	sheep.set("respawn_delay", 1.0)
	var kinds: Array[VeldSpecies] = [sheep]
	var world := new_world({"species": kinds})
	var flocks: Array[VeldHerd3D] = [herd(world, "sheep", 4), herd(world, "sheep", 4), herd(world, "sheep", 4)]
	for flock in flocks:
		world.hurt(flock.get_animals()[0], 1000.0)
	await run(0.2)
	flocks[0].free()
	flocks[1].count = 2
	await run(10.0)
	expect(count_of(world) == 6 and flocks[2].get_animals().size() == 4, "six, but had %d" % count_of(world))


func test_a_shot_wounds_kills_and_leaves_a_carcass() -> void:
	field()
	var world := new_world()
	var deer := herd(world, "deer", 1).get_animals()[0]
	var heard: Dictionary[String, Vector3] = {}
	for each: String in ["animal_hurt", "animal_bled", "animal_fled", "animal_died"]:
		world.connect(each, func(_id: int, species: String, place: Vector3) -> void: heard[species + " " + each] = place)
	world.order_hold(deer)
	var at := world.get_animal(deer).position
	var camera := look(at + Vector3(0, 1, 20), at)
	await run(1.0)
	var hit := world.shoot(camera.position, at + Vector3.UP * 0.8 - camera.position, 5.0)
	expect(hit != null and hit.id == deer and hit.zone in [Veld.ZONE_CHEST, Veld.ZONE_BELLY], "a hit in the trunk")
	expect(world.shoot(camera.position, Vector3.UP, 5.0) == null, "a miss")
	world.order_release(deer)
	await run(3.0)
	expect(world.explain(deer).contains("flee"), "a reason")
	world.hurt(deer, 1000.0)
	await run(3.0)
	expect(heard.size() == 4 and heard.has("deer animal_died"), "four signals, but had %s" % heard)
	expect(world.get_animal(deer) == null and world.move_carcass(deer, Vector3(0, 0, 50), 0.0), "a carcass")
	await run(0.1)
	hit = world.cast_ray(Vector3(0, 0.15, 40), Vector3(0.0, 0.0, 1.0))
	hit = hit if hit != null else world.cast_ray(Vector3(5, 0.15, 50), Vector3.LEFT)
	expect(hit != null and hit.dead and world.get_species_id(hit.species) == "deer", "to hit it out of view")
	expect(world.harvest(deer, 1000.0) > 50.0 and world.get_carcasses().is_empty(), "its meat")


func test_noise_scares_and_wolves_bite_at_night() -> void:
	field(200.0)
	var world := new_world()
	var deer := herd(world, "deer", 1, Vector3(-60, 0, 0)).get_animals()[0]
	herd(world, "night_wolf", 3, Vector3(40, 0, 0))
	var actor: VeldActor3D = put(VeldActor3D.new(), Vector3(20, 1.7, 0))
	var wounds: Array[float] = []
	actor.bitten.connect(func(_animal: int, damage: float) -> void: wounds.append(damage))
	world.make_noise(Vector3(-55, 0, 0), 30.0)
	expect(await run_until(4.0, func() -> bool: return world.get_animal(deer).speed > 3.0), "the deer to run")
	world.hour = 23.0
	expect(await run_until(40.0, func() -> bool: return not wounds.is_empty()), "a bite")


func test_only_what_is_in_view_is_drawn_with_a_mesh_or_two_for_each_form() -> void:
	field(400.0)
	var world := new_world()
	herd(world, "deer", 60, Vector3(0, 0, -40), 30.0)
	herd(world, "sheep", 60, Vector3(0, 0, -40), 30.0)
	var steps: Array[Vector3] = []
	world.footstep.connect(func(_animal: int, _species: String, at: Vector3, _speed: float) -> void: steps.append(at))
	var camera := look(Vector3(0, 2, 10), Vector3(0, 0, -40))
	world.make_noise(Vector3(0, 0, -60), 60.0)
	await run(2.0)
	var total := 0
	for count in drawn_by(world):
		total += count
	expect(drawn_by(world).size() <= 12 and total > 90, "at most two meshes for each of six forms, but had %s" % [drawn_by(world)])
	expect(not steps.is_empty() and absf(steps[0].y) < 0.05, "footsteps on the ground")
	camera.position.z = 150.0
	camera.rotate_y(PI)
	await run(0.1)
	expect(drawn_by(world).is_empty(), "nothing behind the camera")


func test_flocks_and_critters_are_drawn_and_are_no_animals() -> void:
	field()
	var world := new_world()
	put(VeldFlock3D.new(), Vector3(0, 0, -30), {"species": "starling", "count": 100}, world)
	look(Vector3(0, 2, 5), Vector3(0, 5, -30))
	await run(1.0)
	var meshes := drawn_by(world).size()
	put(VeldCritters3D.new(), Vector3.ZERO, {"radius": 2.0}, world)
	await run(1.0)
	expect(meshes > 0 and drawn_by(world).size() > meshes and count_of(world) == 0, "birds, and then butterflies")


func test_the_nearest_get_a_skeleton_and_colliders() -> void:
	await expect_scenes({})


func test_a_baked_model_can_be_the_scene() -> void:
	var scenes: Dictionary[String, PackedScene] = {"deer": load("res://tests/files/deer.glb")}
	await expect_scenes({"animal_scenes": scenes})


func expect_scenes(properties: Dictionary) -> void:
	field()
	var world := new_world(properties.merged({"nearest_scenes": 1, "animal_layer": 4}))
	var near := herd(world, "deer", 1, Vector3.ZERO, 0.0).get_animals()[0]
	var far := herd(world, "deer", 1, Vector3(0, 0, -8), 0.0).get_animals()[0]
	world.order_hold(near)
	world.order_hold(far)
	var camera := look(Vector3(0, 1, 6), Vector3.ZERO)
	await run(1.0)
	var scene := world.get_animal_scene(near)
	expect(scene != null and world.get_animal_scene(far) == null, "a scene for the nearer")
	var head := scene.skeleton.to_global(scene.skeleton.get_bone_global_pose(scene.skeleton.find_bone("head")).origin)
	var from := head + scene.global_basis.x * 5.0
	expect(world.cast_ray(from, head - from).zone == Veld.ZONE_HEAD, "its head where the crowd has it")
	var met := get_world_3d().direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(from, head, 4))
	var collider: Object = met.get("collider")
	var shape: int = met.get("shape", -1)
	expect(VeldAnimal3D.of(collider) == scene and scene.get_zone(shape) != Veld.ZONE_UNKNOWN, "a collider there")
	camera.position.z = -14.0
	await run(0.2)
	expect(world.get_animal_scene(far) == scene and scene.animal == far, "the scene to be used again")


func test_a_baked_model_loops_and_has_one_surface() -> void:
	var deer := (load("res://tests/files/deer.glb") as PackedScene).instantiate()
	add_child(deer)
	var player := deer.find_children("*", "AnimationPlayer")[0] as AnimationPlayer
	expect(player.get_animation(&"walk").loop_mode == Animation.LOOP_LINEAR, "the walk to loop")
	expect(player.get_animation(&"death").loop_mode == Animation.LOOP_NONE, "death not to")
	var meshes := deer.find_children("*", "MeshInstance3D")
	expect(meshes.size() == 1 and (meshes[0] as MeshInstance3D).mesh.get_surface_count() == 1, "one surface")
	expect(deer.find_children("*", "BoneAttachment3D").is_empty(), "no toes")


func test_a_species_changes_the_running_game() -> void:
	field()
	var elk := VeldSpecies.new()
	elk.id = "elk"
	elk.base = "deer"
	expect([elk.get("flee_speed"), elk.get("look/plan")] == [7.5, "quadruped"], "the deer's values")
	var kinds: Array[VeldSpecies] = [elk]
	var world := new_world({"species": kinds})
	var one := herd(world, "elk", 1).get_animals()[0]
	look(Vector3(0, 2, 12), Vector3.ZERO)
	await run(0.2)
	var mass := world.get_animal(one).mass
	elk.set("body/mass", 300.0)
	elk.set("body/height", 2.6)
	await run(0.2)
	expect(is_equal_approx(world.get_animal(one).mass, 4.0 * mass), "it to be heavier")
	elk.set("brain", "[{\"do\": \"dance\"}]")
	await run(0.2)
	expect_error("dance")
	expect(world.get_animal(one) != null, "the game to go on")
	elk.set("brain", "[{\"do\": \"sleep\"}]")
	await run(2.0)
	expect(world.get_animal(one).behaviour == "sleep", "it to sleep")
	ResourceSaver.save(elk, "user://elk.tres")
	var text := FileAccess.get_file_as_string("user://elk.tres")
	expect(text.contains("body/mass = 300") and not text.contains("flee_speed"), "only changes to be stored")


func test_every_property_of_every_species_can_be_set_to_what_it_shows() -> void:
	for id in VeldSpecies.ids_of(VeldSpecies.built_in()):
		var shown := VeldSpecies.new()
		shown.id = id
		var values := VeldSpecies.values_of(VeldSpecies.built_in(), id)
		var copy := VeldSpecies.new()
		copy.id = id
		for key: String in VeldSpecies.Settings.all():
			var block: Variant = values.get(key.get_slice("/", 0))
			var members: Dictionary = block if block is Dictionary else {}
			if values.has(key) or members.has(key.get_slice("/", 1)) and key.count("/") == 1:
				copy.set(key, shown.get(key))
		var map := VeldMap.create(VeldMapSettings.new())
		expect(copy.add_to(map).is_empty() and VeldSpecies.values_of(map, id) == values, "%s to be as it was: %s" % [id, copy.add_to(map)])
