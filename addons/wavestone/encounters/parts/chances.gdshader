// A gem for each chance, hollow once it is spent.
shader_type canvas_item;
render_mode unshaded;

uniform vec3 left_color : source_color = vec3(0.984, 0.945, 0.851);
uniform vec3 spent_color : source_color = vec3(0.69, 0.651, 0.851);
uniform float spacing = 24.0;

group_uniforms readings;
uniform float chances = 3.0;
uniform float chances_left = 2.0;

// More gems than this shrink to fit.
const float ROOM = 6.0;

varying vec2 pixel;

void vertex() {
	pixel = VERTEX;
}

void fragment() {
	float size = spacing * ROOM / max(chances, ROOM);
	vec2 p = abs(vec2(mod(pixel.x, size), pixel.y) - vec2(size, spacing) * 0.5);
	float index = floor(pixel.x / size);
	float d = (p.x + p.y - size * 0.42) * 0.7071;
	bool is_left = index < chances_left - 0.5;
	float cover = clamp(0.5 - (is_left ? d : abs(d + 1.0) - 0.6), 0.0, 1.0);
	COLOR = vec4(is_left ? left_color : spent_color, cover * step(index, chances - 0.5));
}
