@tool
extends RefCounted
# The keys of a species file as Godot properties, from Veld's settings tables. A list or a table of its own
# keys, such as a brain, is JSON text.

static var _settings: Dictionary[String, VeldSettingInfo] = {}
static var _choices: Dictionary[String, PackedStringArray] = {}


# By path, such as "body/mass".
static func all() -> Dictionary[String, VeldSettingInfo]:
	if _settings.is_empty():
		_read(VeldSettingsTables.create(), "species", "")
	return _settings


static func property_of(key: String) -> Dictionary:
	var setting := all()[key]
	var property := {"name": key, "type": _type_of(setting)}
	if _is_json(setting):
		property["hint"] = PROPERTY_HINT_MULTILINE_TEXT
	elif setting.kind in [Veld.SETTING_KIND_NUMBER, Veld.SETTING_KIND_WHOLE]:
		var step := 1.0 if setting.kind == Veld.SETTING_KIND_WHOLE else 0.001
		property["hint"] = PROPERTY_HINT_RANGE
		property["hint_string"] = "%s,%s,%s,suffix:%s" % [snappedf(setting.low, step), setting.high, step, setting.unit]
	elif setting.kind == Veld.SETTING_KIND_WORD:
		property["hint"] = PROPERTY_HINT_ENUM
		property["hint_string"] = ",".join(_choices[key])
	elif setting.kind == Veld.SETTING_KIND_COLOUR:
		property["hint"] = PROPERTY_HINT_COLOR_NO_ALPHA
	elif key in ["look/model", "look/rig_map"]:
		property["hint"] = PROPERTY_HINT_FILE_PATH
		property["hint_string"] = "*.glb,*.gltf" if key == "look/model" else "*.json"
	return property


# A property's value, from a species' parsed JSON.
static func value_in(values: Dictionary, key: String) -> Variant:
	var setting := all()[key]
	var value: Variant = values
	for part in key.split("/"):
		var members: Dictionary = value if value is Dictionary else {}
		value = members.get(part)
	if value == null and not setting.fallback.is_empty():
		value = JSON.parse_string(setting.fallback)
	if _is_json(setting):
		return _as_lines(value)
	if setting.kind == Veld.SETTING_KIND_COLOUR:
		return Color.from_string(str(value), Color.BLACK)
	if value == null and _type_of(setting) == TYPE_STRING:
		return ""
	return type_convert(value, _type_of(setting))


static func to_json(key: String, value: Variant) -> String:
	if value is Color:
		var colour: Color = value
		return "\"#%s\"" % colour.to_html(false)
	return str(value) if value is String and _is_json(all()[key]) else JSON.stringify(value)


static func _read(tables: VeldSettingsTables, table: String, prefix: String) -> void:
	for setting: VeldSettingInfo in tables.settings(table):
		var key := prefix + setting.key
		if setting.kind == Veld.SETTING_KIND_OBJECT and not setting.list:
			_read(tables, setting.table, key + "/")
		elif key not in ["$schema", "extends"]:
			_settings[key] = setting
			_choices[key] = PackedStringArray()
			for choice: VeldSettingChoice in tables.choices(table, setting.key):
				_choices[key].append(choice.word)


static func _is_json(setting: VeldSettingInfo) -> bool:
	return setting.list or setting.kind in [Veld.SETTING_KIND_NUMBERS, Veld.SETTING_KIND_OTHER]


static func _type_of(setting: VeldSettingInfo) -> Variant.Type:
	const TYPES: Dictionary[int, Variant.Type] = {
		Veld.SETTING_KIND_NUMBER: TYPE_FLOAT,
		Veld.SETTING_KIND_WHOLE: TYPE_INT,
		Veld.SETTING_KIND_FLAG: TYPE_BOOL,
		Veld.SETTING_KIND_COLOUR: TYPE_COLOR,
		Veld.SETTING_KIND_TAGS: TYPE_PACKED_STRING_ARRAY,
	}
	return TYPE_STRING if _is_json(setting) else TYPES.get(setting.kind, TYPE_STRING)


# A list has a line for each item.
static func _as_lines(value: Variant) -> String:
	if value is not Array:
		return JSON.stringify(value, "", false) if value != null else ""
	var lines := PackedStringArray()
	for item: Variant in value:
		lines.append(JSON.stringify(item, "", false))
	return "[\n%s\n]" % ",\n".join(lines)
