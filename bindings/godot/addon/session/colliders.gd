@tool
extends RefCounted
# Gives a scene's static colliders and navigation meshes to a VeldLevel.

# An endless plane reaches this far beyond everything else in the scene.
const PLANE_MARGIN := 200.0
# One that lies this far below every member and every other collider only catches what falls off the level.
const CATCH_DEPTH := 10.0

var _level: VeldLevel
var _planes: Array[Plane] = []
var _places: Array[Vector3] = []
var _has_shapes := false
var _problem := ""


func _init(level: VeldLevel) -> void:
	_level = level


# The nodes whose shapes are the world's ground, in the order of the tree.
static func find(world: VeldWorld3D) -> Array[Node3D]:
	var found: Array[Node3D] = []
	for node in _scenery(world):
		var layers := 0
		if node is StaticBody3D and node is not AnimatableBody3D:
			layers = (node as StaticBody3D).collision_layer
		elif node is CSGShape3D and (node as CSGShape3D).use_collision and (node as CSGShape3D).is_root_shape():
			layers = (node as CSGShape3D).collision_layer
		elif node.is_class("GridMap"):
			layers = node.get(&"collision_layer")
		if layers & world.ground_mask != 0:
			found.append(node)
	return found


static func find_regions(world: VeldWorld3D) -> Array[NavigationRegion3D]:
	var found: Array[NavigationRegion3D] = []
	for node in _scenery(world):
		var region := node as NavigationRegion3D
		if region != null and region.enabled and region.navigation_mesh != null:
			if region.navigation_mesh.get_polygon_count() > 0:
				found.append(region)
	return found


# Returns what was wrong, or nothing. `places` are where there will be animals and people.
func add_bodies(bodies: Array[Node3D], places: Array[Vector3]) -> String:
	_places = places.duplicate()
	for body in bodies:
		if body is StaticBody3D:
			_add_body(body as StaticBody3D)
		elif body is CSGShape3D:
			_add_shape((body as CSGShape3D).bake_collision_shape(), body.global_transform)
		else:
			_add_grid(body)
		if not _problem.is_empty():
			return "%s: %s" % [body.name, _problem]
	for plane in _planes:
		_add_plane(plane)
	return _problem


func add_region(region: NavigationRegion3D) -> bool:
	var indices := PackedInt32Array()
	for index in region.navigation_mesh.get_polygon_count():
		var corners := region.navigation_mesh.get_polygon(index)
		for corner in range(2, corners.size()):
			indices.append_array([corners[0], corners[corner], corners[corner - 1]])
	return _level.add_walkable(region.global_transform * region.navigation_mesh.get_vertices(), indices)


static func _scenery(world: VeldWorld3D) -> Array[Node3D]:
	var found: Array[Node3D] = []
	var top: Node = world.get_tree().edited_scene_root if Engine.is_editor_hint() else world.get_tree().root
	var waiting: Array[Node] = [top if top != null else world]
	while not waiting.is_empty():
		var node: Node = waiting.pop_back()
		if node is VeldFeature3D or node is VeldAnimal3D or node.is_queued_for_deletion():
			continue
		if node is Node3D and node.is_inside_tree() and (node as Node3D).get_world_3d() == world.get_world_3d():
			found.append(node)
		var children := node.get_children(true)
		children.reverse()
		waiting.append_array(children)
	return found


func _add_body(body: StaticBody3D) -> void:
	for holder in body.get_shape_owners():
		if body.is_shape_owner_disabled(holder):
			continue
		for index in body.shape_owner_get_shape_count(holder):
			_add_shape(body.shape_owner_get_shape(holder, index), body.global_transform * _place_of(body, holder))


# A shape that has only just been moved has not yet told its body.
func _place_of(body: StaticBody3D, holder: int) -> Transform3D:
	var node := body.shape_owner_get_owner(holder) as Node3D
	return node.transform if node != null and node.get_parent() == body else body.shape_owner_get_transform(holder)


# By name, since a build of Godot may lack the class.
func _add_grid(grid: Node3D) -> void:
	var library: MeshLibrary = grid.get(&"mesh_library")
	if library == null:
		return
	var cell_scale: float = grid.get(&"cell_scale")
	for cell: Vector3i in grid.call(&"get_used_cells"):
		var item: int = grid.call(&"get_cell_item", cell)
		var turn: Basis = grid.call(&"get_cell_item_basis", cell)
		var centre: Vector3 = grid.call(&"map_to_local", cell)
		var shapes := library.get_item_shapes(item)
		for index in range(0, shapes.size(), 2):
			var shape: Shape3D = shapes[index]
			var place: Transform3D = shapes[index + 1]
			_add_shape(shape, grid.global_transform * Transform3D(turn * cell_scale, centre) * place)


