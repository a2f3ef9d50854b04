extends "bench.gd"
## Typed calls on each node, against the same calls on typed GDScript.

const Crystal := preload("gdscript/crystal.gd")
const Bank := preload("gdscript/bank.gd")
const Director := preload("gdscript/director.gd")
const Runner := preload("gdscript/runner.gd")
const CALLS := 20_000
## Compiled once for each side, so that both are called with their own static type.
const LOOP := """extends RefCounted
const Scripted := preload("%s")
func run(times: int, node: %s) -> void:
	for index: int in times:
		%s
"""


func compare(title: String, rust: Node, scripted: Node, statement: String) -> void:
	var loops: Array[RefCounted] = []
	for node: Node in [rust, scripted]:
		var type := node.get_class() if node == rust else "Scripted"
		var script := GDScript.new()
		script.source_code = LOOP % [scripted.get_script().resource_path, type, statement]
		script.reload()
		loops.append(script.new())
	var times := best(CALLS, [loops[0].run.bind(rust), loops[1].run.bind(scripted), idle])
	report(title, times[0] - times[2], times[1] - times[2])


func test_crystal() -> void:
	var rust: CrystalTracker = manual(CrystalTracker.new())
	var scripted: Crystal = add(Crystal.new())
	compare("get_streak()", rust, scripted, "var _streak: int = node.get_streak()")
	# No call into native code costs less.
	compare("Godot's own get_process_priority()", rust, scripted, "var _priority: int = node.get_process_priority()")
	compare("streak, as a property", rust, scripted, "var _streak: int = node.streak")
	compare("CrystalTracker.advance()", rust, scripted, "node.advance(0.016)")
	compare("register_hit()", rust, scripted, "node.register_hit()")
	for symbols: int in [3, 3000]:
		for symbol: int in symbols:
			rust.unlock_symbol("symbol_%d" % symbol)
			scripted.grace["symbol_%d" % symbol] = 3
		var hit := 'node.register_hit(&"symbol_2")'
		compare("register_hit(symbol), %d symbols" % symbols, rust, scripted, hit)
	for node: Node in [rust, scripted]:
		node.shattered.connect(func(_tier: int, _bonus: int, _count: int) -> void: pass)
	compare("register_hit(symbol), 40% heard", rust, scripted, 'node.register_hit(&"symbol_2")')
	for node: Node in [rust, scripted]:
		node.grew.connect(func(_streak: int, _chained: bool) -> void: pass)
	compare("register_hit(symbol), all heard", rust, scripted, 'node.register_hit(&"symbol_2")')
	same([rust.streak, rust.score], [scripted.streak, scripted.score])


func test_runner() -> void:
	var rust: WaveEntity = manual(WaveEntity.new())
	var scripted: Runner = add(Runner.new())
	compare("get_energy()", rust, scripted, "var _energy: float = node.get_energy()")
	compare("add_energy()", rust, scripted, "node.add_energy(0.5)")
	same(rust.energy, scripted.energy)


func test_hints() -> void:
	var rust: HintBank = manual(HintBank.new())
	var scripted: Bank = add(Bank.new())
	compare("earn()", rust, scripted, "node.earn(0.5)")
	var puzzle := 'node.begin_puzzle(&"door", 1); node.complete_puzzle()'
	compare("begin_puzzle() and complete_puzzle()", rust, scripted, puzzle)
	same(rust.points, scripted.points)


func test_director() -> void:
	var rust: BossDirector = manual(BossDirector.new())
	var scripted: Director = add(Director.new())
	compare("report_puzzle()", rust, scripted, 'node.report_puzzle(&"door", index & 3 == 0)')
	compare("get_difficulty()", rust, scripted, "var _level: float = node.get_difficulty()")
	near(rust.difficulty, scripted.get_difficulty())
