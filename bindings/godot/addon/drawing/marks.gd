@tool
extends MultiMeshInstance3D
# Draws the signs near a world's camera, as quads that lie on the ground.

# As in marks.gdshader.
enum Foot { PAW, CLOVEN, HOOF, BIRD }

const SHADER := preload("marks.gdshader")
const REFRESH_SECONDS := 0.1
const FLOATS_A_MARK := 16
# Metres that the camera may move between two refreshes.
const MARGIN := 2.0

var _own := ShaderMaterial.new()
var _wait := 0.0
var _species: VeldMap
# For each species: its foot, the length of that, the metres between its signs, and its radius.
var _feet := PackedFloat32Array()


func _init() -> void:
	var quad := PlaneMesh.new()
	quad.size = Vector2.ONE
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.use_custom_data = true
	multimesh.mesh = quad
	_own.shader = SHADER
	top_level = true
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	gi_mode = GI_MODE_DISABLED
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


# With no world it shows nothing.
func follow(signs: VeldSigns3D, world: VeldWorld3D, seconds: float) -> void:
	_wait -= seconds
	if _wait > 0.0:
		return
	_wait = REFRESH_SECONDS
	var camera := world.find_camera() if world != null else null
	if camera == null:
		multimesh.visible_instance_count = 0
		return
	if _species != world.get_species_map():
		_learn_feet(world.get_species_map())
	var reach := signs.view_distance + MARGIN
	global_transform = Transform3D(Basis.IDENTITY, camera.global_position)
	_fill(world.simulation.sign_marks(global_position, reach, _feet, signs.mark_scale, signs.highlighted))
	multimesh.custom_aabb = AABB().grow(reach)
	layers = world.render_layers
	material_override = signs.material if signs.material != null else _own
	_own.set_shader_parameter(&"view_distance", signs.view_distance)
	_own.set_shader_parameter(&"highlight", signs.highlight_colour)


func _fill(marks: PackedFloat32Array) -> void:
	@warning_ignore("integer_division")
	var count := marks.size() / FLOATS_A_MARK
	if count > multimesh.instance_count:
		multimesh.visible_instance_count = -1
		multimesh.instance_count = nearest_po2(count)
	if count > 0:
		marks.resize(multimesh.instance_count * FLOATS_A_MARK)
		multimesh.buffer = marks
	multimesh.visible_instance_count = count


func _learn_feet(map: VeldMap) -> void:
	# Metres for an animal of 1 kg. It grows with the cube root of the mass.
	const FOOT_LENGTH := 0.022
	_species = map
	_feet.clear()
	var ids := VeldSpecies.ids_of(map)
	for index in ids.size():
		var values := VeldSpecies.values_of(map, ids[index])
		var look: Dictionary = values.get("look", {})
		var body: Dictionary = values.get("body", {})
		var trail: Dictionary = values.get("trail", {})
		var mass: float = body.get("mass", 1.0)
		_feet.append_array([_foot_of(look), FOOT_LENGTH * pow(mass, 1.0 / 3.0), trail.get("spacing", 1.0), body.get("radius", 0.5)])


static func _foot_of(look: Dictionary) -> Foot:
	var parts: Dictionary = look.get("parts", {})
	if look.get("plan") == "bird":
		return Foot.BIRD
	if parts.get("hooves", 0.0) > 0.0:
		return Foot.CLOVEN if parts.get("cleft", 0.0) > 0.0 else Foot.HOOF
	return Foot.PAW
