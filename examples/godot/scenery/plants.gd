@tool
extends StaticBody3D
# Trees, rocks and grass. Trunks and rocks have colliders, and that is all that Veld needs to know of them.

const Land := preload("land.gd")
const Model := preload("model.gd")
const CLEARING := Vector2(2.0, 14.0)
const GRASS_PATCH := 32.0

var _random := RandomNumberGenerator.new()


func _ready() -> void:
	_random.seed = 7
	var trunk := CylinderShape3D.new()
	trunk.radius = 0.25
	trunk.height = 6.0
	var boulder := SphereShape3D.new()
	boulder.radius = 0.8
	_plant(_fir(), trunk, _scatter(2600, 128.0, func(at: Vector2) -> float: return 0.9 * Land.shade_at(at) + 0.3 * smoothstep(85.0, 125.0, at.length())))
	_plant(_fir(), null, _scatter(7000, 260.0, func(at: Vector2) -> float: return 0.5 if at.abs()[at.abs().max_axis_index()] > 130.0 and Land.height_at(at) < 50.0 else 0.0))
	_plant(_broadleaf(Color("5d8a35")), trunk, _scatter(900, 110.0, _fringe))
	_plant(_broadleaf(Color("c99535")), trunk, _scatter(420, 110.0, _fringe))
	_plant(_rock(), boulder, _scatter(70, 110.0, func(_at: Vector2) -> float: return 1.0))
	var tuft := _tuft()
	for row in range(-3, 3):
		for column in range(-3, 3):
			_sow(tuft, Vector2(column, row) * GRASS_PATCH)


func _fringe(at: Vector2) -> float:
	return 0.035 + 3.0 * Land.shade_at(at) * (1.0 - Land.shade_at(at))


func _scatter(tries: int, half_width: float, chance_at: Callable) -> Array[Transform3D]:
	var places: Array[Transform3D] = []
	for index in tries:
		var at := Vector2(_random.randf_range(-1.0, 1.0), _random.randf_range(-1.0, 1.0)) * half_width
		var chance: float = chance_at.call(at)
		if _random.randf() < chance and Land.height_at(at) > 0.0 and at.distance_to(Land.FARM) > 26.0 and at.distance_to(CLEARING) > 24.0:
			var turn := Basis(Vector3.UP, _random.randf() * TAU) * _random.randf_range(0.75, 1.35)
			if Land.RIDE.has_point(at):
				continue
			places.append(Transform3D(turn, Land.on_ground(at) + Vector3.DOWN * (0.1 if half_width <= Land.HALF_WIDTH else 1.8)))
	return places


func _plant(mesh: Mesh, shape: Shape3D, places: Array[Transform3D]) -> MultiMeshInstance3D:
	var node := MultiMeshInstance3D.new()
	node.multimesh = MultiMesh.new()
	node.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	node.multimesh.mesh = mesh
	node.multimesh.instance_count = places.size()
	for index in places.size():
		node.multimesh.set_instance_transform(index, places[index])
		if shape != null:
			var holder := create_shape_owner(self)
			shape_owner_add_shape(holder, shape)
			shape_owner_set_transform(holder, places[index])
	if shape == null:
		node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(node)
	return node


func _sow(tuft: Mesh, corner: Vector2) -> void:
	var places: Array[Transform3D] = []
	for index in 1500:
		var at := corner + Vector2(_random.randf(), _random.randf()) * GRASS_PATCH
		var height := Land.height_at(at)
		if height > Land.WATER_LEVEL - 0.15 and Land.shade_at(at) < _random.randf() and at.distance_to(Land.FARM + Vector2.LEFT * 12.0) > 11.0:
			var reed := 3.2 if height < Land.WATER_LEVEL + 0.1 else 1.0
			var turn := Basis(Vector3.UP, _random.randf() * TAU).scaled(Vector3(1.0, reed, 1.0) * _random.randf_range(0.6, 1.3))
			places.append(Transform3D(turn, Vector3(at.x, height - 0.02, at.y)))
	_plant(tuft, null, places).visibility_range_end = 70.0


func _fir() -> Mesh:
	var model := Model.new()
	model.cone(0.27, 0.16, 3.0, Vector3.DOWN * 0.3, Color("54402e"))
	for tier in 4:
		model.cone(2.2 - 0.45 * tier, 0.0, 3.2 - 0.25 * tier, Vector3.UP * (2.2 + 1.5 * tier), Color("28503a").lightened(0.035 * tier), Basis(Vector3.UP, tier))
	return model.finish()


func _broadleaf(leaves: Color) -> Mesh:
	var model := Model.new()
	model.cone(0.28, 0.15, 4.2, Vector3.DOWN * 0.3, Color("655038"))
	model.lump(Vector3(3.8, 3.4, 3.8), Vector3.UP * 5.6, leaves)
	for bough in 5:
		var out := Vector3(1.6, 0.0, 0.0).rotated(Vector3.UP, bough * TAU / 5.0)
		model.lump(Vector3.ONE * _random.randf_range(2.3, 3.0), out + Vector3.UP * _random.randf_range(3.7, 4.8), leaves.darkened(0.12))
	return model.finish()


func _rock() -> Mesh:
	var model := Model.new()
	model.lump(Vector3(1.9, 1.6, 1.7), Vector3.ZERO, Color("85847e"))
	model.lump(Vector3(1.0, 0.7, 0.9), Vector3(0.7, 0.0, 0.4), Color("75756f"))
	return model.finish()


func _tuft() -> Mesh:
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	surface.set_normal(Vector3.UP)
	for blade in 7:
		var turn := Basis(Vector3.UP, _random.randf() * TAU)
		var root := turn * Vector3(0.0, 0.0, _random.randf_range(0.03, 0.3))
		for corner: Vector3 in [Vector3.LEFT * 0.022, Vector3.RIGHT * 0.022, Vector3(0.0, _random.randf_range(0.16, 0.3), 0.08)]:
			surface.set_color(Color("a9b25a") if corner.y > 0.0 else Color("5f8038"))
			surface.add_vertex(root + turn * corner)
	var material := ShaderMaterial.new()
	material.shader = preload("grass.gdshader")
	surface.set_material(material)
	return surface.commit()
