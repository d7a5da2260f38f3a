// Skins every instance of a MultiMesh from textures of joints. A row is a pose, and a joint is two texels: a
// rotation, and a place with a scale. An instance's custom data is its pose, its coat and its dither range.
shader_type spatial;
render_mode cull_disabled;

#include "coat.gdshaderinc"

// The species' table of poses, and this frame's poses of its near animals.
uniform highp sampler2D fixed_poses : filter_nearest;
uniform highp sampler2D live_poses : filter_nearest;

varying flat vec2 dither;

vec3 turned(vec4 by, vec3 point) {
	return point + 2.0 * cross(by.xyz, cross(by.xyz, point) + by.w * point);
}

vec4 joint_texel(int column, int pose) {
	return pose >= 0 ? texelFetch(fixed_poses, ivec2(column, pose), 0) : texelFetch(live_poses, ivec2(column, -1 - pose), 0);
}

void vertex() {
	int pose = int(round(INSTANCE_CUSTOM.x));
	vec3 position = vec3(0.0);
	vec3 normal = vec3(0.0);
	for (int index = 0; index < 4; index++) {
		if (CUSTOM1[index] > 0.0) {
			int column = 2 * int(CUSTOM0[index] + 0.5);
			vec4 rotation = joint_texel(column, pose);
			vec4 place = joint_texel(column + 1, pose);
			position += (turned(rotation, VERTEX * place.w) + place.xyz) * CUSTOM1[index];
			normal += turned(rotation, NORMAL) * CUSTOM1[index];
		}
	}
	VERTEX = position;
	NORMAL = normalize(normal);
	paint = paint_of(UV2, int(INSTANCE_CUSTOM.y + 0.5), OUTPUT_IS_SRGB);
	dither = INSTANCE_CUSTOM.zw;
}

void fragment() {
	float noise = mix(0.001, 0.999, fract(dot(FRAGCOORD.xy, vec2(0.7548777, 0.5698403))));
	if (noise < dither.x || noise >= dither.y) {
		discard;
	}
	vec4 texel = texture(albedo_texture, UV);
	if (texel.a < 0.5) {
		discard;
	}
	ALBEDO = paint.rgb * texel.rgb;
	EMISSION = ALBEDO * paint.a * 2.0;
	ROUGHNESS = 0.9;
	SPECULAR = 0.2;
}
