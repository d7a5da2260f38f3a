// The tongues of a campfire, which stands at `part`. Each instance is one tongue of four sides.
BETWEEN vec3 at;
BETWEEN vec3 paint;

#ifdef VERTEX
void main() {
    float tongue = float(gl_InstanceID);
    float age = fract(anchor.w * 1.1 + tongue * 0.618 + part.w);
    int corner = gl_VertexID % 3;
    int face = gl_VertexID / 3;
    float angle = float(face + corner) * 1.5708 + tongue;
    float girth = 0.19 * sin(3.14159 * sqrt(age)) * (1.0 - 0.5 * age);
    vec3 shape = corner < 2 ? vec3(cos(angle), 0.0, sin(angle)) : vec3(0.0, face < 4 ? 3.0 : -1.2, 0.0);
    vec2 aside = vec2(cos(tongue * 2.4), sin(tongue * 2.4)) * 0.2 * (1.0 - age);
    at = vec3(aside.x, 0.12 + 0.75 * age * age, aside.y) + shape * girth;
    at.xz += sway(part.xyz) * at.y * at.y * 0.5;
    paint = mix(vec3(2.4, 1.15, 0.16), vec3(1.5, 0.14, 0.02), min(at.y * 1.15, 1.0));
    at += part.xyz;
    gl_Position = to_clip * vec4(at, 1.0);
}
#else
void main() {
    pixel = vec4(seen(paint, at), 1.0);
}
#endif
