use std::cell::RefCell;
use std::rc::Rc;

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use wavestone_core::run::{Run, RunEvent, RunEvents};
use wavestone_core::{GameTime, Refusal};

use super::members::{Members, visit};
use super::rules::WaveRunRules;
use crate::course::WaveCourse;
use crate::support::driver::{Driven, Driver, Queue, driven_api, warnings};
use crate::support::names::string_name;
use crate::support::seat::{Part, Seat, SharedRun};
use crate::support::signals::emit;
use crate::support::{in_editor, seed_or_fresh};

/// Long enough to see what went wrong, and that a last desperate press does not start the next run.
const PAUSE_AFTER_END: GameTime = GameTime::ticks(60);

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Waiting,
    Running,
    Ended,
}

/// Joins the [WaveEntity], [WaveCourse], [CrystalTracker], [HintBank] and [BossDirector] under it into one game.
///
/// Clean passes feed the crystal, shatters restore energy, the director picks the chunks and chunks pay hint points. Any of the nodes may be left out.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct WaveRun {
    /// The tuning. Empty means the standard numbers.
    #[export]
    #[var(set)]
    rules: Option<Gd<WaveRunRules>>,
    /// The first run waits for the player to press the wave key, and after a run has ended, a press starts the next. Off, the run starts at once, and [method start_run] starts the next.
    #[export]
    #[init(val = true)]
    press_to_start: bool,
    /// Whether time passes by itself, or only through [method advance]. It holds for the nodes of the run too.
    #[export(enum = (Auto, Manual))]
    #[var(get, set)]
    update_mode: PhantomVar<i64>,
    /// Where the game is, as a PHASE_ constant.
    #[var(get, no_set)]
    phase: PhantomVar<i64>,
    /// The longest survival time so far, in seconds.
    #[var(get, no_set)]
    best_time: PhantomVar<f64>,
    #[init(val = Driver::new(Seat::Joined(Rc::new(RefCell::new(Run::new(seed_or_fresh(0)))))))]
    driver: Driver<Run>,
    pub members: Members,
    announced_phase: Phase,
    started: bool,
    since_end: GameTime,
    was_held: bool,
    base: Base<Node>,
}

driven_api!(WaveRunRules,
impl WaveRun {
    /// The first run has not begun.
    #[constant]
    const PHASE_WAITING: i64 = Phase::Waiting as i64;
    /// A run is on.
    #[constant]
    const PHASE_RUNNING: i64 = Phase::Running as i64;
    /// The run has ended.
    #[constant]
    const PHASE_ENDED: i64 = Phase::Ended as i64;

    /// The game went on to another phase.
    #[signal]
    fn phase_changed(phase: i64);
    /// The pause after a run's end is over, and a press would start the next.
    #[signal]
    fn restart_allowed();
    /// The runner left a chunk, named after its scene's file. It is clean if there was no mistake in it.
    #[signal]
    fn chunk_cleared(chunk: StringName, clean: bool, beat_par: bool);
    /// A run ended that was longer than any before it.
    #[signal]
    fn best_time_beaten(seconds: f64);

    /// Starts again on a new course. Hint points, play time, symbols and the best time carry over.
    #[func]
    pub fn start_run(&mut self) {
        self.started = true;
        self.lay_out();
    }

    #[func]
    fn get_phase(&self) -> i64 {
        self.current_phase() as i64
    }

    #[func]
    fn get_best_time(&self) -> f64 {
        self.driver.seat.read(|run| run.best_time().seconds())
    }

    /// Gives `node` its place in the run, unless another has it.
    pub fn admit<N: GodotClass>(&mut self, node: Gd<N>, place: fn(&mut Members) -> &mut Option<Gd<N>>) -> Option<SharedRun> {
        let place = place(&mut self.members);
        place.is_none().then(|| *place = Some(node))?;
        self.driver.seat.run().cloned()
    }

    fn with_members<R>(&mut self, act: impl FnOnce(&Members) -> R) -> R {
        let members = self.members.clone();
        let _lent = self.base_mut();
        act(&members)
    }

    fn lay_out(&mut self) {
        let seed = self.with_members(|members| {
            visit(&members.course, WaveCourse::read_library);
            visit(&members.course, WaveCourse::clear);
            members.prepare();
            visit(&members.entity, |entity| entity.seed)
        });
        let seed = seed_or_fresh(seed.unwrap_or(0));
        self.act(|run, events| run.start(seed, events));
    }

    fn current_phase(&self) -> Phase {
        match (self.driver.seat.read(|run| run.runner.is_alive()), self.started) {
            (false, _) => Phase::Ended,
            (true, true) => Phase::Running,
            (true, false) => Phase::Waiting,
        }
    }

    fn frame(&mut self, time: GameTime) {
        let player = visit(&self.members.entity, |entity| entity.player_controlled.then(|| entity.read_player().0));
        let held = player.flatten().filter(|_| self.press_to_start);
        let was_held = std::mem::replace(&mut self.was_held, held == Some(true));
        let pressed = self.was_held && !was_held;
        match self.current_phase() {
            Phase::Waiting if held.is_some() && !pressed => {}
            Phase::Waiting | Phase::Running => self.spend(time),
            Phase::Ended if self.since_end < PAUSE_AFTER_END => {
                self.since_end += time;
                if self.since_end >= PAUSE_AFTER_END {
                    emit!(self, "restart_allowed");
                }
            }
            Phase::Ended if pressed => self.start_run(),
            Phase::Ended => {}
        }
    }

    fn announce_phase(&mut self) {
        let phase = self.current_phase();
        if std::mem::replace(&mut self.announced_phase, phase) != phase {
            self.since_end = GameTime::ZERO;
            emit!(self, "phase_changed", phase as i64);
        }
    }
});

