// Two staggered rows of faceted peaks that tile across the rectangle.
shader_type canvas_item;
render_mode unshaded;

uniform vec4 lit_color : source_color = vec4(0.4, 0.21, 0.44, 1.0);
uniform vec4 shade_color : source_color = vec4(0.32, 0.18, 0.41, 1.0);
uniform vec4 mist_color : source_color = vec4(0.45, 0.22, 0.44, 1.0);
// Peaks in each row of one tile.
uniform int peaks : hint_range(1, 16) = 4;
uniform float lowest_peak : hint_range(0.0, 1.0) = 0.5;
uniform float seed = 0.0;

// Coverage and light of one row. `p` is in tile widths across and tile heights up.
vec2 row(vec2 p, float shift, vec2 aa) {
	float count = float(peaks);
	float x = p.x * count + shift;
	vec2 luck = fract((mod(floor(x), count) + seed + shift * 9.0) * vec2(0.618, 0.414));
	float summit = mix(lowest_peak, 0.98, luck.x);
	float apex = mix(0.42, 0.58, luck.y);
	float dx = fract(x) - apex;
	float slope = summit / (dx < 0.0 ? apex : 1.0 - apex);
	float below = summit - p.y;
	float cover = (below - abs(dx) * slope) / (aa.y + aa.x * count * slope);
	float light = (dx - 0.1 * below) / (aa.x * count);
	return clamp(vec2(cover, light) + 0.5, 0.0, 1.0);
}

void fragment() {
	vec2 p = vec2(UV.x, 1.0 - UV.y);
	vec2 aa = fwidth(UV);
	vec2 back = row(p, 0.5, aa);
	vec2 front = row(p, 0.0, aa);
	vec3 far = mix(mix(shade_color.rgb, lit_color.rgb, back.y), mist_color.rgb, 0.25);
	vec3 near = mix(shade_color.rgb, lit_color.rgb, front.y);
	float cover = max(back.x, front.x);
	vec3 c = mix(far, near, front.x / max(cover, 1e-4));
	COLOR = vec4(mix(c, mist_color.rgb, UV.y * UV.y), cover) * COLOR;
}
