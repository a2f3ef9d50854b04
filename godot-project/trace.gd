extends Node
## Started with `-- --trace`, the game prints what happens, for bug reports and the export tests.

const FORMS: PackedStringArray = ["wave", "stone", "light", "heavy"]
const REASONS: PackedStringArray = ["none", "no_energy", "too_weak", "cannot_divide"]
const CHECK_REPLAY: String = "--check-replay="
const FRAME_SECONDS: float = 1.0 / 60.0
const SECONDS_BETWEEN_READINGS: float = 0.5

var _next_reading: float = 0.0

@onready var _run: WaveRun = $".."
@onready var _entity: WaveEntity = $"../Entity"


func _ready() -> void:
	if "--trace" not in OS.get_cmdline_user_args():
		set_process(false)
		return
	_run.phase_changed.connect(_on_phase_changed)
	_run.restart_allowed.connect(func() -> void: print("trace ready"))
	_entity.form_changed.connect(func(form: int) -> void: print("trace form ", FORMS[form]))
	_entity.run_ended.connect(func(reason: int) -> void: print("trace run_ended ", REASONS[reason]))
	await get_tree().process_frame
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with(CHECK_REPLAY):
			await _check_replay(argument.trim_prefix(CHECK_REPLAY))
	print("trace ready")


func _process(_delta: float) -> void:
	if _run.phase == WaveRun.PHASE_RUNNING and _entity.survival_time >= _next_reading:
		_next_reading = _entity.survival_time + SECONDS_BETWEEN_READINGS
		print("trace energy %.1f" % _entity.energy)
		print("trace y %.1f" % _entity.position.y)


func _on_phase_changed(phase: int) -> void:
	if phase == WaveRun.PHASE_RUNNING:
		_next_reading = 0.0
		print("trace run_started")
		print("trace seed ", _entity.run_seed)


## Plays a replay, given as gzip in base64, through unseen in a copy of the game.
func _check_replay(packed: String) -> void:
	var bytes: PackedByteArray = Marshalls.base64_to_raw(packed)
	var replay: String = bytes.decompress_dynamic(1 << 24, FileAccess.COMPRESSION_GZIP).get_string_from_utf8()
	var copy: WaveRun = WaveRun.new()
	copy.rules = _run.rules
	copy.update_mode = WaveRun.UPDATE_MANUAL
	for part: String in ["Course", "Director"]:
		copy.add_child(_run.get_node(part).duplicate(DUPLICATE_USE_INSTANTIATION))
	var unseen: SubViewport = SubViewport.new()
	unseen.add_child(copy)
	add_child(unseen)
	copy.play_replay(replay)
	var costs: Array[int] = [0]
	while copy.is_replaying:
		var start: int = Time.get_ticks_usec()
		copy.advance(FRAME_SECONDS)
		costs.append(Time.get_ticks_usec() - start)
	costs.sort()
	var figures: Array[int] = [costs[int(costs.size() * 0.5)], costs[int(costs.size() * 0.99)], costs[-1]]
	print("trace replay_hash ", copy.state_hash())
	print("trace replay_microseconds %d/%d/%d" % figures)
	unseen.queue_free()
	await get_tree().process_frame
