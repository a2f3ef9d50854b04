extends "../harness/case.gd"

var director: BossDirector


func _ready() -> void:
	director = manual(BossDirector.new())
	director.seed = 7


func empty_the_roster(node: BossDirector) -> void:
	node.rules = BossRules.new()
	node.rules.roster = BossRoster.new()


func test_three_hours_split_sixty_thirty_ten() -> void:
	empty_the_roster(director)
	var seconds := [0, 0, 0]
	for second: int in 10_800:
		director.advance(1.0)
		seconds[director.zone] += 1
	near(seconds[BossDirector.ZONE_CRUISE] / 108.0, 60, 4)
	near(seconds[BossDirector.ZONE_ENGAGEMENT] / 108.0, 30, 4)
	near(seconds[BossDirector.ZONE_SPIKE] / 108.0, 10, 4)
	near(director.play_time, 10_800)


func test_a_new_area_brings_a_mini_boss_and_rest_follows() -> void:
	var heard := record(director, ["zone_changed", "encounter_started", "encounter_ended"])
	director.enter_area(&"cave", &"marrow")
	director.advance(500)
	var id := director.encounter
	check(id in [&"paradox_gate", &"heartbeat_race"], id)
	check(director.difficulty >= 0.8)
	director.resolve_encounter(true)
	var spike := ["zone_changed", BossDirector.ZONE_SPIKE]
	var rest := ["zone_changed", BossDirector.ZONE_CRUISE]
	same(heard, [spike, ["encounter_started", id], ["encounter_ended", id, true], rest])
	same([director.encounter, director.dimension], [&"", &"marrow"])


func test_a_handler_that_wins_at_once_meets_the_four_bosses_in_a_hundred_hours() -> void:
	var bosses := {}
	var fight := func(id: StringName) -> void:
		if id.ends_with("guardian") or id in [&"scale_breaker", &"fallacy_master"]:
			bosses[id] = roundi(director.play_time / 3600)
		director.resolve_encounter(true)
	director.encounter_started.connect(fight)
	for hour: int in 101:
		director.advance(3600)
	same(bosses.keys(), [&"threshold_guardian", &"scale_breaker", &"fallacy_master", &"meta_guardian"])
	same(bosses.values(), [10, 25, 50, 100])


func test_an_encounter_that_nothing_listens_for_lapses() -> void:
	director.enter_area(&"cave", &"")
	var heard := record(director, ["encounter_ended"])
	director.advance(200)
	same(heard, [["encounter_ended", &"paradox_gate", false]])


func test_an_artists_boss_waits_for_its_skill() -> void:
	empty_the_roster(director)
	director.advance(1)
	var dragon := BossEncounter.new()
	dragon.id = &"dragon"
	dragon.kind = BossEncounter.KIND_BOSS
	dragon.skills = ["jump"]
	director.advance(1)
	director.rules.roster.encounters.append(dragon)
	var heard := record(director, ["encounter_started"])
	director.advance(600)
	same(heard, [])
	director.teach_skill(&"jump")
	director.advance(200)
	same(heard, [["encounter_started", &"dragon"]])


func test_hint_points_and_awareness_call_mini_bosses() -> void:
	var bank: HintBank = manual(HintBank.new())
	bank.points_changed.connect(director.report_hint_points)
	bank.earn(25)
	var heard := record(director, ["encounter_started"])
	director.advance(31)
	director.resolve_encounter(false)
	director.report_awareness(1.0)
	director.advance(750)
	same(heard.size(), 2)


func test_three_failures_ease_and_easy_cruising_thins_hints() -> void:
	var before := director.difficulty
	for failure: int in 3:
		director.report_puzzle(&"door", false)
	near(director.difficulty, before * 0.8)
	near(director.difficulty_for(&"other"), before)
	for solve: int in 7:
		director.report_puzzle(&"door", true)
	near(director.difficulty, before)
	near(director.environment_hints, 0.8)


func test_a_seed_repeats_and_zero_does_not() -> void:
	var states := []
	for chosen: int in [-5, -5, 0, 0]:
		var other: BossDirector = manual(BossDirector.new())
		other.seed = chosen
		other.advance(1000)
		states.append(other.snapshot())
	same(states[0], states[1])
	check(states[2] != states[3])


func test_bad_arguments_are_refused() -> void:
	refuses(director, "no encounter", director.resolve_encounter.bind(true))
	refuses(director, "area must not be empty", director.enter_area.bind(&"", &"void"))
	refuses(director, "id must not be empty", director.report_puzzle.bind(&"", true))
	refuses(director, "points must be", director.report_hint_points.bind(NAN))
	refuses(director, "level must be", director.report_awareness.bind(-1.0))
	empty_the_roster(director)
	director.rules.roster.encounters.append(BossEncounter.new())
	logs_error("an encounter's id must not be empty", director.advance.bind(0.0))
