extends RefCounted
## Calls the addon's classes at random, by reflection, with wrong, missing, extreme and non-finite values.

const Classes := preload("../harness/classes.gd")
const Errands := preload("fuzz_errands.gd")
const Values := preload("fuzz_values.gd")
## Many nodes do little without the children that their scenes give them.
const SCENES := [
	"res://addons/wavestone/crystal/crystal.tscn",
	"res://addons/wavestone/hud/hint_panel.tscn",
	"res://addons/wavestone/encounters/boss_stage.tscn",
	"res://addons/wavestone/encounters/paradox_gate.tscn",
	"res://addons/wavestone/looks/ghost.tscn",
	"res://addons/wavestone/looks/guide.tscn",
]
## By class. A String stands for the subjects of that class.
const FURNITURE := {
	WaveRun = {dimensions = "WaveDimension"},
	WaveDimension = {id = &"a", twist = WaveDimension.TWIST_PULSE, length = 1000},
	WaveEntity = {shifts_origin = true},
	WavestoneProfile = {catalog = "WavestoneCatalog", autopilot_earns = true},
	WavestoneCatalog = {achievements = "WavestoneAchievement"},
	WavestoneAchievement = {id = &"a", deed = &"clean_passes", rewards = "WavestoneReward"},
	WavestoneReward = {id = &"a", effect = WavestoneReward.EFFECT_ANCHOR, from_start = true, most = 9},
	WavestoneSpeaker = {lines = "WavestoneLine"},
	WavestoneLine = {topic = &"a"},
	HintPuzzle = {id = &"a"},
}
## It opens the system's file picker.
const LEFT_OUT := ["choose_ambience"]
## The chance that a signal's first handler in a world does away with a node. Later ones seldom do.
const HAVOC := 0.25

var dice := RandomNumberGenerator.new()
var subjects: Array[Object] = []
var calls := 0
## How often each signal was heard, by "Class.signal".
var heard := {}
var _values := Values.new(dice, subjects)
var _tree: SceneTree
var _host: Node
var _members := {}
var _statics: Array[Dictionary] = []
var _depth := 0
## Nodes that are entering or leaving the tree. Godot itself cannot remove others meanwhile.
var _moving := 0


## The host is freed in the end, or sooner by a handler that changes scene.
func _init(host: Node, chosen_seed: int) -> void:
	_tree = host.get_tree()
	dice.seed = chosen_seed
	for type: String in Classes.all():
		for method: Dictionary in ClassDB.class_get_method_list(type, true):
			if method.flags & METHOD_FLAG_STATIC:
				_statics.append(method.merged({"class": type}))
	_populate(host)


func finish() -> void:
	for subject: Variant in subjects:
		if is_instance_valid(subject) and subject is Node:
			subject.queue_free()
	if is_instance_valid(_host):
		_host.queue_free()
	subjects.clear()


func act(subject: Variant = _values.pick(subjects)) -> void:
	if _depth == 0 and subjects and not (is_instance_valid(_host) and _host.is_inside_tree()):
		finish()
		var next := Node.new()
		_tree.root.add_child(next)
		_populate(next)
	elif is_instance_valid(subject):
		_use(subject, _members[subject.get_class()], dice.randf())


func _use(subject: Object, members: Dictionary, roll: float) -> void:
	if roll < 0.004:
		if subject is Node and is_instance_valid(_host) and _moving == 0:
			_move(subject)
	elif roll < 0.005 and _depth == 0:
		_run_errand()
	elif roll < 0.01:
		var method: Dictionary = _values.pick(_statics)
		calls += 1
		ClassDB.callv(&"class_call_static", [method["class"], method.name] + _arguments(method))
	elif roll < 0.03:
		_play()
	elif roll < 0.35 and members.properties:
		var property: Dictionary = _values.pick(members.properties)
		calls += 1
		subject.get(property.name)
		subject.set(property.name, _values.any(property))
	elif members.methods:
		var method: Dictionary = _values.pick(members.methods)
		calls += 1
		_values.remember(subject.callv(method.name, _arguments(method)))


## Random calls alone seldom get a game far enough for its later signals.
func _play() -> void:
	var run: Variant = subjects[0]
	if is_instance_valid(run):
		calls += 1
		if run.phase == WaveRun.PHASE_ENDED and dice.randf() < 0.3:
			run.start_run()
		else:
			run.autopilot = dice.randf() < 0.8
			run.advance(dice.randf() * 2)


func _run_errand() -> void:
	var steps: Array = Errands.new().call(_values.pick(Errands.ERRANDS))
	var root: Variant = steps.pop_front()
	_moving += 1
	_host.add_child(root)
	_moving -= 1
	([root] + root.find_children("*", "", true, false)).filter(Classes.is_ours).map(_adopt)
	for step: Callable in steps:
		if step.is_valid():
			step.call()


## Content that makes sense, for the calls to spoil.
func _furnish(subject: Object) -> void:
	var all := func(type: String) -> Variant: return subjects.filter(func(one: Object) -> bool: return one.is_class(type))
	for property: String in FURNITURE.get(subject.get_class(), {}):
		var value: Variant = FURNITURE[subject.get_class()][property]
		if subject.get(property) is Array:
			subject.get(property).assign(all.call(value))
		else:
			subject.set(property, all.call(value)[0] if value is String else value)


