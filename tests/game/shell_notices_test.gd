extends "shell_player.gd"

## Longer than a notice stays.
const NOTICE_FRAMES: int = 230
## The lessons that other tests cover.
const KNOWN: Array[String] = ["wave", "let_go", "steer", "building", "water", "crystal", "press"]


func _hold(code: Key, count: int) -> void:
	await _send(InputEventKey.new(), {keycode = code, pressed = true})
	await frames(count)
	await _send(InputEventKey.new(), {keycode = code, pressed = false})


## Starts a run that then stands still.
func _start_still() -> void:
	await _start()
	game.update_mode = WaveRun.UPDATE_MANUAL


## The title of each notice, until no more come.
func _notices() -> Array[String]:
	var titles: Array[String] = []
	await frames(3)
	# Waiting them out at full length would be most of these tests' time.
	Engine.time_scale = 5.0
	while is_instance_valid(controls) and _shown("NewBlocker"):
		await frames(3)
	await frames(1)
	while card.visible:
		if titles.is_empty() or titles[-1] != _part("Title", card).text:
			titles.append(_part("Title", card).text)
		await frames(1)
		# A card that waits for the band to be idle comes a frame or two later.
		if not card.visible:
			await frames(3)
	Engine.time_scale = 1.0
	return titles


func _lesson() -> String:
	for lesson: Control in game.get_node("Coach").get_node("%Lessons").get_children():
		if lesson.is_visible_in_tree():
			return lesson.name
	return ""


func test_notices_come_one_at_a_time_below_the_course() -> void:
	await _start_still()
	same(await _notices(), ["The Lattice", "+1 hint point"])
	profile.count(&"clean_passes")
	profile.grant(&"void_lantern")
	profile.awareness_rose.emit(2)
	await frames(30)
	check(card.get_global_rect().position.y >= card.get_viewport_rect().size.y - 80, "the card is over the course")
	same(await _notices(), ["Level 2", "Through", "Void Lantern"])


func test_an_achievement_names_its_rewards_and_plays_its_own_chime() -> void:
	await _start_still()
	await _notices()
	var achievement: WavestoneAchievement = load("res://achievements/five_minutes.tres")
	profile.record(achievement.deed, achievement.goal)
	await frames(3)
	var gains := "+10 motes\n+%s hint points" % bank.rules.achievement_reward
	same([card.get_node("Sound").stream, _part("Gains", card).text], [achievement.chime, gains])
	check(achievement.rewards[0].title in _part("Detail", card).text)
	same(await _notices(), [achievement.title])


func test_a_puzzle_shows_what_it_paid() -> void:
	await _start_still()
	await _notices()
	for clean: bool in [true, false, true]:
		game.chunk_cleared.emit(&"gate", clean, false)
	bank.begin_puzzle(&"test", HintBank.GRADE_EASY)
	bank.complete_puzzle()
	await frames(3)
	var completion: Control = game.get_node("Notices/Completion")
	same([_part("Clean", completion).text, _part("Paid", completion).text], ["2 of 3 stretches clean", "+0.5 hint points"])
	check(completion.visible and completion.get_global_rect().end.x < entity.get_global_transform_with_canvas().origin.x)
	await frames(280)
	same(completion.visible, false)


func test_the_first_three_mistakes_at_a_kind_of_blocker_are_explained_at_once() -> void:
	await _start_still()
	var lessons := []
	for mistake: int in 4:
		entity.blocker_passed.emit(WaveEntity.BLOCKER_MIRROR, false)
		await frames(2)
		lessons.append(_lesson() == "MirrorMistake")
		await frames(260)
	same(lessons, [true, true, true, false])


func test_the_coach_does_not_ask_to_let_go_before_a_wall() -> void:
	await _start_still()
	await _send(InputEventKey.new(), {keycode = KEY_F, pressed = true})
	game.advance(0.05)
	await frames(60)
	same(_lesson(), "LetGo")
	piece(WaveWall.new(), entity.position + Vector2(400, 0), game.get_node("Course"))
	await frames(30)
	check(_lesson() != "LetGo")
	await _send(InputEventKey.new(), {keycode = KEY_F, pressed = false})


