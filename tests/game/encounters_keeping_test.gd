extends "challenger.gd"
## What an encounter pays is kept once, whenever the game is closed, and practice pays nothing.


func _holdings() -> Array:
	var owned := Array(profile.rewards()).map(func(reward: WavestoneReward) -> int: return profile.owned(reward.id))
	var tallies := [&"encounters_won", &"encounters_lost", &"achievements", &"paradoxes", &"let_go"].map(profile.tally)
	return [bank.points, profile.motes, owned, tallies]


func test_quitting_in_the_middle_pays_nothing_and_it_comes_again() -> void:
	await _meet(&"threshold_guardian")
	await EncounterPlayer.new(stage.scene).play(Callable(), 2.0)
	var before := _holdings()
	# As when a tab is closed: the last save was made with the scene open.
	game.get_node("Save").save_game()
	game.get_node("Save").file_name = "never_opened"
	await _reopen()
	_only(&"threshold_guardian")
	same([_holdings(), stage.phase, director.encounter], [before, BossStage.PHASE_IDLE, &"threshold_guardian"])
	# Or the course would complete the boss's puzzle, and be paid for it.
	check(bank.puzzle != &"threshold_guardian")
	game.advance(0.0)
	await frames(2)
	same([stage.phase, stage.kind], [BossStage.PHASE_PLAYING, BossStage.KIND_BOSS])
	await _win()
	same([stage.points_paid, profile.tally(&"won_threshold_guardian")], [10.0, 1.0])


func test_quitting_just_after_a_win_keeps_all_of_it_once() -> void:
	for id: StringName in [&"heartbeat_race", &"scale_breaker"]:
		await _meet(id)
		await _win()
		var won := _holdings()
		await _reopen()
		_only(id)
		same([_holdings(), director.encounter, profile.tally("won_" + id)], [won, &"", 1.0])
		game.advance(0.0)
		await frames(5)
		same([game.phase, game.is_held], [WaveRun.PHASE_RUNNING, false])


func test_practice_gives_a_new_player_a_clue_to_each_encounter_and_no_name() -> void:
	pause.open_sanctuary()
	await frames(2)
	await _click(_in_sanctuary("Doors").get_node("Practice"))
	var rows: Array = _in_sanctuary("Pages").get_child(0).list.get_children().slice(1)
	var clues := rows.map(func(row: Node) -> String: return _part("Title", row).text + ": " + _part("Detail", row).text)
	same(clues.size(), 9)
	same(clues.slice(0, 2), ["A mini-boss: Anywhere", "A mini-boss: The Lattice"])
	same(clues[5], "A boss: After 10 min of play, at the soonest")
	check(not rows.any(func(row: Node) -> bool: return _shown("First", row)))


func test_practice_lists_what_was_met_and_pays_nothing() -> void:
	await _meet(&"void_stare")
	stage.give_up()
	await _go_on()
	await _key(KEY_ESCAPE)
	await _click(_button("Sanctuary"))
	await _click(_in_sanctuary("Doors").get_node("Practice"))
	var page := _in_sanctuary("Pages").get_child(0)
	same(page.list.get_children().map(func(row: Node) -> StringName: return row.name), [&"void_stare"])
	var before := [_holdings(), entity.energy, bank.puzzle, director.snapshot()]
	await _key(KEY_ENTER)
	var practice: BossStage = page.stage
	same([practice.kind, _shown("StageHints", practice)], [BossStage.KIND_PRACTICE, false])
	same(await EncounterPlayer.new(practice.scene).play(Callable(), 300.0, 0.5), BossGame.PHASE_WON)
	await frames(OUTCOME_FRAMES)
	await _key(KEY_ENTER)
	await frames(CURTAIN_FRAMES)
	await _key(KEY_ENTER)
	await _key(KEY_R)
	same(practice.phase, BossStage.PHASE_LOST)
	await _key(KEY_ESCAPE)
	same([practice.phase, page.visible, _focus()], [BossStage.PHASE_IDLE, true, "First"])
	same([_holdings(), entity.energy, bank.puzzle, director.snapshot()], before)


func test_the_replay_of_a_run_with_an_encounter_ends_the_same_and_pays_nothing() -> void:
	await _meet(&"fractal_descent")
	bank.earn(5)
	bank.request_hint(HintBank.TIER_REVEAL)
	stage.give_up()
	stage.retry()
	await _win()
	await _go_on()
	await _lose()
	var ending := [entity.distance, entity.survival_time, _holdings()]
	var opened := record(stage, ["opened"])
	same(game.play_replay(game.replay()), OK)
	while game.phase == WaveRun.PHASE_RUNNING:
		game.advance(0.1)
		await frames(1)
	same([entity.distance, entity.survival_time, _holdings()], ending)
	same(opened, [])


func test_an_anchor_set_before_a_boss_neither_brings_it_back_nor_takes_its_pay() -> void:
	await _meet(&"scale_breaker")
	profile.grant(&"memory_anchor")
	same(profile.use_item(&"memory_anchor"), "")
	await _win()
	await _go_on()
	var points := bank.points
	var rewinds := record(game, ["rewound"])
	while rewinds.is_empty() and entity.alive:
		game.advance(0.1)
	await frames(2)
	same([rewinds.size(), director.encounter, game.is_held, bank.points >= points], [1, &"", false, true])
