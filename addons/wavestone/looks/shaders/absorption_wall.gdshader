// Toothed and porous, so that it differs from a wall without its colour.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "look.gdshaderinc"

uniform vec4 foam_color : source_color = vec4(1.0, 0.33, 0.62, 1.0);
uniform vec4 rim_color : source_color = vec4(1.0, 0.78, 0.88, 1.0);
uniform vec4 pore_color : source_color = vec4(0.14, 0.03, 0.18, 1.0);
uniform float pore_spacing : hint_range(8.0, 60.0) = 20.0;

group_uniforms animated;
uniform float soak : hint_range(0.0, 1.0) = 0.0;
uniform float shatter : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	vec2 size = piece_size(body_pixel, UV);
	vec2 p = body_pixel - OVERHANG;
	float aa = length(dFdx(p));

	float pitch = size.y / max(round(size.y / pore_spacing), 1.0);
	vec2 edge = abs(p - 0.5 * size) - 0.5 * size;
	float tooth = 0.5 * pitch - ruled(p.y, pitch);
	float d = max((edge.x + 0.9 * tooth - 2.0) * 0.74, edge.y);

	// Staggered columns of whole pores, fitted between the teeth.
	float inner = max(size.x - 20.0, 1.0);
	float columns = max(round(inner / (0.85 * pitch)), 1.0);
	float width = inner / columns;
	float column = clamp(floor((p.x - 10.0) / width), 0.0, columns - 1.0);
	float shift = 0.5 * mod(column, 2.0);
	float row = clamp(floor(p.y / pitch - shift), 0.0, round(size.y / pitch) - 1.0 - 2.0 * shift);
	vec2 centre = vec2(10.0 + (column + 0.5) * width, (row + 0.5 + shift) * pitch);
	float radius = min(width, pitch) * (0.26 + 0.14 * hash(vec2(column, row)) + 0.08 * soak);

	vec4 foam = mix(foam_color, rim_color, max(fill(-d - 2.6, aa), 0.2 * soak));
	foam = mix(foam, pore_color, fill(length(p - centre) - radius, aa));

	// Triangular shards scatter and shrink, the struck side first.
	vec2 q = p - vec2(16.0, 0.0) * shatter;
	vec2 skew = vec2(q.x + 0.5 * q.y, q.y) / 26.0;
	vec2 f = fract(skew);
	float upper = step(f.y, f.x);
	f = mix(f.yx, f, upper);
	float inset = min(min(f.y, 1.0 - f.x), f.x - f.y) * 24.0;
	float gap = shatter * (9.0 + 9.0 * hash(floor(skew) + 17.0 * upper) - 2.0 * p.x / size.x) - aa;
	float left = fill(gap - inset, aa) * (1.0 - smoothstep(0.8, 1.0, shatter));

	vec4 c = shine(vec4(0.0), foam_color, (0.2 + 0.4 * soak) * glow(box(p, size, 8.0), 20.0) * (1.0 - shatter));
	// A ghost of the outline stays to show where the piece was.
	c = paint(c, foam_color, 0.3 * fill(abs(d + 1.0) - 0.8, aa));
	c = paint(c, foam, fill(d, aa) * left);
	COLOR = modulated(c, COLOR);
}
