// A chunk of land. `part` is its corner and its side. Its texture holds its colours, and in alpha how far
// inside a road each texel lies.
BETWEEN vec3 at;
BETWEEN vec3 normal;
BETWEEN vec2 spot;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 upward;

void main() {
    at = position + part.xyz;
    normal = upward;
    float texels = float(textureSize(colours, 0).x);
    spot = (position.xz / part.w * (texels - 1.0) + 0.5) / texels;
    gl_Position = to_clip * vec4(at, 1.0);
}
#else
void main() {
    vec4 paint = texture(colours, spot);
    vec3 way = normalize(normal);
    float road = paint.a;
    float grain = 1.0;
#ifdef RICH
    vec4 fine = texture(noise_map, (at.xz + anchor.xz) / 16.0);
    grain = 0.9 + 0.12 * fine.g + 0.08 * fine.r;
    road += (fine.g + fine.b - 1.0) * 0.09;
    vec3 face = facet(at);
    way = normalize(mix(way, face, 1.0 - 0.75 * smoothstep(0.8, 0.93, face.y)));
#endif
    vec3 earth = mix(vec3(0.7, 0.6, 0.43), vec3(0.76, 0.67, 0.5), unit(road * 3.0 - 2.0));
    vec3 colour = mix(paint.rgb, earth, unit((road - 0.5) * 9.0 + 0.5)) * grain;
    pixel = vec4(draped(seen(colour * colour * lighting(at, way, 0.0), at), at), 1.0);
}
#endif
