extends "suite.gd"
# The main thread's time for a frame of 500 deer in view: Veld's, and that of the nodes that Godot has for the job.
# Both move about as many at once. It checks no time: run it with `run.sh GODOT BUILD benchmark`.

const COUNT := 500
const SPREAD := 45.0
const TURNS := 5


class StockDeer extends CharacterBody3D:
	static var moving_share := 0.0

	var _agent := NavigationAgent3D.new()
	var _player: AnimationPlayer
	var _wait := 0.0
	var _is_walking := false

	func _ready() -> void:
		var model := (load("res://tests/files/deer.glb") as PackedScene).instantiate()
		var collider := CollisionShape3D.new()
		collider.shape = CapsuleShape3D.new()
		collider.position.y = 1.0
		_agent.path_height_offset = 0.5
		for child: Node in [model, collider, _agent]:
			add_child(child)
		_player = model.find_children("*", "AnimationPlayer")[0]

	func _physics_process(delta: float) -> void:
		_wait -= delta
		if _wait <= 0.0:
			_wait = randf_range(2.0, 6.0)
			_is_walking = randf() < moving_share
			_player.play(&"walk" if _is_walking else &"graze", 0.3)
			if _is_walking:
				_agent.target_position = position + Vector3.FORWARD.rotated(Vector3.UP, randf() * TAU) * 10.0
		if _is_walking:
			velocity = position.direction_to(_agent.get_next_path_position()) * 1.1
			rotation.y = atan2(velocity.x, velocity.z)
			move_and_slide()


func milliseconds_a_frame() -> float:
	await run(1.0)
	var start := Time.get_ticks_usec()
	await run(2.0)
	return (Time.get_ticks_usec() - start) / 120_000.0


func test_five_hundred_deer() -> void:
	var region: NavigationRegion3D = put(NavigationRegion3D.new())
	field(160.0).reparent(region)
	region.navigation_mesh = NavigationMesh.new()
	region.bake_navigation_mesh(false)
	for view: String in ["from a hill", "from eye level"]:
		look(Vector3(0, 35, 95) if view == "from a hill" else Vector3(0, 1.7, 66), Vector3.ZERO)
		var ratios: Array[float] = []
		for turn in TURNS:
			var empty := await milliseconds_a_frame()
			var ours := await time_veld() - empty
			var stock := await time_stock() - empty
			print("%s: Veld %.3f ms, stock nodes %.1f ms, %d%% moving" % [view, ours, stock, 100.0 * StockDeer.moving_share])
			ratios.append(stock / ours)
		ratios.sort()
		print("%s: the median is %.0f times less" % [view, ratios[TURNS >> 1]])


func time_veld() -> float:
	var world := new_world()
	for index in 50:
		herd(world, "deer", 10, Vector3.FORWARD.rotated(Vector3.UP, 2.4 * index) * (SPREAD - 5.0) * sqrt(index / 50.0))
	await run(5.0)
	var time := await milliseconds_a_frame()
	var drawn := 0
	for count in drawn_by(world):
		drawn += count
	expect(drawn >= COUNT, "all to be in view, but %d were" % drawn)
	StockDeer.moving_share = world.simulation.animals().filter(func(animal: VeldAnimal) -> bool: return animal.speed > 0.2).size() / float(COUNT)
	world.free()
	return time


func time_stock() -> float:
	var deer := put(Node3D.new())
	for index in COUNT:
		put(StockDeer.new(), Vector3.FORWARD.rotated(Vector3.UP, 2.4 * index) * SPREAD * sqrt(index / float(COUNT)), {}, deer)
	var time := await milliseconds_a_frame()
	deer.free()
	return time