func _arguments(method: Dictionary) -> Array:
	var arguments: Array = method.args.map(_values.any)
	var roll := dice.randf()
	if roll < 0.02 or (roll < 0.3 and method.default_args):
		arguments.pop_back()
	elif roll > 0.995:
		arguments.append(0)
	return arguments


## One of every class, some under others and some outside the tree, and one whole scene.
func _populate(host: Node) -> void:
	_host = host
	var run := WaveRun.new()
	run.press_to_start = dice.randf() < 0.5
	var scene: Node = load(_values.pick(SCENES)).instantiate()
	var by_class := {}
	for node: Node in ([scene] + scene.find_children("*")).filter(Classes.is_ours):
		by_class[node.get_class()] = node
	run.add_child(scene)
	([run] + by_class.values()).map(_adopt)
	_moving += 1
	var made := Classes.public().map(ClassDB.instantiate)
	made.map(_adopt)
	var is_orderly := dice.randf() < 0.5
	if is_orderly:
		# Resources first, since a node reads one as it is given it.
		subjects.filter(func(one: Object) -> bool: return one is Resource).map(_furnish)
		subjects.filter(func(one: Object) -> bool: return one is Node).map(_furnish)
	for subject: Object in made:
		if subject is Node and (is_orderly or dice.randf() < 0.8):
			(run if (is_orderly and subject is not WaveRun) or dice.randf() < 0.7 else host).add_child(subject)
	host.add_child(run)
	_moving -= 1


## Every signal's handler calls back.
func _adopt(subject: Object) -> void:
	var type := subject.get_class()
	subjects.append(subject)
	# At 0 it would pick a fresh one, and a fault could not be found again.
	subject.set(&"seed", dice.randi() + 1)
	if type not in _members:
		var is_public := func(member: Dictionary) -> bool:
			return not member.name.begins_with("_") and member.get("type") != TYPE_NIL and member.name not in LEFT_OUT
		var properties := ClassDB.class_get_property_list(type, true).filter(is_public)
		var methods := ClassDB.class_get_method_list(type, true).filter(is_public)
		for property: Dictionary in properties:
			# Only the property's description tells what a list holds, or that a text is a folder.
			for method: Dictionary in methods:
				if method.name == ClassDB.class_get_property_setter(type, property.name):
					method.args = [property]
		_members[type] = {"methods": methods, "properties": properties}
	for one: Dictionary in ClassDB.class_get_signal_list(type, true):
		subject.connect(one.name, _call_back.bind(type + "." + one.name, subject.get_instance_id()))
	if subject is Node:
		subject.tree_exiting.connect(_count_moving.bind(1))
		subject.tree_exited.connect(_count_moving.bind(-1))


func _count_moving(more: int) -> void:
	_moving += more


func _call_back(...arguments: Array) -> void:
	var emitter := instance_from_id(arguments[-1])
	var times: int = heard.get(arguments[-2], 0) + 1
	heard[arguments[-2]] = times
	if _depth >= 3 or subjects.is_empty() or not is_instance_valid(_host):
		return
	_depth += 1
	if dice.randf() < HAVOC / (times * times) and emitter is Node and _moving == 0:
		_do_away_with(emitter)
	elif dice.randf() < 0.5:
		act(emitter if dice.randf() < 0.5 else _values.pick(subjects))
	_depth -= 1


func _do_away_with(emitter: Node) -> void:
	var parent := emitter.get_parent()
	match dice.randi_range(0, 4):
		0:
			emitter.queue_free()
		1:
			_move(emitter)
		2 when parent and parent != _host:
			parent.free()
		3, 4 when _host.get_parent() == _tree.root:
			_change_scene()


func _change_scene() -> void:
	var own_scene := _tree.current_scene
	_tree.current_scene = _host
	if dice.randf() < 0.5:
		_tree.unload_current_scene()
		_tree.current_scene = own_scene
		return
	var blank := Node.new()
	var next := PackedScene.new()
	next.pack(blank)
	blank.free()
	_tree.change_scene_to_packed(next)
	_tree.current_scene = own_scene
	if not _tree.scene_changed.is_connected(_put_back):
		_tree.scene_changed.connect(_put_back.bind(own_scene), CONNECT_ONE_SHOT)


func _put_back(own_scene: Node) -> void:
	_tree.unload_current_scene()
	_tree.current_scene = own_scene


func _move(node: Node) -> void:
	var other: Variant = _values.pick(subjects)
	var parent: Node = other if is_instance_valid(other) and other is Node and dice.randf() < 0.5 else _host
	_moving += 1
	match dice.randi_range(0, 3):
		0:
			node.queue_free()
		1 when subjects.size() < 110 and node.get_child_count() < 4:
			var twin := node.duplicate(Node.DUPLICATE_GROUPS)
			_adopt(twin)
			parent.add_child(twin)
		_ when node != parent and not node.is_ancestor_of(parent):
			if node.get_parent():
				node.get_parent().remove_child(node)
			if dice.randf() < 0.8 and is_instance_valid(node) and node.get_parent() == null:
				parent.add_child(node)
	_moving -= 1
