extends "encounter_case.gd"

const BOSSES: Array[String] = ["threshold_guardian", "scale_breaker", "fallacy_master", "meta_guardian"]
const IDS: Array[String] = ["threshold_guardian", "scale_breaker", "fallacy_master", "meta_guardian", "fallacy_puzzle"]

var bank: HintBank


func _ready() -> void:
	bank = add(HintBank.new())


func part(player: Player, title: String) -> Control:
	return player.game.find_child(title)


## The keys of someone who holds on, breaks too soon, believes the claim, or attacks.
func blunder(game: BossGame) -> Dictionary:
	var tap := {"wave": not Input.is_action_pressed(&"wavestone_wave")}
	if game.name == &"ThresholdGuardian":
		return game.advice().merged({"wave": true}, true)
	if game.get("naming"):
		return {"wave": true} if game.get("option") == game.get("options") - 1 else {"steer": Vector2.UP}
	return tap


func test_each_is_won_by_its_keys_and_a_boss_pays_ten_points() -> void:
	for id: String in IDS:
		var before := bank.points
		var player := opened(id)
		same([id, await player.play()], [id, BossGame.PHASE_WON])
		same(bank.points - before, 10.0 if id in BOSSES else 0.5)
		check(player.game.music != null)
		await frames(2)
		check(part(player, "WonText").is_visible_in_tree())
		player.game.free()


func test_each_is_lost_by_the_wrong_play_before_its_time_is_up() -> void:
	for id: String in IDS:
		var player := opened(id)
		var heard := record(player.game.get_node("HintPuzzle"), ["solved", "failed"])
		same([id, await player.play(blunder.bind(player.game), 40.0)], [id, BossGame.PHASE_LOST])
		same([heard, bank.points], [[["failed"]], 0.0])
		await frames(2)
		check(part(player, "LostText").is_visible_in_tree())
		player.game.free()


func test_rules_hold_from_the_next_deal_and_contradictory_ones_are_not_used() -> void:
	var game: BossGame = add(Player.scene("scale_breaker"))
	game.rules = BossGameRules.new()
	game.rules.time_factor = 2.0
	same(game.get("time_limit"), 240.0)
	game.restart()
	same(game.get("time_limit"), 480.0)
	game.rules.easiest = 0.9
	game.rules.hardest = 0.1
	logs_error("easiest must not be above hardest", game.restart)
	same(game.get("time_limit"), 240.0)


func test_a_boss_refuses_every_hint_at_no_cost() -> void:
	bank.earn(50)
	for id: String in BOSSES:
		var player := opened(id)
		await player.begin()
		for tier: int in HintBank.TIER_FALLACY + 1:
			same([id, tier, bank.request_hint(tier)], [id, tier, HintBank.RESULT_NOT_ALLOWED])
		player.game.free()
	same(bank.points, 50.0)


func test_the_name_bought_in_the_archives_puzzle_is_the_answer_that_wins() -> void:
	bank.earn(5)
	var heard := record(bank, ["hint_granted"])
	var player := opened("fallacy_puzzle")
	await player.begin()
	same([bank.request_hint(HintBank.TIER_FALLACY), bank.points], [HintBank.RESULT_GRANTED, 2.0])
	await frames(2)
	var read := func() -> Dictionary:
		var is_named: bool = part(player, "Option%d" % player.game.get("option")).text == heard[0][2]
		return {"wave": true} if is_named else {"steer": Vector2.DOWN}
	same([await player.play(read, 10.0), player.cues.count(&"bad")], [BossGame.PHASE_WON, 0])


func test_the_master_shows_a_claims_flaw_to_a_witness_and_the_fifth_path_only_at_the_end() -> void:
	var player := opened("fallacy_master")
	await player.begin()
	await frames(3)
	var fifth := part(player, "Fifth").get_node("Shown")
	same([part(player, "Flaw0").text, fifth.is_visible_in_tree()], ["", false])
	await player.step({"witness": true})
	await frames(2)
	check(part(player, "Flaw0").text in part(player, "Claim0").text)
	for look: int in 200:
		if not player.game.get("is_clear"):
			await player.step(player.game.advice())
	await frames(3)
	same([player.cues.count(&"reject"), fifth.is_visible_in_tree()], [4, true])
	check(not part(player, "Verdict3").text.is_empty())


func test_every_claim_fits_its_plaque_and_its_page() -> void:
	var player := opened("fallacy_master")
	var page := opened("fallacy_puzzle")
	for dealt_from: int in range(1, 13):
		for each: Player in [player, page]:
			each.game.seed = dealt_from
			each.game.restart()
			await each.begin()
		await frames(3)
		for title: String in ["Claim0", "Claim1", "Claim2", "Claim3"]:
			check(part(player, title).get_line_count() <= 2 and part(player, title).text != "")
		check(part(page, "Claim").get_line_count() <= 2 and part(page, "Claim").text != "")


func test_the_meta_guardian_heals_from_a_blow_and_a_blow_undoes_the_leaving() -> void:
	var player := opened("meta_guardian")
	await player.play(Callable(), 3.0)
	check(&"leave" in player.cues and player.game.get("dissolved") > 0.0)
	await player.step({"wave": true})
	check(player.game.get("health") < 0.7)
	await player.step({}, 20.0)
	same([player.phase(), player.game.get("health"), player.game.get("dissolved")], [BossGame.PHASE_PLAYING, 1.0, 0.0])


func test_each_shader_reads_only_what_its_game_gives_and_has_no_clock_of_its_own() -> void:
	for id: String in IDS:
		var game := opened(id).game
		for item: CanvasItem in game.find_children("*", "ColorRect"):
			var code: String = item.material.shader.code
			check(not "TIME" in code, "%s runs on under Reduce Motion" % item.name)
			for line: String in code.get_slice("group_uniforms readings;", 1).split("\n"):
				if line.begins_with("uniform ") and "group_uniforms readings;" in code:
					var reading := line.get_slice(" ", 2).get_slice("[", 0).trim_suffix(";")
					check(reading in game.readings(), "%s has no %s" % [id, reading])
		game.free()


func test_reduce_motion_stops_the_scenery_and_not_the_play() -> void:
	for motion: int in [WavestoneSettings.MOTION_FULL, WavestoneSettings.MOTION_REDUCED]:
		settings.reduce_motion = motion
		var is_full := motion == WavestoneSettings.MOTION_FULL
		for id: String in BOSSES:
			var player := opened(id)
			await player.play(Callable(), 4.0)
			same([player.game.get("motion") > 0.0, player.game.get("clock") > 0.0], [is_full, is_full])
			check(player.game.get("progress") > 0.0, id)
			player.game.free()
