// Solid masonry. Its stripes count out the thickness that a wave pays for.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "look.gdshaderinc"

uniform vec4 stone_color : source_color = vec4(0.98, 0.95, 0.85, 1.0);
uniform vec4 stripe_color : source_color = vec4(0.9, 0.83, 0.72, 1.0);
uniform vec4 joint_color : source_color = vec4(0.61, 0.52, 0.56, 1.0);
uniform vec4 shadow_color : source_color = vec4(0.05, 0.04, 0.14, 0.5);
// Dark, so that the wave stays visible while it is inside.
uniform vec4 wave_color : source_color = vec4(0.3, 0.25, 0.58, 1.0);
uniform float stripe_width : hint_range(4.0, 80.0) = 20.0;
uniform float block_height : hint_range(8.0, 200.0) = 64.0;

group_uniforms animated;
uniform float ripple : hint_range(0.0, 1.0) = 0.0;
uniform float crack : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	vec2 size = piece_size(body_pixel, UV);
	vec2 p = body_pixel - OVERHANG;
	float aa = length(dFdx(p));

	p.x += ripple * 4.0 * sin(p.y * 0.07 + ripple * 5.0);
	float d = box(p, size, 3.0);
	vec2 block = size / max(round(size / vec2(stripe_width, block_height)), 1.0);
	float odd = mod(floor(clamp(p.x, 0.5, size.x - 0.5) / block.x), 2.0);
	float joint = min(ruled(p.x, block.x), ruled(p.y + 0.5 * odd * block.y, block.y));

	vec4 stone = mix(stone_color, stripe_color, odd);
	stone = mix(stone, joint_color, 0.6 * fill(max(joint - 0.7, d + 2.0), aa));
	stone = mix(stone, wave_color, 0.85 * ripple * fill(d + 2.5, aa));

	// Two zigzags of unrelated periods make a fracture that does not visibly repeat.
	float jag = ruled(p.x + 7.0, 34.0) * 1.1 + ruled(p.x, 83.0) * 0.7;
	float across = ruled(p.y + jag - 70.0, 104.0) - 2.6 * (1.0 - 0.6 * p.x / size.x);
	float down = abs(p.x - 0.5 * size.x + ruled(p.y, 46.0) * 0.6 + ruled(p.y, 149.0) * 0.2 - 14.0) - 1.2;
	float broken = fill(min(across, down), aa) * clamp((crack * (size.x + 8.0) - p.x) / 8.0, 0.0, 1.0);
	stone.rgb = mix(stone.rgb * (1.0 - 0.12 * crack), shadow_color.rgb, 0.9 * broken);

	vec4 c = paint(vec4(0.0), shadow_color, glow(d, 18.0));
	c = paint(c, stone, fill(d, aa));
	COLOR = modulated(c, COLOR);
}
