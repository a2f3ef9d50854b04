//! When a stage opens a scene, and what follows from its outcome.

use godot::classes::ICanvasLayer;
use godot::classes::node::ProcessMode;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use wavestone_core::director::{Director, EncounterKind, pick_puzzle};
use wavestone_core::hints::{Bank, Grade};
use wavestone_core::profile::Deed;
use wavestone_core::{GameTime, Name, Refusal, Timed};

use super::BossGame;
use super::stage::BossStage;
use crate::director::BossDirector;
use crate::hints::{HintBank, HintPuzzle};
use crate::profile::{self, WavestoneProfile};
use crate::run::WaveRun;
use crate::support::driver::Driven;
use crate::support::input::accepted;
use crate::support::names::string_name;
use crate::support::nearest::{Link, all_under, nearest};
use crate::support::{Wire, living, spawned};
use crate::support::{handlers, in_editor, needs};

/// A dimension's puzzle never follows hard on an encounter.
const RUNNING_BEFORE_A_PUZZLE: GameTime = GameTime::ticks(20 * 60);
/// For a stage that does not wait for the player.
const SECONDS_TO_PROCEED: f64 = 1.2;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Phase {
    #[default]
    Idle,
    Playing,
    Won,
    Lost,
    Returning,
}

/// What a scene is opened as.
#[derive(Clone)]
pub(super) enum Act {
    Encounter(Name),
    Practice(Name),
    /// One of the stage's own puzzles, by its index, or a dimension's.
    Puzzle(Gd<PackedScene>, Option<usize>),
}

#[derive(Default)]
pub(super) struct Staging {
    pub phase: Phase,
    pub scene: Option<Gd<Node>>,
    puzzle: Option<Gd<HintPuzzle>>,
    act: Option<Act>,
    /// How often each of its own puzzles has been solved or passed over.
    solved: Vec<u32>,
    /// The run that it holds, and the tick at which it last held one.
    held: Option<Gd<WaveRun>>,
    stopped_at: Option<u64>,
    /// The director's play time at the last dimension's puzzle.
    puzzled_at: Option<f64>,
    suspended: Option<(Gd<Node>, ProcessMode)>,
    director: Link<BossDirector>,
    run: Link<WaveRun>,
    wire: Wire,
}

impl BossStage {
    /// Opens whatever is due, if this is a moment for it.
    pub(super) fn consider(&mut self) {
        if self.staging.phase != Phase::Idle || self.practice_only || !self.base().is_inside_tree() {
            return;
        }
        let this = self.to_gd().upcast();
        let (director, run) = (self.staging.director.nearest(&this), self.staging.run.nearest(&this));
        let listeners = [
            director.clone().map(|one| (one.upcast(), "encounter_started", 1)),
            run.clone().map(|one| (one.upcast(), "chunk_cleared", 3)),
        ];
        for (source, signal, arguments) in listeners
            .into_iter()
            .flatten()
            .filter(|(source, ..)| !self.staging.wire.reaches(source))
            .collect::<Vec<_>>()
        {
            self.staging.wire.join(source, signal, self.base().callable("_consider").unbind(arguments));
        }
        let (encounter, difficulty, now) = director.map_or((None, 0.0, None), |director| {
            director.bind().driver.seat.read(|director| {
                (director.encounter().cloned(), director.difficulty(), Some(director.play_time().seconds()))
            })
        });
        let act = match run {
            Some(mut run) => {
                // A save made during an encounter has its puzzle open, which the course would complete and be paid for.
                let is_open =
                    |bank: &Gd<HintBank>| bank.bind().driver.seat.read(|bank| bank.puzzle() == encounter.as_ref());
                if let Some(mut bank) = encounter.as_ref().and_then(|_| nearest(&this)).filter(is_open) {
                    bank.bind_mut().part(Bank::leave_puzzle);
                }
                let Some(tick) = run.bind().tick_to_stop_at(self.staging.stopped_at) else { return };
                let act = encounter.map(Act::Encounter).or_else(|| self.dimension_puzzle(&mut run, tick, now));
                if act.is_some() {
                    run.bind_mut().is_held = true;
                    (self.staging.held, self.staging.stopped_at) = (Some(run), Some(tick));
                }
                act
            }
            None => encounter.map(Act::Encounter).or_else(|| self.next_puzzle(difficulty)),
        };
        if let Some(act) = act {
            self.open(act);
            let met = self.open_puzzle().and_then(|puzzle| Deed::one_of("met", &puzzle.bind().own_id()));
            self.report(met.into_iter().collect());
        }
    }