func _add_shape(shape: Shape3D, place: Transform3D) -> void:
	var added := true
	if shape is WorldBoundaryShape3D:
		_planes.append(place * (shape as WorldBoundaryShape3D).plane)
		return
	_has_shapes = true
	if shape is HeightMapShape3D:
		added = _add_heights(shape as HeightMapShape3D, place)
	elif shape is ConcavePolygonShape3D:
		added = _add_faces((shape as ConcavePolygonShape3D).get_faces(), place)
	else:
		var hull := _hull_of(shape)
		added = hull.is_empty() or _level.add_convex(place * hull)
	_places.append(place.origin)
	if not added:
		_problem = Veld.last_error()


func _add_heights(shape: HeightMapShape3D, place: Transform3D) -> bool:
	var corner := Vector3(1 - shape.map_width, 0.0, 1 - shape.map_depth) / 2.0
	var heights := shape.map_data
	if not place.basis.y.normalized().is_equal_approx(Vector3.UP):
		return _add_tilted_heights(shape, place.translated_local(corner))
	if place.basis.y.y != 1.0:
		heights = heights.duplicate()
		for index in heights.size():
			heights[index] *= place.basis.y.y
	return _level.add_heights(place * corner, place.basis.x, place.basis.z, heights, shape.map_width)


func _add_tilted_heights(shape: HeightMapShape3D, place: Transform3D) -> bool:
	var faces := PackedVector3Array()
	var heights := shape.map_data
	for row in shape.map_depth - 1:
		for column in shape.map_width - 1:
			var quad := PackedVector3Array()
			for at: Vector2i in [Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(1, 1)]:
				quad.append(Vector3(column + at.x, heights[(row + at.y) * shape.map_width + column + at.x], row + at.y))
			if (quad[0] + quad[1] + quad[2] + quad[3]).is_finite():
				faces.append_array([quad[0], quad[1], quad[2], quad[1], quad[3], quad[2]])
	return _add_faces(faces, place)


func _add_faces(faces: PackedVector3Array, place: Transform3D) -> bool:
	var indices := PackedInt32Array(range(faces.size()))
	# Godot winds clockwise, unless it is mirrored.
	if place.basis.determinant() > 0.0:
		indices.reverse()
	return faces.is_empty() or _level.add_mesh(place * faces, indices)


func _add_plane(plane: Plane) -> void:
	# One that stands upright is a wall round the level.
	if plane.normal.y < 0.5:
		return
	var is_far_below := func(place: Vector3) -> bool: return plane.distance_to(place) > CATCH_DEPTH
	if _has_shapes and _places.all(is_far_below):
		return
	var area := AABB(_places[0] if not _places.is_empty() else Vector3.ZERO, Vector3.ZERO)
	for place in _places:
		area = area.expand(place)
	area = area.grow(PLANE_MARGIN)
	var corners := PackedVector3Array()
	for index: int in [0, 4, 1, 4, 5, 1]:
		var corner := area.get_endpoint(index)
		corners.append(corner - Vector3.UP * plane.distance_to(corner) / plane.normal.y)
	if not _add_faces(corners, Transform3D.IDENTITY):
		_problem = Veld.last_error()


static func _hull_of(shape: Shape3D) -> PackedVector3Array:
	var points := PackedVector3Array()
	if shape is ConvexPolygonShape3D:
		points = (shape as ConvexPolygonShape3D).points
	elif shape is BoxShape3D:
		var size := (shape as BoxShape3D).size
		for corner in 8:
			points.append(AABB(-size / 2.0, size).get_endpoint(corner))
	elif shape is CylinderShape3D:
		var cylinder := shape as CylinderShape3D
		points = _ring(cylinder.radius, cylinder.height / 2.0, cylinder.radius) + _ring(cylinder.radius, -cylinder.height / 2.0, cylinder.radius)
	elif shape is SphereShape3D:
		points = _capsule((shape as SphereShape3D).radius, 0.0)
	elif shape is CapsuleShape3D:
		var capsule := shape as CapsuleShape3D
		points = _capsule(capsule.radius, capsule.height / 2.0 - capsule.radius)
	return points


static func _capsule(radius: float, half_length: float) -> PackedVector3Array:
	var points := PackedVector3Array()
	var rings := _sides_for(radius) >> 2
	for ring in rings + 1:
		var angle := 1.5 * ring / rings
		var y := half_length + radius * sin(angle)
		points += _ring(radius * cos(angle), y, radius) + _ring(radius * cos(angle), -y, radius)
	return points


static func _sides_for(radius: float) -> int:
	return clampi(int(8.0 + 4.0 * radius), 12, 40)


static func _ring(radius: float, y: float, widest: float) -> PackedVector3Array:
	var sides := _sides_for(widest)
	var points := PackedVector3Array()
	for side in sides:
		points.append(Vector3(radius * cos(TAU * side / sides), y, radius * sin(TAU * side / sides)))
	return points
