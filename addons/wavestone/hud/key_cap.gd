extends Label
## Names a key, or its gamepad button while a gamepad is what the player last pressed.

@export var gamepad_text: String = ""

@onready var _keyboard_text: String = text


func _input(event: InputEvent) -> void:
	if event is InputEventJoypadButton:
		text = gamepad_text
	elif event is InputEventKey:
		text = _keyboard_text
