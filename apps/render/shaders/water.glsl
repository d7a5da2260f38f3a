// The surface of a chunk's water. It is thin enough for fish to show: the bed carries the colour of the depth.
BETWEEN vec3 at;
BETWEEN float depth;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 2) in float level;

void main() {
    at = vec3(position.x, level, position.z) + part.xyz;
    depth = level - position.y;
    gl_Position = to_clip * vec4(at, 1.0);
}
#else
void main() {
    vec3 way = normalize(at);
    vec3 normal = vec3(0.0, 1.0, 0.0);
    float lap = 0.5;
    float ripple = 0.0;
#ifdef RICH
    vec2 place = at.xz + anchor.xz;
    vec4 one = texture(noise_map, place / 32.0 + anchor.w * vec2(0.006, 0.003));
    vec4 other = texture(noise_map, place.yx / 16.0 - anchor.w * vec2(0.007, 0.01));
    float chop = 0.1 + 0.012 * min(length(weather.xy), 12.0) + 0.1 * weather.z;
    normal = normalize(vec3((one.ba + other.ab - 1.0) * chop, 1.0)).xzy;
    lap = one.b;
    ripple = unit(1.0 - abs(one.a - other.b) * 16.0) * unit(one.g * 2.0 - 0.6) * 0.24 / (1.0 + dot(at, at) * 0.0004);
#endif
    vec3 mirrored = reflect(way, normal);
    mirrored.y = abs(mirrored.y);
    float glancing = 1.0 - abs(dot(way, normal));
    float mirror = 0.04 + 0.62 * glancing * glancing * glancing * glancing;
    vec3 falling = lighting(at, vec3(0.0, 1.0, 0.0), 0.0);
    float body = 0.3 * depth / (depth + 0.6);
    float opacity = mirror + body * (1.0 - mirror);
    vec3 colour = mix(vec3(0.03, 0.24, 0.36) * falling, sky(mirrored + vec3(0.0, 0.12, 0.0)), mirror / opacity);

    float glint = unit(1.0 - (1.0 - dot(mirrored, light_way.xyz)) * 160.0);
    float foam = unit(1.0 - depth / (0.04 + 0.14 * lap)) * 0.55 + ripple;
    colour = mix(colour, falling * 0.85, foam) + light.rgb * glint * glint * 1.5;
    opacity = max(opacity, max(foam, glint * glint * 0.6 * (1.0 - weather.w))) * unit(depth * 60.0);
    pixel = vec4(draped(seen(colour, at), at), opacity);
}
#endif
