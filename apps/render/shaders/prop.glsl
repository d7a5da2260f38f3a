// Trees, rocks and buildings, shaded flat. A vertex's alpha is how far it is foliage, which takes the
// instance's tint. What has no colour at all is a window.
BETWEEN vec3 at;
BETWEEN vec4 paint;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec4 stand;  // Where it is, and its yaw.
layout(location = 3) in vec2 size;   // Across and up.
layout(location = 4) in vec4 tint;   // With its give in the wind.

void main() {
    vec2 turn = vec2(cos(stand.w), sin(stand.w)) * size.x;
    at = stand.xyz + vec3(position.x * turn.x + position.z * turn.y, position.y * size.y, position.z * turn.x - position.x * turn.y);
    at.xz += sway(stand.xyz) * (tint.a * size.y * position.y * position.y);
    paint = vec4(colour.rgb * mix(vec3(1.0), tint.rgb * 2.0, colour.a), colour.a);
    gl_Position = to_clip * vec4(at, 1.0);
}
#elif defined(DEPTH_ONLY)
void main() {}
#else
void main() {
    vec3 colour = paint.rgb * paint.rgb * lighting(at, facet(at), 0.3 * paint.a);
    if (paint.g == 0.0) colour = mix(sky_light.rgb * 0.12, vec3(1.3, 0.62, 0.16), unit(sun.w * 2.0));
    pixel = vec4(seen(colour, at), 1.0);
}
#endif
