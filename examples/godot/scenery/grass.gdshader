shader_type spatial;
render_mode cull_disabled, world_vertex_coords;

void vertex() {
	float tip = step(0.55, COLOR.r);
	VERTEX.x += 0.04 * tip * sin(1.7 * TIME + 0.6 * VERTEX.x + 0.4 * VERTEX.z);
}

void fragment() {
	ALBEDO = OUTPUT_IS_SRGB ? COLOR.rgb : pow(COLOR.rgb, vec3(2.2));
	// Both sides are lit as the ground is.
	NORMAL = mat3(VIEW_MATRIX) * vec3(0.0, 1.0, 0.0);
	SPECULAR = 0.1;
}
