extends SceneTree
## Writes the game's rules and chunks, as the game itself reads them.


func _initialize() -> void:
	await process_frame
	var game: WaveRun = (load("res://main.tscn") as PackedScene).instantiate()
	root.add_child(game)
	FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE).store_string(game.setup())
	quit()
