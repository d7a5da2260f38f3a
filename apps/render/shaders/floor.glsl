// The floor of a preview. `part` is its middle and the side of a tile. `anchor.x` is its radius, and
// `anchor.z` how far it has slid.
BETWEEN vec3 at;

#ifdef VERTEX
void main() {
    vec2 corner = corner_of(gl_VertexID) * anchor.x;
    at = part.xyz + vec3(corner.x, 0.0, corner.y);
    gl_Position = to_clip * vec4(at, 1.0);
}
#else
void main() {
    vec2 place = (at.xz - part.xz + vec2(0.0, anchor.z)) / part.w;
    vec2 blur = fwidth(place) + 1e-5;
    vec2 wave = clamp((0.5 - abs(fract(place * 0.5 + 0.25) * 2.0 - 1.0)) / blur * 2.0, -1.0, 1.0);
    float near = 1.0 - smoothstep(0.3, 1.0, length(at.xz - part.xz) / anchor.x);
    // Every fourth row is warmer, so that the eye can follow one.
    float marked = step(fract(place.y * 0.25), 0.25);
    vec3 tile = mix(vec3(0.5, 0.54, 0.47), vec3(0.6, 0.52, 0.38), marked) * (1.0 + 0.09 * wave.x * wave.y);
    vec3 colour = tile * lighting(at, vec3(0.0, 1.0, 0.0), 0.0);
    pixel = vec4(encoded(mix(horizon.rgb, colour, near)), 1.0);
}
#endif
