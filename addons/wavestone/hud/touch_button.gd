extends Button
## A button that any finger can press. A plain one hears only the first, which may be holding the wave.

const HELD_TINT: Color = Color(1.0, 1.0, 1.0, 0.7)

var _held: bool = false


func _init() -> void:
	button_mask = 0
	shortcut_in_tooltip = false


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var clicked: bool = click != null and click.button_index == MOUSE_BUTTON_LEFT
	# A finger also comes as an emulated click, and a click may come as an emulated finger.
	if (clicked or event is InputEventScreenTouch) and event.device != InputEvent.DEVICE_ID_EMULATION:
		accept_event()
		_hold(event.is_pressed())


func _notification(what: int) -> void:
	# After any of these, the release would never arrive.
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_VISIBILITY_CHANGED, NOTIFICATION_WM_WINDOW_FOCUS_OUT]:
		_hold(false)


func _hold(held: bool) -> void:
	if held == _held:
		return
	_held = held
	modulate = HELD_TINT if held else Color.WHITE
	if held:
		button_down.emit()
		pressed.emit()
	else:
		button_up.emit()
