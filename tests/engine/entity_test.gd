extends "../harness/case.gd"

var entity: WaveEntity


func _ready() -> void:
	entity = WaveEntity.new()
	entity.player_controlled = false
	entity.seed = 3
	manual(entity)


func test_a_particle_runs_level_for_free_from_where_it_is_placed() -> void:
	entity.position = Vector2(100, 300)
	entity.steer = Vector2.UP
	entity.advance(2.0)
	same([entity.form, entity.energy, entity.alive], [WaveEntity.FORM_STONE, 100.0, true])
	near(entity.distance, 600)
	near(entity.position.x, 700, 5.01)
	same(entity.position.y, 300.0)
	entity.start_run()
	same(entity.position, Vector2(100, 300))


func test_a_held_wave_steers_drains_and_ends_the_run() -> void:
	var heard := record(entity, ["form_changed", "run_ended"])
	entity.wave_held = true
	entity.steer = Vector2.UP
	entity.advance(2.0)
	near(entity.energy, 86)
	near(entity.amplitude, 86 * 0.4)
	near(entity.position.y, -248)
	entity.advance(60.0)
	same(heard, [["form_changed", WaveEntity.FORM_WAVE], ["run_ended", WaveEntity.END_NO_ENERGY]])
	near(entity.survival_time, 100 / 7.0, 0.02)
	same([entity.alive, entity.end_reason], [false, WaveEntity.END_NO_ENERGY])


func test_a_wave_passes_a_wall_cleanly() -> void:
	var touches := record(piece(WaveWall.new(), Vector2(150, 0)), ["touched"])
	var heard := record(entity, ["blocker_passed"])
	entity.wave_held = true
	entity.advance(1.0)
	same(heard, [["blocker_passed", WaveEntity.BLOCKER_WALL, true]])
	same(touches, [["touched", true]])
	near(entity.energy, 100 - 7 - 4.8)


func test_a_particle_divides_at_a_wall_and_reassembles() -> void:
	piece(WaveWall.new(), Vector2(150, 0))
	var heard := record(entity, ["divided", "blocker_passed", "reassembled"])
	entity.advance(1.0)
	check(entity.is_divided)
	entity.advance(2.5)
	same(heard, [["divided"], ["blocker_passed", WaveEntity.BLOCKER_WALL, false], ["reassembled"]])
	near(entity.energy, 74)


func test_a_scaled_wall_is_too_thick_for_a_wave() -> void:
	piece(WaveWall.new(), Vector2(400, 0)).scale.x = 6
	entity.wave_held = true
	entity.advance(2.0)
	same(entity.end_reason, WaveEntity.END_TOO_WEAK)


func test_a_turned_mirror_lifts_a_particle() -> void:
	piece(WaveMirror.new(), Vector2(300, 0)).rotation_degrees = -45
	var heard := record(entity, ["bounced", "blocker_passed"])
	entity.advance(3.0)
	near(entity.position.y, -220, 0.05)
	same(heard, [["bounced"], ["blocker_passed", WaveEntity.BLOCKER_MIRROR, true]])


func test_each_source_of_light_charges_and_absorption_breaks() -> void:
	entity.add_energy(-80)
	piece(WaveBeam.new(), Vector2(150, 0))
	piece(WaveBuilding.new(), Vector2(450, 0))
	piece(WavePlant.new(), Vector2(750, 0))
	piece(WaveAbsorptionWall.new(), Vector2(1050, 0))
	for gain: float in [34 * 160 / 300.0, 12.0, 8.0, -2.0]:
		var before := entity.energy
		entity.advance(1.0)
		near(entity.energy - before, gain)


func test_water_speeds_a_wave_and_haze_slows_it() -> void:
	var zone: WaveMedium = piece(WaveMedium.new(), Vector2(0, 0))
	zone.size = Vector2(4000, 520)
	entity.wave_held = true
	entity.advance(1.0)
	near(entity.distance, 525)
	zone.medium = WaveMedium.MEDIUM_HAZE
	entity.advance(1.0)
	near(entity.distance, 525 + 240)


func test_a_collapse_gives_all_three_particles() -> void:
	var forms := {}
	entity.form_changed.connect(func(form: int) -> void: forms[form] = true)
	for tap: int in 80:
		entity.wave_held = tap % 2 == 0
		entity.advance(0.05)
	same(forms.size(), 4)


