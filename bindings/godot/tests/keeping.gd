extends "suite.gd"
# Taming, riding and herding.

const STAGES: Array[String] = ["wary", "tolerant", "owned"]

var _heard := PackedStringArray()


# An actor under a body of its own, whose signals are written down.
func person(at: Vector3, properties := {}) -> VeldActor3D:
	var actor: VeldActor3D = put(VeldActor3D.new(), Vector3.ZERO, properties.merged({"name": "Actor"}), put(Node3D.new(), at, {"name": "Body"}))
	actor.tameness_changed.connect(func(_animal: int, tameness: int) -> void: _heard.append(STAGES[tameness]))
	actor.mounted.connect(func(_animal: int) -> void: _heard.append("on"))
	actor.dismounted.connect(func(_animal: int) -> void: _heard.append("off"))
	actor.mount_shied.connect(func(_animal: int, threw: bool) -> void: _heard.append("threw" if threw else "shied"))
	actor.mount_refused.connect(func(_animal: int) -> void: _heard.append("refused"))
	return actor


func grown(world: VeldWorld3D, species: String) -> int:
	for id in herd(world, species, 4, Vector3.ZERO, 6.0).get_animals():
		if world.get_animal(id).growth >= 1.0:
			return id
	return 0


func test_feeding_tames_and_trust_is_saved() -> void:
	field()
	var world := new_world({"seed": 1})
	var actor := person(Vector3(20, 0, 0))
	var stranger: VeldActor3D = put(VeldActor3D.new(), Vector3(50, 0, 50), {}, world)
	var horse := grown(world, "horse")
	for meal in 4:
		world.feed(horse, actor, 2.0)
		await run(0.1)
	expect(_heard == PackedStringArray(["tolerant", "owned"]), "two stages, but had %s" % _heard)
	var save := world.save_game()
	world.set_trust(horse, stranger, 0.25)
	expect(world.get_trust(horse, actor) == 0.0 and world.get_trust(horse, stranger) == 0.25, "its trust to move")
	world.load_game(save)
	expect(world.get_animals_owned_by(actor).has(horse) and world.get_animals_owned_by(stranger).is_empty(), "its saved owner")
	expect((world.get_child(1) as VeldHerd3D).get_animals().has(horse), "its node still to list it")
	expect(await run_until(20.0, func() -> bool: return world.get_animal(horse).position.distance_to(actor.global_position) < 6.0), "it to follow")
	expect(not world.feed(horse, null), "no feeding by nobody")
	expect_error("Expected a VeldActor3D")


func test_bait_and_company_win_trust() -> void:
	field()
	var world := new_world({"seed": 1})
	var actor := person(Vector3(6, 0, 0), {"strength": 0.3})
	var pig := herd(world, "pig", 1, Vector3.ZERO, 0.0).get_animals()[0]
	await run(3.0)
	expect(world.get_trust(pig, actor) == 0.0, "no trust for nothing")
	actor.tamer = true
	expect(await run_until(10.0, func() -> bool: return world.get_trust(pig, actor) > 0.0), "trust from company")
	expect(world.place_bait(Vector3(2, 0, 0), 2.0, actor, 3.0) != 0, "bait")
	expect(await run_until(40.0, func() -> bool: return _heard.has("owned")), "trust from bait")


