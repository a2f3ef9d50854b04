// A floating sprout, drawn on a 44 px grid and scaled to its piece.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "look.gdshaderinc"

uniform vec4 leaf_color : source_color = vec4(0.4, 0.94, 0.45, 1.0);
uniform vec4 light_color : source_color = vec4(0.86, 1.0, 0.66, 1.0);
uniform vec4 glow_color : source_color = vec4(0.15, 0.85, 0.42, 1.0);

group_uniforms animated;
uniform float burst : hint_range(0.0, 1.0) = 0.0;

// A lens from the origin along `axis`, and which side of its midrib `p` is on.
vec2 leaf(vec2 p, vec2 axis, float span, float bulge) {
	vec2 q = vec2(dot(p, axis) - 0.5 * span, p.x * axis.y - p.y * axis.x);
	float radius = 0.5 * bulge + 0.125 * span * span / bulge;
	return vec2(length(vec2(q.x, abs(q.y) + radius - bulge)) - radius, q.y);
}

void fragment() {
	vec2 size = piece_size(body_pixel, UV);
	vec2 p = body_pixel - OVERHANG;
	float aa = length(dFdx(p));

	float zoom = 44.0 / min(size.x, size.y);
	p = (p - 0.5 * size) * zoom;
	aa *= zoom;
	float r = length(p);
	float limit = 22.0 + min(OVERHANG * zoom, 24.0);
	float alive = 1.0 - smoothstep(0.0, 0.35, burst);

	vec2 q = vec2(abs(p.x), p.y + 2.0 * sin(TIME * 2.0)) / (1.0 + burst);
	vec2 side = leaf(q - vec2(0.0, 13.0), vec2(0.8, -0.6), 26.0, 6.5);
	vec2 top = leaf(q - vec2(0.0, 4.0), vec2(0.0, -1.0), 25.0, 6.0);
	float stem = length(vec2(q.x, max(abs(q.y - 10.0) - 9.0, 0.0))) - 1.3;

	vec4 c = shine(vec4(0.0), glow_color, 1.3 * glow(r, limit) * min(0.35 + r / 24.0, 1.0));
	c = paint(c, leaf_color, fill(stem, aa));
	c = paint(c, mix(leaf_color, light_color, 0.55 * fill(-side.y, aa)), fill(side.x, aa));
	c = paint(c, light_color, fill(top.x, aa));
	c *= alive;

	// Eight seeds, folded from one on the axis and one on the diagonal.
	vec2 fold = vec2(max(abs(p.x), abs(p.y)), min(abs(p.x), abs(p.y)));
	float spread = mix(10.0, limit - 4.0, burst);
	float seed = min(length(fold - vec2(spread, 0.0)), length(fold - 0.707 * spread)) - 5.0 * (1.0 - burst);
	float flying = smoothstep(0.0, 0.1, burst) * (1.0 - smoothstep(0.7, 1.0, burst));
	c = paint(c, light_color, flying * fill(seed, aa));
	c = paint(c, leaf_color, flying * fill(abs(r - 0.75 * spread) - 1.5 * (1.0 - burst), aa));
	COLOR = modulated(c, COLOR);
}