func test_a_wall_that_is_too_thick_is_explained_as_its_warning_comes_into_view() -> void:
	await _start_still()
	var guide: WaveGuide = game.get_node("Guide")
	await frames(10)
	same([guide.is_warning, _lesson() == "TooThick"], [false, false])
	for step: int in 200:
		entity.add_energy(12.0 - entity.energy)
		if not guide.is_warning:
			game.advance(0.1)
	await frames(10)
	same([guide.is_warning, _lesson()], [true, "TooThick"])
	entity.add_energy(100)
	same(guide.is_warning, false)


func test_a_prompt_that_is_ignored_comes_back_ever_later() -> void:
	for known: String in ["wave", "let_go", "light", "building", "water"]:
		profile.count("learned_" + known)
	await _reopen()
	await _start_still()
	Engine.time_scale = 30.0
	var returns: Array[int] = []
	var was_shown := false
	for frame: int in 400:
		await frames(1)
		if _lesson() == "Steer" and not was_shown:
			returns.append(frame)
		was_shown = _lesson() == "Steer"
	same(returns.size(), 4)
	check(returns[3] - returns[2] > 3 * (returns[1] - returns[0]), str(returns))


func test_each_tip_is_shown_once_and_hurrying_is_taught() -> void:
	for known: String in ["wave", "let_go", "steer", "light", "witness", "scale", "hints"]:
		profile.count("learned_" + known)
	await _reopen()
	game.get_node("Stage").practice_only = true
	await _start_still()
	Engine.time_scale = 20.0
	var seen := [""]
	var is_told := func(tip: String) -> bool: return profile.tally("learned_" + tip) == 1.0
	for step: int in 1200:
		if "Press" in seen and ["building", "water", "crystal"].all(is_told):
			break
		game.autopilot = true
		game.advance(0.25)
		game.autopilot = false
		await frames(1)
		if _lesson() and _lesson() != seen[-1]:
			seen.append(_lesson())
	same(["Building", "Water", "Crystal"].map(seen.count), [1, 1, 1])
	Engine.time_scale = 1.0
	entity.add_energy(100)
	entity.player_controlled = false
	entity.wave_held = true
	entity.steer = Vector2.RIGHT
	game.advance(0.05)
	await frames(30)
	same(["Press" in seen, profile.tally(&"learned_press")], [true, 1.0])


func test_the_anchor_is_announced_when_set_and_when_it_catches() -> void:
	profile.grant(&"memory_anchor")
	await _start_still()
	await _notices()
	profile.use_item(&"memory_anchor")
	same([await _notices(), _shown("Anchor", game.get_node("Hud"))], [["Anchor set"], true])
	while game.anchored:
		game.advance(0.5)
	same((await _notices())[0], "The anchor caught you")


func test_a_notice_waits_for_a_hint_and_for_a_pause() -> void:
	await _start_still()
	await _key(KEY_H)
	await _key(KEY_6)
	await frames(NOTICE_FRAMES)
	same(card.visible, false)
	await _key(KEY_H)
	await frames(COUNTDOWN_FRAMES)
	same([card.visible, _part("Title", card).text], [true, "The Lattice"])
	menu.closed.emit("A hint.")
	await frames(2)
	same([_shown("Message"), card.visible], [true, false])


