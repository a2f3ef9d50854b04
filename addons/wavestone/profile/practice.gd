extends "page.gd"
## Plays again any encounter that the player has met, on a stage of its own. The others are listed without names.

const Wording := preload("parts/wording.gd")

@export var stage_scene: PackedScene
## The canvas layer of that stage. It must be above this page.
@export var stage_layer: int = 30
## By encounter id.
@export var icons: Dictionary[StringName, Texture2D] = {}

var stage: BossStage

var _played: Row


func _input(event: InputEvent) -> void:
	if stage == null or stage.phase == BossStage.PHASE_IDLE:
		super(event)
	elif event.is_action_pressed(&"ui_cancel"):
		accept_event()
		stage.proceed()


func _build() -> void:
	stage = stage_scene.instantiate()
	stage.practice_only = true
	stage.layer = stage_layer
	stage.phase_changed.connect(_on_phase_changed)
	add_child(stage)
	var all_met: Array[Dictionary] = stage.met()
	for met: Dictionary in all_met:
		var id: StringName = met.id
		var tallies: Array[float] = [profile.tally("won_" + id), profile.tally("lost_" + id)]
		var row: Row = add_row(tr(met.title), tr("Passed: %d · Lost: %d") % tallies, icons.get(id))
		row.name = id
		row.offer(tr("Practise"))
		row.first_pressed.connect(_practise.bind(row, id))
	_add_unmet(all_met.map(func(met: Dictionary) -> StringName: return met.id))


func _add_unmet(met_ids: Array) -> void:
	var director: BossDirector = Finder.nearest(self, "BossDirector")
	var roster: BossRoster = director.rules.roster if director and director.rules else null
	var is_unmet: Callable = func(one: BossEncounter) -> bool: return one and one.id not in met_ids
	var unmet: Array = roster.encounters.filter(is_unmet) if roster else []
	if unmet:
		add_heading(tr("Not yet met"))
	for encounter: BossEncounter in unmet:
		var is_boss: bool = encounter.kind == BossEncounter.KIND_BOSS
		var row: Row = add_row(tr("A boss") if is_boss else tr("A mini-boss"), _clue(encounter), icons.get(encounter.id))
		row.mark("", "", false)
	if list.get_child_count() == 0:
		add_row(tr("Nothing yet"), tr("Keep running. Something will stand in your way.")).mark("", "", false)


func _clue(encounter: BossEncounter) -> String:
	var run: WaveRun = Finder.nearest(self, "WaveRun")
	for dimension: WaveDimension in run.dimensions if run else []:
		if dimension and dimension.id == encounter.dimension:
			return tr(dimension.title)
	if encounter.kind == BossEncounter.KIND_BOSS and encounter.due_seconds >= 60.0:
		return tr("After {0} of play, at the soonest").format([Wording.span(encounter.due_seconds)])
	return tr("Anywhere")


func _practise(row: Row, id: StringName) -> void:
	_played = row
	stage.practise(id)


## Hidden, the page hears none of the encounter's keys.
func _on_phase_changed(phase: int) -> void:
	visible = phase == BossStage.PHASE_IDLE
	if visible and _played and _played.is_inside_tree():
		_played.take_focus()
