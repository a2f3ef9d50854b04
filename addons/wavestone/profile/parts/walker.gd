extends Node
## Leads the focus through its parent in reading order, never out of it, and scrolls to keep it in view.
##
## Godot's own search goes by distance, which skips rows whose buttons do not line up.

const DIRECTIONS: Array[StringName] = [&"ui_up", &"ui_down", &"ui_left", &"ui_right", &"ui_focus_next"]

@export var scroll: ScrollContainer


func _ready() -> void:
	get_viewport().gui_focus_changed.connect(_follow, CONNECT_DEFERRED)
	scroll.resized.connect(_on_resized)


func _input(event: InputEvent) -> void:
	if not get_parent().is_visible_in_tree() or not DIRECTIONS.any(event.is_action_pressed.bind(true)):
		return
	var focused: Control = get_viewport().gui_get_focus_owner()
	if focused == null:
		focus_first()
		get_viewport().set_input_as_handled()
	elif get_parent().is_ancestor_of(focused):
		_link(focused)


## Focuses what comes after the way back, if anything does.
func focus_first() -> void:
	var stops: Array[Node] = _stops()
	stops[mini(1, stops.size() - 1)].grab_focus()


func _stops() -> Array[Node]:
	return get_parent().find_children("*", "Control", true, false).filter(_is_stop)


func _is_stop(control: Control) -> bool:
	return control.focus_mode == Control.FOCUS_ALL and control.is_visible_in_tree()


## The stops, with those that stand side by side in one list.
func _lines() -> Array[Array]:
	var lines: Array[Array] = []
	for stop: Control in _stops():
		if lines and stop.get_parent() is HBoxContainer and stop.get_parent() == lines[-1][0].get_parent():
			lines[-1].append(stop)
		else:
			lines.append([stop])
	return lines


func _link(control: Control) -> void:
	var lines: Array[Array] = _lines()
	var index: int = lines.find_custom(func(one: Array) -> bool: return control in one)
	if index < 0:
		return
	var line: Array = lines[index]
	var place: int = line.find(control)
	control.focus_neighbor_top = _entry(lines[index - 1], line, place).get_path()
	control.focus_neighbor_bottom = _entry(lines[(index + 1) % lines.size()], line, place).get_path()
	control.focus_neighbor_left = line[maxi(place - 1, 0)].get_path()
	control.focus_neighbor_right = line[mini(place + 1, line.size() - 1)].get_path()


## A line of tabs is entered at the one that is open, and a line like the last in the same column.
func _entry(line: Array, from: Array, place: int) -> Control:
	var open: int = line.find_custom(func(stop: Control) -> bool: return stop.get(&"button_pressed") == true)
	return line[maxi(open, place if line.size() == from.size() else 0)]


## A line of news below the list shortens it. Its scroll bar knows of that a frame later.
func _on_resized() -> void:
	if is_inside_tree():
		await get_tree().process_frame
		_follow(null)


func _follow(_to: Variant) -> void:
	var shown: Control = get_viewport().gui_get_focus_owner() if is_inside_tree() else null
	# What a finger is on must not move from under it.
	if shown == null or not scroll.is_ancestor_of(shown) or Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT):
		return
	var focused: Control = shown
	while shown.get_parent() != scroll.get_child(0):
		shown = shown.get_parent()
	var above: Control = shown.get_parent().get_child(maxi(shown.get_index() - 1, 0))
	if _stops().filter(scroll.is_ancestor_of).front() == focused:
		scroll.scroll_vertical = 0
	elif above is Label and above.global_position.y < scroll.global_position.y:
		scroll.ensure_control_visible(above)
	else:
		scroll.ensure_control_visible(shown if shown.size.y <= scroll.size.y else focused)
