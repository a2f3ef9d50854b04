//! How a run starts, spends its frames and tells its nodes what happened.

use std::sync::Arc;

use godot::classes::Time;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use wavestone_core::profile::Profile;
use wavestone_core::run::{Pacing, Replay, Run, RunEvent, RunEvents, daily_seed};
use wavestone_core::{GameTime, Refusal};

use super::members::{Members, visit};
use super::rules::WaveRunRules;
use super::{WaveDimension, WaveRun, introduce};
use crate::course::WaveCourse;
use crate::profile::{self, WavestoneProfile};
use crate::runner::actions;
use crate::save;
use crate::support::crowd::Step;
use crate::support::driver::{Driven, Driver, Queue, warnings};
use crate::support::input::accepted;
use crate::support::names::string_name;
use crate::support::nearest::Link;
use crate::support::seat::{Part, SharedRun};
use crate::support::signals::emit;
use crate::support::{SECONDS_PER_DAY, freeze, handlers, in_editor, seed_or_fresh, stored_text};

/// Long enough to see what went wrong, and that a last desperate press does not start the next run.
const PAUSE_AFTER_END: GameTime = GameTime::ticks(60);

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Phase {
    #[default]
    Waiting,
    Running,
    Ended,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Mode {
    #[default]
    Endless,
    Daily,
    Ghost,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Endless, Self::Daily, Self::Ghost];
}

/// From title to run to end, and round again.
#[derive(Default)]
pub(super) struct Flow {
    pub mode: Mode,
    pub started: bool,
    laid_out: bool,
    announced: Phase,
    since_end: GameTime,
    wave_key: bool,
    witness_key: bool,
    profile: Link<WavestoneProfile>,
}

impl WaveRun {
    /// Gives `node` its place in the run, unless another has it.
    pub fn admit<N: GodotClass>(
        &mut self,
        node: Gd<N>,
        place: fn(&mut Members) -> &mut Option<Gd<N>>,
    ) -> Option<SharedRun> {
        let place = place(&mut self.members);
        place.is_none().then(|| *place = Some(node))?;
        self.driver.seat.run().cloned()
    }

    pub(super) fn with_members<R>(&mut self, act: impl FnOnce(&Members) -> R) -> R {
        let members = self.members.clone();
        let _lent = self.base_mut();
        act(&members)
    }

    pub(super) fn lay_out(&mut self) {
        (self.flow.laid_out, self.is_held) = (true, false);
        let chosen = self.with_members(|members| {
            members.follow_edits();
            visit(&members.course, WaveCourse::read_library);
            members.clear_course();
            members.prepare();
            visit(&members.entity, |entity| entity.seed)
        });
        let own_seed = seed_or_fresh(chosen.unwrap_or(0));
        let today = Time::singleton().get_unix_time_from_system() as i64 / SECONDS_PER_DAY;
        let (mode, elite) = (self.flow.mode, self.elite && self.get_elite_allowed());
        let dimensions =
            accepted::<Self, _>("dimensions", WaveDimension::checked(&self.dimensions)).unwrap_or_default();
        self.part(|run| (run.dimensions, run.elite) = (dimensions, elite));
        self.act(|run, events| match mode {
            Mode::Endless => run.start(own_seed, Pacing::Adaptive, events),
            Mode::Daily => run.start(daily_seed(today), Pacing::Fixed, events),
            Mode::Ghost => {
                run.start(run.best_replay().map_or(own_seed, |best| best.header().seed), Pacing::Fixed, events)
            }
        });
    }

    /// Keeps the course behind a title screen the one that will be played. A saved run goes on waiting.
    pub(super) fn lay_out_if_waiting(&mut self) {
        if self.flow.laid_out && !self.flow.started && !self.get_is_resuming() {
            self.lay_out();
        }
    }

    pub(super) fn read_replay(&mut self, text: &GString) -> Result<Arc<Replay>, Refusal> {
        let text = stored_text(text);
        self.with_members(Members::prepare);
        self.part(|run| run.read_replay(&text))
    }

    pub(super) fn current_phase(&self) -> Phase {
        match (self.driver.seat.read(Run::is_over), self.flow.started) {
            (true, _) => Phase::Ended,
            (false, true) => Phase::Running,
            (false, false) => Phase::Waiting,
        }
    }

