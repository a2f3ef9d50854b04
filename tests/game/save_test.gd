extends "../harness/case.gd"

const MAIN := preload("res://main.tscn")

var run: WaveRun


func launch() -> void:
	if run:
		run.free()
	run = MAIN.instantiate()
	run.get_node("Entity").seed = 4
	run.get_node("Profile").autopilot_earns = true
	add(run)


func play(seconds: float) -> void:
	run.autopilot = true
	run.advance(seconds)


func standing() -> Array:
	var entity: WaveEntity = run.get_node("Entity")
	var of_player := [run.get_node("Crystal").streak, run.get_node("Hints").points, run.get_node("Profile").motes]
	return [entity.distance, entity.energy, entity.survival_time, run.dimension.id, of_player]


func test_a_run_that_was_under_way_waits_where_it_was_and_goes_on() -> void:
	launch()
	play(70)
	var before := standing()
	launch()
	await frames(10)
	same([standing(), run.phase, run.is_resuming], [before, WaveRun.PHASE_WAITING, true])
	same(run.get_node("Save").problem, "")
	play(30)
	check(run.get_node("Entity").alive and run.get_node("Profile").tally(&"runs") == 1.0)


func test_choosing_elite_a_mode_or_a_ghost_leaves_the_saved_run_waiting() -> void:
	launch()
	run.get_node("Profile").grant(&"elite_trial")
	run.mode = WaveRun.MODE_DAILY
	play(5)
	run.get_node("Entity").add_energy(-1000)
	run.mode = WaveRun.MODE_ENDLESS
	run.start_run()
	play(20)
	var before := standing()
	launch()
	run.elite = true
	same(run.set_best_replay(run.best_replay()), OK)
	run.mode = WaveRun.MODE_GHOST
	same([standing(), run.is_resuming, run.is_elite], [before, true, false])
	run.mode = WaveRun.MODE_ENDLESS
	run.return_to_start()
	same([run.is_resuming, run.is_elite], [false, true])


func test_an_elite_run_that_was_under_way_goes_on_as_one() -> void:
	launch()
	run.get_node("Profile").grant(&"elite_trial")
	run.elite = true
	play(20)
	var before := standing()
	launch()
	await frames(10)
	same([standing(), run.is_resuming, run.is_elite], [before, true, true])


func test_after_a_lost_daily_run_its_record_and_ghost_come_back() -> void:
	launch()
	run.mode = WaveRun.MODE_DAILY
	play(20)
	run.get_node("Entity").add_energy(-1000)
	var ghost := run.best_replay()
	launch()
	run.mode = WaveRun.MODE_GHOST
	same([run.best_time, run.is_resuming, run.has_ghost], [20.0, false, true])
	check(not ghost.is_empty() and run.best_replay() == ghost)


func test_a_ghost_of_an_older_simulation_stays_in_its_file_beside_a_new_one() -> void:
	var folder: String = get_script().resource_path.get_base_dir()
	var stored := folder.path_join("../../rust/core/tests/fixtures/ghosts_v1.json")
	DirAccess.make_dir_recursive_absolute("user://wavestone")
	DirAccess.copy_absolute(stored, "user://wavestone/save.ghosts.a.json")
	var old: String = ghosts_in(stored)[0]
	launch()
	var info := run.replay_info(old)
	same([run.get_node("Save").problem, info.playable, info.score], ["", false, 20.0])
	check("simulation version 1" in info.reason, info.reason)
	same(run.get_node("Save").unplayable_ghosts, PackedStringArray([old]))
	run.mode = WaveRun.MODE_GHOST
	await frames(3)
	var about: Label = run.get_node("Screens/Title").find_child("About").get_node("Ghost")
	same(about.text, "Your ghost of 0:20 ran under other rules, and cannot be raced.")
	run.mode = WaveRun.MODE_DAILY
	play(5)
	run.get_node("Entity").add_energy(-1000)
	launch()
	same(ghosts_in("user://wavestone/save.ghosts.b.json"), [run.best_replay(), old])


func ghosts_in(path: String) -> Array:
	return JSON.parse_string(FileAccess.get_file_as_string(path)).state.replays


func test_a_day_that_begins_during_play_pays_its_login_after_the_run() -> void:
	launch()
	await frames(2)
	var bank: HintBank = run.get_node("Hints")
	var state: Dictionary = JSON.parse_string(bank.snapshot())
	var today: int = state.state.last_login_day
	same(bank.restore(bank.snapshot().replace(str(today), str(today - 1))), OK)
	var points := bank.points
	run.restart_allowed.emit()
	same(bank.points, points + 1)


func test_a_save_of_version_1_opens_whole() -> void:
	var stored: String = get_script().resource_path.get_base_dir().path_join("fixtures/save_v1.json")
	DirAccess.make_dir_recursive_absolute("user://wavestone")
	DirAccess.copy_absolute(stored, "user://wavestone/save.a.json")
	launch()
	var profile: WavestoneProfile = run.get_node("Profile")
	same([run.get_node("Save").problem, profile.player_name, profile.journal()[0].text], ["", "Ünï 波", "Why?"])
	same([profile.worn(&"trail").id, profile.is_unlocked(&"first_prism"), run.best_time], [&"prism_trail", true, 100.0])
	same([run.is_resuming, run.anchored, run.get_node("Entity").survival_time], [true, true, 15.0])
	check(run.get_node("Hints").points >= 10.0 and run.get_node("Director").play_time >= 115.0)
