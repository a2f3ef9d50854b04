extends "../harness/case.gd"
## What holds for all the nodes alike.

const RULES := {
	"CrystalTracker": "CrystalRules",
	"HintBank": "HintRules",
	"BossDirector": "BossRules",
	"WaveEntity": "WaveRules",
	"WaveRun": "WaveRunRules",
}
const SCRIPT := """extends %s
var calls := []
func _ready(): calls.append("ready")
func _process(_delta): calls.append("process")
func _notification(_what): snapshot()
"""


## A node in which time leaves a mark on the snapshot.
func lively(type: String) -> Node:
	var node: Node = ClassDB.instantiate(type)
	if node is CrystalTracker:
		node.register_hit()
	elif node is HintBank:
		node.in_flow = true
	return node


func test_time_passes_by_itself_but_not_when_paused_or_manual() -> void:
	for type: String in RULES:
		var node := add(lively(type))
		var before: String = node.snapshot()
		get_tree().paused = true
		await frames(3)
		get_tree().paused = false
		node.update_mode = node.UPDATE_MANUAL
		await frames(3)
		same(node.snapshot(), before)
		node.update_mode = node.UPDATE_AUTO
		await frames(3)
		check(node.snapshot() != before, type + " stood still")


func test_time_obeys_the_time_scale() -> void:
	Engine.time_scale = 0.5
	await frames(2)
	var director: BossDirector = add(BossDirector.new())
	await frames(60)
	near(director.play_time, 0.5, 0.02)


func test_a_script_may_define_ready_and_process() -> void:
	for type: String in RULES:
		var script := GDScript.new()
		script.source_code = SCRIPT % type
		script.reload()
		var node := lively(type)
		node.set_script(script)
		add(node)
		var before: String = node.snapshot()
		await frames(3)
		same(node.calls.slice(0, 2), ["ready", "process"])
		check(node.snapshot() != before, type + " stood still")


func test_bad_time_and_modes_are_refused() -> void:
	for type: String in RULES:
		var node := manual(lively(type))
		for seconds: float in [NAN, INF, -0.1, 1e18]:
			refuses(node, type + ".advance: seconds must be from 0 to 86400", node.advance.bind(seconds))
		refuses(node, "UPDATE_", node.set_update_mode.bind(2))
		same(node.update_mode, node.UPDATE_MANUAL)


func test_a_snapshot_is_restored_however_it_was_saved() -> void:
	for type: String in RULES:
		var node := manual(lively(type))
		node.advance(0.3)
		var text: String = node.snapshot()
		for saved: String in [text, char(0xFEFF) + text.replace(",", ",\r\n\t") + "\r\n"]:
			var other := manual(ClassDB.instantiate(type))
			same(other.restore(saved), OK)
			same(other.snapshot(), text)


func test_a_bad_snapshot_changes_nothing() -> void:
	for type: String in RULES:
		var node := manual(lively(type))
		var text: String = node.snapshot()
		var causes := {
			"": "EOF",
			text.left(-9): "EOF",
			text.replace(type, "Toaster"): "Toaster",
			text.replace('"version":1', '"version":99'): "version 99",
			'{"format":"%s","version":1,"state":%s}' % [type, "[".repeat(50_000)]: "snapshot",
			" ".repeat(17 << 20) + text: "16 MiB",
		}
		for bad: String in causes:
			refuses(node, causes[bad], func() -> void: same(node.restore(bad), ERR_INVALID_DATA))


func test_every_rule_refuses_what_is_out_of_range() -> void:
	for type: String in RULES.values():
		var rules: Resource = ClassDB.instantiate(type)
		for property: Dictionary in ClassDB.class_get_property_list(type, true):
			if property.hint == PROPERTY_HINT_RANGE:
				var before: Variant = rules.get(property.name)
				var bad: Variant = NAN if property.type == TYPE_FLOAT else -1
				logs_error(type + "." + property.name, rules.set.bind(property.name, bad))
				same(rules.get(property.name), before)


func test_rules_apply_when_set_or_edited_and_playing_leaves_them_alone() -> void:
	var crystal: CrystalTracker = manual(CrystalTracker.new())
	crystal.rules = CrystalRules.new()
	crystal.rules.shard_streak = 20
	crystal.rules.gem_streak = 30
	crystal.rules.prism_streak = 40
	crystal.rules.low_points = 7
	var before := var_to_str(crystal.rules)
	crystal.register_hit()
	same([crystal.score, var_to_str(crystal.rules)], [7, before])
	crystal.rules = null
	crystal.register_hit()
	same(crystal.score, 8)


func test_rules_that_contradict_each_other_are_not_used() -> void:
	var crystal: CrystalTracker = manual(CrystalTracker.new())
	var rules := CrystalRules.new()
	rules.gem_streak = 2
	rules.low_points = 7
	refuses(crystal, "must rise in that order", crystal.set_rules.bind(rules))
	# The edit of another Resource does not report them again.
	HintRules.new().max_points = 10
	crystal.register_hit()
	same(crystal.score, 1)


func test_a_saved_scene_keeps_its_tuning_and_no_look() -> void:
	var entity := WaveEntity.new()
	entity.seed = -(1 << 62) - 1
	entity.rules = WaveRules.new()
	entity.rules.max_energy = 60
	add(WaveMedium.new(), entity).medium = WaveMedium.MEDIUM_HAZE
	remove_child(add(entity))
	var path := OS.get_temp_dir().path_join("wavestone_%d.tscn" % OS.get_process_id())
	ResourceSaver.save(packed(entity), path)
	check("WavestoneLook" not in FileAccess.get_file_as_string(path))
	var loaded: WaveEntity = add(load(path).instantiate())
	DirAccess.remove_absolute(path)
	same([loaded.run_seed, loaded.energy], [-(1 << 62) - 1, 60.0])
	same(loaded.get_child(0).medium, WaveMedium.MEDIUM_HAZE)
	same(add(loaded.get_child(0).duplicate()).get_child_count(true), 1)
