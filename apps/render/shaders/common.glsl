// What every shader begins with. Positions are metres from the eye, and colours are linear light, for which
// the square of sRGB is near enough.
layout(std140) uniform Scene {
    mat4 to_clip;
    mat4 to_shadow[2];
    vec4 shadow_texels;  // Metres in each cascade; then the share of a cascade's side.
    vec4 light_way;      // Toward the sun or the moon.
    vec4 light;
    vec4 sky_light;
    vec4 ground_light;
    vec4 zenith;
    vec4 horizon;
    vec4 afterglow;
    vec4 sun;      // The way to it; how far it is night.
    vec4 moon;
    vec4 haze;     // The middle of the land as x and z; 1 over its radius; 1 over the distance of the haze.
    vec4 anchor;   // The eye, within a pattern that repeats; seconds.
    vec4 weather;  // The wind as x and z; rain; overcast.
    vec4 right;    // Each of these three is an axis of the camera: with half the picture's width at 1 m,
    vec4 up;       // half its height,
    vec4 forward;  // and the pixels that a metre covers there.
    vec4 fog_box;  // The low corner as x and z; 1 over the size.
    vec4 drape_box;
    vec4 fires[4];  // With their brightness.
};

uniform vec4 part;
uniform sampler2D colours;
uniform sampler2D noise_map;
uniform sampler2DShadow shadow_map;
uniform sampler2D fog_map;
uniform sampler2D drape_map;

float unit(float value) {
    return clamp(value, 0.0, 1.0);
}

// The share of the light that reaches a point.
float sunlit(vec3 at, vec3 normal) {
#ifdef SHADOWS
    vec3 fine = (to_shadow[0] * vec4(at + normal * shadow_texels.x * 1.5, 1.0)).xyz;
    vec3 coarse = (to_shadow[1] * vec4(at + normal * shadow_texels.y * 1.5, 1.0)).xyz;
    bool close = max(abs(fine.x), abs(fine.y)) < 0.99;
    vec3 spot = close ? fine : coarse;
    float edge = close ? 0.0 : smoothstep(0.85, 0.99, max(abs(spot.x), abs(spot.y)));
    spot = vec3(spot.x * 0.25 + (close ? 0.25 : 0.75), spot.y * 0.5 + 0.5, min(spot.z * 0.5 + 0.5, 1.0));
    vec3 one = vec3(0.45, 0.35, 0.0) * shadow_texels.z;
    vec3 other = vec3(-0.175, 0.9, 0.0) * shadow_texels.z;
    float lit = textureLod(shadow_map, spot + one, 0.0) + textureLod(shadow_map, spot - one, 0.0) +
                textureLod(shadow_map, spot + other, 0.0) + textureLod(shadow_map, spot - other, 0.0);
    return max(lit * 0.25, edge);
#else
    return 1.0;
#endif
}

// All the light that falls on a surface. With `wrap`, it reaches a little way round the far side.
vec3 lighting(vec3 at, vec3 normal, float wrap) {
    float facing = unit((dot(normal, light_way.xyz) + wrap) / (1.0 + wrap));
#ifdef RICH
    vec2 drift = (weather.xy + vec2(1.0, 0.4)) * anchor.w;
    facing *= 1.0 - 0.42 * smoothstep(0.53, 0.66, textureLod(noise_map, (at.xz + anchor.xz - drift) / 512.0, 0.0).r) * unit(1.0 - length(at) / 1500.0);
#endif
    vec3 total = mix(ground_light.rgb, sky_light.rgb, normal.y * 0.5 + 0.5) + light.rgb * (facing * sunlit(at, normal));
#ifdef FIRES
    for (int index = 0; index < 4; ++index) {
        vec3 way = fires[index].xyz - at;
        float squared = dot(way, way);
        float toward = unit(0.3 + 0.7 * dot(normal, way) * inversesqrt(squared + 0.01));
        total += vec3(1.0, 0.36, 0.1) * (fires[index].w * toward * unit(1.0 - squared / 250.0) / (squared + 2.5));
    }
#endif
    return total;
}

