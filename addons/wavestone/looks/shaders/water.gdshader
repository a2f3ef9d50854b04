// A pool whose current runs forward, since it speeds waves up.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "look.gdshaderinc"

uniform vec4 shallow_color : source_color = vec4(0.12, 0.58, 1.0, 0.5);
uniform vec4 deep_color : source_color = vec4(0.05, 0.32, 0.9, 0.6);
uniform vec4 line_color : source_color = vec4(0.45, 0.8, 1.0, 1.0);
uniform float flow_speed : hint_range(0.0, 200.0) = 48.0;

group_uniforms animated;
uniform float surge : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	vec2 size = piece_size(body_pixel, UV);
	vec2 p = body_pixel - OVERHANG;
	float aa = length(dFdx(p));

	float x = p.x - TIME * flow_speed;
	float swell = sin(x * TAU / 64.0);
	float d = box(p, size, min(14.0, 0.5 * min(size.x, size.y)));
	float pitch = size.y / max(round(size.y / 40.0), 1.0);
	float row = floor(p.y / pitch);
	float line = abs(p.y - (row + 0.5) * pitch + (3.5 + 3.0 * surge) * swell) - 1.0;
	float dash = 1.0 - smoothstep(36.0, 66.0, ruled(x + row * 107.0, 256.0));

	vec4 c = paint(vec4(0.0), mix(shallow_color, deep_color, p.y / size.y), fill(d, aa));
	c = paint(c, line_color, fill(line, aa) * clamp(-d / 16.0, 0.0, 1.0) * (0.1 + 0.45 * dash + 0.35 * surge));
	c = paint(c, line_color, (0.55 + 0.4 * surge) * fill(abs(d + 1.0) - 0.9, aa));
	c = shine(c, line_color, (0.1 + 0.2 * surge) * glow(abs(d), 22.0));
	COLOR = modulated(c, COLOR);
}
