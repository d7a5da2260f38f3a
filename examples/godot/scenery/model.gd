@tool
extends RefCounted
# Builds a flat-shaded mesh out of coloured primitives.

const MATERIAL := preload("painted.tres")

var _surface := SurfaceTool.new()
var _random := RandomNumberGenerator.new()


func _init() -> void:
	_random.seed = 1
	_surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	_surface.set_smooth_group(-1)


func box(size: Vector3, at: Vector3, colour: Color, turn := Basis.IDENTITY) -> void:
	var mesh := BoxMesh.new()
	mesh.size = size
	add(mesh, Transform3D(turn, at), colour)


# `at` is the middle of its base.
func cone(bottom: float, top: float, height: float, at: Vector3, colour: Color, turn := Basis.IDENTITY) -> void:
	var mesh := CylinderMesh.new()
	mesh.bottom_radius = bottom
	mesh.top_radius = top
	mesh.height = height
	mesh.radial_segments = 7
	mesh.rings = 0
	add(mesh, Transform3D(turn, at).translated_local(Vector3.UP * height / 2.0), colour)


func lump(size: Vector3, at: Vector3, colour: Color) -> void:
	var mesh := SphereMesh.new()
	mesh.radial_segments = 6
	mesh.rings = 3
	add(mesh, Transform3D(Basis.from_scale(size) * Basis.from_euler(Vector3.ONE * _random.randf() * TAU), at), colour)


func add(mesh: PrimitiveMesh, place: Transform3D, colour: Color) -> void:
	var corners := place * mesh.get_faces()
	for index in corners.size():
		if index % 3 == 0:
			_surface.set_color(colour.darkened(0.08 * _random.randf()))
		_surface.add_vertex(corners[index])


func finish() -> ArrayMesh:
	_surface.generate_normals()
	_surface.set_material(MATERIAL)
	return _surface.commit()


func show_under(parent: Node3D) -> void:
	var node := MeshInstance3D.new()
	node.mesh = finish()
	parent.add_child(node)
