extends Node3D
# What the suites share: checks, and the parts of a scene.

var failures := PackedStringArray()
# What the engine has printed, and no test has yet expected.
var errors := PackedStringArray()
var expected_errors := 0


func expect(is_true: bool, what: String) -> void:
	if not is_true:
		failures.append("expected " + what)


func expect_error(part: String) -> void:
	for index in errors.size():
		if errors[index].contains(part):
			errors.remove_at(index)
			expected_errors += 1
			return
	failures.append("expected an error with: " + part)


func run(seconds: float) -> void:
	for frame in ceili(seconds * 60.0):
		await get_tree().process_frame


func run_until(seconds: float, is_done: Callable) -> bool:
	for frame in ceili(seconds * 60.0):
		if is_done.call():
			return true
		await get_tree().process_frame
	return false


func put(node: Node3D, at := Vector3.ZERO, properties := {}, parent: Node = self) -> Node3D:
	node.position = at
	for property: StringName in properties:
		node.set(property, properties[property])
	parent.add_child(node)
	return node


func solid(shape: Shape3D, at := Vector3.ZERO, properties := {}) -> StaticBody3D:
	var body := StaticBody3D.new()
	var collider := CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	return put(body, at, properties)


func box(size: Vector3, at: Vector3, properties := {}) -> StaticBody3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return solid(shape, at, properties)


# A level field, with its surface at 0.
func field(side := 120.0) -> StaticBody3D:
	return box(Vector3(side, 1.0, side), Vector3.DOWN / 2.0)


func new_world(properties := {}) -> VeldWorld3D:
	return put(VeldWorld3D.new(), Vector3.ZERO, properties)


func herd(world: Node, species: String, count: int, at := Vector3.ZERO, radius := 4.0) -> VeldHerd3D:
	return put(VeldHerd3D.new(), at, {"species": species, "count": count, "radius": radius}, world)


func look(from: Vector3, at: Vector3) -> Camera3D:
	var camera: Camera3D = put(Camera3D.new(), from)
	camera.look_at(at)
	camera.make_current()
	return camera


func middle_of(positions: PackedVector3Array) -> Vector3:
	var sum := Vector3.ZERO
	for at in positions:
		sum += at / positions.size()
	return sum


# How many instances each MultiMesh of a world is showing.
func drawn_by(node: Node) -> Array[int]:
	var counts: Array[int] = []
	for child in node.get_children(true):
		counts.append_array(drawn_by(child))
		if child is MultiMeshInstance3D and (child as MultiMeshInstance3D).is_visible_in_tree():
			counts.append((child as MultiMeshInstance3D).multimesh.visible_instance_count)
	return counts


func reaches(world: VeldWorld3D, animal: int, place: Vector3, seconds := 40.0) -> bool:
	world.order_go(animal, place, 3.0)
	return await run_until(seconds, func() -> bool: return world.get_animal(animal).position.distance_to(place) < 1.2)