    pub(super) fn open(&mut self, act: Act) {
        self.remove_scene();
        self.staging.act = Some(act.clone());
        let Some((scene, mut puzzle)) = accepted::<Self, _>("open", self.build(&act)) else {
            // Or it would be picked again at once.
            self.tire_of_puzzle(u32::MAX);
            self.staging.phase = Phase::Playing;
            return self.proceed();
        };
        for (signal, won) in [("solved", true), ("failed", false)] {
            puzzle.connect(signal, &self.base().callable("_on_outcome").bind(vslice![won]));
        }
        let id = puzzle.bind().own_id();
        let title = Some(puzzle.bind().title.clone()).filter(|title| !title.is_empty());
        (self.title, self.energy_change, self.points_paid) = (title.unwrap_or_else(|| self.title_of(&id)), 0.0, 0.0);
        self.kind = match act {
            Act::Puzzle(..) => Self::KIND_PUZZLE,
            Act::Practice(_) => Self::KIND_PRACTICE,
            Act::Encounter(id) if self.is_boss(&id) => Self::KIND_BOSS,
            Act::Encounter(_) => Self::KIND_MINI_BOSS,
        };
        (self.staging.scene, self.staging.puzzle) = (Some(scene.clone()), Some(puzzle));
        if let Some(mut level) = self
            .base()
            .get_node_or_null(&self.suspends)
            .filter(|_| self.staging.suspended.is_none() && !self.suspends.is_empty())
        {
            self.staging.suspended = Some((level.clone(), level.get_process_mode()));
            // A physics callback may have brought this about, and bodies cannot be disabled in one.
            level.set_deferred("process_mode", &ProcessMode::DISABLED.to_variant());
        }
        self.enter(Phase::Playing);
        // A handler may have closed it already.
        if self.staging.scene.as_ref() == Some(&scene) {
            let mut lent = self.base_mut();
            spawned::mark(&scene);
            lent.add_child(&scene);
            if scene.is_inside_tree() {
                lent.move_child(&scene, 0);
            }
            handlers::emit(&mut lent, "opened", vslice![StringName::from(&id)]);
        }
    }

    /// All that a win pays is paid here, in one frame, so that a save holds all of it or none.
    pub(super) fn judge(&mut self, won: bool) {
        let played = GameTime::from_seconds(self.phase_seconds).unwrap_or_default();
        self.staging.phase = if won { Phase::Won } else { Phase::Lost };
        if let Some(mut puzzle) = self.open_puzzle() {
            self.points_paid = puzzle.bind().paid;
            // Or a scene that is lost could still be solved, and pay.
            puzzle.bind_mut().withdraw();
        }
        if self.held_run().is_some() {
            let zone = if self.kind == Self::KIND_PUZZLE { "engagement_seconds" } else { "spike_seconds" };
            self.report(vec![Deed::Played(played), Deed::count(zone, played.seconds())]);
        }
        match self.staging.act.clone() {
            Some(Act::Encounter(id)) => {
                self.settle_with_run(won, played);
                if won {
                    self.resolve(&id, true);
                }
            }
            _ => self.tire_of_puzzle(won.into()),
        }
        self.enter(self.staging.phase);
    }

    pub(super) fn try_again(&mut self) {
        let Some(act) = self.staging.act.clone() else { return };
        if let Act::Encounter(id) = &act {
            self.tell_director("report_puzzle", vslice![string_name(Some(id)), false]);
            self.report(Deed::of_attempt(id, false));
        }
        self.open(act);
    }

    /// A standard game shows its own loss. Any other scene stands still.
    pub(super) fn stop_scene(&mut self) {
        let scene = self.get_scene().map(Gd::try_cast::<BossGame>);
        let _lent = self.base_mut();
        match scene {
            Some(Ok(mut game)) => game.bind_mut().give_up(),
            Some(Err(mut other)) => other.set_process_mode(ProcessMode::DISABLED),
            None => {}
        }
    }

    /// By its puzzle if that is open, so that the director hears of it.
    pub(super) fn fail_puzzle(&mut self) {
        if let Some(mut puzzle) = self.open_puzzle() {
            let _lent = self.base_mut();
            puzzle.bind_mut().fail();
        }
        if self.staging.phase == Phase::Playing {
            self.judge(false);
        }
    }

