// Sunlight: open at the sides and foot, so that it never reads as solid.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "look.gdshaderinc"

uniform vec4 light_color : source_color = vec4(1.0, 0.86, 0.4, 1.0);
uniform vec4 warmth_color : source_color = vec4(1.0, 0.62, 0.1, 1.0);
uniform vec4 wash_color : source_color = vec4(1.0, 0.88, 0.1, 1.0);
uniform vec4 spark_color : source_color = vec4(1.0, 0.98, 0.84, 1.0);
uniform float fall_speed : hint_range(0.0, 200.0) = 40.0;

group_uniforms animated;
uniform float charge : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	vec2 size = piece_size(body_pixel, UV);
	vec2 p = body_pixel - OVERHANG;
	float aa = length(dFdx(p));

	float depth = clamp(p.y / size.y, 0.0, 1.0);
	float d = box(p, size, 0.0);
	float inside = fill(d, aa);
	float width = size.x / (2.0 * max(round(size.x / 56.0), 1.0) + 1.0);
	float ray = floor(p.x / width);
	float luck = hash(vec2(ray, 5.0));
	float x = p.x - (ray + 0.5) * width;

	float reach = 0.7 + 0.15 * sin(TIME * 0.8 + luck * TAU) - 0.2 * mod(ray, 2.0);
	float shaft = max(1.0 - depth / reach, 0.0);
	float y = ruled(p.y - TIME * fall_speed * (0.7 + 0.6 * luck) + ray * 107.0, 280.0);
	float mote = fill((abs(x) + 0.6 * y - 3.2) * 0.85, aa) * min(6.0 * (1.0 - depth), 1.0);

	vec4 c = shine(vec4(0.0), warmth_color, 0.2 * glow(d, 24.0) * (1.0 - depth));
	// Added rather than painted: thin yellow over a violet sky would turn brown.
	float foot = clamp((size.y - p.y) / 36.0, 0.0, 1.0);
	c = shine(c, wash_color, inside * foot * (0.17 + 0.1 * charge));
	c = shine(c, warmth_color, inside * 0.5 * shaft * shaft);
	c = paint(c, light_color, inside * 0.9 * glow(p.y, 0.5 * size.y));

	// Falling threads carry the yellow down to the foot and leave the runner visible.
	float lane = round(p.x / width);
	float trail = fract((p.y - TIME * fall_speed * 2.0) / 240.0 + lane * 0.382);
	float thread = fill(ruled(p.x, width) - 1.1, aa) * fill(d - 1.1, aa);
	float head = trail * trail * clamp((1.0 - trail) * 60.0, 0.0, 1.0);
	c = paint(c, light_color, thread * foot * min(0.12 + head + 0.3 * charge, 1.0));
	c = paint(c, spark_color, inside * mote);
	c = paint(c, light_color, fill(box(p + vec2(4.0, 3.0), vec2(size.x + 8.0, 6.0), 3.0), aa));
	COLOR = modulated(c, COLOR);
}
