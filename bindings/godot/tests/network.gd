extends "suite.gd"
# Two processes on loopback. The server tells the client, by a way of its own, where its animals were.

var _world: VeldWorld3D
# On the client: where it has drawn its animals in each frame.
var _drawn: Array[PackedVector3Array] = []
var _worst := 0.0
var _checks := 0
var _is_over := false


func test_a_client_shows_the_servers_animals() -> void:
	name = "Network"
	field(300.0)
	var is_server := OS.get_cmdline_user_args()[1] == "server"
	var port := OS.get_cmdline_user_args()[2].to_int()
	_world = new_world({"name": "World", "seed": 1 if is_server else 2})
	var flock := herd(_world, "sheep", 60, Vector3.ZERO, 12.0)
	herd(_world, "deer", 5, Vector3(20, 0, 0))
	var replicator := VeldReplicator.new()
	replicator.name = "Replicator"
	_world.add_child(replicator)
	await run(0.1)
	var peer := ENetMultiplayerPeer.new()
	peer.set_bind_ip("127.0.0.1")
	expect((peer.create_server(port) if is_server else peer.create_client("127.0.0.1", port)) == OK, "a socket")
	multiplayer.multiplayer_peer = peer
	if is_server:
		await _serve(flock)
	else:
		await _watch()


func _serve(flock: VeldHerd3D) -> void:
	expect(await run_until(60.0, func() -> bool: return not multiplayer.get_peers().is_empty()), "a client")
	_world.hour = 17.0
	await run(2.0)
	_world.make_noise(Vector3(5, 0, 5), 50.0)
	_world.hurt(flock.get_animals()[0], 1000.0)
	for check in 6:
		await run(0.5)
		_compare.rpc(_world.get_animal_positions())
	await run(2.0)
	_finish.rpc()
	await run_until(20.0, func() -> bool: return multiplayer.get_peers().is_empty())


func _watch() -> void:
	var deaths: Array[String] = []
	_world.animal_died.connect(func(_animal: int, species: String, _at: Vector3) -> void: deaths.append(species))
	look(Vector3(0, 30, 60), Vector3.ZERO)
	await run_until(90.0, func() -> bool:
		_drawn.append(_world.get_animal_positions())
		return _is_over)
	print("The worst animal was %.3f m from the server's." % _worst)
	expect(_checks == 6 and _worst < 0.3, "the same 64 animals in the same places")
	expect(deaths == ["sheep"] and _world.hour == 17.0, "the server's events and hour")
	expect(drawn_by(_world).size() >= 2 and _world.simulation.info().animals == 0, "them to be drawn, and not simulated")
	multiplayer.multiplayer_peer.close()


# The client plays behind, so each is looked for along the path that it is drawn on in the next second.
@rpc("reliable")
func _compare(truth: PackedVector3Array) -> void:
	var first := maxi(_drawn.size() - 30, 0)
	await run(1.0)
	for at in truth:
		var nearest := INF
		for frame: PackedVector3Array in _drawn.slice(first):
			for shown in frame:
				nearest = minf(nearest, shown.distance_to(at))
		_worst = maxf(_worst, nearest)
	_checks += 1 if truth.size() == 64 and _drawn[-1].size() == 64 else 0


@rpc("reliable")
func _finish() -> void:
	_is_over = true
