extends "../harness/case.gd"


func chunk_with(wall_size: Vector2) -> WaveChunk:
	var chunk: WaveChunk = add(WaveChunk.new())
	piece(WaveWall.new(), Vector2(500, 0), chunk).size = wall_size
	return chunk


func game_with(chunks: Array[PackedScene]) -> WaveRun:
	var run := WaveRun.new()
	var entity: WaveEntity = add(WaveEntity.new(), run)
	entity.player_controlled = false
	entity.seed = 4
	add(WaveCourse.new(), run).chunks = chunks
	return run


func test_a_chunk_is_graded_and_gives_its_moves() -> void:
	var proof := chunk_with(Vector2(40, 520)).solve()
	same([proof.passable, proof.grade, proof.one_solution], [true, HintBank.GRADE_EASY, true])
	same(proof.entry_heights, PackedVector2Array([Vector2(-248, 248)]))
	same(proof.moves.map(func(move: Dictionary) -> bool: return move.wave_held), [true, false])
	check(proof.exit_energy < proof.entry_energy)
	same(chunk_with(Vector2(40, 200)).solve().one_solution, false)


func test_an_impossible_chunk_says_why_and_where() -> void:
	var chunk := chunk_with(Vector2(300, 520))
	var flaw := chunk.solve()
	same([flaw.passable, flaw.place], [false, Vector2(500, 0)])
	check("too thick" in flaw.reason)
	chunk.preview_rules = WaveRules.new()
	chunk.preview_rules.max_energy = 300
	check(chunk.solve().passable)


func test_a_course_leaves_an_impossible_chunk_out_and_goes_on() -> void:
	var chunk := chunk_with(Vector2(300, 520))
	remove_child(chunk)
	var run := game_with([packed(chunk)])
	run.autopilot = true
	logs_error("is left out: the wall at (500, 0) is too thick", manual.bind(run))
	run.advance(60)
	same(run.phase, WaveRun.PHASE_RUNNING)


func test_with_no_chunks_the_generator_makes_a_course_of_real_pieces() -> void:
	var run := game_with([])
	run.autopilot = true
	var touched := {}
	var watch := func(chunk: WaveChunk) -> void:
		for node: Node2D in chunk.get_children():
			node.touched.connect(func(_as_wave: bool) -> void: touched[node.get_class()] = true)
	run.get_child(1).chunk_laid.connect(watch)
	var introduced := record(manual(run), ["blocker_introduced"])
	run.advance(400)
	same(introduced.map(func(event: Array) -> int: return event[1]), [0, 1, 2])
	for type: String in ["WaveWall", "WaveAbsorptionWall", "WaveBeam", "WavePlant", "WaveMedium"]:
		check(type in touched, type)


func test_a_course_is_proved_again_under_new_rules() -> void:
	var run: WaveRun = manual(game_with([]))
	var entity: WaveEntity = run.get_child(0)
	entity.rules = WaveRules.new()
	entity.rules.wave_speed = 420
	entity.rules.wave_drain = 15
	entity.rules.course_height = 700
	run.autopilot = true
	run.start_run()
	var passes := record(entity, ["blocker_passed"])
	run.advance(300)
	check(entity.alive and passes.size() > 50 and passes.all(func(event: Array) -> bool: return event[2]))


func test_bad_arguments_are_refused() -> void:
	var chunk := chunk_with(Vector2(40, 520))
	for height: float in [NAN, 1e9]:
		refuses(chunk, "height must be", chunk.solve.bind(height))
	refuses(chunk, "length", chunk.set_length.bind(-1.0))
	refuses(chunk, "secret", chunk.get_child(0).set_secret.bind(6))
	var run: WaveRun = manual(game_with([]))
	refuses(run, "MODE_", run.set_mode.bind(3))
