// A sign or a heap of bait, flat on the ground. Each motif is a signed distance in a square from -1 to 1, in
// which +y is the way that the animal went.
BETWEEN vec2 corner;
BETWEEN vec3 at;
flat BETWEEN vec2 look;  // Its motif, as decals.h numbers them, and its opacity.

#ifdef VERTEX
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 along;
layout(location = 3) in vec2 given;

void main() {
    corner = corner_of(gl_VertexID);
    look = given;
    at = centre + across * corner.x + along * corner.y;
    gl_Position = to_clip * vec4(at * 0.985, 1.0);  // Nearer to the eye, to keep clear of the ground.
}
#else
float oval(vec2 point, vec2 centre, vec2 radii) {
    return (length((point - centre) / radii) - 1.0) * min(radii.x, radii.y);
}

// A stroke whose radius goes from `radii.x` to `radii.y`.
float stroke(vec2 point, vec2 from, vec2 to, vec2 radii) {
    float share = unit(dot(point - from, to - from) / dot(to - from, to - from));
    return distance(point, mix(from, to, share)) - mix(radii.x, radii.y, share);
}

float foot(int motif, vec2 point) {
    point.x = abs(point.x);
    if (motif == 0) return stroke(point, vec2(0.32, -0.48), vec2(0.16, 0.78), vec2(0.25, 0.05));
    if (motif == 1) return max(oval(point, vec2(0.0), vec2(0.66, 0.76)), -oval(point, vec2(0.0, -0.35), vec2(0.34, 0.74)));
    if (motif == 2) {
        float toes = min(oval(point, vec2(0.21, 0.55), vec2(0.16, 0.26)), oval(point, vec2(0.55, 0.14), vec2(0.15, 0.24)));
        return min(toes, oval(point, vec2(0.0, -0.36), vec2(0.4, 0.36)));
    }
    return min(stroke(point, vec2(0.0, -0.7), vec2(0.0, 0.8), vec2(0.09)), stroke(point, vec2(0.0, -0.3), vec2(0.6, 0.45), vec2(0.09)));
}

// Blots on a spiral, each smaller than the last by `shrink`.
float blots(vec2 point, int count, float spread, float radius, float shrink) {
    float nearest = 1.0;
    for (int index = 0; index < count; ++index) {
        float angle = 2.4 * float(index);
        nearest = min(nearest, distance(point, vec2(cos(angle), sin(angle)) * spread * sqrt(float(index))) - radius);
        radius *= shrink;
    }
    return nearest;
}

void main() {
    int motif = int(look.x + 0.5);
    // The colour of the mark, and of a rim that sets it off from any ground.
    vec3 ink = vec3(0.03, 0.018, 0.01);
    vec3 rim = vec3(0.36, 0.3, 0.15);
    float edge;
    if (motif < 4) {
        // A left foot and a right one.
        edge = 0.52 * min(foot(motif, (corner - vec2(0.42, 0.42)) / 0.52), foot(motif, (corner + vec2(0.42, 0.42)) / 0.52));
    } else if (motif == 4) {
        edge = blots(corner, 7, 0.27, 0.18, 0.97);
        ink = vec3(0.085, 0.04, 0.012);
    } else if (motif == 5) {
        // Grass that has been pressed flat, and lies along the body.
        float blades = sin(41.0 * corner.x + 5.0 * sin(3.0 * corner.y + 7.0 * corner.x)) * sin(17.0 * corner.x + 4.0 * corner.y);
        edge = oval(corner, vec2(0.0), vec2(0.6, 0.82)) + 0.05 * blades * abs(corner.y);
        ink = mix(vec3(0.15, 0.15, 0.04), vec3(0.36, 0.37, 0.11), unit(0.2 + 0.7 * length(corner) + 0.3 * blades));
        rim = vec3(0.1, 0.16, 0.035);
    } else if (motif == 6) {
        edge = blots(corner, 7, 0.33, 0.36, 0.74);
        ink = vec3(0.5, 0.004, 0.004);
        rim = vec3(0.14, 0.0, 0.0);
    } else {
        edge = blots(corner, 16, 0.18, 0.15, 0.98);
        ink = vec3(0.9, 0.55, 0.06);
        rim = vec3(0.25, 0.1, 0.02);
    }
    float blur = max(0.6 * fwidth(edge), 0.004);
    float cover = 1.0 - smoothstep(0.07 - blur, 0.07 + blur, edge);
    // It can still be read at night.
    vec3 falling = max(turf_lighting(at, vec3(0.0, 1.0, 0.0)), vec3(0.3));
    pixel = vec4(seen(mix(ink, rim, smoothstep(-blur, blur, edge)) * falling, at), cover * look.y);
}
#endif
