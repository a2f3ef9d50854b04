extends "../harness/case.gd"

var crystal: CrystalTracker


func _ready() -> void:
	crystal = manual(CrystalTracker.new())


func hit_slowly(times: int) -> void:
	for hit: int in times:
		crystal.register_hit()
		crystal.advance(1.0)


func test_thirty_slow_hits_shatter_each_tier_twice_and_score_557() -> void:
	var heard := record(crystal, ["shattered"])
	hit_slowly(30)
	same(crystal.streak, 30)
	same(crystal.score, 557)
	same(heard[0], ["shattered", CrystalTracker.TIER_SHARD, 25, 1])
	same(heard[4], ["shattered", CrystalTracker.TIER_GEM, 75, 2])
	same(heard[5], ["shattered", CrystalTracker.TIER_PRISM, 150, 2])
	same(crystal.shatter_count(CrystalTracker.TIER_PRISM), 2)


func test_a_hit_at_half_a_second_chains() -> void:
	var heard := record(crystal, ["grew"])
	crystal.register_hit()
	crystal.advance(0.2)
	near(crystal.chain_time_left, 0.3)
	crystal.advance(0.3)
	crystal.register_hit()
	crystal.advance(0.501)
	crystal.register_hit()
	same(heard, [["grew", 1, false], ["grew", 3, true], ["grew", 4, false]])


func test_a_miss_cracks_and_costs_a_life() -> void:
	hit_slowly(12)
	same(crystal.tier, CrystalTracker.TIER_PRISM)
	near(crystal.growth, 0.4)
	near(crystal.hum_volume, 0.15)
	var heard := record(crystal, ["cracked", "life_lost"])
	crystal.register_miss()
	same(heard, [["cracked", 12, 5], ["life_lost"]])
	same(crystal.best_streak, 12)


func test_grace_shields_three_encounters_and_outlasts_a_new_run() -> void:
	crystal.unlock_symbol(&"star")
	crystal.register_hit(&"star")
	crystal.start_run()
	same(crystal.grace_left(&"star"), 2)
	hit_slowly(3)
	var heard := record(crystal, ["shield_absorbed", "cracked"])
	for miss: int in 3:
		crystal.register_miss(&"star")
	same(heard, [["shield_absorbed", &"star", 1], ["shield_absorbed", &"star", 0], ["cracked", 3, 0]])


func test_symbols_in_any_script_keep_their_own_grace() -> void:
	for symbol: StringName in [&"星", &"звезда", &'a "b" \\ c']:
		crystal.unlock_symbol(symbol)
		crystal.register_hit(symbol)
	var other: CrystalTracker = manual(CrystalTracker.new())
	same(other.restore(crystal.snapshot()), OK)
	same([other.grace_left(&"星"), other.grace_left(&'a "b" \\ c')], [2, 2])
	other.drop_grace()
	same(other.grace_left(&"星"), 0)


func test_the_fourth_prism_is_legendary() -> void:
	check(not crystal.spectacle(CrystalTracker.TIER_PRISM, 3).legendary)
	check(crystal.spectacle(CrystalTracker.TIER_PRISM, 4).legendary)
	near(crystal.spectacle(CrystalTracker.TIER_GEM, 3).freeze_seconds, 0.18)


func test_a_handlers_events_come_after_those_being_told() -> void:
	hit_slowly(4)
	crystal.grew.connect(func(_streak: int, _chained: bool) -> void: crystal.register_miss())
	var heard := record(crystal, ["grew", "shattered", "cracked"])
	crystal.register_hit()
	same(heard.map(func(event: Array) -> String: return event[0]), ["grew", "shattered", "cracked"])


func test_handlers_that_feed_themselves_are_stopped() -> void:
	crystal.life_lost.connect(func() -> void: crystal.register_miss())
	logs_error("keep causing", crystal.register_miss)
	hit_slowly(1)
	same(crystal.streak, 1)


func test_bad_arguments_are_refused() -> void:
	refuses(crystal, "must not be empty", crystal.unlock_symbol.bind(&""))
	refuses(crystal, "at most 128 bytes", crystal.unlock_symbol.bind("x".repeat(100_000)))
	refuses(crystal, "control characters", crystal.unlock_symbol.bind(&"a\nb"))
	refuses(crystal, "TIER_", crystal.shatter_count.bind(3))
	refuses(crystal, "count must be", crystal.spectacle.bind(0, -1))
