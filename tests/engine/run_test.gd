extends "../harness/case.gd"

var run: WaveRun
var entity: WaveEntity
var course: WaveCourse
var crystal: CrystalTracker
var bank: HintBank
var director: BossDirector


func _ready() -> void:
	run = WaveRun.new()
	run.rules = WaveRunRules.new()
	run.rules.generated_share = 0
	run.rules.first_margin = 0
	entity = add(WaveEntity.new(), run)
	entity.player_controlled = false
	entity.seed = 11
	course = add(WaveCourse.new(), run)
	course.chunks = [chunk(), null]
	crystal = add(CrystalTracker.new(), run)
	bank = add(HintBank.new(), run)
	director = add(BossDirector.new(), run)
	director.rules = BossRules.new()
	director.rules.roster = BossRoster.new()
	manual(run)


## A particle can run through it for ever.
func chunk() -> PackedScene:
	var root := WaveChunk.new()
	root.length = 900
	piece(WaveAbsorptionWall.new(), Vector2(100, 0), piece(Node2D.new(), Vector2(200, 0), root))
	piece(WaveBeam.new(), Vector2(600, 0), root)
	return packed(root)


func members() -> Array[Node]:
	return [run, entity, crystal, bank, director]


func test_passes_feed_the_crystal_and_chunks_pay_hint_points() -> void:
	var cleared := record(run, ["chunk_cleared"])
	var shatters := record(crystal, ["shattered"])
	run.advance(42)
	same([crystal.streak, shatters.size(), cleared.size(), bank.points], [13, 2, 12, 0.5])
	near(director.play_time, 42)


func test_what_is_touched_is_what_is_drawn_there_across_origin_shifts() -> void:
	course.position = Vector2(-400, 250)
	var gaps := []
	var watch := func(node: WaveChunk) -> void:
		var wall: WaveAbsorptionWall = node.get_child(0).get_child(0)
		var note := func(_as_wave: bool) -> void: gaps.append(wall.global_position - entity.position)
		wall.touched.connect(note)
	course.chunk_laid.connect(watch)
	var shifts := record(entity, ["origin_shifted"])
	for stretch: int in 24:
		run.advance(10)
		await frames(1)
	same(shifts.size(), 2)
	check(gaps.size() > 70)
	check(gaps.all(func(gap: Vector2) -> bool: return gap.distance_to(Vector2(52, 0)) < 6))
	check(course.get_child_count() < 12)


func test_a_restart_keeps_points_and_best_time_and_clears_the_rest() -> void:
	var heard := record(run, ["best_time_beaten"])
	run.advance(42)
	entity.add_energy(-100)
	entity.start_run()
	same([entity.distance, entity.energy, crystal.streak, bank.points], [0.0, 100.0, 0, 0.5])
	same([run.best_time, heard], [42.0, [["best_time_beaten", 42.0]]])


func test_a_restored_run_goes_on_alike() -> void:
	run.advance(100.004)
	var middle := run.snapshot()
	run.advance(400)
	var end := run.snapshot()
	run.start_run()
	same(run.restore(middle), OK)
	run.advance(400)
	same(run.snapshot(), end)


func test_a_joined_node_leaves_time_to_the_run() -> void:
	refuses(run, "part of a WaveRun", crystal.advance.bind(1.0))


func test_a_node_takes_its_state_in_and_out_of_a_run() -> void:
	bank.earn(3)
	bank.reparent(self)
	bank.earn(1)
	run.advance(42)
	same(bank.points, 4.0)
	bank.reparent(run)
	run.advance(42)
	same(bank.points, 4.5)


func test_any_handler_may_call_any_node() -> void:
	var budget := [300]
	var meddle := func(..._arguments: Array) -> void:
		budget[0] -= 1
		if budget[0] < 0:
			return
		for node: Node in members():
			node.restore(node.snapshot())
			node.rules = node.rules
		crystal.register_hit(&"x")
		bank.earn(0.5)
		bank.request_hint(HintBank.TIER_NUDGE)
		director.enter_area(&"cave", &"void")
		entity.wave_held = budget[0] % 3 == 0
		entity.show_look = not entity.show_look
		entity.add_energy(-30)
		run.advance(2)
		if budget[0] % 7 == 0:
			entity.start_run()
	for node: Node in members() + [course]:
		for declared: Dictionary in ClassDB.class_get_signal_list(node.get_class(), true):
			node.connect(declared.name, meddle)
			budget[0] = 20
			run.start_run()
			run.advance(30)
			node.disconnect(declared.name, meddle)
	run.start_run()
	entity.wave_held = false
	run.advance(10)
	same(crystal.streak, 2)


func test_a_handler_may_remove_or_free_the_other_nodes() -> void:
	var clear_out := func(_kind: int, _clean: bool) -> void:
		for node: Node in [crystal, bank, director, course]:
			node.free()
		run.remove_child(entity)
		entity.queue_free()
	entity.blocker_passed.connect(clear_out)
	run.advance(20)
	same(run.get_child_count(), 0)


func test_a_handler_may_change_the_scene() -> void:
	var leave := func(_reason: int) -> void:
		remove_child(run)
		run.queue_free()
	entity.run_ended.connect(leave)
	entity.wave_held = true
	run.advance(60)
	await frames(2)
	check(not is_instance_valid(entity))


func test_a_scene_that_is_no_chunk_is_left_out() -> void:
	course.chunks.append(packed(Node2D.new()))
	logs_error("its root is not a WaveChunk", run.start_run)
	run.advance(10)
	same(crystal.streak, 2)


func test_without_a_course_the_run_meets_loose_pieces() -> void:
	course.free()
	piece(WaveWall.new(), Vector2(150, 0))
	var heard := record(crystal, ["shield_absorbed", "life_lost"])
	run.advance(1)
	same(heard, [["shield_absorbed", &"wall", 2], ["life_lost"]])
	near(entity.energy, 100 - 26 - 10)
