// An animal's colours. UV2 holds a vertex's tint and its shade.

// A column for each tint and a row for each coat. Alpha is how far it glows.
uniform sampler2D palettes : source_color, filter_nearest;
uniform sampler2D albedo_texture : source_color, hint_default_white, filter_linear_mipmap;

varying vec4 paint;

vec4 paint_of(vec2 tint_and_shade, int palette, bool is_srgb) {
	vec4 tint = texelFetch(palettes, ivec2(int(tint_and_shade.x + 0.5), palette), 0);
	return vec4(tint.rgb * (is_srgb ? pow(tint_and_shade.y, 1.0 / 2.2) : tint_and_shade.y), tint.a);
}
