extends "suite.gd"
# Each way in which a scene can have its ground.


func hills(at: Vector3) -> float:
	return 3.0 * sin(at.x / 13.0) + 2.0 * cos(at.z / 9.0) + 0.05 * at.x


func heightmap(side: int) -> HeightMapShape3D:
	var heights := PackedFloat32Array()
	for row in side:
		for column in side:
			heights.append(hills(Vector3(column, 0.0, row)))
	var shape := HeightMapShape3D.new()
	shape.map_width = side
	shape.map_depth = side
	shape.map_data = heights
	return shape


func hill_mesh(cells: int, cell: float) -> ConcavePolygonShape3D:
	var faces := PackedVector3Array()
	for row in cells:
		for column in cells:
			for corner: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)]:
				var at := Vector3(column + corner.x - cells / 2.0, 0.0, row + corner.y - cells / 2.0) * cell
				faces.append(at + Vector3.UP * hills(at))
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	return shape


# Deer graze, and flee a player, with their feet on the colliders.
func expect_life(home: Vector3, properties := {}, tolerance := 0.1) -> void:
	var world := new_world(properties)
	herd(world, "deer", 6, home)
	var player := put(Node3D.new(), home + Vector3(0.0, 1.0, 70.0))
	player.add_child(VeldActor3D.new())
	await run(1.0)
	var before := middle_of(world.get_animal_positions())
	expect(world.get_animal_positions().size() == 6, "six deer")
	var worst := 0.0
	for step in 12:
		if step == 4:
			player.position = middle_of(world.get_animal_positions()) + Vector3(5.0, 1.0, 0.0)
		await run(0.5)
		for at in world.get_animal_positions():
			var ray := PhysicsRayQueryParameters3D.create(at + Vector3.UP * 1.5, at + Vector3.DOWN * 1.5)
			var floor_at: Vector3 = get_world_3d().direct_space_state.intersect_ray(ray).get("position", Vector3.INF)
			worst = maxf(worst, absf(floor_at.y - at.y))
	expect(worst < tolerance, "feet on the ground, but one was %.2f m off" % worst)
	expect(middle_of(world.get_animal_positions()).distance_to(before) > 8.0, "them to flee")


func test_a_heightmap() -> void:
	solid(heightmap(129))
	await expect_life(Vector3(5, 0, 5))


func test_a_heightmap_that_is_moved_turned_and_scaled() -> void:
	solid(heightmap(65), Vector3(900, -40, -300), {"rotation": Vector3(0, 0.6, 0), "scale": Vector3.ONE * 2.5})
	await expect_life(Vector3(900, 0, -300))


func test_a_mesh() -> void:
	solid(hill_mesh(50, 3.0))
	await expect_life(Vector3.ZERO)


func test_a_tilted_box() -> void:
	box(Vector3(150, 2, 150), Vector3.ZERO, {"rotation": Vector3(0.15, 0.3, 0)})
	await expect_life(Vector3.ZERO)


func test_an_endless_plane() -> void:
	solid(WorldBoundaryShape3D.new(), Vector3(0, 3, 0))
	await expect_life(Vector3(400, 0, 0))


func test_a_plane_that_catches_what_falls_is_no_ground() -> void:
	solid(hill_mesh(50, 3.0))
	solid(WorldBoundaryShape3D.new(), Vector3(0, -50, 0))
	var world := new_world()
	herd(world, "deer", 1, Vector3.ZERO, 0.0)
	expect(world.get_animal_positions()[0].y > 1.5 and world.simulation.info().bounds.size.x < 160.0, "only the hills")


func test_a_herd_that_is_left_just_under_the_terrain_stands_on_it() -> void:
	solid(hill_mesh(30, 3.0))
	box(Vector3(120, 1, 120), Vector3(0, -12, 0))
	var world := new_world()
	herd(world, "deer", 1, Vector3.ZERO, 0.0)
	expect(world.get_animal_positions()[0].y > 1.5, "it on the hills")


func test_csg() -> void:
	put(CSGBox3D.new(), Vector3.ZERO, {"size": Vector3(150, 1, 150), "use_collision": true})
	await expect_life(Vector3.ZERO)


func test_a_grid_map() -> void:
	var tile := BoxShape3D.new()
	tile.size = Vector3(8, 1, 8)
	var grid := GridMap.new()
	grid.cell_size = tile.size
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [tile, Transform3D.IDENTITY])
	for cell in 256:
		grid.set_cell_item(Vector3i(cell % 16 - 8, 0, (cell >> 4) - 8), 0)
	put(grid)
	await expect_life(Vector3.ZERO)


func test_a_terrain_add_on() -> void:
	solid(hill_mesh(70, 2.0), Vector3.ZERO, {"collision_layer": 2})
	await expect_life(Vector3.ZERO, {"ground_mask": 1, "height_function": hills, "terrain_area": Rect2(-70, -70, 140, 140)})


func test_floors() -> void:
	solid(hill_mesh(50, 3.0))
	await expect_life(Vector3.ZERO, {"ground_source": VeldWorld3D.GroundSource.FLOORS})


func test_the_scenes_navigation_mesh() -> void:
	var region := NavigationRegion3D.new()
	put(region)
	solid(hill_mesh(40, 3.0)).reparent(region)
	region.navigation_mesh = NavigationMesh.new()
	region.navigation_mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	region.bake_navigation_mesh(false)
	await expect_life(Vector3.ZERO, {"ground_source": VeldWorld3D.GroundSource.NAVIGATION_MESH})


