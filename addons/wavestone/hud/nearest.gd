extends Object
## Finds the nodes of the run, so that the controls need no paths set.


## The WaveRun above the node, or null.
static func run(node: Node) -> WaveRun:
	while node != null and node is not WaveRun:
		node = node.get_parent()
	return node as WaveRun


## The HintBank of that run, or null.
static func bank(node: Node) -> HintBank:
	var above: WaveRun = run(node)
	return above.find_children("*", "HintBank", true, false).pop_front() if above else null
