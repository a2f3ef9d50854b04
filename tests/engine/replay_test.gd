extends "../harness/case.gd"


func game(mode := WaveRun.MODE_ENDLESS) -> WaveRun:
	var run := WaveRun.new()
	run.mode = mode
	add(WaveEntity.new(), run).player_controlled = false
	for node: Node in [WaveCourse.new(), CrystalTracker.new(), HintBank.new(), BossDirector.new(), WaveGhost.new()]:
		add(node, run)
	return manual(run)


## Half a minute, with a game's own calls to every node in it, and then a loss.
func play_and_lose(run: WaveRun) -> String:
	run.autopilot = true
	run.get_child(2).shattered.connect(func(..._arguments: Array) -> void: run.get_child(3).earn(5))
	for second: int in 30:
		run.advance(1.003)
		run.get_child(2).register_hit(&"coin")
		run.get_child(3).request_hint(HintBank.TIER_DIRECTION)
		run.get_child(4).enter_area("area_%d" % second, &"void")
		run.get_child(0).add_energy(0.5)
	run.autopilot = false
	run.get_child(0).wave_held = true
	run.advance(100)
	run.get_child(0).wave_held = false
	return run.replay()


func test_a_replay_ends_in_the_same_hash_at_30_60_and_144_frames_a_second() -> void:
	var played := game()
	var text := play_and_lose(played)
	for rate: int in [30, 60, 144]:
		var run := game()
		var heard := record(run, ["phase_changed"])
		same(run.play_replay(text), OK)
		while run.is_replaying:
			run.advance(1.0 / rate)
		same([run.state_hash(), run.get_child(0).position], [played.state_hash(), played.get_child(0).position])
		same([run.get_child(2).score, run.get_child(3).points], [played.get_child(2).score, 0.0])
		same(heard, [["phase_changed", WaveRun.PHASE_RUNNING], ["phase_changed", WaveRun.PHASE_ENDED]])


func test_a_replay_under_other_rules_keeps_its_score_and_is_refused() -> void:
	var run := game()
	var text := play_and_lose(run)
	var score: float = run.get_child(0).survival_time
	check(run.replay_info(char(0xFEFF) + text + "\r\n").playable)
	run.get_child(2).rules = CrystalRules.new()
	run.get_child(2).rules.gem_bonus = 80
	var info := run.replay_info(text)
	same([info.playable, info.score], [false, score])
	refuses(run, "CrystalRules.gem_bonus was 75, and is 80", run.play_replay.bind(text))


func test_what_is_no_replay_is_refused() -> void:
	var run := game()
	for text: String in ["", "[]", run.snapshot(), run.replay().left(-20), " ".repeat(17 << 20)]:
		refuses(run, "the replay cannot be played", run.play_replay.bind(text))
		refuses(run, "the replay cannot be played", run.set_best_replay.bind(text))
		check("score" not in run.replay_info(text))
	refuses(run, "only a daily or ghost run", run.set_best_replay.bind(run.replay()))


func test_the_daily_course_is_the_same_for_two_players() -> void:
	var runs := [game(WaveRun.MODE_DAILY), game()]
	play_and_lose(runs[1])
	runs[1].mode = WaveRun.MODE_DAILY
	var courses := runs.map(
		func(run: WaveRun) -> Array:
			var laid := []
			run.get_child(1).chunk_laid.connect(func(chunk: WaveChunk) -> void: laid.append(chunk.position))
			run.autopilot = true
			run.start_run()
			run.advance(180)
			return laid.slice(0, 15)
	)
	same([courses[0].size(), courses[0]], [15, courses[1]])


func test_a_friends_best_run_is_raced_as_a_ghost() -> void:
	var friend := game(WaveRun.MODE_GHOST)
	play_and_lose(friend)
	var run := game(WaveRun.MODE_GHOST)
	var ghost: WaveGhost = run.get_child(5)
	await frames(2)
	check(not run.has_ghost and not ghost.visible)
	same(run.set_best_replay(friend.best_replay()), OK)
	run.autopilot = true
	run.advance(60)
	await frames(2)
	check(run.has_ghost and ghost.visible)
	same(ghost.position, friend.get_child(0).position)
