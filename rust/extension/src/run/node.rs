//! What scripts and the Inspector see of a run.

use std::cell::RefCell;
use std::rc::Rc;

use godot::global::Error;
use godot::prelude::*;
use wavestone_core::Refusal;
use wavestone_core::profile::Effect;
use wavestone_core::run::{ReplayHeader, Run};
use wavestone_core::solver::Pilot;

use super::WaveDimension;
use super::driving::{Flow, Mode, Phase};
use super::members::Members;
use super::rules::WaveRunRules;
use crate::profile::WavestoneProfile;
use crate::support::driver::{Driven, Driver, driven_api};
use crate::support::input::{accepted, constant};
use crate::support::nearest::nearest;
use crate::support::seat::Seat;
use crate::support::stored_text;

/// Joins the [WaveEntity], [WaveCourse], [CrystalTracker], [HintBank] and [BossDirector] under it into one game.
///
/// Clean passes feed the crystal, shatters restore energy, the director sets the course's difficulty and chunks pay hint points. Any of the nodes may be left out.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct WaveRun {
    /// The tuning. Empty means the standard numbers.
    #[export]
    #[var(set)]
    pub(super) rules: Option<Gd<WaveRunRules>>,
    /// The kind of the next run, as a MODE_ constant.
    #[export(enum = (Endless, Daily, Ghost))]
    #[var(get, set)]
    mode: PhantomVar<i64>,
    /// The dimensions that a run goes round, with a portal from each to the next. An endless run starts in the one that the last reached.
    #[export]
    pub dimensions: Array<Option<Gd<WaveDimension>>>,
    /// The next run refuses hints and items. With a [WavestoneProfile], that must have been earned: see [member elite_allowed].
    #[export]
    #[var(set)]
    pub(super) elite: bool,
    /// The first run waits for the player to press the wave key, and after a run has ended, a press starts the next. Off, the run starts at once, and [method start_run] starts the next.
    #[export]
    #[init(val = true)]
    pub(super) press_to_start: bool,
    /// The solver plays, with a person's timing. A run that ends while it does sets no record.
    #[export]
    #[var(get, set)]
    autopilot: PhantomVar<bool>,
    /// Whether time passes by itself, or only through [method advance]. It holds for the nodes of the run too.
    #[export(enum = (Auto, Manual))]
    #[var(get, set)]
    update_mode: PhantomVar<i64>,
    /// Holds the witness key, as for a button on the screen.
    #[var(usage_flags = [NONE])]
    pub(super) witness_held: bool,
    /// Where the game is, as a PHASE_ constant.
    #[var(get, no_set)]
    phase: PhantomVar<i64>,
    /// The longest survival time so far, in seconds.
    #[var(get, no_set)]
    best_time: PhantomVar<f64>,
    /// Energy against the solver's route, and time against a Stone's, over the chunks cleared: 1 is as good, and more is better.
    #[var(get, no_set)]
    efficiency: PhantomVar<f64>,
    /// Whether the view is pulled back and every secret shows.
    #[var(get, no_set)]
    witnessing: PhantomVar<bool>,
    /// What is left of the witness meter, from 0 to 1.
    #[var(get, no_set)]
    witness_meter: PhantomVar<f64>,
    /// The scale of view, from 0 to 4.
    #[var(get, no_set)]
    view_scale: PhantomVar<i64>,
    /// Whether a hint is slowing time.
    #[var(get, no_set)]
    slowed: PhantomVar<bool>,
    /// Whether a ghost runs in this run.
    #[var(get, no_set)]
    has_ghost: PhantomVar<bool>,
    /// The dimension that the runner is in, or null.
    #[var(get, no_set)]
    dimension: PhantomVar<Option<Gd<WaveDimension>>>,
    /// How far through its dimension the runner is, from 0 to 1.
    #[var(get, no_set)]
    area_progress: PhantomVar<f64>,
    /// How many more chunks complete the puzzle that pays hint points.
    #[var(get, no_set)]
    puzzle_chunks_left: PhantomVar<i64>,
    /// Whether [member elite] would take effect in this mode.
    #[var(get, no_set)]
    elite_allowed: PhantomVar<bool>,
    /// Whether this run is Elite.
    #[var(get, no_set)]
    is_elite: PhantomVar<bool>,
    /// Whether the run stands still for a [BossStage].
    #[var(no_set)]
    pub is_held: bool,
    /// Whether a Memory Anchor is set.
    #[var(get, no_set)]
    anchored: PhantomVar<bool>,
    /// Whether the run that waits for a press was under way when the game was saved.
    #[var(get, no_set)]
    is_resuming: PhantomVar<bool>,
    /// Whether a replay is being shown.
    #[var(get, no_set)]
    is_replaying: PhantomVar<bool>,
    #[init(val = Driver::new(Seat::joined(Rc::new(RefCell::new(Run::new(0))))))]
    pub driver: Driver<Run>,
    pub members: Members,
    pub(super) flow: Flow,
    base: Base<Node>,
}

