// Flat colours at places that are already projected. `part.x` is their opacity.
BETWEEN vec4 paint;

#ifdef VERTEX
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;

void main() {
    paint = colour;
    gl_Position = position;
}
#else
void main() {
    pixel = vec4(paint.rgb, paint.a * part.x);
}
#endif
