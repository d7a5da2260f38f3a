@tool
extends Node3D
# Draws what a VeldCrowd sees.

const Pool := preload("pool.gd")
const SpeciesDrawer := preload("species_drawer.gd")
# Metres that the origin of the instances moves at a time.
const ORIGIN_STEP := 64.0

var crowd: VeldCrowd
var pool: Pool
var camera := VeldCrowdCamera.new()

var _world: VeldWorld3D
# By the key of their batches.
var _drawers: Dictionary[int, SpeciesDrawer] = {}
var _settings: Array = []


func _init(world: VeldWorld3D, map: VeldMap) -> void:
	_world = world
	crowd = VeldCrowd.create(map)
	pool = Pool.new(world, crowd)
	add_child(pool)
	top_level = true
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


# Sets up `camera` and the crowd for the coming update.
func aim(from: Camera3D) -> void:
	var place := from.get_camera_transform()
	var viewport := from.get_viewport()
	var pixels := (viewport.get_visible_rect().size * viewport.get_stretch_transform().get_scale()).maxf(1.0)
	var projection := from.get_camera_projection()
	camera.position = place.origin
	camera.forward = -place.basis.z
	camera.up = place.basis.y
	camera.width = pixels.x
	camera.height = pixels.y
	camera.range = minf(_world.view_distance, from.far)
	camera.origin = place.origin.snappedf(ORIGIN_STEP)
	# An off-centre frustum is taken as the centred one that holds it.
	var half_height := (1.0 + maxf(absf(projection.z.x), absf(projection.z.y))) / projection.y.y
	camera.field_of_view = 2.0 * atan(half_height) if not projection.is_orthogonal() else 1.0
	camera.orthographic_height = 2.0 * half_height if projection.is_orthogonal() else 0.0
	var wanted := [_world.detail, _world.most_animated, _world.nearest_scenes, _world.scene_distance, _world.cast_shadows]
	if wanted != _settings:
		_settings = wanted
		_configure()


# Call after the crowd's update.
func show_crowd(species_ids: PackedStringArray) -> void:
	var batches: Array[VeldCrowdBatch] = []
	batches.assign(crowd.batches())
	var drawers: Array[SpeciesDrawer] = []
	for index in batches.size():
		drawers.append(_drawer_for(index, batches[index]))
	var hidden := pool.assign(batches, drawers, species_ids, camera)
	var details: Dictionary[SpeciesDrawer, int] = {}
	for index in batches.size():
		var batch := batches[index]
		var drawer := drawers[index]
		if not details.has(drawer):
			drawer.position = camera.origin
			drawer.upload_poses(crowd, index, batch)
		details[drawer] = details.get(drawer, 0) | 1 << batch.detail
		drawer.show_batch(crowd, index, batch, hidden, _world)
	for key in _drawers:
		_drawers[key].hide_all_but(details[_drawers[key]] if details.has(_drawers[key]) else 0)


# A species has a model for each form, and for each stage of a carcass.
func _drawer_for(index: int, batch: VeldCrowdBatch) -> SpeciesDrawer:
	var key := batch.species << 16 | batch.form << 8 | batch.eaten
	if _drawers.has(key):
		if _drawers[key].revision == batch.revision:
			return _drawers[key]
		_drawers[key].hide()
		_drawers[key].queue_free()
	_drawers[key] = SpeciesDrawer.new(crowd.batch_model(index), batch.revision)
	add_child(_drawers[key])
	return _drawers[key]


func _configure() -> void:
	const SHADOW_MARGIN := 6.0
	var settings := VeldCrowdSettings.new()
	settings.full_pixels /= _world.detail
	settings.near_pixels /= _world.detail
	settings.most_near = _world.most_animated
	settings.margin = SHADOW_MARGIN if _world.cast_shadows else settings.margin
	# Footsteps are heard, and colliders met, behind the camera too.
	settings.surround = maxf(_world.scene_distance if _world.nearest_scenes > 0 else 0.0, 10.0)
	crowd.set_settings(settings)
