extends "challenger.gd"
## Encounters come into the run, and the run goes on fairly.


func test_the_run_stands_still_and_goes_on_with_energy_a_count_and_slowed_time() -> void:
	await _meet(&"void_stare")
	game.update_mode = WaveRun.UPDATE_AUTO
	var stopped := [entity.distance, entity.survival_time]
	var energy := entity.energy
	await frames(60)
	same([_shown("Hint"), game.get_node("World").visible], [false, false])
	await _win()
	near(entity.energy, minf(energy + 25.0, 100.0))
	await _choose("GoOn")
	await frames(CURTAIN_FRAMES)
	var counts := {}
	while stage.phase == BossStage.PHASE_RETURNING:
		counts[_button("ReturnCount", stage).text] = [entity.distance, entity.survival_time]
		await frames(1)
	same(counts, {"3": stopped, "2": stopped, "1": stopped})
	await frames(5)
	same([game.slowed, entity.distance > stopped[0], director.zone], [true, true, BossDirector.ZONE_CRUISE])
	same([_shown("Hint"), game.get_node("World").visible], [true, true])


func test_the_course_can_be_survived_after_any_number_of_losses() -> void:
	await _meet(&"paradox_gate")
	var energy := entity.energy
	stage.give_up()
	near(stage.energy_change, entity.energy - energy)
	check(stage.energy_change < 0.0 and stage.energy_change >= -15.0)
	for attempt: int in 10:
		stage.retry()
		stage.give_up()
	same(stage.energy_change, 0.0)
	await _go_on()
	game.autopilot = true
	game.advance(30)
	same([entity.alive, profile.tally(&"lost_paradox_gate"), profile.owned(&"paradox_tolerance")], [true, 11.0, 0])


func test_a_gamepad_and_a_finger_each_give_up_retry_and_go_on() -> void:
	await _meet(&"memory_maze")
	await _pad(JOY_BUTTON_BACK)
	await frames(OUTCOME_FRAMES)
	await _pad(JOY_BUTTON_A)
	same([stage.phase, profile.tally(&"lost_memory_maze")], [BossStage.PHASE_PLAYING, 1.0])
	await _tap(_button("GiveUp", stage))
	await frames(OUTCOME_FRAMES)
	await _tap(_button("GoOn", stage))
	await frames(CURTAIN_FRAMES)
	same([stage.phase, profile.tally(&"lost_memory_maze")], [BossStage.PHASE_RETURNING, 2.0])


func test_three_losses_ease_it() -> void:
	await _meet(&"void_stare")
	var shares := []
	for attempt: int in 4:
		var puzzle: HintPuzzle = stage.scene.find_children("*", "HintPuzzle")[0]
		shares.append(snappedf(puzzle.difficulty / director.difficulty_for(&"another"), 0.01))
		var player := EncounterPlayer.new(stage.scene)
		same(await player.play(func() -> Dictionary: return {"steer": Vector2.RIGHT}, 300.0, 1.0), BossGame.PHASE_LOST)
		await _choose("Retry")
	same(shares, [1.0, 1.0, 1.0, 0.8])


func test_a_mini_boss_waits_while_its_hints_are_bought() -> void:
	await _meet(&"memory_maze")
	bank.earn(10)
	var points := bank.points
	await frames(50)
	await _key(KEY_F)
	await _key(KEY_H)
	var time_left: float = stage.scene.get("time_left")
	await _key(KEY_3)
	same([bank.points, _shown("Answer", stage), menu.visible], [points - 5.0, true, false])
	await _pad(JOY_BUTTON_START)
	await _key(KEY_ESCAPE)
	same([stage.scene.get("time_left"), _shown("Shop", stage), get_tree().paused], [time_left, true, true])
	await _key(KEY_H)
	await frames(COUNTDOWN_FRAMES)
	same([stage.scene.get("time_left") < time_left, stage.scene.get("aid")], [true, 1.0])
	stage.proceed()
	check(bank.puzzle.begins_with("puzzle_"), bank.puzzle)


func test_a_boss_refuses_hints_and_says_why() -> void:
	await _meet(&"scale_breaker")
	bank.earn(30)
	var points := bank.points
	await _tap(_button("StageHints", stage))
	same([_shown("Refusal", stage), _part("Refusal", stage).text], [true, "This puzzle must be solved without hints."])
	for number: int in 7:
		await _key((KEY_1 + number) as Key)
	same([bank.points, _shown("Refusal", stage)], [points, true])


