// An animal that a Skeleton3D skins.
shader_type spatial;
render_mode cull_disabled;

#include "coat.gdshaderinc"

uniform int palette = 0;

void vertex() {
	paint = paint_of(UV2, palette, OUTPUT_IS_SRGB);
}

void fragment() {
	ALBEDO = paint.rgb * texture(albedo_texture, UV).rgb;
	EMISSION = ALBEDO * paint.a * 2.0;
	ROUGHNESS = 0.9;
	SPECULAR = 0.2;
}
