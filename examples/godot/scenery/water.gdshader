shader_type spatial;
render_mode world_vertex_coords;

varying vec2 at;

void vertex() {
	at = VERTEX.xz;
}

void fragment() {
	vec2 ripple = sin(at * 2.1 + 1.5 * sin(at.yx * 1.3 + TIME) + TIME);
	NORMAL = mat3(VIEW_MATRIX) * normalize(vec3(0.03 * ripple.x, 1.0, 0.03 * ripple.y));
	ALBEDO = vec3(0.1, 0.3, 0.38);
	ROUGHNESS = 0.08;
	ALPHA = mix(0.95, 0.45, clamp(1.6 * dot(NORMAL, VIEW), 0.0, 1.0));
}