func test_a_rider_sits_on_the_seat_and_is_saved_there() -> void:
	field(200.0)
	var world := new_world({"seed": 1})
	var actor := person(Vector3(3, 0, 0), {"lean": 1.0})
	var body := actor.get_body()
	put(Camera3D.new(), Vector3(0, 2, 5), {"current": true}, body)
	var horse := grown(world, "horse")
	var on_foot := world.save_game()
	expect(actor.can_mount(horse) and actor.mount(horse) and actor.get_mount() == horse, "to mount")
	actor.ride(Vector3.RIGHT, 8.0)
	await run(3.0)
	var in_the_saddle := world.save_game()
	var saved_at := body.position
	for frame in 60:
		await get_tree().process_frame
		expect(body.to_global(Vector3.UP * actor.hip_height).distance_to(world.get_seat(horse).position) < 0.001, "its hips on the seat")
	expect(body.position.x > saved_at.x + 7.0 and (-body.basis.z).x > 0.9, "to go and face east")
	world.load_game(on_foot)
	expect(not actor.is_riding() and body.basis.y.is_equal_approx(Vector3.UP), "to be on foot, as saved")
	world.load_game(in_the_saddle)
	expect(actor.get_mount() == horse and body.position.distance_to(saved_at) < 0.5, "to ride, as saved")
	await run(1.0)
	expect(body.position.x > saved_at.x + 7.0, "the saved reins")
	expect(await run_until(20.0, func() -> bool: return _heard.has("refused")), "it to refuse the edge")
	expect(actor.dismount() and absf(body.position.y) < 0.01, "to stand on the ground")
	expect(body.position.distance_to(world.get_animal(horse).position) > 1.0, "to stand beside it")
	expect(_heard == PackedStringArray(["on", "off", "on", "refused", "off"]), "a signal for each, but had %s" % _heard)


func test_a_ride_ends_with_a_throw_a_death_or_the_world() -> void:
	field()
	var world := new_world({"seed": 1})
	var actor := person(Vector3(3, 0, 0))
	var zebra := grown(world, "zebra")
	expect(not actor.can_mount(zebra) and not actor.mount(zebra), "a wild zebra to refuse")
	expect_error("trusts")
	var ends: Array[Callable] = [world.set_trust.bind(zebra, actor, 0.1), world.hurt.bind(zebra, 1000.0)]
	for end in ends:
		world.set_trust(zebra, actor, 1.0)
		expect(actor.can_mount(zebra) and actor.mount(zebra), "a tame one to carry")
		await run(0.2)
		expect(actor.get_body().position.y > 0.1, "to be carried, though nothing is drawn")
		end.call()
		await run(0.2)
		expect(not actor.is_riding() and absf(actor.get_body().position.y) < 0.01, "to fall to the ground")
	expect(_heard.count("threw") == 1 and _heard.count("off") == 2, "one throw in two falls, but had %s" % _heard)
	expect(not actor.can_mount(grown(world, "cow")), "no riding of cows")
	var horse := grown(world, "horse")
	actor.mount(horse)
	var body := actor.get_body()
	body.remove_child(actor)
	await run(0.1)
	body.add_child(actor)
	expect(not actor.is_riding() and world.get_animal(horse).rider == 0, "no ride for one who has left")
	expect(body.physics_interpolation_mode == PHYSICS_INTERPOLATION_MODE_INHERIT, "its body to be as it was")
	actor.mount(horse)
	world.stop()
	expect(not actor.is_riding(), "no ride in a world that has stopped")


func test_a_dog_drives_a_flock_through_a_save_and_is_called_off() -> void:
	field()
	var world := new_world({"seed": 1})
	var actor := person(Vector3(0, 0, 30))
	var sheep := herd(world, "sheep", 6, Vector3(-10, 0, 0)).get_animals()
	var dog := herd(world, "dog", 1, Vector3(-20, 0, 10), 0.0).get_animals()[0]
	var pen := Vector3(20, 0, 0)
	world.animal_arrived.connect(func(id: int, _species: String, _at: Vector3) -> void: _heard.append(str(id)))
	expect(world.order_herd(dog, sheep[0], pen), "an order")
	await run(3.0)
	world.load_game(world.save_game())
	expect(world.get_order(dog) == Veld.ORDER_KIND_HERD and world.get_order(sheep[0]) == Veld.ORDER_KIND_RELEASE, "the saved order")
	expect(await run_until(90.0, func() -> bool: return _heard.has(str(dog))), "the drive to end")
	expect(world.get_animals_near(pen, 8.0).size() >= 6, "the flock at the pen")
	var is_near := func(place: Vector3) -> bool: return world.get_animal(dog).position.distance_to(place) < 4.0
	world.order_come(dog, actor)
	expect(await run_until(20.0, is_near.bind(actor.global_position)), "it to come")
	expect(world.set_home(dog, Vector3(-15, 0, 30)) and world.order_home(dog), "a new home")
	expect(await run_until(30.0, is_near.bind(Vector3(-15, 0, 30))), "it to go there")