func test_the_archives_puzzle_sells_its_fallacy_rests_and_shows_its_answer_when_lost() -> void:
	_only(&"")
	await _run_until(func() -> bool: return game.is_held, 300.0)
	same([game.dimension.id, stage.kind, profile.tally(&"met_fallacy_puzzle")], [&"archive", BossStage.KIND_PUZZLE, 1.0])
	bank.earn(3)
	var points := bank.points
	await _key(KEY_H)
	await _key(KEY_7)
	same([bank.points, _shown("Answer", stage)], [points - 3.0, true])
	await _key(KEY_H)
	await frames(COUNTDOWN_FRAMES)
	await _win()
	same(stage.points_paid, 0.5)
	await _go_on()
	var solved_at := director.play_time
	await _run_until(func() -> bool: return game.is_held, 1200.0)
	check(director.play_time - solved_at >= stage.puzzle_rest_seconds and stage.puzzle_rest_seconds > 300.0)
	stage.give_up()
	await frames(3)
	same([stage.phase, _shown("Named", stage.scene)], [BossStage.PHASE_LOST, true])
	same(_part("Named", stage.scene).text, stage.scene.get("option_%d" % stage.scene.get("answer")))


func test_the_archives_puzzle_does_not_follow_hard_on_an_encounter() -> void:
	_only(&"")
	await _run_until(func() -> bool: return game.dimension.id == &"archive", 300.0)
	await _beat(&"paradox_gate")
	var beaten_at := entity.survival_time
	same(game.dimension.id, &"archive")
	await _run_until(func() -> bool: return game.is_held, 400.0)
	same(stage.kind, BossStage.KIND_PUZZLE)
	check(entity.survival_time - beaten_at > 19.0, str(entity.survival_time - beaten_at))


func test_items_used_in_an_encounter_act_on_it_at_once() -> void:
	await _meet(&"paradox_gate")
	var player := EncounterPlayer.new(stage.scene)
	await player.begin()
	profile.grant(&"insight_crystal")
	same(profile.use_item(&"insight_crystal"), "")
	await player.step({"witness": true}, 1.2)
	near(stage.scene.get("witness_meter"), 0.8, 0.01)


func test_pausing_stops_it_and_leaving_keeps_it_for_the_next_run() -> void:
	await _meet(&"paradox_gate")
	await _key(KEY_ESCAPE)
	var seconds: float = stage.scene.get("phase_seconds")
	await _key(KEY_R)
	same([stage.scene.get("phase_seconds"), stage.phase], [seconds, BossStage.PHASE_PLAYING])
	await _click(_button("Leave"))
	await frames(3)
	same([stage.phase, game.phase, game.get_node("World").visible], [BossStage.PHASE_IDLE, WaveRun.PHASE_WAITING, true])
	same(profile.tally(&"encounters_lost"), 0.0)
	game.update_mode = WaveRun.UPDATE_AUTO
	await _start()
	await frames(240)
	same([director.encounter, stage.phase], [&"paradox_gate", BossStage.PHASE_PLAYING])


func test_the_meta_guardian_dissolves_only_after_a_talk_with_vera() -> void:
	await _meet(&"meta_guardian")
	var player := EncounterPlayer.new(stage.scene)
	await _walk_out(player)
	await _come_back(false)
	await player.step({}, 30.0)
	same([stage.phase, stage.scene.get("released")], [BossStage.PHASE_PLAYING, 0.0])
	await _walk_out(player)
	await _come_back(true)
	await player.step({}, 1.0)
	same(stage.scene.get("released"), 1.0)
	await player.step({"wave": true})
	await player.step({}, 30.0)
	same([stage.phase, stage.scene.get("released")], [BossStage.PHASE_PLAYING, 0.0])
	await _walk_out(player)
	await _come_back(true)
	await player.step({}, 30.0)
	same(stage.phase, BossStage.PHASE_WON)


func test_each_boss_comes_in_minutes_but_only_once_its_skills_are_taught() -> void:
	var alone: BossDirector = manual(BossDirector.new())
	alone.rules = director.rules
	var bosses := []
	alone.encounter_started.connect(
		func(id: StringName) -> void:
			if _entry(id).kind == BossEncounter.KIND_BOSS:
				bosses.append([id, int(alone.play_time / 60.0)])
			alone.resolve_encounter(true)
	)
	alone.advance(720)
	same(bosses, [])
	for deed: StringName in [&"witnessings", &"scale_shifts", &"portals", &"met_fallacy_puzzle", &"entered_void"]:
		profile.count(deed)
	alone.advance(5400)
	same(bosses, [[&"threshold_guardian", 12], [&"scale_breaker", 25], [&"fallacy_master", 50], [&"meta_guardian", 100]])


func test_a_scenes_sounds_stay_loaded_after_it_closes() -> void:
	stage.practise(&"scale_breaker")
	var sounds: Array = stage.scene.cue_sounds.values().map(weakref)
	stage.proceed()
	await frames(3)
	check(stage.scene == null and sounds.size() > 3)
	check(sounds.all(func(sound: WeakRef) -> bool: return sound.get_ref() != null))