// Grass stands up into a low sun, and so catches more of it than a flat surface would.
vec3 turf_lighting(vec3 at, vec3 normal) {
    return lighting(at, normal, 0.42 * unit(1.0 - 1.5 * light_way.y));
}

// The sky at the horizon, which is also the colour of the distance.
vec3 air(vec3 way) {
    float toward = unit(dot(way, sun.xyz) * 0.5 + 0.5);
    toward *= toward;
    return horizon.rgb + afterglow.rgb * (toward * toward);
}

vec3 sky(vec3 way) {
    float low = 1.0 - unit(way.y);
    low *= low;
    return mix(zenith.rgb, air(way), low * low * (0.4 + 0.6 * low));
}

vec3 encoded(vec3 colour) {
    return sqrt(colour * inversesqrt(1.0 + 0.3 * colour * colour));
}

vec4 within(sampler2D map, vec4 box, vec3 at, vec4 outside) {
    vec2 spot = (at.xz - box.xy) * box.zw;
    return spot == clamp(spot, 0.0, 1.0) ? textureLod(map, spot, 0.0) : outside;
}

// The colour of the air in front of a point, and how much it hides.
vec4 haze_at(vec3 at) {
    float range = length(at);
    float depth = range * haze.w;
    vec2 out_from_middle = (at.xz - haze.xy) * haze.z;
    float rim = unit(dot(out_from_middle, out_from_middle) * 1.8 - 0.8);
    float veil = max(1.0 - 1.0 / (1.0 + depth * (0.6 + depth)), rim);
    // Thin haze is blue, and only thick haze has the colour of the horizon.
    return vec4(mix(mix(zenith.rgb, horizon.rgb, 0.55), air(at / range), sqrt(veil)), veil);
}

// A colour as the eye gets it: through the haze and the fog of war.
vec3 seen(vec3 colour, vec3 at, vec4 veil) {
    colour = mix(colour, veil.rgb, veil.a);
#ifdef FOG
    float known = within(fog_map, fog_box, at, vec4(1.0)).r;
    vec3 dimmed = vec3(0.8, 0.9, 1.15) * dot(colour, vec3(0.3, 0.55, 0.15)) * mix(0.05, 0.36, unit(known * 2.0));
    colour = mix(dimmed, colour, unit(known * 2.0 - 1.0));
#endif
    return encoded(colour);
}

vec3 seen(vec3 colour, vec3 at) {
    return seen(colour, at, haze_at(at));
}

vec3 draped(vec3 shown, vec3 at) {
#ifdef DRAPE
    vec4 drape = within(drape_map, drape_box, at, vec4(0.0));
    return mix(shown, drape.rgb, drape.a);
#else
    return shown;
#endif
}

#ifdef VERTEX
#define BETWEEN out

// How far the wind bends something here, for each unit of its give.
vec2 sway(vec3 at) {
    vec2 place = at.xz + anchor.xz;
    float gust = sin(dot(place, vec2(0.1963, 0.0982)) - anchor.w * 1.7) + 0.5 * sin(dot(place, vec2(-0.589, 0.7854)) + anchor.w * 3.1);
    vec2 wind = weather.xy / (1.0 + 0.09 * length(weather.xy));
    return wind * (0.2 + 0.11 * gust) + vec2(0.1, 0.06) * gust;
}

// The corners of a square of two triangles, from -1 to 1.
vec2 corner_of(int vertex) {
    return vec2(0x16 >> vertex & 1, 0x34 >> vertex & 1) * 2.0 - 1.0;
}
#else
#define BETWEEN in
out vec4 pixel;

// The normal of the triangle itself, on the side that is seen.
vec3 facet(vec3 at) {
    return normalize(cross(dFdx(at), dFdy(at)));
}
#endif
