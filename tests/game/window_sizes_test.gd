extends "challenger.gd"
## Every screen, in windows from an upright phone to a double-wide monitor.

const WINDOWS: Array[Vector2i] = [
	Vector2i(360, 800),
	Vector2i(360, 640),
	Vector2i(768, 1024),
	Vector2i(800, 360),
	Vector2i(1024, 768),
	Vector2i(2560, 1080),
	Vector2i(3840, 1080),
	Vector2i(1280, 720),
]
## Those with the least room.
const TIGHTEST: Array[Vector2i] = [Vector2i(360, 640), Vector2i(1280, 720)]

@onready var _found := get_window().size


func _exit_tree() -> void:
	super()
	get_window().size = _found


## What a button takes up, or a label's words.
func _ink(control: Control) -> Rect2:
	var rect := Rect2(Vector2.ZERO, control.size)
	if control is Label:
		rect = control.get_character_bounds(0)
		var length: int = control.text.length()
		for letter: int in range(length) if control.get_line_count() > 1 else [length - 1]:
			var bounds: Rect2 = control.get_character_bounds(letter)
			rect = rect.merge(bounds) if bounds.has_area() else rect
		rect = rect.grow_individual(0, -rect.size.y * 0.2, 0, -rect.size.y * 0.2)
	return control.get_global_transform_with_canvas() * rect.grow(-1)


func _is_seen(control: Control) -> bool:
	var is_seen := control.is_visible_in_tree() and control.self_modulate.a > 0.0
	var above: Node = control
	while above is Control:
		is_seen = is_seen and above.modulate.a > 0.0 and not above is ScrollContainer
		above = above.get_parent()
	return is_seen and (control is BaseButton or control is Slider or (control is Label and not control.text.is_empty()))


## In each window, all that these show is on the screen, at least half size, and clear of the rest.
func _check(screens: Array[Node], windows := WINDOWS) -> void:
	for window: Vector2i in windows:
		get_window().size = window
		await frames(3)
		check(get_viewport().get_final_transform().get_scale().x >= 0.5, "everything is tiny in %s" % window)
		var inks: Dictionary[Control, Rect2] = {}
		for screen: Node in screens:
			for control: Control in screen.find_children("*", "Control", true, false).filter(_is_seen):
				var ink := _ink(control)
				if not control.get_viewport_rect().encloses(ink):
					check(false, "%s is cut off in %s" % [control.get_path(), window])
				for other: Control in inks:
					if ink.intersects(inks[other]) and not other.is_ancestor_of(control):
						check(false, "%s overlaps %s in %s" % [control.get_path(), other.get_path(), window])
				inks[control] = ink
		check(not inks.is_empty(), "nothing is shown")


func _nodes(paths: Array[String]) -> Array[Node]:
	var nodes: Array[Node] = []
	nodes.assign(paths.map(game.get_node))
	return nodes


func test_the_title_a_run_and_its_menus() -> void:
	await _check([title, game.get_node("Hud")])
	game.start_run()
	game.blocker_introduced.emit(WaveEntity.BLOCKER_ABSORPTION)
	entity.blocker_passed.emit(WaveEntity.BLOCKER_WALL, false)
	bank.begin_puzzle(&"test", HintBank.GRADE_EASY)
	bank.complete_puzzle()
	await frames(30)
	await _check(_nodes(["Hud", "RunControls", "Notices", "Coach", "PauseMenu"]))
	await _key(KEY_H)
	await _check([menu])
	await _pad(JOY_BUTTON_START)
	await _check([pause])
	await _click(_button("Settings"))
	for tab: String in ["SoundTab", "EffectsTab", "ControlsTab"]:
		await _click(_part(tab, pause))
		await _check([pause])
	await _key(KEY_ESCAPE)
	await _click(_button("Leave"))
	game.start_run()
	await _lose()
	await _check([over])


func test_sanctuary_and_each_page() -> void:
	pause.open_sanctuary()
	await frames(90)
	await _check([sanctuary])
	for door: Button in _in_sanctuary("Doors").get_children():
		door.pressed.emit()
		await frames(30)
		await _check([sanctuary], TIGHTEST if door.get_index() > 0 else WINDOWS)
		await _key(KEY_ESCAPE)


func test_the_news_of_a_purchase_does_not_hide_its_row() -> void:
	get_window().size = Vector2i(1280, 720)
	pause.open_sanctuary()
	await frames(5)
	await _click(_in_sanctuary("Doors").get_node("Items"))
	await frames(30)
	_part("First", _in_sanctuary("long_witness")).grab_focus()
	await frames(3)
	await _key(KEY_ENTER)
	check(_in_sanctuary("News").is_visible_in_tree())
	check(_in_sanctuary("Scroll").get_global_rect().encloses(get_viewport().gui_get_focus_owner().get_global_rect()))


func test_the_introduction_of_each_encounter_and_a_bosss_play_and_win() -> void:
	for entry: BossEncounter in director.rules.roster.encounters:
		stage.practise(entry.id)
		await _check([stage], TIGHTEST)
		stage.proceed()
	await _meet(&"scale_breaker")
	var player := EncounterPlayer.new(stage.scene)
	await player.begin()
	await _check([stage])
	same(await player.play(), BossGame.PHASE_WON)
	await frames(OUTCOME_FRAMES * 3)
	await _check([stage])


func test_the_farthest_view_shows_no_edge_of_the_world_and_every_window_shows_far_enough_ahead() -> void:
	var camera: WaveCamera = entity.get_node("Camera")
	camera.zoom_seconds = 0.0
	game.start_run()
	for scale: int in [0, 2]:
		while game.view_scale != scale:
			game.shift_scale()
			game.advance(0.1)
		for window: Vector2i in WINDOWS:
			get_window().size = window
			await frames(4)
			var view := get_viewport().canvas_transform.affine_inverse() * get_viewport().get_visible_rect()
			var ground: Control = game.get_node("World/Backdrop/Bands/Floor")
			var depth := ground.position.y + ground.size.y
			check(view.position.y > -depth and view.end.y < depth, "%s sees past the ground" % window)
			check(view.position.y < -260.0 and view.end.y > 260.0, "%s cuts the course" % window)
			check(view.end.x - entity.global_position.x >= 890.0, "%s sees too little" % window)
