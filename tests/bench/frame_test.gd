extends "bench.gd"
## All of a frame of the game before it is rendered, Godot's own animation and layout included.

const FRAMES := 10_800
const PASSES := 3

## The Unix time in microseconds before the last pass, and after each of its frames.
var _edges: Array[int] = []


## The autopilot plays from a new profile, with a Full Solve on show for the first puzzle.
func test_three_minutes_of_the_game() -> void:
	var least: Array[int] = []
	for attempt: int in PASSES:
		var costs := await play()
		if least.is_empty():
			describe("a whole frame, first pass", costs)
			least = costs
		for frame: int in FRAMES:
			least[frame] = mini(least[frame], costs[frame])
	describe("a whole frame, each at its best of three", least)
	# tests/exports/bench.mjs reads these lines, and works out our share of each frame.
	if OS.has_feature("template") and not OS.has_feature("windows"):
		print("sample")
		for attempt: int in PASSES:
			await play()
			print("frames ", JSON.stringify(_edges))


func play() -> Array[int]:
	var game: WaveRun = load("res://main.tscn").instantiate()
	var bank: HintBank = game.get_node("Hints")
	game.get_node("Entity").seed = 1
	game.get_node("Director").seed = 1
	game.autopilot = true
	add(game)
	bank.earn(25)
	bank.request_hint(HintBank.TIER_FULL_SOLVE)
	await frames(60)
	var costs: Array[int] = []
	_edges = [now()]
	for frame: int in FRAMES:
		costs.append(await time_frame())
		_edges.append(now())
	same(game.phase, WaveRun.PHASE_RUNNING)
	game.free()
	# Debian's release template logs this for any container.
	same(Array(errors.take()).filter(func(error: String) -> bool: return "nonexistent connection" not in error), [])
	for path: String in files_in("user://wavestone", ""):
		DirAccess.remove_absolute(path)
	return costs


func now() -> int:
	return int(Time.get_unix_time_from_system() * 1e6)


func describe(title: String, costs: Array[int]) -> void:
	var sorted := costs.duplicate()
	sorted.sort()
	var figures := [0.5, 0.99, 0.999, 1.0].map(func(share: float) -> int: return sorted[int(share * (FRAMES - 1))])
	print("%s: median %d us, 99%% %d us, 99.9%% %d us, worst %d us" % ([title] + figures))
