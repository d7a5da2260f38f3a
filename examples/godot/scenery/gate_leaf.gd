@tool
extends StaticBody3D
# The part of the gate that swings. Its parent, the VeldGate3D, is what animals heed.

const Model := preload("model.gd")
const WIDTH := 3.8


func _ready() -> void:
	var model := Model.new()
	for height: float in [0.3, 0.6, 0.9, 1.2]:
		model.box(Vector3(WIDTH, 0.1, 0.05), Vector3(WIDTH / 2.0, height, 0.0), Color("e0d8c4"))
	for x: float in [0.05, WIDTH - 0.05]:
		model.box(Vector3(0.1, 1.15, 0.08), Vector3(x, 0.75, 0.0), Color("e0d8c4"))
	model.box(Vector3(WIDTH, 0.1, 0.06), Vector3(WIDTH / 2.0, 0.75, 0.02), Color("e0d8c4"), Basis(Vector3.BACK, 0.23))
	model.show_under(self)


func _on_gate_toggled(is_open: bool) -> void:
	create_tween().set_trans(Tween.TRANS_SINE).tween_property(self, ^"rotation:y", -1.9 if is_open else 0.0, 0.8)
