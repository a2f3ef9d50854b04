@tool
extends Node
## The base of every test. Its children are freed after each one.

const ErrorLog := preload("error_log.gd")

var errors: ErrorLog
var failures := PackedStringArray()
var checks := 0


func check(holds: bool, what := "expected true") -> void:
	checks += 1
	if not holds:
		var callers := get_stack().filter(func(frame: Dictionary) -> bool: return frame.source.ends_with("_test.gd"))
		failures.append("line %s: %s" % [callers[0].line if callers else "?", what])


func same(actual: Variant, expected: Variant) -> void:
	check(actual == expected, "got %s, expected %s" % [actual, expected])


func near(actual: float, expected: float, tolerance := 1e-6) -> void:
	check(absf(actual - expected) <= tolerance, "got %s, expected about %s" % [actual, expected])


## Checks that the action logs exactly one error, holding the words, and leaves the node's state as it was.
func refuses(node: Object, words: String, action: Callable) -> void:
	var state := func() -> String: return node.snapshot() if node.has_method("snapshot") else ""
	var before: String = state.call()
	logs_error(words, action)
	same(state.call(), before)


func logs_error(words: String, action: Callable) -> void:
	for message: String in errors.take():
		failures.append("unexpected error: " + message)
	action.call()
	var logged := errors.take()
	check(logged.size() == 1 and words in logged[0], 'expected "%s", got %s' % [words, logged])
	for message: String in logged:
		print("expected error: ", message)


## Adds a node to the test, or to a parent within it.
func add(node: Node, parent: Node = self) -> Node:
	parent.add_child(node)
	return node


## Adds a node whose time passes only through advance().
func manual(node: Node) -> Node:
	node.update_mode = node.UPDATE_MANUAL
	return add(node)


func piece(node: Node2D, at: Vector2, parent: Node = self) -> Node2D:
	node.position = at
	return add(node, parent)


## A list that gains [name, arguments...] each time one of the signals is emitted.
func record(node: Object, signals: Array[String]) -> Array:
	var heard := []
	for title: String in signals:
		node.connect(title, func(...arguments: Array) -> void: heard.append([title] + arguments))
	return heard


func frames(count: int) -> void:
	for frame: int in count:
		await get_tree().process_frame


## Sends an input event with these properties, and waits so many frames.
func send_event(event: InputEvent, properties: Dictionary, frames_after := 3) -> void:
	for property: String in properties:
		event.set(property, properties[property])
	Input.parse_input_event(event)
	await frames(frames_after)


func hold_key(code: Key, pressed: bool, frames_after := 3) -> void:
	await send_event(InputEventKey.new(), {keycode = code, physical_keycode = code, pressed = pressed}, frames_after)


## Presses a key and lets go of it, with so many frames after each.
func type_key(code: Key, frames_after := 1) -> void:
	for pressed: bool in [true, false]:
		await hold_key(code, pressed, frames_after)


## The paths with this ending in a folder, at any depth.
func files_in(folder: String, ending: String) -> Array[String]:
	var found: Array[String] = []
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with(ending):
			found.append(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		found.append_array(files_in(folder.path_join(inner), ending))
	return found


## The root and everything under it as a scene. The nodes are freed.
static func packed(root: Node) -> PackedScene:
	for child: Node in root.find_children("*", "", true, false):
		if child.owner == null and child.get_parent().get_children().has(child):
			child.owner = root
	var scene := PackedScene.new()
	scene.pack(root)
	root.free()
	return scene
