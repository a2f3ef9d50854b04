extends ColorRect
## Tints the screen's edges while it is lit.

## Slow enough that tapping a key cannot make it flash.
const FADE_SECONDS: float = 0.4

var lit: bool = false


func _process(delta: float) -> void:
	modulate.a = move_toward(modulate.a, float(lit), delta / FADE_SECONDS)
	visible = modulate.a > 0.0
