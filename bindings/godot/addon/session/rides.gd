@tool
extends RefCounted
# Who rides what, and the carrying of each rider's body on its mount's back.

const Actors := preload("actors.gd")
# The share of its height at which an animal that is not drawn has its back.
const BACK_HEIGHT := 0.72


class Ride:
	var animal: int
	var body: Node3D
	var interpolation: Node.PhysicsInterpolationMode
	# The mount's, when it last carried the body.
	var yaw: float


# By the instance id of the actor.
var _rides: Dictionary[int, Ride] = {}


func mount_of(actor: VeldActor3D) -> int:
	return _rides[actor.get_instance_id()].animal if _rides.has(actor.get_instance_id()) else 0


func would_carry(world: VeldWorld3D, id: int, actor: VeldActor3D) -> bool:
	var animal := world.get_animal(id)
	return animal != null and world.simulation.can_mount(animal.handle, world.get_actor_handle(actor))


func begin(world: VeldWorld3D, id: int, actor: VeldActor3D) -> bool:
	if world.playback != null:
		return world.report("A client cannot mount. Ask the server to, and follow get_seat().")
	var animal := world.get_animal(id)
	if animal == null or not world.simulation.mount(animal.handle, world.get_actor_handle(actor)):
		return false
	_seat(world, actor, animal)
	return true


func steer(world: VeldWorld3D, actor: VeldActor3D, direction: Vector3, speed: float) -> bool:
	var animal := _ridden_by(world, actor)
	var reins := VeldReins.new()
	reins.direction = Vector2(direction.x, direction.z)
	reins.speed = speed
	return animal != null and world.simulation.ride(animal.handle, reins)


func dismount(world: VeldWorld3D, actor: VeldActor3D) -> bool:
	var animal := _ridden_by(world, actor)
	_end(actor.get_instance_id(), world.simulation.dismount(animal.handle) if animal != null else _fallen(world, actor))
	return true


# Call once the animals have been posed. A handler may end any ride.
func carry(world: VeldWorld3D) -> void:
	for key: int in _rides.keys():
		var actor := instance_from_id(key) as VeldActor3D
		if actor == null or not _rides.has(key):
			continue
		var animal := _ridden_by(world, actor)
		if animal == null:
			_end(key, _fallen(world, actor))
		else:
			actor.seated.emit(_place(world, actor, animal, world.get_seat(animal.id)))


# Takes up the rides of a save that has just been loaded.
func adopt(world: VeldWorld3D, actors: Actors) -> void:
	end_all()
	for animal: VeldAnimal in world.simulation.animals():
		if animal.rider != 0 and actors.node_of(animal.rider) != null:
			_seat(world, actors.node_of(animal.rider), animal)


func end_all() -> void:
	for key: int in _rides.keys():
		_end(key, Vector3.INF)


func end_those_gone(world: VeldWorld3D) -> void:
	for key: int in _rides.keys():
		var actor := instance_from_id(key) as VeldActor3D
		if actor == null or actor.get_world() != world:
			_end(key, Vector3.INF)


func _seat(world: VeldWorld3D, actor: VeldActor3D, animal: VeldAnimal) -> void:
	var ride := Ride.new()
	ride.animal = animal.id
	ride.body = actor.get_body()
	ride.interpolation = ride.body.physics_interpolation_mode
	_rides[actor.get_instance_id()] = ride
	# It is moved in each drawn frame, and not in each physics frame.
	ride.body.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_place(world, actor, animal, world.get_seat(animal.id))
	actor.mounted.emit(animal.id)


# Returns the seat, or the one that stood in for it.
func _place(world: VeldWorld3D, actor: VeldActor3D, animal: VeldAnimal, seat: VeldSeat) -> VeldSeat:
	var upright := Quaternion(Vector3.UP, animal.smooth_yaw)
	if seat == null:
		seat = VeldSeat.new()
		seat.position = animal.smooth_position + Vector3.UP * BACK_HEIGHT * animal.scale * _setting(world, animal, "body.height")
		seat.rotation = upright
		seat.half_width = 0.4 * animal.scale * _setting(world, animal, "body.radius")
	var ride := _rides[actor.get_instance_id()]
	ride.yaw = animal.smooth_yaw
	var turn := Basis(upright.slerp(seat.rotation.normalized(), actor.lean)) * Basis(Vector3.UP, PI)
	if _has_body(ride):
		_move(ride.body, turn, seat.position - turn.y * actor.hip_height)
	return seat


# With no finite place, the body is only set upright.
func _end(key: int, ground: Vector3) -> void:
	var ride: Ride = _rides.get(key)
	var actor := instance_from_id(key) as VeldActor3D
	if not _rides.erase(key):
		return
	if is_instance_valid(ride.body):
		ride.body.physics_interpolation_mode = ride.interpolation
	if _has_body(ride):
		# The origin of a body whose hips are low is that far above its feet.
		var origin := ground + Vector3.UP * maxf(actor.height / 2.0 - actor.hip_height, 0.0) if ground.is_finite() else ride.body.global_position
		_move(ride.body, Basis(Vector3.UP, ride.yaw + PI), origin)
		ride.body.reset_physics_interpolation()
	if actor != null:
		actor.dismounted.emit(ride.animal)


func _ridden_by(world: VeldWorld3D, actor: VeldActor3D) -> VeldAnimal:
	var animal := world.get_animal(mount_of(actor))
	return animal if animal != null and animal.rider == world.get_actor_handle(actor) else null


# Where the world has put a rider. One whose mount has died since the last tick is still in the stirrups.
static func _fallen(world: VeldWorld3D, actor: VeldActor3D) -> Vector3:
	var at := world.simulation.actor_position(world.get_actor_handle(actor))
	var surface := world.simulation.surface(at)
	return Vector3(at.x, surface.height, at.z) if surface.loaded else at


static func _has_body(ride: Ride) -> bool:
	return is_instance_valid(ride.body) and ride.body.is_inside_tree()


static func _move(body: Node3D, turn: Basis, origin: Vector3) -> void:
	body.global_transform = Transform3D(turn * Basis.from_scale(body.global_basis.get_scale()), origin)


static func _setting(world: VeldWorld3D, animal: VeldAnimal, key: String) -> float:
	return world.get_species_map().species_setting(animal.species, key)
