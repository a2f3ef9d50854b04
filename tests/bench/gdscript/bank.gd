extends Node
## Earning and paying puzzles as a user would write it, to compare against.

signal points_changed(points: float)
signal puzzle_completed(id: StringName, full_solve_bought: bool)

const REWARDS: Array[float] = [0.5, 1.0, 2.0, 10.0, 2.0, 2.0]

var points: float = 0.0
var _puzzle: StringName
var _grade: int = 0
var _bought: Dictionary[StringName, Array] = {}


func earn(amount: float) -> void:
	if amount < 0.0 or snappedf(amount, 0.5) != amount:
		return
	var total: float = minf(points + amount, 50.0)
	if total != points:
		points = total
		points_changed.emit(points)


func begin_puzzle(id: StringName, grade: int) -> void:
	if not id.is_empty() and grade >= 0 and grade < REWARDS.size():
		_puzzle = id
		_grade = grade


func complete_puzzle() -> void:
	if not _puzzle.is_empty():
		var id: StringName = _puzzle
		_puzzle = &""
		earn(REWARDS[_grade])
		puzzle_completed.emit(id, _bought.erase(id))
