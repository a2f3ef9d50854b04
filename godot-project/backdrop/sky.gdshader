// Dusk, stars and a setting sun in one pass. It zooms and rises with the course,
// so the horizon stays with the floor, but never scrolls sideways.
shader_type canvas_item;
render_mode unshaded;

uniform vec4 zenith_color : source_color = vec4(0.08, 0.08, 0.25, 1.0);
uniform vec4 middle_color : source_color = vec4(0.22, 0.14, 0.4, 1.0);
uniform vec4 horizon_color : source_color = vec4(0.52, 0.24, 0.44, 1.0);
uniform vec4 sun_color : source_color = vec4(0.94, 0.54, 0.49, 1.0);
uniform vec4 star_color : source_color = vec4(0.85, 0.84, 1.0, 1.0);
// x is from the window's middle; y is a world height.
uniform vec2 sun_position = vec2(384.0, 128.0);
uniform float sun_radius = 92.0;
// The world height of the rectangle's top. Its offset must match.
uniform float top = -264.0;

varying vec2 pixel;

void vertex() {
	mat4 to_screen = SCREEN_MATRIX * CANVAS_MATRIX * MODEL_MATRIX;
	pixel = vec2(VERTEX.x + to_screen[3].x / to_screen[0].x, VERTEX.y + top);
}

void fragment() {
	vec2 p = pixel;
	float aa = abs(dFdx(pixel.x));
	vec3 c = mix(zenith_color.rgb, middle_color.rgb, smoothstep(-330.0, 40.0, p.y));
	c = mix(c, horizon_color.rgb, smoothstep(-90.0, 250.0, p.y));

	vec2 cell = floor(p / 64.0);
	vec3 luck = fract(cell.xyx * vec3(0.1371, 0.2113, 0.1733) + 0.31);
	luck += dot(luck, luck.yzx + 27.17);
	luck = fract((luck.xxy + luck.yzz) * luck.zyx);
	float star = length(p - (cell + 0.1 + 0.8 * luck.xy) * 64.0) - 0.5 - luck.z * luck.z;
	float twinkle = 0.5 + 0.2 * sin(TIME * 0.9 + luck.x * 40.0);
	float night = 1.0 - smoothstep(-240.0, 30.0, p.y);
	c = mix(c, star_color.rgb, clamp(0.5 - star / aa, 0.0, 1.0) * step(0.4, luck.z) * twinkle * night);

	float d = length(p - sun_position) - sun_radius;
	vec4 discs = clamp(0.5 - (d - vec4(0.0, 36.0, 88.0, 160.0)) / aa, 0.0, 1.0);
	c = mix(c, sun_color.rgb, dot(discs, vec4(0.46, 0.06, 0.04, 0.025)));

	// Dither, as a dark gradient bands in eight bits.
	c += (fract(dot(FRAGCOORD.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
	COLOR = vec4(c, 1.0) * COLOR;
}
