extends WaveRun
## Fades the title and the game-over card in and out.

const FADE_SECONDS: float = 0.3
## The card waits, so that the player first sees what ended the run.
const CARD_DELAY_SECONDS: float = 0.6


func _on_phase_changed(new_phase: int) -> void:
	_fade($Screens/Title as Control, new_phase == PHASE_WAITING, 0.0)
	_fade($Screens/GameOver as Control, new_phase == PHASE_ENDED, CARD_DELAY_SECONDS)


func _fade(screen: Control, shown: bool, delay: float) -> void:
	var tween: Tween = screen.create_tween()
	if shown:
		tween.tween_callback(screen.show).set_delay(delay)
	tween.tween_property(screen, ^"modulate:a", float(shown), FADE_SECONDS)
	tween.tween_callback(screen.set_visible.bind(shown))
