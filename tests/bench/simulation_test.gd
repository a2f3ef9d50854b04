extends "bench.gd"
## Long stretches of simulation, and the cost of a frame of the game.

signal frame_done

const Director := preload("gdscript/director.gd")
const Runner := preload("gdscript/runner.gd")


func test_director() -> void:
	var rust: BossDirector = manual(BossDirector.new())
	var scripted: Director = add(Director.new())
	var times := [rust, scripted].map(func(node: Node) -> float: return best(36_000, node.advance, false))
	report("director, a second of play", times[0], times[1])
	same(rust.play_time, scripted.play_time)


func test_runner_on_a_short_level() -> void:
	run_level(20)


func test_runner_on_a_long_level() -> void:
	run_level(2000)


func run_level(pieces: int) -> void:
	var rust := WaveEntity.new()
	rust.player_controlled = false
	rust.show_look = false
	manual(rust)
	var scripted: Runner = add(Runner.new())
	for index: int in pieces:
		var node: Node2D = WaveBeam.new() if index % 2 else WaveAbsorptionWall.new()
		node.show_look = false
		piece(node, Vector2(150 + 300 * index, 0))
		var kind := Runner.Kind.BEAM if node is WaveBeam else Runner.Kind.ABSORPTION
		scripted.add_piece(kind, node.position, node.size)
	var play := func(ticks: int, node: Node) -> void:
		node.start_run()
		node.advance(ticks / 60.0)
	var times := [rust, scripted].map(func(node: Node) -> float: return best(pieces * 60, play.bind(node), false))
	report("runner, a tick among %d pieces" % pieces, times[0], times[1])
	near(rust.energy, scripted.energy, 1.0)


## Times all of a frame's processing and drawing commands, the engine's animations and layout
## included, with the autopilot playing and a Full Solve on show for the first puzzle.
func test_a_frame_of_the_game() -> void:
	var game: WaveRun = load("res://main.tscn").instantiate()
	var bank: HintBank = game.get_node("Hints")
	game.get_node("Entity").seed = 1
	game.autopilot = true
	manual(game)
	bank.earn(25)
	bank.request_hint(HintBank.TIER_FULL_SOLVE)
	game.advance(1)
	await frames(60)
	process_priority = 1000
	var steps: Array[int] = []
	var whole: Array[int] = []
	for frame: int in 7200:
		await get_tree().process_frame
		var start := Time.get_ticks_usec()
		game.advance(1 / 60.0)
		steps.append(Time.get_ticks_usec() - start)
		await frame_done
		whole.append(Time.get_ticks_usec() - start)
	for row: Array in [["the run's step, laying chunks included", steps], ["a whole frame", whole]]:
		row[1].sort()
		print("%s: median %d us, 99%% %d us, worst %d us" % [row[0], row[1][3600], row[1][7128], row[1][-1]])
	same(game.phase, WaveRun.PHASE_RUNNING)


## Deferred from the last node to process, it comes after every node has drawn.
func _process(_delta: float) -> void:
	frame_done.emit.call_deferred()
