extends "suite.gd"
# With a real renderer: the shaders compile, animals are where they should be, and draw calls follow species.


func picture() -> Image:
	RenderingServer.render_loop_enabled = false
	await run(0.3)
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	return get_viewport().get_texture().get_image()


func draw_calls() -> int:
	return get_viewport().get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME)


# The share of a picture's middle that is coloured like a deer.
func brown_in(image: Image) -> float:
	var brown := 0.0
	image.resize(160, 90)
	for pixel in 1600:
		@warning_ignore("integer_division")
		var colour := image.get_pixel(60 + pixel % 40, 25 + pixel / 40)
		brown += 1.0 if colour.r > colour.b + 0.08 else 0.0
	return brown / 1600.0


func test_a_deer_looks_the_same_in_a_multimesh_and_on_a_skeleton() -> void:
	field()
	put(DirectionalLight3D.new(), Vector3.ZERO, {"rotation": Vector3(-0.5, 0, 0)})
	var world := new_world()
	var deer := herd(world, "deer", 1, Vector3.ZERO, 0.0).get_animals()[0]
	world.order_hold(deer)
	var at := world.get_animal(deer).position + Vector3.UP * 0.7
	look(at + Vector3(0, 0, 3), at)
	var instanced := brown_in(await picture())
	world.nearest_scenes = 1
	var skinned := brown_in(await picture())
	expect(instanced > 0.08 and absf(skinned / instanced - 1.0) < 0.15, "one deer, but had %.2f and %.2f" % [instanced, skinned])


func test_blood_is_drawn_in_one_call_and_fades() -> void:
	field()
	put(DirectionalLight3D.new(), Vector3.ZERO, {"rotation": Vector3(-1.5, 0, 0)})
	var world := new_world({"seed": 1})
	var signs: VeldSigns3D = put(VeldSigns3D.new(), Vector3.ZERO, {"mark_scale": 4.0}, world)
	var deer := herd(world, "deer", 1, Vector3.ZERO, 0.0)
	world.hurt(deer.get_animals()[0], 10.0, null, Veld.ZONE_BELLY)
	var is_blood := func(mark: VeldSign) -> bool: return mark.kind == Veld.SIGN_KIND_BLOOD
	RenderingServer.render_loop_enabled = false
	await run(2.0)
	var blood: VeldSign = signs.find_near(Vector3.ZERO, 50.0).filter(is_blood)[0]
	deer.free()
	look(blood.position + Vector3(0, 2, 0.1), blood.position)
	expect(brown_in(await picture()) > 0.1 and draw_calls() == 1, "blood")
	signs.blood_seconds = 1.0
	await run(0.05)
	RenderingServer.render_loop_enabled = false
	await run(1.5)
	expect(brown_in(await picture()) < 0.05, "it to fade")


func test_draw_calls_follow_species() -> void:
	field(400.0)
	var world := new_world()
	var deer := herd(world, "deer", 100, Vector3(0, 0, -70), 40.0)
	look(Vector3(0, 30, 20), Vector3(0, 0, -70))
	await picture()
	var few := draw_calls()
	deer.count = 500
	await picture()
	expect(few == 2 and draw_calls() == 2, "one draw call for stags and one for does, but had %d and %d" % [few, draw_calls()])
	herd(world, "sheep", 100, Vector3(0, 0, -70), 40.0)
	await picture()
	expect(draw_calls() == 4, "two more for rams and ewes")
