extends Node
# Runs each `test_` method of the suite that the command line names, in a suite node of its own.


class Errors extends Logger:
	var heard := PackedStringArray()

	func _log_error(
		_function: String, _file: String, _line: int, code: String, rationale: String, _notify: bool, _type: int, _traces: Array[ScriptBacktrace]
	) -> void:
		heard.append(code + rationale)


func _ready() -> void:
	const Suite := preload("suite.gd")
	# With no display, the window would be too small to see an animal in.
	get_tree().root.size = Vector2i(1280, 720)
	var errors := Errors.new()
	OS.add_logger(errors)
	var script: GDScript = load("res://tests/%s.gd" % OS.get_cmdline_user_args()[0])
	var failures := 0 if script != null and script.can_instantiate() else 1
	var expected := 0
	await get_tree().process_frame
	for method: Dictionary in script.get_script_method_list() if failures == 0 else []:
		var test: String = method["name"]
		if not test.begins_with("test_") or not test.contains(OS.get_environment("VELD_TEST") if OS.has_environment("VELD_TEST") else "_"):
			continue
		var suite: Suite = script.new()
		errors.heard.clear()
		suite.errors = errors.heard
		add_child(suite)
		await suite.call(test)
		suite.failures.append_array(errors.heard)
		print("%s: %s %s" % ["passed" if suite.failures.is_empty() else "FAILED", test, "\n  ".join(suite.failures)])
		failures += suite.failures.size()
		expected += suite.expected_errors
		suite.queue_free()
		await get_tree().process_frame
		await get_tree().process_frame
	print("Errors that were expected: %d" % expected)
	OS.remove_logger(errors)
	get_tree().quit(mini(failures, 1))