    fn frame(&mut self, time: GameTime) {
        let player =
            visit(&self.members.entity, |entity| entity.player_controlled.then(|| entity.read_player().0)).flatten();
        let (witness_key, shifted) = player.map_or_default(|_| actions::read_sight());
        self.flow.witness_key = witness_key;
        let (piloted, watching, factor) = self.part(|run| (run.pilot.is_some(), run.is_watching(), run.time_factor()));
        let held = player.filter(|_| self.press_to_start);
        let was_held = std::mem::replace(&mut self.flow.wave_key, held == Some(true));
        let pressed = self.flow.wave_key && !was_held;
        match self.current_phase() {
            Phase::Waiting if held.is_some() && !pressed && !piloted => {}
            Phase::Running if watching && pressed => self.start_run(),
            Phase::Waiting | Phase::Running => {
                if shifted {
                    self.act(Run::shift_scale);
                }
                self.spend(GameTime::from_seconds(time.seconds() * factor).unwrap_or(time));
            }
            Phase::Ended if self.flow.since_end < PAUSE_AFTER_END => {
                self.flow.since_end += time;
                if self.flow.since_end >= PAUSE_AFTER_END {
                    emit!(self, "restart_allowed");
                }
            }
            Phase::Ended if pressed => self.start_run(),
            Phase::Ended => {}
        }
    }

    /// A profile hears of the run's deeds, and its perks take effect.
    fn follow_profile(&mut self) {
        let profile = profile::any_exists().then(|| self.flow.profile.nearest(&self.to_gd().upcast())).flatten();
        let player = profile.map(|profile| (profile.bind().read(Profile::perks), profile.bind().autopilot_earns));
        self.part(|run| {
            run.set_perks(player.map_or_default(|(perks, _)| perks));
            run.chronicle =
                player.map(|(_, counts_pilot)| run.chronicle.take().unwrap_or_default().counting(counts_pilot));
        });
    }

    pub(super) fn announce_phase(&mut self) {
        let phase = self.current_phase();
        if std::mem::replace(&mut self.flow.announced, phase) != phase {
            self.flow.since_end = GameTime::ZERO;
            save::note_milestone();
            emit!(self, "phase_changed", phase as i64);
        }
    }
}

#[godot_api]
impl INode for WaveRun {
    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
        match what {
            NodeNotification::ENTER_TREE => {
                introduce(self);
                self.base_mut().set_process_internal(true);
            }
            NodeNotification::READY if !in_editor() => self.lay_out(),
            NodeNotification::INTERNAL_PROCESS if in_editor() => self.follow_edits(),
            NodeNotification::INTERNAL_PROCESS if !self.driver.manual && !self.is_held => {
                if let Some(time) = freeze::game_time(self.base().get_process_delta_time()) {
                    self.frame(time);
                }
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let mut problems =
            warnings(WaveRunRules::numbers(self.rules.as_ref()).and(WaveDimension::checked(&self.dimensions)));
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

    fn step(&mut self) -> Option<Step> {
        None
    }

    fn stands_still(&self) -> bool {
        self.is_held
    }

    fn retune(&mut self) -> Result<(), Refusal> {
        let rules = WaveRunRules::numbers(self.rules.as_ref())?;
        self.driver.seat.with(|run| run.rules = rules);
        Ok(())
    }

    fn prepare(&mut self) {
        self.flow.started = true;
        self.announce_phase();
        self.with_members(Members::prepare);
        let witness = self.witness_held || self.flow.witness_key;
        self.part(|run| run.hold_witness(witness));
        self.follow_profile();
    }

    fn show(&mut self) {
        self.with_members(Members::show);
    }

    fn announce(&mut self, events: &mut RunEvents) {
        if events.run.contains(&RunEvent::Rewound) {
            self.with_members(|members| {
                members.clear_course();
                members.show();
            });
        }
        self.with_members(|members| members.announce(events));
        let RunEvents { run, deeds, .. } = std::mem::take(events);
        profile::report(self, || deeds);
        for event in run {
            match event {
                RunEvent::CourseChanged | RunEvent::Refreshed => {}
                RunEvent::PortalCrossed => {
                    save::note_milestone();
                    let dimension = self.get_dimension();
                    emit!(self, "portal_crossed", dimension);
                }
                RunEvent::Beat => emit!(self, "beat"),
                RunEvent::OnBeat => emit!(self, "beat_kept"),
                RunEvent::Rewound => emit!(self, "rewound"),
                RunEvent::ChunkCleared { name, clean, beat_par } => {
                    emit!(self, "chunk_cleared", string_name(Some(&name)), clean, beat_par);
                }
                RunEvent::Introduced(kind) => emit!(self, "blocker_introduced", kind as i64),
                RunEvent::NewBest(time) => emit!(self, "best_time_beaten", time.seconds()),
            }
        }
        self.announce_phase();
    }

    fn restored(&mut self) {
        self.is_held = false;
        self.flow.started = self.part(|run| run.runner.survival_time()) > GameTime::ZERO;
        self.with_members(Members::restored);
        self.driver.events.run.push(RunEvent::Refreshed);
    }
}
