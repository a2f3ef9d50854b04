extends "bench.gd"
## Long stretches of simulation, and the cost of a frame of the game.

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


## Times our nodes' share of each frame: the run with its chunks, the runner's view and the HUD.
func test_a_frame_of_the_game() -> void:
	var game: WaveRun = load("res://main.tscn").instantiate()
	var entity: WaveEntity = game.get_node("Entity")
	entity.player_controlled = false
	entity.seed = 1
	game.autopilot = true
	game.get_node("Hints").earn(25)
	manual(game)
	game.get_node("Hints").request_hint(HintBank.TIER_FULL_SOLVE)
	var ours := game.find_children("*", "", true, false).filter(
		func(node: Node) -> bool: return node.get_class().begins_with("Wavestone") or node is WaveEntityView
	)
	var costs: Array[int] = []
	for frame: int in 7200:
		var start := Time.get_ticks_usec()
		game.advance(1 / 60.0)
		for node: Node in ours:
			node.notification(NOTIFICATION_INTERNAL_PROCESS)
		costs.append(Time.get_ticks_usec() - start)
		await frames(1)
	costs.sort()
	print("a frame of the game: median %d us, 99%% %d us, worst %d us" % [costs[3600], costs[7128], costs[-1]])
	check(entity.alive)