    pub(super) fn leave_unwon(&mut self) {
        // A player who chooses to go on is given another puzzle.
        if self.staging.phase == Phase::Playing || (self.staging.phase == Phase::Lost && self.waits_for_player) {
            self.tire_of_puzzle(1);
        }
        if let (Some(Act::Encounter(id)), Phase::Playing | Phase::Lost) = (self.staging.act.take(), self.staging.phase)
        {
            if self.staging.phase == Phase::Playing {
                self.settle_with_run(false, GameTime::from_seconds(self.phase_seconds).unwrap_or_default());
            }
            self.resolve(&id, false);
        }
    }

    pub(super) fn close(&mut self) {
        self.remove_scene();
        if matches!(self.staging.phase, Phase::Playing | Phase::Won | Phase::Lost) {
            if self.held_run().is_some() { self.enter(Phase::Returning) } else { self.let_go() }
        }
    }

    pub(super) fn roster(&self) -> Vec<Name> {
        let ids =
            |director: &Director| director.roster.encounters().iter().map(|encounter| encounter.id.clone()).collect();
        self.director().map_or_default(|director| director.bind().driver.seat.read(ids))
    }

    pub(super) fn tally(&self, deed: &str) -> f64 {
        nearest::<WavestoneProfile>(&self.to_gd().upcast())
            .map_or(0.0, |profile| profile.bind().read(|profile| profile.tally(deed)))
    }

    pub(super) fn title_of(&self, id: &str) -> GString {
        let own = self
            .director()
            .and_then(|director| director.bind().described(id))
            .map(|encounter| encounter.bind().title.clone());
        own.filter(|title| !title.is_empty()).unwrap_or_else(|| GString::from(id).capitalize())
    }

    fn frame(&mut self) {
        self.phase_seconds += self.base().get_process_delta_time();
        // The player has left the run. An encounter that is still on comes again in the next.
        if self.staging.held.is_some() && self.held_run().is_none() {
            self.remove_scene();
            self.let_go();
        }
        match self.staging.phase {
            Phase::Idle => self.consider(),
            Phase::Won | Phase::Lost if !self.waits_for_player && self.phase_seconds >= SECONDS_TO_PROCEED => {
                self.proceed()
            }
            Phase::Returning if self.phase_seconds >= self.return_seconds => self.let_go(),
            _ => {}
        }
    }

    fn dimension_puzzle(&mut self, run: &mut Gd<WaveRun>, tick: u64, now: Option<f64>) -> Option<Act> {
        let since_stop = self.staging.stopped_at.and_then(|then| tick.checked_sub(then));
        if since_stop.is_some_and(|ticks| GameTime::ticks(ticks) < RUNNING_BEFORE_A_PUZZLE) {
            return None;
        }
        let since = now.zip(self.staging.puzzled_at).map(|(now, then)| now - then);
        // A loaded game may have set the time back.
        if since.is_some_and(|since| (0.0..self.puzzle_rest_seconds).contains(&since)) {
            return None;
        }
        let scene = run.bind_mut().take_dimension_puzzle()?;
        self.staging.puzzled_at = now;
        Some(Act::Puzzle(scene, None))
    }

    fn next_puzzle(&mut self, difficulty: f64) -> Option<Act> {
        let puzzles: Vec<_> = self.puzzles.iter_shared().flatten().collect();
        self.staging.solved.resize(puzzles.len(), 0);
        let index = pick_puzzle(&self.staging.solved, difficulty)
            .filter(|&index| self.staging.solved.get(index) != Some(&u32::MAX))?;
        Some(Act::Puzzle(puzzles.get(index)?.clone(), Some(index)))
    }

    /// Counts against picking the open puzzle again, if it is one of its own.
    fn tire_of_puzzle(&mut self, times: u32) {
        if let Some(Act::Puzzle(_, Some(index))) = self.staging.act
            && let Some(solved) = self.staging.solved.get_mut(index)
        {
            *solved = solved.saturating_add(times);
        }
    }

    fn open_puzzle(&self) -> Option<Gd<HintPuzzle>> {
        living(&self.staging.puzzle)
    }

    fn is_boss(&self, id: &Name) -> bool {
        let is_boss = |director: &Director| director.roster.of_kind(EncounterKind::Boss).any(|boss| boss.id == *id);
        self.director().is_some_and(|director| director.bind().driver.seat.read(is_boss))
    }

