@tool
extends Node3D
# Draws one of a species' models, with a MultiMesh for each level of detail.

const Body := preload("body.gd")
const SHADER := preload("crowd.gdshader")

var body: Body
var revision: int

var _material: ShaderMaterial
var _meshes: Dictionary[int, MultiMeshInstance3D] = {}
var _fixed_count := 0
var _live_poses: ImageTexture


func _init(model: VeldModel, model_revision: int) -> void:
	body = Body.new(model)
	revision = model_revision
	_material = body.make_material(SHADER)


# Call once a frame, with either of the model's batches.
func upload_poses(crowd: VeldCrowd, index: int, batch: VeldCrowdBatch) -> void:
	if batch.fixed_poses != _fixed_count:
		_fixed_count = batch.fixed_poses
		var table := _pose_image(crowd, index, batch, 0, _fixed_count)
		_material.set_shader_parameter(&"fixed_poses", ImageTexture.create_from_image(table))
	var rows := batch.pose_count - _fixed_count
	if rows == 0:
		return
	if _live_poses != null and rows <= _live_poses.get_height():
		_live_poses.update(_pose_image(crowd, index, batch, _fixed_count, _live_poses.get_height()))
		return
	_live_poses = ImageTexture.create_from_image(_pose_image(crowd, index, batch, _fixed_count, nearest_po2(rows)))
	_material.set_shader_parameter(&"live_poses", _live_poses)


func show_batch(crowd: VeldCrowd, index: int, batch: VeldCrowdBatch, hidden: PackedInt64Array, world: VeldWorld3D) -> void:
	if not _meshes.has(batch.detail):
		_add_mesh(batch.detail)
	var node := _meshes[batch.detail]
	var instances := node.multimesh
	if batch.instance_count > instances.instance_count:
		instances.visible_instance_count = -1
		instances.instance_count = nearest_po2(batch.instance_count)
	# The crowd has culled them already. With a box of its own, Godot does not work one out.
	var box := AABB().grow(world.view_distance + 100.0)
	if instances.custom_aabb != box:
		instances.custom_aabb = box
	instances.buffer = crowd.multimesh_buffer(index, instances.instance_count, batch.fixed_poses, hidden)
	instances.visible_instance_count = batch.instance_count
	node.layers = world.render_layers
	node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_ON if world.cast_shadows else GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	node.show()


# `details` has a bit for each that has a batch in this frame.
func hide_all_but(details: int) -> void:
	for detail in _meshes:
		if details & 1 << detail == 0:
			_meshes[detail].hide()


func _add_mesh(detail: int) -> void:
	var node := MultiMeshInstance3D.new()
	node.multimesh = MultiMesh.new()
	node.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	node.multimesh.use_custom_data = true
	node.multimesh.mesh = body.make_mesh(detail)
	node.material_override = _material
	node.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	_meshes[detail] = node
	add_child(node)


static func _pose_image(crowd: VeldCrowd, index: int, batch: VeldCrowdBatch, first: int, rows: int) -> Image:
	var texels := crowd.joint_texels(index, first, rows * batch.joint_count)
	return Image.create_from_data(2 * batch.joint_count, rows, false, Image.FORMAT_RGBAF, texels)
