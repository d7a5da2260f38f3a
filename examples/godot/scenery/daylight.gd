extends DirectionalLight3D
# Makes the sun, the moon, the sky and the lantern follow the wildlife's clock.

@export var wildlife: VeldWorld3D
@export var surroundings: WorldEnvironment
@export var lantern: Light3D


func _process(_delta: float) -> void:
	var turn := (wildlife.hour - 6.0) / 24.0 * TAU
	var sun := Vector3(cos(turn), 0.8 * sin(turn), 0.6 * sin(turn))
	var day := smoothstep(-0.15, 0.15, sun.y)
	var low := 1.0 - smoothstep(0.05, 0.55, sun.y)
	basis = Basis.looking_at(-sun if sun.y > 0.0 else sun)
	light_color = Color("fff4e0").lerp(Color("ffb070"), low) if sun.y > 0.0 else Color("9db4ff")
	light_energy = smoothstep(0.0, 0.12, absf(sun.y)) * (0.6 if sun.y > 0.0 else 0.3)
	lantern.visible = day < 0.9
	lantern.light_energy = 1.6 * (0.9 - day)
	var horizon := Color("1c2744").lerp(Color("c4d8e6").lerp(Color("f0c090"), low * low), day)
	var environment := surroundings.environment
	var sky := environment.sky.sky_material as ProceduralSkyMaterial
	sky.sky_top_color = Color("070b1c").lerp(Color("4a84cc"), day)
	sky.sky_horizon_color = horizon
	sky.ground_horizon_color = horizon
	environment.fog_light_color = horizon
	environment.ambient_light_color = Color("6878a8").lerp(Color("a8bcd8"), day)
