// A dark house in a warm aura: scenery to pass in front of, not a wall.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "look.gdshaderinc"

uniform vec4 house_color : source_color = vec4(0.18, 0.16, 0.38, 1.0);
uniform vec4 roof_color : source_color = vec4(1.0, 0.72, 0.38, 1.0);
uniform vec4 window_color : source_color = vec4(1.0, 0.86, 0.4, 1.0);
uniform vec4 aura_color : source_color = vec4(1.0, 0.62, 0.1, 1.0);

group_uniforms animated;
uniform float charge : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	vec2 size = piece_size(body_pixel, UV);
	vec2 p = body_pixel - OVERHANG;
	float aa = length(dFdx(p));

	float x = abs(p.x - 0.5 * size.x);
	float half_width = max(0.5 * size.x - 10.0, 1.0);
	float eaves = min(0.42 * half_width + 12.0, 0.33 * size.y);
	float slope = (eaves - 12.0) / half_width;
	float gable = (x * slope - p.y - 2.0) * inversesqrt(1.0 + slope * slope);
	float grounded = fill(p.y - size.y, aa);

	vec2 room = max(vec2(2.0 * half_width - 16.0, size.y - eaves - 18.0), 1.0);
	vec2 count = max(round(room / vec2(32.0, 44.0)), 1.0);
	vec2 cell = room / count;
	vec2 q = p - vec2(18.0, eaves + 10.0);
	vec2 id = clamp(floor(q / cell), vec2(0.0), count - 1.0);
	q -= (id + 0.5) * cell;
	float radius = 0.24 * min(cell.x, cell.y);
	float arch = max(length(vec2(q.x, min(q.y + 0.4 * radius, 0.0))) - radius, q.y - 1.4 * radius);
	float attic = length(vec2(x, p.y - 0.6 * eaves - 6.0)) - 0.11 * eaves;
	float lit = max(step(0.16, fract(dot(id + count, vec2(0.618, 0.29)))), charge);

	float outline = max(x - half_width, gable);
	vec4 c = shine(vec4(0.0), aura_color, (0.45 + 0.3 * charge) * glow(outline, 32.0) * grounded);
	vec4 house = paint(house_color, aura_color, (0.2 + 0.2 * charge) * glow(arch, 10.0) * lit + 0.12 * charge);
	house = paint(house, mix(mix(house_color, window_color, 0.2), window_color, lit), fill(arch, aa));
	house = paint(house, window_color, fill(attic, aa));
	c = paint(c, house, fill(outline, aa) * grounded);
	c = paint(c, roof_color, fill(max(abs(gable + 1.0) - 3.0, x - half_width - 9.0), aa));
	COLOR = modulated(c, COLOR);
}
