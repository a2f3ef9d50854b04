extends Control
## Fades in, stays for a while and fades out.

const FADE_SECONDS: float = 0.25

@export var seconds: float = 3.0

var _fade: Tween


func present() -> void:
	if _fade:
		_fade.kill()
	show()
	_fade = create_tween()
	_fade.tween_property(self, ^"modulate:a", 1.0, FADE_SECONDS)
	_fade.tween_property(self, ^"modulate:a", 0.0, FADE_SECONDS).set_delay(seconds)
	_fade.tween_callback(hide)


func dismiss() -> void:
	if _fade:
		_fade.kill()
	modulate.a = 0.0
	hide()
