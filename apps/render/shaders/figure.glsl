// Skinned bodies. `part` is the first texel of the first instance in `poses`, and the texels of each. An
// instance has the first texel of its palette, how far water veils it and its range of dither values, and then for
// each joint a rotation, and a place with a scale.
BETWEEN vec3 at;
BETWEEN vec3 normal;
BETWEEN vec4 paint;  // With how far it glows.
BETWEEN vec2 spot;
BETWEEN vec2 dither;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 outward;
layout(location = 2) in vec4 joints;
layout(location = 3) in vec4 weights;
layout(location = 4) in vec4 surface;  // Texture coordinates, shade and role.

uniform samplerBuffer poses;

vec3 turned(vec4 by, vec3 point) {
    return point + 2.0 * cross(by.xyz, cross(by.xyz, point) + by.w * point);
}

void main() {
    int first = int(part.x) + gl_InstanceID * int(part.y);
    at = vec3(0.0);
    normal = vec3(0.0);
    for (int index = 0; index < 4; ++index) {
        int joint = first + 1 + 2 * int(joints[index] * 255.0 + 0.5);
        vec4 rotation = texelFetch(poses, joint);
        vec4 place = texelFetch(poses, joint + 1);
        at += (turned(rotation, position * place.w) + place.xyz) * weights[index];
        normal += turned(rotation, outward) * weights[index];
    }
    vec4 head = texelFetch(poses, first);
    paint = texelFetch(poses, int(head.x + surface.w));
    paint.rgb = mix(paint.rgb * surface.z, vec3(0.03, 0.2, 0.32), head.y);
    spot = surface.xy;
    dither = head.zw;
    gl_Position = to_clip * vec4(at, 1.0);
}
#elif defined(DEPTH_ONLY)
void main() {
#ifdef TEXTURED
    if (texture(colours, spot).a < 0.5) discard;
#endif
}
#else
void main() {
    float noise = mix(0.001, 0.999, fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))));
    if (noise < dither.x || noise >= dither.y) discard;
    vec3 coat = paint.rgb;
#ifdef TEXTURED
    vec4 texel = texture(colours, spot);
    if (texel.a < 0.5) discard;
    coat *= texel.rgb * texel.rgb;
#endif
    // A little of each facet shows. A model with no normals has only those.
    vec3 way = normalize(normal * (gl_FrontFacing ? 0.7 : -0.7) + facet(at) * 0.3);
    vec3 view = normalize(at);
    float rim = 1.0 - unit(-dot(way, view));
    rim *= rim * rim * unit(way.y + 0.7);
    // Some light from the eye's side keeps a body readable against the sun, and at night.
    vec3 fill = (sky_light.rgb * 0.22 + 0.02) * unit(-dot(way, view));
    vec3 colour = coat * (lighting(at, way, 0.2) + fill) + (coat + 0.12) * vec3(1.0, 0.78, 0.52) * (light.rgb + sky_light.rgb) * (0.2 * rim);
    colour = mix(colour, coat * (1.2 + 2.0 * sun.w), paint.a);
    pixel = vec4(seen(colour, at), 1.0);
}
#endif
