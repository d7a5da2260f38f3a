// A chunk of land. `part` is its corner and its side. Its texture holds its colours, and in alpha how far
// inside a road each texel lies.
BETWEEN vec3 at;
BETWEEN vec2 spot;
BETWEEN vec4 veil;
// The land covers most pixels, so it is lit at its vertices where that is enough.
#if defined(RICH) || defined(SHADOWS) || defined(FIRES)
#define LIT_BY_PIXEL
BETWEEN vec3 normal;
#else
BETWEEN vec3 falling;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 upward;

void main() {
    at = position + part.xyz;
    veil = haze_at(at);
    vec3 steepened = normalize(upward * vec3(1.6, 1.0, 1.6));  // Gentle slopes would hardly show.
#ifdef LIT_BY_PIXEL
    normal = steepened;
#else
    falling = turf_lighting(at, steepened);
#endif
    float texels = float(textureSize(colours, 0).x);
    spot = (position.xz / part.w * (texels - 1.0) + 0.5) / texels;
    gl_Position = to_clip * vec4(at, 1.0);
}
#else
void main() {
    vec4 paint = texture(colours, spot);
#ifdef LIT_BY_PIXEL
    vec3 way = normalize(normal);
#endif
    float road = paint.a;
    float grain = 1.0;
#ifdef RICH
    vec4 fine = texture(noise_map, (at.xz + anchor.xz) / 16.0);
    grain = 0.88 + 0.14 * fine.g + 0.1 * fine.r;
    road += (fine.g + fine.b - 1.0) * 0.09;
    vec3 face = facet(at);
    way = normalize(mix(way, face, 1.0 - 0.75 * smoothstep(0.8, 0.93, face.y)));
#endif
    vec3 earth = mix(vec3(0.64, 0.57, 0.41), vec3(0.72, 0.66, 0.5), unit(road * 3.0 - 2.0));
    vec3 colour = mix(paint.rgb, earth, unit((road - 0.5) * 9.0 + 0.5)) * grain;
#ifdef LIT_BY_PIXEL
    vec3 falling = turf_lighting(at, way);
#endif
    pixel = vec4(draped(seen(colour * colour * falling, at, veil), at), 1.0);
}
#endif
