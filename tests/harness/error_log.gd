@tool
extends Logger
## Collects the errors and warnings that Godot logs.

var _messages := PackedStringArray()
var _lock := Mutex.new()


func take() -> PackedStringArray:
	_lock.lock()
	var messages := _messages
	_messages = PackedStringArray()
	_lock.unlock()
	return messages


func _log_error(
	_function: String,
	_file: String,
	_line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	_error_type: int,
	_backtraces: Array[ScriptBacktrace]
) -> void:
	_lock.lock()
	_messages.append(code if rationale.is_empty() else rationale)
	_lock.unlock()
