extends CanvasLayer
## Teaches by playing: one short prompt at a time, until the player has done the thing once.
##
## A tip asks for nothing, and is shown once. The first few mistakes at each kind of blocker are explained at once,
## and so are the first few warnings of a wall that is too thick.

const Nearest := preload("res://addons/wavestone/hud/nearest.gd")
const FADE_SECONDS: float = 0.2
## How long a thing must be kept up to count as done, so that a stray tap does not.
const PRACTICE_SECONDS: float = 0.4
## A prompt that is ignored makes way for the others, and comes back later: twice as late each time.
const SHOWN_SECONDS: float = 7.0
const REST_SECONDS: float = 20.0
## Searching the course is too slow for every frame.
const SECONDS_BETWEEN_LOOKS: float = 0.1
const TIP_SECONDS: float = 4.0
const WATER: int = 0
const TIMES_EXPLAINED: int = 3
const CRYSTAL_FROM_STREAK: int = 3
const PRESS_FROM_SECONDS: float = 40.0
const WITNESS_FROM_SECONDS: float = 15.0
const SCALE_FROM_SECONDS: float = 25.0
const HINTS_FROM_MISTAKES: int = 3
const SEEN_AHEAD: float = 700.0

@export var hint_menu: Control

var _unlearned: Array[Node] = []
var _current: Control
var _clock: float = 0.0
var _shown_until: float = 0.0
var _rests_until: Dictionary[Node, float] = {}
var _rests: Dictionary[Node, float] = {}
var _looked_at: float = 0.0
var _was_warned: bool = false
var _practice: Dictionary[Node, float] = {}
var _energy_before: float = 0.0

@onready var _run: WaveRun = Nearest.run(self)
@onready var _entity: WaveEntity = Nearest.member(self, "WaveEntity")
@onready var _course: WaveCourse = Nearest.member(self, "WaveCourse")
@onready var _profile: WavestoneProfile = Nearest.member(self, "WavestoneProfile")
@onready var _bank: HintBank = Nearest.bank(self)
@onready var _crystal: CrystalTracker = Nearest.member(self, "CrystalTracker")
@onready var _guide: WaveGuide = Nearest.member(self, "WaveGuide")
@onready var _pill: Control = %Pill
@onready var _tips: Array[Node] = [%Building, %Water, %Crystal]
## The mistakes are in the order of the BLOCKER_ constants.
@onready var _urgent: Array[Node] = [%WallMistake, %AbsorptionMistake, %MirrorMistake, %TooThick]


func _ready() -> void:
	set_process(_profile != null)
	if _profile:
		_profile.changed.connect(_read_profile)
		_read_profile()
		_entity.blocker_passed.connect(_on_blocker_passed)
		hint_menu.connect(&"closed", _learn.bind(%Hints).unbind(1))


func _process(delta: float) -> void:
	var playing: bool = _is_playing()
	if playing:
		_clock += delta
		_watch(delta)
	if _clock >= _looked_at + SECONDS_BETWEEN_LOOKS:
		_looked_at = _clock
		_look_ahead()
	if _current in _tips and _clock > _shown_until:
		_learn(_current)
	if _current and (not playing or _current not in _unlearned + _urgent or _clock > _shown_until):
		_put_away(playing)
	_pill.modulate.a = move_toward(_pill.modulate.a, float(_current != null), delta / FADE_SECONDS)
	_pill.visible = _pill.modulate.a > 0.0


func _notification(what: int) -> void:
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED]:
		visible = what == NOTIFICATION_UNPAUSED


func _is_playing() -> bool:
	return _run.phase == WaveRun.PHASE_RUNNING and not (_run.is_replaying or _run.autopilot or _run.is_held)


func _on_blocker_passed(kind: int, clean: bool) -> void:
	if not clean:
		_explain(_urgent[kind])


func _look_ahead() -> void:
	var is_warned: bool = _guide.is_warning
	if is_warned and not _was_warned:
		_explain(%TooThick)
	_was_warned = is_warned
	if _current == %LetGo and _is_ahead("WaveWall"):
		_current = null
	if _current == null and not _pill.visible:
		_choose()


