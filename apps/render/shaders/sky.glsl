// The sky, with the sun, the moon, the stars and the clouds. It fills whatever is left of the picture.
BETWEEN vec3 ray;

#ifdef VERTEX
void main() {
    vec2 corner = corner_of(gl_VertexID);
    ray = forward.xyz + right.xyz * right.w * corner.x + up.xyz * up.w * corner.y;
    gl_Position = vec4(corner, 1.0, 1.0);
}
#else
float disc(vec3 way, vec3 centre, float radius) {
    return unit((radius - distance(way, centre)) * forward.w * 0.7);
}

float stars(vec3 way) {
    vec3 spot = way * 70.0;
    vec3 cell = floor(spot);
    vec3 chance = fract(cell * vec3(0.1031, 0.1137, 0.0973));
    chance += dot(chance, chance.yzx + 19.19);
    chance = fract((chance.xxy + chance.yzz) * chance.zyx);
    float pixels = distance(way, normalize(cell + 0.25 + 0.5 * chance)) * forward.w;
    float brightness = fract(chance.x * 57.0);
    return unit(1.2 - pixels) * pow(brightness, 6.0) * step(0.5, chance.z) * unit(way.y * 7.0);
}

void main() {
    vec3 way = normalize(ray);
    vec3 colour = sky(way);
    float clear = (1.0 - weather.w) * unit(way.y * 40.0);
    vec3 off = way - sun.xyz;
    colour += (light.rgb + afterglow.rgb) * (1.0 - sun.w) * clear * (0.5 / (1.0 + 260.0 * dot(off, off)) + 6.0 * disc(way, sun.xyz, 0.022));
#ifdef NIGHT
    off = way - moon.xyz;
    float face = disc(way, moon.xyz, 0.024);
    float shine = face * (1.0 - 0.94 * disc(way, moon.xyz + vec3(0.012, 0.008, -0.008), 0.022));
    colour += vec3(0.8, 0.88, 1.0) * sun.w * clear * (1.4 * shine + 0.05 / (1.0 + 200.0 * dot(off, off)) + stars(way) * sun.w * (1.0 - face));
#endif
#ifdef RICH
    vec2 spot = way.xz / (max(way.y, 0.0) + 0.16) * 0.085 - (weather.xy + vec2(1.0, 0.4)) * anchor.w * 0.0002 + 0.3;
    float billow = texture(noise_map, spot).r;
    float sunward = texture(noise_map, spot + light_way.xz * 0.008).r;
    float cover = smoothstep(0.0, 0.09 + 0.3 * weather.w, billow - mix(0.57, 0.2, weather.w)) * smoothstep(0.01, 0.16, way.y);
    vec3 cloud = air(way) * mix(0.72, 1.1 - billow * 0.9, weather.w) + light.rgb * (0.1 + unit(0.45 + (billow - sunward) * 7.0) * 0.55) * (1.0 - 0.85 * sun.w);
    colour = mix(colour, cloud, cover * 0.9);
#endif
    pixel = vec4(encoded(colour), 1.0);
}
#endif
