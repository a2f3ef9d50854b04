extends "bench.gd"
## Many nodes that update themselves.

const Runner := preload("gdscript/runner.gd")
const FRAMES := 40
## A browser compiles its fastest code only for what has run a while.
const TURNS := 3
const BEAMS := 20


class ScriptedCrystal:
	extends "gdscript/crystal.gd"

	func _process(delta: float) -> void:
		_since_hit += delta


class ScriptedRunner:
	extends "gdscript/runner.gd"

	func _process(_delta: float) -> void:
		advance(STEP)


func test_trackers() -> void:
	await compare("trackers", func() -> Node: return CrystalTracker.new(), func() -> Node: return ScriptedCrystal.new())


func test_entities() -> void:
	var beams: Array[WaveBeam] = []
	for index: int in BEAMS:
		var beam := WaveBeam.new()
		beam.show_look = false
		beams.append(piece(beam, Vector2(150 + 300 * index, 0)))
	var bare := func() -> Node:
		var entity := WaveEntity.new()
		entity.player_controlled = false
		entity.show_look = false
		return entity
	var scripted := func() -> Node:
		var runner := ScriptedRunner.new()
		for beam: WaveBeam in beams:
			runner.add_piece(Runner.Kind.BEAM, beam.position, beam.size)
		return runner
	await compare("entities", bare, scripted)


func compare(title: String, rust: Callable, scripted: Callable) -> void:
	for count: int in [1000, 10_000]:
		var least := [INF, INF]
		for attempt: int in TURNS:
			least = [minf(least[0], await cost_of_each(rust, count)), minf(least[1], await cost_of_each(scripted, count))]
		report("%d %s, each a frame" % [count, title], least[0], least[1])


func cost_of_each(make: Callable, count: int) -> float:
	var empty := await middling_frame()
	var crowd := add(Node2D.new())
	for index: int in count:
		crowd.add_child(make.call())
	var full := await middling_frame()
	same(crowd.get_child_count(), count)
	crowd.free()
	return (full - empty) * 1000.0 / count


func middling_frame() -> int:
	var costs: Array[int] = []
	for frame: int in FRAMES:
		costs.append(await time_frame())
	costs.sort()
	return costs[FRAMES >> 1]
