// Streaks of rain in a box round the eye. Each is one thin triangle.
BETWEEN float opacity;

#ifdef VERTEX
void main() {
    const float side = 32.0;
    int corner = gl_VertexID % 3;
    uint bits = uint(gl_VertexID / 3) * 2654435761u;
    bits = (bits ^ bits >> 15u) * 2246822519u;
    bits ^= bits >> 13u;
    vec3 start = vec3(bits & 1023u, bits >> 10u & 1023u, bits >> 20u & 1023u) / 1024.0;
    vec3 fall = vec3(weather.x * 0.7, -9.0, weather.y * 0.7);
    vec3 middle = forward.xyz * side * 0.45;
    vec3 at = (fract(start + (fall * anchor.w - anchor.xyz - middle) / side) - 0.5) * side + middle;
    float range = length(at);
    opacity = (corner == 2 ? 0.0 : 0.55) * smoothstep(1.0, 3.0, range) / (1.0 + range * 0.06);
    at += corner == 2 ? -fall * 0.075 : right.xyz * (float(corner) - 0.5) * max(0.012, 1.3 * range / forward.w);
    gl_Position = to_clip * vec4(at, 1.0);
}
#else
void main() {
    pixel = vec4(encoded(horizon.rgb * 1.7 + 0.03), opacity);
}
#endif