    /// The scene, with its puzzle made ready for this act.
    fn build(&self, act: &Act) -> Result<(Gd<Node>, Gd<HintPuzzle>), Refusal> {
        let (packed, id) = match act {
            Act::Puzzle(packed, _) => (packed.clone(), None),
            Act::Encounter(id) | Act::Practice(id) => {
                let missing =
                    || Refusal::Conflict(format!("the encounter \"{id}\" has no scene; set its BossEncounter's"));
                (self.director().and_then(|director| director.bind().scene_of(id)).ok_or_else(missing)?, Some(id))
            }
        };
        let flaw = |flaw: &str| Refusal::Conflict(format!("the scene {} {flaw}", packed.get_path()));
        let scene = packed.instantiate().ok_or_else(|| flaw("is empty"))?;
        let Some(mut puzzle) =
            scene.clone().try_cast::<HintPuzzle>().ok().or_else(|| all_under(&scene).into_iter().next())
        else {
            scene.free();
            return Err(flaw("needs a HintPuzzle, to tell whether it was won"));
        };
        if let Some(id) = id {
            let is_boss = self.is_boss(id);
            let mut puzzle = puzzle.bind_mut();
            (puzzle.id, puzzle.grade) = (string_name(Some(id)), if is_boss { Grade::Boss } else { Grade::Hard } as i64);
            (puzzle.is_encounter, puzzle.is_practice) = (true, matches!(act, Act::Practice(_)));
        }
        Ok((scene, puzzle))
    }

    /// A held run's director has stood still, and is told how long the spike was.
    fn settle_with_run(&mut self, won: bool, played: GameTime) {
        let Some(mut run) = self.held_run() else { return };
        if let Some(mut director) = self.director() {
            director.bind_mut().part(|director| {
                // It may have begun under the autopilot, and must not lapse now that it was played.
                director.set_attended(true);
                director.advance_all(played, &mut Vec::new());
            });
        }
        let (gain, cost) = [self.win_energy, self.loss_energy]
            .map(|energy| if energy > 0.0 { energy.min(10_000.0) } else { 0.0 })
            .into();
        let lent = self.base_mut();
        let change = run.bind_mut().act(|run, events| {
            let before = run.runner.energy();
            if won {
                run.add_energy(gain, events)
            } else {
                run.charge_for_loss(cost, events)
            }
            run.runner.energy() - before
        });
        drop(lent);
        self.energy_change = change;
    }

    /// Unless the game has resolved it some other way.
    fn resolve(&mut self, id: &Name, won: bool) {
        if self
            .director()
            .is_some_and(|director| director.bind().driver.seat.read(|director| director.encounter() == Some(id)))
        {
            self.tell_director("resolve_encounter", vslice![won]);
        }
    }

    fn let_go(&mut self) {
        if let Some(mut run) = self.held_run() {
            run.bind_mut().release();
        }
        if let Some((mut level, mode)) = self.staging.suspended.take().filter(|(level, _)| level.is_instance_valid()) {
            level.set_deferred("process_mode", &mode.to_variant());
        }
        (self.staging.held, self.staging.act) = (None, None);
        self.enter(Phase::Idle);
    }

    fn enter(&mut self, phase: Phase) {
        (self.staging.phase, self.phase_seconds) = (phase, 0.0);
        handlers::emit(&mut self.base_mut(), "phase_changed", vslice![phase as i64]);
    }

    /// Out of the tree at once, so that its puzzle has closed before the next begins.
    fn remove_scene(&mut self) {
        if let Some(mut scene) = self.get_scene() {
            (self.staging.scene, self.staging.puzzle) = (None, None);
            scene.queue_free();
            if scene.get_parent().is_some() {
                self.base_mut().remove_child(&scene);
            }
        }
    }

    fn held_run(&self) -> Option<Gd<WaveRun>> {
        living(&self.staging.held).filter(|run| run.bind().is_held)
    }

    fn director(&self) -> Option<Gd<BossDirector>> {
        nearest(&self.to_gd().upcast())
    }

    fn tell_director(&mut self, method: &str, arguments: &[Variant]) {
        let director = self.director();
        let _lent = self.base_mut();
        director.map(|mut director| director.call(method, arguments));
    }

    fn report(&mut self, deeds: Vec<Deed>) {
        let this = self.to_gd().upcast();
        let _lent = self.base_mut();
        profile::tell_nearest(&this, deeds);
    }
}

#[godot_api]
impl ICanvasLayer for BossStage {
    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
        if in_editor() {
            return;
        }
        match what {
            NodeNotification::ENTER_TREE => self.base_mut().set_process_internal(true),
            NodeNotification::READY => spawned::drop_copies(&self.base()),
            NodeNotification::INTERNAL_PROCESS => self.frame(),
            NodeNotification::EXIT_TREE => {
                self.staging.wire.cut();
                self.get_scene().iter_mut().for_each(|scene| scene.queue_free());
                self.let_go();
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        needs::listed([needs::companion::<BossDirector>(&self.base()).filter(|_| !self.practice_only)])
    }
}
