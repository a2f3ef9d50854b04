extends Control
## The player's settings, on three pages.

signal closed

@onready var _tabs: Array[Node] = %Tabs.get_children()


func _ready() -> void:
	for tab: Button in _tabs:
		tab.pressed.connect(_turn_to.bind(tab.get_index()))


func _unhandled_input(event: InputEvent) -> void:
	if is_visible_in_tree() and event.is_action_pressed(&"ui_cancel"):
		accept_event()
		close()


func open() -> void:
	show()
	_turn_to(0)
	(_tabs[0] as Button).grab_focus()


func close() -> void:
	hide()
	closed.emit()


func _turn_to(index: int) -> void:
	(_tabs[index] as Button).button_pressed = true
	for page: Control in %Pages.get_children():
		page.visible = page.get_index() == index


## The first press only asks, since a reset cannot be undone.
func _on_reset_toggled(asking: bool) -> void:
	(%Reset as Button).text = tr("Press again to reset") if asking else tr("Reset all settings")
	if not asking and (%Reset as Button).has_focus():
		($Settings as WavestoneSettings).reset()


func _on_reset_focus_exited() -> void:
	(%Reset as Button).set_pressed_no_signal(false)
	(%Reset as Button).text = tr("Reset all settings")
