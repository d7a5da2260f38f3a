@tool
extends RefCounted
# A species' model as Godot resources: its coats, its meshes, its skeleton and its colliders.

const CUSTOM_FLOATS := (
	Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT
	| Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM1_SHIFT
)
const ZONES: Dictionary[int, int] = {
	Veld.JOINT_ROLE_BODY: Veld.ZONE_CHEST,
	Veld.JOINT_ROLE_NECK: Veld.ZONE_CHEST,
	Veld.JOINT_ROLE_NECK_BASE: Veld.ZONE_CHEST,
	Veld.JOINT_ROLE_LOINS: Veld.ZONE_BELLY,
	Veld.JOINT_ROLE_SPINE: Veld.ZONE_BELLY,
	Veld.JOINT_ROLE_HEAD: Veld.ZONE_HEAD,
	Veld.JOINT_ROLE_UPPER_LEG: Veld.ZONE_LEGS,
	Veld.JOINT_ROLE_LOWER_LEG: Veld.ZONE_LEGS,
	Veld.JOINT_ROLE_FOOT: Veld.ZONE_LEGS,
}

var joints: Array[VeldJoint] = []

var _model: VeldModel
var _palettes: ImageTexture
var _texture: ImageTexture
var _skinned: ArrayMesh
var _hulls: Dictionary[int, ConvexPolygonShape3D] = {}


func _init(model: VeldModel) -> void:
	_model = model
	joints.assign(model.joints())
	var rows := model.palettes().size()
	var image := Image.create_empty(maxi(model.tints(0).size(), 1), rows, false, Image.FORMAT_RGBA8)
	for row in rows:
		var tints := model.tints(row)
		for column in tints.size():
			var tint: VeldTint = tints[column]
			image.set_pixel(column, row, Color.hex(tint.colour << 8 | (0xff if tint.glows else 0)))
	_palettes = ImageTexture.create_from_image(image)
	var info := model.info()
	if info.texture_columns > 0:
		image = Image.create_from_data(info.texture_columns, info.texture_rows, false, Image.FORMAT_RGBA8, model.texture())
		image.generate_mipmaps()
		_texture = ImageTexture.create_from_image(image)


func make_material(shader: Shader) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = shader
	material.set_shader_parameter(&"palettes", _palettes)
	material.set_shader_parameter(&"albedo_texture", _texture)
	return material


# For crowd.gdshader.
func make_mesh(detail: int) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, _model.surface_arrays(detail, false), [], {}, CUSTOM_FLOATS)
	return mesh


# A skeleton with the mesh as its child.
func make_skeleton(material: Material) -> Skeleton3D:
	var skeleton := Skeleton3D.new()
	skeleton.name = "Skeleton3D"
	for joint in joints:
		var bone := skeleton.add_bone(joint.name)
		skeleton.set_bone_parent(bone, joint.parent)
		skeleton.set_bone_rest(bone, _transform_of(joint.rest))
	if _skinned == null:
		_skinned = ArrayMesh.new()
		_skinned.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, _model.surface_arrays(Veld.DETAIL_FULL, true))
	var mesh := MeshInstance3D.new()
	mesh.mesh = _skinned
	mesh.material_override = material
	mesh.skin = skeleton.create_skin_from_rest_transforms()
	mesh.skeleton = ^".."
	skeleton.add_child(mesh)
	return skeleton


# The hull of what each large joint moves, in that joint's space. Horns are left out.
func get_hulls() -> Dictionary[int, ConvexPolygonShape3D]:
	if not _hulls.is_empty():
		return _hulls
	var tints := _model.tints(0)
	var points: Dictionary[int, PackedVector3Array] = {}
	for vertex: VeldVertex in _model.vertices(Veld.DETAIL_MINIMAL):
		var tint: VeldTint = tints[vertex.tint]
		for influence: VeldInfluence in [vertex.first, vertex.second]:
			if influence.weight > 0.3 and tint.role != "horn" and zone_of(influence.joint) != Veld.ZONE_UNKNOWN:
				points.get_or_add(influence.joint, PackedVector3Array())
				points[influence.joint].append(vertex.position)
	var binds := _model.bind_poses()
	for joint in points:
		if points[joint].size() >= 6:
			var bind: VeldJointPose = binds[joint]
			_hulls[joint] = ConvexPolygonShape3D.new()
			_hulls[joint].points = _transform_of(bind) * points[joint]
	return _hulls


# A joint with no role, such as one of a spine, has its parent's.
func zone_of(joint: int) -> int:
	while joints[joint].role == Veld.JOINT_ROLE_NONE and joints[joint].parent >= 0:
		joint = joints[joint].parent
	return ZONES.get(joints[joint].role, Veld.ZONE_UNKNOWN)


static func _transform_of(pose: VeldJointPose) -> Transform3D:
	return Transform3D(Basis(pose.rotation.normalized()) * pose.scale, pose.translation)
