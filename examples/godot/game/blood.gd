extends MultiMeshInstance3D
# The trail that a wounded animal leaves.

const Land := preload("../scenery/land.gd")
const Model := preload("../scenery/model.gd")
const MOST := 400

var drops := PackedVector3Array():
	set(value):
		drops = value.slice(-MOST)
		multimesh.visible_instance_count = drops.size()
		for index in drops.size():
			var at := Land.on_ground(Vector2(drops[index].x, drops[index].z))
			multimesh.set_instance_transform(index, Transform3D(Basis(Vector3.UP, 9.0 * at.x), at))


func _init() -> void:
	var model := Model.new()
	for splash in 7:
		var at := Vector3(0.09 * splash, 0.02, 0.0).rotated(Vector3.UP, 2.4 * splash)
		model.lump(Vector3(1.0, 0.3, 1.0) * (0.36 - 0.04 * splash), at, Color("b01414"))
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = model.finish()
	multimesh.instance_count = MOST
	multimesh.visible_instance_count = 0


func _on_animal_bled(_animal: int, _species: String, at: Vector3) -> void:
	drops += PackedVector3Array([at])
