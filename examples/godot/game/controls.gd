extends RefCounted
# The demo's keys and buttons.

const HELP := """WASD walk · Shift run · C crouch · Right mouse aim · Left mouse fire · E use · Q ask why · Esc free the mouse
L call deer · F feed or throw an apple · T dog: heel or stay · G dog: pen the sheep · N wait · F5 save · F9 load"""
const KEYS: Dictionary[StringName, Key] = {
	&"forward": KEY_W, &"back": KEY_S, &"left": KEY_A, &"right": KEY_D, &"run": KEY_SHIFT, &"crouch": KEY_C,
	&"use": KEY_E, &"why": KEY_Q, &"wait": KEY_N, &"save": KEY_F5, &"load": KEY_F9,
	&"lure": KEY_L, &"feed": KEY_F, &"whistle": KEY_T, &"pen": KEY_G,
}
const BUTTONS: Dictionary[StringName, MouseButton] = {&"fire": MOUSE_BUTTON_LEFT, &"aim": MOUSE_BUTTON_RIGHT}


static func bind() -> void:
	for action in KEYS:
		var key := InputEventKey.new()
		key.physical_keycode = KEYS[action]
		_add(action, key)
	for action in BUTTONS:
		var button := InputEventMouseButton.new()
		button.button_index = BUTTONS[action]
		_add(action, button)


static func _add(action: StringName, event: InputEvent) -> void:
	if not InputMap.has_action(action):
		InputMap.add_action(action)
		InputMap.action_add_event(action, event)
