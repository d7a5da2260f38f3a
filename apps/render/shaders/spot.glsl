// A soft round spot: a halo that faces the eye, or a patch of shade on the ground.
BETWEEN vec2 corner;
BETWEEN vec4 paint;

#ifdef VERTEX
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 along;
layout(location = 3) in vec4 colour;

void main() {
    corner = corner_of(gl_VertexID);
    paint = colour;
    vec3 at = centre + across * corner.x + along * corner.y;
    gl_Position = to_clip * vec4(at * 0.985, 1.0);  // Nearer to the eye, to keep clear of the ground.
}
#else
void main() {
    float squared = dot(corner, corner);
    float inside = unit(1.0 - squared);
    // `part.x` is how tightly it gathers to its middle.
    pixel = vec4(paint.rgb, paint.a * inside * inside / (1.0 + part.x * squared));
}
#endif
