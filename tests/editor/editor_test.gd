@tool
extends "editor_case.gd"


func test_the_game_opens_and_does_not_play() -> void:
	var buses := AudioServer.bus_count
	var game := await open("res://main.tscn")
	await frames(30)
	same(AudioServer.bus_count, buses)
	same(DirAccess.dir_exists_absolute("user://wavestone"), false)
	for player: AudioStreamPlayer in game.find_children("*", "AudioStreamPlayer", true, false):
		check(not player.playing, "%s is playing" % game.get_path_to(player))
	var entity: WaveEntity = game.get_node("Entity")
	same([entity.position, entity.distance], [Vector2.ZERO, 0.0])
	same(game.get_node("Course").get_child_count(), 0)
	same(game.get_node("Director").play_time, 0.0)
	check(not InputMap.has_action(&"wavestone_wave"))


func test_every_node_and_its_rules_can_be_inspected() -> void:
	for type: String in ["CrystalRules", "HintRules", "BossRules", "BossGameRules", "WaveRules", "WaveRunRules"]:
		var rules: Resource = ClassDB.instantiate(type)
		EditorInterface.edit_resource(rules)
		await frames(2)
		same(EditorInterface.get_inspector().get_edited_object(), rules)
	for node: Node in (await open("res://main.tscn")).get_children():
		EditorInterface.edit_node(node)
		await frames(2)
		same(EditorInterface.get_inspector().get_edited_object(), node)


func test_a_piece_shows_its_look_at_its_size() -> void:
	var wall: WaveWall = add(WaveWall.new())
	wall.size = Vector2(70, 200)
	var look: Control = wall.get_child(0, true)
	same(look.get_rect(), Rect2(-35, -100, 70, 200))
	wall.show_look = false
	same(wall.get_child_count(true), 0)


func test_rules_in_conflict_log_nothing_while_they_are_edited() -> void:
	var crystal: CrystalTracker = add(CrystalTracker.new())
	crystal.rules = CrystalRules.new()
	crystal.rules.shard_streak = 50
	await frames(3)
	same(errors.take(), PackedStringArray())


func test_a_chunk_is_solved_as_its_pieces_are_dragged() -> void:
	var chunk: WaveChunk = await open("res://chunks/gate.tscn")
	var redraws := record(chunk, ["draw"])
	await frames(5)
	same(redraws.size(), 0)
	chunk.get_node("Wall").scale.x = 10
	await frames(5)
	same([redraws.size(), chunk.solve().passable], [1, false])
	chunk.get_node("Wall").scale.x = 1