driven_api!(WaveRunRules,
impl WaveRun {
    /// The first run has not begun.
    #[constant]
    const PHASE_WAITING: i64 = Phase::Waiting as i64;
    /// A run or a replay is on.
    #[constant]
    const PHASE_RUNNING: i64 = Phase::Running as i64;
    /// It has ended.
    #[constant]
    const PHASE_ENDED: i64 = Phase::Ended as i64;
    /// A course that follows the director, and adapts to the player.
    #[constant]
    const MODE_ENDLESS: i64 = Mode::Endless as i64;
    /// The course of the day, in UTC. It is the same for everyone.
    #[constant]
    const MODE_DAILY: i64 = Mode::Daily as i64;
    /// The course of the best daily or ghost run, with its ghost. Until there is one, the course of the entity's seed.
    #[constant]
    const MODE_GHOST: i64 = Mode::Ghost as i64;

    /// The game went on to another phase.
    #[signal]
    fn phase_changed(phase: i64);
    /// The pause after a run's end is over, and a press would start the next.
    #[signal]
    fn restart_allowed();
    /// The runner left a chunk, named after its scene's file or "generated". It is clean if there was no mistake in it.
    #[signal]
    fn chunk_cleared(chunk: StringName, clean: bool, beat_par: bool);
    /// The runner is nearing its first blocker of a kind, given as a BLOCKER_ constant of [WaveEntity].
    #[signal]
    fn blocker_introduced(kind: i64);
    /// A run ended that was longer than any before it.
    #[signal]
    fn best_time_beaten(seconds: f64);

    /// The runner went through a portal into this dimension.
    #[signal]
    fn portal_crossed(dimension: Option<Gd<WaveDimension>>);
    /// The pulse of a dimension with that twist beat.
    #[signal]
    fn beat();
    /// The runner changed form on the beat, and got energy for it.
    #[signal]
    fn beat_kept();
    /// The runner lost, and is back at its Memory Anchor.
    #[signal]
    fn rewound();

    /// Starts again on a new course. Hint points, play time, symbols and the best time carry over.
    #[func]
    pub fn start_run(&mut self) {
        self.flow.started = true;
        self.lay_out();
    }

    /// Leaves the run that is on, and waits for a press as at the first. What it has earned is kept, but it is not ranked.
    #[func]
    fn return_to_start(&mut self) {
        self.flow.started = false;
        self.lay_out();
    }

    /// Steps to the next of the five scales of view.
    #[func]
    fn shift_scale(&mut self) {
        self.act(Run::shift_scale);
    }

    /// This run so far, or the one that just ended, as text for [method play_replay].
    #[func]
    fn replay(&mut self) -> GString {
        let too_long = || Refusal::Conflict("this run has had more input than a replay holds".to_owned());
        let replay = accepted::<Self, _>("replay", self.part(Run::replay).ok_or_else(too_long));
        replay.map_or_default(|replay| GString::from(&replay.text()))
    }

    /// Shows a replay in place of play, until the next run starts. Hint points, play time and records stay as they are.
    #[func]
    fn play_replay(&mut self, text: GString) -> Error {
        let Some(replay) = accepted::<Self, _>("play_replay", self.read_replay(&text)) else {
            return Error::ERR_INVALID_DATA;
        };
        (self.flow.started, self.is_held) = (true, false);
        self.with_members(Members::clear_course);
        self.act(|run, events| run.watch(replay, events));
        Error::OK
    }

    /// What a replay holds: "playable", and if it is not, the "reason". Even one made under other rules has its "score", "distance" and "seed".
    #[func]
    fn replay_info(&mut self, text: GString) -> VarDictionary {
        let reason = self.read_replay(&text).err().map(|refusal| refusal.to_string());
        let mut info = vdict! { "playable" => reason.is_none(), "reason" => reason.unwrap_or_default() };
        if let Ok(header) = ReplayHeader::of(&stored_text(&text)) {
            info.set("score", header.score);
            info.set("distance", header.distance);
            info.set("seed", header.seed.cast_signed());
        }
        info
    }

    /// The replay of the longest daily or ghost run, empty if there is none. Store it to keep the ghost.
    #[func]
    fn best_replay(&self) -> GString {
        self.driver.seat.read(|run| run.best_replay().map_or_default(|replay| GString::from(&replay.text())))
    }

    /// Makes the replay of a daily or ghost run, your own or a friend's, the one that MODE_GHOST races.
    #[func]
    fn set_best_replay(&mut self, text: GString) -> Error {
        let kept = self.read_replay(&text).and_then(|replay| self.part(|run| run.set_best_replay(replay)));
        if accepted::<Self, _>("set_best_replay", kept).is_none() {
            return Error::ERR_INVALID_DATA;
        }
        self.lay_out_if_waiting();
        Error::OK
    }

    /// Sums up the state at the last tick. Equal runs have equal hashes, at any frame rate and on any platform.
    #[func]
    fn state_hash(&self) -> GString {
        GString::from(&format!("{:016x}", self.driver.seat.read(Run::state_hash)))
    }

    /// The rules and the chunks as text, for proving the game outside Godot.
    #[func]
    fn setup(&mut self) -> GString {
        self.with_members(Members::follow_edits);
        GString::from(&self.part(|run| run.setup()))
    }

    #[func]
    fn _fill_places(&mut self) {
        self.fill_places();
    }

    #[func]
    fn get_mode(&self) -> i64 {
        self.flow.mode as i64
    }

    #[func]
    fn set_mode(&mut self, mode: i64) {
        if let Some(mode) = accepted::<Self, _>("mode", constant("MODE", mode, &Mode::ALL))
            && std::mem::replace(&mut self.flow.mode, mode) != mode
        {
            self.lay_out_if_waiting();
        }
    }

    #[func]
    fn set_elite(&mut self, elite: bool) {
        if std::mem::replace(&mut self.elite, elite) != elite {
            self.lay_out_if_waiting();
        }
    }

    #[func]
    pub fn get_dimension(&self) -> Option<Gd<WaveDimension>> {
        self.dimension_ahead(0)
    }

    #[func]
    fn get_puzzle_chunks_left(&self) -> i64 {
        self.driver.seat.read(Run::puzzle_chunks_left).into()
    }

    #[func]
    fn get_area_progress(&self) -> f64 {
        self.driver.seat.read(Run::area_progress)
    }

    #[func]
    pub(super) fn get_elite_allowed(&self) -> bool {
        let needed = if self.flow.mode == Mode::Endless { 1.0 } else { 2.0 };
        let profile = nearest::<WavestoneProfile>(&self.to_gd().upcast());
        profile.is_none_or(|profile| profile.bind().read(|profile| profile.strength(Effect::Elite)) >= needed)
    }

    #[func]
    fn get_is_elite(&self) -> bool {
        self.driver.seat.read(Run::is_elite)
    }

    #[func]
    fn get_anchored(&self) -> bool {
        self.driver.seat.read(Run::is_anchored)
    }

    #[func]
    pub(super) fn get_is_resuming(&self) -> bool {
        self.current_phase() == Phase::Waiting && self.driver.seat.read(|run| run.runner.ticks() > 0)
    }

    #[func]
    fn get_autopilot(&self) -> bool {
        self.driver.seat.read(|run| run.pilot.is_some())
    }

    #[func]
    fn set_autopilot(&mut self, on: bool) {
        self.part(|run| run.pilot = on.then(|| run.pilot.take().unwrap_or_else(|| Pilot::human(run.runner.seed()))));
    }

    #[func]
    fn get_phase(&self) -> i64 {
        self.current_phase() as i64
    }

    #[func]
    fn get_best_time(&self) -> f64 {
        self.driver.seat.read(|run| run.best_time().seconds())
    }

    #[func]
    fn get_efficiency(&self) -> f64 {
        self.driver.seat.read(Run::efficiency)
    }

    #[func]
    fn get_witnessing(&self) -> bool {
        self.driver.seat.read(|run| run.sight().is_witnessing())
    }

    #[func]
    fn get_witness_meter(&self) -> f64 {
        self.driver.seat.read(|run| run.sight().witness_meter())
    }

    #[func]
    fn get_view_scale(&self) -> i64 {
        self.driver.seat.read(|run| run.sight().scale()).into()
    }

    #[func]
    fn get_slowed(&self) -> bool {
        self.driver.seat.read(|run| run.sight().is_slowed() && !run.is_over())
    }

    #[func]
    fn get_has_ghost(&self) -> bool {
        self.driver.seat.read(|run| run.ghost().is_some())
    }

    #[func]
    fn get_is_replaying(&self) -> bool {
        self.driver.seat.read(|run| run.is_watching() && !run.is_over())
    }
});
