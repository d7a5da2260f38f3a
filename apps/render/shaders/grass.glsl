// Tufts and flowers. They are lit as the ground is, so that they grow out of it.
BETWEEN vec3 at;
BETWEEN vec3 paint;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec4 stand;
layout(location = 3) in vec2 size;
layout(location = 4) in vec4 tint;

void main() {
    vec2 turn = vec2(cos(stand.w), sin(stand.w)) * size.x;
    at = stand.xyz + vec3(position.x * turn.x + position.z * turn.y, position.y * size.y, position.z * turn.x - position.x * turn.y);
    at.xz += sway(stand.xyz) * (0.7 * size.y * position.y * position.y);
    paint = colour.rgb * mix(vec3(1.0), tint.rgb * 2.0, colour.a);
    gl_Position = to_clip * vec4(at, 1.0);
}
#else
void main() {
    pixel = vec4(draped(seen(paint * paint * turf_lighting(at, vec3(0.0, 1.0, 0.0)), at), at), 1.0);
}
#endif
