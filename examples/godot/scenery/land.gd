@tool
extends StaticBody3D
# The valley's terrain: an ordinary heightmap collider, its mesh, and mountains beyond it.

const HALF_WIDTH := 128.0
const CELL := 2.0
const POND := Vector2(14.0, -8.0)
const WATER_LEVEL := -0.5
const FARM := Vector2(-38.0, 22.0)
const FARM_LEVEL := 1.0
const WOOD := Vector2(52.0, -52.0)
const WOOD_RADII := Vector2(44.0, 34.0)
# The middle of the edge of a bluff, which rises from the west and ends sheer.
const CLIFF := Vector2(84.0, 52.0)
const CLIFF_TOP := 10.0
# The way from the horses to it is kept clear of trees.
const RIDE := Rect2(20.0, 38.0, 76.0, 28.0)

static var _noise := FastNoiseLite.new()


static func height_at(at: Vector2) -> float:
	var rolling := 1.6 + 2.4 * _noise.get_noise_2dv(at * 0.9)
	var rim := smoothstep(60.0, 330.0, (at * Vector2(1.0, 0.85)).length())
	var height := maxf(rolling, 0.2) + rim * (85.0 + 60.0 * _noise.get_noise_2dv(at * 0.45))
	height = lerpf(FARM_LEVEL, height, smoothstep(26.0, 44.0, at.distance_to(FARM)))
	if at.x <= CLIFF.x:
		height = lerpf(height, CLIFF_TOP, smoothstep(-32.0, -4.0, at.x - CLIFF.x) * smoothstep(30.0, 10.0, absf(at.y - CLIFF.y)))
	var shore := ((at - POND) * Vector2(0.8, 1.1)).length() + 4.0 * _noise.get_noise_2dv(at * 3.0)
	return lerpf(-2.4, height, smoothstep(4.0, 23.0, shore))


static func on_ground(at: Vector2) -> Vector3:
	return Vector3(at.x, height_at(at), at.y)


# From 0 in the open to 1 deep in the wood.
static func shade_at(at: Vector2) -> float:
	return smoothstep(1.05, 0.75, ((at - WOOD) / WOOD_RADII).length())


static func colour_at(at: Vector2) -> Color:
	var height := height_at(at)
	var colour := Color("587d35").lerp(Color("8d9a48"), 0.5 + 0.9 * _noise.get_noise_2dv(at * 3.5))
	colour = colour.lerp(Color("46552c"), shade_at(at))
	colour = colour.lerp(Color("9c8659"), smoothstep(9.0, 4.0, at.distance_to(FARM + Vector2(-9.0, 0.0))))
	colour = colour.lerp(Color("8c7f58"), smoothstep(WATER_LEVEL + 0.5, WATER_LEVEL, height))
	colour = colour.lerp(Color("3f5c38"), smoothstep(10.0, 30.0, height))
	if at.x > CLIFF.x:
		colour = colour.lerp(Color("6f6a62"), smoothstep(26.0, 16.0, ((at - CLIFF) * Vector2(1.4, 1.0)).length() + 8.0 * _noise.get_noise_2dv(at * 9.0)))
	colour = colour.lerp(Color("77787c"), smoothstep(48.0, 66.0, height))
	return colour.lerp(Color("eef2f5"), smoothstep(84.0, 94.0, height))


func _ready() -> void:
	var side := int(2.0 * HALF_WIDTH / CELL) + 1
	var heights := PackedFloat32Array()
	for row in side:
		for column in side:
			heights.append(height_at(Vector2(column, row) * CELL - Vector2.ONE * HALF_WIDTH) / CELL)
	var shape := HeightMapShape3D.new()
	shape.map_width = side
	shape.map_depth = side
	shape.map_data = heights
	var collider := CollisionShape3D.new()
	collider.shape = shape
	collider.scale = Vector3.ONE * CELL
	add_child(collider)
	_add_mesh(HALF_WIDTH, CELL, 0.0)
	_add_mesh(4.0 * HALF_WIDTH, 8.0 * CELL, HALF_WIDTH - 8.0 * CELL)


# A square grid, less the cells within `hole` of its middle.
func _add_mesh(half_width: float, cell: float, hole: float) -> void:
	var side := int(2.0 * half_width / cell) + 1
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	for row in side:
		for column in side:
			var at := Vector2(column, row) * cell - Vector2.ONE * half_width
			surface.set_color(colour_at(at))
			surface.add_vertex(on_ground(at) + Vector3.DOWN * (1.5 if hole > 0.0 else 0.0))
			var middle := (at + Vector2.ONE * cell / 2.0).abs()
			if row + 1 < side and column + 1 < side and maxf(middle.x, middle.y) > hole:
				for corner: int in [0, 1, side, 1, side + 1, side]:
					surface.add_index(row * side + column + corner)
	surface.generate_normals()
	var node := MeshInstance3D.new()
	node.mesh = surface.commit()
	node.material_override = preload("painted.tres")
	node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(node)
