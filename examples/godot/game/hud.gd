extends CanvasLayer
# The text on the screen.

const Controls := preload("controls.gd")

var tasks := _label(Control.PRESET_TOP_LEFT, 15)
var status := _label(Control.PRESET_TOP_RIGHT, 17)
var why := _label(Control.PRESET_CENTER_LEFT, 15)
var hint := _label(Control.PRESET_CENTER_BOTTOM, 19)
var sights := _label(Control.PRESET_CENTER, 22)

var _news := _label(Control.PRESET_CENTER_TOP, 22)
var _fading: Tween


func _init() -> void:
	var backing := StyleBoxFlat.new()
	backing.bg_color = Color(0.0, 0.0, 0.0, 0.35)
	backing.set_expand_margin_all(6.0)
	backing.set_corner_radius_all(4)
	tasks.add_theme_stylebox_override(&"normal", backing)
	why.position.y += 60.0
	sights.text = "+"
	hint.offset_bottom = -70.0
	_label(Control.PRESET_CENTER_BOTTOM, 13).text = Controls.HELP
	_news.offset_top = 180.0


func tell(text: String) -> void:
	_news.text = text
	_news.modulate.a = 1.0
	if _fading != null:
		_fading.kill()
	_fading = create_tween()
	_fading.tween_property(_news, ^"modulate:a", 0.0, 1.0).set_delay(3.0)


func _label(place: Control.LayoutPreset, size: int) -> Label:
	var label := Label.new()
	label.label_settings = LabelSettings.new()
	label.label_settings.font_size = size
	label.label_settings.outline_size = 5
	label.label_settings.outline_color = Color(0.0, 0.0, 0.0, 0.55)
	add_child(label)
	if place in [Control.PRESET_CENTER_TOP, Control.PRESET_CENTER_BOTTOM]:
		label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	label.set_anchors_and_offsets_preset(place, Control.PRESET_MODE_MINSIZE, 14)
	label.grow_horizontal = [Control.GROW_DIRECTION_END, Control.GROW_DIRECTION_BOTH, Control.GROW_DIRECTION_BEGIN][int(2.0 * label.anchor_left)]
	label.grow_vertical = [Control.GROW_DIRECTION_END, Control.GROW_DIRECTION_BOTH, Control.GROW_DIRECTION_BEGIN][int(2.0 * label.anchor_top)]
	return label
