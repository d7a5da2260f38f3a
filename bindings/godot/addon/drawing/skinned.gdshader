// An animal that a Skeleton3D skins.
shader_type spatial;
render_mode cull_disabled;

#include "coat.gdshaderinc"

uniform int palette = 0;

void vertex() {
	paint = paint_of(UV2, palette, OUTPUT_IS_SRGB);
}

void fragment() {
	vec4 texel = texture(albedo_texture, UV);
	if (texel.a < 0.5) {
		discard;
	}
	ALBEDO = paint.rgb * texel.rgb;
	EMISSION = ALBEDO * paint.a * 2.0;
	ROUGHNESS = 0.9;
	SPECULAR = 0.2;
}