func test_pieces_that_come_move_and_go_are_followed() -> void:
	entity.advance(0.1)
	var moved := piece(WaveWall.new(), Vector2(200, 0))
	var freed := piece(WaveWall.new(), Vector2(500, 0))
	entity.advance(0.1)
	moved.position.x = 2000
	freed.free()
	entity.advance(3.0)
	same(entity.energy, 100.0)
	entity.advance(4.0)
	near(entity.energy, 74)


func test_a_level_that_is_moved_and_scaled_plays_the_same() -> void:
	var level: Node2D = add(Node2D.new())
	entity.reparent(level)
	piece(WaveWall.new(), Vector2(450, 0), level)
	entity.advance(1.0)
	level.transform = Transform2D(1.0, Vector2(3, 3), 0.0, Vector2(5000, -900))
	entity.advance(1.0)
	near(entity.energy, 74, 0.001)


func test_a_handler_acts_at_the_moment_of_its_signal() -> void:
	piece(WaveWall.new(), Vector2(150, 0))
	entity.wave_held = true
	entity.blocker_passed.connect(func(_kind: int, _clean: bool) -> void: entity.wave_held = false)
	entity.advance(100.0)
	near(entity.energy, 100 - 4.8 - 1.5 - 7 * 0.617, 0.2)


func test_a_piece_may_free_itself_when_touched() -> void:
	var plant: WavePlant = piece(WavePlant.new(), Vector2(100, 0))
	plant.touched.connect(func(_as_wave: bool) -> void: plant.queue_free())
	entity.add_energy(-50)
	entity.advance(1.0)
	await frames(2)
	entity.advance(1.0)
	same([is_instance_valid(plant), entity.energy], [false, 58.0])


func test_a_camera_and_an_area_under_it_follow() -> void:
	var camera: Camera2D = add(Camera2D.new(), entity)
	var areas: Array[Area2D] = [add(Area2D.new(), entity), piece(Area2D.new(), Vector2(150, 0))]
	for area: Area2D in areas:
		add(CollisionShape2D.new(), area).shape = CircleShape2D.new()
	var heard := record(areas[0], ["area_entered"])
	entity.update_mode = WaveEntity.UPDATE_AUTO
	await frames(60)
	same(heard, [["area_entered", areas[1]]])
	near(camera.get_screen_center_position().x, entity.position.x, 5.01)


func test_the_origin_shifts_only_when_asked() -> void:
	var heard := record(entity, ["origin_shifted"])
	entity.advance(120)
	check(entity.position.x > 35_000)
	entity.shifts_origin = true
	entity.advance(1)
	same(heard, [["origin_shifted", Vector2(-32_768, 0)]])
	near(entity.position.x, 121 * 300 - 32_768, 5.01)


func test_a_run_restored_inside_a_wall_goes_on_alike() -> void:
	piece(WaveWall.new(), Vector2(150, 0))
	entity.wave_held = true
	entity.advance(0.5)
	var middle := entity.snapshot()
	entity.advance(1.0)
	var end := entity.snapshot()
	entity.start_run()
	same(entity.restore(middle), OK)
	entity.advance(1.0)
	same(entity.snapshot(), end)


func test_bad_arguments_are_refused() -> void:
	for steer: Vector2 in [Vector2(NAN, 0), Vector2(0, INF), Vector2(0, -2)]:
		refuses(entity, "must be from -1 to 1", entity.set_steer.bind(steer))
	for amount: float in [NAN, 1e30]:
		refuses(entity, "amount must be", entity.add_energy.bind(amount))
	var zone: WaveMedium = add(WaveMedium.new())
	refuses(zone, "the width must be", zone.set_size.bind(Vector2(-1, 5)))
	refuses(zone, "the height must be", zone.set_size.bind(Vector2(1, NAN)))
	refuses(zone, "MEDIUM_", zone.set_medium.bind(2))
	same([zone.size, zone.medium], [Vector2(600, 260), WaveMedium.MEDIUM_WATER])


func test_things_scaled_to_nothing_do_no_harm() -> void:
	piece(WaveWall.new(), Vector2(150, 0)).transform.x = Vector2.ZERO
	entity.advance(1.0)
	same(entity.energy, 100.0)
