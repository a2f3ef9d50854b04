extends RefCounted
## Small scenes, and the steps that lead each to a signal that random calls all but never reach.
## An errand returns its root and then its steps, each a method bound to a node that a handler may free.

const Case := preload("../harness/case.gd")
const Values := preload("fuzz_values.gd")
const ERRANDS := ["shift_origin", "wait_after_the_end", "rewind", "find_a_secret", "take_ambience", "walk_out"]


func shift_origin() -> Array:
	var entity := WaveEntity.new()
	entity.shifts_origin = true
	return [entity, entity.advance.bind(121)]


func wait_after_the_end() -> Array:
	var run := _run_with([])
	return [run, run.start_run, run.get_child(0).add_energy.bind(-100)] + _frames_of(run, 70)


func rewind() -> Array:
	var anchor := WavestoneReward.new()
	anchor.id = &"anchor"
	anchor.effect = WavestoneReward.EFFECT_ANCHOR
	anchor.from_start = true
	var catalog := WavestoneCatalog.new()
	catalog.rewards = [anchor]
	var profile := WavestoneProfile.new()
	profile.catalog = catalog
	var run := _run_with([profile])
	var steps := [run.start_run, profile.grant.bind(anchor.id), profile.use_item.bind(anchor.id)]
	return [run] + steps + [run.get_child(0).add_energy.bind(-100), run.advance.bind(0.1)]


func find_a_secret() -> Array:
	var chunk := WaveChunk.new()
	var plant := WavePlant.new()
	# A headless window is 64 pixels wide.
	plant.position = Vector2(50, 50)
	plant.secret = 2
	chunk.add_child(plant)
	var course := WaveCourse.new()
	course.chunks = [Case.packed(chunk)]
	var run := _run_with([course])
	run.rules = WaveRunRules.new()
	run.rules.generated_share = 0
	run.rules.lead_in = 0
	return [run, run.start_run, run.shift_scale] + _frames_of(run, 5)


func take_ambience() -> Array:
	var sound := AudioStreamWAV.new()
	sound.data = range(sound.mix_rate)
	var path := Values.SCRATCH + ".wav"
	sound.save_to_wav(path)
	var music := WavestoneMusic.new()
	return [music, music.take_ambience.bind(path)]


func walk_out() -> Array:
	var game: BossGame = load("res://addons/wavestone/encounters/meta_guardian.tscn").instantiate()
	game.autopilot = true
	var stage := BossStage.new()
	stage.add_child(game)
	return [_run_with([WavestoneProfile.new(), stage]), game.restart, game.advance.bind(10)]


func _run_with(members: Array[Node]) -> WaveRun:
	var run := WaveRun.new()
	run.add_child(WaveEntity.new())
	members.map(run.add_child)
	return run


func _frames_of(node: Node, count: int) -> Array:
	var frames := []
	frames.resize(count)
	frames.fill(node.notification.bind(Node.NOTIFICATION_INTERNAL_PROCESS))
	return frames
