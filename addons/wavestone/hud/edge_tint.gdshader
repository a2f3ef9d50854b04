// The rectangle's own colour at its edges, fading inward.
shader_type canvas_item;
render_mode unshaded;

uniform float reach = 190.0;

varying vec2 pixel;

void vertex() {
	pixel = VERTEX;
}

void fragment() {
	vec2 size = pixel / max(UV, vec2(1e-6));
	vec2 edge = max(1.0 - min(pixel, size - pixel) / reach, 0.0);
	// Weaker along the top and bottom, where the text is.
	float depth = min(length(edge * vec2(1.0, 0.7)), 1.0);
	COLOR.a *= depth * depth;
}
