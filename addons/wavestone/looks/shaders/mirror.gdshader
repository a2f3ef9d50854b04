// A polished bar. Both faces reflect, so both are bright.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "look.gdshaderinc"

uniform vec4 glass_color : source_color = vec4(0.56, 0.86, 1.0, 1.0);
uniform vec4 edge_color : source_color = vec4(0.96, 0.99, 1.0, 1.0);
uniform vec4 glow_color : source_color = vec4(0.25, 0.58, 1.0, 1.0);

group_uniforms animated;
uniform float glint : hint_range(0.0, 1.0) = 0.0;
uniform float ripple : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	vec2 size = piece_size(body_pixel, UV);
	vec2 p = body_pixel - OVERHANG;
	float aa = length(dFdx(p));

	p.y += ripple * 3.0 * sin(p.x * 0.08 + ripple * 5.0);
	vec2 edge = abs(p - 0.5 * size) - 0.5 * size;
	float point = (edge.x + abs(p.y - 0.5 * size.y) - 3.0) * 0.707;
	float d = max(edge.y, point);

	float slant = p.x + p.y;
	float streaks = min(ruled(slant - 44.0, 84.0) - 6.0, ruled(slant - 59.0, 84.0) - 2.0);
	float sweep = glow(abs(slant - glint * (size.x + 280.0) + 140.0), 120.0);
	vec4 glass = mix(glass_color, glow_color, 0.4 * fill(0.5 * size.y - p.y, aa));
	glass = mix(glass, edge_color, max(fill(-d - 2.2, aa), 0.9 * fill(streaks * 0.707, aa)));
	glass = mix(glass, edge_color, min(3.0 * sweep, 1.0));

	vec4 c = shine(vec4(0.0), glow_color, 0.5 * glow(box(p, size, 0.5 * min(size.x, size.y)), 22.0));
	c = shine(c, edge_color, sweep * glow(d, 16.0));
	c = paint(c, glass, fill(d, aa));
	COLOR = modulated(c, COLOR);
}
