@tool
extends Node3D
# What a world's camera sees: its own animals and ambience, and on a client the server's animals too.

const Drawer := preload("drawer.gd")
const Session := preload("../session/session.gd")

var _world: VeldWorld3D
var _session: Session
var _revision: int
var _local: Drawer
var _remote: Drawer


func _init(world: VeldWorld3D, session: Session) -> void:
	_world = world
	_session = session
	_revision = session.revision
	_local = Drawer.new(world, session.map)
	add_child(_local)
	if world.playback != null:
		_remote = Drawer.new(world, session.map)
		add_child(_remote)


# Radians to either side that a camera sees across the ground, in coarse steps.
static func half_angle_of(camera: Camera3D) -> float:
	const STEP := PI / 8.0
	if camera.projection == Camera3D.PROJECTION_ORTHOGONAL or absf(camera.global_basis.z.y) > 0.6:
		return PI
	return minf(STEP * (ceilf(atan(1.0 / camera.get_camera_projection().x.x) / STEP) + 1.0), PI)


func find_camera() -> Camera3D:
	if Engine.is_editor_hint():
		var viewport: Viewport = Engine.get_singleton(&"EditorInterface").call(&"get_editor_viewport_3d")
		return viewport.get_camera_3d()
	if is_instance_valid(_world.camera) and _world.camera.is_inside_tree():
		return _world.camera
	return get_viewport().get_camera_3d()


# Where critters are active: at the player's feet, or where a camera that is high up looks.
func focus_of(camera: Camera3D, from: Vector3) -> Vector2:
	var surface := _session.simulation.surface(from)
	if camera != null and surface != null and surface.loaded:
		var forward := -camera.global_basis.z
		from += forward * maxf(from.y - surface.height, 0.0) / maxf(-forward.y, 0.3)
	return Vector2(from.x, from.z)


# Returns what was wrong, or nothing.
func draw(camera: Camera3D, seconds: float) -> String:
	if _revision != _session.revision:
		_revision = _session.revision
		for crowd in crowds():
			crowd.reload_species(_session.map)
	_local.aim(camera)
	_local.crowd.update(_session.simulation, _session.ambience, _local.camera, seconds)
	var problem := Veld.last_error()
	_local.show_crowd(_session.species_ids)
	if _remote != null:
		_remote.aim(camera)
		if not _remote.crowd.update_from_playback(_world.playback, _remote.camera, seconds, _session.simulation):
			problem = Veld.last_error()
		_remote.show_crowd(_session.species_ids)
	return problem


func crowds() -> Array[VeldCrowd]:
	if _remote != null:
		return [_remote.crowd, _local.crowd]
	return [_local.crowd]


func clear() -> void:
	for crowd in crowds():
		crowd.clear()


func scene_of(animal: int) -> VeldAnimal3D:
	return (_remote if _remote != null else _local).pool.in_use.get(animal)


func seat_of(animal: int) -> VeldSeat:
	var seat := crowds()[0].seat(animal)
	return seat if seat != null and seat.half_width > 0.0 else null


# What is drawn is hit by its mesh, and anything else by the simulation's capsules.
func cast_ray(from: Vector3, direction: Vector3, reach: float) -> VeldCrowdHit:
	var crowd := crowds()[0]
	var drawn := _first_drawn(crowd, from, direction.normalized(), reach)
	if drawn != null and not _session.simulation.is_clear_shot(from, drawn.position):
		drawn = null
	var solid := _session.simulation.cast_ray(from, direction, drawn.distance if drawn != null else reach)
	if solid == null or (solid.animal == 0 and solid.carcass == 0):
		return drawn
	var hit := _as_crowd_hit(solid)
	return drawn if crowd.shows(hit.id) else hit


static func _first_drawn(crowd: VeldCrowd, from: Vector3, direction: Vector3, reach: float) -> VeldCrowdHit:
	const PAST := 0.02
	var gone := 0.0
	while gone < reach:
		var hit := crowd.cast_ray(from + direction * gone, direction, reach - gone)
		if hit == null or hit.id == 0:
			break
		hit.distance += gone
		if hit.id < VeldWorld3D.FIRST_COSMETIC_ID:
			return hit
		gone = hit.distance + PAST
	return null


func _as_crowd_hit(solid: VeldRayHit) -> VeldCrowdHit:
	var hit := VeldCrowdHit.new()
	hit.position = solid.position
	hit.distance = solid.distance
	hit.zone = solid.zone
	hit.dead = solid.carcass != 0
	hit.id = solid.carcass
	if not hit.dead:
		var animal := _session.simulation.animal(solid.animal)
		hit.id = animal.id
		hit.species = animal.species
		return hit
	for carcass: VeldCarcass in _session.simulation.carcasses():
		if carcass.id == hit.id:
			hit.species = carcass.species
	return hit
