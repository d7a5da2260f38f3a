@tool
extends StaticBody3D
# A row of rails along Z. Their parent, a VeldObstacle3D, is what animals heed, and is low enough to jump.

const Land := preload("land.gd")
const Model := preload("model.gd")
const HEIGHT := 0.85
const SPAN := 4.0


func _ready() -> void:
	var model := Model.new()
	var rail := BoxShape3D.new()
	rail.size = Vector3(0.2, HEIGHT, SPAN)
	for index in range(-2, 3):
		var foot := Land.on_ground(Vector2(global_position.x, global_position.z + index * SPAN)) - global_position
		for side: float in [-0.5, 0.5]:
			model.box(Vector3(0.14, HEIGHT + 0.4, 0.14), foot + Vector3(0.0, HEIGHT / 2.0, side * SPAN), Color("f0ece0"))
		for band in 5:
			for height: float in [0.32, HEIGHT - 0.05]:
				var colour := Color("f0ece0") if band % 2 == 0 else Color("c03428")
				model.box(Vector3(0.1, 0.1, SPAN / 5.0), foot + Vector3(0.0, height, (band - 2) * SPAN / 5.0), colour)
		var collider := CollisionShape3D.new()
		collider.shape = rail
		collider.position = foot + Vector3.UP * HEIGHT / 2.0
		add_child(collider)
	model.show_under(self)
