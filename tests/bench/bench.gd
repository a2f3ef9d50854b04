extends "../harness/case.gd"
## The base of every benchmark. It prints figures, and checks only that the work was done.

const ROUNDS := 9


## The best of several rounds in nanoseconds for each of `count` operations, less the loop's own time.
func best(count: int, work: Callable, loops := true) -> float:
	var idle := func(times: int) -> void:
		for index: int in times:
			pass
	return _fastest(count, work) - (_fastest(count, idle) if loops else 0.0)


func report(title: String, rust: float, gdscript: float) -> void:
	var figures := [title, rust, gdscript, gdscript / rust]
	print("%-44s Rust %9.1f ns   GDScript %9.1f ns   %5.1fx" % figures)


func _fastest(count: int, work: Callable) -> float:
	var least := INF
	for attempt: int in ROUNDS:
		var start := Time.get_ticks_usec()
		work.call(count)
		least = minf(least, (Time.get_ticks_usec() - start) * 1000.0 / count)
	return least