func test_ground_that_comes_late() -> void:
	var world := new_world()
	herd(world, "sheep", 3)
	await run(0.1)
	expect_error("There is no ground")
	field()
	await run(0.1)
	expect(world.get_animal_positions().size() == 3, "it to start")


func test_animals_go_round_walls_and_under_roofs() -> void:
	field()
	box(Vector3(0.2, 2, 30), Vector3(8, 1, 0))
	box(Vector3(10, 0.3, 10), Vector3(20, 3, 0))
	var world := new_world()
	var sheep := herd(world, "sheep", 1).get_animals()[0]
	expect(world.cast_ray(Vector3(15, 0.5, 0), world.get_animal(sheep).position + Vector3(-15, 0, 0)) == null, "the wall to stop a shot")
	world.order_go(sheep, Vector3(20, 0, 0), 3.0)
	await run_until(30.0, func() -> bool: return world.get_animal(sheep).position.x > 8.0)
	expect(absf(world.get_animal(sheep).position.z) > 15.0, "it to go round")
	expect(await reaches(world, sheep, Vector3(20, 0, 0)), "it to stand under the roof")


func test_two_storeys_are_found_unasked() -> void:
	field(80.0)
	box(Vector3(20, 0.4, 20), Vector3(0, 3.8, 0))
	box(Vector3(16.5, 0.4, 6), Vector3(17.9, 1.8, 0), {"rotation": Vector3(0, 0, -atan(0.25))})
	var world := new_world()
	var below := herd(world, "sheep", 1, Vector3.ZERO).get_animals()[0]
	var above := herd(world, "sheep", 1, Vector3(0, 4, 0)).get_animals()[0]
	expect(absf(world.get_animal(below).position.y) < 0.1, "one below")
	expect(absf(world.get_animal(above).position.y - 4.0) < 0.1, "one above")
	expect(await reaches(world, below, Vector3(-5, 4, 5)), "it to climb the ramp")


func test_features_come_and_go_on_heights() -> void:
	await expect_features(VeldWorld3D.GroundSource.HEIGHTS)


func test_features_come_and_go_on_floors() -> void:
	await expect_features(VeldWorld3D.GroundSource.FLOORS)


func expect_features(source: VeldWorld3D.GroundSource) -> void:
	field(40.0)
	box(Vector3(18, 2, 0.4), Vector3(-11, 1, 5))
	box(Vector3(18, 2, 0.4), Vector3(11, 1, 5))
	var gate: VeldGate3D = put(VeldGate3D.new(), Vector3(0, 0, 5))
	var world := new_world({"ground_source": source})
	var sheep := herd(world, "sheep", 1, Vector3(0, 0, -5), 1.0).get_animals()[0]
	expect(not await reaches(world, sheep, Vector3(0, 0, 12), 10.0), "a shut gate to hold it")
	gate.open = true
	expect(await reaches(world, sheep, Vector3(0, 0, 12), 10.0), "an open gate to let it through")
	var cart := put(VeldObstacle3D.new(), Vector3(0, 0, 3.4), {"size": Vector3(7, 2, 2)})
	expect(not await reaches(world, sheep, Vector3(0, 0, -5), 10.0), "an obstacle to hold it")
	cart.position.x = 14.0
	expect(await reaches(world, sheep, Vector3(0, 0, -5), 10.0), "it to pass when that has moved")
	var wood := put(VeldCover3D.new(), Vector3(-12, 0, -12), {"size": Vector3(8, 4, 8)})
	expect(world.simulation.surface(Vector3(-12, 0, -12)).forest, "cover")
	wood.free()
	expect(not world.simulation.surface(Vector3(-12, 0, -12)).forest, "no cover")
	put(VeldWater3D.new(), Vector3(12, 1.5, -12), {"size": Vector3(12, 1, 12)})
	expect(absf(world.simulation.surface(Vector3(12, 0, -12)).water_depth - 1.5) < 0.1, "water")
	var school := herd(world, "fish", 5, Vector3(12, 0.5, -12), 2.0)
	await run(2.0)
	expect(school.get_animals().size() == 5, "fish in it")


func test_a_rabbit_runs_to_a_burrow_that_is_marked() -> void:
	field()
	var world := new_world()
	put(VeldPlace3D.new(), Vector3(9, 0, 0), {"kind": VeldPlace3D.Kind.BURROW})
	var rabbit := herd(world, "rabbit", 1, Vector3.ZERO, 0.5).get_animals()[0]
	await run(1.0)
	world.make_noise(Vector3(-8, 0, 0), 30.0)
	var is_hidden := func() -> bool: return world.get_animal(rabbit).activity == Veld.ANIMAL_ACTIVITY_HIDDEN
	expect(await run_until(8.0, is_hidden), "it to hide")
	expect(world.get_animal(rabbit).position.distance_to(Vector3(9, 0, 0)) < 2.5, "it to be in that burrow")
	expect(world.explain(rabbit).contains("Remembers danger"), world.explain(rabbit))


func test_the_ground_is_surveyed_again_and_keeps_its_animals() -> void:
	field()
	var world := new_world()
	var flock := herd(world, "sheep", 4)
	var before := flock.get_animals()
	box(Vector3(6, 3, 6), Vector3(30, 1.5, 0))
	expect(world.simulation.is_clear_shot(Vector3(20, 1, 0), Vector3(40, 1, 0)), "the old ground")
	expect(world.refresh_ground(), "a survey")
	expect(not world.simulation.is_clear_shot(Vector3(20, 1, 0), Vector3(40, 1, 0)), "the new ground")
	expect(flock.get_animals() == before, "the same sheep")
