// A sign on the ground. Its quad is 1 m square, and the animal was going to its +Z.
// INSTANCE_CUSTOM holds its shape, its freshness from 1 to 0, a random number from 0 to 1, and 1 if it is
// highlighted. The shapes from 0 are a paw, a cloven hoof, a hoof, a bird's foot, droppings, a bed and blood.
shader_type spatial;
render_mode depth_draw_never, cull_disabled, skip_vertex_transform, specular_disabled;

uniform float view_distance = 30.0;
uniform vec4 highlight : source_color;
uniform vec3 earth : source_color = vec3(0.2, 0.14, 0.08);
uniform vec3 straw : source_color = vec3(0.66, 0.6, 0.36);
uniform vec3 fresh_blood : source_color = vec3(0.8, 0.03, 0.03);
uniform vec3 dry_blood : source_color = vec3(0.3, 0.07, 0.04);

varying flat vec4 mark;
varying vec2 at;

// Each of these is below 0 inside its shape.
float oval(vec2 p, vec2 centre, vec2 radii) {
	return (length((p - centre) / radii) - 1.0) * min(radii.x, radii.y);
}

float stroke(vec2 p, vec2 from, vec2 to) {
	vec2 along = to - from;
	return length(p - from - along * clamp(dot(p - from, along) / dot(along, along), 0.0, 1.0)) - 0.07;
}

float spatter(vec2 p, float seed, float largest, float shrink) {
	float nearest = 1.0;
	for (int drop = 0; drop < 7; drop++) {
		float turn = 2.4 * float(drop) + 40.0 * seed;
		float out_by = sqrt(float(drop) / 6.0) * (0.55 + 0.25 * sin(90.0 * seed + 5.0 * float(drop)));
		nearest = min(nearest, length(p - out_by * vec2(cos(turn), sin(turn))) - largest * pow(shrink, float(drop)));
	}
	return nearest;
}

float outline(int shape, vec2 p, float seed) {
	vec2 half_of = vec2(abs(p.x), p.y);
	if (shape == 0) {
		float toes = min(oval(half_of, vec2(0.23, 0.55), vec2(0.18, 0.3)), oval(half_of, vec2(0.6, 0.12), vec2(0.17, 0.27)));
		return min(toes, oval(p, vec2(0.0, -0.42), vec2(0.45, 0.38)));
	}
	if (shape == 1) {
		return oval(half_of, vec2(0.33 - 0.14 * p.y, 0.0), vec2(0.27 - 0.08 * p.y, 0.92));
	}
	if (shape == 2) {
		return max(oval(p, vec2(0.0), vec2(0.8, 0.9)), -oval(p, vec2(0.0, -0.55), vec2(0.3, 0.8)));
	}
	if (shape == 3) {
		return min(stroke(p, vec2(0.0, -0.85), vec2(0.0, 0.85)), stroke(half_of, vec2(0.0, -0.3), vec2(0.7, 0.5)));
	}
	if (shape == 4) {
		return spatter(p, seed, 0.2, 0.97);
	}
	return shape == 5 ? oval(p, vec2(0.0), vec2(0.6, 0.9)) : spatter(p, seed, 0.42, 0.76);
}

void vertex() {
	// Metres that it is drawn toward the eye, since a drawn terrain is never quite the surveyed one.
	const float lift = 0.06;
	mark = INSTANCE_CUSTOM;
	at = 2.0 * VERTEX.xz;
	VERTEX = (MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).xyz;
	NORMAL = normalize((MODELVIEW_MATRIX * vec4(NORMAL, 0.0)).xyz);
	vec3 to_eye = PROJECTION_MATRIX[3][3] > 0.5 ? vec3(0.0, 0.0, 1.0) : normalize(-VERTEX);
	VERTEX += to_eye * lift / max(dot(to_eye, NORMAL), 0.1);
}

void fragment() {
	int shape = int(mark.x + 0.5);
	float edge = outline(shape, at, mark.z);
	float blur = shape == 5 ? 0.2 + 0.1 * sin(23.0 * atan(at.y, at.x)) : clamp(fwidth(edge), 0.02, 0.3);
	float glow = shape == 6 ? 0.0 : mark.w * highlight.a;
	vec3 colour = shape == 6 ? mix(dry_blood, fresh_blood, mark.y * mark.y) : (shape == 5 ? straw : earth);
	ALBEDO = mix(colour, highlight.rgb, glow);
	EMISSION = ALBEDO * mark.w * 0.4;
	ROUGHNESS = 1.0;
	float strength = shape == 6 || mark.w > 0.5 ? sqrt(mark.y) : 0.75 * mark.y;
	ALPHA = (1.0 - smoothstep(-blur, 0.5 * blur, edge)) * strength * (1.0 - smoothstep(0.7, 1.0, length(VERTEX) / view_distance));
}