func _put_away(playing: bool) -> void:
	var rest: float = _rests.get(_current, REST_SECONDS) if playing else 0.0
	_rests_until[_current] = _clock + rest
	# Without the first lesson there is no game.
	if playing and _current != %Wave:
		_rests[_current] = 2.0 * rest
	_current = null


func _explain(lesson: Control) -> void:
	if _is_playing() and lesson != _current and _profile.tally(_deed(lesson)) < TIMES_EXPLAINED:
		# Not from within the run's step.
		_profile.count.call_deferred(_deed(lesson))
		_present(lesson, TIP_SECONDS)


func _deed(lesson: Node) -> StringName:
	return "learned_" + lesson.name.to_snake_case()


func _read_profile() -> void:
	_unlearned = %Lessons.get_children().filter(
		func(lesson: Node) -> bool: return lesson not in _urgent and _profile.tally(_deed(lesson)) == 0
	)


func _learn(lesson: Node) -> void:
	if lesson in _unlearned:
		_unlearned.erase(lesson)
		_profile.count(_deed(lesson))


func _watch(delta: float) -> void:
	for lesson: Node in _unlearned.duplicate():
		if _is_doing(lesson):
			_practice[lesson] = _practice.get(lesson, 0.0) + delta
			if _practice[lesson] >= PRACTICE_SECONDS:
				_learn(lesson)
	_energy_before = _entity.energy


func _is_doing(lesson: Node) -> bool:
	var wave: bool = _entity.form == WaveEntity.FORM_WAVE
	var doing: Dictionary[Node, bool] = {
		%Wave: wave,
		%LetGo: not wave and %Wave not in _unlearned,
		%Steer: wave and _entity.steer.y != 0.0,
		%Press: wave and _entity.steer.x > 0.0,
		# Light charges with no key pressed, so that counts only once it has been pointed out.
		%Light: not wave and _entity.energy > _energy_before and (lesson == _current or lesson in _rests_until),
		%Witness: _profile.tally(&"witnessings") > 0,
		%Scale: _profile.tally(&"scale_shifts") > 0,
		%Hints: _profile.tally(&"hints") > 0,
	}
	return doing.get(lesson, false)


func _is_due(lesson: Node) -> bool:
	if lesson == %Wave or %Wave in _unlearned:
		return lesson == %Wave
	# Never where letting go would hit a wall.
	if lesson == %LetGo:
		return _entity.form == WaveEntity.FORM_WAVE and not _is_ahead("WaveWall")
	if lesson == %Light:
		return _entity.energy_ratio < 1.0 and _is_ahead("WaveBeam")
	if lesson in [%Building, %Water]:
		return _is_ahead("WaveBuilding" if lesson == %Building else "WaveMedium")
	var due: Dictionary[Node, bool] = {
		%Steer: %LetGo not in _unlearned,
		%Crystal: _crystal.streak >= CRYSTAL_FROM_STREAK,
		%Press: _entity.survival_time >= PRESS_FROM_SECONDS and %Steer not in _unlearned,
		%Witness: _entity.survival_time >= WITNESS_FROM_SECONDS,
		%Scale: _entity.survival_time >= SCALE_FROM_SECONDS,
		%Hints: _profile.tally(&"mistakes") >= HINTS_FROM_MISTAKES and _bank.points >= 1.0 and not _run.is_elite,
	}
	return due[lesson]


func _is_ahead(type: String) -> bool:
	for piece: Node2D in _course.find_children("*", type, true, false):
		var ahead: float = piece.global_position.x - _entity.global_position.x
		var is_haze: bool = piece is WaveMedium and (piece as WaveMedium).medium != WATER
		if piece.is_visible_in_tree() and ahead > 0.0 and ahead < SEEN_AHEAD and not is_haze:
			return true
	return false


func _choose() -> void:
	for lesson: Control in _unlearned:
		if _clock >= _rests_until.get(lesson, 0.0) and _is_due(lesson):
			_present(lesson, TIP_SECONDS if lesson in _tips else SHOWN_SECONDS)
			return


func _present(lesson: Control, seconds: float) -> void:
	_current = lesson
	_shown_until = _clock + seconds
	for other: Control in %Lessons.get_children():
		other.visible = other == lesson
