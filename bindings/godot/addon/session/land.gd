@tool
extends RefCounted
# A world's ground, worked out from its scene.

const Colliders := preload("colliders.gd")
const MOST_SAMPLES := 2049

# Null unless the ground has several floors, or is a navigation mesh.
var navmesh: VeldNavmesh
# Null if the ground is the map file's.
var _level: VeldLevel


# Why the scene has no ground for this world, or nothing. It is quick.
static func check(world: VeldWorld3D) -> String:
	if _is_from_map(world):
		return "" if not world.map_file.is_empty() else "The ground is to come from a map file, but Map File is empty."
	if world.ground_source == VeldWorld3D.GroundSource.NAVIGATION_MESH:
		var found := not Colliders.find_regions(world).is_empty()
		return "" if found else "There is no ground: the scene has no NavigationRegion3D with a baked navigation mesh."
	if world.terrain != null or world.height_function.is_valid():
		if not _height_function(world).is_valid():
			return "The terrain, %s, has no method get_height(position: Vector3), nor has its data." % world.terrain.name
		return "" if world.terrain_area.has_area() else "Set Terrain Area to the part of the terrain that animals may use."
	if Colliders.find(world).is_empty():
		return "There is no ground. Give the terrain a StaticBody3D with a collision shape, on a layer of Ground Mask."
	return ""


# Returns what was wrong, or nothing. `homes` are where herds will be.
func survey(world: VeldWorld3D, homes: Array[Vector3], places: Array[Vector3]) -> String:
	var problem := check(world)
	if not problem.is_empty() or _is_from_map(world):
		return problem
	_level = VeldLevel.create()
	problem = _add_scene(world, places)
	if not problem.is_empty():
		return problem
	for home in homes:
		_level.add_start(home)
	var info := _level.survey(world.cell_size)
	if info == null:
		return "The scene's colliders make no ground: " + Veld.last_error()
	var floors := world.ground_source == VeldWorld3D.GroundSource.FLOORS
	if floors or (info.layered and world.ground_source != VeldWorld3D.GroundSource.HEIGHTS):
		navmesh = VeldNavmesh.create(_level)
		return Veld.last_error()
	return ""


func give_to(map: VeldMap) -> bool:
	if _level == null:
		return true
	return map.set_level(_level) and (navmesh == null or map.use_navmesh(navmesh))


static func _is_from_map(world: VeldWorld3D) -> bool:
	if world.ground_source == VeldWorld3D.GroundSource.AUTOMATIC:
		return not world.map_file.is_empty()
	return world.ground_source == VeldWorld3D.GroundSource.MAP_FILE


static func _height_function(world: VeldWorld3D) -> Callable:
	if world.terrain == null:
		return world.height_function
	for holder: Variant in [world.terrain, world.terrain.get(&"data")]:
		if holder is Object:
			var source: Object = holder
			if source.has_method(&"get_height"):
				return Callable(source, &"get_height")
	return Callable()


func _add_scene(world: VeldWorld3D, places: Array[Vector3]) -> String:
	var colliders := Colliders.new(_level)
	var heights := _height_function(world)
	if heights.is_valid() and not _add_samples(heights, world.terrain_area, world.cell_size):
		return "The terrain's heights: " + Veld.last_error()
	if world.ground_source == VeldWorld3D.GroundSource.NAVIGATION_MESH:
		for region in Colliders.find_regions(world):
			if not colliders.add_region(region):
				return "%s: %s" % [region.name, Veld.last_error()]
	return colliders.add_bodies(Colliders.find(world), places)


func _add_samples(height_at: Callable, area: Rect2, cell: float) -> bool:
	var counts := Vector2i((area.size / (cell if cell > 0.0 else 1.0)).ceil() + Vector2.ONE).clampi(2, MOST_SAMPLES)
	var step := area.size / Vector2(counts - Vector2i.ONE)
	var corner := Vector3(area.position.x, 0.0, area.position.y)
	var heights := PackedFloat32Array()
	heights.resize(counts.x * counts.y)
	for row in counts.y:
		for column in counts.x:
			heights[row * counts.x + column] = height_at.call(corner + Vector3(column * step.x, 0.0, row * step.y))
	return _level.add_heights(corner, Vector3.RIGHT * step.x, Vector3.BACK * step.y, heights, counts.x)
