@tool
@icon("../icons/replicator.svg")
class_name VeldReplicator
extends Node
## Shares its parent [VeldWorld3D] over Godot's multiplayer. The authority simulates, and the rest draw.
##
## A client gets the animals, the common signals and the hour. It is sent what lies round the [VeldActor3D]
## that it is the authority of, or if it has none, round its camera. To shoot, it should ask the server.

const Events := preload("../session/events.gd")
const REPORT_SECONDS := 0.5

## Updates a second.
@export_range(1.0, 60.0, 1.0) var rate := 10.0
## A client is sent the animals within this distance.
@export_range(10.0, 2000.0, 1.0, "suffix:m") var radius := 150.0

var _world: VeldWorld3D
# On the server: where each client that has the scene is looking from.
var _cameras: Dictionary[int, Vector3] = {}
var _events: Array[VeldEvent] = []
var _wait := 0.0


func _enter_tree() -> void:
	_world = get_parent() as VeldWorld3D
	if _world != null and not Engine.is_editor_hint():
		_world.event_happened.connect(_on_event)
		_take_role()


func _exit_tree() -> void:
	if _world != null and not Engine.is_editor_hint():
		_world.event_happened.disconnect(_on_event)


func _process(delta: float) -> void:
	if _world == null or Engine.is_editor_hint():
		return
	_take_role()
	if _world.playback != null:
		_world.playback.advance(delta)
	_wait -= delta
	if _wait > 0.0 or not _is_connected() or not _world.is_running():
		return
	if _world.playback == null:
		_wait = maxf(_wait + 1.0 / rate, 0.0)
		_send()
	else:
		_wait = REPORT_SECONDS
		var camera := get_viewport().get_camera_3d()
		var from := camera.global_position if camera != null else _world.global_position
		_report.rpc_id(get_multiplayer_authority(), from, _species_hash())


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is VeldWorld3D:
		return []
	return ["Make this a child of a VeldWorld3D."]


func _is_connected() -> bool:
	var peer := multiplayer.multiplayer_peer
	return peer != null and peer.get_connection_status() == MultiplayerPeer.CONNECTION_CONNECTED


func _take_role() -> void:
	var peer := multiplayer.multiplayer_peer
	var is_online := peer != null and peer.get_connection_status() != MultiplayerPeer.CONNECTION_DISCONNECTED
	var is_client := is_online and not is_multiplayer_authority()
	if is_client != (_world.playback != null):
		# Two updates and a little hide one that is lost.
		_world.playback = VeldCuePlayback.create(2.5 / rate) if is_client else null


func _species_hash() -> int:
	return hash(VeldSpecies.ids_of(_world.get_species_map()))


func _on_event(event: VeldEvent) -> void:
	if not _cameras.is_empty() and Events.SIGNALS.has(event.kind) and event.kind != Veld.EVENT_KIND_SCATTER:
		_events.append(event)


func _send() -> void:
	var players: Dictionary[int, Vector3] = {}
	for actor in _world.get_actors():
		players[actor.get_multiplayer_authority()] = actor.global_position
	var size := Veld.cue_packet_bytes()
	for peer: int in _cameras.keys():
		if not multiplayer.get_peers().has(peer):
			_cameras.erase(peer)
			_world.watch_for_peer(peer, Vector3.ZERO, 0.0)
			continue
		var centre := players[peer] if players.has(peer) else _cameras[peer]
		_world.watch_for_peer(peer, centre, radius)
		var packets := _world.simulation.pack_cues(null, Vector2(centre.x, centre.z), radius)
		for start in range(0, packets.size(), size):
			_receive_cues.rpc_id(peer, packets.slice(start, start + size))
		_send_events(peer, centre)
	_events.clear()


func _send_events(peer: int, centre: Vector3) -> void:
	var near := []
	for event in _events:
		if Vector2(event.position.x - centre.x, event.position.z - centre.z).length() <= radius:
			near.append([Events.kind_of(event), event.subject.id, event.species, event.position])
	if not near.is_empty():
		_receive_events.rpc_id(peer, near)


@rpc("any_peer", "unreliable")
func _report(camera: Vector3, species: int) -> void:
	const FARTHEST := 1e6
	var peer := multiplayer.get_remote_sender_id()
	if _world == null or not _world.is_running() or not is_multiplayer_authority() or not camera.length() < FARTHEST:
		return
	if species == _species_hash():
		_cameras[peer] = camera
	_receive_clock.rpc_id(peer, _world.hour, _world.simulation.clock().day_seconds, _species_hash())


@rpc("authority", "unreliable")
func _receive_clock(hour: float, day_seconds: float, species: int) -> void:
	if species != _species_hash():
		_world.report("The server has other species than this client, so it sends no animals.")
	_world.day_seconds = day_seconds
	_world.hour = hour


@rpc("authority", "unreliable")
func _receive_cues(packet: PackedByteArray) -> void:
	if _world.playback != null:
		_world.playback.receive(packet)


@rpc("authority", "reliable")
func _receive_events(events: Array) -> void:
	# The animals are drawn this far behind.
	await get_tree().create_timer(2.5 / rate).timeout
	for event: Array in events:
		var kind: int = event[0]
		var species: int = event[2]
		_world.emit_signal(Events.SIGNALS[kind], event[1], _world.get_species_id(species), event[3])
