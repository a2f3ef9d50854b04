// Bars of fog that drift against the runner, since it slows waves down.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "look.gdshaderinc"

uniform vec4 veil_color : source_color = vec4(0.72, 0.7, 0.8, 0.25);
uniform vec4 bar_color : source_color = vec4(0.85, 0.82, 0.88, 0.24);
uniform float drift_speed : hint_range(0.0, 100.0) = 12.0;

group_uniforms animated;
uniform float surge : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	vec2 size = piece_size(body_pixel, UV);
	vec2 p = body_pixel - OVERHANG;
	float aa = length(dFdx(p));

	// An odd count, so that the first and last rows both end in a lobe.
	float pitch = size.y / (2.0 * floor(size.y / 52.0) + 1.0);
	float row = floor(p.y / pitch);
	float y = p.y - (row + 0.5) * pitch;
	float rows = fill(abs(p.y - 0.5 * size.y) - 0.5 * size.y, aa);

	// Rows end in rounded lobes, alternately over and short of the piece's edge.
	float side = abs(p.x - 0.5 * size.x) - 0.5 * size.x;
	float lobe = sqrt(max(0.25 * pitch * pitch - y * y, 0.0));
	float d = side - lobe * (1.0 - 2.0 * mod(row, 2.0));

	float luck = hash(vec2(row, 3.0));
	float x = p.x + TIME * drift_speed * (0.5 + luck) + row * 71.0;
	float bar = length(vec2(max(ruled(x, 170.0) - 28.0 - 30.0 * luck, 0.0), y)) - 3.5;

	vec4 c = paint(vec4(0.0), veil_color, rows * fill(d, 2.0 * aa) * (1.0 + 0.5 * surge));
	c = paint(c, bar_color, rows * fill(bar, aa) * clamp(-side / 30.0, 0.0, 1.0) * (1.0 + surge));
	COLOR = modulated(c, COLOR);
}
