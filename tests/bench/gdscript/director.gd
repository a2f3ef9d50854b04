extends Node
## Pacing as a user would write it, without encounters, to compare against.

signal zone_changed(zone: int)

const MIDDLES: Array[float] = [0.2, 0.55, 0.9]

var zone: int = 0
var play_time: float = 0.0
var _in_zone: float = 0.0
var _length: float = 0.0
var _saved: Array[float] = [0.0, 0.0, 0.0]
var _failures: Dictionary[StringName, int] = {}
var _last_failed: StringName
var _easy_solves: int = 0


func get_difficulty() -> float:
	var level: float = clampf(MIDDLES[zone] - 0.1 * cos(TAU * play_time / 240.0), 0.0, 1.0)
	return level * (0.8 if _failures.get(_last_failed, 0) >= 3 else 1.0)


func report_puzzle(id: StringName, solved: bool) -> void:
	if solved:
		_failures.erase(id)
		_last_failed = &""
		_easy_solves += int(zone == 0)
	else:
		_failures[id] = _failures.get(id, 0) + 1
		_last_failed = id
		_easy_solves = 0


func advance(seconds: float) -> void:
	for beat: int in int(seconds * 2.0):
		play_time += 0.5
		_in_zone += 0.5
		_saved[1] += 0.15
		_saved[2] += 0.05
		_saved[zone] -= 0.5
		if zone != 0 and _in_zone >= _length:
			_enter(0, 0.0)
		elif zone == 1 or (zone == 0 and _in_zone >= 30.0):
			if _saved[2] >= 40.0:
				_enter(2, 45.0 * randf_range(0.6, 1.4))
			elif zone == 0 and _saved[1] >= 63.0:
				_enter(1, 90.0 * randf_range(0.6, 1.4))


func _enter(next: int, length: float) -> void:
	zone = next
	_in_zone = 0.0
	_length = length
	zone_changed.emit(zone)
