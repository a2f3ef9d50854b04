// Shared by the looks of the pieces. Colours are premultiplied, so that one
// pass can both cover what is behind it and glow.

// A look's Body overhangs its piece by this much on every side, which leaves
// room for glow and soft edges. The Body's offsets must match.
const float OVERHANG = 24.0;

varying vec2 body_pixel;

void vertex() {
	body_pixel = VERTEX;
}

// Snapped, since patterns that divide by the size would amplify its rounding noise.
vec2 piece_size(vec2 pixel, vec2 uv) {
	return max(floor(pixel / max(uv, vec2(1e-6)) + 0.37) - 2.0 * OVERHANG, vec2(1.0));
}

// Distance to a rounded box from the origin to `size`; negative inside.
float box(vec2 p, vec2 size, float radius) {
	vec2 q = abs(p - 0.5 * size) - 0.5 * size + radius;
	return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

// How much of a screen pixel, `aa` units wide, lies inside the distance `d`.
float fill(float d, float aa) {
	return clamp(0.5 - d / aa, 0.0, 1.0);
}

float glow(float d, float reach) {
	float g = clamp(1.0 - d / reach, 0.0, 1.0);
	return g * g * g;
}

// Distance to the nearest multiple of `period`.
float ruled(float x, float period) {
	return abs(fract(x / period + 0.5) - 0.5) * period;
}

float hash(vec2 cell) {
	vec3 h = fract(cell.xyx * vec3(0.1371, 0.2113, 0.1733) + 0.31);
	h += dot(h, h.yzx + 27.17);
	return fract((h.x + h.y) * h.z);
}

vec4 paint(vec4 under, vec4 color, float amount) {
	return mix(under, vec4(color.rgb, 1.0), color.a * amount);
}

vec4 shine(vec4 under, vec4 color, float amount) {
	return under + vec4(color.rgb * color.a * amount, 0.0);
}

vec4 modulated(vec4 color, vec4 modulate) {
	return color * vec4(modulate.rgb, 1.0) * modulate.a;
}
