extends WaveRun
## Fades the title and the game-over card in and out, and starts replays.

const FADE_SECONDS: float = 0.3
## The card waits, so that the player first sees what ended the run.
const CARD_DELAY_SECONDS: float = 0.6

var _fades: Dictionary[Control, Tween] = {}

@onready var _replay_button: Button = $Screens/GameOver.get_node(^"%Replay")


func _ready() -> void:
	_replay_button.pressed.connect(_on_replay_requested)


func _on_phase_changed(new_phase: int) -> void:
	_fade($Screens/Title as Control, new_phase == PHASE_WAITING, 0.0)
	_fade($Screens/GameOver as Control, new_phase == PHASE_ENDED, CARD_DELAY_SECONDS)
	_replay_button.show()


func _on_replay_requested() -> void:
	if phase == PHASE_ENDED and play_replay(replay()) != OK:
		_replay_button.hide()


func _fade(screen: Control, shown: bool, delay: float) -> void:
	if screen in _fades:
		_fades[screen].kill()
	# A screen that is fading out must not take the finger that holds the wave.
	screen.mouse_behavior_recursive = Control.MOUSE_BEHAVIOR_INHERITED if shown else Control.MOUSE_BEHAVIOR_DISABLED
	var tween: Tween = screen.create_tween()
	_fades[screen] = tween
	if shown:
		tween.tween_callback(screen.show).set_delay(delay)
	tween.tween_property(screen, ^"modulate:a", float(shown), FADE_SECONDS)
	tween.tween_callback(screen.set_visible.bind(shown))