#[godot_api]
impl INode for WaveRun {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::ENTER_TREE => self.base_mut().set_process_internal(true),
            NodeNotification::READY if !in_editor() => self.lay_out(),
            NodeNotification::INTERNAL_PROCESS => {
                if let Some(time) = self.frame_time() {
                    self.frame(time);
                }
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let mut problems = warnings(WaveRunRules::numbers(self.rules.as_ref()));
        if self.base().find_children_ex("*").type_("WaveEntity").owned(false).done().is_empty() {
            problems.push("Add a WaveEntity under this node.");
        }
        problems
    }
}

impl Part for Run {
    fn in_run(run: &mut Run) -> &mut Self {
        run
    }
}

impl Queue for RunEvents {
    fn count(&self) -> usize {
        self.count()
    }
}

impl Driven for WaveRun {
    type Part = Run;

    fn driver(&mut self) -> &mut Driver<Run> {
        &mut self.driver
    }

    fn is_driven_by_run(&mut self) -> bool {
        false
    }

    fn retune(&mut self) -> Result<(), Refusal> {
        let rules = WaveRunRules::numbers(self.rules.as_ref())?;
        self.driver.seat.with(|run| run.rules = rules);
        Ok(())
    }

    fn prepare(&mut self) {
        self.started = true;
        self.announce_phase();
        self.with_members(Members::prepare);
    }

    fn show(&mut self) {
        let distance = self.part(|run| run.runner.distance());
        self.with_members(|members| members.show(distance));
    }

    fn announce(&mut self, events: &mut RunEvents) {
        self.with_members(|members| members.announce(events));
        for event in std::mem::take(events).run {
            match event {
                RunEvent::CourseChanged => {}
                RunEvent::ChunkCleared { name, clean, beat_par } => {
                    emit!(self, "chunk_cleared", string_name(Some(&name)), clean, beat_par);
                }
                RunEvent::NewBest(time) => emit!(self, "best_time_beaten", time.seconds()),
            }
        }
        self.announce_phase();
    }

    fn restored(&mut self) {
        self.started = self.part(|run| run.runner.survival_time()) > GameTime::ZERO;
        self.with_members(Members::restored);
        self.driver.events.run.push(RunEvent::CourseChanged);
    }
}
