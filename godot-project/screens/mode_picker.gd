extends Control
## Chooses the mode of the next run.

const Nearest := preload("res://addons/wavestone/hud/nearest.gd")
const Wording := preload("res://addons/wavestone/profile/parts/wording.gd")

## Off while left and right move along a row of buttons.
var takes_keys: bool = true

@onready var _run: WaveRun = Nearest.run(self)
## In the order of the MODE_ constants.
@onready var _buttons: Array[Node] = %Modes.get_children()
@onready var _about_ghost: Label = $About/Ghost


func _ready() -> void:
	for button: Button in _buttons:
		button.pressed.connect(_choose.bind(button.get_index()))
	(%Previous as Button).pressed.connect(_step.bind(-1))
	(%Next as Button).pressed.connect(_step.bind(1))
	_about_ghost.visibility_changed.connect(_describe_ghost, CONNECT_DEFERRED)


func _process(_delta: float) -> void:
	if not is_visible_in_tree():
		return
	# Polled, since a stick sends many events for one push.
	if takes_keys and Input.is_action_just_pressed(&"wavestone_ease"):
		_step(-1)
	if takes_keys and Input.is_action_just_pressed(&"wavestone_press"):
		_step(1)
	for button: Button in _buttons:
		button.set_pressed_no_signal(button.get_index() == _run.mode)


func _describe_ghost() -> void:
	if not _about_ghost.is_visible_in_tree():
		return
	var save: WavestoneSave = Nearest.member(self, "WavestoneSave")
	if _run.best_replay():
		_about_ghost.text = tr("Race the ghost of your best Daily or Ghost run, on its course.")
	elif save and save.unplayable_ghosts:
		var seconds: float = _run.replay_info(save.unplayable_ghosts[0]).get("score", 0.0)
		_about_ghost.text = tr("Your ghost of %s ran under other rules, and cannot be raced.") % Wording.clock(seconds)
	else:
		_about_ghost.text = tr("No ghost yet. Your best Daily or Ghost run will become one.")


func _step(direction: int) -> void:
	_choose(posmod(_run.mode + direction, _buttons.size()))


func _choose(mode: int) -> void:
	# The screen is still fading out as a run begins, and a saved run keeps its course.
	if _run.phase != WaveRun.PHASE_RUNNING and not _run.is_resuming:
		_run.mode = mode