func test_a_save_that_is_open_elsewhere_is_told_until_the_newer_one_is_loaded() -> void:
	var save: WavestoneSave = game.get_node("Save")
	await frames(2)
	var other := Node.new()
	var other_profile: WavestoneProfile = add(WavestoneProfile.new(), other)
	var other_save: WavestoneSave = add(WavestoneSave.new(), other)
	add(other)
	other_profile.rename("Newer")
	other_save.save_game()
	other.free()
	profile.rename("Older")
	save.save_game()
	await frames(NOTICE_FRAMES)
	same([_shown("SaveProblem", title), _shown("Load", title)], [true, true])
	await _pads([JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_DOWN])
	same(_focus(), "Load")
	await _pad(JOY_BUTTON_A)
	same([_shown("SaveProblem", title), profile.player_name, _focus()], [false, "Newer", "Start"])
	same(game.phase, WaveRun.PHASE_WAITING)


func test_a_damaged_save_is_told_in_play_too_until_it_is_dismissed() -> void:
	game.free()
	for file: String in ["save.a.json", "save.b.json"]:
		FileAccess.open("user://wavestone/" + file, FileAccess.WRITE).store_string("{")
	_open_game()
	await _start_still()
	await frames(NOTICE_FRAMES)
	var notices := game.get_node("Notices")
	same([_shown("SaveProblem", notices), _shown("Load", notices), card.visible], [true, false, false])
	await _tap(_part("Dismiss", notices))
	await _key(KEY_ESCAPE)
	same([_part("SaveProblem", notices).visible, _shown("SaveProblem", pause)], [false, false])


func test_a_lesson_goes_when_it_is_done_and_never_returns() -> void:
	await _start()
	await frames(5)
	same([_lesson(), get_tree().paused], ["Wave", false])
	await _send(InputEventKey.new(), {keycode = KEY_F, pressed = true})
	await frames(50)
	same(_lesson(), "LetGo")
	await _send(InputEventKey.new(), {keycode = KEY_F, pressed = false})
	await frames(50)
	same(_lesson(), "Steer")
	await _send(InputEventKey.new(), {keycode = KEY_F, pressed = true})
	await _hold(KEY_UP, 45)
	await _send(InputEventKey.new(), {keycode = KEY_F, pressed = false})
	check(_lesson() != "Steer")
	await _reopen()
	game.start_run()
	await frames(20)
	same(_lesson(), "")


func test_the_later_lessons_come_in_play_and_are_learned_by_doing() -> void:
	for known: String in KNOWN:
		profile.count("learned_" + known)
	await _reopen()
	await _start()
	profile.count(&"mistakes", 3)
	for kind: String in ["wall", "absorption", "mirror"]:
		profile.count("learned_%s_mistake" % kind, 3)
	var seen := {}
	for step: int in 1200:
		if seen.size() == 4:
			break
		entity.add_energy(80 - entity.energy)
		game.advance(0.05)
		await frames(2)
		var lesson := _lesson()
		if lesson and lesson not in seen:
			seen[lesson] = true
			if lesson != "Light":
				await _hold({Witness = KEY_D, Scale = KEY_S, Hints = KEY_H}[lesson], 5)
				await _key(KEY_ESCAPE if lesson == "Hints" else KEY_SHIFT)
				await frames(COUNTDOWN_FRAMES if lesson == "Hints" else 40)
				same(profile.tally("learned_" + lesson.to_snake_case()), 1.0)
	same(seen.size(), 4)


func test_a_portal_is_announced_and_the_header_follows() -> void:
	await _start_still()
	await _notices()
	var area := _part("Area", game.get_node("Hud"))
	game.autopilot = true
	game.advance(10)
	await frames(2)
	check(game.area_progress > 0.0)
	near(area.get_node("Gauge").value, game.area_progress)
	while game.dimension.id == &"lattice" and entity.alive:
		game.advance(1)
	same([(await _notices())[0], area.get_node("Name").text], ["The Marrow", "The Marrow"])


func test_notices_added_during_play_find_the_current_scenes_bank() -> void:
	game.free()
	get_tree().current_scene = self
	var lone: HintBank = add(HintBank.new())
	card = add(load("res://addons/wavestone/shell/notices.tscn").instantiate()).get_node("Card")
	lone.earn(1)
	same(await _notices(), ["+1 hint point"])
	get_tree().current_scene = null
